#include "core/base/json.h"
#include "core/game/commands.h"
#include "core/game/views/view.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/rulings/options.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/random_situation.h"

namespace adjutant::test {

/// What must hold for each registered chart, whatever it is.
class EveryChartTest : public QObject {
    Q_OBJECT

    enum class Units { Optional, Needed };

    /// Gives `check` a game whose last entry is a random ruling on the chart.
    static bool holdsOnEveryChart(const char* what,
                                  const std::function<std::string(Game&, const Entry&)>& check,
                                  Units units = Units::Optional) {
        const Game start = rosterGame();
        return holdsForAll(what, [&](std::mt19937& random) -> std::string {
            for (const republic::Chart* chart : republic::allCharts()) {
                Game game = start;
                for (int tries = 0; game.size() == 0 && tries < 200; ++tries) {
                    const auto draft = randomRuling(game, *chart, random)(game);
                    if (draft &&
                        (units == Units::Optional || !republic::recordOf(*draft)->basis.empty())) {
                        game.addDraft(*draft);
                    }
                }
                const std::string fault = game.size() == 0
                                              ? "no ruling could be made"
                                              : check(game, game.entry(EntryNumber{1}));
                if (!fault.empty()) {
                    return fmt::format("{}: {}\n{}", chart->id().text, fault, wholeText(game));
                }
            }
            return {};
        });
    }

private Q_SLOTS:

    void idsAndOptionsAreDistinct() {
        for (const republic::Chart* chart : republic::allCharts()) {
            QVERIFY(republic::findChart(chart->id()) == chart);
            for (const republic::Input& input : chart->facts().inputs) {
                QVERIFY2(chart->input(input.name) == &input && !input.help.empty(),
                         input.name.c_str());
            }
        }
    }

    void oddsSumToOneAndHoldWhatIsRolled() {
        QVERIFY(holdsOnEveryChart("odds", [](const Game& game, const Entry& entry) {
            const republic::Ruled& ruled = *republic::ruledOf(entry);
            double sum = 0;
            int matches = 0;
            for (const auto& chance :
                 need(republic::odds(republic::chartsOf(game.charts()), ruled.request))) {
                sum += chance.probability;
                matches += chance.outcome == ruled.outcome ? 1 : 0;
            }
            return std::abs(sum - 1) < 1e-9 && matches == 1
                       ? ""
                       : fmt::format("sum {}, {} matches", sum, matches);
        }));
    }

    void theStoredFormReadsBack() {
        QVERIFY(holdsOnEveryChart("stored", [](const Game& game, const Entry& entry) {
            const Entry read{.detail = need(game.rules().readDetail(entry.detail->json()))};
            const bool same =
                republic::ruledOf(read)->request == republic::ruledOf(entry)->request &&
                republic::ruledOf(read)->outcome == republic::ruledOf(entry)->outcome &&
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
                const republic::Charts& charts = republic::chartsOf(game.charts());
                const republic::Request& request = republic::ruledOf(entry)->request;
                for (const auto& text : republic::suggestedOutcomes(charts, request)) {
                    if (!republic::readOutcome(charts, request, text)
                             .and_then([&](const auto& outcome) {
                                 return republic::overruleEntry(game, entry.number, outcome, "why");
                             })) {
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
                const auto& basis = republic::recordOf(entry)->basis;
                for (const republic::Basis& unit : basis) {
                    need(append(game, [&](const Game& now) {
                        return republic::setStateEntry(
                            now, unit.unit, [](auto& state) { state.hidden = true; }, "");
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
