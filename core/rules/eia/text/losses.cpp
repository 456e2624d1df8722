#include "core/rules/eia/text/losses.h"

#include "core/rules/eia/units/unit_text.h"

#include <algorithm>

namespace adjutant::eia {

namespace {

std::string troopsText(const Charts& charts, std::map<TroopId, int> troops) {
    std::erase_if(troops, [](const auto& kind) { return kind.second == 0; });
    return troops.empty()
               ? ""
               : replaced(strengthText(charts, Unit{.troops = std::move(troops)}), " · ", ", ");
}

Fallen fallenByLine(const Battle& battle, Role role, std::size_t lines) {
    Fallen fallen = battle.fallen[role];
    fallen.inBattle.resize(lines);
    fallen.inPursuit.resize(lines);
    return fallen;
}

} // namespace

std::vector<LossesRow> lossesByCorps(const Charts& charts, const Battle& battle, Role role) {
    const auto lines = battle.roll(role);
    const Fallen fallen = fallenByLine(battle, role, lines.size());
    std::vector<LossesRow> rows;
    for (const Contingent& first : lines) {
        if (first.factors == 0 || std::ranges::count(rows, first.corps, &LossesRow::corps) > 0) {
            continue;
        }
        std::map<TroopId, int> inBattle;
        std::map<TroopId, int> inPursuit;
        int left = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (lines[i].corps == first.corps) {
                inBattle[lines[i].troop] += fallen.inBattle[i];
                inPursuit[lines[i].troop] += fallen.inPursuit[i];
                left += lines[i].factors - fallen.inBattle[i] - fallen.inPursuit[i];
            }
        }
        rows.push_back(
            {first.corps, troopsText(charts, inBattle), troopsText(charts, inPursuit), left});
    }
    return rows;
}

std::vector<LossMove> lossMoves(const Charts& charts, const Battle& battle, Role role,
                                const std::string& corps, std::vector<int> Fallen::* dead) {
    const auto lines = battle.roll(role);
    const Fallen fallen = fallenByLine(battle, role, lines.size());
    std::vector<LossMove> moves;
    for (std::size_t from = 0; from < lines.size(); ++from) {
        for (std::size_t to = 0;
             lines[from].corps == corps && (fallen.*dead)[from] > 0 && to < lines.size(); ++to) {
            if (to == from || lines[to].factors <= fallen.inBattle[to] + fallen.inPursuit[to]) {
                continue;
            }
            const std::string loss = troopsText(charts, {{lines[from].troop, 1}});
            LossMove& move = moves.emplace_back(
                LossMove{lines[to].troop == lines[from].troop
                             ? loss + " to " + lines[to].corps
                             : join({loss + " as " + troopsText(charts, {{lines[to].troop, 1}}),
                                     lines[to].corps},
                                    " of "),
                         fallen});
            --(move.fallen.*dead)[from];
            ++(move.fallen.*dead)[to];
        }
    }
    std::ranges::stable_partition(
        moves, [](const LossMove& move) { return move.words.find(" as ") == std::string::npos; });
    return moves;
}

} // namespace adjutant::eia
