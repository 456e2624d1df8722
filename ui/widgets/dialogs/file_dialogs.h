#pragma once

#include "core/base/files/files.h"

#include <QString>

class QWidget;

// Each starts in the folder last used, and gives Cause::Cancelled if the user backs out.
namespace adjutant::ui {

Result<Path> askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
enum class Replacing { IfConfirmed, Never };

/// Suggests `name`, made fit for a file. The answer always has the `ending`, such as ".csv".
Result<Path> askFileToSave(QWidget* parent, const QString& title, const QString& name,
                           const QString& ending, const QString& kind,
                           Replacing replacing = Replacing::IfConfirmed);
Result<Path> askFolder(QWidget* parent, const QString& title);

} // namespace adjutant::ui
