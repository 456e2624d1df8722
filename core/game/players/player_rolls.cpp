#include "core/game/players/player_rolls.h"

#include "core/game/players/appeals.h"
#include "core/game/players/chart_rolls.h"
#include "core/game/players/unit_changes.h"
#include "core/game/rolls/game_charts.h"
#include "core/game/turn.h"

namespace adjutant {

namespace {

Result<const PlayerRolls*> rollsFor(const Game& game, const Seat& seat, const ChartId& chart) {
    return seat.side.empty() ? forbidden("spectators do not roll")
                             : Result<const PlayerRolls*>(&rollsOn(game, chart));
}

std::string faceShown(const PlayerRolls& rolls, const Game& game, const Seat& seat,
                      RollRequest request, const Dice& dice) {
    if (dice.empty()) {
        return {};
    }
    request.dice = Dice(dice.begin(), dice.end() - 1);
    const auto faces = rolls.form(game, seat, request).value_or(Form{}).faces;
    const auto face = std::ranges::find(faces, dice.back(), &FormFace::die);
    return face == faces.end() ? "" : face->preview.brief.text;
}

} // namespace

const PlayerRolls& rollsOn(const Game& game, const ChartId& chart) {
    if (chart == unitChangesChart) {
        return unitChanges();
    }
    const bool isBattle =
        std::ranges::count(game.rules().chartNames(), chart, &ChartName::id) > 0 &&
        findChart(game, chart) == nullptr;
    return isBattle ? *game.rules().battleRolls() : chartRolls();
}

std::vector<Opening> openingsFor(const Game& game, const Seat& seat) {
    std::vector<Opening> all;
    for (const PlayerRolls* rolls : {game.rules().battleRolls(), &chartRolls(), &unitChanges()}) {
        if (rolls != nullptr && !seat.side.empty()) {
            std::ranges::move(rolls->openings(game, seat), std::back_inserter(all));
        }
    }
    std::ranges::stable_sort(all, {}, &Opening::call);
    return all;
}

Result<Form> formFor(const Game& game, const Seat& seat, const RollRequest& request) {
    ADJ_TRY(const PlayerRolls* rolls, rollsFor(game, seat, request.chart));
    ADJ_TRY(Form form, request.corrects.empty() ? rolls->form(game, seat, request)
                                                : wrongDieForm(game, seat, request));
    form.moment = momentText(game, game.moment());
    std::erase_if(form.fields, [](const FormField& field) {
        return field.buttons.empty() && field.typed.empty();
    });
    std::ranges::stable_partition(form.fields, std::not_fn(&FormField::folded));
    return form;
}

std::optional<EntryNumber> entrySentAs(const Game& game, const Seat& seat, const std::string& id) {

    for (int number = game.size(); number > 0; --number) {
        if (const auto& sender = game.entry(EntryNumber{number}).sender;
            sender && sender->id == id && Seat{sender->side, sender->player} == seat) {
            return EntryNumber{number};
        }
    }
    return std::nullopt;
}

Result<Entry> playerRollEntry(const Game& game, const Seat& seat, const RollRequest& request,
                              Roller roller) {
    ADJ_TRY(const PlayerRolls* rolls, rollsFor(game, seat, request.chart));
    if (request.id.empty()) {
        return badInput("a roll needs an id of its own, so that it is logged only once");
    }
    if (entrySentAs(game, seat, request.id)) {
        return fail(Cause::Exists, "that roll is logged already");
    }
    if (!request.corrects.empty()) {
        return wrongDieEntry(game, seat, request);
    }
    if (!request.moment.empty() && request.moment != momentText(game, game.moment())) {
        return forbidden("that roll was for {}, and play has moved on", inQuotes(request.moment));
    }
    ADJ_TRY(Entry entry, rolls->roll(game, seat, request, roller));
    entry.sender = {seat.side, seat.player, request.id,
                    game.hasFog() ? faceShown(*rolls, game, seat, request, entry.dice) : "",
                    entry.kind == EntryKind::Ruling && request.dice &&
                        (!request.dice->empty() || request.options.has("total"))};
    return entry;
}

} // namespace adjutant
