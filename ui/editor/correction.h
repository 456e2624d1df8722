#pragma once

#include "ui/game/game_document.h"

#include <QRect>

class QWidget;

namespace adjutant::ui {

struct Correction {
    std::vector<CellRef> cells;
    /// Where the value stands on the screen; may be null.
    QRect area;
    /// An entry that rested on the value.
    std::optional<EntryNumber> entry;
    std::function<void(EntryNumber)> resolveAgain;
};

/// Corrects values where they stand, in the game and in the user's default chart set.
void showCorrection(GameDocument& document, const Correction& correction, QWidget* parent);

} // namespace adjutant::ui
