#include "core/session/rule_sets.h"

#include "core/rules/eia/rules.h"
#include "core/rules/own/rules.h"
#include "core/rules/republic/rules.h"

#include <span>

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
    const Sample sample = rules.sample(charts).value_or(Sample{});
    Game game(rules, setUpEntry(charts, sample.units, sample.scenario));
    if (!sample.note.empty()) {
        game.addDraft({.text = sample.note});
    }
    return game;
}

Result<const RuleSet*> rulesOfBundle(const Bundle& bundle, const RuleSet& usual) {
    if (!bundle.rules.empty()) {
        return findRuleSet(bundle.rules);
    }
    const auto errorsUnder = [&](const RuleSet* rules) {
        Faults faults;
        compileFiles(*rules, bundle.files, faults, bundle.author);
        return std::ranges::count_if(faults, &Fault::isError);
    };
    const RuleSet* other = std::ranges::min(ruleSets(), {}, errorsUnder);
    return errorsUnder(other) < errorsUnder(&usual) ? other : &usual;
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

const RuleSet* rulesOfRoster(const std::string& bytes, const FileChoices& choices) {
    for (const RuleSet* rules : std::span(ruleSets()).subspan(1)) {
        if (rules->rosters() != nullptr &&
            rules->rosters()->isSurelyOwn(*loadCharts(*rules).value(), bytes, choices)) {
            return rules;
        }
    }
    return ruleSets().front();
}

} // namespace adjutant
