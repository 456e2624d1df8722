#pragma once

#include "core/game/game.h"

// Undo and redo act on the laptop's own entries, and leave what players have sent from phones.
namespace adjutant {

/// Cause::RestedOn, naming the entry, if a later one from a phone rests on it.
Result<Entry> undoEntry(const Game& game);
Result<Entry> redoEntry(const Game& game);

/// The later entries from phones that rest on this one: they are in the phase that it began, or
/// involve a unit or a battle that it changed.
std::vector<EntryNumber> entriesRestingOn(const Game& game, EntryNumber number);
/// To be logged together: the next undo, and a void for each entry that rests on what it takes
/// back. One redo brings them all back.
std::vector<Command> undoWithAllThatRests(const Game& game);

} // namespace adjutant
