#include "core/game/commands.h"
#include "tests/support/games.h"
#include "tests/support/overwrite.h"

#include <QThread>

namespace adjutant::test {

class OverwriteTest : public QObject {
    Q_OBJECT

    struct Copies {
        Session open;
        Path other;
    };

    /// Both have had as many commits, so SQLite cannot tell them apart, and the same last entry.
    static Copies diverged(const Command& own, const Command& others) {
        Session open = need(Session::create(freshFolder() / "St. Privat.adjutant", rosterGame()));
        const Path other = freshFolder() / "other";
        std::filesystem::copy_file(open.path(), other);
        Session copy = need(Session::open(other));
        need(open.appendTogether(std::vector{own, note("alike")}));
        need(copy.appendTogether(std::vector{others, note("alike")}));
        // File times are coarser than this test is quick.
        QThread::msleep(20);
        return {std::move(open), other};
    }

    static std::string logOf(const Path& path) {
        return wholeText(need(Session::open(path)).game());
    }

private Q_SLOTS:

    void anotherHistoryIsNoticedNeverWrittenOnAndBothAreKept() {
        using Replace = std::function<void(const Path&, const Path&)>;
        const Replace moveOver = [](const Path& from, const Path& to) {
            std::filesystem::rename(from, to);
        };
        // Windows moves nothing over a file that is open.
        for (const Replace& replace : onWindows
                                          ? std::vector<Replace>{overwriteInPlace}
                                          : std::vector<Replace>{overwriteInPlace, moveOver}) {
            auto [session, other] = diverged(note("ours"), note("them"));
            const std::string theirs = need(readFile(other, Megabytes{1}));
            const Path path = session.path();
            replace(other, path);

            QVERIFY(session.refresh().error().cause == Cause::Replaced);
            QVERIFY(session.append(note("later")).error().cause == Cause::Replaced);
            QVERIFY(!session.retry());
            QVERIFY(need(readFile(path, Megabytes{1})) == theirs);
            CHECK_HOLDS(wholeText(session.game()), "ours");

            need(session.moveTo(session.pathBeside()));
            CHECK_TEXT(textOf(session.path().filename()), "St. Privat (this computer).adjutant");
            CHECK_HOLDS(logOf(session.path()), "1. ours \n2. alike \n3. later");
            CHECK_HOLDS(logOf(path), "1. them \n2. alike");
        }
    }

    void anEntryIsRefusedEvenIfNobodyHasLookedSince() {
        auto [session, other] = diverged(note("ours"), note("them"));
        need(need(Session::open(other)).append(note("one more")));
        overwriteInPlace(other, session.path());
        CHECK_HOLDS(errorOf(session.append(note("later"))), "overwritten by another copy");
        CHECK_LACKS(wholeText(session.game()), "one more");
    }

    void otherChartsUnderTheSameEntriesAreNoticed() {
        const auto rounds = [](const char* most) -> Command {
            return [most](const Game& game) {
                return chartsEntry(
                    game,
                    emptyGame("republic", {{"settings.csv",
                                            std::string("setting,value\nassault-rounds,") + most}})
                        .charts(),
                    "");
            };
        };
        auto [session, other] = diverged(rounds("2"), rounds("3"));
        overwriteInPlace(other, session.path());
        CHECK_HOLDS(errorOf(session.refresh()), "overwritten");
    }

    void aCopyThatOnlyGoesFurtherIsTakenIn() {
        Session session = need(Session::create(freshFolder() / "game", rosterGame()));
        need(session.append(note("ours")));
        const Path other = freshFolder() / "other";
        std::filesystem::copy_file(session.path(), other);
        need(need(Session::open(other)).append(note("further")));

        // A sync program empties the file first.
        std::filesystem::resize_file(session.path(), 0);
        QVERIFY(!session.append(note("meanwhile")));
        QCOMPARE(std::filesystem::file_size(session.path()), 0U);
        overwriteInPlace(other, session.path());
        need(session.retry());
        CHECK_HOLDS(logOf(session.path()), "1. ours \n2. further \n3. meanwhile");
    }

    void anOlderCopyIsAnotherHistory() {
        Session session = need(Session::create(freshFolder() / "game", rosterGame()));
        const Path backup = freshFolder() / "backup";
        std::filesystem::copy_file(session.path(), backup);
        need(session.append(note("ours")));
        overwriteInPlace(backup, session.path());
        QVERIFY(session.refresh().error().cause == Cause::Replaced);
    }
};

ADJUTANT_SUITE(OverwriteTest);

} // namespace adjutant::test

#include "overwrite_test.moc"
