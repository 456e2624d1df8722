#include "core/charts/own/inputs.h"

#include "core/charts/own/table_chart.h"

namespace adjutant::own {

namespace {

Offers headingsOf(const Scale& scale) {
    Offers offers;
    for (const auto& heading : scale.headings) {
        offers.push_back({heading.value, heading.mark(heading.value)});
    }
    return offers;
}

input::Choice choiceOn(const Scale& scale, const Bound<std::string>& given) {
    return {[&scale](const ChartSet&) {
                Offers offers = headingsOf(scale);
                if (scale.direction == Direction::Across) {
                    offers.push_back({"", "Whole row"});
                }
                return offers;
            },
            [&scale, given](const ChartSet&, const Request& request) {
                const auto place = given(request).empty() ? Failure(Error{})
                                                          : scale.find(given(request), Tracer());
                return place ? scale.headings[*place].value : "";
            },
            [given](Request& request, const std::string& heading) { given(request) = heading; }};
}

/// An axis that the user does not give keeps its option, for the chart to say why it takes none.
Input axisInput(const Scale* scale, Direction direction) {
    const bool down = direction == Direction::Down;
    const Bound<std::string> given(down ? &Query::row : &Query::column);
    Input axis{.name = down ? "row" : "column",
               .help = down ? "A choice, a number, or two strengths such as 17:6"
                            : "The same for the column",
               .kind = input::Words{OptionKind::Value},
               .lastsOneRoll = true,
               .axis = down ? Headings::Rows : Headings::Columns};
    axis.read = [given, name = axis.name](const ChartSet&, const UnitList&, const Options& options,
                                          Request& request) -> Result<> {
        given(request) = options.get(name).value_or("");
        return {};
    };
    if (scale != nullptr && scale->takesFigures()) {
        const bool isOdds = scale->kind == ScaleKind::Odds;
        axis.label = isOdds ? "Odds" : capitalized(axis.name);
        axis.kind =
            input::Figure{given, headingsOf(*scale),
                          [scale](const std::string& typed) {
                              return scale->find(typed, Tracer()).map([&](std::size_t place) {
                                  return scale->headings[place].value;
                              });
                          },
                          isOdds ? "17:6" : ""};
    } else if (scale != nullptr && scale->kind == ScaleKind::Choice) {
        axis.label = scale->headings.size() > 1 ? capitalized(axis.name) : "";
        axis.kind = choiceOn(*scale, given);
    }
    return axis;
}

bool hasHits(const Definition& chart, const Targets& targets) {
    bool hasWords = false;
    for (const Row& row : chart.table.rows) {
        for (const Cell& cell : std::span(row).subspan(1)) {
            if (targets.harmIn(cell.text) != Harm{}) {
                return true;
            }
            hasWords = hasWords || (!cell.text.empty() && !isDash(cell.text));
        }
    }
    // One that is yet to be typed in may come to have them.
    return !hasWords;
}

Input victimInput(const Definition* chart, const Targets* targets) {
    Input target{.name = "target",
                 .help = "In a Republic game, the unit that takes a result of hits",
                 .kind = input::Words{OptionKind::Value}};
    if (chart == nullptr || targets == nullptr) {

        target.read = [chart](const ChartSet&, const UnitList&, const Options&,
                              Request&) -> Result<> {
            return chart == nullptr ? badInput("plain dice take no target")
                                    : badInput("--target needs --game, with a game of Republic");
        };
        return target;
    }
    target.label = hasHits(*chart, *targets) ? "Target" : "";
    target.kind =
        input::Units{.part = Part::Target,
                     .accepts = [targets](const UnitList& board,
                                          UnitId id) { return targets->canBeHit(board, id); },
                     .ofAnySide = true};
    return target;
}

} // namespace

ChartFacts factsOf(const Definition* chart, const Targets* targets) {
    ChartFacts facts{.id = plainDice,
                     .title = "Plain dice",
                     .tab = "Dice",
                     .players = PlayersMay::RollFreely,
                     .oddsOrder = OddsOrder::AsCounted,
                     .unitsAreOptional = true,
                     .isOwn = true};
    if (chart == nullptr) {
        facts.inputs.push_back({"which-dice", "Dice", "Such as 2d6",
                                input::WhichDice{Bound<std::string>(&Query::dice)}});
    } else {
        facts.id = chart->id;
        facts.title = facts.tab = chart->label;
        facts.rollers.resize(chart->dice ? 1 : 0);
    }
    facts.inputs.insert(
        facts.inputs.end(),
        {{"unit", "Unit that rolls", "The unit that rolls, whose side gets the credit",
          input::Units{Part::Actor}},
         axisInput(chart == nullptr ? nullptr : &chart->rows, Direction::Down),
         axisInput(chart == nullptr ? nullptr : &chart->columns, Direction::Across),
         {"with",
          "Modifiers",
          "A modifier, or MODIFIER=COUNT; repeatable",
          input::Modifiers{Bound<Picks>(&Query::picks)},
          {},
          true},
         victimInput(chart, targets),
         {"for", "For what", "A word on what the roll is for",
          input::Text{Bound<std::string>(&Query::purpose), longestPurpose}},
         {"public", "Everyone may read this roll",
          "Under fog, let everyone read a roll that names no unit", input::Public{}}});
    return facts;
}

} // namespace adjutant::own
