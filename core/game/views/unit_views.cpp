#include "core/game/views/unit_views.h"

#include "core/base/json.h"

namespace adjutant {

namespace {

bool isStatSeen(const Stat& stat, Sight sight) {
    return sight >= Sight::Open || (sight == Sight::Name && stat.seenByAll);
}

StatValues statsSeen(const AbstractBoard& board, const std::vector<Stat>& stats, Figure figure,
                     Sight sight) {
    StatValues seen;
    for (const Stat& stat : stats) {
        figure.stat = stat.id;
        if (const auto value = board.stat(figure); value && isStatSeen(stat, sight)) {
            seen.emplace_back(stat.name, stat.written(*value));
        }
    }
    return seen;
}

void addClubsStats(const AbstractBoard& board, Sight sight, Depth depth, UnitView& view) {
    const own::Rulebook& book = *board.rulebook();
    Strings words{view.kind};
    Strings state{view.state};
    for (std::size_t place = 0; book.hasStats && place < book.stats.size(); ++place) {
        const Stat& stat = book.stats[place];
        const auto value =
            book.rules[place].isClubs && place != book.lost && isStatSeen(stat, sight)
                ? board.stat({stat.id, view.id})
                : std::nullopt;
        const int number = value ? stat.numberOf(*value).value_or(0) : 0;
        if (value && stat.kind == Stat::Kind::Number) {
            view.figures.insert(place == book.strength ? view.figures.begin() : view.figures.end(),
                                {stat.name, stat.text(*value)});
            state.push_back(lowercase(stat.name) + " " + stat.text(*value));
        } else if (value && stat.kind == Stat::Kind::Word) {
            words.push_back(stat.words[number].label);
        } else if (number > 0) {
            const bool isGrave = stat.kind == Stat::Kind::Ladder &&
                                 2 * number >= static_cast<int>(stat.words.size()) - 1;
            state.push_back(lowercase(
                view.markers
                    .emplace_back(Chip{isGrave ? Marker::Red : Marker::Yellow,
                                       stat.words.empty() ? stat.name : stat.words[number].label})
                    .text));
        }
    }
    if (book.hasStats && depth != Depth::Board) {
        view.kind = join(words);
        view.state = join(state);
    }
}

UnitView viewByName(const BoardUnit& unit, Depth depth) {
    UnitView view{unit.id, unit.side, unit.name, unit.bareName, unit.lost && !unit.lossIsSecret,
                  false};
    view.isLeader = view.lost && unit.isLeader;
    view.state = view.lost && unit.sort.empty() ? "out of action" : "";
    if (depth == Depth::Data) {
        Json json{{"name", view.bareName}, {"side", view.side}};
        if (!unit.sort.empty()) {
            json["kind"] = unit.sort;
        }
        json["lost"] = view.lost;
        view.json = jsonText(json);
    }
    return view;
}

UnitView viewWhole(BoardUnit unit) {
    std::string formation = join({unit.corps, unit.division}, " / ");
    return {unit.id,
            std::move(unit.side),
            std::move(unit.name),
            std::move(unit.bareName),
            unit.lost,
            true,
            unit.isLeader,
            std::move(unit.player),
            std::move(unit.corps),
            std::move(unit.division),
            std::move(formation),
            unit.hidden};
}

} // namespace

bool isFogged(const Game& game, const Viewer& viewer, const std::string& side) {
    return game.hasFog() && !viewer.knowsSecretsOf(side);
}

Sight sightOf(const Game& game, const Viewer& viewer, const std::string& side, bool isUnseen) {
    if (viewer.knowsSecretsOf(side)) {
        return Sight::Full;
    }
    if (isUnseen) {
        return Sight::None;
    }
    return game.hasFog() ? Sight::Name : Sight::Full;
}

Sight sightOf(const Game& game, const Viewer& viewer, const BoardUnit& unit) {
    const Sight sight = sightOf(game, viewer, unit.side, unit.hidden || unit.awaited);
    return sight == Sight::Name && unit.inTheOpen ? Sight::Open : sight;
}

Sight sightOfHolder(const Game& game, const Viewer& viewer, const Figure& figure) {
    if (figure.unit == UnitId{}) {
        return figure.side.empty() ? Sight::Full : sightOf(game, viewer, figure.side, false);
    }
    const auto unit = game.board().unit(figure.unit);
    const Sight ofUnknown = viewer.role == Viewer::Role::Umpire ? Sight::Full : Sight::None;
    // That a unit is in the open now says nothing of what was done to it before.
    return unit ? sightOf(game, viewer, unit->side, unit->hidden || unit->awaited) : ofUnknown;
}

std::vector<UnitView> viewUnits(const Game& game, const AbstractBoard& board, const Viewer& viewer,
                                Depth depth) {
    const auto stats = depth == Depth::Data ? game.stats() : std::vector<Stat>{};
    std::vector<UnitView> views;
    for (const UnitId id : board.unitIds()) {
        BoardUnit unit = board.unit(id).value();
        const Sight sight = sightOf(game, viewer, unit);
        if (sight == Sight::None) {
            continue;
        }
        UnitView& view = views.emplace_back(sight == Sight::Name ? viewByName(unit, depth)
                                                                 : viewWhole(std::move(unit)));
        if (view.whole) {
            board.describe(game, sight, depth, view);
        }
        addClubsStats(board, sight, depth, view);
        // That a unit has rolled against one that is hidden would tell of that one.
        view.acted = view.acted && viewer.role == Viewer::Role::Umpire;
        view.stats = statsSeen(board, stats, {.unit = id}, sight);
        for (auto& [name, value] : view.stats) {
            value = name == lostStat().name ? StatValue(view.lost) : value;
        }
    }
    return views;
}

Strings viewSides(const Game& game, const Viewer& viewer) {
    const Strings onTheTable = game.board().sidesInTurn(0, game.clock());
    const std::string moving = game.moment().side;
    Strings sides = game.board().sides();
    std::erase_if(sides, [&](const std::string& side) {
        return !viewer.knowsSecretsOf(side) && side != moving &&
               std::ranges::count(onTheTable, side) == 0;
    });
    return sides;
}

std::map<std::string, std::string> viewSideNotes(const Game& game, const AbstractBoard& board,
                                                 const Viewer& viewer) {
    const own::Rulebook& book = *board.rulebook();
    std::map<std::string, std::string> notes;
    Strings holders = viewSides(game, viewer);
    holders.emplace_back();
    for (const std::string& side : holders) {
        for (std::size_t place = 0; place < book.stats.size(); ++place) {
            const Stat& stat = book.stats[place];
            const Figure figure{stat.id, {}, side};
            if (const auto value = book.rules[place].isClubs ? board.stat(figure) : std::nullopt;
                value && *value != StatValue(false) &&
                (*value != StatValue(0) || stat.id != victoryPointsStat().id) &&
                isChangeSeen(game, viewer, stat, figure)) {
                notes[side] = join({notes[side], stat.kind == Stat::Kind::Flag
                                                     ? stat.name
                                                     : stat.name + ": " + stat.text(*value)},
                                   " · ");
            }
        }
    }
    return notes;
}

StatValues viewStats(const Game& game, const Viewer& viewer, const std::string& side) {
    const Figure holder{.side = side};
    return statsSeen(game.board(), game.stats(), holder, sightOfHolder(game, viewer, holder));
}

bool isChangeSeen(const Game& game, const Viewer& viewer, const Stat& stat, const Figure& figure) {
    const Sight sight = sightOfHolder(game, viewer, figure);
    return isStatSeen(stat, sight) &&
           (sight != Sight::Name || stat.id != lostStat().id ||
            !game.board().unit(figure.unit).value_or(BoardUnit{}).lossIsSecret);
}

void describeClubsStats(const AbstractBoard& board, UnitView& view) {
    addClubsStats(board, Sight::Full, Depth::Words, view);
}

} // namespace adjutant
