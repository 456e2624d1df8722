#include "core/game/undo.h"

#include "core/game/views/view.h"

#include <set>

namespace adjutant {

namespace {

/// Of an amendment or a void, also the versions of the entry that it acts on.
void addUnitsChanged(const Game& game, const Entry& entry, std::set<UnitId>& units) {
    const Entry& subject = game.subjectOf(entry);
    const EntryNumber original = subject.replacesAnother() ? *subject.refersTo : subject.number;
    for (int number = toInt(original); number <= toInt(entry.number); ++number) {
        const Entry& version = game.entry(EntryNumber{number});
        if (version.number == original ||
            (version.replacesAnother() && version.refersTo == original)) {
            std::ranges::copy(version.unitsChanged(), std::inserter(units, units.end()));
        }
    }
}

std::string named(const Game& game, const std::vector<EntryNumber>& fromPhones) {
    const EntryNumber first = fromPhones.front();
    const std::string told = fmt::format(
        "entry {} from the phone of {} ({})", toInt(first), game.entry(first).sender->name(),
        viewCard(game, viewAtLaptop(game, first), game.laptop()).headline);
    return fromPhones.size() == 1 ? told
                                  : fmt::format("{} and {} more", told, fromPhones.size() - 1);
}

/// The undo or redo of this entry.
Result<Entry> reversal(const Game& game, EntryKind kind, EntryNumber number) {
    Entry entry{.kind = kind, .refersTo = number};
    for (int later = toInt(number); later <= game.size(); ++later) {
        entry.passesPhones = entry.passesPhones || game.entry(EntryNumber{later}).sender;
    }
    if (entry.passesPhones && game.subjectOf(entry).kind == EntryKind::Charts) {
        ADJ_CHECK(game.board().checkChartsFit(game, game.with(entry).charts()));
    }
    return entry;
}

} // namespace

std::vector<EntryNumber> entriesRestingOn(const Game& game, EntryNumber number) {
    const bool beginsPhase = game.subjectOf(game.entry(number)).kind == EntryKind::NextPhase;
    std::set<UnitId> changed;
    int later = toInt(number);
    do {
        addUnitsChanged(game, game.entry(EntryNumber{later++}), changed);
    } while (later <= game.size() && game.entry(EntryNumber{later}).follows);

    std::vector<EntryNumber> resting;
    for (; later <= game.size(); ++later) {
        const Entry& entry = game.entry(EntryNumber{later});
        const auto involves = [&](UnitId unit) { return entry.concerns(unit); };
        if (entry.sender && game.standing(entry.number).counts() &&
            (beginsPhase || std::ranges::any_of(changed, involves))) {
            resting.push_back(entry.number);
            addUnitsChanged(game, entry, changed);
        }
    }
    return resting;
}

Result<Entry> undoEntry(const Game& game) {
    const auto number = game.nextUndo();
    if (!number) {
        return badInput("there is nothing to undo");
    }
    if (const auto resting = entriesRestingOn(game, *number); !resting.empty()) {
        return fail(Cause::RestedOn, "entry {} is not undone, as {} {} on it", toInt(*number),
                    named(game, resting), resting.size() == 1 ? "rests" : "rest");
    }
    return reversal(game, EntryKind::Undo, *number);
}

Result<Entry> redoEntry(const Game& game) {
    const auto number = game.nextRedo();
    if (!number) {
        return badInput("there is nothing to redo");
    }
    if (const auto resting = entriesRestingOn(game, *number); !resting.empty()) {
        return badInput("entry {} is not redone, as play has gone on without it: {}",
                        toInt(*number), named(game, resting));
    }
    return reversal(game, EntryKind::Redo, *number);
}

std::vector<Command> undoWithAllThatRests(const Game& game) {
    const EntryNumber number = game.nextUndo().value();
    const auto resting = entriesRestingOn(game, number);
    std::vector<Command> commands{[=](const Game& now) -> Result<Entry> {
        if (now.nextUndo() != number || entriesRestingOn(now, number) != resting) {
            return badInput("nothing was taken back, as the game has moved on meanwhile");
        }
        return reversal(now, EntryKind::Undo, number);
    }};
    for (const EntryNumber roll : resting) {
        commands.emplace_back([roll](const Game& /*now*/) -> Result<Entry> {
            return Entry{.kind = EntryKind::Void,
                         .refersTo = roll,
                         .text = "what it rested on was undone",
                         .follows = true};
        });
    }
    return commands;
}

} // namespace adjutant
