#include "core/session/rule_sets.h"
#include "core/republic/rules.h"

namespace adjutant {

const std::vector<const RuleSet*>& ruleSets() {
    static const std::vector<const RuleSet*> all{&republic::rules()};
    return all;
}

Result<const RuleSet*> findRuleSet(std::string_view id) {
    Strings ids;
    for (const RuleSet* rules : ruleSets()) {
        const Pack& pack = rules->builtInPack();
        if (matchKey(id) == matchKey(rules->id()) || matchKey(id) == matchKey(pack.find({"settings", "title", "value"})->text)) return rules;
        ids.push_back(rules->id());
    }
    return badInput("unknown rules {}; choose from {}", inQuotes(id), join(ids));
}

} // namespace adjutant
