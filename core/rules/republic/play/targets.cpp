#include "core/rules/republic/play/targets.h"

#include "core/charts/participants.h"
#include "core/rules/republic/play/consequences.h"

namespace adjutant::republic {

namespace {

std::optional<Hits> hitsIn(std::string_view cell) {
    // Of a whole row, the first cell that is hits.
    for (const std::string& part : split(replaced(std::string(cell), " · ", "\n"), "\n")) {
        if (const auto hits = parseHits(withoutFootnoteMark(Cell::fromMarked(part).text));
            hits && hits->any()) {
            return hits;
        }
    }
    return std::nullopt;
}

class UnitTargets : public own::Targets {
public:
    Harm harmIn(std::string_view cell) const override {
        return harmOf(hitsIn(cell).value_or(Hits{}));
    }

    bool canBeHit(const UnitList& board, UnitId unit) const override {
        const Unit* found = boardOf(board).find(unit);
        return found != nullptr && !found->profile.isLeader();
    }

    DetailPtr strike(const ChartSet& charts, const UnitList& board, UnitId unit,
                     std::string_view cell, Tracer tracer) const override {
        const Unit& target = *boardOf(board).find(unit);
        if (!hitsIn(cell)) {
            tracer.say("Only a cell written as hits, such as 2M 1B, falls on the target");
        }
        Consequences consequences(chartsOf(charts), boardOf(board), tracer);
        consequences.strike(target.id, hitsIn(cell).value_or(Hits{}), true, tracer);
        auto record = std::make_shared<Record>();
        record->basis = {Basis::of(target)};
        record->effects = consequences.take();
        record->names.target = target.label;
        return record;
    }
};

} // namespace

const own::Targets& unitsAsTargets() {
    static const UnitTargets targets;
    return targets;
}

} // namespace adjutant::republic
