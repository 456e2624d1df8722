#include "core/game/rule_set.h"

#include "core/charts/pack_files.h"
#include "core/game/game.h"
#include "core/game/storyteller.h"
#include "core/own/chart.h"

namespace adjutant {

Strings RuleSet::takenIds() const {
    Strings ids;
    for (const ChartName& chart : chartNames()) {
        ids.push_back(chart.id.text);
    }
    for (const auto& [name, table] : builtInPack().tables) {
        ids.push_back(name);
    }
    for (const auto& [name, shape] : shapes()) {
        ids.push_back(name);
    }
    return ids;
}

ChartSetPtr RuleSet::compile(Pack pack, Faults& faults, Scrutiny scrutiny) const {
    own::ChartList own = own::readCharts(pack, takenIds(), faults);
    const auto charts = compileTables(std::move(pack), faults);
    if (charts) {
        own::attach(*charts, std::move(own), faults);
    }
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

Result<ChartSetPtr> compilePack(const RuleSet& rules, Pack pack, Scrutiny scrutiny) {
    Faults faults;
    ChartSetPtr charts = rules.compile(std::move(pack), faults, scrutiny);
    ADJ_CHECK(firstError(faults));
    return charts;
}

std::vector<BoardUnit> RuleSet::boardUnits(const Game& game, const AbstractBoard& board,
                                           const Viewer& viewer) const {
    std::vector<BoardUnit> shown;
    for (const UnitSummary& unit : units(game, board, viewer)) {
        shown.push_back({.id = unit.id,
                         .side = unit.side,
                         .formation = unit.formation,
                         .name = unit.name,
                         .lost = unit.lost});
    }
    return shown;
}

DetailPtr RuleSet::unitsAfresh(const Game& game, const AbstractBoard& /*beforePlay*/) const {
    return game.entry(EntryNumber{}).detail;
}

Strings UnitSummary::spellings() const {
    Strings path{side};
    std::ranges::move(split(replaced(formation, " / ", "\n"), "\n"), std::back_inserter(path));
    path.push_back(bareName.empty() ? name : bareName);
    Strings all = spellingsOf(path);
    all.push_back(name);
    return all;
}

const Storyteller& RuleSet::storyteller() const {
    static const Storyteller plain;
    return plain;
}

} // namespace adjutant
