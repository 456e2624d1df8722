#include "tests/support/suite.h"

#include "core/base/files/user_folders.h"

#include <QTemporaryDir>

namespace adjutant::test {
namespace {

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

Path scratch() {
    static const QTemporaryDir folder;
    return pathOf(folder.path().toStdString());
}

Path systemHome() {
    const Path folder = scratch() / "system-home";
    std::filesystem::create_directory(folder);
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    return folder;
}

/// What is there went round ADJUTANT_HOME, and on Windows or macOS would have been the user's own.
bool leftTheSystemHomeAlone() {
    for (const auto& item : std::filesystem::recursive_directory_iterator(systemHome())) {
        if (item.path().stem() == "Adjutant") {
            fmt::print("FAIL: the suite reached the user's folders, at {}\n", textOf(item.path()));
            return false;
        }
    }
    return true;
}

} // namespace

bool registerSuite(std::string_view file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(textOf(pathOf(file).stem()), std::move(make)).second;
}

int runSuite(int argc, char** argv) {
    if (argc < 2 || !suites().contains(argv[1])) {
        for (const auto& suite : suites()) {
            fmt::print("{}\n", suite.first);
        }
        return 2;
    }
    const int failures = QTest::qExec(suites().at(argv[1])().get(), argc - 1, argv + 1);
    return leftTheSystemHomeAlone() ? failures : 1;
}

void isolate() {
    qputenv("ADJUTANT_HOME", textOf(scratch() / "home").c_str());
    placeSettings();
    // Qt, fontconfig and the browser keep files of their own.
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                             "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, textOf(systemHome()).c_str());
    }

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

Path freshFolder() {
    static int made = 0;
    const Path folder = scratch() / std::to_string(++made);
    std::filesystem::create_directories(folder);
    return folder;
}

Path dataFile(std::string_view name) {
    return pathOf(ADJUTANT_SOURCE_DIR) / "tests" / "data" / pathOf(name);
}

} // namespace adjutant::test
