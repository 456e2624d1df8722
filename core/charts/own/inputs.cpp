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

input::Choice choiceOn(const Scale& scale, const Bound<std::string>& given, bool readsWholeRow) {
    return {[&scale, readsWholeRow](const ChartSet&) {
                Offers offers = headingsOf(scale);
                if (readsWholeRow) {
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
Input axisInput(const Definition* chart, const Axis* scale, Direction direction) {
    const bool down = direction == Direction::Down;
    const Bound<std::string> given(
        static_cast<std::string Query::*>(down ? &Query::row : &Query::column));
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
    for (const auto& [stat, owner] :
         scale == nullptr ? std::vector<StatOf>{} : scale->from.stats()) {
        if (chart->book->stats[stat].of != Stat::Holder::Game) {
            axis.givenBy = std::max(axis.givenBy.value_or(Part::Actor),
                                    owner == Owner::Target ? Part::Target : Part::Actor);
        }
    }
    if (scale != nullptr && !scale->from.isEmpty() && !axis.givenBy) {
        return axis;
    }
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
        axis.kind = choiceOn(*scale, given, !down && chart->canReadWholeRow());
    }
    if (scale != nullptr && !axis.label.empty()) {
        axis.label = nameOr(scale->label, scale->from.word
                                              ? capitalized(chart->book->nameOf(*scale->from.word))
                                              : axis.label);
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

/// An option that the chart keeps only to say why it takes none.
Input refusedInput(Input input, std::string why) {
    input.label.clear();
    input.kind = input::Words{OptionKind::Repeatable};
    input.read = [why = std::move(why)](const ChartSet&, const UnitList&, const Options&,
                                        Request&) -> Result<> { return badInput("{}", why); };
    return input;
}

Input victimInput(const Definition* chart) {
    Input target{"target", "Target",
                 "The unit that it is rolled against; repeatable where the chart takes several",
                 input::Words{}};
    const Targets* targets =
        chart == nullptr || chart->book == nullptr ? nullptr : chart->book->targets;
    if (chart != nullptr && chart->targets != Crowd::None) {
        target.kind = input::Units{
            .part = Part::Target, .several = chart->targets == Crowd::Many, .ofAnySide = true};
        return target;
    }
    if (targets == nullptr) {
        const bool hasUnits = chart != nullptr && chart->book != nullptr && chart->book->hasStats;
        return refusedInput(target,
                            chart == nullptr
                                ? "plain dice take no target"
                                : (hasUnits ? chart->label + " takes no target"
                                            : "--target needs --game, with a game of Republic"));
    }
    target.label = hasHits(*chart, *targets) ? target.label : "";
    target.kind =
        input::Units{.part = Part::Target,
                     .accepts = [targets](const UnitList& board,
                                          UnitId id) { return targets->canBeHit(board, id); },
                     .ofAnySide = true};
    return target;
}

Input numberInput(const std::array<std::string, 3>& nameLabelAndHelp, const TypedId& id,
                  std::function<bool(const Request&)> isNeeded, std::string usual = {}) {
    const auto& [name, label, help] = nameLabelAndHelp;
    return {name, label, help,
            input::Number{[id](const Request& request) {
                              const auto& typed = request.situation.as<Query>().typed;
                              return typed.contains(id) ? typed.at(id) : "";
                          },
                          [id](Request& request, const std::string& text) {
                              auto& typed = request.situation.as<Query>().typed;
                              typed.erase(id);
                              if (!text.empty()) {
                                  typed[id] = oneLine(text);
                              }
                          },
                          std::move(isNeeded), std::move(usual)}};
}

/// The numbers that units, or dice that were given one by one, would have told.
std::vector<Input> valueInputs(const Definition& chart) {
    std::vector<Input> inputs;
    for (const StatOf& stat : statsAskedFor(chart)) {
        const std::string name = chart.book->nameOf(stat);
        const auto start = chart.book->rules[stat.stat].start;
        const Part part = stat.owner == Owner::Target ? Part::Target : Part::Actor;
        inputs.push_back(numberInput(
            {"stat-" + asId(name), capitalized(name)}, {name},
            [part](const Request& request) { return !request.participants.has(part); },
            start ? std::to_string(*start) : ""));
    }
    for (const int face : chart.facesCounted) {
        inputs.push_back(
            numberInput({"stat-" + facesShowing(face).text, fmt::format("Dice that show {}", face)},
                        facesShowing(face), [](const Request&) { return true; }));
    }
    return inputs;
}

/// On the command line, one option gives any of those.
Input statInput(const std::vector<Input>& values) {
    Input stat{"stat", "",
               "NAME=N: a stat where no unit is named, such as Save=4; or 6s=2 beside --total",
               input::Words{OptionKind::Repeatable}};
    stat.read = [values](const ChartSet&, const UnitList&, const Options& options,
                         Request& request) -> Result<> {
        for (const std::string& typed : options.all("stat")) {
            const std::string name = typed.substr(0, typed.rfind('='));
            const auto found = itemsNamed(values, "stat-" + name, [](const Input& each) {
                return Strings{each.name, "stat-" + each.label};
            });
            if (found.empty() || name == typed ||
                !found.front()->as<input::Number>()->isNeeded(request)) {
                return badInput(
                    "this roll does not ask for {}; write NAME=N, for a stat that no unit gives",
                    inQuotes(typed));
            }
            found.front()->as<input::Number>()->set(request, typed.substr(name.size() + 1));
        }
        return {};
    };
    return stat;
}

/// What the dice of a whole game need beside their modifiers.
std::vector<Input> scoreInputs(const Definition* chart) {
    const DiceRule* dice = chart != nullptr && chart->dice ? &*chart->dice : nullptr;
    Input second{"target-with",
                 "The target's modifiers",
                 "A modifier of each die, for the second score of an opposed roll",
                 input::Modifiers{Bound<Picks>(static_cast<Picks Query::*>(&Query::targetPicks)),
                                  {},
                                  true,
                                  [chart] { return chart->targetsMenu(); }},
                 {},
                 true};
    const Input count = numberInput(
        {"count", "Number of dice", "The dice of a pool, where nothing else gives them"},
        diceInPool, [dice](const Request& request) {
            const auto& ofUnits = dice->pool->count;
            return !request.situation.as<Query>().calledCount &&
                   (!ofUnits || (!ofUnits->stats().empty() && request.participants.actors.empty()));
        });
    const Input plus = numberInput(
        {"plus", "Other ±", "Any other modifier to the die"}, otherModifier,
        [](const Request&) { return true; }, "0");
    const std::vector<Input> values =
        dice == nullptr && (chart == nullptr || chart->book == nullptr) ? std::vector<Input>{}
                                                                        : valueInputs(*chart);
    std::vector<Input> inputs{dice != nullptr && dice->second
                                  ? second
                                  : refusedInput(second, "--target-with is for an opposed roll"),
                              dice != nullptr && dice->pool
                                  ? count
                                  : refusedInput(count, "--count is for a pool of dice")};
    inputs.insert(inputs.end(), values.begin(), values.end());
    inputs.insert(
        inputs.end(),
        {statInput(values),
         dice != nullptr ? plus : refusedInput(plus, "--plus is for a chart that has dice")});
    return inputs;
}

} // namespace

ChartFacts factsOf(const Definition* chart) {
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
        facts.unitsAreOptional = chart->actors == Crowd::None;
        facts.once.again =
            chart->owed == Owed::EachUnit ? "has rolled on this chart in this phase" : "";
    }
    facts.inputs.insert(
        facts.inputs.end(),
        {{"unit", "Unit that rolls", "The unit that rolls, whose side gets the credit",
          input::Units{.part = Part::Actor,
                       .several = chart != nullptr && chart->actors == Crowd::Many}},
         axisInput(chart, chart == nullptr ? nullptr : &chart->rows, Direction::Down),
         axisInput(chart, chart == nullptr ? nullptr : &chart->columns, Direction::Across),
         {"with",
          "Modifiers",
          "A modifier, or MODIFIER=COUNT; repeatable",
          input::Modifiers{Bound<Picks>(static_cast<Picks Query::*>(&Query::picks))},
          {},
          true},
         victimInput(chart)});
    std::ranges::move(scoreInputs(chart), std::back_inserter(facts.inputs));
    facts.inputs.insert(
        facts.inputs.end(),
        {{"for", facts.unitsAreOptional ? "For what" : "", "A word on what the roll is for",
          input::Text{Bound<std::string>(&Query::purpose), longestPurpose}},
         {"public", "Everyone may read this roll",
          "Under fog, let everyone read a roll that names no unit", input::Public{}}});
    return facts;
}

} // namespace adjutant::own
