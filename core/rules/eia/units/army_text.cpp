#include "core/rules/eia/units/army_text.h"

namespace adjutant::eia {
namespace {

template <class Item, class Tag>
Result<> readId(const Charts& charts, const Options& words, const std::string& key,
                const std::vector<Item>& rows, Id<Tag>& id) {
    if (const auto typed = words.get(key)) {
        ADJ_TRY(id.text, charts.labels.pick(key, *typed, idsOf(rows)));
    }
    return {};
}

Result<> requireKeys(const Options& words, const Strings& keys) {
    Strings missing = keys;
    std::erase_if(missing, [&](const std::string& key) { return words.has(key); });
    if (!missing.empty()) {
        return badInput("give {}", listed(missing));
    }
    return {};
}

Result<> readCommander(const Options& words, Army& army) {
    if (const auto typed = words.get("commander")) {
        if (lowercase(*typed) != "none") {
            return badInput("write commander=none for an army without one, or else give strategic "
                            "and tactical");
        }
        if (words.has("strategic") || words.has("tactical") || words.has("max-corps")) {
            return badInput("without a commander, the ratings are its nation's; leave them out");
        }
        return {};
    }
    ADJ_CHECK(requireKeys(words, {"strategic", "tactical"}));
    Commander& commander = army.commander.emplace(Commander{});
    ADJ_CHECK(words.read("strategic", commander.strategic));
    ADJ_CHECK(words.read("tactical", commander.tactical));
    if (words.has("max-corps")) {
        ADJ_CHECK(words.read("max-corps", commander.mostCorps.emplace()));
    }
    return words.read("cavalry-leader", commander.leadsCavalry);
}

Result<> readTotals(const Options& words, Army& army) {
    ADJ_CHECK(requireKeys(words, {"factors", "morale"}));
    const auto morale = parseTenths(*words.get("morale"));
    if (!morale) {
        return badInput("morale is from 0.1 to 9.9 with at most one decimal, such as 3.8, not {}",
                        inQuotes(*words.get("morale")));
    }
    army.totals = Totals{*morale};
    ADJ_CHECK(words.read("corps", army.totals->corps));
    int factors = 0;
    ADJ_CHECK(words.read("factors", factors));
    if (factors < 1 || factors > mostFactors) {
        return badInput("factors must be from 1 to the limit of {}, not {}", mostFactors, factors);
    }
    army.contingents = {{"", army.nation, troop::infantry, factors}};
    for (const TroopId& type : {troop::cavalry, troop::guard, troop::artillery}) {
        int count = 0;
        ADJ_CHECK(words.read(type.text, count));
        if (count < 0) {
            return badInput("{} must be 0 or more, not {}", type.text, count);
        }
        army.contingents.front().factors -= count;
        if (army.contingents.front().factors < 0) {
            return badInput("more {} ({}) than its {} can hold", type.text, count,
                            counted(factors, "factor"));
        }
        if (count > 0) {
            army.contingents.push_back({"", army.nation, type, count});
        }
    }
    return {};
}

Result<> readParts(const Charts& charts, const Options& words, Plan& plan) {
    Army& army = plan.army;
    ADJ_CHECK(readId(charts, words, "nation", charts.nations, army.nation));
    ADJ_CHECK(readId(charts, words, "owner", charts.nations, army.owner));
    if (army.contingents.empty()) {
        ADJ_CHECK(readTotals(words, army));
    }
    for (const char* key : {"factors", "morale", "cavalry", "guard", "artillery", "corps"}) {
        if (!army.totals && words.has(key)) {
            return badInput("{} is worked out from the corps; leave it out", key);
        }
    }
    for (Contingent& part : army.contingents) {
        part.nation = part.nation.text.empty() ? army.nation : part.nation;
    }
    ADJ_CHECK(readCommander(words, army));
    return words.read("flank", plan.flank);
}

} // namespace

Result<Options> readPairs(std::string_view text, const Strings& keys) {
    Strings pairs;
    for (const auto& piece : split(text, ",;")) {
        const bool continues = !pairs.empty() && piece.find('=') == std::string::npos;
        if (continues && piece.find_first_not_of("0123456789") == std::string::npos) {
            pairs.back() += "," + piece;
        } else {
            pairs.push_back(piece);
        }
    }
    Options words;
    for (const auto& pair : pairs) {
        const auto equals = pair.find('=');
        if (equals == std::string::npos) {
            return badInput("write key=value, such as factors=60, not {}", inQuotes(pair));
        }
        ADJ_TRY(const std::string key, Labels().pick("key", trimmed(pair.substr(0, equals)), keys));
        if (words.has(key)) {
            return badInput("{} is given twice", key);
        }
        words.add(key, oneLine(trimmed(pair.substr(equals + 1))));
    }
    return words;
}

const Strings& armyKeys() {
    static const Strings keys{"factors",   "morale", "cavalry",   "strategic",
                              "tactical",  "corps",  "max-corps", "nation",
                              "flank",     "guard",  "artillery", "cavalry-leader",
                              "commander", "owner",  "name",      "side"};
    return keys;
}

Options withRatingsFor(BattleKind kind, Options words) {
    for (const char* rating : {"strategic", "tactical"}) {
        if (kind == BattleKind::SiegeAssault && !words.has(rating) && !words.has("commander")) {
            words.add(rating, "0");
        }
    }
    return words;
}

Result<Plan> readArmy(const Charts& charts, const Options& words, std::vector<Contingent> corps,
                      std::vector<Column> columns) {
    const std::string name = oneLine(trimmed(words.get("name").value_or("")));
    Plan plan{{.name = name,
               .side = oneLine(trimmed(words.get("side").value_or(name))),
               .contingents = std::move(corps),
               .columns = std::move(columns)}};
    if (const auto read = readParts(charts, words, plan); !read) {
        return fail(read.error().cause, "{}", join({name, read.error().message}, ": "));
    }
    ADJ_CHECK(checkArmy(charts, plan.army));
    ADJ_CHECK(checkFlank(plan.army, plan.flank));
    return plan;
}

Result<std::vector<Contingent>> readCorps(const Charts& charts, std::string_view text, int number) {
    Strings keys = idsOf(charts.troops);
    keys.insert(keys.begin(), {"name", "nation"});
    ADJ_TRY(const Options words, readPairs(text, keys));
    Contingent part{words.get("name").value_or(fmt::format("Corps {}", number))};
    ADJ_CHECK(readId(charts, words, "nation", charts.nations, part.nation));
    std::vector<Contingent> parts;
    for (const Troop& type : charts.troops) {
        part.troop = type.id;
        ADJ_CHECK(words.read(type.id.text, part.factors));
        if (words.has(type.id.text)) {
            parts.push_back(part);
        }
    }
    if (parts.empty()) {
        return badInput("{} has no troops; give some, such as infantry=12", part.corps);
    }
    return parts;
}

Result<Column> readColumn(const Charts& charts, std::string_view text) {
    ADJ_TRY(const Options words,
            readPairs(text, {"factors", "cavalry", "corps", "strategic", "terrain", "river"}));
    ADJ_CHECK(requireKeys(words, {"factors", "strategic"}));
    Column column;
    ADJ_CHECK(words.read("factors", column.factors));
    ADJ_CHECK(words.read("cavalry", column.cavalry));
    ADJ_CHECK(words.read("corps", column.corps));
    ADJ_CHECK(words.read("strategic", column.strategic));
    ADJ_CHECK(readId(charts, words, "terrain", charts.terrains, column.terrain));
    ADJ_CHECK(words.read("river", column.river));
    return column;
}

Result<std::string> readPlace(std::string_view typed) {
    if (charactersIn(typed) > longestName) {
        return badInput("the place is longer than the limit of {} characters", longestName);
    }
    return oneLine(trimmed(typed));
}

Result<Navy> readNavy(const Charts& charts, const Options& words) {
    const std::string name = oneLine(trimmed(words.get("name").value_or("")));
    Navy navy{.name = name, .side = name, .squadrons = {Squadron{}}};
    const auto read = [&]() -> Result<> {
        ADJ_CHECK(requireKeys(words, {"ships"}));
        ADJ_CHECK(words.read("ships", navy.squadrons.front().ships));
        ADJ_CHECK(readId(charts, words, "nation", charts.nations, navy.squadrons.front().nation));
        ADJ_CHECK(words.read("fleets", navy.fleets));
        return words.read("admiral", navy.admiral);
    }();
    if (!read) {
        return badInput("{}: {}", name, read.error().message);
    }
    ADJ_CHECK(checkNavy(navy));
    return navy;
}

Result<Ground> readGround(const Charts& charts, const Options& options) {
    Ground ground;
    ADJ_CHECK(readId(charts, options, "terrain", charts.terrains, ground.terrain));
    ADJ_CHECK(options.read("river", ground.river));
    ADJ_CHECK(options.read("kind", ground.kind));
    ADJ_TRY(ground.place, readPlace(options.get("place").value_or("")));
    for (const auto& typed : options.all("rule")) {
        ADJ_TRY(const OptionalRule rule, pickEnum<OptionalRule>("rule", typed));
        if (!ground.has(rule)) {
            ground.rules.push_back(rule);
        }
    }
    return ground;
}

Result<ChitId> pickChit(const Charts& charts, Role role, std::string_view typed) {
    Strings ids;
    for (const ChitId& chit : charts.chits[role]) {
        ids.push_back(chit.text);
    }
    if (typed.empty()) {
        return badInput("choose the {}'s chit: {}", nameOf(role), join(ids));
    }
    ADJ_TRY(std::string id, charts.labels.pick(nameOf(role) + "'s chit", typed, ids));
    return ChitId{std::move(id)};
}

} // namespace adjutant::eia
