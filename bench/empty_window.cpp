#include "bench/first_paint.h"

#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1366, 740);
    adjutant::bench::FirstPaint::show(window);
}
