#pragma once

#include "core/base/options.h"
#include "core/charts/input.h"
#include "core/rules/republic/rulings/share.h"
#include "core/rules/republic/tables/charts.h"
#include "core/rules/republic/units/unit.h"

#include <functional>
#include <variant>

namespace adjutant::republic {

Offers rowsOf(const ChartSet& charts, const std::string& table);

template <class Tag>
input::Choice rowChoice(const std::string& table, const Bound<Id<Tag>>& id,
                        input::Choice::Usual usual = input::Choice::Usual::First) {
    return {[table](const ChartSet& charts) { return rowsOf(charts, table); },
            [id](const ChartSet&, const Request& request) { return id(request).text; },
            [id](Request& request, const std::string& chosen) { id(request).text = chosen; }, usual,
            true};
}

template <NamedEnum E>
Offers offersOf(const ChartSet& charts) {
    Offers offers;
    for (const E value : valuesOf<E>()) {
        offers.push_back({nameOf(value), charts.labels.of(nameOf(value))});
    }
    return offers;
}

template <NamedEnum E>
input::Choice enumChoice(const Bound<E>& value) {
    return {offersOf<E>,
            [value](const ChartSet&, const Request& request) { return nameOf(value(request)); },
            [value](Request& request, const std::string& chosen) {
                value(request) = enumNamed<E>(chosen).value();
            }};
}

bool isTroops(const Profile& profile);
/// Infantry or cavalry.
bool isBrigade(const Profile& profile);

/// Units of the kinds that `accepts` takes.
input::Units unitsOfKind(Part part, bool (*accepts)(const Profile&), bool several = false);
int basesOf(const UnitList& board, const UnitIds& units);

// The inputs that many charts have. `side` is "attacker" or "defender" where there are two.
Input unitInput(const std::string& label, bool (*accepts)(const Profile&));
Input targetInput();
Input gradeInput(const Bound<GradeId>& grade, const std::string& side = {},
                 Part part = Part::Actor);
Input moraleInput(const Bound<Morale>& morale, const std::string& side = {},
                  Part part = Part::Actor);
Input modifiersInput(const Bound<Picks>& picks, const std::string& side = {},
                     std::optional<input::Modifiers::Massed> massed = {});

} // namespace adjutant::republic
