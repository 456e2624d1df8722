#include "core/units/unit_list.h"

namespace adjutant {

Result<UnitId> UnitList::pickUnit(std::string_view typed) const {
    return badInput("unknown unit {}; the game has none", inQuotes(typed));
}

void UnitList::applyChange(const StatChange& change, EntryNumber entry) {
    const auto found = stat(change.figure);
    if (!found || found->index() != change.now.index() || found->index() != change.was.index()) {
        markStale(entry);
        return;
    }
    if (const int* number = std::get_if<int>(&*found); number != nullptr && change.adds) {
        constexpr int bound = 1'000'000;
        const int sum = *number + std::get<int>(change.now) - std::get<int>(change.was);
        setStat(change.figure, std::clamp(sum, change.figure.unit == UnitId{} ? -bound : 0, bound));
        return;
    }
    if (*found != change.was) {
        markStale(entry);
    }
    noteTyped(change.figure, entry);
    setStat(change.figure, change.now);
}

void UnitList::noteTyped(const Figure& figure, EntryNumber entry) {
    if (const auto found = stat(figure); found && std::holds_alternative<int>(*found)) {
        typed_[figure] = {entry, std::get<int>(*found)};
    }
}

} // namespace adjutant
