#include "core/eia/units/unit_text.h"

#include "core/base/numbers.h"

#include <regex>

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

Result<> readRatings(Commander& ratings, std::string_view typed) {
    std::vector<int> numbers;
    for (const std::string& part : split(typed, " .,/-")) {
        numbers.push_back(parseInteger(part).value_or(-1));
    }
    if (numbers.size() < 2 || numbers.size() > 3 || std::ranges::count(numbers, -1) > 0) {
        return badInput("write the strategic rating, the tactical rating and the corps limit, such "
                        "as 5.5.6, not {}",
                        inQuotes(typed));
    }
    ratings.strategic = numbers[0];
    ratings.tactical = numbers[1];
    ratings.mostCorps = numbers.size() > 2 ? std::optional(numbers[2]) : std::nullopt;
    return {};
}

Result<> readTroops(const Charts& charts, Unit& corps, const std::string& typed) {
    static const std::regex part(R"(^[ ,;+]*(\d{1,7}) *([^\d,;+]*))");
    const TroopId usual = corps.troops.size() == 1 ? corps.troops.begin()->first : troop::infantry;
    const bool isPlain = corps.troops.size() < 2 || typed == "0";
    corps.troops.clear();
    std::smatch found;
    for (std::string rest = replaced(typed, "·", ",");
         rest.find_first_not_of(" ,;") != std::string::npos; rest = found.suffix()) {
        if (!std::regex_search(rest, found, part) ||
            (trimmed(found.str(2)).empty() && (!isPlain || found.str(1) != typed))) {
            return badInput("write each number before its troops, such as 17 inf 3 cav, not {}",
                            inQuotes(typed));
        }
        ADJ_TRY(const TroopId kind, found.str(1) == typed
                                        ? usual
                                        : troopMeant(charts, std::string(trimmed(found.str(2)))));
        corps.troops[kind] += parseInteger(found.str(1)).value_or(mostFactors + 1);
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
    if (unit.kind != UnitKind::Corps) {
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

Result<Unit> withStrength(const Charts& charts, Unit unit, std::string_view typed) {
    const std::string text = oneLine(trimmed(typed));
    if (text.empty() || charactersIn(text) > longestName) {
        return badInput("give the {} in a few words",
                        unit.kind == UnitKind::Leader ? "ratings" : "strength");
    }
    if (unit.kind == UnitKind::Leader) {
        ADJ_CHECK(readRatings(unit.ratings, text));
    } else if (unit.kind == UnitKind::Corps) {
        ADJ_CHECK(readTroops(charts, unit, text));
    } else if (const auto ships = parseInteger(
                   trimmed(replaced(replaced(lowercase(text), "ships", ""), "ship", "")))) {
        unit.ships = *ships;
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
