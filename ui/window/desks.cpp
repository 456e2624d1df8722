#include "ui/window/desks.h"

#include "core/eia/rules.h"
#include "ui/eia/eia_desk.h"
#include "ui/republic/republic_desk.h"

namespace adjutant::ui {

std::unique_ptr<Desk> makeDesk(GameDocument& document) {
    if (&document.game().rules() == &eia::rules()) {
        return std::make_unique<EiaDesk>(document);
    }
    return std::make_unique<RepublicDesk>(document);
}

} // namespace adjutant::ui
