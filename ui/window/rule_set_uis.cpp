#include "ui/window/rule_set_uis.h"

#include "core/rules/eia/rules.h"
#include "core/rules/republic/rules.h"
#include "ui/eia/eia_ui.h"
#include "ui/own/own_rules_ui.h"
#include "ui/republic/republic_ui.h"

namespace adjutant::ui {

std::unique_ptr<RuleSetUi> makeRuleSetUi(GameDocument& document) {
    if (&document.game().rules() == &eia::rules()) {
        return std::make_unique<EiaUi>(document);
    }
    if (&document.game().rules() == &republic::rules()) {
        return std::make_unique<RepublicUi>(document);
    }
    return std::make_unique<OwnRulesUi>(document);
}

} // namespace adjutant::ui
