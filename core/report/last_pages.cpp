#include "core/base/numbers.h"
#include "core/report/sections.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

namespace adjutant {

void addUnits(const Report& report, Blocks& blocks) {
    if (report.units.empty()) {
        return;
    }
    blocks.emplace_back(block::Heading{2, "The units as they stand"});
    blocks.emplace_back(paragraphOf(report.standing));
    block::Boxes sides;
    for (const auto& units : groupedBy(report.units, &UnitView::side)) {
        block::Table table;
        const bool hasFormations = std::ranges::any_of(
            units, [](const UnitView& unit) { return !unit.formation.empty(); });
        for (const auto& formation : groupedBy(units, &UnitView::formation)) {
            // Leaders who are well stand in the heading.
            Strings heading{formation.front().formation};
            std::vector<block::Cells> rows;
            for (const UnitView& unit : formation) {
                if (unit.isLeader && !unit.lost && !heading.front().empty() &&
                    unit.arrival.empty()) {
                    heading.push_back(unit.name);
                } else {
                    rows.push_back(cellsOf(
                        {unit.name, join({hasFormations ? "" : unit.kind, unit.state}, " · ")}));
                }
            }
            if (!heading.front().empty()) {
                table.rows.push_back(cellsOf({join(heading, " · ")}, true));
            }
            std::ranges::move(rows, std::back_inserter(table.rows));
        }
        sides.boxes.push_back({units.front().side, {std::move(table)}});
    }
    blocks.emplace_back(std::move(sides));
}

void addDice(const Report& report, Blocks& blocks) {
    constexpr std::size_t mostFacesShown = 12;
    std::map<std::size_t, std::vector<DiceRun>> bySize;
    for (const DiceRun& run : report.dice) {
        bySize[run.counts.size()].push_back(run);
    }
    if (!bySize.empty()) {
        blocks.emplace_back(block::Heading{2, "How the dice ran"});
    }
    for (const auto& [faces, runs] : bySize) {
        const std::size_t shown = faces > mostFacesShown ? 0 : faces;
        Strings headings{"Rolled by", "Rolls"};
        for (std::size_t face = 1; face <= shown; ++face) {
            headings.push_back(std::to_string(face));
        }
        headings.insert(headings.end(), {"Mean", "Against a fair die"});
        block::Table table{cellsOf(headings), {}, true};
        for (const DiceRun& run : runs) {
            Strings cells{run.side, std::to_string(run.rolls())};
            for (const int count : std::span(run.counts).first(shown)) {
                cells.push_back(std::to_string(count));
            }
            cells.insert(cells.end(), {decimalText(run.mean()), run.verdict()});
            table.rows.push_back(cellsOf(cells));
        }
        blocks.insert(
            blocks.end(),
            {table,
             paragraphOf(
                 fmt::format("A fair D{} has a mean of {}. Undone and void rolls do not count.",
                             faces, decimalText(static_cast<double>(faces + 1) / 2)),
                 true)});
    }
}

} // namespace adjutant
