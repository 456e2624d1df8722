#include "core/game/commands.h"
#include "core/game/players/appeals.h"
#include "core/game/players/phones.h"
#include "core/game/players/player_rolls.h"
#include "core/game/rosters.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/session/session.h"
#include "tests/support/campaigns.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class PlayerRollsTest : public QObject {
    Q_OBJECT

    const Seat left_{"Union", "Left"};
    const Seat centre_{"Confederate", "Centre"};
    int sent_ = 0;

    /// "200", or the status and words of the refusal.
    std::string send(Game& game, const Seat& seat, const std::string& chart,
                     const std::string& options, const std::string& dice = "null") {
        const auto entry =
            readRollRequest(fmt::format(R"({{"id":{},"chart":"{}","options":{{{}}},"dice":{}}})",
                                        ++sent_, chart, options, dice))
                .and_then([&](const RollRequest& request) {
                    return playerRollEntry(game, seat, request, Roller(1));
                });
        if (!entry) {
            return (entry.error().cause == Cause::Forbidden ? "403 " : "400 ") +
                   entry.error().message;
        }
        game.addDraft(*entry);
        return "200";
    }

    static Options tapped(Options options, const FormButton& button) {
        if (button.kind == FormButton::Kind::One) {
            return options.with(button.option, {button.value});
        }
        if (button.count == 0) {
            options.add(button.option, button.value);
        }
        return options;
    }

    static Result<EntryNumber> move(Game& game, const Seat& seat,
                                    decltype(PlayersMove::request) request) {
        return append(game, commandFor({seat, std::move(request)}));
    }

    static Game inPhase(int phases) {
        Game game = rosterGame();
        nextPhases(game, phases);
        return game;
    }

    static std::string dueFor(const Game& game, const Seat& seat) {
        Strings due;
        for (const Opening& opening : openingsFor(game, seat)) {
            due.push_back(
                opening.call == Opening::Call::Due ? opening.chart.text + " " + opening.label : "");
        }
        return join(due);
    }

private Q_SLOTS:

    void aPlayerRollsForTheirOwnUnitsOnceInTheirPhase() {
        Game game = inPhase(1);
        CHECK_TEXT(dueFor(game, left_), "maneuver Iron, maneuver Battery A");
        CHECK_TEXT(dueFor(game, centre_), "");
        CHECK_TEXT(send(game, left_, "maneuver", R"("unit":"Texas")"), "403 'Texas' is not yours");
        CHECK_TEXT(send(game, {"Union", "Right"}, "maneuver", R"("unit":"Iron")"),
                   "403 Iron is not yours");
        CHECK_TEXT(send(game, centre_, "maneuver", R"("unit":"Texas")"),
                   "403 it is the turn of Union");
        CHECK_HOLDS(send(game, {}, "maneuver", R"("unit":"Iron")"), "403 spectators");
        CHECK_HOLDS(send(game, left_, "maneuver", R"("grade":"elite")"), "403");
        CHECK_HOLDS(send(game, left_, "maneuver", ""), "403");
        CHECK_HOLDS(send(game, left_, "artillery", R"("unit":"Battery A","range":7)"),
                    "403 that is rolled in the Artillery phase");
        CHECK_HOLDS(send(game, left_, "maneuver", R"("unit":"Iron")", "[11]"), "400");
        CHECK_HOLDS(send(game, left_, "maneuver", R"("unit":"Iron","wit":"leader")"),
                    "400 unknown option");
        CHECK_TEXT(send(game, left_, "maneuver", R"("unit":"Iron","with":["leader"])", "[0]"),
                   "200");
        QVERIFY(game.entry(EntryNumber{2}).dice == Dice{{10}});
        CHECK_HOLDS(viewEntry(game, EntryNumber{2}, Viewer::umpire())->sentence, "(by Left)");
        CHECK_TEXT(send(game, left_, "maneuver", R"("unit":"Iron")"),
                   "403 Iron has rolled in this phase");
        CHECK_TEXT(dueFor(game, left_), "maneuver Battery A");
        need(append(game, [](const Game& now) { return voidEntry(now, EntryNumber{2}, ""); }));
        CHECK_TEXT(send(game, left_, "maneuver", R"("unit":"Iron")"), "200");
    }

    void theCardAndTheUmpiresChartsAreOutOfReach() {
        Game game = inPhase(2);
        const std::string shot = R"("unit":"Battery A","target":"Texas","range":30)";
        for (const char* option :
             {R"("gun":"m-rifle")", R"("target-morale":"shaken")", R"("with":"saved-fire")",
              R"("with":"battery-damage=1")", R"("with":"joint-battery=4")", R"("charts":"/tmp")",
              R"("seed":1)"}) {
            CHECK_HOLDS(send(game, left_, "artillery", shot + "," + option, "[1]"), "403");
        }
        CHECK_HOLDS(send(game, left_, "tests/data/roster.csv", ""), "400 unknown chart");
        for (int base = 0; base < 3; ++base) {
            CHECK_TEXT(send(game, left_, "artillery", shot, "[1]"), "200");
            CHECK_HOLDS(send(game, left_, "artillery", shot + R"(,"joint":true)", "[1]"), "403");
        }
        CHECK_HOLDS(send(game, left_, "artillery", shot, "[1]"), "403 Battery A has fired");
        CHECK_TEXT(send(game, centre_, "skirmish-block", R"("unit":"Texas")"), "200");
        CHECK_HOLDS(send(game, centre_, "skirmish-block", R"("unit":"Texas")"),
                    "403 Texas has rolled that");
        CHECK_HOLDS(send(game, left_, "skirmish-attack",
                         R"("unit":"Iron","target":"Texas","skirmisher":"sharpshooter")"),
                    "403");
        CHECK_HOLDS(send(game, centre_, "skirmish-attack", R"("unit":"Texas","target":"Iron")"),
                    "403");
        nextPhases(game, 1);
        CHECK_HOLDS(send(game, left_, "assault", R"("attacker":"Iron","defender":"Texas")"),
                    "403 the assault chart stays with the umpire");
    }

    void aCheckIsRolledOnlyWhenItIsDue() {
        Game game = inPhase(2);
        CHECK_HOLDS(send(game, centre_, "hors-de-combat", R"("unit":"Calloway")"),
                    "403 Calloway owes no such check");
        CHECK_HOLDS(send(game, centre_, "division-panic", R"("unit":"River Division")"),
                    "403 River Division owes no such check");
        need(append(
            game,
            ruling(R"(artillery --unit "Battery A" --joint --target Texas --range 2 --dice 10)")));
        CHECK_HOLDS(send(game, centre_, "hors-de-combat", R"("unit":"Calloway")"), "403");
        nextPhases(game, 6);
        CHECK_HOLDS(send(game, centre_, "skirmish-block", R"("unit":"Texas")"),
                    "403 that is not rolled");
        CHECK_HOLDS(dueFor(game, centre_), "hors-de-combat Calloway");
        CHECK_HOLDS(send(game, left_, "hors-de-combat", R"("unit":"Calloway")"), "403");
        CHECK_TEXT(send(game, centre_, "hors-de-combat", R"("unit":"Calloway","near":["Texas"])"),
                   "200");
        CHECK_LACKS(dueFor(game, centre_), "hors-de-combat");
    }

    void aHiddenUnitIsAsOneThatDoesNotExist() {
        Game game = inPhase(2);
        const auto aimAt = [&](Game& at) {
            return send(at, left_, "artillery",
                        R"("unit":"Battery A","target":"Reserve","range":7)");
        };
        const std::string unknown = aimAt(game);
        game.addDraft(
            need(republic::joinEntry(game,
                                     {republic::RosterLine{{"Confederate", "Centre", "", "Reserve",
                                                            "infantry", "elite", "5"}}},
                                     true)));
        CHECK_HOLDS(unknown, "400 unknown unit");
        CHECK_TEXT(aimAt(game), unknown);
    }

    void aRequestIsKnownAgainInTheSavedGame() {
        Game game = houseGame("republic");
        nextPhases(game, 1);
        const RollRequest maneuver{"a", {"maneuver"}, {{"unit", "Iron"}}};
        const RollRequest plain{"b", {"2d6"}};
        for (const RollRequest& request : {maneuver, plain}) {
            game.addDraft(need(playerRollEntry(game, left_, request, Roller(1))));
        }
        const Session stored = need(Session::create(freshFolder() / "g", game));
        for (const RollRequest& request : {maneuver, plain}) {
            QVERIFY(playerRollEntry(stored.game(), left_, request, Roller(1)).error().cause ==
                    Cause::Exists);
        }
        QVERIFY(playerRollEntry(stored.game(), {"Union", "Right"}, plain, Roller(1)));
        CHECK_TEXT(wholeText(stored.game()), wholeText(game));
    }

    void aWrongDieIsPutRightOnlyByTheUmpire() {
        Game game = inPhase(2);
        const Options shot{{"unit", "Battery A"}, {"target", "Texas"}, {"range", "7"}};
        const EntryNumber roll =
            need(move(game, left_, RollRequest{"a", {"artillery"}, shot, Dice{{5}}}));
        const auto says = [&](const Seat& seat, const std::string& id, const Dice& dice) {
            return errorOf(
                move(game, seat,
                     RollRequest{.id = id, .chart = {"artillery"}, .dice = dice, .corrects = "a"}));
        };
        const std::string before = stateOf(game, "Texas");
        CHECK_HOLDS(says({"Union", "Right"}, "b", {{1}}), "only a die that you tapped");
        CHECK_HOLDS(says(left_, "b", {{5}}), "that is what was logged");
        CHECK_HOLDS(says(left_, "b", {{11}}), "give all the dice");
        CHECK_TEXT(says(left_, "b", {{9}}), "(no error)");
        CHECK_TEXT(says(left_, "c", {{10}}), "(no error)");
        CHECK_TEXT(stateOf(game, "Texas"), before);
        CHECK_LACKS(wholeText(game, centre_.viewer()), "should be");

        const Path path = need(Session::create(freshFolder() / "game", game)).path();
        Session session = need(Session::open(path));
        const auto appeals = appealsIn(session.game());
        QCOMPARE(appeals.size(), 1U);
        CHECK_HOLDS(appeals[0].text, "Left rolled 10, not 5");
        need(session.appendTogether(need(grant(session.game(), appeals[0]))));
        QCOMPARE(session.game().inForce(roll).dice, Dice{{10}});
        QVERIFY(appealsIn(session.game()).empty());
    }

    void theLaptopsDiceStandOnAnEmptyCellAndCannotBeCalledWrong() {
        Game game = houseGame("own", {{"mist.csv", "Roll,Sight\n1-6,"}});
        const Seat seat{game.board().sides().front()};
        const EntryNumber roll = need(move(game, seat, RollRequest{"a", {"mist"}}));
        QCOMPARE(game.entry(roll).dice.size(), 1U);
        QCOMPARE(move(game, seat, RollRequest{"a", {"mist"}}).error().cause, Cause::Exists);
        QVERIFY(
            !move(game, seat,
                  RollRequest{.id = "b", .chart = {"mist"}, .dice = Dice{{1}}, .corrects = "a"}));
        const Path path = need(Session::create(freshFolder() / "game", game)).path();
        CHECK_HOLDS(appealsIn(need(Session::open(path)).game()).at(0).text,
                    "landed on an empty cell");
    }

    void aChitAndADieBelongToTheirBattle() {
        Game game = emptyGame("eia");
        const Command begin = [](const Game& now) {
            const eia::Charts& charts = eia::chartsOf(now.charts());
            return eia::beginEntry(now, {army(charts, "A").army, army(charts, "D").army}, {});
        };
        const Seat seat{"A"};
        need(append(game, begin));
        const std::string first = sharedGame(game)->chitsToSeal(seat).at(0).battle;
        need(append(game, eia::endBattleEntry));
        need(append(game, begin));
        CHECK_HOLDS(errorOf(move(game, seat, SealRequest{.chit = "assault", .battle = first})),
                    "for another battle");
        need(move(game, seat,
                  SealRequest{.chit = "assault",
                              .battle = sharedGame(game)->chitsToSeal(seat).at(0).battle}));
        CHECK_TEXT(join(sharedGame(game)->standingOf({"D"})), "");
        need(move(game, {"D"}, SealRequest{ChitRole::Defender, "defend"}));
        const EntryNumber roll =
            need(move(game, seat, RollRequest{"a", {"battle"}, {}, Dice{{2}}}));
        need(move(game, seat,
                  RollRequest{.id = "b", .chart = {"battle"}, .dice = Dice{{6}}, .corrects = "a"}));
        for (const Command& command : need(grant(game, appealsIn(game).at(0)))) {
            need(append(game, command));
        }
        QCOMPARE(game.inForce(roll).dice, Dice{{6}});
    }

    void aRangeThatTheGunCannotReachIsNotOffered() {
        Game game = emptyGame("republic", {{"artillery.csv", "gun,4,8,12\nm-rifle,2M,1M,x\n"}});
        need(append(game, [](const Game& now) {
            return now.rules()
                .rosters()
                ->read(now, "side,name,grade,gun\nNorth,Guns,green,m-rifle", {})
                .join(now, false);
        }));
        nextPhases(game, 2);
        Strings ranges;
        for (const FormField& field :
             need(formFor(game, {"North"}, {"", {"artillery"}, {{"unit", "Guns"}}})).fields) {
            for (const FormButton& button :
                 field.typed == "range" ? field.buttons : std::vector<FormButton>{}) {
                ranges.push_back(button.value);
            }
        }
        CHECK_TEXT(join(ranges), "4, 8");
    }

    void everyButtonOfEveryFormLeadsToAForm() {
        int rolled = 0;
        for (Game game : {houseGame("republic"), houseGame("own")}) {
            for (int phase = 0; phase < 9; ++phase, nextPhases(game, 1)) {
                const Seat seat{game.board().sides().front(), game.tracksUnits() ? "Left" : ""};
                for (const Opening& opening : openingsFor(game, seat)) {
                    RollRequest request{std::to_string(++sent_), opening.chart, opening.options};
                    for (std::size_t field = 0;
                         field < need(formFor(game, seat, request)).fields.size(); ++field) {
                        const auto buttons =
                            need(formFor(game, seat, request)).fields[field].buttons;
                        for (const FormButton& button : buttons) {
                            need(formFor(game, seat,
                                         {"", opening.chart, tapped(request.options, button)}));
                        }
                        if (!buttons.empty() && !need(formFor(game, seat, request)).ready) {
                            request.options = tapped(request.options, buttons.front());
                        }
                    }
                    QVERIFY2(need(formFor(game, seat, request)).ready, opening.chart.text.c_str());
                    const auto entry = playerRollEntry(game, seat, request, Roller(sent_));
                    QVERIFY2(entry, errorOf(entry).c_str());
                    ++rolled;
                }
            }
        }
        QVERIFY(rolled > 50);
    }

    void eachCommanderGivesTheirOwnDie() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "outflank/defend")));
        CHECK_TEXT(send(game, {"Austria"}, "battle", "", "[4]"), "403 it is the die of France");
        CHECK_TEXT(send(game, {"France"}, "battle", "", "[4]"), "200");
        CHECK_TEXT(send(game, {"Austria"}, "battle", R"("after":1)", "[4]"),
                   "403 the battle has moved on");
        Game byOrder = game;
        CHECK_TEXT(send(byOrder, {"Austria"}, "battle", "", "[4]"), "200");
        CHECK_HOLDS(owedIn(byOrder), "rolls for its flank");
        CHECK_TEXT(send(game, {"Austria"}, "battle", R"("after":2)", "[4]"), "200");
        CHECK_HOLDS(owedIn(game), "Round 2: France rolls");
        const RollRequest asked{.chart = eia::battleChart};
        CHECK_TEXT(need(formFor(game, {"France"}, asked)).faces.back().preview.brief.text,
                   "12 lost · breaks");
        game.addDraft(need(fogEntry(game, true)));
        CHECK_TEXT(need(formFor(game, {"France"}, asked)).faces.back().preview.brief.text,
                   "12 lost · breaks");
    }

    void aLateRollIsRefused() {
        Game game = inPhase(1);
        RollRequest request{"late", {"maneuver"}, {{"unit", "Iron"}}, Dice{{2}}};
        request.moment = need(formFor(game, left_, request)).moment;
        QVERIFY(playerRollEntry(game, left_, request, Roller(1)));
        nextPhases(game, 9);
        CHECK_HOLDS(errorOf(playerRollEntry(game, left_, request, Roller(1))), "play has moved on");
    }

    void underFogTheEntryKeepsWhatTheFaceShowed() {
        Game game = inPhase(2);
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        CHECK_TEXT(send(game, left_, "skirmish-attack", R"("unit":"Iron","target":"Texas")", "[1]"),
                   "200");
        const Session stored =
            need(Session::open(need(Session::create(freshFolder() / "g", game)).path()));
        CHECK_TEXT(stored.game().entry(EntryNumber{game.size()}).sender->shown, "Flee");
    }

    void aPlayerCannotMoveAgainstTheManeuverRoll() {
        Game game = inPhase(1);
        // Veterans need a 3 to assault.
        CHECK_TEXT(send(game, left_, "maneuver", R"("unit":"Iron")", "[2]"), "200");
        CHECK_TEXT(send(game, left_, "movement", R"("unit":"Iron","assault":true)"),
                   "403 Iron may not assault, by its maneuver roll");
        CHECK_TEXT(send(game, left_, "movement", R"("unit":"Iron")"), "200");
    }

    void aLeadersCheckOpensWithHisLossesTicked() {
        Game game = rosterGame();
        need(append(game, ruling("artillery --gun m-rifle --range 7 --with deep-target --with "
                                 "saved-fire --target Texas --dice 9")));
        nextPhases(game, 8);
        const auto openings = openingsFor(game, centre_);
        const auto check = std::ranges::find(openings, ChartId{"hors-de-combat"}, &Opening::chart);
        CHECK_TEXT(join(check->options.all("near")), "Texas");
    }
};

ADJUTANT_SUITE(PlayerRollsTest);

} // namespace adjutant::test

#include "player_rolls_test.moc"
