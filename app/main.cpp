#include "core/base/files/system.h"
#include "ui/window/launch.h"

#include <QApplication>
#include <QCommandLineParser>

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
    parser.addPositionalArgument("game", "The game to open, or a chart set to import", "[game]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    const auto window = launch(parser.positionalArguments().value(0));
    window->show();
    return QApplication::exec();
}
