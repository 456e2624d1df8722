#include "app/cli/eia/options.h"

#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/units/muster.h"

namespace adjutant::cli {

std::vector<OptionSpec> armyOptions(const std::string& name) {
    return {
        {name, "KEY=VALUE,…: " + join(eia::armyKeys()) +
                   ". Or the name of an army in the game, with ,flank=N if need be"},
        {name + "-corps",
         "name=I,nation=france,infantry=12,cavalry=3: one corps, in place of the totals",
         OptionKind::Repeatable},
        {name + "-column",
         "factors=10,cavalry=2,corps=1,strategic=3,terrain=forest,river=yes: a reinforcing column",
         OptionKind::Repeatable}};
}

std::vector<OptionSpec> unitOptions() {
    const std::string help =
        "Power:Name of a corps, fleet or leader of the campaign; the first leader commands";
    return {{"attacker-unit", help, OptionKind::Repeatable},
            {"defender-unit", help, OptionKind::Repeatable}};
}

Result<UnitIds> unitsFor(const Call& call, const Game& game, const std::string& option) {
    UnitIds ids;
    for (const std::string& typed : call.options.all(option)) {
        ADJ_TRY(ids.emplace_back(), eia::pickUnit(eia::boardOf(game).campaign(), typed));
    }
    return ids;
}

std::vector<OptionSpec> battleOptions() {
    std::vector<OptionSpec> options = armyOptions("attacker");
    std::ranges::move(armyOptions("defender"), std::back_inserter(options));
    std::ranges::move(unitOptions(), std::back_inserter(options));
    options.insert(
        options.end(),
        {placeOption,
         {"terrain", "clear (the default), forest, mountain, desert or marsh"},
         {"river", "The attacker crosses a river", OptionKind::Flag},
         {"rule", "An optional rule: " + choicesOf<eia::OptionalRule>(), OptionKind::Repeatable}});
    return options;
}

Result<eia::Plan> planFor(const Call& call, const Game& game, const std::string& name,
                          eia::BattleKind kind) {
    const eia::Charts& charts = eia::chartsOf(game.charts());
    if (!call.options.has(name) && !call.options.has(name + "-unit")) {
        return badInput("give --{}, such as factors=60,morale=3.8,strategic=5,tactical=5", name);
    }
    const std::string text = call.argument(name);
    std::vector<eia::Column> columns;
    for (const auto& column : call.options.all(name + "-column")) {
        ADJ_TRY(columns.emplace_back(), eia::readColumn(charts, column));
    }
    if (call.options.has(name + "-unit")) {
        const auto words = eia::readPairs(text, {"flank"});
        if (!words || call.options.has(name + "-corps")) {
            return badInput("the army is that of --{0}-unit, so beside it --{0} takes only flank=N",
                            name);
        }
        eia::Plan plan;
        ADJ_TRY(const UnitIds ids, unitsFor(call, game, name + "-unit"));
        ADJ_TRY(plan.army, eia::armyOf(eia::boardOf(game).campaign(), ids));
        plan.army.columns = columns;
        ADJ_CHECK(words->read("flank", plan.flank));
        return plan;
    }
    if (const auto comma = text.find('=') == std::string::npos ? std::string::npos
                                                               : text.rfind(',', text.find('='));
        text.find('=') == std::string::npos || comma != std::string::npos) {
        ADJ_TRY(const eia::Army* kept,
                eia::pickArmy(eia::boardOf(game), trimmed(text.substr(0, comma))));
        if (call.options.has(name + "-corps")) {
            return badInput("--{}-corps cannot go with the name of a kept army", name);
        }
        eia::Plan plan{*kept};
        if (!columns.empty()) {
            plan.army.columns = columns;
        }
        ADJ_TRY(const Options words,
                eia::readPairs(comma == std::string::npos ? "" : text.substr(comma), {"flank"}));
        ADJ_CHECK(words.read("flank", plan.flank));
        return plan;
    }
    ADJ_TRY(Options words, eia::readPairs(text, eia::armyKeys()));
    if (!words.has("name")) {
        words.add("name", capitalized(name));
    }
    std::vector<eia::Contingent> corps;
    int number = 0;
    for (const auto& line : call.options.all(name + "-corps")) {
        ADJ_TRY(const auto parts, eia::readCorps(charts, line, ++number));
        corps.insert(corps.end(), parts.begin(), parts.end());
    }
    return eia::readArmy(charts, eia::withRatingsFor(kind, words), std::move(corps),
                         std::move(columns));
}

Result<eia::Both<eia::Plan>> plansFor(const Call& call, const Game& game, eia::BattleKind kind) {
    eia::Both<eia::Plan> plans;
    for (const eia::Role role : eia::bothRoles) {
        ADJ_TRY(plans[role], planFor(call, game, nameOf(role), kind));
    }
    ADJ_CHECK(eia::checkApart(eia::boardOf(game).campaign(), plans.attacker.army.units,
                              plans.defender.army.units));
    return plans;
}

Json awardsJson(const std::vector<eia::Award>& awards) {
    Json json = Json::array();
    for (const auto& [power, points] : awards) {
        json.push_back({{"power", power}, {"political_points", points}});
    }
    return json;
}

} // namespace adjutant::cli
