#pragma once

#include "ui/chart/controls/controls.h"

class QVBoxLayout;

namespace adjutant::ui {

/// Fills the body of a chart's panel.
using Layout = void (*)(Controls&, QVBoxLayout&);

/// The chart's inputs over its tables.
void layOutPlainly(Controls& controls, QVBoxLayout& body);
/// The cards of those who take part, side by side.
void addCards(Controls& controls, QVBoxLayout& body, QWidget* beside = nullptr);
/// What layOutPlainly has below the cards.
void addInputsAndTables(Controls& controls, QVBoxLayout& body);

void addOtherInputs(Controls& controls);

} // namespace adjutant::ui
