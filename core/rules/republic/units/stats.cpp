#include "core/rules/republic/units/stats.h"

#include "core/rules/republic/units/roster.h"

namespace adjutant::republic {

namespace {

const StatId gradeStat{"grade"};
const StatId kindStat{"kind"};
const StatId moraleStat{"morale"};
const StatId basesStat{"bases"};
const StatId panicStat{"panic-hits"};
const StatId damageStat{"damage"};
const StatId savedFireStat{"saved-fire"};

const std::array numberStats{std::pair(&basesStat, &Condition::bases),
                             std::pair(&panicStat, &Condition::panicHits),
                             std::pair(&damageStat, &Condition::damage)};

/// Null unless the stat is a number.
int Condition::* numberOf(const StatId& stat) {
    const auto found =
        std::ranges::find(numberStats, stat, [](const auto& each) { return *each.first; });
    return found == numberStats.end() ? nullptr : found->second;
}

std::vector<Stat::Word> statWords(const Charts& charts, const Strings& ids) {
    std::vector<Stat::Word> words;
    std::ranges::transform(ids, std::back_inserter(words), [&](const std::string& id) {
        return Stat::Word{id, charts.labels.of(id)};
    });
    return words;
}

} // namespace

Chip chipOf(const Charts& charts, Morale morale) {
    // There is a marker for each morale hit.
    return {static_cast<Marker>(toInt(morale)), charts.labels.of(nameOf(morale))};
}

std::vector<Stat> statsOf(const Charts& charts) {
    using Kind = Stat::Kind;
    std::vector<Stat::Word> ladder;
    for (const Morale morale : valuesOf<Morale>()) {
        const Chip chip = chipOf(charts, morale);
        ladder.push_back({nameOf(morale), chip.text, chip.marker});
    }
    return {{.id = gradeStat,
             .name = "Grade",
             .kind = Kind::Word,
             .words = statWords(charts, idsOf(charts.grades))},
            {.id = kindStat,
             .name = "Kind",
             .kind = Kind::Word,
             .words = statWords(charts, adjutant::idsOf<UnitKind>())},
            {.id = moraleStat, .name = "Morale", .kind = Kind::Ladder, .words = std::move(ladder)},
            {.id = basesStat,
             .name = "Bases",
             .most = mostBases,
             .piece = "base",
             .goesWithoutSaying = true},
            {.id = panicStat, .name = "Panic hits", .most = mostBases},
            {.id = damageStat,
             .name = "Damage",
             .most = mostBases,
             .piece = "base hit",
             .isDamage = true},
            {.id = savedFireStat, .name = "Saved fire", .kind = Kind::Flag},
            lostStat()};
}

std::optional<StatValue> statOf(const Unit& unit, const StatId& stat) {
    if (stat == lostStat().id) {
        return unit.isLost();
    }
    if (stat == kindStat) {
        return nameOf(unit.profile.kind);
    }
    if (unit.profile.isLeader() ||
        (!unit.profile.isArtillery() && (stat == damageStat || stat == savedFireStat))) {
        return std::nullopt;
    }
    if (const auto number = numberOf(stat)) {
        return unit.condition.*number;
    }
    if (stat == gradeStat) {
        return unit.profile.grade.text;
    }
    if (stat == moraleStat) {
        return nameOf(unit.condition.morale);
    }
    return stat == savedFireStat ? std::optional<StatValue>(unit.condition.savedFire)
                                 : std::nullopt;
}

std::optional<StatValue> startingStatOf(const Unit& unit, const StatId& stat) {
    if (numberOf(stat) == nullptr) {
        return std::nullopt;
    }
    return stat == basesStat ? unit.profile.bases : (stat == damageStat ? unit.profile.damage : 0);
}

void setStatOf(Unit& unit, const StatId& stat, const StatValue& value) {
    if (const auto number = numberOf(stat)) {
        unit.condition.*number = std::max(0, std::get<int>(value));
    } else if (stat == gradeStat) {
        unit.profile.grade.text = std::get<std::string>(value);
    } else if (stat == kindStat) {
        unit.profile.kind =
            enumNamed<UnitKind>(std::get<std::string>(value)).value_or(unit.profile.kind);
    } else if (stat == moraleStat) {
        unit.condition.morale =
            enumNamed<Morale>(std::get<std::string>(value)).value_or(unit.condition.morale);
    } else if (stat == lostStat().id && !unit.profile.isLeader()) {
        unit.condition.bases = std::get<bool>(value) ? 0 : unit.condition.bases;
    } else {
        (stat == savedFireStat ? unit.condition.savedFire : unit.condition.leaderLost) =
            std::get<bool>(value);
    }
}

Result<> checkStatChange(const Unit& unit, const StatChange& change) {
    if (change.figure.stat == lostStat().id && !unit.profile.isLeader()) {
        return badInput("{} is lost when it has no bases, so change those", unit.label);
    }
    Unit changed = unit;
    setStatOf(changed, change.figure.stat, change.now);
    if (changed.profile.isLeader() != unit.profile.isLeader() ||
        changed.profile.isArtillery() != unit.profile.isArtillery()) {
        return badInput(
            "{} would need other figures as that kind; edit its line of the order of battle",
            unit.label);
    }
    return {};
}

std::vector<StatId> numbersUnlike(const Condition& one, const Condition& other) {
    std::vector<StatId> stats;
    for (const auto& [stat, number] : numberStats) {
        if (one.*number != other.*number) {
            stats.push_back(*stat);
        }
    }
    return stats;
}

} // namespace adjutant::republic
