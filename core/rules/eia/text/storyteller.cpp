#include "core/rules/eia/text/storyteller.h"

#include "core/base/numbers.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/text/card.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/text/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace adjutant::eia {

namespace {

void addLosses(Episode& episode, const Both<Deed>& sides) {
    episode.deeds = {sides.attacker, sides.defender};
    episode.importance = sides.attacker.taken + sides.defender.taken;
}

Episode tellLandBattle(const Game& game, std::span<const EntryView> views, const Viewer& viewer) {
    std::map<int, const EntryView*> lastOfDay;
    for (const EntryView& view : views) {
        if (const Record& step = *recordOf(game.entry(view.number));
            step.event != Event::End || lastOfDay.empty()) {
            lastOfDay[step.battle->day] = &view;
        }
    }
    Episode episode{Episode::Weight::Major};
    for (const auto& [day, view] : lastOfDay) {
        episode.boards.push_back(battleScoreboard(game, view->number, viewer));
    }
    const EntryView& last = *lastOfDay.rbegin()->second;
    const Battle& battle = *recordOf(game.entry(last.number))->battle;
    episode.lead = battle.title() + ":";
    if (isVoid(game, battle)) {
        return {Episode::Weight::Silent};
    }
    const bool isDecided = battle.state && battle.state->outcome;
    const bool wasEnded = recordOf(game.entry(views.back().number))->event == Event::End;
    episode.outcome =
        isDecided ? endingText(battle) : (wasEnded ? "Abandoned" : "Still being fought");
    if (areWhole(views)) {
        episode.details = battleCard(game.entry(last.number)).details;
    } else if (isDecided) {
        for (const Role role : bothRoles) {
            episode.details.push_back(fmt::format("{} has lost {}", battle.name(role),
                                                  counted(battle.losses(role), "factor")));
        }
    } else {
        return episode;
    }
    Both<Deed> sides;
    for (const Role role : bothRoles) {
        const Army& army = battle.situation.armies[role];
        sides[role] = {areWhole(views) && army.commander && !army.commander->name.empty()
                           ? army.commander->name
                           : army.name,
                       army.side, battle.losses(enemyOf(role)), battle.losses(role)};
    }
    addLosses(episode, sides);
    const auto victor = victorOf(battle.state.value_or(DayState{}).outcome);
    episode.loser = sides[victor ? enemyOf(*victor) : Role::Attacker].side;
    return episode;
}

class EmpiresStoryteller : public Storyteller {
public:
    std::string harmNoun() const override { return "factor"; }

    std::string pointsOn(const AbstractBoard& board) const override {
        Strings points;
        for (const auto& [power, count] : boardOf(board).campaign().powers()) {
            points.push_back(power + " " + signedText(count));
        }
        return join(points);
    }

    Episode tell(const Game& game, std::span<const EntryView> views,
                 const Viewer& viewer) const override {
        const EntryView& last = views.back();
        const Record* record = recordOf(game.entry(last.number));
        if (record != nullptr && record->battle) {
            return tellLandBattle(game, views, viewer);
        }
        Episode episode = Storyteller::tell(game, views, viewer);
        if (record != nullptr && record->naval && last.whole) {
            const Card card = battleCard(game.entry(last.number));
            const Scoreboard board = navalScoreboard(game, last.number, viewer);
            const auto victor = victorOf(record->naval->result.outcome);
            episode = {Episode::Weight::Major,
                       board.title + ":",
                       card.headline,
                       card.details,
                       {board},
                       1,
                       record->naval->navies[victor ? enemyOf(*victor) : Role::Attacker].side};
        } else if (record != nullptr && record->event == Event::Attach) {
            episode.weight = Episode::Weight::Silent;
        }
        return episode;
    }
};

} // namespace

const Storyteller& storyteller() {
    static const EmpiresStoryteller teller;
    return teller;
}

} // namespace adjutant::eia
