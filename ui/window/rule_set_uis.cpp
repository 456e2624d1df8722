#include "ui/window/rule_set_uis.h"

#include "core/eia/rules.h"
#include "ui/eia/eia_ui.h"
#include "ui/republic/republic_ui.h"

namespace adjutant::ui {

std::unique_ptr<RuleSetUi> makeRuleSetUi(GameDocument& document) {
    if (&document.game().rules() == &eia::rules()) {
        return std::make_unique<EiaUi>(document);
    }
    return std::make_unique<RepublicUi>(document);
}

} // namespace adjutant::ui
