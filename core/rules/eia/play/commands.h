#pragma once

#include "core/rules/eia/play/board.h"

// Drafts of the entries of Empires in Arms. None changes the game.
namespace adjutant::eia {

/// An army takes the place of the kept one with its id, or else with its name.
Result<Entry> musterEntry(const Game& game, const Army& army);
Result<Entry> disbandEntry(const Game& game, ArmyId id);
/// With `orders`, the chits are played openly and the day starts at once.
Result<Entry> beginEntry(const Game& game, Both<Army> armies, const Ground& ground,
                         const std::optional<Both<Order>>& orders = {});
/// The second chit to be sealed reveals both.
Result<Entry> sealEntry(const Game& game, Role role, const Order& order);
Result<Entry> rollEntry(const Game& game, Die die);
/// For a die whose faces all give the same.
Result<Entry> passEntry(const Game& game);
/// A step of a battle, together with the dice after it that need no roll.
Entry withNeedlessDicePassed(const Game& game, const Entry& draft);

Result<Entry> guardEntry(const Game& game, Role role, int levels);
Result<Entry> whoDiesEntry(const Game& game, Role role, const Fallen& fallen);
Result<Entry> callEntry(const Game& game, Role role, const Column& column);
/// Passes the command to the leader of a column that has arrived.
Result<Entry> commandEntry(const Game& game, Role role, std::size_t column);
Result<Entry> anotherDayEntry(const Game& game);
Result<Entry> endBattleEntry(const Game& game);

Result<const Battle*> battleIn(const AbstractBoard& board);
Result<const Army*> pickArmy(const Board& board, std::string_view typed);

} // namespace adjutant::eia
