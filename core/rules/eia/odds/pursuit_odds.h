#pragma once

#include "core/rules/eia/charts/engagement.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace adjutant::eia {

/// What the loser has to pay with.
struct Quarry {
    int factors = 0;
    int horse = 0;

    bool operator==(const Quarry&) const = default;
};

/// A pursuit is worked out for each side apart and remembered, as many pairs of fronts share one of
/// the two. The loser is taken to pay with its cavalry, and then at the rate of infantry.
class PursuitOdds {
public:
    /// One of the pursuits that a victor can come to make.
    enum class Chase : std::uint16_t { None };

    explicit PursuitOdds(const Engagement& rules);

    Chase chaseBy(Role victor, const Front& front, int rounds);
    Quarry quarryOf(Role loser, const Front& beaten) const;

    /// The side as it would be with these columns, had it lost nothing.
    const Front& unhurt(Role role, std::uint8_t columns) const { return unhurt_[role].at(columns); }

    /// The factors that the loser can expect to pay.
    double expected(Chase chase, Quarry quarry);

    /// No loser pays more.
    int mostPaid(Chase chase) const { return chases_[static_cast<std::size_t>(chase)].mostPaid; }

private:
    struct Shares {
        /// What each face of the die takes.
        std::array<int, facesOf(DieSize::D6)> byFace{};
        int mostPaid = 0;

        bool operator==(const Shares&) const = default;
    };

    const Engagement& rules_;
    int ofHorse_;
    int ofFoot_;
    Both<std::vector<Front>> unhurt_;
    std::vector<Shares> chases_{1};
    boost::unordered_flat_map<std::uint64_t, Chase> chaseOf_;
    boost::unordered_flat_map<std::uint64_t, double> expected_;
};

} // namespace adjutant::eia
