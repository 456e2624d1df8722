#include "core/session/rule_sets.h"

#include "core/rules/eia/rules.h"
#include "core/rules/own/rules.h"
#include "core/rules/republic/rules.h"

namespace adjutant {

const std::vector<const RuleSet*>& ruleSets() {
    static const std::vector<const RuleSet*> all{&republic::rules(), &eia::rules(), &own::rules()};
    return all;
}

std::string titleOf(const RuleSet& rules) {
    return rules.builtInPack().setting("title").text;
}

Game sampleGame(const RuleSet& rules) {
    const ChartSetPtr charts = loadCharts(rules).value();
    Game game(rules, setUpEntry(charts, rules.sampleUnits(charts), rules.sampleScenario()));
    if (const std::string note = rules.sampleNote(); !note.empty()) {
        game.addDraft({.text = note});
    }
    return game;
}

Result<const RuleSet*> findRuleSet(std::string_view id) {
    Strings ids;
    for (const RuleSet* rules : ruleSets()) {

        if (matchKey(id) == matchKey(rules->id()) || matchKey(id) == matchKey(titleOf(*rules))) {
            return rules;
        }
        ids.push_back(rules->id());
    }
    return badInput("unknown rules {}; choose from {}", inQuotes(id), join(ids));
}

} // namespace adjutant
