#pragma once

#include "core/view/report.h"

#include <QString>

class QWidget;

namespace adjutant::ui {

enum class Cancel { Offered, Impossible };

/// Runs the work on another thread and returns when it ends. Meanwhile the window stays alive,
/// and if the work is long a dialog shows its progress and can cancel it.
Result<> runInBackground(QWidget* parent, const QString& title,
                         const std::function<Result<>(const Progress&)>& work,
                         Cancel cancel = Cancel::Offered);

} // namespace adjutant::ui
