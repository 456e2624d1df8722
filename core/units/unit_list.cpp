#include "core/units/unit_list.h"

#include "core/units/formations.h"

namespace adjutant {

Result<UnitId> UnitList::pickUnit(std::string_view typed) const {
    return adjutant::pickUnit(boardUnits(), typed);
}

BoardUnits UnitList::boardUnits() const {
    const UnitIds ids = unitIds();
    BoardUnits all;
    all.reserve(ids.size());
    for (const UnitId id : ids) {
        all.push_back(unit(id).value());
    }
    return all;
}

bool UnitList::areFriends(UnitId one, UnitId other) const {
    const auto first = unit(one);
    const auto second = unit(other);
    return first && second && first->side == second->side;
}

std::optional<std::string> UnitList::sideOf(UnitId id) const {
    const auto found = unit(id);
    return found ? std::optional(found->side) : std::nullopt;
}

Result<> UnitList::checkOnTable(UnitId id) const {
    const auto found = unit(id);
    return found && found->awaited ? badInput("{} has not arrived", found->name) : Result<>();
}

void UnitList::applyChange(const StatChange& change, EntryNumber entry) {
    const auto found = stat(change.figure);
    if (!found || found->index() != change.now.index() || found->index() != change.was.index()) {
        markStale(entry);
        return;
    }
    if (const int* number = std::get_if<int>(&*found); number != nullptr && change.adds) {
        constexpr int bound = 1'000'000;
        const int sum =
            *number + std::get<int>(change.now) - std::get<int>(change.was) + change.beyond;
        setStat(
            change.figure,
            std::clamp(sum, change.figure.unit == UnitId{} ? -bound : std::min(0, *number), bound));
        if (change.moved) {
            moveStart(change.figure, sum - *number);
        }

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
