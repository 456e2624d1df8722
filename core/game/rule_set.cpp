#include "core/game/rule_set.h"

#include "core/charts/pack_files.h"

namespace adjutant {

ChartSetPtr compileFiles(const RuleSet& rules, const PackFiles& files, Faults& faults,
                         Author author) {
    // A file that cannot be read leaves its built-in table, so the other files are still checked.
    auto charts = rules.compile(overlay(rules.builtInPack(), files, faults, author), faults);
    return hasErrors(faults) ? nullptr : charts;
}

Result<ChartSetPtr> loadCharts(const RuleSet& rules, const PackFiles& files) {
    Faults faults;
    auto charts = compileFiles(rules, files, faults);
    ADJ_CHECK(firstError(faults));
    return charts;
}

Result<ChartSetPtr> asStored(const RuleSet& rules, const ChartSet& charts) {
    return loadCharts(rules, toFiles(charts.pack));
}

} // namespace adjutant
