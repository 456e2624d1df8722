#include "core/rules/republic/players/player_rolls.h"

#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/players/permit.h"
#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/rulings/ruling.h"
#include "core/rules/republic/tables/modifiers.h"
#include "core/rules/republic/text/card.h"
#include "core/rules/republic/units/participants.h"

namespace adjutant::republic {

namespace {

/// The control for one input, by its kind.
struct FieldMaker {
    const Charts& charts;
    const Board& board;
    const Permit& permit;
    const Request& request;
    const Options& options;
    const Input& input;

    FormField operator()(const input::Choice& choice) const {
        std::vector<std::pair<Cell, std::string>> offers;
        for (const Offer& offer : choice.offers(charts)) {
            offers.emplace_back(Cell::fromMarked(offer.label), offer.id);
        }
        return choiceField(input.label, options, input.name, offers, choice.get(charts, request));
    }

    FormField operator()(const input::Flag& flag) const {
        const bool on = flag.value(request);
        return {.buttons = {{{input.label}, on, options.with(input.name, {on ? "false" : "true"})}},
                .folded = !request.chart->facts().rollers.empty()};
    }

    FormField operator()(const input::Distance& distance) const {
        // Once it is given it makes room for the modifiers.
        if (distance.needed && options.has(input.name)) {
            return nameField(input.label, options, input.name, {});
        }
        std::vector<std::pair<Cell, std::string>> bands;
        const auto grids =
            distance.needed ? request.chart->grids(charts) : std::vector<DisplayTable>{{{}}};
        for (const DisplayCell& heading : grids.front().front()) {
            if (const std::string& inches = heading.ref.column;
                !inches.starts_with('+') && parseInches(inches)) {
                bands.emplace_back(Cell{"up to " + inches, heading.standIn}, inches);
            }
        }
        FormField field = choiceField(input.label, options, input.name, bands,
                                      options.get(input.name).value_or(""));
        field.typed = input.name;
        return field;
    }

    FormField operator()(const input::Modifiers& modifiers) const {
        ModifierMenu open = pickable(charts, request.chart->id());
        const Picks fixed = permit.fixedPicks(request);
        const bool countsNearby = !request.participants.nearby.empty();
        std::erase_if(open.offered, [&](const ChartModifier* each) {
            return fixed.contains(each->id) || each->id == modifiers.ofBases ||
                   (countsNearby && request.filled.contains(each->id));
        });
        FormField field = modifiersField(open, modifiers.picks(request), options);
        const UnitIds& actors = request.participants.actors;
        if (const int bases = basesOf(board, actors); modifiers.ofBases && actors.size() == 1 &&
                                                      bases > 1 &&
                                                      basesToFire(board, actors) == bases) {
            const bool on = countOf(modifiers.picks(request), *modifiers.ofBases) > 0;
            field.buttons.push_back({{fmt::format("All {} bases at once", bases)},
                                     on,
                                     options.with("joint", on ? Strings{} : Strings{"true"})});
        }
        return field;
    }

    FormField operator()(const input::Units& units) const {
        const bool isAimedAt = units.role == Role::Target || units.role == Role::Tandem;
        const UnitIds taken = request.participants.involved();
        Strings names;
        for (const Unit& seen : isAimedAt ? permit.enemies() : permit.friends()) {
            const Unit& unit = *board.find(seen.id);
            const bool fits = units.role == Role::Actor
                                  ? units.several && unit.tally.basesFired == 0 &&
                                        permit.check(*request.chart, unit)
                                  : (units.role != Role::Nearby || unit.tally.baseHits > 0);
            if (fits && unit.inPlay() && units.accepts(unit.profile) &&
                (isAimedAt ? std::ranges::count(taken, unit.id) == 0 : unit.id != taken.front())) {
                names.push_back(unit.label);
            }
        }
        if (isAimedAt) {
            FormField field = nameField(input.label, options, input.name, names);
            field.folded = units.role == Role::Tandem;
            return field;
        }
        FormField field{.label = units.role == Role::Actor ? "Together with" : input.label,
                        .folded = units.role == Role::Actor};
        for (const std::string& name : names) {
            Strings party = options.all(input.name);
            const bool on = std::erase(party, name) > 0;
            party.insert(party.end(), on ? 0 : 1, name);
            field.buttons.push_back({{name}, on, options.with(input.name, party)});
        }
        return field;
    }

    FormField operator()(const auto& /*other*/) const { return {}; }
};

std::string objectionTo(const Game& game, const Request& request) {
    return nameOr(request.chart->objection(chartsOf(game.charts()), boardOf(game), request),
                  request.chart->objectionToPlayer(boardOf(game), request));
}

Result<Dice> checkedDice(const RollRequest& request) {
    return parseDice(diceText(request.dice.value_or(Dice{})), DieSize::D10);
}

/// Without what fog hides of its targets.
Request asKnown(const Game& game, const Seat& seat, Request request) {
    for (const Role role : {Role::Target, Role::Tandem}) {
        const Unit* unit = boardOf(game).leadOf(request.participants.in(role));
        if (unit != nullptr && sightOf(game, seat.viewer(), *unit) != Sight::Full) {
            request.participants.set(role, {});
            request.chart->unitsChanged(chartsOf(game.charts()), boardOf(game), role, request);
        }
    }
    return request;
}

Result<> addDice(Form& form, const Charts& charts, const Request& request, const Dice& soFar) {
    ADJ_TRY(const Ruling ruling, resolve(charts, request, soFar));
    form.ready = true;
    if (ruling.outcome) {
        const Verdict said = verdictOn(charts, request, *ruling.outcome);
        form.prompt = join({said.headline, said.detail}, "; ");
        return {};
    }
    form.prompt =
        join({form.prompt, fmt::format("Tap {}{}", ruling.needs->purpose,
                                       soFar.empty() ? "" : ", after " + diceText(soFar))},
             " ");
    ADJ_TRY(const auto previews, facePreviews(charts, request, soFar));
    for (int face = 1; const FacePreview& preview : previews) {
        Dice dice = soFar;
        dice.push_back({face++});
        form.faces.push_back(
            {dice.back(), preview, resolveWhole(charts, request, dice).has_value()});
    }
    return {};
}

class RepublicRolls : public PlayerRolls {
public:
    std::vector<Opening> openings(const Game& game, const Seat& seat) const override {
        return Permit(game, seat).openings();
    }

    Result<Form> form(const Game& game, const Seat& seat, const RollRequest& asked) const override {
        const Charts& charts = chartsOf(game.charts());
        const Board& board = boardOf(game);
        const Chart& chart = *findChart(asked.chart);
        const Permit permit(game, seat);
        ADJ_TRY(const Request request, permit.read(chart, asked.options));
        ADJ_TRY(const Dice soFar, checkedDice(asked));
        const UnitIds& actors = request.participants.actors;
        Form form{chart.facts().title + ": " + namesOf(board, request.participants).actor,
                  actors.empty() ? "" : partyText(charts, board, {actors.front()})};
        std::string missing;
        for (const Input& each : chart.facts().inputs) {
            if (isBeyondPlayers(each) || each.label.empty()) {
                continue;
            }
            const FormField& field = form.fields.emplace_back(std::visit(
                FieldMaker{charts, board, permit, request, asked.options, each}, each.kind));
            const auto* units = each.as<input::Units>();
            const auto* distance = each.as<input::Distance>();
            const bool isNeeded =
                (units != nullptr && units->role == Role::Target && !field.buttons.empty()) ||
                (distance != nullptr && distance->needed);
            missing =
                missing.empty() && isNeeded && !asked.options.has(each.name) ? each.name : missing;
        }
        if (form.prompt = objectionTo(game, request); !form.prompt.empty()) {
            return form;
        }
        form.prompt = missing.empty() ? chart.prompt(charts, board, request) : "Tap the " + missing;
        if (const auto added = missing.empty()
                                   ? addDice(form, charts, asKnown(game, seat, request), soFar)
                                   : Result<>();
            !added) {
            form.prompt = added.error().message;
        }
        return form;
    }

    Result<Entry> roll(const Game& game, const Seat& seat, const RollRequest& asked,
                       Roller& roller) const override {
        ADJ_TRY(const Request request,
                Permit(game, seat).read(*findChart(asked.chart), asked.options));
        if (const std::string objection = objectionTo(game, request); !objection.empty()) {
            return forbidden("{}", objection);
        }
        ADJ_TRY(const Dice dice, asked.dice
                                     ? checkedDice(asked)
                                     : rollRest(chartsOf(game.charts()), request, {}, roller));
        return rulingEntry(game, request, dice);
    }
};

} // namespace

const PlayerRolls& playerRolls() {
    static const RepublicRolls rolls;
    return rolls;
}

} // namespace adjutant::republic
