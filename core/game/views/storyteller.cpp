#include "core/game/views/storyteller.h"

#include "core/charts/own/roll.h"
#include "core/charts/own/wording.h"

#include <algorithm>

namespace adjutant {

Episode Storyteller::tell(const Game& game, std::span<const EntryView> views,
                          const Viewer& /*viewer*/) const {
    const EntryView& last = views.back();
    const Entry& entry = game.entry(last.number);
    if (entry.kind == EntryKind::NextPhase) {
        return {Episode::Weight::Silent};
    }
    if (entry.roll && last.whole) {
        const own::Reading& reading = entry.roll->reading;
        const bool isIdle = reading.text ? isDash(Cell::verbatim(*reading.text).text) : true;
        const std::string lead = own::queryText(*entry.charts, entry.roll->query) + ":";
        return {isIdle && entry.roll->query.purpose.empty() ? Episode::Weight::Routine
                                                            : Episode::Weight::Major,
                lead, std::string(trimmed(last.sentence.substr(lead.size())))};
    }
    Strings told;
    for (const EntryView& view : views) {
        if (told.empty() || told.back() != view.sentence) {
            told.push_back(view.sentence);
        }
    }
    return {.outcome = join(told, "; ")};
}

bool areWhole(std::span<const EntryView> views) {
    return std::ranges::all_of(views, &EntryView::whole);
}

} // namespace adjutant
