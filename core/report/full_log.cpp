#include "core/report/printouts.h"
#include "core/report/sections.h"

#include <algorithm>
#include <map>
#include <utility>

namespace adjutant {

namespace {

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

void addLog(Report& report, Blocks& blocks) {
    if (report.entries.empty()) {
        blocks.emplace_back(paragraphOf("There are no entries to show.", true));
    }
    if (std::ranges::any_of(report.entries,
                            [](const ReportEntry& entry) { return entry.view.standIns; })) {
        blocks.emplace_back(
            block::Paragraph{standInKey("The number of an entry, or a value,"), true});
    }
    placeAmendments(report.entries);
    std::optional<int> turn;
    std::string moment;
    std::string chapter;
    for (ReportEntry& entry : report.entries) {
        EntryView& view = entry.view;
        const std::string& turnText = report.turns.at(view.moment.turn);
        if (std::exchange(turn, view.moment.turn) != turn) {
            blocks.emplace_back(block::Heading{2, turnText});
        }
        if (std::exchange(moment, entry.moment) != moment && moment != turnText) {
            blocks.emplace_back(block::Heading{3, replaced(moment, turnText + " · ", "")});
        }
        if (!entry.chapter.empty() && std::exchange(chapter, entry.chapter) != chapter) {
            blocks.emplace_back(block::Heading{3, chapter});
        }

        const std::string reasons = join(entry.reasons, " · ");
        entry.reasons = {};
        blocks.emplace_back(block::LogEntry{
            toInt(view.number), view.underHeading.value_or(view.sentence),
            join({entry.roll, entry.isShared ? "" : entry.standing}, " · "),
            view.standIns ? fromMarked(reasons) : Words(reasons.empty() ? 0 : 1, {reasons}),
            view.isStruck() && !entry.isShared, view.kind == EntryKind::Note, view.standIns});
    }
}

} // namespace

Document fullLog(Report report) {
    Document document{report.title, report.readers};
    document.blocks.reserve(report.entries.size() * 5 / 4);
    addTitle(report, document.blocks);
    addLosses(report, document.blocks);
    addLog(report, document.blocks);
    addUnits(report, document.blocks);
    addDice(report, document.blocks);
    return document;
}

} // namespace adjutant
