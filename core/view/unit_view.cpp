#include "core/view/unit_view.h"

namespace adjutant {

std::optional<int> totalOf(const std::vector<const UnitView*>& units) {
    int total = 0;
    for (const UnitView* unit : units) {
        if (!unit->whole && !unit->lost) {
            return std::nullopt;
        }
        total += unit->lost || !unit->due.empty() ? 0 : unit->size;
    }
    return total > 0 ? std::optional(total) : std::nullopt;
}

Strings UnitView::spellings() const {
    Strings path{side, corps, division, bareName};
    std::erase(path, "");
    Strings all = spellingsOf(path);
    all.push_back(name);
    return all;
}

} // namespace adjutant
