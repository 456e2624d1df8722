#include "core/charts/display.h"
#include "core/game/turn.h"
#include "core/own/wording.h"
#include "core/report/document.h"

#include <span>

namespace adjutant {
namespace {

/// A row a unit, and a column for each kind of track.
block::Table byUnit(const std::vector<UnitSummary>& units) {
    Strings tracks;
    for (const UnitSummary& unit : units) {
        for (const Track& track : unit.tracks) {
            if (std::ranges::count(tracks, track.name) == 0) {
                tracks.push_back(track.name);
            }
        }
    }
    block::Table table{{"Unit", "Type and state"}};
    table.headings.insert(table.headings.end(), tracks.begin(), tracks.end());
    for (const UnitSummary& unit : units) {
        auto& row = table.rows.emplace_back(std::vector<block::TableCell>{
            {join({unit.name, unit.formation}, "\n")}, {join({unit.kind, unit.state}, "\n")}});
        for (const auto& name : tracks) {
            const auto track = std::ranges::find(unit.tracks, name, &Track::name);
            row.push_back({"", track == unit.tracks.end() ? std::nullopt : std::optional(*track)});
        }
    }
    return table;
}

/// For units whose tracks are all their own, such as an army's corps.
void addByTrack(const UnitSummary& unit, std::vector<Block>& blocks) {
    block::Table table{{"Troops", "Left", "Cross off losses"}};
    for (const Track& track : unit.tracks) {
        table.rows.push_back(
            {{track.name}, {std::to_string(track.boxes - track.crossed)}, {"", track}});
    }
    blocks.insert(blocks.end(), {block::Heading{3, unit.name},
                                 block::Paragraph{join({unit.kind, unit.state}, "; ")}, table});
}

block::Table printable(const DisplayTable& table) {
    block::Table printed;
    std::ranges::transform(table.front(), std::back_inserter(printed.headings), &DisplayCell::text);
    for (const auto& row : std::span(table).subspan(1)) {
        auto& cells = printed.rows.emplace_back();
        for (const DisplayCell& cell : row) {
            cells.push_back({cell.text, std::nullopt, cell.standIn});
        }
    }
    return printed;
}

} // namespace

Document unitSheets(const Game& game, const ReportOptions& options) {
    Document document{join({oneLine(options.title), "unit sheets"}, ": ")};
    std::vector<std::vector<UnitSummary>> players;
    for (UnitSummary& unit : game.rules().units(game, game.board(), options.viewer)) {
        if (!unit.whole || (!options.side.empty() && unit.side != options.side) ||
            options.unit.value_or(unit.id) != unit.id) {
            continue;
        }
        const auto own = std::ranges::find_if(players, [&](const auto& units) {
            return units.front().side == unit.side && units.front().player == unit.player;
        });
        (own == players.end() ? players.emplace_back() : *own).push_back(std::move(unit));
    }
    if (players.empty()) {
        document.blocks.emplace_back(block::Paragraph{"There are no units to show.", true});
    }
    for (const auto& units : players) {
        document.blocks.emplace_back(
            block::Heading{1, join({units.front().side, units.front().player}, ": "), true});
        document.blocks.emplace_back(block::Paragraph{
            fmt::format("{}, after entry {}", momentText(game, game.moment()), game.size())});
        if (game.charts()->phases.empty()) {
            for (const UnitSummary& unit : units) {
                addByTrack(unit, document.blocks);
            }
        } else {
            document.blocks.emplace_back(byUnit(units));
        }
        for (const OwedCheck& check : viewOwed(game, options.viewer)) {
            if (check.proposed && isOwedBy(check, units)) {
                document.blocks.emplace_back(block::Paragraph{"Owed: " + check.text});
            }
        }
    }
    return document;
}

Document chartSheet(const RuleSet& rules, const ChartSetPtr& chartSet) {
    const ChartSet& charts = *chartSet;
    Document document{charts.info.title + ": quick reference"};
    document.blocks = {block::Heading{1, document.title}, block::Paragraph{charts.info.strip()},
                       block::Paragraph{charts.info.notice, true}};
    if (charts.standIns() > 0) {
        document.blocks.emplace_back(
            block::Paragraph{counted(charts.standIns(), "value") +
                                 " in italics with ? stand in for the publisher's.",
                             true});
    }
    Reference sections = rules.reference(chartSet);
    std::ranges::move(own::referenceOf(charts), std::back_inserter(sections));
    for (const auto& [title, notes, tables] : sections) {
        document.blocks.emplace_back(block::Heading{3, title});
        for (const std::string& note : notes) {
            if (!note.empty()) {
                document.blocks.emplace_back(block::Paragraph{note});
            }
        }
        std::ranges::transform(tables, std::back_inserter(document.blocks), printable);
    }
    return document;
}

} // namespace adjutant
