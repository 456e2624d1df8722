#pragma once

#include "core/game/game.h"

// Drafts of the entries that every rule set has. None changes the game.
namespace adjutant {

inline constexpr std::size_t longestNote = 10000;

Result<Entry> noteEntry(const Game& game, std::string_view text, const Audience& audience = {});
Result<Entry> nextPhaseEntry(const Game& game);

Result<Entry> voidEntry(const Game& game, EntryNumber number, std::string_view reason);
Result<Entry> amendNoteEntry(const Game& game, EntryNumber number, std::string_view text);
/// The names of the user's stats that some unit or side has a value of, and that these charts lack.
Strings statsDropped(const Game& game, const ChartSet& charts);
/// Whether the user has agreed that those go.
enum class Dropping { Unasked, Agreed };
Result<Entry> chartsEntry(const Game& game, const ChartSetPtr& edited, std::string_view what,
                          Dropping dropping = Dropping::Unasked);
Result<Entry> secrecyEntry(const Game& game, Secrecy secrecy);

inline Result<Entry> fogEntry(const Game& game, bool fog) {
    return secrecyEntry(game, fog ? Secrecy::Fog : Secrecy::Open);
}

/// For a unit, a side or the game. From the options `stat` and `add`, each NAME=VALUE. Those that
/// change nothing are left out.
Result<std::vector<StatChange>> readStatChanges(const Game& game, const Figure& holder,
                                                const Options& options);
/// Each change starts from the figure as it now stands.
Result<Entry> changesEntry(const Game& game, std::vector<StatChange> changes,
                           std::string_view reason);
/// See scenarioOptions.
Result<Entry> scenarioEntry(const Game& game, const Options& options);

/// The voids, amendments, look-ups and additions that a draft makes necessary, to be logged
/// straight after it.
std::vector<Entry> followersOf(const Game& game, const Entry& draft);
/// Whether the draft would lift the fog, from all or from the laptop, be it by an undo, a redo or a
/// void.
bool liftsFog(const Game& game, const Entry& draft);
/// The entry that an amendment of `number` would replace: itself, or what it amends.
Result<EntryNumber> amendable(const Game& game, EntryNumber number);
/// The game's own spelling of a side.
Result<std::string> pickSide(const Game& game, std::string_view typed);
/// A reason as it is stored: on one line, and within the limit of a note.
Result<std::string> checkedReason(std::string_view text);
Result<Entry> withReason(Entry draft, std::string_view reason);

} // namespace adjutant
