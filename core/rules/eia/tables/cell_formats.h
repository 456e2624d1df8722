#pragma once

#include "core/rules/eia/tables/charts.h"
#include "core/tables/cell_format.h"

// The kinds of cell in the tables of Empires in Arms.
namespace adjutant::eia {

CellFormat<Tenths> tenthsCell();
CellFormat<Levels> levelsCell();
CellFormat<std::vector<Levels>> tablesCell();
CellFormat<int> percentCell();
CellFormat<CombatCell> combatCell();
CellFormat<Withdrawal> withdrawalCell();
CellFormat<std::vector<Note>> notesCell();
CellFormat<TroopMorale> troopMoraleCell();

} // namespace adjutant::eia
