#include "core/game/views/storyteller.h"

#include "core/charts/own/lookup.h"
#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/game/rolls/checks.h"

#include <algorithm>

namespace adjutant {

Episode Storyteller::tell(const Game& game, std::span<const EntryView> views,
                          const Viewer& /*viewer*/) const {
    const EntryView& last = views.back();
    const Entry& entry = game.entry(last.number);
    if (entry.kind == EntryKind::NextPhase) {
        return {Episode::Weight::Silent};
    }
    if (isOwnRoll(entry) && last.whole) {
        const Request& request = entry.ruling()->request;
        const bool isIdle =
            verdictOn(*entry.charts, request, entry.ruling()->outcome).brief == "-" &&
            request.situation.as<own::Query>().purpose.empty();
        const std::string lead = askedIn(game, entry) + ":";
        return {isIdle ? Episode::Weight::Routine : Episode::Weight::Major, lead,
                std::string(trimmed(last.sentence.substr(lead.size())))};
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

std::optional<OwedCheck> Storyteller::viewCheck(const Game& /*game*/, const Viewer& /*viewer*/,
                                                const Check& check) const {
    return check.summary;
}

bool isOwnRoll(const Entry& entry) {
    return entry.ruling() != nullptr && entry.ruling()->request.chart->facts().isOwn;
}

std::shared_ptr<const UnitList> boardOfRoll(const Game& game, const Entry& entry) {
    const bool allRemain =
        std::ranges::all_of(entry.ruling()->request.participants.involved(),
                            [&](UnitId id) { return game.board().unit(id).has_value(); });
    if (allRemain) {
        return {std::shared_ptr<void>(), &game.board()};
    }
    return game.boardBefore(entry.replacesAnother() ? *entry.refersTo : entry.number);
}

std::string askedIn(const Game& game, const Entry& entry) {
    const Request& request = entry.ruling()->request;
    const auto board = boardOfRoll(game, entry);
    Names names = namesOf(*board, request.participants);
    if (const UnitIds& actors = request.participants.actors;
        actors.size() == 1 && board->unit(actors.front())) {
        names.actor = board->unit(actors.front())->nameOnTable();
    }
    return actionText(*entry.charts, request, names);
}

} // namespace adjutant
