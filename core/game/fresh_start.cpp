#include "core/game/fresh_start.h"

namespace adjutant {

namespace {

bool isStruckOffBeforePlay(const Game& game, const Entry& note) {
    for (int number = toInt(note.number); note.due && number <= game.size(); ++number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (game.standing(entry.number).counts() &&
            (entry.kind == EntryKind::Ruling || entry.kind == EntryKind::NextPhase ||
             (entry.settles && entry.refersTo == note.number))) {
            return entry.settles;
        }
    }
    return false;
}

} // namespace

Game freshStart(const Game& game) {
    std::vector<Entry> briefing;
    int number = 1;
    for (; number <= game.size(); ++number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (!game.standing(entry.number).counts()) {
            continue;
        }
        if (entry.kind == EntryKind::Ruling || entry.kind == EntryKind::NextPhase) {
            break;
        }
        if (entry.kind == EntryKind::Note && !entry.refersTo &&
            !isStruckOffBeforePlay(game, entry)) {
            briefing.push_back({.text = game.inForce(entry.number).text,
                                .audience = entry.audience,
                                .due = entry.due,
                                .promised = entry.promised});
        } else if (secrecyAfter(entry.kind)) {
            briefing.push_back({.kind = entry.kind});
        }
    }
    Scenario scenario = game.scenario();
    scenario.winner = scenario.summary = "";
    Game fresh(game.rules(),
               setUpEntry(game.charts(),
                          game.rules().unitsAfresh(game, *game.boardBefore(EntryNumber{number})),
                          scenario));
    for (Entry& entry : briefing) {
        fresh.addDraft(std::move(entry));
    }
    if (!game.hasUmpire() && fresh.hasUmpire()) {
        fresh.addDraft({.kind = EntryKind::NoUmpire});
    }
    return fresh;
}

} // namespace adjutant
