#include "core/game/players/chart_rolls.h"

#include "core/charts/participants.h"
#include "core/game/players/permit.h"
#include "core/game/rolls/rulings.h"
#include "core/game/views/unit_views.h"

namespace adjutant {

namespace {

/// The control for one input, by its kind.
struct FieldMaker {
    const ChartSet& charts;
    const UnitList& board;
    const Permit& permit;
    const Request& request;
    const Options& options;
    const Input& input;

    FormField buttonsFor(const Offers& offers, const std::string& label,
                         const std::string& chosen) const {
        std::vector<std::pair<Cell, std::string>> buttons;
        for (const Offer& offer : offers) {
            if (!offer.id.empty()) {
                buttons.emplace_back(Cell::fromMarked(offer.label), offer.id);
            }
        }
        return choiceField(label, options, input.name, buttons, chosen);
    }

    FormField operator()(const input::Choice& choice) const {
        return buttonsFor(choice.offers(charts), input.label, choice.get(charts, request));
    }

    FormField operator()(const input::Figure& figure) const {
        FormField field =
            buttonsFor(figure.headings,
                       figure.example.empty() ? input.label
                                              : capitalized(input.name) +
                                                    ", or both strengths such as " + figure.example,
                       figure.headingFor(figure.text(request)).value_or(""));
        field.typed = input.name;
        return field;
    }

    /// A chart's name says what its roll is for.
    FormField operator()(const input::Text& /*text*/) const {
        return request.chart->id() == plainDice
                   ? FormField{.label = "What it is for", .typed = input.name}
                   : FormField{};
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
        ModifierMenu open = request.chart->menu(charts);
        const Picks fixed = permit.fixedPicks(request);
        const bool countsNearby = !request.participants.nearby.empty();
        std::erase_if(open.offered, [&](const ChartModifier* each) {
            return fixed.contains(each->id) || modifiers.isMassed(each->id) ||
                   (countsNearby && request.filled.contains(each->id));
        });
        FormField field = modifiersField(open, modifiers.picks(request), options);
        const UnitIds& actors = request.participants.actors;
        if (const auto& massed = modifiers.massed; massed && actors.size() == 1 &&
                                                   massed->bases(board, actors) > 1 &&
                                                   isFresh(actors.front())) {
            const bool on = countOf(modifiers.picks(request), massed->modifier) > 0;
            field.buttons.push_back(
                {{fmt::format("All {} bases at once", massed->bases(board, actors))},
                 on,
                 options.with(massed->option, on ? Strings{} : Strings{"true"})});
        }
        return field;
    }

    /// Whether none of its bases has acted in this phase.
    bool isFresh(UnitId unit) const {
        const Input* with = request.chart->input("with");
        const auto& massed = with == nullptr ? std::nullopt : with->as<input::Modifiers>()->massed;
        return !massed || massed->basesLeft(board, {unit}) == massed->bases(board, {unit});
    }

    Strings namesFor(const input::Units& units) const {
        Strings names;
        if (units.ticks != nullptr) {
            for (const auto& [id, caption] : units.ticks(board, request.participants)) {
                names.push_back(board.unit(id)->name);
            }
            return names;
        }
        const bool acts = units.part == Part::Actor;
        const UnitIds taken = acts ? UnitIds{} : request.participants.involved();
        const UnitIds& actors = request.participants.actors;
        for (const BoardUnit& unit : acts ? permit.friends() : permit.enemies()) {
            const bool isLead = !actors.empty() && actors.front() == unit.id;
            if (unit.inPlay() && !isLead && canPlay(*request.chart, units.part, board, unit.id) &&
                std::ranges::count(taken, unit.id) == 0 &&
                (!acts || (isFresh(unit.id) && permit.check(*request.chart, unit)))) {
                names.push_back(unit.name);
            }
        }
        return names;
    }

    FormField operator()(const input::Units& units) const {
        const bool acts = units.part == Part::Actor;
        if (acts && !units.several && !request.chart->facts().unitsAreOptional) {
            return {};
        }
        if (!units.several) {
            FormField field = nameField(input.label, options, input.name, namesFor(units));
            field.folded = units.part != Part::Target;
            return field;
        }
        FormField field{.label = acts ? "Together with" : input.label, .folded = acts};
        for (const std::string& name : namesFor(units)) {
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
    return nameOr(request.chart->objection(*game.charts(), game.board(), request),
                  request.chart->objectionToPlayer(game.board(), request));
}

/// Without what fog hides of its targets.
Request asKnown(const Game& game, const Seat& seat, Request request) {
    for (const Part part : {Part::Target, Part::Tandem}) {
        if (const UnitIds party = request.participants.in(part);
            !party.empty() &&
            sightOf(game, seat.viewer(), game.board().unit(party.front()).value()) != Sight::Full) {
            request.participants.set(part, {});
            request.chart->unitsChanged(*game.charts(), game.board(), part, request);
        }
    }
    return request;
}

Result<> addDice(Form& form, const ChartSet& charts, const Request& request, const Dice& soFar) {
    ADJ_TRY(const Ruling ruling, resolve(charts, request, soFar));
    form.ready = true;
    if (ruling.outcome) {
        const Verdict said = verdictOn(charts, request, *ruling.outcome);
        form.prompt = join({said.headline, said.detail}, "; ");
        return {};
    }
    const auto handful = request.chart->handful(request);
    form.prompt =
        join({form.prompt, fmt::format("{} {}{}", handful ? handful->text() + ": tap" : "Tap",
                                       ruling.needs->purpose,
                                       soFar.empty() ? "" : ", after " + diceText(soFar))},
             " ");
    ADJ_TRY(const auto previews, request.chart->facePreviews(charts, request, soFar));
    for (int face = ruling.needs->lowest; const FacePreview& preview : previews) {
        Dice dice = soFar;
        dice.push_back({face++});
        form.faces.push_back(
            {dice.back(), preview, resolveWhole(charts, request, dice).has_value()});
    }
    return {};
}

class ChartRolls : public PlayerRolls {
public:
    std::vector<Opening> openings(const Game& game, const Seat& seat) const override {
        return Permit(game, seat).openings();
    }

    Result<Form> form(const Game& game, const Seat& seat, const RollRequest& asked) const override {
        const ChartSet& charts = *game.charts();
        const AbstractBoard& board = game.board();
        const Permit permit(game, seat);
        ADJ_TRY(const Request request, permit.read(asked));
        const Chart& chart = *request.chart;
        ADJ_TRY(const Dice soFar, readDice(request, diceText(asked.dice.value_or(Dice{}))));
        const UnitIds& actors = request.participants.actors;
        Form form{join({chart.titleOf(request), namesOf(board, request.participants).actor}, ": "),
                  actors.empty() ? "" : board.partyText(game, {actors.front()})};
        std::string missing;
        for (const Input& each : chart.facts().inputs) {
            if (isBeyondPlayers(each) || each.label.empty()) {
                continue;
            }
            const FormField& field = form.fields.emplace_back(std::visit(
                FieldMaker{charts, board, permit, request, asked.options, each}, each.kind));
            const auto* distance = each.as<input::Distance>();
            const bool isNeeded = (&each == chart.inputFor(Part::Target) &&
                                   !field.buttons.empty() && !chart.facts().unitsAreOptional) ||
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
        ADJ_TRY(const Request request, Permit(game, seat).read(asked));
        if (const std::string objection = objectionTo(game, request); !objection.empty()) {
            return forbidden("{}", objection);
        }
        ADJ_TRY(const Dice dice, asked.dice ? readDice(request, diceText(*asked.dice))
                                            : rollRest(*game.charts(), request, {}, roller));
        if (const auto ruling = resolve(*game.charts(), request, dice);
            ruling && ruling->missing && !dice.empty()) {
            return badInput("with {} the cell is empty; give the umpire those dice",
                            diceText(dice));
        }
        return rulingEntry(game, request, dice);
    }
};

} // namespace

const PlayerRolls& chartRolls() {
    static const ChartRolls rolls;
    return rolls;
}

} // namespace adjutant
