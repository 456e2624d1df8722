#include "tests/support/suite.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFont>

int main(int argc, char** argv) {
    adjutant::test::isolate();
    QApplication::setOrganizationName("Adjutant");
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("DejaVu Sans", 9));
    adjutant::ui::applyTextSize(100);
    adjutant::ui::applyTheme(adjutant::ui::Theme::System);
    return adjutant::test::runSuite(argc, argv);
}
