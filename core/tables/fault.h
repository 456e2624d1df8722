#pragma once

#include "core/base/ids.h"
#include "core/tables/pack.h"

#include <algorithm>

namespace adjutant {

/// An error keeps a pack from being used; a warning points at a likely slip; a notice says how
/// a file was read where that is in doubt. An objection is to charts that could be played all the
/// same: it becomes an error for new charts, and a warning for those that a user has stored.
enum class Severity { Error, Warning, Notice, Objection };

constexpr auto namesOf(Severity /*tag*/) {
    return nameList("error", "warning", "notice", "objection");
}

enum class Strictness { New, Stored };

struct Fault {
    Severity severity = Severity::Error;
    CellRef where;
    std::string message;

    std::string text() const { return placeOf(where) + ": " + message; }

    std::string textIn(const Pack& pack) const {
        return placeOf(labelled(pack, where)) + ": " + message;
    }

    bool isError() const { return severity == Severity::Error; }
};

using Faults = std::vector<Fault>;

inline bool hasErrors(const Faults& faults) {
    return std::ranges::any_of(faults, &Fault::isError);
}

/// The first error, and how many follow it.
inline Result<> firstError(const Faults& faults) {
    const auto errors = static_cast<int>(std::ranges::count_if(faults, &Fault::isError));
    if (errors == 0) {
        return {};
    }
    return fail(Cause::BadCharts, "{}{}", std::ranges::find_if(faults, &Fault::isError)->text(),
                errors > 1 ? " (and " + counted(errors - 1, "more fault") + ")" : "");
}

} // namespace adjutant
