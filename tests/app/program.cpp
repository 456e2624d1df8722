#include "tests/app/program.h"

#include <QCoreApplication>
#include <QDir>

namespace adjutant::test {
namespace {
Run outcomeOf(QProcess& process) {
    const bool ended =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

void prepare(QProcess& process, const Path& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}) {
        environment.remove(name);
    }
    environment.insert("PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator() +
                                   environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(asText(textOf(folder)));
}
} // namespace

void Program::start(QProcess& process, const std::string& line) const {
    prepare(process, folder_);
    process.start(QCoreApplication::applicationDirPath() + "/adjutant-cli",
                  QProcess::splitCommand(asText(line)));
}

Run Program::run(const std::string& line) const {
    QProcess process;
    start(process, line);
    return outcomeOf(process);
}

std::string Program::text(const std::string& line) const {
    const Run done = run(line);
    if (done.status != 0) {
        qFatal("%s: %s", line.c_str(), done.err.c_str());
    }
    return done.out;
}

Run Program::runOther(const QString& program, const QStringList& arguments) const {
    QProcess process;
    prepare(process, folder_);
    process.start(program, arguments);
    return outcomeOf(process);
}

} // namespace adjutant::test
