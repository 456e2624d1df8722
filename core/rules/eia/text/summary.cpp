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

UnitSummary summarize(const Charts& charts, const Battle* battle, const Army& army, bool whole) {
    UnitSummary summary{.id = toInt(army.id),
                        .side = army.side,
                        .name = army.name,
                        .lost = army.factors() == 0,
                        .whole = whole};
    Json json{{"name", army.name}, {"side", army.side}, {"kind", "army"}, {"lost", summary.lost}};
    if (whole) {
        const auto role = roleIn(battle, army);
        const auto lowered = role ? battle->loweredMorale(*role) : std::nullopt;
        const auto& commander = army.commander;
        summary.kind = join(
            {army.nation.text.empty() ? "" : charts.labels.of(army.nation),
             commander ? fmt::format("commander {}/{}", commander->strategic, commander->tactical)
                       : "no commander"});
        const bool isShaken = role && battle->state && battle->state->fronts[*role].moraleLost > 0;
        summary.state = join({strengthText(charts, army, lowered),
                              isShaken ? moraleLeftText(charts, *battle, *role) : "",
                              army.losses > 0 ? fmt::format("{} lost", army.losses) : ""});
        for (const Contingent& part : army.contingents) {
            if (part.factors > 0) {
                summary.tracks.push_back(
                    {join({part.corps, charts.labels.of(part.troop)}, " "), part.factors});
            }
        }
        json.update(Json{{"factors", army.factors()},
                         {"cavalry", mountedFactors(charts, army.contingents)},
                         {"morale", toInt(lowered.value_or(moraleOf(charts, army))) / 10.0},
                         {"corps", army.corps()},
                         {"losses", army.losses}});
    }
    summary.json = [json] { return jsonText(json); };
    return summary;
}

Json jsonOf(const Campaign& campaign, const Unit& unit, bool whole) {
    Json json{{"name", unit.name}};
    if (!whole) {
        return json;
    }
    json["nation"] = unit.nation.text;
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

UnitSummary summarize(const Charts& charts, const Campaign& campaign, const Unit& unit,
                      bool whole) {
    UnitSummary summary{.id = summaryId(unit.id),
                        .side = unit.power,
                        .name = unit.name,
                        .lost = whole && unit.isEmpty(),
                        .whole = whole};
    if (whole) {
        const Unit* leader = campaign.find(unit.leader);
        summary.kind =
            join({nameOf(unit.kind), unit.nation == unit.owner ? "" : charts.labels.of(unit.nation),
                  leader == nullptr ? "" : "under " + leader->name});
        summary.state = join({strengthText(charts, unit),
                              unit.losses > 0 ? fmt::format("{} lost", unit.losses) : ""});
        for (const auto& [kind, factors] : unit.troops) {
            summary.tracks.push_back({charts.labels.of(kind), factors});
        }
        if (unit.ships > 0) {
            summary.tracks.push_back({"Ships", unit.ships});
        }
    }
    Json json = jsonOf(campaign, unit, whole);
    json.update(Json{{"side", unit.power}, {"kind", nameOf(unit.kind)}, {"lost", summary.lost}});
    summary.json = [json] { return jsonText(json); };
    return summary;
}

} // namespace

std::vector<UnitSummary> summarizeUnits(const Game& game, const Board& board,
                                        const Viewer& viewer) {
    const Charts& charts = chartsOf(game.charts());
    std::vector<UnitSummary> all;
    for (const Award& each : board.campaign().powers()) {
        for (const Unit& unit : board.campaign().units()) {
            if (unit.power == each.power) {
                all.push_back(
                    summarize(charts, board.campaign(), unit, !isFogged(game, viewer, unit.power)));
            }
        }
    }
    for (const Army& army : board.armies()) {
        all.push_back(summarize(charts, board.battle(), army, !isFogged(game, viewer, army.side)));
    }
    return all;
}

std::vector<SideTotals> totalsOf(const Game& game, const Board& board, const Viewer& viewer) {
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
            if (unit.power == side && unit.kind == UnitKind::Corps) {
                sum.strength += unit.factors();
                sum.losses += unit.losses;
                sum.corps.push_back({unit.name, unit.factors(), unit.losses});
            }
        }
        for (const Board::Departed& gone : board.departed()) {
            sum.losses += gone.side == side ? gone.losses : 0;
            if (gone.side == side && !gone.corps.empty()) {
                sum.corps.push_back({gone.corps, 0, gone.losses});
            }
        }
    }
    return all;
}

std::string campaignJson(const Game& game, const Viewer& viewer) {
    static constexpr auto lists = nameList("leaders", "corps", "fleets");
    const Campaign& campaign = boardOf(game).campaign();
    Json powers = Json::array();
    for (const auto& [name, points] : campaign.powers()) {
        Json power{{"name", name},
                   {"political_points", points},
                   {"corps", Json::array()},
                   {"fleets", Json::array()},
                   {"leaders", Json::array()}};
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
