#pragma once

#include "core/base/files.h"

#include <QString>

class QWidget;

// Each starts in the folder last used, and gives Cause::Cancelled if the user backs out.
namespace adjutant::ui {

Result<Path> askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// `suggestion` is a file name; its ending is added to a name typed without one.
Result<Path> askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                           const QString& filter, bool mayReplace = true);
Result<Path> askFolder(QWidget* parent, const QString& title);

/// Where new games go.
QString gamesFolder();

} // namespace adjutant::ui
