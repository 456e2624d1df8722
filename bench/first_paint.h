#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <cstdio>

namespace adjutant::bench {

/// Shows the window, and prints a line once its first painting has been sent to the screen.
class FirstPaint : public QObject {
public:
    static void show(QWidget& window) {
        FirstPaint watcher;
        window.installEventFilter(&watcher);
        window.show();
        QApplication::exec();
        std::puts("painted");
        std::fflush(stdout);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, [] { QApplication::exit(); });
        }
        return false;
    }
};

} // namespace adjutant::bench
