#include "core/rules/republic/charts/chart.h"

#include "core/charts/participants.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/consequences.h"
#include "core/rules/republic/tables/modifiers.h"
#include "core/rules/republic/units/formations.h"

namespace adjutant::republic {

namespace {

/// The units that took part, and those whose hits called for a leader's or a division's check.
std::vector<Basis> basisOf(const Board& board, const Participants& participants) {
    UnitIds units = participants.involved();
    units.insert(units.end(), participants.nearby.begin(), participants.nearby.end());
    std::vector<Basis> basis;
    for (const UnitId id : units) {
        if (const Unit* unit = board.find(id)) {
            basis.push_back(Basis::of(*unit));
        }
    }
    if (participants.division) {
        for (const Unit* unit : unitsThatTest(board.units(), *participants.division)) {
            basis.push_back(Basis::of(*unit));
        }
    }
    return basis;
}

} // namespace

ModifierMenu RepublicChart::menu(const ChartSet& charts) const {
    return pickable(chartsOf(charts), id());
}

bool RepublicChart::isDone(const UnitList& board, const Demand& who) const {
    const Unit* unit = who.unit ? boardOf(board).find(*who.unit) : nullptr;
    return who.division ? boardOf(board).hasTested(*who.division)
                        : unit != nullptr && hasHadTurn(*unit);
}

Result<DetailPtr> RepublicChart::record(const ChartSet& charts, const UnitList& board,
                                        const Ruled& ruled, Tracer tracer) const {
    auto made = std::make_shared<Record>();
    made->ruled = ruled;
    made->basis = basisOf(boardOf(board), ruled.request.participants);
    Consequences consequences(chartsOf(charts), boardOf(board), tracer);
    apply(ruled, consequences);
    made->effects = consequences.take();
    made->names = namesOf(board, ruled.request.participants);
    return made;
}

} // namespace adjutant::republic
