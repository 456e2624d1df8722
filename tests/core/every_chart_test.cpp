#include "core/base/json.h"
#include "core/charts/options.h"
#include "core/charts/own/roll.h"
#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/game/views/view.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/session/rule_sets.h"
#include "core/session/session.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/campaigns.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/random_situation.h"

namespace adjutant::test {

/// What must hold for each registered chart, whatever it is.
class EveryChartTest : public QObject {
    Q_OBJECT

    enum class Units { Optional, Needed };

    /// One of each rule set, with charts of the user's own and, where the rules have them, units.
    static std::vector<Game> gamesOfEveryRules() {
        const Game campaign = campaignGame("power,name,ships\nBritain,Channel,30\nBritain,Downs,"
                                           "6\nFrance,Brest,21\nSpain,Cadiz,15\n",
                                           need(readPackFolder(dataFile("house-charts"))));
        return {houseGame("republic"), campaign, houseGame("own")};
    }

    /// Gives `check` a game whose last entry is a random ruling on the chart.
    static bool holdsOnEveryChart(const char* what,
                                  const std::function<std::string(Game&, const Entry&)>& check,
                                  Units units = Units::Optional) {
        const std::vector<Game> games = gamesOfEveryRules();
        return holdsForAll(what, [&](std::mt19937& random) -> std::string {
            for (const Game& start : games) {
                for (const Chart* chart : units == Units::Needed && start.board().unitIds().empty()
                                              ? std::vector<const Chart*>{}
                                              : everyChartOf(start)) {
                    // A quarter of the seeds for each chart keeps the suite quick.
                    if (random() % 4 != 0) {
                        continue;
                    }
                    Game game = start;
                    for (int tries = 0; game.size() == 0 && tries < 200; ++tries) {
                        const auto draft = randomRuling(game, *chart, random)(game);
                        if (draft && (units == Units::Optional ||
                                      draft->ruling()->request.participants.has(Part::Actor))) {
                            game.addDraft(*draft);
                        }
                    }
                    const std::string fault = game.size() == 0
                                                  ? "no ruling could be made"
                                                  : check(game, game.entry(EntryNumber{1}));
                    if (!fault.empty()) {
                        return fmt::format("{} {}: {}\n{}", game.rules().id(), chart->id().text,
                                           fault, wholeText(game));
                    }
                }
            }
            return {};
        });
    }

private Q_SLOTS:

    void idsAndOptionsAreDistinct() {
        const std::vector<Game> games = gamesOfEveryRules();
        QCOMPARE(games.size(), ruleSets().size());
        for (const Game& game : games) {
            for (const Chart* chart : everyChartOf(game)) {
                QVERIFY(findChart(game, chart->id()) == chart);
                for (const Input& input : chart->facts().inputs) {
                    QVERIFY2(chart->input(input.name) == &input && !input.help.empty(),
                             input.name.c_str());
                }
            }
        }
    }

    void oddsSumToOneAndHoldWhatIsRolled() {
        QVERIFY(holdsOnEveryChart("odds", [](const Game& game, const Entry& entry) {
            const auto& [request, outcome, workings] = *entry.ruling();
            double sum = 0;
            double own = 0;
            for (const auto& chance : need(odds(*game.charts(), request))) {
                sum += chance.probability;
                own +=
                    request.chart->jsonInOdds(chance.outcome) == request.chart->jsonInOdds(outcome)
                        ? chance.probability
                        : 0;
            }
            return std::abs(sum - 1) < 1e-9 && std::abs(own - entry.chance.value_or(1)) < 1e-9
                       ? ""
                       : fmt::format("sum {}, its own {}", sum, own);
        }));
    }

    void eachFaceOfTheLastDieHasItsPreview() {
        QVERIFY(holdsOnEveryChart("faces", [](const Game& game, const Entry& entry) -> std::string {
            if (entry.dice.empty()) {
                return {};
            }
            const auto& [request, outcome, workings] = *entry.ruling();
            const Dice before(entry.dice.begin(), entry.dice.end() - 1);
            const DieRequest last = need(resolve(*game.charts(), request, before)).needs.value();
            const auto previews =
                need(request.chart->facePreviews(*game.charts(), request, before));
            const std::string shown = previews.at(entry.dice.back().face - last.lowest).brief.text;
            const Verdict said = verdictOn(*game.charts(), request, outcome);
            // One plain die shows nothing but its number.
            const bool agrees = shown == said.brief || shown == said.headline ||
                                (entry.chart == plainDice && before.empty());
            return agrees && std::ssize(previews) == facesOf(last.size) ? "" : "it showed " + shown;
        }));
    }

    void theStoredFormReadsBack() {
        QVERIFY(holdsOnEveryChart("stored", [](const Game& game, const Entry& entry) {
            const auto readEffects = [&](std::string_view json) {
                return game.rules().readDetail(json);
            };
            const Entry read{
                .detail = entry.ruling()->request.chart->facts().isOwn
                              ? need(own::readRoll(entry.detail->json(), diceText(entry.dice),
                                                   entry.charts, readEffects))
                                    .roll
                              : need(readEffects(entry.detail->json()))};
            const bool same = read.ruling()->request == entry.ruling()->request &&
                              read.ruling()->outcome == entry.ruling()->outcome &&
                              read.detail->json() == entry.detail->json();
            return same ? "" : entry.detail->json() + " read back as " + read.detail->json();
        }));
    }

    void amendingWithTheSameDiceChangesNothing() {
        QVERIFY(holdsOnEveryChart("amend", [](Game& game, const Entry& entry) {
            const std::string before = boardText(game);
            const Entry& again = game.entry(need(append(game, amendment(1, ""))));
            return again.detail->json() == entry.detail->json() && again.dice == entry.dice &&
                           boardText(game) == before
                       ? ""
                       : entry.detail->json() + " became " + again.detail->json();
        }));
    }

    void everySuggestedResultCanOverrule() {
        QVERIFY(
            holdsOnEveryChart("overrule", [](const Game& game, const Entry& entry) -> std::string {
                for (const auto& text :
                     suggestedOutcomes(*game.charts(), entry.ruling()->request)) {
                    if (!overruleEntry(game, entry.number, text, "why")) {
                        return text;
                    }
                }
                return {};
            }));
    }

    void fogHidesTheDiceAndWhatTheUnitsAreMadeOf() {
        QVERIFY(holdsOnEveryChart(
            "fog",
            [](Game& game, const Entry& entry) -> std::string {
                need(append(game, [](const Game& now) { return fogEntry(now, true); }));
                const auto view = viewEntry(game, entry.number, Viewer::spectator());
                // The enemy sees nothing at all of some charts, such as a maneuver.
                if (!view) {
                    return {};
                }
                if (view->whole || !view->dice.empty() || view->chance ||
                    !viewTrace(game, *view).steps.empty()) {
                    return "the roll shows";
                }
                for (const char* secret :
                     {"elite", "veteran", "average", "green", "untrained", "formed", "rattled",
                      "shaken", "demoralized", "rifle", "1m", "2m", "3m", "4m"}) {
                    if (lowercase(view->sentence).find(secret) != std::string::npos) {
                        return view->sentence;
                    }
                }
                return {};
            },
            Units::Needed));
    }

    void nothingShowsOfHiddenUnits() {
        QVERIFY(holdsOnEveryChart(
            "hidden",
            [](Game& game, const Entry& entry) -> std::string {
                // Only Republic has hidden units.
                if (game.rules().id() != "republic") {
                    return {};
                }
                for (const UnitId unit : game.board().unitIds()) {
                    if (!entry.concerns(unit)) {
                        continue;
                    }
                    need(append(game, [&](const Game& now) {
                        return republic::setStateEntry(
                            now, unit, [](auto& state) { state.hidden = true; }, "");
                    }));
                }
                const auto view = viewEntry(game, entry.number, Viewer::spectator());
                return view ? "it shows: " + view->sentence : "";
            },
            Units::Needed));
    }
};

ADJUTANT_SUITE(EveryChartTest);

} // namespace adjutant::test

#include "every_chart_test.moc"
