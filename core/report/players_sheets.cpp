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

void addNotes(const std::vector<UnitView>& units, Strings notes, Blocks& blocks) {
    for (const UnitView& unit : units) {
        if (!unit.notes.empty()) {
            notes.push_back(unit.name + ": " + unit.notes);
        }
    }
    if (!notes.empty()) {
        blocks.emplace_back(block::Heading{3, "Notes"});
    }
    for (const std::string& note : notes) {
        blocks.emplace_back(paragraphOf(note));
    }
}

} // namespace

Document playersSheets(const PlayersSheets& sheets, const std::map<Seat, std::string>& links) {
    Document document{capitalized(join({oneLine(sheets.title), "players' sheets"}, ": "))};
    Blocks& blocks = document.blocks;
    for (const auto& [seat, readers, isOwn, units, owed, notes] : sheets.pages) {
        if (units.empty() && !links.contains(seat)) {
            continue;
        }
        blocks.emplace_back(block::Heading{1, seat.title(), true, readers});
        blocks.emplace_back(paragraphOf(sheets.moment));
        if (!sheets.points.empty()) {
            blocks.emplace_back(paragraphOf(sheets.points));
        }
        if (links.contains(seat) && isOwn) {
            blocks.emplace_back(block::Code{
                qrCodeOf(links.at(seat)),
                "Scan this with your phone, on the laptop's Wi-Fi. Keep it from the enemy.",
                links.at(seat)});
        }
        if (!units.empty()) {
            blocks.emplace_back(sheets.tracksAreAlike ? byUnit(units) : byTrack(units));
        }
        addArrivals(units, blocks);
        addNotes(isOwn ? units : std::vector<UnitView>{}, notes, blocks);
        for (const std::string& check : owed) {
            blocks.emplace_back(paragraphOf("Owed: " + check));
        }
    }
    if (blocks.empty()) {
        blocks.emplace_back(paragraphOf("There are no units to show.", true));
    }
    return document;
}

} // namespace adjutant
