#pragma once

#include "core/charts/detail.h"
#include "core/dice/face.h"
#include "core/dice/trace.h"
#include "core/tables/chart_set.h"
#include "core/units/unit_list.h"

namespace adjutant::own {

/// How a rule set lets a result on one of the user's charts fall on a unit.
class Targets {
public:
    virtual ~Targets() = default;
    /// Nothing unless the cell is hits.
    virtual Harm harmIn(std::string_view cell) const = 0;
    virtual bool canBeHit(const UnitList& board, UnitId unit) const = 0;
    /// The effects of the cell, which are none unless it is hits.
    virtual DetailPtr strike(const ChartSet& charts, const UnitList& board, UnitId unit,
                             std::string_view cell, Tracer tracer) const = 0;
};

} // namespace adjutant::own
