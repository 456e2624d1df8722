#include "core/game/players/phones.h"

#include "core/game/players/appeals.h"
#include "core/game/players/chart_rolls.h"
#include "core/game/players/player_rolls.h"
#include "core/game/views/correction.h"
#include "core/game/views/game_views.h"
#include "core/game/views/view.h"

namespace adjutant {

namespace {

const PlayerRolls& sealerOf(const Game& game) {
    return game.rules().battleRolls() != nullptr ? *game.rules().battleRolls() : chartRolls();
}

/// A commander follows the battle after their own die.
EntryNumber latestStepFrom(const Game& game, EntryNumber first) {
    EntryNumber latest = first;
    for (int later = toInt(first) + 1; later <= game.size(); ++later) {
        const Entry& step = game.entry(EntryNumber{later});
        latest = step.kind == EntryKind::Ruling && step.refersTo == latest &&
                         game.standing(step.number).counts()
                     ? step.number
                     : latest;
    }
    return latest;
}

/// Its orders have been carried out, and are now to be reversed.
Card takenBack(const Game& game, const Seat& seat, const Entry& roll, const Card& was) {
    const auto& correction = game.lastCorrection();
    const auto voided = game.standing(roll.number).voidedBy;
    Card card = correction && voided >= correction->first && voided <= correction->last
                    ? correctionCard(game, seat.viewer())
                    : Card{};
    card.who = was.who;
    card.headline = was.headline;
    if (card.orders.empty()) {
        card.orders = {was.orders.empty() && was.units.empty()
                           ? "It does not count"
                           : "It does not count: put back whatever you changed for it"};
    }
    return card;
}

/// Whether the player's last word that the die was wrong has been turned down.
bool wasLetStand(const Game& game, const Entry& roll) {
    for (int number = game.size(); number > toInt(roll.number); --number) {
        if (const Entry& note = game.entry(EntryNumber{number});
            note.sender && note.sender->right && note.refersTo == roll.number) {
            return game.standing(note.number).voidedBy.has_value();
        }
    }
    return false;
}

ShownResult resultOfRoll(const Game& game, const Seat& seat, const Entry& roll) {
    const EntryNumber latest = latestStepFrom(game, roll.number);
    const Standing& standing = game.standing(roll.number);
    const auto view = viewEntry(game, game.inForce(latest).number, seat.viewer());
    Card card = view ? viewCard(game, *view, seat.viewer())
                     : Card{.headline = "Logged, with nothing to be seen"};
    const bool isInTheDark = !view || !view->whole;
    const std::string given = rightDiceText(
        {roll.dice, roll.ruling() == nullptr ? std::nullopt : roll.ruling()->request.total});
    if ((isInTheDark || latest != roll.number) && !standing.amendedBy && !given.empty()) {
        card.details.insert(card.details.begin(),
                            join({"You rolled " + given,
                                  isInTheDark && latest == roll.number ? roll.sender->shown : ""},
                                 ": "));
    }
    if (wasLetStand(game, roll)) {
        card.details.insert(card.details.begin(), "The umpire lets your die stand");
    }
    const char* const fate =
        !standing.counts()
            ? "taken back by the umpire"
            : (standing.amendedBy ? (game.hasUmpire() ? "amended by the umpire" : "amended") : "");
    if (!standing.counts()) {
        card = takenBack(game, seat, roll, card);
    }
    for (const Appeal& appeal : appealsIn(game)) {
        if (appeal.roll == roll.number) {
            card.orders = {
                appeal.note
                    ? fmt::format("You have told the umpire that it was {}. Wait for the answer",
                                  rightDiceText(*game.entry(*appeal.note).sender->right))
                    : "Your dice stand. Wait for the umpire to enter what the sheet says"};
        }
    }
    return {std::move(card), join({view ? footnoteText(*view, "") : "", fate}, " · "),
            !standing.counts(), roll.sender->id,
            mayBeWrongDie(game, roll) ? roll.chart : ChartId{}};
}

class GameSnapshot : public SharedGame {
public:
    explicit GameSnapshot(Game game) : game_(std::move(game)) {}

    Timestamp began() const override { return game_.entry(EntryNumber{}).time; }

    bool hasUmpire() const override { return game_.hasUmpire(); }

    std::vector<Seat> seats() const override {
        std::map<std::string, Strings> players;
        for (const UnitId id : game_.board().unitIds()) {
            const BoardUnit unit = game_.board().unit(id).value();
            if (Strings& known = players[unit.side];
                !unit.player.empty() && std::ranges::count(known, unit.player) == 0) {
                known.push_back(unit.player);
            }
        }
        std::vector<Seat> all;
        for (const std::string& side : game_.board().sides()) {
            for (const std::string& player : players[side].empty() ? Strings{""} : players[side]) {
                all.push_back({side, player});
            }
        }
        all.emplace_back();
        return all;
    }

    GameView view(const Seat& seat, int logLength) const override {
        return viewForPhone(game_, seat.viewer(), logLength);
    }

    std::vector<Opening> openings(const Seat& seat) const override {
        return openingsFor(game_, seat);
    }

    std::vector<ChitChoice> chitsToSeal(const Seat& seat) const override {
        return sealerOf(game_).chitsToSeal(game_, seat);
    }

    Strings standingOf(const Seat& seat) const override {
        return sealerOf(game_).standingOf(game_, seat);
    }

    Result<Form> form(const Seat& seat, const RollRequest& request) const override {
        return formFor(game_, seat, request);
    }

    std::optional<ShownResult> lastRoll(const Seat& seat) const override {
        const Moment now = game_.moment();
        for (int number = game_.size();
             number > 0 && game_.entry(EntryNumber{number}).moment == now; --number) {
            if (const Entry& entry = game_.entry(EntryNumber{number});
                entry.sender && !entry.sender->id.empty() && !entry.sender->right &&
                Seat{entry.sender->side, entry.sender->player} == seat) {
                return rollsOn(game_, entry.chart).isBygone(game_, entry.number)
                           ? std::nullopt
                           : std::optional(resultOfRoll(game_, seat, entry));
            }
        }
        return std::nullopt;
    }

    std::optional<EntryNumber> entrySentAs(const Seat& seat, const std::string& id) const override {
        return adjutant::entrySentAs(game_, seat, id);
    }

private:
    Game game_;
};

} // namespace

SharedGamePtr sharedGame(const Game& game) {
    return std::make_shared<const GameSnapshot>(game);
}

Command commandFor(PlayersMove move) {
    return [move = std::move(move), roller = Roller()](const Game& game) -> Result<Entry> {
        if (const auto* roll = std::get_if<RollRequest>(&move.request)) {
            return playerRollEntry(game, move.seat, *roll, roller);
        }
        ADJ_TRY(Entry entry,
                sealerOf(game).seal(game, move.seat, std::get<SealRequest>(move.request)));
        entry.sender = {move.seat.side, move.seat.player};
        return entry;
    };
}

} // namespace adjutant
