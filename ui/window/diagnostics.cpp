#include "ui/window/diagnostics.h"

#include "core/base/files/user_folders.h"

#include <QFile>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace adjutant::ui {
namespace {

QtMessageHandler toStandardError = nullptr;

void logMessage(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    const bool grave = type == QtCriticalMsg || type == QtFatalMsg;
    spdlog::log(grave ? spdlog::level::critical
                      : (type == QtWarningMsg ? spdlog::level::warn : spdlog::level::info),
                "{}", text.toStdString());
    if (grave && toStandardError != nullptr) {
        toStandardError(type, context, text);
    }
}

} // namespace

QString diagnosticsPath() {
    return QString::fromStdString(textOf(userFolder(UserFolder::Logs) / "adjutant.log"));
}

void startDiagnostics() {
    constexpr std::size_t largestFile = std::size_t{1024} * 1024;
    constexpr std::size_t olderFiles = 3;
    try {
        auto sink = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(diagnosticsPath()).toStdString(), largestFile, olderFiles);
        spdlog::set_default_logger(std::make_shared<spdlog::logger>("adjutant", std::move(sink)));
    } catch (const spdlog::spdlog_ex& fault) {
        qWarning("No diagnostic log: %s", fault.what());
        return;
    }
    spdlog::flush_on(spdlog::level::info);
    if (const auto previous = qInstallMessageHandler(logMessage); previous != logMessage) {
        toStandardError = previous;
    }
    qInfo("Adjutant %s on Qt %s", ADJUTANT_VERSION, qVersion());
}

} // namespace adjutant::ui
