#include "core/game/players/phones.h"
#include "core/game/views/storyteller.h"
#include "server/links.h"
#include "tests/app/contract_record.h"
#include "tests/app/contract_replay.h"
#include "tests/support/games.h"

#include <QCryptographicHash>
#include <QDir>

namespace adjutant::test {

class ContractTest : public QObject {
    Q_OBJECT

    static Session released(const std::string& name) {
        const Path copy = freshFolder() / name;
        std::filesystem::copy_file(dataFile("contract/files/" + name), copy);
        return need(Session::open(copy));
    }

    static std::string contentOf(const Game& game) {
        std::string all;
        for (int number = 0; number <= game.size(); ++number) {
            const Entry& entry = game.entry(EntryNumber{number});
            all += fmt::format("<{}{}{}{}>{}{}", nameOf(entry.kind),
                               isOwnRoll(entry) ? " roll" : "", entry.sender ? " from a phone" : "",
                               entry.follows ? " that follows" : "", entry.text,
                               entry.detail ? entry.detail->json() : "");
        }
        return all;
    }

private Q_SLOTS:

    void theRecordHolds_data() {
        QTest::addColumn<QString>("record");
        const QDir folder(asText(textOf(dataFile("contract"))), "*.jsonl");
        QVERIFY(!folder.isEmpty());
        for (const QFileInfo& file : folder.entryInfoList()) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void theRecordHolds() {
        QFETCH(const QString, record);
        const Path path = pathOf(record.toStdString());
        Replay replay;
        std::string mended;
        int broken = 0;
        for (const std::string& line : split(need(readFile(path, Megabytes{10})), "\n")) {
            Json step = Json::parse(line);
            const Json recorded = step["gives"];
            step.erase("gives");
            const Json gives = replay.take(step);
            const Strings found = breaches(recorded, gives);
            if (!found.empty()) {
                ++broken;
                fmt::print("{}\n    {}\n", jsonText(step), join(found, "\n    "));
                step["gives"] = gives;
            }
            mended += (found.empty() ? line : jsonText(step)) + "\n";
        }
        if (qEnvironmentVariableIsSet("ADJUTANT_RECORD")) {
            need(writeFile(path, mended));
        }
        QCOMPARE(broken, 0);
    }

    void onlyNewKeysAndOtherSentencesPass() {
        const auto against = [](const char* now) {
            const auto promised = [](const char* json) {
                return promisedOf(Json::parse(json), Speaker::CommandLine);
            };
            return join(breaches(promised(R"({"dice":[9,3],"text":"a hit"})"), promised(now)));
        };
        CHECK_TEXT(against(R"({"new":1,"text":"one hit","dice":[9,3]})"), "");
        CHECK_TEXT(against(R"({"dice":[9,4],"text":""})"), "/dice/1 was 3, and is 4");
        CHECK_TEXT(against(R"({"dice":[9,3,1],"text":""})"), "/dice was [9,3], and is [9,3,1]");
        CHECK_TEXT(against(R"({"dice":[9,3]})"), "/text is gone");
        CHECK_HOLDS(against(R"({"dice":[9,3],"text":null})"), "and is null");
    }

    void theReleasedGamesHoldEveryKindOfEntryAndEffect() {

        const std::string republic = contentOf(released("republic.adjutant").game());
        const std::string empires = contentOf(released("eia.adjutant").game());
        for (const auto& kind : split("ruling change note next-phase charts fog reveal amend "
                                      "overrule void undo redo",
                                      " ")) {
            CHECK_HOLDS(republic, "<" + kind + ">");
            // No step of a battle can be overruled.
            QCOMPARE(empires.find("<" + kind + ">") != std::string::npos, kind != "overrule");
        }
        for (const auto& effect : split("join edit set-state remove hits destroyed react rallied "
                                        "fired tire lose-leader waive rallies-due end-player-turn "
                                        "end-turn",
                                        " ")) {
            CHECK_HOLDS(republic, fmt::format(R"("kind":"{}")", effect));
        }
        for (const auto& event :
             split("muster disband begin seal roll guard who-dies another-day end", " ")) {
            CHECK_HOLDS(empires, fmt::format(R"("event":"{}")", event));
        }
        CHECK_HOLDS(republic, "Ambush at the café");
    }

    void theReleasedGamesHoldEveryVersionOfAnEntry() {
        const std::vector<std::pair<std::string, std::string>> held{
            {"own.adjutant",
             "<ruling roll>;<amend roll>;<overrule roll>;<ruling roll from a phone>;<scenario>"},
            {"scenario.adjutant",
             R"(<ruling from a phone>;<undo>;"kind":"arrive";"kind":"fatigued";"shares")"},
            {"campaign.adjutant",
             R"(<amend that follows>;<void that follows>;"event":"call";"event":"command";"event":"naval";"event":"enlist";"event":"remove";"event":"attach";"event":"points";"event":"who-dies";"kind":"limited";"kind":"trivial";"kind":"siege-assault")"}};
        for (const auto& [file, parts] : held) {
            const std::string content = contentOf(released(file).game());
            for (const std::string& part : split(parts, ";")) {
                CHECK_HOLDS(content, part);
            }
        }
    }

    void releasedLinksStillLetPlayersIn() {
        const Session session = released("republic.adjutant");
        const QByteArray identity = QByteArray::fromStdString(
            fmt::format("{}\n{}", textOf(std::filesystem::canonical(session.path())),
                        session.game().entry(EntryNumber{}).time.time_since_epoch().count()));
        const Path folder = freshFolder();
        const auto name = QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex();
        std::filesystem::copy_file(dataFile("contract/files/links.json"),
                                   folder / (name.left(32).toStdString() + ".json"));
        const Json stored =
            Json::parse(need(readFile(dataFile("contract/files/links.json"), Megabytes{1})));
        const auto tokens =
            need(server::Links(folder, session.path(), sharedGame(session.game())->began())
                     .tokensFor(sharedGame(session.game())->seats()));
        QCOMPARE(tokens.size(), stored.size());
        for (const Json& link : stored) {
            CHECK_TEXT(tokens.at({link["side"], link["player"]}), link["token"].get<std::string>());
        }
    }
};

ADJUTANT_SUITE(ContractTest);

} // namespace adjutant::test

#include "contract_test.moc"
