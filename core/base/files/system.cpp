#include "core/base/files/system.h"

#include "core/base/text.h"

#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#ifdef _WIN32
#include <windows.h>
#endif

namespace adjutant {

#ifdef _WIN32

void surviveFileSizeLimit() {}

void useUtf8Console() {
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
    // Or each line of a CSV file would end in two carriage returns.
    _setmode(_fileno(stdout), _O_BINARY);
}

/// NTFS keeps a journal of names.
int syncFolder(const std::filesystem::path& /*folder*/) {
    return 0;
}

bool isOutOfSpace(int error) {
    return error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL;
}

#else

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void useUtf8Console() {}

int syncFolder(const std::filesystem::path& folder) {
    const int handle = ::open(folder.c_str(), O_RDONLY);
    // Some folders can be written but not read, and some file systems cannot sync one.
    const int fault = handle < 0 || ::fsync(handle) == 0 ? 0 : errno;
    ::close(handle);
    return fault == EINVAL || fault == ENOTSUP || fault == EBADF ? 0 : fault;
}

bool isOutOfSpace(int error) {
    return error == ENOSPC || error == EFBIG || error == EDQUOT;
}

#endif

bool errorsGoToATerminal() {
    return isatty(fileno(stderr)) != 0;
}

std::string systemErrorText(int error) {
    return oneLine(std::system_category().message(error));
}

std::string usualLogFolder() {
#if defined(Q_OS_MACOS)
    return QDir::homePath().toStdString() + "/Library/Logs/Adjutant";
#elif defined(Q_OS_WIN)
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString() +
           "/logs";
#else
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.isEmpty() ? QDir::homePath() + "/.local/state" : state).toStdString() +
           "/Adjutant";
#endif
}

} // namespace adjutant
