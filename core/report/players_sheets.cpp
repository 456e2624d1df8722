#include "core/game/turn.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/unit_views.h"
#include "core/report/printouts.h"

#include <fmt/format.h>

#include <algorithm>

namespace adjutant {

namespace {

/// A row a unit under its formation, and a column for each kind of track.
block::Table byUnit(const std::vector<UnitView>& units) {
    Strings tracks;
    for (const UnitView& unit : units) {
        for (const Track& track : unit.tracks) {
            if (!unit.isLeader && std::ranges::count(tracks, track.name) == 0) {
                tracks.push_back(track.name);
            }
        }
    }
    block::Table table{cellsOf({"Unit", "Type and state"})};
    std::ranges::move(cellsOf(tracks), std::back_inserter(table.headings));
    for (const auto& formation : groupedBy(units, &UnitView::formation)) {
        if (!formation.front().formation.empty()) {
            table.rows.push_back(cellsOf({formation.front().formation}, true));
        }
        for (const UnitView& unit : formation) {
            block::Cells& row = table.rows.emplace_back(block::Cells{
                {unit.name, true}, {join({unit.kind, unit.state}, unit.isLeader ? ", " : "\n")}});
            if (unit.isLeader) {
                row.back().text += " · " + lowercase(unit.tracks.front().name) + " " +
                                   trackText(unit.tracks.front());
                continue;
            }
            for (const auto& name : tracks) {
                const auto track = std::ranges::find(unit.tracks, name, &Track::name);
                row.push_back(
                    {.track = track == unit.tracks.end() ? std::nullopt : std::optional(*track)});
            }
        }
    }
    return table;
}

/// For units whose tracks are all their own, such as a corps.
block::Table byTrack(const std::vector<UnitView>& units) {
    block::Table table{cellsOf({"Troops", "Left", "Cross off losses"})};
    for (const UnitView& unit : units) {
        table.rows.push_back(cellsOf(
            {join({unit.name, unit.kind, unit.tracks.empty() ? unit.state : ""}, " · ")}, true));
        for (const Track& track : unit.tracks) {
            table.rows.push_back(
                {{track.name}, {std::to_string(track.boxes - track.crossed)}, {.track = track}});
        }
    }
    return table;
}

void addArrivals(std::vector<UnitView> units, Blocks& blocks) {
    std::erase_if(units, [](const UnitView& unit) { return unit.arrival.empty(); });
    block::Table table{cellsOf({"Due", "Who", "On the table"})};
    for (const auto& due : groupedBy(units, &UnitView::arrival)) {
        Strings names;
        std::ranges::transform(due, std::back_inserter(names), &UnitView::name);
        table.rows.push_back(
            {{due.front().arrival, true}, {listed(names)}, {.track = Track{.boxes = 1}}});
    }
    if (!table.rows.empty()) {
        blocks.insert(blocks.end(), {block::Heading{3, "Arrivals"}, table});
    }
}

} // namespace

Document playersSheets(const Game& game, const ReportOptions& options,
                       const std::map<Seat, std::string>& links) {
    const auto isWanted = [&](const std::string& side) {
        return options.side.empty() || side == options.side;
    };
    std::vector<UnitView> all = viewUnits(game, options.viewer);
    std::erase_if(all, [&](const UnitView& unit) {
        return !unit.whole || !isWanted(unit.side) || options.unit.value_or(unit.id) != unit.id;
    });
    std::vector<std::pair<Seat, std::vector<UnitView>>> pages;
    for (const auto& side : groupedBy(all, &UnitView::side)) {
        for (auto& units : groupedBy(side, &UnitView::player)) {
            Seat seat{units.front().side, units.front().player};
            pages.emplace_back(std::move(seat), std::move(units));
        }
    }
    for (const auto& [seat, link] : links) {
        if (!game.tracksUnits() && !seat.side.empty() && isWanted(seat.side)) {
            pages.push_back({seat, {}});
        }
    }

    Document document{capitalized(join({oneLine(options.title), "players' sheets"}, ": "))};
    Blocks& blocks = document.blocks;
    if (pages.empty()) {
        blocks.emplace_back(paragraphOf("There are no units to show.", true));
    }
    for (const auto& [seat, units] : pages) {
        const bool isOwn = options.viewer.knowsSecretsOf(seat.side);
        const Viewer reader = isOwn ? seat.viewer() : options.viewer;
        blocks.emplace_back(
            block::Heading{1, seat.title(), true,
                           isOwn ? fmt::format("For {} only", seat.title()) : readersOf(reader)});
        blocks.emplace_back(paragraphOf(momentText(game, game.moment())));
        if (const std::string points = game.rules().storyteller().pointsOn(game.board());
            !points.empty()) {
            blocks.emplace_back(paragraphOf("Political points: " + points));
        }
        if (links.contains(seat) && isOwn) {
            blocks.emplace_back(block::Code{
                qrCodeOf(links.at(seat)),
                "Scan this with your phone, on the laptop's Wi-Fi. Keep it from the enemy.",
                links.at(seat)});
        }
        if (!units.empty()) {
            blocks.emplace_back(game.charts()->phases.empty() ? byTrack(units) : byUnit(units));
        }
        addArrivals(units, blocks);
        for (const OwedCheck& check : viewOwed(game, reader)) {
            if (check.proposed && isOwedBy(check, units)) {
                blocks.emplace_back(paragraphOf("Owed: " + check.text));
            }
        }
    }
    return document;
}

} // namespace adjutant
