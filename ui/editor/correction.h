#pragma once

#include "ui/game/game_document.h"

#include <QRect>

class QWidget;

namespace adjutant::ui {

struct Correction {
    CellRef cell;
    /// Where the value stands on the screen; may be null.
    QRect area;
    /// An entry that rested on the value.
    std::optional<EntryNumber> entry;
    std::function<void(EntryNumber)> resolveAgain;
};

/// Corrects one value where it stands, in the game and in the user's default chart set.
void showCorrection(GameDocument& document, const Correction& correction, QWidget* parent);

} // namespace adjutant::ui
