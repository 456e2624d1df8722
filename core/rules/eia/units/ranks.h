#pragma once

#include "core/rules/eia/charts/battle.h"

#include <functional>

namespace adjutant::eia {

/// One side's lines of troops and what has fallen of each.
class Ranks {
public:
    using Kind = std::function<bool(const Contingent&)>;

    Ranks(const Charts& charts, const Battle& battle, Role role, Fallen& fallen);

    Kind mounted() const;
    static Kind only(const TroopId& troop);
    static Kind ofNation(const NationId& nation);

    static bool any(const Contingent& /*part*/) { return true; }

    static bool inField(const Contingent& part) { return !part.isGarrison; }

    /// Of those that have brought troops.
    const std::vector<NationId>& nations() const { return nations_; }

    int left(const Kind& kind) const;
    int brought(const Kind& kind) const;
    int dead(const Kind& kind) const;
    int sharesPaid() const;
    int deadInFlank() const;
    /// Outside the corps of a flank.
    int leftToPin(const TroopId& troop) const;

    /// Takes the cheapest, so that the allies come as near as they can to their parts of
    /// `dayLosses`. Returns how many more are still to be found.
    int take(int count, const Kind& kind, int dayLosses);
    /// Puts a mounted factor in place of the dearest of the dead that could have been another.
    void swapOneForMounted(int guardLost);
    /// Cavalry first, and the guard last.
    void payPursuit(int shares, Tracer tracer);

    bool paysTooMuch(int shares) const;
    Result<> checkCounts() const;

private:
    using Count = std::function<int(std::size_t line)>;

    int left(std::size_t line) const;
    const Sourced<int>& share(std::size_t line) const;
    std::pair<int, Tenths> worth(const Contingent& part) const;
    int sum(const Kind& kind, const Count& count) const;
    std::optional<std::size_t> nextToFall(const Kind& kind, const Count& paid, int due) const;
    bool fallsBefore(std::size_t line, std::size_t other) const;

    const Charts& charts_;
    std::vector<Contingent> lines_;
    Fallen& fallen_;
    /// The lines, cheapest first.
    std::vector<std::size_t> order_;
    std::vector<NationId> nations_;
    std::vector<std::pair<int, Tenths>> worth_;
    /// The lines of a flank, which lose nothing while the pinning force has troops to lose.
    std::vector<bool> inFlank_;
};

} // namespace adjutant::eia
