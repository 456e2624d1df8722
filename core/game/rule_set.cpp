#include "core/game/rule_set.h"

#include "core/charts/own/definition.h"
#include "core/charts/own/table_chart.h"
#include "core/game/game.h"
#include "core/game/rolls/checks.h"
#include "core/game/views/storyteller.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

namespace adjutant {

std::vector<ChartName> RuleSet::chartNames() const {
    std::vector<ChartName> names;
    for (const Chart* chart : charts()) {
        names.push_back({chart->id(), chart->facts().title});
    }
    return names;
}

std::vector<Check> RuleSet::checks(const Game& /*game*/) const {
    return {};
}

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

ChartSetPtr RuleSet::compile(Pack pack, Faults& faults, Strictness strictness) const {
    const auto earlier = std::ssize(faults);
    // The user's charts are checked even where the rule set's own tables have a fault.
    Pack spare = pack.tables.contains(chartIndex) ? pack : Pack{};
    const auto charts = compileTables(std::move(pack), faults);
    const auto ofRules = charts || spare.tables.empty() ? charts : [this] {
        Faults none;
        return compileTables(builtInPack(), none);
    }();
    Faults ofUsers;
    const auto book = own::readRulebook(charts ? charts->pack : spare,
                                        ofRules ? stats(*ofRules) : std::vector<Stat>{}, takenIds(),
                                        targets(), ofUsers);
    faults.insert(faults.begin() + earlier, ofUsers.begin(), ofUsers.end());
    if (charts && !hasErrors(faults)) {
        own::attach(*charts, book, faults);
    }
    for (Fault& fault : faults) {
        if (fault.severity == Severity::Objection) {
            fault.severity = strictness == Strictness::New ? Severity::Error : Severity::Warning;
        }
    }
    return hasErrors(faults) ? nullptr : charts;
}

/// A set that holds only some tables was made to go with the built-in ones of its day. Where
/// today's has a fault beside it, this puts the earlier one back, and says so in `notices`.
static bool takeEarlierTables(const RuleSet& rules, Pack& pack, const Faults& faults,
                              Faults& notices) {
    bool taken = false;
    for (auto& [name, earlier] : readResourcePack("superseded/" + rules.id()).tables) {
        const auto isAtFault = [&table = name](const Fault& fault) {
            return fault.isError() && fault.where.table == table;
        };
        if (pack.tables.at(name) == rules.builtInPack().tables.at(name) &&
            std::ranges::any_of(faults, isAtFault)) {
            pack.tables.at(name) = std::move(earlier);
            notices.push_back(
                {Severity::Notice,
                 {name},
                 "the built-in table does not go with yours, so its earlier values are used"});
            taken = true;
        }
    }
    return taken;
}

ChartSetPtr compileFiles(const RuleSet& rules, const PackFiles& files, Faults& faults,
                         Author author, Strictness strictness) {
    // A file that cannot be read leaves its built-in table, so the other files are still checked.
    Pack pack = overlay(rules.builtInPack(), rules.shapes(), files, faults, author);
    Faults found = faults;
    ChartSetPtr charts = rules.compile(pack, found, strictness);
    if (!charts && !hasErrors(faults) && takeEarlierTables(rules, pack, found, faults)) {
        if (ChartSetPtr mended = rules.compile(std::move(pack), faults, strictness)) {
            return mended;
        }
    }
    faults = std::move(found);
    return charts;
}

Result<ChartSetPtr> loadCharts(const RuleSet& rules, const PackFiles& files) {
    Faults faults;
    auto charts = compileFiles(rules, files, faults, Author::Adjutant, Strictness::Stored);
    ADJ_CHECK(firstError(faults));
    return charts;
}

Result<ChartSetPtr> asStored(const RuleSet& rules, const ChartSet& charts) {
    return loadCharts(rules, toFiles(charts.pack));
}

Result<ChartSetPtr> compilePack(const RuleSet& rules, Pack pack, Strictness strictness) {
    Faults faults;
    ChartSetPtr charts = rules.compile(std::move(pack), faults, strictness);
    ADJ_CHECK(firstError(faults));
    return charts;
}

const Pack& RuleSet::builtInPack() const {
    std::call_once(packIsRead_, [this] { builtInPack_ = readResourcePack("charts/" + id_); });
    return builtInPack_;
}

DetailPtr RuleSet::unitsAfresh(const Game& game, const AbstractBoard& /*beforePlay*/) const {
    return game.entry(EntryNumber{}).detail;
}

const Storyteller& RuleSet::storyteller() const {
    static const Storyteller plain;
    return plain;
}

} // namespace adjutant
