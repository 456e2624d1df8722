#include "ui/window/launch.h"

#include "core/base/user_folders.h"
#include "core/session/rule_sets.h"
#include "ui/window/appearance.h"
#include "ui/window/diagnostics.h"

#include <QApplication>
#include <QFontDatabase>

#include <future>

namespace adjutant::ui {
namespace {

/// What the window will need once, and another core can fetch while the game is being opened.
void warmUp() {
#ifdef Q_OS_LINUX
    // The other systems keep their fonts in objects that the main thread uses too.
    QFontDatabase::families();
#endif
    for (const RuleSet* rules : ruleSets()) {
        rules->builtInPack();
    }
}

} // namespace

Result<std::unique_ptr<MainWindow>> launch(const QString& gamePath) {
    // Where no thread is to be had, the window fetches all this itself.
    const auto warm = std::async(std::launch::async | std::launch::deferred, warmUp);
    QApplication::setWindowIcon(QIcon(":/adjutant/icons/adjutant.png"));
    placeSettings();
    startDiagnostics();
    restoreAppearance();
    auto window = MainWindow::start(gamePath);
    warm.wait();
    return window;
}

} // namespace adjutant::ui
