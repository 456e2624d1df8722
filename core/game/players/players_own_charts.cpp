#include "core/game/players/players_own_charts.h"

#include "core/charts/own/wording.h"
#include "core/game/rolls.h"
#include "core/game/views/unit_views.h"

namespace adjutant {

namespace {

std::vector<UnitView> targetsInSight(const Game& game, const Seat& seat) {
    const Targets* targets = game.rules().targets();
    auto units = targets == nullptr ? std::vector<UnitView>{} : viewUnits(game, seat.viewer());
    std::erase_if(units, [&](const UnitView& unit) {
        return !targets->canBeHit(game.board(), unit.id) || unit.side == seat.side;
    });
    return units;
}

Result<own::Query> queryOf(const Game& game, const Seat& seat, const RollRequest& request) {
    own::Query query;
    if (const auto chart = own::pickChart(*game.charts(), request.chart.text)) {
        query.chart = (*chart)->id;
    } else if (DiceCode::looksLikeOne(request.chart.text)) {
        query.chart = own::plainDice;
        ADJ_TRY(query.dice, DiceCode::parse(request.chart.text));
    } else {
        Strings ids;
        std::ranges::transform(
            chartNamesOf(game), std::back_inserter(ids), [](const ChartName& name) {
                return name.id == own::plainDice ? "plain dice such as 2d6" : name.id.text;
            });
        return badInput("unknown chart {}; choose from {}", inQuotes(request.chart.text),
                        join(ids));
    }
    ADJ_CHECK(checkTurn(game, seat, query.chart));
    ADJ_CHECK(
        checkOptionNames(request.options, {"row", "column", "with", "target", "for", "total"}));
    ADJ_CHECK(readQueryOptions(*game.charts(), request.options, query));
    if (const auto typed = request.options.get("target")) {
        const auto seen = targetsInSight(game, seat);
        const auto named = itemsNamed(seen, *typed, [](const UnitView& unit) {
            Strings names = unit.spellings();
            names.push_back(unit.side + ":" + unit.name);
            return names;
        });
        if (named.size() != 1) {
            return badInput("{} is not one unit that you can aim at", inQuotes(*typed));
        }
        query.target = named.front()->id;
    }
    return query;
}

FormField fieldOf(const own::Scale& scale, const Options& options) {
    const std::string name = scale.noun();
    const bool isAsked = scale.takesFigures() || scale.kind == own::ScaleKind::Choice;
    std::vector<std::pair<Cell, std::string>> offers;
    for (const auto& heading : isAsked ? scale.headings : std::vector<Sourced<std::string>>{}) {
        offers.emplace_back(Cell{heading.value, heading.standIn}, heading.value);
    }
    const auto place =
        options.has(name) && isAsked ? scale.find(*options.get(name), Tracer()) : Failure(Error{});
    FormField field = choiceField(capitalized(name) + (scale.kind == own::ScaleKind::Odds
                                                           ? ", or both strengths such as 17:6"
                                                           : ""),
                                  options, name, offers, place ? scale.headings[*place].value : "");
    field.typed = scale.takesFigures() ? name : "";
    return field;
}

class OwnChartRolls : public PlayerRolls {
public:
    std::vector<Opening> openings(const Game& game, const Seat& seat) const override {
        std::vector<Opening> all;
        for (const auto& chart : game.charts()->ownCharts) {
            if (checkTurn(game, seat, chart->id)) {
                all.push_back({chart->id, "Charts", chart->label});
            }
        }
        for (const std::string& dice :
             checkTurn(game, seat, own::plainDice) ? Strings{"1d6", "2d6", "1d10"} : Strings{}) {
            all.push_back({.chart = {dice},
                           .title = "Plain dice",
                           .label = dice,
                           .call = Opening::Call::OnRequest});
        }
        return all;
    }

    Result<Form> form(const Game& game, const Seat& seat,
                      const RollRequest& request) const override {
        const Options& options = request.options;
        ADJ_TRY(const own::Query query, queryOf(game, seat, request));
        Form form{own::titleOf(*game.charts(), query)};
        if (const own::Chart* chart = own::findChart(*game.charts(), query.chart)) {
            Strings names;
            for (const UnitView& unit : takesTarget(game.rules(), *chart)
                                            ? targetsInSight(game, seat)
                                            : std::vector<UnitView>{}) {
                names.push_back(unit.name);
            }
            form.fields = {fieldOf(chart->rows, options), fieldOf(chart->columns, options),
                           modifiersField(chart->menu(), query.picks, options),
                           nameField("Target", options, "target", names)};

        } else {
            form.fields = {{.label = "What it is for", .typed = "for"}};
        }
        const auto lookup = own::Lookup::of(*game.charts(), query);
        form.ready = lookup.has_value();
        if (!lookup || !lookup->dice()) {
            form.prompt =
                lookup ? own::readingText(lookup->read(std::nullopt)) : lookup.error().message;
            return form;
        }
        const Dice soFar = request.dice.value_or(Dice{});
        const DiceCode& dice = *lookup->dice();
        form.prompt = dice.text() + (soFar.empty() ? ": tap the die that you rolled"
                                                   : ": the next die, after " + diceText(soFar));
        for (int face = dice.lowestFace(); const std::string& text : lookup->facePreviews(soFar)) {
            const Targets* targets = game.rules().targets();
            form.faces.push_back(
                {{face++},
                 {Cell::verbatim(text), targets == nullptr ? Harm{} : targets->harmIn(text)},
                 std::ssize(soFar) + 1 >= dice.count()});
        }
        return form;
    }

    Result<Entry> roll(const Game& game, const Seat& seat, const RollRequest& request,
                       Roller& roller) const override {
        ADJ_TRY(const own::Query query, queryOf(game, seat, request));
        ADJ_TRY(const own::Lookup lookup, own::Lookup::of(*game.charts(), query));
        Throw thrown{request.dice.value_or(Dice{})};
        if (request.options.has("total")) {
            if (request.dice) {
                return badInput("give either the dice or their total");
            }
            ADJ_CHECK(request.options.read("total", thrown.total.emplace()));
        } else if (lookup.dice()) {
            ADJ_TRY(thrown.dice, request.dice ? lookup.dice()->read(diceText(*request.dice))
                                              : lookup.dice()->roll(roller));
        }
        if (const auto total =
                thrown.dice.empty() ? Failure(Error{}) : lookup.dice()->totalOf(thrown.dice);
            total && lookup.read(*total).missing) {
            return badInput("with {} the cell is empty; give the umpire those dice",
                            diceText(thrown.dice));
        }
        return tableRollEntry(game, query, thrown);
    }
};

} // namespace

const PlayerRolls& playersOwnCharts() {
    static const OwnChartRolls rolls;
    return rolls;
}

} // namespace adjutant
