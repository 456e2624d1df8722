#pragma once

#include "core/base/options.h"
#include "core/rules/eia/units/army.h"
#include "core/rules/eia/units/navy.h"

// Armies as "key=value" words, which both the command line and the window's fields come down to.
namespace adjutant::eia {

/// An army, with the flank that it would set aside.
struct Plan {
    Army army;
    int flank = 0;
    bool operator==(const Plan&) const = default;
};

/// Splits "factors=60,morale=3.8". A comma between two digits is a decimal comma.
Result<Options> readPairs(std::string_view text, const Strings& keys);

const Strings& armyKeys();
/// A siege assault reads no ratings, so an army for one may leave them out.
Options withRatingsFor(BattleKind kind, Options words);
/// With `corps` given, the army's factors and morale come from them.
Result<Plan> readArmy(const Charts& charts, const Options& words,
                      std::vector<Contingent> corps = {}, std::vector<Column> columns = {});
/// "name=I Corps,nation=france,infantry=12,cavalry=3"; `number` names a corps that has no name.
Result<std::vector<Contingent>> readCorps(const Charts& charts, std::string_view text, int number);
/// "factors=10,cavalry=2,corps=1,strategic=3,terrain=forest,river=yes"
Result<Column> readColumn(const Charts& charts, std::string_view text);
/// From ships, fleets, nation, admiral and name.
Result<Navy> readNavy(const Charts& charts, const Options& words);
Result<std::string> readPlace(std::string_view typed);
/// From the options terrain, river, rule, kind and place.
Result<Ground> readGround(const Charts& charts, const Options& options);
Result<ChitId> pickChit(const Charts& charts, Role role, std::string_view typed);

} // namespace adjutant::eia
