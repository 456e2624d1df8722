#pragma once

#include "ui/chart/rule_set_ui.h"

namespace adjutant::ui {

/// The panels of the game's rule set.
std::unique_ptr<RuleSetUi> makeRuleSetUi(GameDocument& document);

} // namespace adjutant::ui
