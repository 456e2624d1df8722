#pragma once

#include "core/charts/own/definition.h"
#include "core/charts/own/targets.h"
#include "core/tables/fault.h"

namespace adjutant::own {

inline constexpr std::size_t mostStats = 60;

/// When a stat goes back to its start.
enum class Until { Never, Phase, Turn };

constexpr auto namesOf(Until /*tag*/) {
    return nameList("", "phase", "turn");
}

/// What the sheet says of a stat, beyond what every stat has.
struct StatRule {
    /// It is the user's, and no rule set keeps it.
    bool isClubs = false;
    std::optional<Formula> formula;
    /// The kept stats that the formula comes down to.
    std::vector<std::size_t> reads;
    std::optional<int> start;
    Until until = Until::Never;
};

/// A line of the key to the results.
struct KeyLine {
    std::string code;
    Sourced<std::string> meaning;
    /// Empty for all charts.
    ChartId chart;
};

/// A game's stats, the user's charts, and the key to their results. Its parts point into it.
struct Rulebook {
    Rulebook() = default;
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;
    ~Rulebook() = default;

    /// The rule set's, and then the user's.
    std::vector<Stat> stats;
    /// One for each stat.
    std::vector<StatRule> rules;
    std::size_t lost = 0;
    /// The number that the board shows first and the report counts.
    std::optional<std::size_t> strength;
    /// The word that says a unit's type, and by its value and a stat what that type gives.
    std::optional<std::size_t> typeStat;
    std::map<std::pair<int, std::size_t>, int> types;
    Vocabulary vocabulary{stats};
    std::vector<KeyLine> key;
    std::vector<Definition> charts;
    /// When a modifier ticks itself, by its table and row.
    std::map<std::pair<std::string, std::string>, Condition> conditions;
    /// Null where no cell of hits falls on a unit.
    const Targets* targets = nullptr;
    /// Without a table of stats, what is wrong in a new column is only a warning.
    bool hasStats = false;
    bool readsClauses = false;

    std::optional<std::size_t> placeOf(const StatId& stat) const;

    /// Whether the stat counts what a unit consists of.
    bool isStrength(std::size_t place) const {
        return place == strength || (!stats[place].piece.empty() && !stats[place].isDamage);
    }

    /// Null for one that only the user ticks.
    const Condition* conditionOf(const ChartModifier& modifier) const;
    const Definition* chart(const ChartId& id) const;
    /// "Stands", "target's Type"
    std::string nameOf(const StatOf& stat) const;
};

/// It can be used if `faults` gains no error. `stats` and `taken` are the rule set's.
std::shared_ptr<const Rulebook> readRulebook(Pack& pack, std::vector<Stat> stats,
                                             const Strings& taken, const Targets* targets,
                                             Faults& faults);

} // namespace adjutant::own
