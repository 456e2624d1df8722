#pragma once

#include "core/eia/odds/best_mix.h"
#include "core/eia/odds/odds.h"

namespace adjutant::eia {

struct PairOdds {
    Both<ChitId> chits;
    DayOdds odds;
};

/// The odds of every pair of chits open to two armies, and what follows from them.
struct Advice {
    Both<std::vector<ChitId>> chits;
    /// Row by row of the attacker's chits.
    std::vector<PairOdds> pairs;
    BestMix best;

    /// The side's best answer to a chit of the enemy; null if that chit is not open.
    const PairOdds* bestReply(Role role, const ChitId& expected) const;
};

/// `flanks` are what each side would set aside; outflank is open only with one.
Both<std::vector<ChitId>> openChits(const Charts& charts, Both<int> flanks);
int pairsToCount(const Charts& charts, Both<int> flanks);
Result<Advice> advise(const Charts& charts, const Situation& situation, Both<int> flanks,
                      OddsLimits limits = {},
                      const std::function<void(const PairOdds&)>& onPair = {});

/// The armies at the start of a battle.
Situation openingSituation(const Charts& charts, Both<Army> armies, Ground ground,
                           Tracer tracer = {});

/// "Echelon 62%, Probe 38%"
std::string mixText(const Charts& charts, const Advice& advice, Role role);
/// "Attacker wins 41% · Defender wins 20% · …", with the armies' names, and the expected losses.
std::string oddsText(const DayOdds& odds, const Both<std::string>& names);
/// Whether the tables that a day reads before any pursuit hold a stand-in.
bool oddsRestOnStandIns(const Charts& charts);

} // namespace adjutant::eia
