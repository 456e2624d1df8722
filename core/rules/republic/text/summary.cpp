#include "core/rules/republic/text/summary.h"

#include "core/base/json.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/charts/maneuver.h"
#include "core/rules/republic/play/arrivals.h"
#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/text/casualty.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/units/stats.h"

namespace adjutant::republic {
namespace {

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json arrivalJson(const std::optional<Arrival>& arrives) {
    if (!arrives) {
        return {};
    }
    return arrives->time ? Json(timeText(*arrives->time)) : Json(arrives->turn);
}

Json profileFields(const Profile& profile) {
    return {{"name", profile.name},
            {"side", profile.side},
            {"player", textOrNull(profile.player)},
            {"division", textOrNull(profile.division)},
            {"kind", nameOf(profile.kind)},
            {"grade", textOrNull(profile.grade.text)},
            {"bases", profile.isLeader() ? Json() : Json(profile.bases)},
            {"gun", textOrNull(profile.gun.text)},
            {"leader", toJson(profile.leader)},
            {"notes", textOrNull(profile.notes)},
            {"corps", textOrNull(profile.corps)},
            {"arrives", arrivalJson(profile.arrives)},
            {"entry", textOrNull(profile.entry)},
            {"rating", textOrNull(profile.rating)},
            {"morale", nameOf(profile.morale)}};
}

Json unitFields(const Unit& unit, const std::optional<Clock>& clock) {
    const Condition& condition = unit.condition;
    Json json = profileFields(unit.profile);
    json["bases"] = unit.profile.isLeader() ? Json() : Json(condition.bases);
    json.update(
        Json{{"morale", nameOf(condition.morale)},
             {"panic_hits", condition.panicHits},
             {"damage", condition.damage},
             {"saved_fire", condition.savedFire},
             {"reaction", toJson(unit.tally.reaction)},
             {"lost", unit.isLost()},
             {"hidden", condition.hidden},
             {"arrives", condition.arrives ? toJson(condition.arrives->turnBy(clock)) : Json()},
             {"on_table", !condition.awaited}});
    return json;
}

/// What holds beyond the roll that brought it.
std::vector<Chip> lastingStates(const Charts& charts, const Unit& unit) {
    std::vector<Chip> chips{
        {Marker::Red, unit.tally.reaction ? charts.labels.of(*unit.tally.reaction) : ""},
        {Marker::Yellow, maneuverLimit(charts, unit)},
        {Marker::None, unit.condition.savedFire ? "Saved fire" : ""},
        {Marker::None, unit.tally.fatigue > 0 ? "Fatigue due" : ""}};
    std::erase_if(chips, [](const Chip& chip) { return chip.text.empty(); });
    return chips;
}

std::vector<Track> tracksOf(const Unit& unit) {
    if (unit.profile.isLeader()) {
        return {{"Lost", 1, unit.isLost() ? 1 : 0}};
    }
    const Condition& condition = unit.condition;
    const int bases = std::max(unit.profile.bases, condition.bases);
    constexpr int usualBoxes = 4;
    std::vector<Track> tracks{
        {"Morale hits", toInt(Morale::Demoralized), toInt(condition.morale)},
        {"Bases lost", bases, bases - condition.bases},
        {"Panic hits", std::max(usualBoxes, condition.panicHits), condition.panicHits}};
    if (unit.profile.isArtillery()) {
        tracks.push_back({"Damage", std::max(usualBoxes, condition.damage), condition.damage});
    }
    return tracks;
}

} // namespace

void Board::describe(const Game& game, Sight /*sight*/, Depth depth, UnitView& view) const {
    const Charts& charts = chartsOf(game.charts());
    const Unit& own = *find(view.id);
    const Condition& state = own.condition;
    view.due = whenDue(game, own);
    if (!own.profile.isLeader() && !own.isLost()) {
        view.morale = state.morale == Morale::Formed ? Chip{} : chipOf(charts, state.morale);
        view.strength = (state.panicHits > 0 ? fmt::format("{}P ", state.panicHits) : "") +
                        std::to_string(state.bases) + (state.damage > 0 ? "†" : "");
        view.size = state.bases;
        view.markers = lastingStates(charts, own);
        view.acted = std::ranges::any_of(own.tally.rulings, [&](const auto& ruling) {
            return findChart(ruling.first)->hasHadTurn(own);
        });
    }
    if (depth >= Depth::Words) {
        view.kind = kindText(charts, own.profile);
        view.state = join(
            {stateText(charts, own), own.isLost() ? "" : lowercase(maneuverLimit(charts, own))});
        view.notes = own.profile.notes;
        view.tracks = tracksOf(own);
        view.arrival = state.awaited ? join({view.due, own.profile.entry}) : "";
    }
    if (depth == Depth::Data) {
        view.json = jsonText(unitFields(own, game.clock()));
    }
}

std::string Board::partyText(const Game& game, const UnitIds& party) const {
    const Charts& charts = chartsOf(game.charts());
    const Unit* lead = leadOf(party);
    if (lead == nullptr) {
        return {};
    }
    if (party.size() == 1) {
        return kindText(charts, lead->profile) + " · " + stateText(charts, *lead);
    }
    Strings others;
    for (std::size_t i = 1; i < party.size() && find(party[i]) != nullptr; ++i) {
        others.push_back(find(party[i])->label);
    }
    return join({"with " + listed(others),
                 charts.labels.of(lead->profile.isArtillery() ? lead->profile.gun.text
                                                              : lead->profile.grade.text),
                 moraleText(charts, lead->condition.morale),
                 counted(basesOf(*this, party), "base")},
                " · ");
}

std::string Board::retreatOf(const Game& game, UnitId id) const {
    const Unit* own = find(id);
    return own == nullptr || !own->tally.reaction
               ? ""
               : retreatText(chartsOf(game.charts()), *own->tally.reaction);
}

std::vector<SideTotals> Board::totals(const Game& game, const Viewer& viewer) const {
    const Board& board = *this;
    // A side whose units have all been removed keeps its losses.
    Strings sides = board.sides();
    for (const Unit& unit : board.units()) {
        if (unit.removed && std::ranges::count(sides, unit.profile.side) == 0) {
            sides.push_back(unit.profile.side);
        }
    }
    std::vector<SideTotals> all;
    for (const auto& side : sides) {
        SideTotals sum{side};
        int units = 0;
        int moraleHits = 0;
        for (const Unit& unit : board.units()) {
            // What may be known of a unit now settles whether it counts in earlier turns too.
            const Unit* present = boardOf(game).find(unit.id);
            if (unit.profile.isLeader() || unit.profile.side != side ||
                sightOf(game, viewer, present != nullptr ? *present : unit) != Sight::Full) {
                continue;
            }
            const std::string& name =
                unit.profile.corps.empty() ? unit.profile.division : unit.profile.corps;
            const auto known = std::ranges::find(sum.corps, name, &CorpsTotals::name);
            CorpsTotals& corps =
                known == sum.corps.end() ? sum.corps.emplace_back(CorpsTotals{name}) : *known;
            const int lost = std::max(0, unit.profile.bases - unit.condition.bases);
            corps.losses += lost;
            sum.losses += lost;
            if (unit.removed) {
                corps.withdrawn += unit.condition.bases;
                sum.withdrawn += unit.condition.bases;
                continue;
            }
            corps.strength += unit.condition.bases;
            sum.strength += unit.condition.bases;
            moraleHits += toInt(unit.isLost() ? Morale::Demoralized : unit.condition.morale);
            ++units;
        }
        sum.morale =
            1 - static_cast<double>(moraleHits) / (std::max(1, units) * toInt(Morale::Demoralized));
        std::erase_if(sum.corps,
                      [](const CorpsTotals& corps) { return corps.strength + corps.losses == 0; });
        if (units > 0 || sum.losses > 0) {
            all.push_back(sum);
        }
    }
    return all;
}

std::string profileJson(const Profile& profile) {
    return jsonText(profileFields(profile));
}

} // namespace adjutant::republic
