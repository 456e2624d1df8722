#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "core/rules/eia/play/commands.h"
#include "core/store/format.h"
#include "tests/support/full_disk.h"
#include "tests/support/games.h"

#include <QProcess>
#include <QScopeGuard>
#include <QThread>

#include <sqlite3.h>
#include <unistd.h>

namespace adjutant::test {

class StoreTest : public QObject {
    Q_OBJECT

    static Session fresh() {
        return need(Session::create(freshFolder() / "game.adjutant", rosterGame()));
    }

    static std::string bytesOf(const Path& path) { return need(readFile(path, Megabytes{50})); }

    static Command shot() {
        return ruling("artillery --gun m-rifle --range 7 --target Texas --dice 9");
    }

    /// Root may write to anything.
    template <class Work>
    static std::invoke_result_t<Work> asOrdinaryUser(const Work& work) {

#ifndef _WIN32
        using std::filesystem::perms;
        std::filesystem::permissions(freshFolder().parent_path(),
                                     perms::others_exec | perms::group_exec,
                                     std::filesystem::perm_options::add);
        const uid_t user = geteuid();
        if (user == 0 && seteuid(65534) != 0) {
            qFatal("cannot leave root");
        }
        const auto back = qScopeGuard([user] { std::ignore = seteuid(user); });
#endif

        return work();
    }

    static void runSql(const Path& path, const char* sql) {
        sqlite3* database = nullptr;
        sqlite3_open(textOf(path).c_str(), &database);
        QCOMPARE(sqlite3_exec(database, sql, nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(database);
    }

private Q_SLOTS:

    void killedAtRandomItKeepsEveryAcknowledgedEntry() {
        const int kills = std::max(qEnvironmentVariableIntValue("ADJUTANT_KILLS"), 20);
        std::mt19937 random(1863);
        Path path;
        int midWrite = 0;
        for (int kill = 0; kill < kills; ++kill) {
            if (kill % 10 == 0) {
                path = need(Session::create(freshFolder() / "game",
                                            kill % 20 == 0 ? rosterGame() : emptyGame("eia")))
                           .path();
            }
            QProcess player;
            player.start(QCoreApplication::applicationFilePath(),
                         {"--play-forever", asText(textOf(path)), QString::number(kill)});
            QVERIFY2(player.waitForReadyRead(), player.readAllStandardError());
            QThread::usleep(random() % 20'000);
            player.kill();
            QVERIFY(player.waitForFinished());
            midWrite += std::filesystem::exists(textOf(path) + "-journal") ? 1 : 0;
            const Session session = need(Session::open(path));
            for (const auto& line : split(player.readAllStandardOutput().toStdString(), "\n")) {
                const EntryNumber number{std::stoi(line)};
                QVERIFY(session.game().has(number));
                const Entry& entry = session.game().entry(number);
                CHECK_TEXT(
                    join({std::to_string(toInt(number)), nameOf(entry.kind), diceText(entry.dice)},
                         " "),
                    line);
            }
        }
        qInfo("%d kills, %d of them in mid-write", kills, midWrite);
    }

    void onAFullDiskTheEntryWaits() {
        NEEDS_LINUX("a limit on file size");
        Session session = fresh();
        const std::string before = bytesOf(session.path());
        const auto refused = onFullDisk([&] { return session.append(shot()); });
        QVERIFY(!refused && refused.error().cause == Cause::DiskFull);
        QCOMPARE(session.game().size(), 0);
        QVERIFY(bytesOf(session.path()) == before);
        CHECK_TEXT(diceText(need(session.waitingEntry()).dice), "9");
        need(session.retry());
        CHECK_HOLDS(stateOf(need(Session::open(session.path())).game(), "Texas"), "rattled");
    }

    void aReadOnlyFileIsNamedAsSuch() {
        NEEDS_LINUX("a user who is not root");
        using std::filesystem::perms;
        const Path path = fresh().path();
        std::filesystem::permissions(path,
                                     perms::owner_read | perms::others_read | perms::group_read);
        auto session = asOrdinaryUser([&] { return Session::open(path); });
        const auto refused = asOrdinaryUser([&] {
            return session.and_then([](Session& opened) { return opened.append(shot()); });
        });

        CHECK_HOLDS(errorOf(refused), "read-only");
        std::filesystem::permissions(path, perms::owner_all);
        need(session->retry());
        QCOMPARE(session->game().size(), 1);
    }

    void aNewGameInAReadOnlyFolderNamesTheCause() {
        NEEDS_LINUX("a user who is not root");
        const Path folder = freshFolder();
        std::filesystem::permissions(folder, std::filesystem::perms{0555});
        CHECK_HOLDS(errorOf(asOrdinaryUser(
                        [&] { return Session::create(folder / "game", emptyGame("republic")); })),
                    "its folder is read-only");
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    }

    void aJournalThatIsHeldForAMomentIsRetried() {
        Session session = fresh();
        sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
        const auto usual = std::exchange(
            system->xDelete, [](sqlite3_vfs*, const char*, int) { return SQLITE_IOERR_DELETE; });
        const auto refused = session.append(shot());
        system->xDelete = usual;
        QVERIFY(!refused && refused.error().cause == Cause::Busy);
        need(session.retry());
        QCOMPARE(need(Session::open(session.path())).game().size(), 1);
    }

    void aGameOutlivesItsFolder() {
        NEEDS_LINUX("deleting a file that is open");
        Session session = fresh();
        need(session.append(note("first")));
        std::filesystem::remove_all(session.path().parent_path());
        const auto refused = session.append(shot());
        QVERIFY(!refused && refused.error().cause == Cause::Missing);
        need(session.moveTo(freshFolder() / "rescued"));
        QCOMPARE(need(Session::open(session.path())).game().size(), 2);
    }

    void foreignAndNewerFilesAreRefusedUntouched() {
        const Path text = freshFolder() / "letter";
        need(writeFile(text, "Dear umpire"));
        const Path other = freshFolder() / "other.db";
        runSql(other, "CREATE TABLE entries (x)");
        const Path newer = fresh().path();
        runSql(newer, "PRAGMA user_version = 2");
        for (const auto& [path, cause] :
             {std::pair(text, Cause::NotAGame), std::pair(other, Cause::NotAGame),
              std::pair(newer, Cause::NewerFormat)}) {
            const std::string before = bytesOf(path);
            const auto opened = Session::open(path);
            QVERIFY(!opened && opened.error().cause == cause);
            QVERIFY(!Session::create(path, rosterGame()));
            QVERIFY(bytesOf(path) == before);
        }
    }

    void anUnknownChartIsFromANewerAdjutantAndNoDamage() {
        Session session = fresh();
        need(session.append(shot()));
        runSql(session.path(), "UPDATE entries SET chart = 'balloon', detail = replace(detail, "
                               "'\"artillery\"', '\"balloon\"')");
        const auto opened = Session::open(session.path());
        QVERIFY2(!opened && opened.error().cause == Cause::NewerFormat, errorOf(opened).c_str());
    }

    void storedChartsAreNotJudgedAgain() {
        const Path path = need(Session::create(freshFolder() / "game", houseGame("own"))).path();
        runSql(path, "UPDATE charts SET content = replace(content, '4-5,Haze', '5,Haze')");
        Session session = need(Session::open(path));
        QVERIFY(!compilePack(session.game().rules(), session.game().charts()->pack));
        need(session.append(ruling("mist --dice 5")));
    }

    void oneDamagedOwnChartCostsNoOther() {
        const Path path =
            need(Session::create(freshFolder() / "game", houseGame("republic"))).path();
        runSql(path, "UPDATE charts SET content = 'x' WHERE file = 'melee.csv'");
        const Recovery saved = need(Session::recover(path, freshFolder() / "copy"));
        QCOMPARE(saved.session.game().charts()->ownCharts.size(), 5U);
        CHECK_HOLDS(saved.account, "melee");
    }

    void whatCanBeReadOfADamagedGameIsRecovered() {
        Game game = rosterGame();
        for (int i = 0; i < 300; ++i) {
            need(append(game, ruling("rally --grade green --dice 5")));
        }
        const Path cut = need(Session::create(freshFolder() / "cut", game)).path();
        const Path garbled = need(Session::create(freshFolder() / "garbled", game)).path();
        std::filesystem::resize_file(cut, std::filesystem::file_size(cut) * 2 / 3 + 100);
        runSql(garbled, "UPDATE entries SET detail = '{' WHERE number = 201");
        for (const Path& path : {cut, garbled}) {
            const std::string before = bytesOf(path);
            const auto opened = Session::open(path);
            QVERIFY2(!opened && opened.error().cause == Cause::Damaged, errorOf(opened).c_str());
            const int saved =
                need(Session::recover(path, freshFolder() / "copy")).session.game().size();
            QVERIFY2(path == cut ? saved > 100 && saved < 300 : saved == 200,
                     std::to_string(saved).c_str());
            QVERIFY(bytesOf(path) == before);
        }
    }

    void damagedChartsCostNoEntry() {
        Game game(
            rosterGame().rules(),
            setUpEntry(emptyGame("republic", {{"settings.csv", "setting,value\nrevision,012725"}})
                           .charts(),
                       rosterGame().entry(EntryNumber{}).detail));
        need(append(game, shot()));
        for (const auto& [damage, lost] :
             {std::pair("UPDATE charts SET content = 'x' WHERE file = 'rally.csv'", 1U),
              std::pair("DELETE FROM charts", 14U), std::pair("DROP TABLE charts", 14U)}) {
            const Path path = need(Session::create(freshFolder() / "game", game)).path();
            runSql(path, damage);
            QVERIFY(Session::open(path).error().cause == Cause::Damaged);
            const Recovery saved = need(Session::recover(path, freshFolder() / "copy"));
            QCOMPARE(saved.replacedTables.size(), lost);
            CHECK_HOLDS(saved.account, "rally");
            CHECK_HOLDS(stateOf(saved.session.game(), "Texas"), "rattled");
            QCOMPARE(saved.session.game().charts()->info.revision.has_value(), lost == 1);
        }
    }

    void aReleasedGameThatLostItsChartsKeepsItsPhases() {
        const Path path = freshFolder() / "game";
        std::filesystem::copy_file(dataFile("contract/files/republic.adjutant"), path);
        runSql(path, "DELETE FROM charts; DELETE FROM entries WHERE number > 23");
        Game game = need(Session::recover(path, freshFolder() / "copy")).session.game();
        CHECK_TEXT(game.moment().phase.text, "skirmish");
        nextPhases(game, 1);
        CHECK_TEXT(game.moment().phase.text, "assault");
    }

    void aCrashInAReadOnlyFolderIsNamedAsSuch() {
        NEEDS_LINUX("a read-only folder");
        using std::filesystem::perms;
        const Path source = fresh().path();
        const Path path = freshFolder() / "game";
        // A copy taken in mid-write is what a crash leaves.
        sqlite3* database = nullptr;
        sqlite3_open(textOf(source).c_str(), &database);
        sqlite3_exec(database, "BEGIN; UPDATE game SET rules = 'half written'", nullptr, nullptr,
                     nullptr);
        sqlite3_db_cacheflush(database);
        std::filesystem::copy_file(source, path);
        std::filesystem::copy_file(textOf(source) + "-journal", textOf(path) + "-journal");
        sqlite3_close(database);

        for (const perms files : {perms{0444}, perms{0666}}) {
            std::filesystem::permissions(path, files);
            std::filesystem::permissions(textOf(path) + "-journal", files);
            std::filesystem::permissions(path.parent_path(), perms{0555});
            CHECK_HOLDS(errorOf(asOrdinaryUser([&] { return Session::open(path); })),
                        "with the -journal file beside it");
            std::filesystem::permissions(path.parent_path(), perms::owner_all);
        }
        QCOMPARE(need(Session::open(path)).game().rules().id(), "republic");
    }

    void aPathThatIsTooLongIsNamedAsSuch() {
        NEEDS_LINUX("its limit on paths");
        const Path deep = freshFolder() / std::string(250, 'a') / std::string(250, 'b');
        need(makeFolder(deep));
        CHECK_HOLDS(errorOf(Session::create(deep / "game", rosterGame())), "is too long");
        QVERIFY(std::filesystem::is_empty(deep));
        std::filesystem::copy_file(fresh().path(), deep / "game");
        CHECK_HOLDS(errorOf(Session::open(deep / "game")), "is too long");
        CHECK_HOLDS(errorOf(Session::create(freshFolder() / std::string(250, 'c'), rosterGame())),
                    "too long for a game");
    }

    void twoProgramsShareOneGame() {
        Session first = fresh();
        Session second = need(Session::open(first.path()));
        need(first.append(shot()));
        QCOMPARE(toInt(need(second.append(shot()))), 2);
        need(first.refresh());
        CHECK_HOLDS(stateOf(first.game(), "Texas"), "demoralized");
    }

    void aReopenedGameIsComplete() {
        Session session = need(Session::create(freshFolder() / "game", emptyGame("eia")));
        need(session.append([](const Game& game) {
            return chartsEntry(
                game,
                emptyGame("eia", {{"settings.csv", "setting,value\nrevision,012725"}}).charts(),
                "");
        }));
        need(session.append(battle("")));
        need(session.append([](const Game& game) {
            return eia::sealEntry(game, eia::Role::Attacker, {eia::outflank, 15});
        }));
        Session reopened = need(Session::open(session.path()));
        need(reopened.append([](const Game& game) {
            return eia::sealEntry(game, eia::Role::Defender, {{"defend"}});
        }));
        CHECK_HOLDS(wholeText(reopened.game()), "Outflank (flank of 15) against Defend");
        CHECK_HOLDS(reopened.game().charts()->info.strip(), "27 January 2025");
    }

    void gamesOfEveryFormatVersionGiveTheirLogs() {
        for (int version = 1; version <= gameFormatVersion; ++version) {
            for (const char* rules : {"republic", "eia"}) {
                const Path copy = freshFolder() / "game";
                std::filesystem::copy_file(
                    dataFile(fmt::format("format-{}/{}.adjutant", version, rules)), copy);
                CHECK_TEXT(
                    toPlainText(need(makeReport(need(Session::open(copy)).game(),
                                                {.viewer = Viewer::umpire(), .reasons = true}))),
                    bytesOf(dataFile(fmt::format("format-{}/{}.txt", version, rules))));
            }
        }
    }

    void aRunOfEntriesIsLoggedWholeOrNotAtAll() {
        Session session = need(Session::create(freshFolder() / "game", rosterGame()));
        CHECK_HOLDS(errorOf(session.appendTogether(std::vector{note("one"), Command(redoEntry)})),
                    "nothing to redo");
        QCOMPARE(need(Session::open(session.path())).game().size(), 0);
        need(session.appendTogether(
            std::vector{note("one"), Command(undoEntry), Command(redoEntry)}));
        QCOMPARE(need(Session::open(session.path())).game().size(), 3);
    }

    void anAssaultGoesOnAfterReopeningWithNoTemporaryFolder() {
        Session session = fresh();
        need(session.append(note("before the charge")));
        need(session.append(ruling("assault --column pitched-battle --attacker Iron --defender "
                                   "Texas --one-round --dice 5,5")));
        const Path copy = freshFolder() / "copy";
        const QByteArray temporary = qgetenv("TMPDIR");
        qputenv("TMPDIR", "/no/such/folder");
        auto reopened = Session::open(session.path());
        const bool wentOn = reopened &&
                            reopened->append(ruling("assault --continue 2 --dice 4,5")) &&
                            reopened->saveCopy(copy);
        qputenv("TMPDIR", temporary);
        QVERIFY(wentOn);
        const std::string text = wholeText(need(Session::open(copy)).game());
        CHECK_HOLDS(text, "before the charge");
        CHECK_HOLDS(text, "Iron assaults Texas, round 2");
    }

    void entryTenThousandReadsAndWritesNoMoreThanTheFirst() {
        NEEDS_LINUX("/proc");
        const auto bytesMoved = [] {
            const Strings words = split(need(readFile("/proc/self/io", Megabytes{1})), " \n");
            return std::stoll(words.at(1)) + std::stoll(words.at(3));
        };
        const auto costOfAnEntry = [&](const Game& game) {
            Session session = need(Session::create(freshFolder() / "game", game));
            need(session.append(shot()));
            const auto before = bytesMoved();
            need(session.append(shot()));
            return bytesMoved() - before;
        };
        Game game = rosterGame();
        const auto early = costOfAnEntry(game);
        while (game.size() < 10'000) {
            need(append(game, note("a note")));
        }
        // A deeper tree may have a few more pages to change.
        QVERIFY(early > 0 && costOfAnEntry(game) < 3 * early);
    }
};

ADJUTANT_SUITE(StoreTest);

} // namespace adjutant::test

#include "store_test.moc"
