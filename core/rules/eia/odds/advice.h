#pragma once

#include "core/dice/resolution.h"
#include "core/rules/eia/charts/naval.h"
#include "core/rules/eia/odds/best_mix.h"
#include "core/rules/eia/odds/odds.h"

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

    /// Whether any pair's odds are, and so the best mix too.
    bool isEstimate() const;
    /// The side's best answer to a chit of the enemy; null if that chit is not open.
    const PairOdds* bestReply(Role role, const ChitId& expected) const;
};

/// `flanks` are what each side would set aside; outflank is open only with one.
Both<std::vector<ChitId>> openChits(const Charts& charts, Both<int> flanks);
int pairsToCount(const Charts& charts, Both<int> flanks);
/// Counts on several threads, any of which may call `onPair`, but never two at once.
Result<Advice> advise(const Charts& charts, const Encounter& situation, Both<int> flanks,
                      OddsOptions options = {},
                      const std::function<void(const PairOdds&)>& onPair = {});

/// The armies at the start of a battle.
Encounter openingSituation(const Charts& charts, Both<Army> armies, Ground ground,
                           Tracer tracer = {});

/// "62%". An estimate is never certain.
std::string chanceText(double chance, bool isEstimate);
/// "4.4", or of an estimate "4".
std::string lossesText(const DayOdds& odds, Role role);
/// A chit's part in the best mix: "62%", or of an estimate "≈62%". Empty if it has none.
std::string shareText(const Advice& advice, Role role, std::size_t chit);
/// "Echelon 62%, Probe 38%"
std::string mixText(const Charts& charts, const Advice& advice, Role role);
/// One sentence: the chit that each side should pick most often, and the chances then.
std::string adviceText(const Charts& charts, const Advice& advice, const Both<std::string>& names);

/// The chances from a point within a day.
struct Prospects {
    DayOdds odds;
    /// With the guard committed now, by levels from 1.
    Both<std::vector<DayOdds>> withGuard;
};

Result<Prospects> foresee(const Day& day, const DayState& state, OddsOptions options = {});
/// Whether the guard raises the side's chance; empty where it cannot be committed.
std::string guardAdvice(const Prospects& ahead, Role role, const std::string& name);

std::string oddsText(const std::vector<Chance<NavalBattle::Outcome>>& odds,
                     const Both<std::string>& names);
/// "Attacker wins 41% · Defender wins 20% · …", with the armies' names, and the expected losses.
std::string oddsText(const DayOdds& odds, const Both<std::string>& names);
/// Whether the tables that a day reads before any pursuit hold a stand-in.
bool oddsRestOnStandIns(const Charts& charts);

} // namespace adjutant::eia
