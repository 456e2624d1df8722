#include "core/game/rolls/checks.h"

#include "core/game/ledger/reminders.h"
#include "core/game/rolls/chains.h"
#include "core/game/rolls/game_charts.h"

#include <set>

namespace adjutant {

namespace {

Result<Entry> waiverEntry(const Game& game, const std::vector<Check>& checks,
                          const std::string& name) {
    DetailPtr waiver;
    if (!checks.empty() && isOfOwnChart(game, checks.front())) {
        auto ofOwn = std::make_shared<own::Waiver>();
        ofOwn->chart = checks.front().summary.chart;
        ofOwn->unit = checks.front().demand.unit.value_or(UnitId{});
        ofOwn->calledBy = checks.front().demand.calledBy;
        ofOwn->text = name;
        waiver = std::move(ofOwn);
    } else if (!checks.empty()) {
        waiver = game.rules().waiver(checks, name);
    }
    if (!waiver) {
        return badInput("that check is no longer owed");
    }
    return Entry{.kind = EntryKind::Change,
                 .chart = checks.back().summary.chart,
                 .detail = std::move(waiver)};
}

} // namespace

bool isOfOwnChart(const Game& game, const Check& check) {
    return !check.summary.isReminder &&
           game.charts()->rulebook->chart(check.summary.chart) != nullptr;
}

std::vector<Check> checksOwed(const Game& game) {
    std::vector<Check> checks = rollsCalledFor(game);
    std::ranges::move(game.rules().checks(game), std::back_inserter(checks));
    std::ranges::move(rollsOfPhase(game), std::back_inserter(checks));
    std::ranges::move(remindersOwed(game), std::back_inserter(checks));
    return checks;
}

std::vector<Check> stepsOwed(const Game& game) {
    std::vector<Check> checks = checksOwed(game);
    std::set<std::string> steps;
    std::erase_if(checks, [&](const Check& check) {
        return !check.summary.proposed ||
               (!check.summary.step.empty() && !steps.insert(check.summary.step).second);
    });
    return checks;
}

Result<Request> requestFor(const Game& game, const Check& check) {
    const Chart* chart = findChart(game, check.summary.chart);
    if (chart == nullptr) {
        return badInput("that check is on no chart");
    }
    return chart->requestFor(*game.charts(), game.board(), check.demand);
}

std::optional<Request> rollCalledFor(const Game& game, EntryNumber number) {
    if (own::rollOf(game.inForce(number).detail) != nullptr) {
        const auto rest = restOfChain(game, number);
        return rest.empty() ? std::nullopt : std::optional(requestFor(game, rest.front()).value());
    }
    const Ruled* ruled = game.inForce(number).ruling();
    auto next =
        ruled == nullptr
            ? Failure(Error{})
            : ruled->request.chart->requestFor(*game.charts(), game.board(),
                                               {.kind = Demand::Kind::AtOnce, .calledBy = number});
    return next ? std::optional(std::move(*next)) : std::nullopt;
}

Result<Entry> waiveEntry(const Game& game, const Check& check) {
    if (check.summary.isReminder) {
        return strikeOffEntry(game, check.demand.calledBy.value());
    }
    const bool isOwed = std::ranges::count(checksOwed(game), check.summary, &Check::summary) > 0;
    return waiverEntry(game, isOwed ? std::vector{check} : std::vector<Check>{},
                       check.summary.text);
}

Result<Entry> waiveStepEntry(const Game& game, const std::string& step) {
    std::vector<Check> checks = checksOwed(game);
    std::erase_if(checks, [&](const Check& check) { return check.summary.step != step; });
    return waiverEntry(game, checks, step);
}

} // namespace adjutant
