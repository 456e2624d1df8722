#pragma once

#include "ui/game/game_document.h"

#include <map>

class QWidget;

namespace adjutant::ui {

/// With no umpire: behind a blank screen, one side sees and changes its own units, reads its notes
/// and scans its code.
void showMyUnits(GameDocument& document, const std::map<Seat, std::string>& links, QWidget* parent);

} // namespace adjutant::ui
