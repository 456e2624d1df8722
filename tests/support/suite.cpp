#include "tests/support/suite.h"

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
    return QTest::qExec(suites().at(argv[1])().get(), argc - 1, argv + 1);
}

void isolate() {
    qputenv("HOME", textOf(scratch()).c_str());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME",
                             "XDG_RUNTIME_DIR"}) {
        qputenv(name, textOf(scratch()).c_str());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1863");
    }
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
