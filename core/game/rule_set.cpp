#include "core/game/rule_set.h"

#include "core/charts/pack_files.h"

namespace adjutant {

ChartSetPtr RuleSet::compile(Pack pack, Faults& faults, Scrutiny scrutiny) const {
    const auto charts = compileTables(std::move(pack), faults);
    for (Fault& fault : faults) {
        if (fault.severity == Severity::Objection) {
            fault.severity = scrutiny == Scrutiny::New ? Severity::Error : Severity::Warning;
        }
    }
    return hasErrors(faults) ? nullptr : charts;
}

ChartSetPtr compileFiles(const RuleSet& rules, const PackFiles& files, Faults& faults,
                         Author author, Scrutiny scrutiny) {
    // A file that cannot be read leaves its built-in table, so the other files are still checked.
    return rules.compile(overlay(rules.builtInPack(), rules.shapes(), files, faults, author),
                         faults, scrutiny);
}

Result<ChartSetPtr> loadCharts(const RuleSet& rules, const PackFiles& files) {
    Faults faults;
    auto charts = compileFiles(rules, files, faults, Author::Adjutant, Scrutiny::Stored);
    ADJ_CHECK(firstError(faults));
    return charts;
}

Result<ChartSetPtr> asStored(const RuleSet& rules, const ChartSet& charts) {
    return loadCharts(rules, toFiles(charts.pack));
}

} // namespace adjutant
