#include "core/base/files/user_folders.h"
#include "tests/support/games.h"

#include <QSettings>

#include <sys/stat.h>
#include <unistd.h>

namespace {

std::function<void()> onFolderSync;

} // namespace

#ifndef _WIN32
#include <QDir>

#include <sys/syscall.h>

/// Takes the place of the C library's, as nothing short of a power cut shows a missing sync.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
extern "C" int fsync(int file) {
    struct stat status{};
    if (onFolderSync && fstat(file, &status) == 0 && S_ISDIR(status.st_mode)) {
        onFolderSync();
    }
    return static_cast<int>(syscall(SYS_fsync, file));
}
#endif

namespace adjutant::test {

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void aFolderIsSyncedOnceTheFileHasItsName() {
        NEEDS_LINUX("fsync");
        const Path path = freshFolder() / "file";
        int syncs = 0;
        onFolderSync = [&] { syncs += std::filesystem::exists(path) ? 1 : 0; };
        need(writeFile(path, "text"));
        const int afterWriting = std::exchange(syncs, 0);
        std::filesystem::remove(path);
        need(Session::create(path, rosterGame()));
        onFolderSync = nullptr;
        QCOMPARE(afterWriting, 1);
        QCOMPARE(syncs, 1);
    }

    void aReadThatFailsOrFallsShortIsAnError() {
        NEEDS_LINUX("/proc");
        // The first cannot be read at its start, and the second claims a whole page.
        for (const char* path : {"/proc/self/mem", "/sys/devices/system/cpu/online"}) {
            CHECK_HOLDS(errorOf(readFile(path, Megabytes{1})), "cannot read all of");
        }
        CHECK_HOLDS(errorOf(Session::open("/proc/self/mem")), "cannot read");
    }

    void aTitleKeepsItsDotsAndMakesAFileName() {
        CHECK_TEXT(titleOfFile("games/St. Privat.adjutant"), "St. Privat");
        CHECK_TEXT(titleOfFile("St. Privat"), "St. Privat");
        CHECK_TEXT(titleOfFile("Metz 18.8.1870"), "Metz 18.8.1870");
        CHECK_TEXT(fileNameFor(R"(../Ligny: 16/6 <1815>\ "Łódź".)"), "Ligny-16-6-1815--Łódź");
        CHECK_TEXT(fileNameFor("???"), "Adjutant");
    }

    void testsKeepEveryFolderAndTheSettingsInAHomeOfTheirOwn() {
        const std::string home = qEnvironmentVariable("ADJUTANT_HOME").toStdString() + "/";
        for (const auto folder : {UserFolder::Games, UserFolder::SpareGames, UserFolder::ChartSets,
                                  UserFolder::Links, UserFolder::Logs}) {
            QVERIFY(textOf(userFolder(folder)).starts_with(home));
        }
        const QSettings settings;
        QCOMPARE(settings.format(), QSettings::IniFormat);
        QVERIFY(settings.fileName().startsWith(QDir::fromNativeSeparators(asText(home))));
    }

    void anyLettersServeInAPath() {
        const Path folder = freshFolder() / pathOf("Łódź 東京");
        need(makeFolder(folder));
        const Path game =
            need(Session::create(folder / pathOf("Bitwa pod Łodzią.adjutant"), rosterGame()))
                .path();
        need(need(Session::open(game)).append(note("Żółw")));
        CHECK_TEXT(need(Session::open(game)).game().entry(EntryNumber{1}).text, "Żółw");
        CHECK_TEXT(titleOfFile(game), "Bitwa pod Łodzią");
    }
};

ADJUTANT_SUITE(FilesTest);

} // namespace adjutant::test

#include "files_test.moc"
