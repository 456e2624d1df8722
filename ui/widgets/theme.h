#pragma once

#include "core/base/ids.h"
#include "core/view/card.h"
#include "core/view/side_colour.h"

#include <QPalette>

namespace adjutant::ui {

enum class Theme { System, Light, Dark };

constexpr auto namesOf(Theme /*tag*/) {
    return nameList("system", "light", "dark");
}

/// System is light or dark as the platform was when the program started.
void applyTheme(Theme theme);
/// Sets the bundled typeface, in a size relative to the platform's.
void applyTextSize(int percent);

/// The colours that a palette lacks. Text on or in any of them has a contrast of 4.5:1 or more.
struct Colours {
    QColor accent;
    QColor onAccent;
    /// Behind cells that were read, and headings that are chosen.
    QColor tint;
    QColor heading;
    QColor quiet;
    /// Round a control, and between the parts of a table or a window.
    QColor line;
    QColor rule;
    QColor warning;
    QColor warningTint;
};

/// How far a heat map may mix the accent or warning colour into a cell that holds text.
inline constexpr double hottest = 0.42;

struct Tint {
    QColor fill;
    QColor ink;
};

Colours coloursFor(const QPalette& palette);
/// From yellow to red, and blue for harm to the side that acts.
Tint tintFor(const QPalette& palette, Harm harm);
Tint tintFor(const QPalette& palette, Marker marker);
/// None for the end of the turn.
Tint tintOfSide(std::optional<SideColour> colour);
Tint tintOfSide(const SideColours& colours, const std::string& side);
/// For what is still to do.
Tint toDoTint();

/// For a bar in a tint of its own.
QPalette paletteOf(const Tint& tint);
QColor mix(const QColor& from, const QColor& to, double share);

} // namespace adjutant::ui
