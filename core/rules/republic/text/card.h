#pragma once

#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// Of a ruling, or of a roll's hits on its target. Its headline is empty if a roll did nothing.
Card rulingCard(const Game& game, const EntryView& view, const Viewer& viewer);

/// Of several units' rolls on one chart: who is held back.
Card sideCard(const Game& game, std::span<const EntryView> entries);

} // namespace adjutant::republic
