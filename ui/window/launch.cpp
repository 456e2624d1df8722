#include "ui/window/launch.h"

#include "core/base/files/user_folders.h"
#include "ui/window/appearance.h"
#include "ui/window/diagnostics.h"

#include <QApplication>

namespace adjutant::ui {

std::unique_ptr<MainWindow> launch(const QString& gamePath) {
    QApplication::setWindowIcon(QIcon(":/adjutant/icons/adjutant.png"));
    placeSettings();
    startDiagnostics();
    restoreAppearance();
    return MainWindow::start(gamePath);
}

} // namespace adjutant::ui
