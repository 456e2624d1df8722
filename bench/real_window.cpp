#include "bench/first_paint.h"
#include "ui/window/launch.h"

int main(int argc, char** argv) {
    QApplication::setOrganizationName("Adjutant");
    const QApplication application(argc, argv);
    adjutant::bench::FirstPaint::show(
        *adjutant::ui::launch(QApplication::arguments().at(1)).value());
}
