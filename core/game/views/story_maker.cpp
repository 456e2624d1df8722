#include "core/charts/chart.h"
#include "core/game/turn.h"
#include "core/game/views/chain_views.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/storyteller.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace adjutant {

namespace {

/// Entries that are told as one.
struct Thread {
    std::vector<EntryView> views;
    EntryNumber last{};
    bool amended = false;
    bool stale = false;
};

/// Of the entries that count; an amendment stands for what it amends.
std::set<EntryNumber> originalsIn(const Game& game, const Report& report,
                                  const ReportOptions& options) {
    std::set<EntryNumber> numbers;
    for (const ReportEntry& told : report.entries) {
        const Entry& entry = game.entry(told.view.number);
        const Entry& original = entry.replacesAnother() ? game.entry(*entry.refersTo) : entry;
        const bool tells = original.kind == EntryKind::Ruling ||
                           original.kind == EntryKind::Change || original.kind == EntryKind::Note ||
                           original.kind == EntryKind::NextPhase;
        if (tells && game.standing(original.number).counts() &&
            original.moment.turn >= options.firstTurn.value_or(0)) {
            numbers.insert(original.number);
        }
    }
    return numbers;
}

std::vector<Thread> threadsOf(const Game& game, const Report& report,
                              const ReportOptions& options) {
    const Storyteller& teller = game.rules().storyteller();
    std::vector<Thread> threads;
    std::map<EntryNumber, std::size_t> byEntry;
    std::map<std::pair<ChartId, int>, std::size_t> byAim;
    Moment moment;
    for (const EntryNumber number : originalsIn(game, report, options)) {
        auto view = viewInForce(game, number, options.viewer);
        if (!view) {
            continue;
        }
        const Entry& original = game.entry(number);
        const Entry& version = game.inForce(number);
        if (std::exchange(moment, original.moment) != moment) {
            byAim.clear();
        }
        std::size_t place = threads.size();
        const EntryNumber first = game.firstStepOf(number);
        if (byEntry.contains(first)) {
            place = byEntry.at(first);
        } else if (const auto aim = view->whole ? teller.aimOf(version) : std::nullopt) {
            place = byAim.try_emplace({version.chart, *aim}, place).first->second;
        }
        byEntry[first] = place;
        Thread& thread = place == threads.size() ? threads.emplace_back() : threads[place];
        thread.last = number;
        thread.amended = thread.amended || (version.replacesAnother() && view->whole &&
                                            !teller.onlyShares(original, version));
        thread.stale = thread.stale || (view->whole && game.board().isStale(number));
        thread.views.push_back(std::move(*view));
    }
    return threads;
}

std::string chartTitle(const Game& game, const Entry& entry) {
    if (const Ruled* ruled = entry.ruling()) {
        return ruled->request.chart->titleOf(ruled->request);
    }
    const auto names = game.rules().chartNames();
    const auto name = std::ranges::find(names, entry.chart, &ChartName::id);
    return name == names.end() ? "" : name->title;
}

} // namespace

Story storyOf(const Game& game, const Report& report, const ReportOptions& options) {
    const Storyteller& teller = game.rules().storyteller();
    Story story{.harmNoun = teller.harmNoun()};
    for (const auto& [views, last, amended, stale] : threadsOf(game, report, options)) {
        Episode episode = isOfWholeGame(game.entry(views.back().number))
                              ? tellChain(game, views, options.viewer)
                              : teller.tell(game, views, options.viewer);
        if (const std::string told =
                views.size() == 1 && views.front().whole
                    ? changeAsStory(game, game.entry(views.front().number), options.viewer)
                    : "";
            !told.empty()) {
            episode.lead.clear();
            episode.outcome = told;
        }
        const bool standIns = episode.standIns || std::ranges::any_of(views, &EntryView::standIns);
        if (episode.weight != Episode::Weight::Silent) {
            const Moment& at = views.front().moment;
            const std::string phase =
                at.phase.text.empty() ? "" : game.charts()->labels.of(at.phase);
            story.scenes.push_back(
                {std::move(episode), at, last,
                 chartTitle(game, game.entry((isOfWholeGame(game.entry(views.back().number))
                                                  ? views.front()
                                                  : views.back())
                                                 .number)),
                 static_cast<int>(views.size()), game.entry(last).kind == EntryKind::Note, standIns,
                 amended, stale, join({at.side, at.side.empty() ? phase : lowercase(phase)}, " "),
                 whenText(game.scenario(), *game.charts(), at.turn)});
        }
    }
    return story;
}

} // namespace adjutant
