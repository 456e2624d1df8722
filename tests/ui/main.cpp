#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    adjutant::test::isolate();
    QApplication::setOrganizationName("Adjutant");
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("DejaVu Sans", 9));
    return adjutant::test::runSuite(argc, argv);
}
