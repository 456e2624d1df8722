#include "core/rules/eia/odds/estimate.h"

#include "core/rules/eia/odds/pursuit_odds.h"

namespace adjutant::eia {

namespace {

/// By the Agresti-Coull interval, which also holds for an outcome that has yet to be seen.
bool isCloseEnough(double seen, double battles) {
    constexpr double z = 1.96;
    const double size = battles + z * z;
    const double chance = (seen + z * z / 2) / size;
    return z * z * chance * (1 - chance) / size <= estimateMargin * estimateMargin;
}

} // namespace

Result<DayOdds> estimateOdds(const Day& day, const DayState& from, OddsOptions options) {
    // A batch has every throw of the first four dice once, which takes out some of the luck.
    constexpr int faces = facesOf(DieSize::D6);
    constexpr int batch = faces * faces * faces * faces;
    // The expected losses need some battles, even where the outcome is all but certain.
    constexpr int fewest = 3 * batch;
    constexpr std::uint64_t seed = 1805;
    Roller roller(seed);
    PursuitOdds pursuit(day.rules());
    DayOdds sum{.isEstimate = true};
    int battles = 0;
    while (battles < fewest ||
           !std::ranges::all_of(
               sum.outcomes, [&](double seen) { return isCloseEnough(seen, battles); })) {
        if (options.isCancelled()) {
            return fail(Cause::Cancelled, "cancelled");
        }
        for (const int end = battles + batch; battles < end; ++battles) {
            DayState state = from;
            for (int place = 1; !state.outcome && place < batch; place *= faces) {
                day.apply(state, {battles / place % faces + 1}, {});
            }
            while (!state.outcome) {
                day.apply(state, roller.roll(DieSize::D6), {});
            }
            addEnded(sum, state, 1, options.pursuit ? &pursuit : nullptr);
        }
    }
    for (double& chance : sum.outcomes) {
        chance /= battles;
    }
    for (const Role role : bothRoles) {
        sum.losses[role] /= battles;
        sum.pursued[role] /= battles;
    }
    return sum;
}

} // namespace adjutant::eia
