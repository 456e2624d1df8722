#include "core/rules/eia/text/summary.h"

#include "core/base/json.h"
#include "core/game/views/view.h"
#include "core/rules/eia/units/unit_text.h"

#include <algorithm>

namespace adjutant::eia {

namespace {

std::optional<Role> roleIn(const Battle* battle, const Army& army) {
    for (const Role role : bothRoles) {
        if (battle != nullptr && battle->situation.armies[role].id == army.id) {
            return role;
        }
    }
    return std::nullopt;
}

/// The share of its morale that an army has left in the day's battle.
double moraleLeft(const Battle* battle, const Army& army) {
    const auto role = roleIn(battle, army);
    if (!role || !battle->state) {
        return 1;
    }
    if (battle->isBroken(*role)) {
        return 0;
    }
    return std::max(0.0, 1 - static_cast<double>(battle->state->fronts[*role].moraleLost) /
                                 std::max(1, toInt(battle->situation.morale[*role])));
}

std::string moraleLeftText(const Charts& charts, const Battle& battle, Role role) {
    const auto day = dayOf(charts, battle);
    const Tenths left = (day ? day->rules().force(role).morale : battle.situation.morale[role]) -
                        Tenths{battle.state->fronts[role].moraleLost};
    return battle.isBroken(role) ? "broken" : tenthsText(std::max(Tenths{}, left)) + " morale left";
}

void describeArmy(const Charts& charts, const Battle* battle, const Army& army, UnitView& view) {
    const auto role = roleIn(battle, army);
    const auto lowered = role ? battle->loweredMorale(*role) : std::nullopt;
    const auto& commander = army.commander;
    view.kind =
        join({army.nation.text.empty() ? "" : charts.labels.of(army.nation),
              commander ? fmt::format("commander {}/{}", commander->strategic, commander->tactical)
                        : "no commander"});
    const bool isShaken = role && battle->state && battle->state->fronts[*role].moraleLost > 0;
    view.state = join({strengthText(charts, army, lowered),
                       isShaken ? moraleLeftText(charts, *battle, *role) : "",
                       army.losses > 0 ? fmt::format("{} lost", army.losses) : ""});
    for (const Contingent& part : army.contingents) {
        if (part.factors > 0) {
            view.tracks.push_back(
                {join({part.corps, charts.labels.of(part.troop)}, " "), part.factors});
        }
    }
    view.json = jsonText({{"name", army.name},
                          {"side", army.side},
                          {"kind", "army"},
                          {"lost", view.lost},
                          {"factors", army.factors()},
                          {"cavalry", mountedFactors(charts, army.contingents)},
                          {"morale", toInt(lowered.value_or(moraleOf(charts, army))) / 10.0},
                          {"corps", army.corps()},
                          {"losses", army.losses}});
}

Json jsonOf(const Campaign& campaign, const Unit& unit, bool whole) {
    Json json{{"name", unit.name}};
    if (!whole) {
        return json;
    }
    json["nation"] = unit.nation.text;
    if (!unit.place.empty()) {
        json["place"] = unit.place;
    }
    if (unit.kind == UnitKind::Leader) {
        json.update(Json{{"strategic", unit.ratings.strategic},
                         {"tactical", unit.ratings.tactical},
                         {"max_corps", toJson(unit.ratings.mostCorps)}});
        return json;
    }
    const Unit* leader = campaign.find(unit.leader);
    json.update(unit.kind == UnitKind::Fleet ? Json{{"ships", unit.ships}}
                                             : Json{{"troops", toJson(unit.troops)}});
    json.update(
        Json{{"leader", leader == nullptr ? Json() : Json(leader->name)}, {"losses", unit.losses}});
    return json;
}

void describeUnit(const Charts& charts, const Campaign& campaign, const Unit& unit, Depth depth,
                  UnitView& view) {
    const Unit* leader = campaign.find(unit.leader);
    view.kind =
        join({nameOf(unit.kind), unit.nation == unit.owner ? "" : charts.labels.of(unit.nation),
              leader == nullptr ? "" : "under " + leader->name,
              unit.place.empty() ? "" : "at " + unit.place});
    view.notes = unit.notes;
    view.state = join(
        {strengthText(charts, unit), unit.losses > 0 ? fmt::format("{} lost", unit.losses) : ""});
    for (const auto& [kind, factors] : unit.troops) {
        view.tracks.push_back({charts.labels.of(kind), factors});
    }
    if (unit.ships > 0) {
        view.tracks.push_back({"Ships", unit.ships});
    }
    if (depth == Depth::Data) {
        Json json = jsonOf(campaign, unit, true);
        json.update(Json{{"side", unit.power}, {"kind", nameOf(unit.kind)}, {"lost", view.lost}});
        view.json = jsonText(json);
    }
}

} // namespace

void Board::describe(const Game& game, Sight sight, Depth depth, UnitView& view) const {
    const Charts& charts = chartsOf(game.charts());
    if (depth == Depth::Board) {
        return;
    }
    if (isKeptArmy(view.id)) {
        describeArmy(charts, battle(), *find(armyIdOf(view.id)), view);
        return;
    }
    Unit own = *campaign_.find(view.id);
    // Its leader may be elsewhere.
    own.leader = sight == Sight::Full || isEngaged(own.leader) ? own.leader : UnitId{};
    own.notes = sight == Sight::Full ? own.notes : "";
    describeUnit(charts, campaign_, own, depth, view);
}

std::vector<SideTotals> Board::totals(const Game& game, const Viewer& viewer) const {
    const Board& board = *this;
    Strings sides = board.sides();
    for (const Board::Departed& gone : board.departed()) {
        if (std::ranges::count(sides, gone.side) == 0) {
            sides.push_back(gone.side);
        }
    }
    std::vector<SideTotals> all;
    for (const auto& side : sides) {
        if (isFogged(game, viewer, side)) {
            continue;
        }
        SideTotals& sum = all.emplace_back(SideTotals{side});
        const auto& powers = board.campaign().powers();
        if (const auto power = std::ranges::find(powers, side, &Award::power);
            power != powers.end()) {
            sum.politicalPoints = power->points;
        }
        for (const Army& army : board.armies()) {
            if (army.side == side) {
                sum.strength += army.factors();
                sum.losses += army.losses;
                sum.morale = std::min(sum.morale, moraleLeft(board.battle(), army));
            }
        }
        for (const Unit& unit : board.campaign().units()) {
            if (unit.power == side && unit.hasTroops()) {
                sum.strength += unit.factors();
                sum.losses += lossesUnderOwner(unit);
                sum.corps.push_back({unit.name, unit.factors(), lossesUnderOwner(unit)});
            } else if (unit.power == side) {
                sum.ships += unit.ships;
                sum.shipsLost += lossesUnderOwner(unit);
            }
        }
        for (const Board::Departed& gone : board.departed()) {
            (gone.isFleet ? sum.shipsLost : sum.losses) += gone.side == side ? gone.losses : 0;
            if (gone.side == side && !gone.corps.empty() && !gone.isFleet) {
                sum.corps.push_back({gone.corps, 0, gone.losses});
            }
        }
    }
    return all;
}

std::string campaignJson(const Game& game, const Viewer& viewer) {
    static constexpr auto lists = nameList("leaders", "corps", "fleets", "garrisons");
    const Campaign& campaign = boardOf(game).campaign();
    Json powers = Json::array();
    for (const auto& [name, points] : campaign.powers()) {
        Json power{{"name", name},
                   {"political_points", points},
                   {"corps", Json::array()},
                   {"fleets", Json::array()},
                   {"leaders", Json::array()},
                   {"garrisons", Json::array()}};
        for (const Unit& unit : campaign.units()) {
            if (unit.power == name) {
                power[std::string(lists.at(toInt(unit.kind)))].push_back(
                    jsonOf(campaign, unit, !isFogged(game, viewer, name)));
            }
        }
        powers.push_back(std::move(power));
    }
    return jsonText(
        {{"month", game.scenario().firstMonth
                       ? Json(whenText(game.scenario(), *game.charts(), game.moment().turn))
                       : Json()},
         {"powers", powers}});
}

} // namespace adjutant::eia
