#pragma once

#include "core/charts/detail.h"
#include "core/charts/own/play/effects.h"

namespace adjutant::own {

/// A roll that a result calls for, as an entry keeps it.
struct Call {
    ChartId chart;
    UnitIds actors;
    UnitIds targets;
    std::optional<int> count;
    int plus = 0;
    /// Of a roll that is made again.
    Choices chosen;

    bool operator==(const Call&) const = default;
};

/// What a result tells the players to do with these units: "retreats two hexes".
struct Told {
    UnitIds units;
    std::string text;

    bool operator==(const Told&) const = default;
};

/// What the clauses of a result came to.
struct Consequences {
    std::vector<StatChange> changes;
    /// What those made of the stats that are worked out. They are only told.
    std::vector<StatChange> workedOut;
    std::vector<Told> told;
    std::vector<Call> calls;

    bool operator==(const Consequences&) const = default;
};

/// A roll on one of the user's charts, or of plain dice, as an entry keeps it.
struct Roll : Detail {
    Ruled ruled;
    /// The rule set's effects on the target; null without one.
    DetailPtr struck;
    /// It needed more than a plain chart has.
    bool isOfGame = false;
    Consequences consequences;
    /// The stats that it read, each unchanged, to tell whether a correction has since moved them.
    std::vector<StatChange> basis;

    std::string json() const override;

    Form form() const override { return isOfGame ? Form::OfWholeGame : Form::PlainRoll; }

    std::vector<StatChange> changes() const override { return consequences.changes; }

    const Ruled* ruling() const override { return &ruled; }

    const Detail* effects() const override { return struck.get(); }

    UnitIds unitsChanged() const override;
    bool concerns(UnitId unit) const override;
};

/// The umpire rules that a roll on one of the user's charts is not owed.
struct Waiver : Detail {
    ChartId chart;
    UnitId unit{};
    std::optional<EntryNumber> calledBy;
    /// The check, in words.
    std::string text;

    std::string json() const override;

    Form form() const override { return Form::OfWholeGame; }

    const Detail* effects() const override { return nullptr; }

    UnitIds unitsChanged() const override { return unit == UnitId{} ? UnitIds{} : UnitIds{unit}; }
};

/// Null unless it is one.
inline const Roll* rollOf(const DetailPtr& detail) {
    return detail && detail->form() != Detail::Form::OfRules
               ? dynamic_cast<const Roll*>(detail.get())
               : nullptr;
}

struct StoredRoll {
    DetailPtr roll;
    Dice dice;
};

using EffectsReader = std::function<Result<DetailPtr>(std::string_view json)>;
/// A roll or a waiver. `charts` are those of its entry.
Result<StoredRoll> readRoll(std::string_view json, std::string_view dice, const ChartSetPtr& charts,
                            const EffectsReader& readEffects);

} // namespace adjutant::own
