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
        return choiceField(label, input.name, buttons, chosen);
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

    FormField operator()(const input::Number& number) const {
        return number.isNeeded(request) ? FormField{.label = input.label,
                                                    .typed = input.name,
                                                    .folded = number.usual == "0"}
                                        : FormField{};
    }

    /// A chart's name says what its roll is for.
    FormField operator()(const input::Text& /*text*/) const {
        return request.chart->id() == plainDice
                   ? FormField{.label = "What it is for", .typed = input.name}
                   : FormField{};
    }

    FormField operator()(const input::Flag& flag) const {
        const bool on = flag.value(request);
        return {
            .buttons = {{{input.label}, FormButton::Kind::Some, input.name, "true", on ? 1 : 0}},
            .folded = !request.chart->facts().rollers.empty()};
    }

    FormField operator()(const input::Distance& distance) const {

        std::vector<std::pair<Cell, std::string>> bands;
        const auto grids =
            distance.needed ? request.chart->grids(charts) : std::vector<DisplayTable>{{{}}};
        for (const DisplayCell& heading : grids.front().front()) {
            if (const std::string& inches = heading.ref.column;
                !inches.starts_with('+') && parseInches(inches)) {
                bands.emplace_back(Cell{"up to " + inches, heading.standIn}, inches);
            }
        }
        const auto isOutOfReach = [&](const auto& band) {
            Request tried = request;
            distance.value(tried) = parseInches(band.second);
            return !resolve(charts, tried, {});
        };
        if (!std::ranges::all_of(bands, isOutOfReach)) {
            std::erase_if(bands, isOutOfReach);
        }
        FormField field =
            choiceField(input.label, input.name, bands, options.get(input.name).value_or(""));
        field.typed = input.name;
        return field;
    }

    FormField operator()(const input::Modifiers& modifiers) const {
        ModifierMenu open = request.chart->menuOf(charts, modifiers);
        const Picks fixed = permit.fixedPicks(request);
        const bool countsNearby = !request.participants.nearby.empty();
        std::erase_if(open.offered, [&](const ChartModifier* each) {
            return fixed.contains(each->id) || permit.ticksItself(request, *each) ||
                   modifiers.isMassed(each->id) ||
                   (countsNearby && request.filled.contains(each->id));
        });
        FormField field = modifiersField(open, modifiers.picks(request), input.name);
        field.label = modifiers.ofTarget ? input.label : field.label;
        const UnitIds& actors = request.participants.actors;
        if (const auto& massed = modifiers.massed; massed && actors.size() == 1 &&
                                                   massed->bases(board, actors) > 1 &&
                                                   isFresh(actors.front())) {
            const bool on = countOf(modifiers.picks(request), massed->modifier) > 0;
            field.buttons.push_back(
                {{fmt::format("All {} bases at once", massed->bases(board, actors))},
                 FormButton::Kind::Some,
                 massed->option,
                 "true",
                 on ? 1 : 0});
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
        UnitIds taken = acts ? UnitIds{} : request.participants.involved();
        std::erase_if(taken, [&](UnitId id) {
            return std::ranges::count(request.participants.in(units.part), id) > 0;
        });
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
        if ((acts && !units.several && permit.needsUnit(*request.chart)) ||
            (request.continues && request.chart->facts().isOwn)) {
            return {};
        }
        FormField field{.label = acts && units.several ? "Together with" : input.label,
                        .folded = units.several ? acts : units.part != Part::Target,
                        .collapses = !units.several};
        for (const std::string& name : namesFor(units)) {
            field.buttons.push_back(
                {{name},
                 units.several ? FormButton::Kind::Some : FormButton::Kind::One,
                 input.name,
                 name,
                 std::ranges::count(options.all(input.name), name) > 0 ? 1 : 0});
        }
        return field;
    }

    FormField operator()(const auto& /*other*/) const { return {}; }
};

std::string objectionTo(const Game& game, const Request& request) {
    return nameOr(request.chart->objection(*game.charts(), game.board(), request),
                  request.chart->objectionToPlayer(game.board(), request));
}

/// The unit of a past roll may no longer be in the game.
Sight sightFrom(const Game& game, const Seat& seat, UnitId id) {
    const auto unit = game.board().unit(id);
    return unit ? sightOf(game, seat.viewer(), *unit) : Sight::None;
}

bool hidesFrom(const Game& game, const Seat& seat, const UnitIds& party) {
    return std::ranges::any_of(party,
                               [&](UnitId id) { return sightFrom(game, seat, id) != Sight::Full; });
}

/// Whether what the roll may bring, or why it cannot be made, would tell a secret of its target.
bool isBlind(const Game& game, const Seat& seat, const Request& request) {
    const UnitIds& targets = request.participants.targets;
    const auto isUnseen = [&](UnitId id) { return sightFrom(game, seat, id) == Sight::None; };
    return request.chart->facts().isOwn &&
           (std::ranges::any_of(targets, isUnseen) ||
            (request.chart->readsSecretsOfTarget() && hidesFrom(game, seat, targets)));
}

constexpr auto blindRefusal =
    "that cannot be rolled as it stands; give all that it asks for, or ask the umpire";

/// Without what fog hides of its targets. A chart that needs them keeps them, and may then be
/// blind.
Request asKnown(const Game& game, const Seat& seat, Request request) {
    for (const Part part : {Part::Target, Part::Tandem}) {
        if (hidesFrom(game, seat, request.participants.in(part)) &&
            request.chart->facts().unitsAreOptional == request.chart->facts().isOwn) {
            request.participants.set(part, {});
            request.chart->unitsChanged(*game.charts(), game.board(), part, request);
            fillIn(*game.charts(), game.board(), request);
        }
    }
    return request;
}

/// A `blind` form takes the dice, but does not say what they would bring.
Result<> addDice(Form& form, const ChartSet& charts, const Request& request, const Dice& soFar,
                 bool blind) {
    ADJ_TRY(const Ruling ruling, resolve(charts, request, soFar));
    form.ready = true;
    if (ruling.outcome) {
        const Verdict said = verdictOn(charts, request, *ruling.outcome);
        form.prompt = blind ? "" : join({said.headline, said.detail}, "; ");
        return {};
    }
    const auto handful = request.chart->handful(request);
    ADJ_TRY(auto previews, request.chart->facePreviews(charts, request, soFar));
    std::ranges::fill(blind ? std::span(previews) : std::span<FacePreview>(), FacePreview{});
    const bool isPool = handful && handful->kind == Handful::Kind::Pool;
    if (isPool && !blind) {
        form.prompt =
            fmt::format("Roll {}. {}", counted(handful->count(), "die", "dice"), handful->question);
        for (int total = 0; const FacePreview& preview : previews) {
            form.faces.push_back({{total++}, preview, true, true});
        }
        return {};
    }
    // Which faces count in a blind pool is the secret, so each die is given.
    previews.resize(isPool ? facesOf(ruling.needs->size) : previews.size());
    form.prompt =
        join({form.prompt, fmt::format("{} {}{}", handful ? handful->text() + ": tap" : "Tap",
                                       ruling.needs->purpose,
                                       soFar.empty() ? "" : ", after " + diceText(soFar))},
             " ");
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
            if (isBeyondPlayers(each, request) || each.label.empty() ||
                (each.givenBy && chart.facts().isOwn && permit.needsUnit(chart))) {
                continue;
            }
            const FormField& field = form.fields.emplace_back(std::visit(
                FieldMaker{charts, board, permit, request, asked.options, each}, each.kind));
            const auto* distance = each.as<input::Distance>();
            const bool isNeeded = (&each == chart.inputFor(Part::Target) &&
                                   !field.buttons.empty() && !chart.facts().unitsAreOptional) ||
                                  (distance != nullptr && distance->needed);
            missing =
                missing.empty() && isNeeded && !request.continues && !asked.options.has(each.name)
                    ? each.name
                    : missing;
        }
        if (form.prompt = objectionTo(game, request); !form.prompt.empty()) {
            return form;
        }
        form.prompt = missing.empty() ? chart.prompt(charts, board, request) : "Tap the " + missing;
        if (const auto added = missing.empty() ? addDice(form, charts, asKnown(game, seat, request),
                                                         soFar, isBlind(game, seat, request))
                                               : Result<>();
            !added) {
            form.prompt = isBlind(game, seat, request) ? blindRefusal : added.error().message;
        }
        return form;
    }

    Result<Entry> roll(const Game& game, const Seat& seat, const RollRequest& asked,
                       Roller& roller) const override {
        ADJ_TRY(const Request request, Permit(game, seat).read(asked));
        if (const std::string objection = objectionTo(game, request); !objection.empty()) {
            return forbidden("{}", objection);
        }
        if (Request unrolled = request; isBlind(game, seat, request)) {
            unrolled.total.reset();
            ADJ_CHECK(resolve(*game.charts(), unrolled, {}) ? Result<>()
                                                            : badInput("{}", blindRefusal));
        }
        ADJ_TRY(const Dice dice, asked.dice ? readDice(request, diceText(*asked.dice))
                                            : rollRest(*game.charts(), request, {}, roller));
        // Dice that land on an empty cell stand, or the player could roll until they liked them.
        return rulingEntry(game, request, dice,
                           dice.empty() && !request.total ? EmptyCell::Refused : EmptyCell::Logged);
    }

    Result<Form> rethrow(const Game& game, const Seat& seat, EntryNumber roll,
                         const Dice& soFar) const override {
        ADJ_TRY(Reopened past, reopen(game, roll));
        past.request.total.reset();
        if (!std::ranges::all_of(past.request.participants.involved(),
                                 [&](UnitId id) { return game.board().unit(id).has_value(); })) {
            return forbidden("a unit of that roll has left the game; ask the umpire");
        }
        Form form{.title = past.request.chart->titleOf(past.request)};
        const bool blind = isBlind(game, seat, past.request);
        const auto added =
            addDice(form, chartsFor(game, past.request),
                    blind ? past.request : asKnown(game, seat, past.request), soFar, blind);
        return added ? Result<Form>(form) : badInput("{}", blindRefusal);
    }

    Result<std::vector<Command>> withDice(const Game& game, EntryNumber roll,
                                          const RightDice& right) const override {
        ADJ_TRY(Reopened past, reopen(game, roll));
        past.dice = right.dice;
        past.request.total = right.total;
        const Command amend = [past](const Game& now) {
            return amendEntry(now, past, "the wrong die was tapped");
        };
        return amend(game).map([&](const Entry& /*draft*/) { return std::vector{amend}; });
    }
};

} // namespace

const PlayerRolls& chartRolls() {
    static const ChartRolls rolls;
    return rolls;
}

} // namespace adjutant
