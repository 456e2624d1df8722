#include "core/game/views/history.h"

#include "core/charts/chart.h"
#include "core/game/views/change_views.h"
#include "core/game/views/storyteller.h"

namespace adjutant {

namespace {

bool isRolledBySide(const Entry& entry) {
    return entry.ruling() != nullptr && entry.ruling()->request.chart->facts().once.bySide;
}

bool isLink(const Entry& entry) {
    return entry.kind == EntryKind::Undo || entry.kind == EntryKind::Redo ||
           entry.kind == EntryKind::Void;
}

std::string diceOnCard(const EntryView& view) {
    constexpr std::size_t mostShown = 3;
    Strings faces;
    std::ranges::transform(view.dice, std::back_inserter(faces),
                           [](Die die) { return std::to_string(die.face); });
    if (faces.size() > mostShown) {
        return counted(static_cast<int>(faces.size()), "die", "dice");
    }
    return view.total ? std::to_string(*view.total) : join(faces, " : ");
}

} // namespace

bool isInForce(const Game& game, EntryNumber number) {
    const Entry& entry = game.entry(number);
    const EntryNumber original = entry.replacesAnother() ? *entry.refersTo : number;
    return game.standing(original).counts() && game.inForce(original).number == number;
}

bool followsInSideRoll(const Entry& earlier, const Entry& entry) {
    return entry.kind == EntryKind::Ruling && earlier.kind == EntryKind::Ruling &&
           earlier.chart == entry.chart && isRolledBySide(entry);
}

std::optional<Card> sideRollCard(const Game& game, EntryNumber last, const Viewer& viewer) {
    std::vector<EntryView> rolls;
    for (int number = toInt(last); number > 0; --number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (isLink(entry) || entry.replacesAnother() || !game.standing(entry.number).counts()) {
            continue;
        }
        if (!followsInSideRoll(entry, game.entry(last))) {
            break;
        }
        if (const auto view = viewEntry(game, game.inForce(entry.number).number, viewer);
            view && view->whole) {
            rolls.insert(rolls.begin(), *view);
        }
    }
    return rolls.size() > 1 ? game.rules().storyteller().cardOf(game, rolls, viewer) : std::nullopt;
}

HistoryCard historyCard(const Game& game, const std::vector<EntryNumber>& entries) {
    std::vector<EntryNumber> results = entries;
    std::erase_if(results, [&](EntryNumber number) { return isLink(game.entry(number)); });
    // A player's word that a die was wrong is told under its roll.
    if (results.size() > 1) {
        std::erase_if(results, [&](EntryNumber number) {
            const auto& sender = game.entry(number).sender;
            return sender && sender->right;
        });
    }
    std::vector<EntryNumber> standing = results;
    // A fight is told as it now stands, even if it was amended in a later phase.
    for (const EntryNumber number : results.size() > 1 ? results : std::vector<EntryNumber>{}) {
        if (const auto by = game.standing(number).amendedBy;
            by && std::ranges::count(results, *by) == 0) {
            standing.push_back(*by);
        }
    }
    std::erase_if(standing, [&](EntryNumber number) { return !isInForce(game, number); });
    // An amendment stands in the place of what it amends.
    std::ranges::stable_sort(standing, {}, [&](EntryNumber number) {
        return game.entry(number).replacesAnother() ? *game.entry(number).refersTo : number;
    });
    const EntryNumber shown =
        !standing.empty() ? standing.back() : (results.empty() ? entries : results).back();
    HistoryCard told{viewAtLaptop(game, shown)};
    const Entry& entry = game.entry(shown);
    told.stale = std::ranges::any_of(results, [&](EntryNumber number) {
        return game.standing(number).counts() && game.board().isStale(number) &&
               (game.hasUmpire() || viewAtLaptop(game, number).whole);
    });
    Strings senders;
    for (const EntryNumber number : results) {
        if (const auto& sender = game.entry(number).sender;
            sender && game.hasUmpire() && std::ranges::count(senders, sender->name()) == 0) {
            senders.push_back(sender->name());
        }
    }
    told.footnote = senders.empty() ? "" : "by " + listed(senders);
    if (!standing.empty() && goTogether(game, game.entry(standing.front()), entry)) {
        told.card = changesCard(game, standing);
        told.isOfSide = results.size() > 1;
        return told;
    }
    if (standing.size() > 1 && isRolledBySide(entry) && game.hasUmpire()) {
        std::vector<EntryView> rolls;
        std::ranges::transform(standing, std::back_inserter(rolls),
                               [&](EntryNumber number) { return viewAtLaptop(game, number); });
        told.card = game.rules().storyteller().cardOf(game, rolls, Viewer::umpire()).value();
        told.isOfSide = true;
        return told;
    }
    told.card = viewCard(game, told.view);
    if (standing.size() > 1 && told.card.brief.empty()) {
        told.card.brief =
            std::exchange(told.card.who, viewAtLaptop(game, standing.front()).sentence);
    }
    told.dice = diceOnCard(told.view);
    told.footnote = join(
        {told.footnote,
         standing.size() > 1 ? counted(static_cast<int>(standing.size()), "step") : "",
         entry.replacesAnother() ? (entry.kind == EntryKind::Amend ? "amended" : "overruled") : "",
         told.view.isStruck() ? standingText(game, told.view) : "",
         told.stale ? "started from a state that has changed" : ""},
        " · ");
    return told;
}

} // namespace adjutant
