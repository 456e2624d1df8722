#include "core/game/ledger/moves.h"

#include "core/game/commands.h"
#include "core/game/rosters.h"

#include <algorithm>

namespace adjutant {

namespace {

Result<> checkFriends(const Game& game, const BoardUnit& giver, const BoardUnit& taker) {
    if (giver.id == taker.id) {
        return badInput("{} cannot give to itself", giver.name);
    }
    if (giver.side != taker.side) {
        return badInput("{} is {}'s and {} is {}'s; strength moves only within a side", giver.name,
                        giver.side, taker.name, taker.side);
    }
    return game.rules().rosters()->checkAlike(game, giver.id, taker.id);
}

Result<std::vector<StatChange>> changesThatMove(const Game& game, const BoardUnit& giver,
                                                const BoardUnit& taker, const Amounts& amounts) {
    std::vector<StatChange> changes;
    for (const auto& [id, amount] : amounts) {
        const Stat& stat = *std::ranges::find(game.stats(), id, &Stat::id);
        const std::string what = lowercase(stat.name);
        const auto has = game.board().stat({id, giver.id});
        const auto had = game.board().stat({id, taker.id});
        if (stat.kind != Stat::Kind::Number || amount < 1) {
            return badInput("only a number of 1 or more can be moved, and not that of {}", what);
        }
        if (!has || !had) {
            return badInput("{} can have no {}", has ? taker.name : giver.name, what);
        }
        if (std::ranges::count(amounts, id, &Amounts::value_type::first) > 1) {
            return badInput("{} is given twice", stat.name);
        }
        if (amount > std::get<int>(*has)) {
            return badInput("{} has only {} {}, not {}", giver.name, std::get<int>(*has), what,
                            amount);
        }
        ADJ_TRY(const StatValue sum, readStatValue(stat, *had, std::to_string(amount), true));
        changes.push_back({{id, giver.id}, *has, std::get<int>(*has) - amount, true, 0, true});
        changes.push_back({{id, taker.id}, *had, sum, true, 0, true});
    }
    return changes;
}

Result<BoardUnit> unitOnBoard(const Game& game, UnitId id) {
    const auto unit = game.board().unit(id);
    return unit && !unit->removed ? Result<BoardUnit>(*unit)
                                  : badInput("that unit is not in the game");
}

Result<Entry> leaving(const Game& game, UnitId id, Entry entry) {
    ADJ_TRY(const Entry removal, game.rules().rosters()->removal(game, id));
    entry.detail = removal.detail;
    return entry;
}

} // namespace

Result<Entry> transferEntry(const Game& game, UnitId from, const std::variant<UnitId, NewUnit>& to,
                            const Amounts& amounts, std::string_view reason) {
    ADJ_TRY(const BoardUnit giver, unitOnBoard(game, from));
    const auto* wanted = std::get_if<NewUnit>(&to);
    Entry joining;
    if (wanted != nullptr) {
        Detachment detachment{oneLine(wanted->name), wanted->sort};
        std::ranges::transform(amounts, std::back_inserter(detachment.moved),
                               &Amounts::value_type::first);
        ADJ_TRY(joining, game.rules().rosters()->detachment(game, from, detachment));
    }
    const Game then = wanted != nullptr ? game.with(joining) : game;
    ADJ_TRY(const BoardUnit taker,
            unitOnBoard(then,
                        wanted != nullptr ? joining.unitsChanged().back() : std::get<UnitId>(to)));
    ADJ_CHECK(checkFriends(then, giver, taker));
    ADJ_TRY(auto changes, changesThatMove(then, giver, taker, amounts));
    ADJ_TRY(Entry entry, changesEntry(then, std::move(changes), reason));
    const Game after = then.with(entry);
    // An empty counter stays on the map, to be filled again.
    const bool isSpent = !giver.lossIsSecret && !giver.lost && after.board().unit(from)->lost;
    if (wanted != nullptr && (isSpent || after.board().unit(taker.id)->lost)) {
        return badInput("that would leave {} with no strength", isSpent ? giver.name : taker.name);
    }
    entry.detail = joining.detail;
    return isSpent ? leaving(game, from, std::move(entry)) : entry;
}

Result<Entry> mergeEntry(const Game& game, UnitId from, UnitId into, std::string_view reason) {
    ADJ_TRY(const BoardUnit giver, unitOnBoard(game, from));
    const own::Rulebook& book = *game.charts()->rulebook;
    Amounts all;
    for (std::size_t place = 0; place < book.stats.size(); ++place) {
        if (const auto has = book.isStrength(place)
                                 ? game.board().stat({book.stats[place].id, from})
                                 : std::nullopt;
            has > StatValue(0)) {
            all.emplace_back(book.stats[place].id, std::get<int>(*has));
        }
    }
    if (all.empty()) {
        return badInput("{} has no strength to merge", giver.name);
    }
    return transferEntry(game, from, into, all, reason).and_then([&](Entry entry) {
        return leaving(game, from, std::move(entry));
    });
}

Result<UnitId> pickReceiver(const Game& game, UnitId from, const std::string& typed) {
    const std::string side = game.board().sideOf(from).value_or("");
    const auto own = game.board().pickUnit(side + ":" + typed);
    if (own || game.hasUmpire()) {
        const auto any = own ? own : game.board().pickUnit(typed);
        return any || typed.find(':') != std::string::npos ? any : own;
    }
    // The usual refusal lists names, of which some may be hidden.
    return badInput("{} has no unit {}, and strength moves only within a side", side,
                    inQuotes(typed));
}

} // namespace adjutant
