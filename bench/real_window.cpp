#include "ui/window/launch.h"

#include <QApplication>
#include <QTimer>

#include <cstdio>

namespace {

/// Leaves the event loop once the first painting has been sent to the screen.
class FirstPaint : public QObject {
protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, [] { QApplication::exit(); });
        }
        return false;
    }
};

} // namespace

int main(int argc, char** argv) {
    QApplication::setOrganizationName("Adjutant");
    const QApplication application(argc, argv);
    FirstPaint watcher;
    const auto window = adjutant::ui::launch(QApplication::arguments().at(1));
    window->installEventFilter(&watcher);
    window->show();
    QApplication::exec();
    std::puts("painted");
    std::fflush(stdout);
}
