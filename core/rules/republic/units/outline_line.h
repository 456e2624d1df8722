#pragma once

#include "core/rules/republic/units/vocabulary.h"
#include "core/units/roster/outline.h"

#include <map>

namespace adjutant::republic {

using Cells = std::map<FieldId, std::string>;

/// What a line of an outline says.
struct ReadLine {
    std::string name;
    Cells cells;
    /// What stood after a dash or in brackets and means nothing else: a formation's leader.
    Strings aside;
    Strings unknown;
};

ReadLine readLine(const OutlineLine& line, const Vocabulary& known);

/// For a heading that only says when: "Reinforcements (turn 4)", "Arriving at 11:30", "At start".
std::optional<Cells> timingIn(const OutlineLine& line, const Vocabulary& known);

/// "Maj. Gen. Reynolds", but not "Col. Gamble's Brigade".
bool namesAnOfficer(const std::string& name);

} // namespace adjutant::republic
