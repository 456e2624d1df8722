#include "core/rules/eia/units/army.h"

#include <set>

namespace adjutant::eia {
namespace {

Result<> checkWithin(std::string_view what, int value, int least, int most) {
    if (value < least || value > most) {
        return badInput("{} must be from {} to {}, not {}", what, least, most, value);
    }
    return {};
}

Result<> checkCommand(const Charts& charts, const Army& army) {
    if (army.commander) {
        return checkRatings(*army.commander);
    }
    ADJ_TRY(const Nation* nation, findById("nation, whose corps ratings serve without a commander",
                                           charts.nations, army.nation));
    if (nation->strategic.value && nation->tactical.value) {
        return {};
    }
    const auto owner = findById("owner", charts.nations, army.owner);
    if (!owner || !(*owner)->strategic.value || !(*owner)->tactical.value) {
        return badInput("{} is a minor, so without a commander it needs a major power as its owner",
                        charts.labels.of(army.nation));
    }
    return {};
}

Result<> checkSize(const Army& army) {
    std::size_t lines = army.contingents.size();
    for (const Column& column : army.columns) {
        lines += column.troops.size();
    }
    if (lines > mostContingents) {
        return fail(Cause::TooLarge, "it has more than the limit of {} lines of troops",
                    mostContingents);
    }
    if (army.columns.size() > mostColumns) {
        return badInput("it has more than the limit of {} reinforcing columns", mostColumns);
    }
    for (const Contingent& part : army.contingents) {
        ADJ_CHECK(checkWithin("the number of factors", part.factors, 0, mostFactors));
    }
    int all = army.factors();
    if (all == 0) {
        return badInput("it has no factors");
    }
    for (const Column& column : army.columns) {
        ADJ_CHECK(checkWithin("a column's factors", column.factors, 1, mostFactors));
        ADJ_CHECK(checkWithin("a column's cavalry", column.cavalry, 0, column.factors));
        ADJ_CHECK(checkWithin("a column's corps", column.corps, column.troops.empty() ? 1 : 0,
                              mostCorps));
        ADJ_CHECK(checkWithin("a column's strategic rating", column.strategic, 0, highestRating));
        all += column.factors;
    }
    if (all > mostFactors) {
        return fail(Cause::TooLarge, "it has {} factors, more than the limit of {}", all,
                    mostFactors);
    }
    if (army.totals && (army.totals->morale < Tenths{1} || army.totals->morale > Tenths{99})) {
        return badInput("morale must be from 0.1 to 9.9");
    }
    return checkWithin("the number of corps", army.corps(), army.totals ? 1 : 0, mostCorps);
}

} // namespace

int Army::factors() const {
    int sum = 0;
    for (const Contingent& part : contingents) {
        sum += part.factors;
    }
    return sum;
}

int factorsIn(const std::vector<Contingent>& contingents, const TroopId& troop) {
    int sum = 0;
    for (const Contingent& part : contingents) {
        sum += part.troop == troop ? part.factors : 0;
    }
    return sum;
}

int Army::factorsOf(const TroopId& troop) const {
    return factorsIn(contingents, troop);
}

int Army::corps() const {
    if (totals) {
        return totals->corps;
    }
    std::set<std::string> names;
    for (const Contingent& part : contingents) {
        if (part.makesACorps()) {
            names.insert(part.corps);
        }
    }
    return static_cast<int>(names.size());
}

bool isMounted(const Charts& charts, const TroopId& troop) {
    const auto found = std::ranges::find(charts.troops, troop, &Troop::id);
    return found != charts.troops.end() && found->mounted.value;
}

int mountedFactors(const Charts& charts, const std::vector<Contingent>& contingents) {
    int sum = 0;
    for (const Contingent& part : contingents) {
        sum += isMounted(charts, part.troop) ? part.factors : 0;
    }
    return sum;
}

Tenths moraleOf(const Charts& charts, const Army& army, Tracer tracer) {
    if (army.totals) {
        return army.totals->morale;
    }
    int sum = 0;
    for (const Contingent& part : army.contingents) {
        const auto troop = findById("troop", charts.troops, part.troop);
        const auto nation = findById("nation", charts.nations, part.nation);
        if (!troop || !nation || part.factors == 0) {
            continue;
        }
        const TroopMorale& morale = tracer.use((*troop)->morale);
        sum += part.factors *
               toInt(morale.own
                         ? *morale.own
                         : tracer.use(morale.asCavalry ? (*nation)->cavalry : (*nation)->infantry));
    }
    const int factors = std::max(1, army.factors());
    int mean = sum / factors;
    if (const int rest = sum % factors; rest > 0) {
        const Rounding rounding = tracer.use(charts.settings.moraleRounding);
        mean += rounding == Rounding::Up || (rounding == Rounding::Nearest && 2 * rest >= factors)
                    ? 1
                    : 0;
    }
    tracer.say("{}: the mean morale of {} factors is {}", army.name, factors,
               tenthsText(Tenths{mean}));
    return Tenths{mean};
}

Commander commandOf(const Charts& charts, const Army& army, Tracer tracer) {
    if (army.commander) {
        return *army.commander;
    }
    const Nation* nation = findById("nation", charts.nations, army.nation).value();
    if (!nation->strategic.value || !nation->tactical.value) {
        nation = findById("owner", charts.nations, army.owner).value();
    }
    return {*tracer.use(nation->strategic), *tracer.use(nation->tactical), 1};
}

Result<> checkRatings(const Commander& commander) {
    ADJ_CHECK(checkWithin("the strategic rating", commander.strategic, 0, highestRating));
    ADJ_CHECK(checkWithin("the tactical rating", commander.tactical, 0, highestRating));
    return checkWithin("the corps limit", commander.mostCorps.value_or(1), 1, mostCorps);
}

Result<> checkNamesKnown(const Charts& charts, const Army& army) {
    for (const NationId& nation : {army.nation, army.owner}) {
        if (!nation.text.empty()) {
            ADJ_CHECK(findById("nation", charts.nations, nation));
        }
    }
    for (const Contingent& part : army.contingents) {
        ADJ_CHECK(findById("troop type", charts.troops, part.troop));
        if (!army.totals) {
            ADJ_CHECK(findById("nation of each corps", charts.nations, part.nation));
        }
    }
    for (const Column& column : army.columns) {
        ADJ_CHECK(findById("terrain", charts.terrains, column.terrain));
        for (const Contingent& part : column.troops) {
            ADJ_CHECK(findById("troop type", charts.troops, part.troop));
        }
    }
    return checkCommand(charts, army);
}

Result<> checkArmy(const Charts& charts, const Army& army) {

    if (army.name.empty() || army.side.empty()) {
        return badInput("an army needs a name");
    }
    if (charactersIn(army.name) > longestName || charactersIn(army.side) > longestName) {
        return badInput("the name of an army or side is longer than the limit of {} characters",
                        longestName);
    }
    return checkSize(army)
        .and_then([&] { return checkNamesKnown(charts, army); })
        .map_error([&](Error error) {
            error.message = army.name + ": " + error.message;
            return error;
        });
}

Result<> checkFlank(const Army& army, int flank) {
    if (flank < 0) {
        return badInput("{}: the flank must be 0 or more factors, not {}", army.name, flank);
    }
    if (flank > army.factors()) {
        return badInput("{}: a flank of {} is more than its {}", army.name, flank,
                        counted(army.factors(), "factor"));
    }
    if (flank == army.factors()) {
        return badInput("{}: a flank of {} leaves no pinning force", army.name, flank);
    }
    return {};
}

std::string strengthText(const Charts& charts, const Army& army, std::optional<Tenths> lowered) {
    if (army.factors() == 0) {
        return "destroyed";
    }
    const int mounted = mountedFactors(charts, army.contingents);
    Trace trace;
    const Tenths morale = lowered ? *lowered : moraleOf(charts, army, Tracer(trace));
    const auto part = [](int factors, std::string_view kind) {
        return factors > 0 ? fmt::format("{} {}", factors, kind) : "";
    };
    const std::string parts =
        join({part(mounted, "mounted"), part(army.factorsOf(troop::guard), "guard"),
              part(army.factorsOf(troop::artillery), "artillery")});
    Strings columns;
    std::ranges::transform(army.columns, std::back_inserter(columns),
                           [](const Column& column) { return std::to_string(column.factors); });
    return fmt::format("{}{}, morale {}{}, {} corps{}", counted(army.factors(), "factor"),
                       parts.empty() ? "" : " (" + parts + ")", tenthsText(morale),
                       trace.standIns.empty() ? "" : "?", army.corps(),
                       columns.empty() ? "" : ", with " + listed(columns) + " on the march");
}

} // namespace adjutant::eia
