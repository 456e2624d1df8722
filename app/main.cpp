#include "core/base/files/system.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/launch.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

int main(int argc, char** argv) {
    using namespace adjutant::ui;
    adjutant::surviveFileSizeLimit();
    QApplication::setApplicationName("Adjutant");
    QApplication::setOrganizationName("Adjutant");
    QApplication::setApplicationVersion(ADJUTANT_VERSION);
    QApplication::setDesktopFileName("adjutant");
    const QApplication application(argc, argv);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "A companion for tabletop wargames. adjutant-cli does the same without a window.");
    parser.addPositionalArgument(
        "game", "The game to open instead of the last one, or a chart set to import", "[game]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    const auto window = launch(parser.positionalArguments().value(0));
    if (!window) {
        QMessageBox box(QMessageBox::Critical, "Adjutant",
                        "No game could be started. " + messageOf(window.error()));
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 1;
    }
    (*window)->show();
    return QApplication::exec();
}
