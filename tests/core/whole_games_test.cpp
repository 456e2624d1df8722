#include "core/charts/own/play/chain_odds.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/ruling.h"
#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/players/player_rolls.h"
#include "core/game/rolls/chains.h"
#include "core/game/rolls/rulings.h"
#include "core/game/undo.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/view.h"
#include "core/rules/own/rosters.h"
#include "core/rules/own/samples.h"
#include "core/session/session.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/whole_games.h"

#include <cmath>

// NOLINTBEGIN(modernize-raw-string-literal): moc misreads a raw string that has quotes in it.
namespace adjutant::test {

/// The rulings are worked by hand from the four sample games.
class WholeGamesTest : public QObject {
    Q_OBJECT

    static std::string play(Game& game, const std::string& line) {
        return viewEntry(game, need(append(game, ruling(line))), Viewer::umpire())->sentence;
    }

    static std::string owed(const Game& game) {
        Strings texts;
        for (const Check& check : checksOwed(game)) {
            texts.push_back(check.summary.text);
        }
        return join(texts, "; ");
    }

    static own::ChainOdds through(const Request& request) {
        return need(own::chainOdds(*own::definitionOf(request), request));
    }

    static double chanceOf(const own::ChainOdds& odds, const std::string& stat, int value) {
        const auto prospects = own::prospectsIn(odds);
        return std::ranges::find(prospects, stat,
                                 [](const own::Prospect& one) { return one.stat->name; })
            ->chances.at(value);
    }

    /// Militia has taken 2 hits of 3, and is wavering.
    static Session volleyPlayed() {
        Session session = need(Session::create(freshFolder() / "game", caseGame("volley")));
        for (const char* line :
             {"shoot --unit Grenadiers --target Militia --with close-range --dice 3,6,2,4",
              "save --unit Militia --dice 5,1,4", "break-test --unit Militia --dice 3,4"}) {
            need(session.append(ruling(line)));
        }
        return session;
    }

    /// Plays the roll and all that it calls for, and says what is left of its units.
    static std::string playedThrough(Game game, Request request, Roller& roller) {
        const UnitIds units = request.participants.involved();
        const Game before = game;
        for (std::optional<Request> next = std::move(request); next;) {
            next = rollCalledFor(
                game, game.addDraft(need(rulingEntry(
                          game, *next, need(rollRest(*game.charts(), *next, {}, roller))))));
        }
        std::set<std::string> changes;
        for (const UnitId unit : units) {
            for (const Stat& stat : game.stats()) {
                if (const auto now = game.board().stat({stat.id, unit});
                    now != before.board().stat({stat.id, unit})) {
                    changes.insert(
                        fmt::format("{} {} {}", toInt(unit), stat.id.text, stat.text(*now)));
                }
            }
        }
        return join({changes.begin(), changes.end()});
    }

private Q_SLOTS:

    void riverLine() {
        Game game = caseGame("river-line");
        CHECK_TEXT(owed(game), "Weather");
        const std::string stack =
            "combat --unit \"1st Tank\" --unit \"5th Rifle\" --target \"Bridge Guard\" ";
        CHECK_HOLDS(play(game, stack + "--with woods --dice 4"),
                    "(Woods, Armour against foot): D1;");
        CHECK_HOLDS(statsOf(game, "Bridge Guard"), "steps 1, strength 2");
        play(game, "weather --dice 6");
        CHECK_TEXT(owed(game), "");
        CHECK_HOLDS(play(game, stack + "--target \"2nd Jaeger\" --dice 5"),
                    "(Mud, Armour against foot): D1 DR; Bridge Guard: steps 1 → 0, lost; 2nd "
                    "Jaeger retreats two hexes");
        CHECK_HOLDS(statsOf(game, "2nd Jaeger"), "steps 2");
        CHECK_HOLDS(errorOf(append(game, ruling(stack + "--dice 1"))), "Bridge Guard is destroyed");
        // 13:3 is 4:1, and 3:1 in the mud; 6 and 1 for armour is DE.
        CHECK_HOLDS(
            play(
                game,
                "combat --unit \"1st Tank\" --unit \"5th Rifle\" --target \"2nd Jaeger\" --dice 6"),
            "2nd Jaeger: lost; Red: victory points 0 → 1");
    }

    void brigadeFire() {
        Game game = caseGame("brigade-fire");
        CHECK_HOLDS(play(game, "fire --unit \"Ferry Brigade\" --unit \"Mill Brigade\" --target "
                               "\"Oak Brigade\" --with long-range --dice 9"),
                    "Heavy; Oak Brigade: stands 6 → 5, disordered");
        play(game, "charge --unit \"Mill Brigade\" --target \"Pine Brigade\" --dice 4,5");
        CHECK_TEXT(statsOf(game, "Mill Brigade") + statsOf(game, "Pine Brigade"),
                   "Regular; stands 8Veteran; stands 2, worn");
        CHECK_TEXT(owed(game), "Charge: Mill Brigade");
        play(game, "charge --unit \"Mill Brigade\" --dice 7,2");
        CHECK_HOLDS(join(game.entry(EntryNumber{3}).trace.read().steps), "9 against 2");
        CHECK_HOLDS(statsOf(game, "Pine Brigade"), "lost");
        nextPhases(game, 4);
        CHECK_TEXT(owed(game), "Rally: Oak Brigade");
        play(game, "rally --unit \"Oak Brigade\" --dice 6");
        CHECK_TEXT(statsOf(game, "Oak Brigade") + owed(game), "Raw; stands 5");
    }

    void shieldWall() {
        Game game = caseGame("shield-wall");
        CHECK_HOLDS(play(game, "melee --unit \"Chief's Riders\" --target \"Hearth Guard\" "
                               "--target-with uphill --dice 6,1"),
                    "Hearth Guard: Recoils");
        CHECK_HOLDS(join(game.entry(EntryNumber{1}).trace.read().steps), "10 against 9");
        const std::string attack = "--unit Clansmen --target \"Town Levy\"";
        QCOMPARE(chanceOf(through(requestIn(game, "melee", attack)), "Lost", 1), 10.0 / 36);
        CHECK_HOLDS(play(game, "melee " + attack + " --dice 5,3"), "Town Levy: lost");
        CHECK_HOLDS(
            play(game, "melee --unit \"Chief's Riders\" --target \"Hearth Guard\" --dice 1,3"),
            "Loser is destroyed; Chief's Riders: lost");
        CHECK_TEXT(owed(game), "");
    }

    void volley() {
        Game game = caseGame("volley");
        const std::string shot = "--unit Grenadiers --target Militia --with close-range";
        const auto odds = through(requestIn(game, "shoot", shot));
        CHECK_TEXT(fmt::format("{:.4f} {:.4f} {:.4f}", chanceOf(odds, "Order", 0),
                               chanceOf(odds, "Order", 1), chanceOf(odds, "Order", 2)),
                   "0.6132 0.1811 0.2057");
        play(game, "shoot " + shot + " --dice 3,6,2,4");
        CHECK_TEXT(owed(game), "Save: Militia, 3 dice");
        play(game, "save --unit Militia --dice 5,1,4");
        CHECK_TEXT(owed(game), "Break test: Militia");
        play(game, "break-test --unit Militia --dice 3,4");
        CHECK_HOLDS(statsOf(game, "Militia"), "hits 3, shaken, wavering");
        const Card card = viewCard(game, *viewEntry(game, EntryNumber{3}, Viewer::umpire()));
        CHECK_TEXT(card.who + ": " + card.headline + ". " + join(card.orders),
                   "Grenadiers → Militia: Militia takes 2 hits, is shaken and wavering. Militia "
                   "retires one move");
    }

    void theOddsOfEachChainAreThoseOfPlay() {
        constexpr int trials = 500;
        Roller roller(24);
        for (const auto& [id, chart, options] :
             {std::tuple("volley", "shoot", "--unit Grenadiers --target Militia"),
              {"brigade-fire", "charge",
               "--unit \"Mill Brigade\" --target \"Pine Brigade\" --with behind-a-wall"},
              {"brigade-fire", "fire",
               "--unit \"Mill Brigade\" --target \"Oak Brigade\" --with enfilade"},
              {"shield-wall", "melee", "--unit \"Chief's Riders\" --target Bowmen"},
              {"river-line", "combat",
               "--unit \"1st Tank\" --unit \"9th Rifle\" --target \"Bridge Guard\" --target \"2nd "
               "Jaeger\""}}) {
            const Game game = caseGame(id);
            const Request request = requestIn(game, chart, options);
            std::map<std::string, int> seen;
            for (int trial = 0; trial < trials; ++trial) {
                ++seen[playedThrough(game, request, roller)];
            }
            double all = 0;
            for (const auto& [changes, chance] : own::changesIn(through(request))) {
                std::set<std::string> told;
                for (const StatChange& change : changes) {
                    told.insert(fmt::format(
                        "{} {} {}", toInt(change.figure.unit), change.figure.stat.text,
                        need(pickStat(game.stats(), change.figure.stat.text))->text(change.now)));
                }
                const auto count = seen.extract(join({told.begin(), told.end()}));
                // Four standard deviations, and one trial for the rarest.
                QVERIFY2(std::abs((count ? count.mapped() : 0) - trials * chance) <=
                             1 + 4 * std::sqrt(trials * chance * (1 - chance)),
                         chart);
                all += chance;
            }
            QVERIFY(seen.empty() && std::abs(all - 1) < 1e-8);
        }
    }

    void aPoolIsCountedByItsDistribution() {
        // A die hits on 4 of 6, wounds on 3, and is not saved on 4: 2 in 9. The test fails on 15
        // of 36.
        const Request request = requestIn(poolGame(60), "hit", "--unit Host --target Wall");
        const auto odds = need(own::chainOdds(*own::definitionOf(request), request, {}, 2000));
        QVERIFY(std::abs(chanceOf(odds, "Broken", 1) - (1 - std::pow(7.0 / 9, 60)) * 15 / 36) <
                1e-9);
        QVERIFY(std::abs(chanceOf(odds, "Models", 5999) / (60 * 2.0 / 9 * std::pow(7.0 / 9, 59)) -
                         1) < 1e-6);
    }

    void anAmendmentPlaysTheChainAgain() {
        Session session = volleyPlayed();
        const Game& game = session.game();
        // Two hits: the first two saving dice stand, one fails, and there is no test.
        need(session.append(amendment(1, "--dice 3,6,2,1")));
        CHECK_TEXT(statsOf(game, "Militia"), "shots 2, save 5+, stamina 2, hits 2, shaken");
        QVERIFY(game.standing(EntryNumber{3}).voidedBy);
        CHECK_TEXT(wholeText(need(Session::open(session.path())).game()), wholeText(game));
        need(session.append(undoEntry));
        CHECK_HOLDS(statsOf(game, "Militia"), "hits 3, shaken, wavering");
        // Four hits need a die more, so the save is owed anew.
        need(session.append(amendment(1, "--dice 3,6,5,4")));
        CHECK_TEXT(owed(game), "Save: Militia, 4 dice");
        CHECK_HOLDS(statsOf(game, "Militia"), "hits 1");
        need(session.append([](const Game& now) { return voidEntry(now, EntryNumber{1}, ""); }));
        CHECK_TEXT(owed(game), "");
    }

    void aCorrectionKeepsTheDiceThatStillFit() {
        Session session = volleyPlayed();
        const Game& game = session.game();
        need(session.append(amendment(1, "--dice 3,6,2,1")));
        need(session.append(amendment(1, "--dice 3,6,2,4")));
        CHECK_HOLDS(statsOf(game, "Militia"), "hits 3");
        // Of 5, 1 and 4, only the 1 is under a save of 4.
        need(session.append(amendment(1, "--target Continentals")));
        CHECK_HOLDS(statsOf(game, "Continentals") + statsOf(game, "Militia"),
                    "stamina 3, hits 1shots 2, save 5+, stamina 2, hits 1");
    }

    void aLookUpWaitsForTheRollBeforeIt() {
        Session session = need(Session::create(
            freshFolder() / "game",
            writtenGame({{"stats.csv", "stat,kind,values\nOrder,ladder,Steady; Shaken"},
                         {"charts.csv", "chart,label,dice,rows,row-from\nfire,Fire,d6,roll,\ntest,"
                                        "Test,d6,roll,\nfate,Fate,,choice,Order"},
                         {"fire.csv", "Roll,Result\n1+,Target rolls on Test; target rolls on Fate"},
                         {"test.csv", "Roll,Result\n1-2,Shaken\n3+,Holds"},
                         {"fate.csv", "Order,Result\nSteady,Stays\nShaken,Is eliminated"}},
                        "Side,Name\nRed,A\nBlue,B")));
        QCOMPARE(
            chanceOf(through(requestIn(session.game(), "fire", "--unit A --target B")), "Lost", 1),
            1.0 / 3);
        need(session.append(ruling("fire --unit A --target B --dice 1")));
        need(session.append(ruling("test --unit B --dice 2")));
        CHECK_TEXT(statsOf(need(Session::open(session.path())).game(), "B") + owed(session.game()),
                   "lost, shaken");
        need(session.append(undoEntry));
        CHECK_TEXT(statsOf(session.game(), "B") + owed(session.game()), "Test: B; Fate: B");
    }

    void aRollOfNoUnitIsTheMovingSides() {
        Game game = writtenGame(
            {{"stats.csv", "stat,of\nPoints,side\nWind,game"},
             {"turn-sequence.csv", "phase\nevents"},
             {"charts.csv",
              "chart,label,dice,rows,phase,owed\nevent,Event,d6,roll,events,once a turn"},
             {"event.csv",
              "Roll,Result\n1+,Each side gains a point; attacker gains 2 points; Wind becomes 3"}});
        game.addDraft(need(fogEntry(game, true)));
        CHECK_HOLDS(play(game, "event --dice 1"),
                    "Red: points 0 → 3; Blue: points 0 → 1; wind 0 → 3");
        CHECK_TEXT(viewEntry(game, EntryNumber{2}, Viewer::ofSide("Blue"))->sentence,
                   "Event: Blue: points 0 → 1; wind 0 → 3");
    }

    void aLossCarriesThroughWhenAnEarlierOneIsVoid() {
        Game game = caseGame("brigade-fire");
        const std::string volley =
            "fire --unit \"Mill Brigade\" --target \"Pine Brigade\" --with enfilade --dice 10";
        play(game, volley);
        CHECK_HOLDS(play(game, volley + " --with low-on-ammunition=0"), "stands 1 → 0, lost");
        game.addDraft(need(voidEntry(game, EntryNumber{1}, "")));
        CHECK_TEXT(statsOf(game, "Pine Brigade"), "Veteran; stands 1, disordered, worn, spent");
        CHECK_HOLDS(statsOf(game, "Mill Brigade"), "low on ammunition");
        nextPhases(game, 8);
        CHECK_LACKS(statsOf(game, "Mill Brigade"), "low on ammunition");
    }

    void theOwnerSharesALoss() {
        Game game = caseGame("river-line");
        play(game, "combat --unit \"1st Tank\" --unit \"5th Rifle\" --target \"Bridge Guard\" "
                   "--with town --dice 2");
        CHECK_HOLDS(statsOf(game, "1st Tank"), "steps 1");
        const Ruled& ruled = *game.entry(EntryNumber{1}).ruling();
        const auto offers = facet<SharedOut>(ruled.request.chart)->shareOffers(game.board(), ruled);
        CHECK_TEXT(offers.at(1).caption, "1 step off 5th Rifle");
        game.addDraft(need(shareEntry(game, EntryNumber{1}, offers[1].sharing)));
        CHECK_HOLDS(statsOf(game, "1st Tank") + statsOf(game, "5th Rifle"),
                    "steps 2, strength 8Foot; full 5, reduced 3, steps 1, strength 3");
    }

    void anOverruleDoesWhatItsWordsSay() {
        Game game = caseGame("river-line");
        play(game, "combat --unit \"1st Tank\" --target \"Bridge Guard\" --dice 6");
        game.addDraft(need(overruleEntry(game, EntryNumber{1}, "A1", "")));
        CHECK_HOLDS(statsOf(game, "1st Tank") + statsOf(game, "Bridge Guard"),
                    "steps 1, strength 4Foot; full 5, reduced 2, steps 2");
    }

    void aCheckCanBeStruckOff() {
        Session session = need(Session::create(freshFolder() / "game", caseGame("volley")));
        need(session.append(ruling("shoot --unit Grenadiers --target Militia --dice 6,6,6,6")));
        need(session.append(
            [](const Game& now) { return waiveEntry(now, checksOwed(now).front()); }));
        const Session again = need(Session::open(session.path()));
        CHECK_TEXT(owed(again.game()), "");
        CHECK_HOLDS(wholeText(again.game()), "Not needed: Save: Militia, 4 dice");
    }

    void fogKeepsWhatIsNotSeen() {
        Game game = caseGame("brigade-fire");
        game.addDraft(need(fogEntry(game, true)));
        play(game, "charge --unit \"Mill Brigade\" --target \"Pine Brigade\" --dice 4,5");
        const std::string north = wholeText(game, Viewer::ofSide("North"));
        CHECK_HOLDS(north, "Charge by Mill Brigade against Pine Brigade: Mill Brigade: stands 9 → "
                           "8; Pine Brigade: stands 3 → 2");
        for (const char* secret : {"target: Veteran", "worn", "dice 4"}) {
            CHECK_LACKS(north, secret);
        }
        CHECK_HOLDS(wholeText(game, Viewer::ofSide("South")), "stands 3 → 2, worn");
        QVERIFY(viewOwed(game, Viewer::ofSide("South")).empty());
        // The faces would tell whether Pine is veteran, and so would a modifier that could be
        // refused or not.
        const RollRequest again{"a", {"charge"}, {{"unit", "Mill Brigade"}}, Dice{{4}}};
        const Form form = need(formFor(game, {"North"}, again));
        QVERIFY(form.faces.size() == 10 &&
                std::ranges::all_of(form.faces, [](const FormFace& face) {
                    return face.preview.brief.text.empty() && face.preview.harm == Harm{};
                }));
        for (const char* guess : {"veteran", "disordered"}) {
            CHECK_HOLDS(
                errorOf(formFor(game, {"North"},
                                {"a", {"charge"}, again.options.with("target-with", {guess})})),
                "follows from the units");
        }
    }

    void aPhoneIsOfferedTheRollThatItOwes() {
        Game game = caseGame("volley");
        game.addDraft(
            need(playerRollEntry(game, {"Crown"},
                                 {"a",
                                  {"shoot"},
                                  {{"unit", "Grenadiers"}, {"target", "Militia"}, {"total", "3"}},
                                  Dice{}},
                                 Roller(1))));
        const Opening due = openingsFor(game, {"Rebels"}).front();
        QVERIFY(due.call == Opening::Call::Due);
        const Form form = need(formFor(game, {"Rebels"}, {"b", due.chart, due.options}));
        CHECK_TEXT(form.title + ". " + form.prompt,
                   "Save: Militia. Roll 3 dice. How many show 4 or less?");
        QVERIFY(form.faces.size() == 4 && form.faces.back().isTotal);
        CHECK_HOLDS(errorOf(formFor(game, {"Crown"}, {"c", due.chart, due.options})), "not yours");
        game.addDraft(need(playerRollEntry(
            game, {"Rebels"}, {"b", due.chart, due.options.with("total", {"1"}), Dice{}},
            Roller(1))));
        CHECK_HOLDS(statsOf(game, "Militia"), "hits 2, shaken");
    }

    void rulesChangedInMidGameLeaveEarlierResults() {
        const Session session = volleyPlayed();
        Game game = session.game();
        Pack pack = game.charts()->pack;
        pack.find({"save", "1+", "Result"})->text = "Unit is routed";
        game.addDraft(need(chartsEntry(game, need(compilePack(game.rules(), pack)), "")));
        CHECK_HOLDS(statsOf(game, "Militia"), "hits 3, shaken, wavering");
        const ChartSetPtr bare = emptyGame("own").charts();
        CHECK_HOLDS(errorOf(chartsEntry(game, bare, "")),
                    "values of Shots, Save, Stamina, Hits and Order");
        game.addDraft(need(chartsEntry(game, bare, "", Dropping::Agreed)));
        CHECK_HOLDS(wholeText(game), "Militia: hits 1 → 3, shaken");
    }

    void eachSampleHasItsReportAndItsArrivals() {
        for (const own::SampleGame& sample : own::sampleGames()) {
            Game game = sample.game();
            const auto awaited = [&] {
                return std::ranges::count_if(game.board().boardUnits(), &BoardUnit::awaited);
            };
            QVERIFY(awaited() > 0);
            while (game.moment().turn < sample.lastTurn) {
                nextPhases(game, 1);
            }
            QCOMPARE(awaited(), 0);
            const std::string exported = need(own::rosters().csv(game, RosterExport::Starting));
            CHECK_TEXT(need(own::rosters().csv(writtenGame(toFiles(game.charts()->pack), exported),
                                               RosterExport::Starting)),
                       exported);
            CHECK_TEXT(boardText(freshStart(game)), boardText(sample.game()));
        }
        Game game = caseGame("brigade-fire");
        play(game,
             "fire --unit \"Mill Brigade\" --target \"Pine Brigade\" --with enfilade --dice 10");
        const Report report = need(makeReport(game, {}));
        CHECK_TEXT(
            fmt::format("{} {}", report.course.back().sides.back().losses, report.strengthNoun),
            "2 stands");
        CHECK_HOLDS(storyOf(game, report, {}).scenes.at(0).episode.sentence(),
                    "Fire by Mill Brigade against Pine Brigade: Pine Brigade loses 2 stands, is "
                    "disordered, worn and spent; Mill Brigade is low on ammunition");
    }

    void aHouseChartReadsAndChangesRepublicsStats() {
        const Game plain = rosterGame();
        Pack pack = plain.charts()->pack;
        Table& modifiers = pack.tables.at("modifiers");
        modifiers.headings.push_back({"when"});
        for (Row& row : modifiers.rows) {
            row.push_back({row[1].text == "deep-target" ? "target is In column" : ""});
        }
        auto files = toFiles(pack);
        files.insert({{"stats.csv", "stat,kind,until\nIn column,marker,turn"},
                      {"charts.csv", "chart,label,dice,rows\nmarch,March,d6 + Bases,roll"},
                      {"march.csv", "Roll,Result\n8 or less,Unit is eliminated\n9+,Unit loses a "
                                    "base and loses 1 morale and is in column"}});
        Game game =
            plain.with(need(chartsEntry(plain, need(loadCharts(plain.rules(), files)), "")));
        const std::string shot = "--gun m-rifle --range 7 --target Texas";
        QVERIFY(requestIn(game, "artillery", shot).filled.empty());
        play(game, "march --unit Texas --dice 6");
        CHECK_HOLDS(statsOf(game, "Texas"), "unformed");
        CHECK_HOLDS(statsOf(game, "Texas"), "in column");
        QVERIFY(requestIn(game, "artillery", shot).filled.contains({"deep-target"}));
        play(game, "march --unit Texas --dice 1");
        QVERIFY(game.board().unit(need(game.board().pickUnit("Texas")))->lost);
    }
};

ADJUTANT_SUITE(WholeGamesTest);

} // namespace adjutant::test

// NOLINTEND(modernize-raw-string-literal)

#include "whole_games_test.moc"
