#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/units/muster.h"
#include "core/rules/eia/units/stats.h"

// The part of Board that shows corps, fleets, leaders and kept armies as units with stats.
namespace adjutant::eia {

UnitIds Board::unitIds() const {
    UnitIds ids;
    for (const Award& each : campaign_.powers()) {
        for (const Unit& own : campaign_.units()) {
            if (own.power == each.power) {
                ids.push_back(own.id);
            }
        }
    }
    std::ranges::transform(armies_, std::back_inserter(ids), unitIdOf, &Army::id);
    return ids;
}

bool Board::isEngaged(UnitId id) const {
    return battle() != nullptr && !battle()->isDayOver() &&
           std::ranges::any_of(bothRoles, [&](Role role) {
               const Army& army = battle()->situation.armies[role];
               return unitIdOf(army.id) == id || std::ranges::count(unitsOf(army), id) > 0;
           });
}

std::optional<BoardUnit> Board::unit(UnitId id) const {
    const bool inTheOpen = isEngaged(id) && battle()->isInTheOpen();
    if (const Army* army = find(armyIdOf(id))) {
        return BoardUnit{.id = id,
                         .side = army->side,
                         .name = army->name,
                         .bareName = army->name,
                         .sort = "army",
                         .lost = army->factors() == 0,
                         .inTheOpen = inTheOpen};
    }
    if (const Unit* own = campaign_.find(id)) {
        return BoardUnit{.id = id,
                         .side = own->power,
                         .name = own->name,
                         .bareName = own->name,
                         .sort = nameOf(own->kind),
                         .lost = own->isEmpty(),
                         .inTheOpen = inTheOpen,
                         .lossIsSecret = true};
    }
    return left_.contains(id) ? std::optional(left_.at(id)) : std::nullopt;
}

Result<UnitId> Board::pickUnit(std::string_view typed) const {
    auto own = eia::pickUnit(campaign_, typed);
    const auto army = pickArmy(*this, typed);
    return own || (!army && !campaign_.units().empty())
               ? own
               : army.map([](const Army* kept) { return unitIdOf(kept->id); });
}

std::optional<StatValue> Board::ruleStat(const Figure& figure) const {
    if (const Army* army = find(armyIdOf(figure.unit))) {
        return statOf(*army, figure.stat);
    }
    if (const Unit* own = campaign_.find(figure.unit)) {
        return statOf(*own, figure.stat);
    }
    const auto power = std::ranges::find(campaign_.powers(), figure.side, &Award::power);
    return figure.stat == pointsStat && power != campaign_.powers().end()
               ? std::optional<StatValue>(power->points)
               : std::nullopt;
}

void Board::setRuleStat(const Figure& figure, const StatValue& value) {
    // Lost follows from the numbers.
    const int* number = std::get_if<int>(&value);
    if (number == nullptr) {
        for (const Stat& each :
             value == StatValue(true) ? rulebook()->stats : std::vector<Stat>{}) {
            if (const Figure troops{each.id, figure.unit};
                !each.piece.empty() && ruleStat(troops)) {
                setRuleStat(troops, 0);
            }
        }
        return;
    }
    if (figure.unit == UnitId{}) {
        campaign_.award(figure.side, *number - std::get<int>(*stat(figure)));
    } else if (isKeptArmy(figure.unit)) {
        Army army = *find(armyIdOf(figure.unit));
        setStatOf(army, figure.stat, *number);
        keep(army);
    } else {
        Unit own = *campaign_.find(figure.unit);
        setStatOf(own, figure.stat, *number);
        campaign_.enlist(std::move(own));
    }
}

Result<> Board::checkChange(const StatChange& change) const {
    const UnitId id = change.figure.unit;
    if (change.figure.stat == lostStat().id) {
        return badInput("{} is lost when nothing is left of it, so change its numbers",
                        unit(id)->name);
    }
    // Each step of a battle holds a kept army whole, and would put the old figure back.
    if (isEngaged(id) || (isKeptArmy(id) && latest_ && latest_->concerns(id))) {
        return badInput("{} is in a battle; finish or end that first", unit(id)->name);
    }
    return {};
}

Result<> Board::checkChartsFit(const Game& game, const ChartSetPtr& next) const {
    const Charts& charts = chartsOf(next);
    const auto inUse = [](const std::string& user, const Error& error) {
        return badInput("{} still uses what these charts lack: {}", user, error.message);
    };
    for (const Army& army : armies_) {
        if (const auto known = checkNamesKnown(charts, army); !known) {
            return inUse(army.name, known.error());
        }
    }
    for (const Unit& unit : campaign_.units()) {
        if (const auto known = checkUnit(charts, unit); !known) {
            return inUse(unit.name, known.error());
        }
    }
    const Battle* battle = this->battle();
    if (battle == nullptr) {
        return {};
    }
    if (const auto terrain = findById("terrain", charts.terrains, battle->situation.ground.terrain);
        !terrain) {
        return inUse("the battle", terrain.error());
    }
    if (!battle->state && charts.chits != chartsOf(game.charts()).chits) {
        return badInput("the chits cannot change while they are being sealed");
    }
    if (const auto day = dayOf(charts, *battle); battle->state && !day) {
        return inUse("the battle", day.error());
    }
    return {};
}

} // namespace adjutant::eia
