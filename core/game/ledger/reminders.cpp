#include "core/game/ledger/reminders.h"

#include "core/base/numbers.h"
#include "core/game/commands.h"

namespace adjutant {

namespace {

bool hasFallenDue(const Game& game, const Entry& note, int turn) {
    return note.due->turnBy(game.clock()).value_or(1) <= turn;
}

Result<Entry> keptPromise(const Game& game, const Entry& note) {
    std::vector<StatChange> changes;
    for (const StatChange& promised : note.promised) {
        const auto stat = std::ranges::find(game.stats(), promised.figure.stat, &Stat::id);
        const auto was = game.board().stat(promised.figure);
        if (stat == game.stats().end() || !was || was->index() != promised.now.index() ||
            stat->kind != Stat::Kind::Number ||
            game.board().unit(promised.figure.unit).value_or(BoardUnit{}).removed) {
            return badInput("it is no longer in the game");
        }
        ADJ_TRY(StatValue now,
                readStatValue(*stat, *was, std::to_string(std::get<int>(promised.now)), true));
        changes.push_back({promised.figure, *was, std::move(now), true});
    }
    ADJ_TRY(Entry entry, changesEntry(game, std::move(changes), "Due"));
    entry.refersTo = note.number;
    entry.settles = entry.follows = true;
    return entry;
}

} // namespace

Result<Arrival> readDue(const Game& game, std::string_view typed) {
    const auto first = game.scenario().firstMonth;
    if (const auto month = first ? parseMonth(typed) : std::nullopt) {
        const int turn = toInt(*month) - toInt(*first) + 1;
        return turn >= 1 && turn <= mostTurns
                   ? Result<Arrival>(Arrival{turn})
                   : badInput("{} is no month of this campaign", monthText(*month));
    }
    if (!parseArrival(typed)) {
        return badInput("it can be due in a turn, or {}; not {}",
                        first ? "a month such as " + monthText(*first) : "at a time such as 12:40",
                        inQuotes(typed));
    }
    return readArrival(typed, game.clock());
}

std::string dueWords(const Game& game, const Arrival& due) {
    return game.scenario().firstMonth && !due.time
               ? "in " + whenText(game.scenario(), *game.charts(), due.turn)
               : dueText(due);
}

Result<Entry> withDue(const Game& game, Entry note, std::string_view typed) {
    if (!trimmed(typed).empty()) {
        ADJ_TRY(note.due, readDue(game, trimmed(typed)));
    }
    return note;
}

Result<Entry> promiseEntry(const Game& game, std::vector<StatChange> additions,
                           std::string_view when, std::string_view reason) {
    if (additions.empty()) {
        return badInput("that changes nothing");
    }
    Strings amounts;
    for (StatChange& change : additions) {
        if (!change.adds) {
            return badInput("only an addition can be due later; write it with its sign, as +3");
        }
        change = {change.figure, 0, std::get<int>(change.now) - std::get<int>(change.was), true};
        amounts.push_back(
            signedText(std::get<int>(change.now)) + " " +
            lowercase(std::ranges::find(game.stats(), change.figure.stat, &Stat::id)->name));
    }
    const Figure& holder = additions.front().figure;
    const std::string side = game.board().sideOf(holder.unit).value_or(holder.side);
    ADJ_TRY(const std::string why, checkedReason(reason));
    const std::string told =
        join({game.board().unit(holder.unit).value_or(BoardUnit{}).name, listed(amounts)}, " ");
    ADJ_TRY(Entry note, noteEntry(game, join({told, why}),
                                  side.empty() ? Audience{} : Audience{Scope::Side, side}));
    ADJ_TRY(note.due, readDue(game, when));
    if (hasFallenDue(game, note, game.moment().turn)) {
        return badInput("{} is no later turn; make the change now", inQuotes(when));
    }
    note.promised = std::move(additions);
    return note;
}

std::vector<Check> remindersOwed(const Game& game) {
    std::vector<Check> checks;
    for (const EntryNumber number : game.board().reminders()) {
        if (const Entry& note = game.entry(number); hasFallenDue(game, note, game.moment().turn)) {
            checks.push_back({{.chart = {"note"},
                               .side = note.audience.side,
                               .text = oneLine(game.inForce(number).text),
                               .due = true,
                               .isReminder = true},
                              {.calledBy = number}});
        }
    }
    return checks;
}

Result<Entry> strikeOffEntry(const Game& game, EntryNumber note) {
    if (!game.board().reminders().contains(note)) {
        return badInput("entry {} is no note that is still due", toInt(note));
    }
    return Entry{.kind = EntryKind::Note,
                 .refersTo = note,
                 .text = "Struck off: " + game.inForce(note).text,
                 .audience = game.entry(note).audience,
                 .settles = true};
}

std::vector<Entry> promisesKept(const Game& game, const Entry& nextPhase) {
    std::vector<Entry> kept;
    std::optional<Game> ahead;
    for (const EntryNumber number : game.board().reminders()) {
        const Entry& note = game.entry(number);
        if (note.promised.empty() || !hasFallenDue(game, note, nextPhase.moment.turn)) {
            continue;
        }
        Game& then = ahead ? *ahead : ahead.emplace(game.with(nextPhase));
        if (auto entry = keptPromise(then, note)) {
            then.addDraft(kept.emplace_back(std::move(*entry)));
        }
    }
    return kept;
}

std::vector<Entry> promisesTakenBack(const Game& game, EntryNumber voided) {
    std::vector<Entry> voids;
    bool followsIt = game.entry(voided).kind == EntryKind::NextPhase;
    for (int number = toInt(voided) + 1; number <= game.size(); ++number) {
        const Entry& entry = game.entry(EntryNumber{number});
        followsIt = followsIt && entry.follows;
        if (entry.settles && entry.follows && (followsIt || entry.refersTo == voided) &&
            game.standing(entry.number).counts()) {
            voids.push_back({.kind = EntryKind::Void,
                             .refersTo = entry.number,
                             .text = "it is no longer due",
                             .follows = true});
        }
    }
    return voids;
}

} // namespace adjutant
