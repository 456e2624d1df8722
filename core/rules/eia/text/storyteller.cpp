#include "core/rules/eia/text/storyteller.h"

#include "core/base/numbers.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/text/card.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/text/summary.h"
#include "core/rules/eia/text/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace adjutant::eia {

namespace {

/// The sides whose figures the record tells.
Strings sidesIn(const Record& record) {
    Strings sides;
    std::ranges::transform(record.armies, std::back_inserter(sides), &Army::side);
    std::ranges::transform(record.units, std::back_inserter(sides), &Unit::power);
    std::ranges::transform(record.former, std::back_inserter(sides), &Unit::power);
    for (const Role role : bothRoles) {
        if (record.battle) {
            sides.push_back(record.battle->situation.armies[role].side);
        } else if (record.naval) {
            sides.push_back(record.naval->navies[role].side);
        }
    }
    return sides;
}

/// Its beginning and its first chit too, once both chits have been shown.
bool isOfOpenBattle(const Game& game, const Entry& entry) {
    const auto& battle = recordOf(entry)->battle;
    return battle && (battle->isInTheOpen() ||
                      std::ranges::any_of(stepsOfBattle(game, entry.number), [&](EntryNumber step) {
                          return recordOf(game.inForce(step))->battle->isInTheOpen();
                      }));
}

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
        Scoreboard& board =
            episode.boards.emplace_back(battleScoreboard(game, view->number, viewer));
        const Entry& entry = game.entry(view->number);
        const Battle& fought = *recordOf(entry)->battle;
        const Ground& ground = fought.situation.ground;
        if (ground.kind != BattleKind::SiegeAssault) {
            board.title += fmt::format(" · {} terrain{}",
                                       lowercase(chartsOf(entry.charts).labels.of(ground.terrain)),
                                       ground.river ? ", across a river" : "");
        }
        if (fought.state && view->whole && !board.lines.empty()) {
            Strings losses;
            for (const Role role : bothRoles) {
                losses.push_back(fmt::format("{} {}", fought.name(role),
                                             fought.losses(role) -
                                                 fought.earlierLosses.value_or(Both<int>{})[role]));
            }
            board.lines.push_back({{{"The day's losses: " + join(losses)}}});
        }
    }
    const EntryView& last = *lastOfDay.rbegin()->second;
    const Battle& battle = *recordOf(game.entry(last.number))->battle;
    episode.lead = battle.title() + ":";
    if (isVoid(game, game.entry(last.number))) {
        return {Episode::Weight::Silent};
    }
    const bool isDecided = battle.state && battle.state->outcome;
    const bool wasEnded = recordOf(game.entry(views.back().number))->event == Event::End;
    episode.outcome =
        isDecided ? endingText(battle) : (wasEnded ? "Abandoned" : "Still being fought");
    if (!areWhole(views)) {
        return episode;
    }
    episode.details = battleCard(game.entry(last.number)).details;
    Both<Deed> sides;
    for (const Role role : bothRoles) {
        const Army& army = battle.situation.armies[role];
        sides[role] = {army.commander && !army.commander->name.empty() ? army.commander->name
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
    std::optional<Description> describe(const Game& game, const Entry& entry,
                                        const Viewer& viewer) const override {
        const Record& record = *recordOf(entry);
        const bool whole = std::ranges::none_of(sidesIn(record),
                                                [&](const std::string& side) {
                                                    return isFogged(game, viewer, side);
                                                }) ||
                           isOfOpenBattle(game, entry) || (record.naval && !game.hasUmpire());
        Told told =
            eia::tell(chartsOf(entry.charts), record, whole ? Telling::Whole : Telling::PlainSight);
        if (record.event == Event::Seal || record.event == Event::Begin) {
            told.detail = join({told.detail, join(changedChits(game, entry), "; ")}, "; ");
        }
        return Description{told.sentence(), whole};
    }

    std::optional<Card> cardOf(const Game& game, std::span<const EntryView> views,
                               const Viewer& /*viewer*/) const override {
        const Entry& entry = game.entry(views.back().number);
        const Record* record = recordOf(entry);
        if (record == nullptr || (!record->battle && !record->naval) || !views.back().whole) {
            return std::nullopt;
        }
        Card card = battleCard(entry);
        std::ranges::move(record->battle ? changedChits(game, entry) : Strings{},
                          std::back_inserter(card.details));
        return card;
    }

    Strings rollers(const Game& game, const Entry& entry) const override {
        if (const Record* step = recordOf(entry);
            step != nullptr && step->battle && isVoid(game, entry)) {
            return {};
        }
        Strings sides;
        for (const BattleDie& thrown : battleDiceOf(entry)) {
            if (thrown.die) {
                sides.push_back(thrown.battle().situation.armies[thrown.before->roller].side);
            }
        }
        sides.resize(entry.dice.size());
        return sides;
    }

    std::string chapterOf(const Entry& entry) const override {
        const Record* record = recordOf(entry);
        if (record == nullptr || !record->battle) {
            return {};
        }
        const Battle& battle = *record->battle;
        const auto& state = record->event == Event::Roll ? record->before : battle.state;
        const bool fighting = record->event != Event::Begin && record->event != Event::Seal &&
                              state && state->round > 0;
        return join(
            {fmt::format("{} against {}", battle.name(Role::Attacker), battle.name(Role::Defender)),
             battle.day > 1 ? fmt::format("day {}", battle.day) : "",
             !fighting ? ""
                       : (state->outcome ? "afterwards" : fmt::format("round {}", state->round))});
    }

    std::optional<Scoreboard> scoreboard(const Game& game, const Viewer& viewer) const override {
        return presentScoreboard(game, viewer);
    }

    std::string statusJson(const Game& game, const Viewer& viewer) const override {
        return campaignJson(game, viewer);
    }

    std::string harmNoun() const override { return "factor"; }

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
