#include "core/republic/charts/skirmish_block.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {

Result<OneDie<SkirmishBlockResult>> prepare(const Charts& charts, const SkirmishBlock& block,
                                            Tracer /*tracer*/) {
    ADJ_TRY(const Skirmisher* row, findById("skirmisher", charts.skirmishers, block.skirmisher));
    ADJ_CHECK(checkPicks(charts, Chart::SkirmishBlock, block.picks));
    return OneDie<SkirmishBlockResult>([&charts, block, row](const auto& faces, Tracer trace) {
        const int roll = modifiedDie(charts, ModifierList::SkirmishBlock, block.picks,
                                     Morale::Formed, faces[0], trace);
        const bool blocked = roll >= trace.use(row->block, Mark::Final);
        trace.say("{} {} {}", roll, blocked ? "reaches" : "falls short of", shown(row->block));
        return SkirmishBlockResult{blocked};
    });
}

std::string action(const Charts& charts, const SkirmishBlock& block, const Names& names) {
    return join({charts.labels.of(block.skirmisher), "skirmishers",
                 names.actor.empty() ? "" : "of " + names.actor, "try to block"},
                " ");
}

Verdict verdict(const Charts& /*charts*/, const SkirmishBlock& /*block*/,
                const SkirmishBlockResult& result, const Names& /*names*/) {
    return result.blocked
               ? Verdict{"Block", "blocked", "the enemy marker may not attack this player turn"}
               : Verdict{"-", "not blocked"};
}

} // namespace adjutant::republic
