#include "core/report/document.h"

#include "core/base/numbers.h"

#include <cmath>
#include <map>

namespace adjutant {
namespace {

std::vector<block::TableCell> cellsOf(const Strings& texts) {
    std::vector<block::TableCell> cells;
    cells.reserve(texts.size());
    for (const auto& text : texts) {
        cells.push_back({text});
    }
    return cells;
}

block::Graph graphOf(const Report& report, const std::string& title,
                     double (*measure)(const SideTotals&), double leastTop) {
    block::Graph graph{.title = title, .top = leastTop};
    for (const SideTotals& side : report.course.back().sides) {
        graph.curves.push_back({side.side});
    }
    for (const Snapshot& snapshot : report.course) {
        graph.labels.push_back(snapshot.label);
        for (block::Curve& curve : graph.curves) {
            const auto side = std::ranges::find(snapshot.sides, curve.name, &SideTotals::side);
            curve.values.push_back(side == snapshot.sides.end() ? std::nullopt
                                                                : std::optional(measure(*side)));
            graph.top = std::max(graph.top, std::ceil(curve.values.back().value_or(0) / 10) * 10);
        }
    }
    return graph;
}

void addSummary(const Report& report, std::vector<Block>& blocks) {
    if (report.course.empty()) {
        return;
    }
    const std::string noun = capitalized(report.strengthNoun);
    block::Table table{{"Side", noun + " lost", noun + " left", "Morale left"}};
    for (const SideTotals& side : report.course.back().sides) {
        table.rows.push_back(
            cellsOf({side.side, std::to_string(side.losses), std::to_string(side.strength),
                     fmt::format("{:.0f}%", side.morale * 100)}));
    }
    blocks.insert(blocks.end(), {block::Heading{2, "Summary"}, table});
    if (report.course.size() < 2) {
        return;
    }
    blocks.emplace_back(graphOf(
        report, "Strength, in " + report.strengthNoun,
        [](const SideTotals& side) { return static_cast<double>(side.strength); }, 10));
    blocks.emplace_back(graphOf(
        report, "Morale left, in percent",
        [](const SideTotals& side) { return std::round(side.morale * 100); }, 100));
}

/// Puts each amendment and overruling straight after the entry that it replaces.
void placeAmendments(std::vector<ReportEntry>& entries) {
    const auto originalOf = [&](const ReportEntry& entry) {
        const bool replaces =
            entry.view.kind == EntryKind::Amend || entry.view.kind == EntryKind::Overrule;
        const auto original = replaces ? std::ranges::lower_bound(entries, *entry.view.refersTo, {},
                                                                  [](const ReportEntry& earlier) {
                                                                      return earlier.view.number;
                                                                  })
                                       : entries.end();
        return original != entries.end() && original->view.number == entry.view.refersTo
                   ? &*original
                   : nullptr;
    };
    std::map<EntryNumber, EntryNumber> places;
    for (ReportEntry& entry : entries) {
        if (const ReportEntry* original = originalOf(entry)) {
            places[entry.view.number] = original->view.number;
            entry.view.moment = original->view.moment;
            entry.moment = original->moment;
        }
    }
    std::ranges::stable_sort(entries, {}, [&](const ReportEntry& entry) {
        return places.contains(entry.view.number) ? places.at(entry.view.number)
                                                  : entry.view.number;
    });
}

void addLog(Report& report, std::vector<Block>& blocks) {
    if (report.entries.empty()) {
        blocks.emplace_back(block::Paragraph{"There are no entries to show.", true});
    }
    if (std::ranges::any_of(report.entries,
                            [](const ReportEntry& entry) { return entry.view.standIns; })) {
        blocks.emplace_back(block::Paragraph{
            "A result marked (?) rested on a stand-in: a chart value that is not the publisher's.",
            true});
    }
    placeAmendments(report.entries);
    std::optional<int> turn;
    std::string moment;
    std::string chapter;
    for (ReportEntry& entry : report.entries) {
        EntryView& view = entry.view;
        const std::string& turnText = entry.turn;
        if (std::exchange(turn, view.moment.turn) != turn) {
            blocks.emplace_back(block::Heading{2, turnText});
        }
        if (std::exchange(moment, entry.moment) != moment && moment != turnText) {
            blocks.emplace_back(block::Heading{3, replaced(moment, turnText + " · ", "")});
        }
        if (!entry.chapter.empty() && std::exchange(chapter, entry.chapter) != chapter) {
            blocks.emplace_back(block::Heading{3, chapter});
        }
        blocks.emplace_back(block::LogEntry{
            toInt(view.number),
            view.underHeading.value_or(view.sentence) + (view.standIns ? " (?)" : ""),
            join({entry.roll, entry.standing}, " · "), std::move(entry.reasons), view.isStruck(),
            view.kind == EntryKind::Note});
    }
}

void addUnits(const Report& report, std::vector<Block>& blocks) {
    if (report.units.empty()) {
        return;
    }
    blocks.emplace_back(block::Heading{2, "The units as they stand"});
    Strings sides;
    for (const UnitSummary& unit : report.units) {
        if (std::ranges::count(sides, unit.side) == 0) {
            sides.push_back(unit.side);
        }
    }
    for (const auto& side : sides) {
        block::Table table{{"Unit", "Command", "Type", "State"}};
        for (const UnitSummary& unit : report.units) {
            if (unit.side == side) {
                table.rows.push_back(cellsOf(
                    {unit.name, join({unit.player, unit.formation}), unit.kind, unit.state}));
            }
        }
        blocks.insert(blocks.end(), {block::Heading{3, side}, table});
    }
}

void addDice(const Report& report, std::vector<Block>& blocks) {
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
        block::Table table{{"Rolled by", "Rolls"}};
        for (std::size_t face = 1; face <= shown; ++face) {
            table.headings.push_back(std::to_string(face));
        }
        table.headings.insert(table.headings.end(), {"Mean", "Against a fair die"});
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
             block::Paragraph{
                 fmt::format("A fair D{} has a mean of {}. Undone and void rolls do not count.",
                             faces, decimalText(static_cast<double>(faces + 1) / 2)),
                 true}});
    }
}

} // namespace

Document reportDocument(Report report) {
    Document document{report.title, {block::Heading{1, report.title}}};
    document.blocks.reserve(report.entries.size() * 5 / 4);
    for (const auto& [caption, text] : report.facts) {
        document.blocks.emplace_back(block::Paragraph{fmt::format("{}: {}", caption, text)});
    }
    addSummary(report, document.blocks);
    addLog(report, document.blocks);
    addUnits(report, document.blocks);
    addDice(report, document.blocks);
    return document;
}

std::string trackText(const Track& track) {
    constexpr int mostBoxes = 30;
    if (track.boxes > mostBoxes) {
        return fmt::format("{} of {}", track.crossed, track.boxes);
    }
    std::string text;
    for (int box = 0; box < track.boxes; ++box) {
        text += box < track.crossed ? "☒" : "☐";
    }
    return text;
}

} // namespace adjutant
