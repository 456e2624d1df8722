#pragma once

#include "core/charts/request.h"
#include "core/game/game.h"
#include "core/view/owed_check.h"

namespace adjutant {

/// A roll that is owed, as the umpire knows it.
struct Check {
    OwedCheck summary;
    Demand demand;
};

bool isOfOwnChart(const Game& game, const Check& check);
std::vector<Check> checksOwed(const Game& game);
/// As asSteps: the first proposed check of a step stands for it.
std::vector<Check> stepsOwed(const Game& game);
/// Its chart, filled in.
Result<Request> requestFor(const Game& game, const Check& check);
/// The roll that this entry, or its chain, calls for at once, if it does.
std::optional<Request> rollCalledFor(const Game& game, EntryNumber number);

/// The umpire rules that the check, or every check of the step, is not needed.
Result<Entry> waiveEntry(const Game& game, const Check& check);
Result<Entry> waiveStepEntry(const Game& game, const std::string& step);

} // namespace adjutant
