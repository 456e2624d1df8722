#include "core/rules/eia/play/story.h"

namespace adjutant::eia {

namespace {

/// The armies of a campaign are named for their powers, so there each side must have some of the
/// same units.
bool isSameFight(const Battle& one, const Battle& other) {
    return one.names() == other.names() && std::ranges::all_of(bothRoles, [&](Role role) {
               const UnitIds& units = one.situation.armies[role].units;
               return units.empty() ||
                      std::ranges::find_first_of(units, other.situation.armies[role].units) !=
                          units.end();
           });
}

/// Null unless the entry is a ruling that counts.
const Record* rulingAt(const Game& game, int number) {
    const Entry& entry = game.entry(EntryNumber{number});
    return entry.kind == EntryKind::Ruling && game.standing(entry.number).counts() ? recordOf(entry)
                                                                                   : nullptr;
}

} // namespace

DiePlace placeOf(int day, const std::optional<DayState>& state) {
    if (!state) {
        return {day, -1};
    }
    const bool isOver = state->step == Step::Over;
    return {day, state->outcome ? roundsInADay + 1 : state->round, state->step,
            isOver ? Role::Attacker : state->roller,
            state->step == Step::Reinforcing ? state->column : 0};
}

std::vector<BattleDie> battleDiceOf(const Entry& version) {
    const Record* record = recordOf(version);
    std::vector<BattleDie> all;
    if (record == nullptr || !record->battle) {
        return all;
    }
    if (record->event == Event::Roll) {
        all.push_back({&version, &*record->before, &record->after(),
                       record->unrolled || version.dice.empty()
                           ? std::nullopt
                           : std::optional(version.dice.front())});
    }
    const auto& further = record->further;
    for (std::size_t i = 0; i < further.size(); ++i) {
        all.push_back({&version, &further[i].before,
                       i + 1 < further.size() ? &further[i + 1].before : &*record->battle->state,
                       further[i].die});
    }
    return all;
}

std::vector<EntryNumber> stepsOfBattle(const Game& game, EntryNumber number) {
    const Entry& subject = game.subjectOf(game.entry(number));
    const Entry* first = subject.replacesAnother() ? &game.entry(*subject.refersTo) : &subject;
    std::vector<EntryNumber> steps;
    if (recordOf(*first) == nullptr || !recordOf(*first)->battle) {
        return steps;
    }
    const int begun = recordOf(*first)->battle->begun;
    // Each step refers to the one before it.
    while (first->refersTo) {
        first = &game.entry(*first->refersTo);
    }
    for (int next = toInt(first->number); next <= game.size(); ++next) {
        const Record* record = rulingAt(game, next);
        if (record == nullptr || !record->battle) {
            continue;
        }
        if ((record->event == Event::Begin && next != toInt(first->number)) ||
            record->battle->begun != begun) {
            break;
        }
        steps.push_back(EntryNumber{next});
    }
    return steps;
}

std::vector<BattleDie> battleDiceOf(const Game& game, const std::vector<EntryNumber>& steps) {
    std::vector<BattleDie> all;
    for (const EntryNumber step : steps) {
        std::ranges::copy(battleDiceOf(game.inForce(step)), std::back_inserter(all));
    }
    return all;
}

std::optional<ChitId> chitShownBefore(const Game& game, const Entry& step, Role role) {
    const Battle& now = *recordOf(step)->battle;
    const Entry& original = step.replacesAnother() ? game.entry(*step.refersTo) : step;
    std::optional<ChitId> shown;
    // It reaches back to the last battle that counts, as the beginning may have been undone too.
    bool isBeforeBeginning = recordOf(original)->event == Event::Begin;
    for (int number = toInt(original.number) - 1; now.state && number > 0; --number) {
        const Entry& entry = game.entry(EntryNumber{number});
        const Record* record = entry.kind == EntryKind::Ruling ? recordOf(entry) : nullptr;
        if (entry.moment.turn != original.moment.turn && isBeforeBeginning) {
            break;
        }
        if (record == nullptr || !record->battle) {
            continue;
        }
        const Battle& then = *record->battle;
        const bool counts = game.standing(entry.number).counts() && !isVoid(game, entry);
        if (counts && isBeforeBeginning) {
            break;
        }
        isBeforeBeginning = isBeforeBeginning || (counts && record->event == Event::Begin);
        if (record->event == Event::Seal && then.state && then.day == now.day &&
            isSameFight(then, now) && then.orders[role]->chit != now.orders[role]->chit) {
            shown = then.orders[role]->chit;
        }
    }
    return shown;
}

bool isVoid(const Game& game, const Entry& step) {
    // An amendment refers to its step, and each step to the one before it.
    const Entry* first = &step;
    while (first->refersTo) {
        first = &game.entry(*first->refersTo);
    }
    return !game.standing(first->number).counts();
}

std::optional<EntryNumber> lastBattleEntry(const Game& game) {
    for (int number = game.size(); number > 0; --number) {
        if (rulingAt(game, number) != nullptr) {
            return EntryNumber{number};
        }
    }
    return std::nullopt;
}

} // namespace adjutant::eia
