#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/ledger/phrase.h"
#include "core/game/ledger/reminders.h"
#include "core/game/ledger/roster_update.h"
#include "core/game/ledger/sides.h"
#include "core/game/turn.h"
#include "core/game/undo.h"
#include "core/game/views/change_views.h"
#include "core/game/views/history.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/text/wording.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/session/session.h"
#include "tests/support/campaigns.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class LedgerTest : public QObject {
    Q_OBJECT

    static Command phrase(const std::string& unit, const std::string& typed,
                          const std::string& reason = {}) {
        return [=](const Game& game) {
            return phraseEntry(game, {.unit = need(game.board().pickUnit(unit))}, typed, reason);
        };
    }

    /// The sentence of the entry, or why there is none.
    static std::string say(Game& game, const Command& command) {
        const auto number = append(game, command);
        return number ? viewAtLaptop(game, *number).sentence : number.error().message;
    }

    static int lossesOf(const Game& game, std::size_t side) {
        return game.board().totals(game, Viewer::umpire()).at(side).losses;
    }

    static std::string reopened(const Game& game) {
        return wholeText(need(Session::create(freshFolder() / "g.adjutant", game)).game());
    }

    static Game relief(const std::string& garrison) {
        return campaignGame(
            "power,name,kind,infantry,cavalry,strategic,tactical\nFrance,Napoleon,,,,5,5\nFrance,I "
            "Corps,,20,20\nAustria,I Corps,,4\nAustria,Mantua,garrison," +
            garrison);
    }

private Q_SLOTS:

    void aDetachmentIsNoLoss() {
        Game game = rosterGame();
        CHECK_TEXT(say(game, phrase("Iron", "2 to new Pickets")),
                   "Iron detaches Pickets, with 2 bases");
        CHECK_TEXT(stateOf(game, "Iron") + "; " + stateOf(game, "Pickets"),
                   "formed, 4 bases; formed, 2 bases");
        QCOMPARE(lossesOf(game, 0), 0);
        need(append(game, phrase("Pickets", "-1")));
        CHECK_TEXT(say(game, phrase("Pickets", "all to Iron")),
                   "Pickets is merged into Iron, with 1 base");
        CHECK_TEXT(stateOf(game, "Iron"), "formed, 5 bases");
        QVERIFY(!game.board().pickUnit("Pickets"));
        QCOMPARE(lossesOf(game, 0), 1);
        CHECK_TEXT(reopened(game), wholeText(game));
        need(append(game, undoEntry));
        CHECK_TEXT(stateOf(game, "Pickets"), "formed, 1 of 2 bases");
    }

    void whatCannotMoveIsRefusedWithTheCause() {
        Game game = rosterGame();
        for (const auto& [typed, cause] :
             {std::pair("7 to new Pickets", "Iron has only 6 bases, not 7"),
              {"6 to new Pickets", "that would leave Iron with no strength"},
              {"1 to Texas", "strength moves only within a side"},
              {"1 to Battery A", "different arms"},
              {"1 to Iron", "cannot give to itself"},
              {"1 to Harlow", "different arms"},
              {"-7", "Iron has only 6 bases"},
              {"-1 horses", "unknown stat"},
              {"1 to Nobody", "to new Nobody"},
              {"sideways", "cannot read"}}) {
            CHECK_HOLDS(say(game, phrase("Iron", typed)), cause);
        }
        QCOMPARE(game.size(), 0);
    }

    void aGameOfOwnRulesMovesItsStrength() {
        Game game = houseGame(
            "own",
            {{"stats.csv", "stat,kind,is\nStands,number,\nFire,number,\nDisordered,marker,\nLost,"
                           "marker,Stands = 0"},
             {"settings.csv", "setting,value\ntitle,Test\nsides,Red; Blue\nstrength,Stands"}});
        need(append(game, [](const Game& now) {
            return now.rules()
                .rosters()
                ->read(now, "side,name,Stands,Fire\nRed,Foot,6,3\nBlue,Horse,4,2", {})
                .join(now, false);
        }));
        CHECK_TEXT(say(game, phrase("Foot", "2 to new Scouts")),
                   "Foot detaches Scouts, with 2 stands");
        CHECK_TEXT(say(game, phrase("Scouts", "disordered")), "Scouts: disordered no → yes");
        CHECK_TEXT(game.board().partyText(game, {need(game.board().pickUnit("Scouts"))}),
                   "stands 2, fire 3, disordered");
        QCOMPARE(lossesOf(game, 0), 0);
        CHECK_HOLDS(say(game, phrase("Scouts", "2 to Foot")), "is merged into Foot");
        QCOMPARE(lossesOf(game, 0), 0);
        CHECK_TEXT(reopened(game), wholeText(game));
    }

    void aMoveCarriesThroughAndIsFlaggedOnceItHasNothingToRestOn() {
        Game game = campaignGame();
        need(append(game, phrase("France:V Corps", "+4")));
        need(append(game, phrase("France:V Corps", "17 inf to I Corps")));
        CHECK_TEXT(strengthOf(game, "France:I Corps"), "33 inf · 3 cav");
        QVERIFY(!game.board().isStale(EntryNumber{2}));
        need(append(game, [](const Game& now) { return voidEntry(now, EntryNumber{1}, ""); }));
        QVERIFY(game.board().isStale(EntryNumber{2}));
        // It had only 14 to give.
        CHECK_TEXT(strengthOf(game, "France:I Corps"), "30 inf · 3 cav");
    }

    void aMergerTakesWhatTheUnitNowHasAndTheStartIsExportedAsItWas() {
        for (Game game : {rosterGame(), campaignGame()}) {
            const bool isCampaign = game.rules().id() == "eia";
            const std::string giver = isCampaign ? "V Corps" : "Georgia";
            const auto exported = [&] {
                return need(game.rules().rosters()->csv(game, RosterExport::Starting));
            };
            const auto strength = [&] {
                return game.board().totals(game, Viewer::umpire()).at(isCampaign ? 0 : 1).strength;
            };
            const std::string start = exported();
            const int whole = strength();
            need(append(game, phrase(giver, "-1")));
            need(append(game, phrase(giver, "2 to new Pickets")));
            need(append(game, phrase(giver, isCampaign ? "all to I Corps" : "all to Texas")));
            CHECK_TEXT(exported(), start);
            for (const int voided : {1, 2}) {
                need(append(game, [voided](const Game& now) {
                    return voidEntry(now, EntryNumber{voided}, "");
                }));
                QCOMPARE(strength(), whole);
            }
        }
    }

    void changesForOneReasonAreOneCard() {
        Game game = campaignGame();
        need(append(game, phrase("France:I Corps", "−1", "foraging")));
        need(append(game, phrase("France:V Corps", "-2 inf -1 cav", "foraging")));
        QVERIFY(goTogether(game, game.entry(EntryNumber{1}), game.entry(EntryNumber{2})));
        CHECK_TEXT(historyCard(game, {EntryNumber{1}, EntryNumber{2}}).card.headline,
                   "Foraging: France: I Corps −1, V Corps −2, −1 cavalry");
        CHECK_TEXT(historyCard(game, {EntryNumber{1}}).card.brief, "France: I Corps −1");
        CHECK_TEXT(say(game, phrase("France:III Corps", "3 inf to garrison Mantua")),
                   "III Corps of France detaches Mantua, with 3 infantry");
        CHECK_TEXT(game.board().unit(need(game.board().pickUnit("Mantua")))->sort, "garrison");
        CHECK_TEXT(say(game, phrase("Napoleon", "at Ulm")),
                   "Napoleon of France is changed: now at Ulm");
        CHECK_TEXT(reopened(game), wholeText(game));
    }

    void aNewLeaderLiftsThePenalty() {
        Game game = rosterGame();
        const UnitId harlow = need(game.board().pickUnit("Harlow"));
        const Command replace = [=](const Game& now) {
            return republic::replaceLeaderEntry(now, harlow, "Dawes",
                                                republic::Leadership::Ordinary);
        };
        CHECK_HOLDS(say(game, replace), "no leader who has fallen");
        need(append(game, [=](const Game& now) {
            return republic::setStateEntry(
                now, harlow, [](republic::Condition& state) { state.leaderLost = true; }, "");
        }));
        const auto reasons = [&] {
            return join(
                need(ruling("division-panic --unit Iron --dice 5")(game)).trace.read().steps);
        };
        CHECK_HOLDS(reasons(), "leader");
        CHECK_TEXT(say(game, replace), "Dawes takes the place of Harlow");
        CHECK_LACKS(reasons(), "leader");
        CHECK_TEXT(game.board().boardUnits().front().name, "Dawes");
        CHECK_TEXT(reopened(game), wholeText(game));
    }

    void rowsOfUnitsThatExistChangeThem() {
        Game game = rosterGame();
        const RosterUpdate update =
            readUpdate(game,
                       "side,name,bases,morale,grade,kind\nUnion,iron,5,rattled,,\nConfederate,"
                       "Texas,-1,,,\nConfederate,Georgia,5,,,\nUnion,Irish,4,,green,infantry",
                       {});
        CHECK_TEXT(join(update.roster.faults), "");
        CHECK_TEXT(join(update.changes, "; "),
                   "Iron: morale formed → rattled, bases 6 → 5; Texas: bases 4 → 3");
        need(append(game, [&](const Game& now) { return update.roster.join(now, false); }));
        CHECK_TEXT(stateOf(game, "Iron") + "; " + stateOf(game, "Irish"),
                   "rattled, 5 of 6 bases; formed, 4 bases");
        CHECK_HOLDS(join(readUpdate(game, "name,bases\nIron,many", {}).roster.faults), "many");
        CHECK_HOLDS(join(readUpdate(game, "name,bases\nIron,3\nIron,2", {}).roster.faults),
                    "earlier line");
        CHECK_TEXT(
            join(readUpdate(campaignGame(), "power,name,inf,cav,pp\nAustria,I Corps,12,,-3", {})
                     .changes,
                 "; "),
            "I Corps of Austria: infantry 14 → 12; Austria: political points 0 → -3");
    }

    void victoryPointsAreKnownToAllWithTheirReasons() {
        Game game = rosterGame();
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        CHECK_TEXT(scoresText(viewScores(game, game.board())), "");
        need(append(game, [](const Game& now) {
            return phraseEntry(now, {.side = "Union"}, "+5", "the church");
        }));
        CHECK_TEXT(scoresText(viewScores(game, game.board(), WithReasons::Yes), WithReasons::Yes),
                   "Victory points: Union 5, Confederate 0 (Union +5 for the church)");
        QVERIFY(std::ranges::count(
                    need(makeReport(game, {})).facts,
                    std::pair<std::string, std::string>(
                        "Victory points", "Union 5, Confederate 0. Union +5 for the church")) == 1);
        QVERIFY(!campaignGame().charts()->rulebook->placeOf(victoryPointsStat().id));
    }

    void aNoteFallsDueForItsReadersUntilItIsStruckOff() {
        Game game = rosterGame();
        need(append(game, [](const Game& now) {
            return withDue(now, need(noteEntry(now, "The courier arrives", {Scope::Side, "Union"})),
                           "turn 2");
        }));
        while (game.moment().turn == 1) {
            CHECK_LACKS(owedIn(game), "courier");
            nextPhases(game, 1);
        }
        CHECK_HOLDS(owedIn(game), "The courier arrives");
        QCOMPARE(viewOwed(game, Viewer::ofSide("Union")).size(), 1U);
        QVERIFY(viewOwed(game, Viewer::ofSide("Confederate")).empty());
        CHECK_TEXT(join(sheetsOf(game, {.viewer = Viewer::umpire()}).pages.front().notes),
                   "The courier arrives (due in turn 2)");
        QCOMPARE(freshStart(game).board().reminders().size(), 1U);
        need(append(game, [](const Game& now) { return waiveEntry(now, checksOwed(now).back()); }));
        CHECK_LACKS(owedIn(game), "courier");
        CHECK_TEXT(reopened(game), wholeText(game));
    }

    void factorsArriveInTheMonthInWhichTheyAreDue() {
        Session session = need(Session::create(freshFolder() / "g.adjutant", campaignGame()));
        need(session.append(
            [](const Game& now) { return scenarioEntry(now, {{"start", "October 1804"}}); }));
        need(session.append(phrase("France:V Corps", "+3 inf in December 1804")));
        CHECK_HOLDS(
            session.append(phrase("France:V Corps", "+3 inf in October 1804")).error().message,
            "no later turn");
        for (const char* const strength : {"14 inf · 2 cav", "17 inf · 2 cav", "17 inf · 2 cav"}) {
            need(session.append(nextPhaseEntry));
            CHECK_TEXT(strengthOf(session.game(), "V Corps"), strength);
        }
        need(session.append(undoEntry));
        need(session.append(undoEntry));
        CHECK_TEXT(strengthOf(need(Session::open(session.path())).game(), "V Corps"),
                   "14 inf · 2 cav");
        need(session.append(nextPhaseEntry));
        need(session.append([](const Game& now) { return voidEntry(now, EntryNumber{2}, ""); }));
        CHECK_TEXT(strengthOf(session.game(), "V Corps"), "14 inf · 2 cav");
    }

    void sidesHaveTheirUsualColoursAndANewOrderWaitsForTheNextTurn() {
        Game game = gameOf("side,name,kind,grade,bases\nConfederate,Texas,infantry,green,4\nUnion,"
                           "Iron,infantry,green,4");
        QVERIFY((sideColours(game) ==
                 SideColours{{"Confederate", SideColour::Grey}, {"Union", SideColour::Blue}}));
        std::set<SideColour> used;
        for (const auto& [power, colour] :
             sideColours(campaignGame("power,name,infantry\nFrance,A,1\nBritain,A,1\nAustria,A,"
                                      "1\nRussia,A,1\nPrussia,A,1\nSpain,A,1\nTurkey,A,1"))) {
            used.insert(colour);
        }
        QCOMPARE(used.size(), 7U);
        nextPhases(game, 1);
        CHECK_HOLDS(say(game, [](const Game& now) { return sidesEntry(now, {"Union"}, {}); }),
                    "Union, Confederate, from the next turn");
        Strings movers;
        for (; game.moment().turn < 3; nextPhases(game, 1)) {
            if (movers.empty() || movers.back() != game.moment().side) {
                movers.push_back(game.moment().side);
            }
        }
        CHECK_TEXT(join(movers), "Confederate, Union, Union, Confederate");
        CHECK_TEXT(reopened(game), wholeText(game));
    }

    void aPlayersSheetHasTheirLeadersAndNotes() {
        const Game game =
            gameOf("side,player,corps,name,kind,grade,bases,notes\nUnion,Ann,I "
                   "Corps,Grant,leader,,,\nUnion,Bob,I Corps,Iron,infantry,green,4,Low on "
                   "powder\nUnion,Bob,II Corps,Irish,infantry,green,4,\nUnion,Ann,III "
                   "Corps,Buell,leader,,,");
        const PlayersSheet bob = sheetsOf(game, {.viewer = Viewer::umpire()}).pages.at(1);
        Strings told;
        std::ranges::transform(bob.units, std::back_inserter(told), [](const UnitView& unit) {
            return join({unit.name, unit.notes}, ": ");
        });
        CHECK_TEXT(join(told), "Grant, Iron: Low on powder, Irish");
    }

    void aGarrisonIsNoCorpsAndIsNeverPursued() {
        Game game = relief("30");
        need(append(game,
                    campaignBattle("Napoleon,France:I Corps", "Austria:I Corps,Mantua",
                                   "assault/counterattack", {.kind = eia::BattleKind::Limited})));
        while (!eia::boardOf(game).battle()->isDayOver()) {
            rollDice(game,
                     eia::boardOf(game).battle()->state->roller == eia::Role::Attacker ? "6" : "1");
        }
        const eia::Battle& battle = *eia::boardOf(game).battle();
        QCOMPARE(battle.situation.armies.defender.corps(), 1);
        QVERIFY(battle.state->pursuit && battle.state->pursuit->losses > 0);
        // The corps is its first line, and the garrison its second.
        QCOMPARE(battle.fallen.defender.inPursuit.at(1), 0);
        CHECK_TEXT(strengthOf(game, "Austria:I Corps"), "0");
        QVERIFY(!battle.cityFalls());
    }

    void aGarrisonDoesNotPursueAndItsCityFallsWithIt() {
        Game sortie = relief("20,20");
        need(append(sortie, phrase("France:I Corps", "2 inf 0 cav")));
        need(append(sortie,
                    campaignBattle("Austria:I Corps,Mantua", "France:I Corps",
                                   "assault/counterattack", {.kind = eia::BattleKind::Limited})));
        rollDice(sortie, "61");
        QVERIFY(eia::boardOf(sortie).battle()->isDayOver() &&
                !eia::boardOf(sortie).battle()->state->pursuit);

        Game stormed = relief("1");
        need(append(stormed,
                    campaignBattle("Napoleon,France:I Corps", "Austria:I Corps,Mantua",
                                   "assault/counterattack", {.kind = eia::BattleKind::Limited})));
        rollDice(stormed, "61");
        CHECK_HOLDS(eia::endingText(*eia::boardOf(stormed).battle()), "the city falls");
    }

    void aBattlePutRightIsAsIfItHadBeenFoughtSo() {
        const auto fought = [](const std::string& attacker, const eia::Ground& ground) {
            Game game = campaignGame();
            need(append(game, campaignBattle(attacker, "Charles", "assault/defend", ground)));
            rollDice(game, "3333");
            return game;
        };
        Game game = fought("Napoleon", {});
        const eia::Recast right{
            eia::TerrainId{"forest"}, true, {unitsNamed(game, "Napoleon,V Corps"), {}}};
        for (const Command& command :
             eia::commandsOf(game, need(eia::replayBattle(game, EntryNumber{1}, {}, right)))) {
            need(append(game, command));
        }
        CHECK_TEXT(boardText(game),
                   boardText(fought("Napoleon,V Corps", {.terrain = {"forest"}, .river = true})));
        QVERIFY(boardText(game) != boardText(fought("Napoleon", {})));
        CHECK_HOLDS(eia::replayBattle(game, EntryNumber{2}, {}, right).error().message,
                    "first entry, which is 1");
    }

    void theRoundsOfEveryDayStayInTheTable() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "probe/defend")));
        rollDice(game, "111111");
        need(append(game, eia::anotherDayEntry));
        Strings heads;
        for (const ScoreLine& line :
             eia::battleScoreboard(game, EntryNumber{game.size()}, Viewer::umpire(), eia::Days::All)
                 .lines) {
            heads.push_back(line.front().value.text);
        }
        CHECK_TEXT(join(heads), "Day 1, Round 1, Round 2, Round 3");
    }
};

ADJUTANT_SUITE(LedgerTest);

} // namespace adjutant::test

#include "ledger_test.moc"
