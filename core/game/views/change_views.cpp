#include "core/game/views/change_views.h"

#include "core/base/numbers.h"
#include "core/game/views/view.h"

#include <algorithm>

namespace adjutant {

namespace {

const Stat* statChanged(const ChartSet& charts, const StatChange& change) {
    const auto place = charts.rulebook->placeOf(change.figure.stat);
    return place ? &charts.rulebook->stats[*place] : nullptr;
}

int differenceOf(const StatChange& change) {
    const int* was = std::get_if<int>(&change.was);
    const int* now = std::get_if<int>(&change.now);
    return was != nullptr && now != nullptr ? *now - *was : 0;
}

std::string holderName(const Game& game, const Figure& figure) {
    const auto unit = game.board().unit(figure.unit);
    if (figure.unit == UnitId{}) {
        return figure.side;
    }
    return unit ? join({unit->name, unit->sort.empty() ? "" : unit->side}, " of ")
                : "A unit that has left";
}

/// A line for each run of changes to one holder.
Strings linesByHolder(const Game& game, const ChartSet& charts,
                      const std::vector<StatChange>& changes,
                      const std::function<bool(const Stat&, const Figure&)>& isTold) {
    std::vector<std::pair<std::string, Strings>> byHolder;
    for (const StatChange& change : changes) {
        const Stat* stat = statChanged(charts, change);
        if (stat == nullptr || !isTold(*stat, change.figure)) {
            continue;
        }
        if (const std::string holder = holderName(game, change.figure);
            byHolder.empty() || byHolder.back().first != holder) {
            byHolder.push_back({holder, {}});
        }
        byHolder.back().second.push_back(fmt::format(
            "{} {} → {}", lowercase(stat->name), stat->text(change.was), stat->text(change.now)));
    }
    Strings lines;
    for (const auto& [holder, parts] : byHolder) {
        lines.push_back(join({holder, join(parts)}, ": "));
    }
    return lines;
}

std::string withSign(int number) {
    return replaced(signedText(number), "-", "−");
}

Strings reasonsFor(const Game& game, const Stat& stat) {
    Strings reasons;
    for (int number = 1; number <= game.size(); ++number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (entry.kind != EntryKind::Change || entry.text.empty() ||
            !game.standing(entry.number).counts()) {
            continue;
        }
        for (const StatChange& change : entry.changes) {
            if (change.figure.stat == stat.id && differenceOf(change) != 0 &&
                viewEntry(game, entry.number, Viewer::spectator())
                    .value_or(EntryView{.whole = false})
                    .whole) {
                reasons.push_back(fmt::format("{} {} for {}", change.figure.side,
                                              withSign(differenceOf(change)), entry.text));
            }
        }
    }
    return reasons;
}

} // namespace

std::optional<Description> describeChanges(const Game& game, const Entry& entry,
                                           const Viewer& viewer) {
    const bool whole = std::ranges::all_of(entry.changes, [&](const StatChange& change) {
        const Stat* stat = statChanged(*entry.charts, change);
        return sightOfHolder(game, viewer, change.figure) == Sight::Full ||
               (stat != nullptr && stat->of == Stat::Holder::Side && stat->seenByAll);
    });
    const Strings told = linesByHolder(game, *entry.charts, entry.changes,
                                       [&](const Stat& stat, const Figure& figure) {
                                           return isChangeSeen(game, viewer, stat, figure);
                                       });
    return told.empty() && !whole ? std::nullopt
                                  : std::optional(Description{join(told, "; "), whole});
}

Strings changeLines(const Game& game, const std::vector<StatChange>& changes) {
    return linesByHolder(game, *game.charts(), changes,
                         [](const Stat& /*stat*/, const Figure& /*figure*/) { return true; });
}

std::optional<std::string> describeMove(const Game& game, const Entry& entry,
                                        const Viewer& viewer) {
    if (entry.changes.size() < 2 ||
        !std::ranges::all_of(entry.changes, [&](const StatChange& change) {
            return change.moved && sightOfHolder(game, viewer, change.figure) == Sight::Full;
        })) {
        return std::nullopt;
    }
    Strings amounts;
    for (const StatChange& change : entry.changes) {
        if (const Stat* stat = statChanged(*entry.charts, change);
            stat != nullptr && differenceOf(change) > 0) {
            amounts.push_back(
                stat->piece.empty() || stat->piece.find(' ') != std::string::npos
                    ? fmt::format("{} {}", differenceOf(change), lowercase(stat->name))
                    : counted(differenceOf(change), stat->piece));
        }
    }
    const Figure& from = entry.changes.front().figure;
    const std::string giver = holderName(game, from);
    const std::string taker = game.board()
                                  .unit(entry.changes.back().figure.unit)
                                  .value_or(BoardUnit{.name = "a unit that has left"})
                                  .name;
    if (!entry.detail) {
        return fmt::format("{} gives {} to {}", giver, listed(amounts), taker);
    }
    return fmt::format("{} {} {}, with {}", giver,
                       std::ranges::count(entry.detail->unitsChanged(), from.unit) > 0
                           ? "is merged into"
                           : "detaches",
                       taker, listed(amounts));
}

bool goTogether(const Game& game, const Entry& earlier, const Entry& entry) {
    const auto isByHand = [&](const Entry& each) {
        return each.kind == EntryKind::Change && !each.detail && !each.changes.empty() &&
               !each.changes.front().moved && viewAtLaptop(game, each.number).whole;
    };
    return !entry.text.empty() && entry.text == earlier.text && isByHand(earlier) &&
           isByHand(entry);
}

Card changesCard(const Game& game, const std::vector<EntryNumber>& entries) {
    std::vector<StatChange> changes;
    for (const EntryNumber number : entries) {
        std::ranges::copy(game.entry(number).changes, std::back_inserter(changes));
    }
    const Entry& last = game.entry(entries.back());
    // A unit or a power that has just been named is not named again.
    Strings parts;
    BoardUnit named;
    for (const StatChange& change : changes) {
        const Stat* stat = statChanged(*last.charts, change);
        if (stat == nullptr) {
            continue;
        }
        const BoardUnit unit =
            game.board().unit(change.figure.unit).value_or(BoardUnit{.name = change.figure.side});
        const std::string what = stat->goesWithoutSaying ? "" : lowercase(stat->name);
        parts.push_back(
            join({unit.lossIsSecret && unit.side != named.side ? unit.side + ":" : "",
                  unit.id == named.id && unit.name == named.name ? "" : unit.name,
                  differenceOf(change) != 0 ? join({withSign(differenceOf(change)), what}, " ")
                                            : what + " " + stat->text(change.now)},
                 " "));
        named = unit;
    }
    const std::string reason = capitalized(last.text);
    return {.who = reason, .brief = join(parts), .headline = reason + ": " + join(parts)};
}

Scores viewScores(const Game& game, const AbstractBoard& board, WithReasons with) {
    const own::Rulebook& book = *board.rulebook();
    const Strings sides = viewSides(game, Viewer::spectator());
    Scores scores;
    for (const Stat& stat : book.stats) {
        if (stat.of == Stat::Holder::Unit || !stat.seenByAll) {
            continue;
        }
        const bool isOfRules = !book.rules[&stat - book.stats.data()].isClubs;
        Strings parts;
        bool isBlank = stat.id == victoryPointsStat().id || stat.kind == Stat::Kind::Flag;
        for (const std::string& side : stat.of == Stat::Holder::Side ? sides : Strings{""}) {
            if (const auto value = board.stat({stat.id, {}, side})) {
                parts.push_back(
                    join({side, isOfRules ? signedText(std::get<int>(*value)) : stat.text(*value)},
                         " "));
                isBlank = isBlank && stat.numberOf(*value) == 0;
            }
        }
        if (!isBlank && !parts.empty()) {
            const bool explains =
                with == WithReasons::Yes && !isOfRules && stat.of == Stat::Holder::Side;
            scores.push_back(
                {stat.name, join(parts), isOfRules, explains ? reasonsFor(game, stat) : Strings{}});
        }
    }
    return scores;
}

} // namespace adjutant
