#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    adjutant::test::isolate();
    const QCoreApplication application(argc, argv);
    return adjutant::test::runSuite(argc, argv);
}
