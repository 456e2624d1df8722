#include "core/rules/eia/units/unit_text.h"

#include "core/base/numbers.h"

#include <regex>
#include <set>

namespace adjutant::eia {

namespace {

/// By its whole name, or by letters that start only one.
Result<TroopId> troopMeant(const Charts& charts, const std::string& word) {
    const Strings ids = idsOf(charts.troops);
    Strings started;
    std::ranges::copy_if(ids, std::back_inserter(started), [&](const std::string& id) {
        return matchKey(id).starts_with(matchKey(word)) || matchKey(id) + "s" == matchKey(word);
    });
    ADJ_TRY(std::string id, charts.labels.pick("kind of troops",
                                               started.size() == 1 ? started.front() : word, ids));
    return TroopId{std::move(id)};
}

std::string withPlainSigns(std::string_view typed) {
    return replaced(replaced(oneLine(trimmed(typed)), "−", "-"), "–", "-");
}

bool isChange(std::string_view text) {
    return text.starts_with('+') || text.starts_with('-');
}

Result<> readRatings(Commander& ratings, std::string_view typed) {
    std::vector<int> numbers;
    for (const std::string& part : split(typed, " .,/-")) {
        numbers.push_back(parseInteger(part).value_or(-1));
    }
    if (isChange(typed) || numbers.size() < 2 || numbers.size() > 3 ||
        std::ranges::count(numbers, -1) > 0) {
        return badInput("write the strategic rating, the tactical rating and the corps limit, such "
                        "as 5.5.6, not {}",
                        inQuotes(typed));
    }
    ratings.strategic = numbers[0];
    ratings.tactical = numbers[1];
    ratings.mostCorps = numbers.size() > 2 ? std::optional(numbers[2]) : std::nullopt;
    return {};
}

Result<> readTroops(const Charts& charts, Unit& corps, const std::string& typed, Unnamed others) {
    // In "17 inf + 3 cav" the plus only parts the two.
    static const std::regex part(
        R"(^[ ,;]*([-+]?)( *)(\d{1,7}) *([^\d,;+]*?) *(?=$|[,;+]|- *\d|\d))");
    const TroopId usual = corps.troops.size() == 1 ? corps.troops.begin()->first : troop::infantry;
    const bool isPlain = corps.troops.size() < 2 || typed == "0";
    const auto had = corps.troops;
    if (typed == "0" || (others == Unnamed::Go && !isChange(typed))) {
        corps.troops.clear();
    }
    std::set<TroopId> given;
    std::smatch found;
    for (std::string rest = replaced(typed, "·", ",");
         rest.find_first_not_of(" ,;") != std::string::npos; rest = found.suffix()) {
        const bool isRead = std::regex_search(rest, found, part);
        if (!isRead || (found.length(4) == 0 && (!isPlain || found.str(0) != typed))) {
            return badInput(
                "write each number before its troops, such as 17 inf 3 cav or +3 inf, not {}",
                inQuotes(typed));
        }
        ADJ_TRY(const TroopId kind,
                found.length(4) == 0 ? usual : troopMeant(charts, found.str(4)));
        const int number = parseInteger(found.str(3)).value_or(mostFactors + 1);
        const bool adds = found.str(1) == "+" && (found.length(2) == 0 || isChange(typed));
        int& factors = corps.troops[kind];
        if ((adds || found.str(1) == "-") && !given.contains(kind) && had.contains(kind)) {
            factors = had.at(kind);
        }
        if (found.str(1) == "-" && number > factors) {
            return badInput("{} has only {} {}", corps.name, factors,
                            lowercase(charts.labels.of(kind)));
        }
        const bool isRepeated = !given.insert(kind).second;
        factors =
            found.str(1) == "-" ? factors - number : number + (adds || isRepeated ? factors : 0);
    }
    std::erase_if(corps.troops, [](const auto& kind) { return kind.second == 0; });
    return {};
}

} // namespace

std::string ratingsText(const Commander& commander) {
    return join({std::to_string(commander.strategic), std::to_string(commander.tactical),
                 commander.mostCorps ? std::to_string(*commander.mostCorps) : ""},
                ".");
}

std::string strengthText(const Charts& charts, const Unit& unit) {
    if (!unit.hasTroops()) {
        return unit.kind == UnitKind::Leader ? ratingsText(unit.ratings)
                                             : counted(unit.ships, "ship");
    }
    Strings parts;
    for (const auto& [kind, factors] : unit.troops) {
        const bool isUsual = kind == troop::infantry || kind == troop::cavalry ||
                             kind == troop::artillery || kind == troop::militia;
        parts.insert(
            kind == troop::infantry ? parts.begin() : parts.end(),
            fmt::format("{} {}", factors,
                        isUsual ? kind.text.substr(0, 3) : lowercase(charts.labels.of(kind))));
    }
    return parts.empty() ? "0" : join(parts, " · ");
}

StrengthColumns strengthColumns(const Charts& charts, Unit corps) {
    const auto take = [&](const TroopId& kind) {
        const auto taken = corps.troops.extract(kind);
        return taken ? taken.mapped() : 0;
    };
    StrengthColumns columns{take(troop::infantry), take(troop::cavalry)};
    columns.others = corps.factors();
    columns.othersInWords = corps.troops.empty() ? "" : strengthText(charts, corps);
    return columns;
}

std::string totalText(const std::vector<const Unit*>& units) {
    int factors = 0;
    int ships = 0;
    for (const Unit* unit : units) {
        factors += unit->factors();
        ships += unit->ships;
    }
    return join(
        {factors == 0 ? "" : counted(factors, "factor"), ships == 0 ? "" : counted(ships, "ship")},
        " · ");
}

Typed howTyped(std::string_view strength) {
    return isChange(withPlainSigns(strength)) ? Typed::AsChange : Typed::Outright;
}

Result<Unit> withStrength(const Charts& charts, Unit unit, std::string_view typed, Unnamed others) {
    const std::string text = withPlainSigns(typed);
    if (text.empty() || charactersIn(text) > longestName) {
        return badInput("give the {} in a few words",
                        unit.kind == UnitKind::Leader ? "ratings" : "strength");
    }
    if (unit.kind == UnitKind::Leader) {
        ADJ_CHECK(readRatings(unit.ratings, text));
    } else if (unit.hasTroops()) {
        ADJ_CHECK(readTroops(charts, unit, text, others));
    } else if (const auto ships = parseInteger(
                   trimmed(replaced(replaced(lowercase(text), "ships", ""), "ship", "")))) {
        unit.ships = *ships + (isChange(text) ? unit.ships : 0);
    } else {
        return badInput("write the number of ships, not {}", inQuotes(text));
    }
    return unit;
}

std::string pointsText(int points) {
    return signedText(points) + " PP";
}

std::string awardsText(const std::vector<Award>& awards) {
    Strings parts;
    std::ranges::transform(awards, std::back_inserter(parts), [](const Award& award) {
        return award.power + " " + signedText(award.points);
    });
    return join(parts);
}

} // namespace adjutant::eia
