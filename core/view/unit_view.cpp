#include "core/view/unit_view.h"

namespace adjutant {

Strings UnitView::spellings() const {
    Strings path{side, corps, division, bareName};
    std::erase(path, "");
    Strings all = spellingsOf(path);
    all.push_back(name);
    return all;
}

} // namespace adjutant
