#pragma once

#include "core/base/json_reader.h"
#include "core/charts/participants.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/play/consequences.h"
#include "core/rules/republic/tables/compiler.h"
#include "core/rules/republic/tables/modifiers.h"

namespace adjutant::republic {

/// The chart whose situation is a Given and whose result is a Found. Beside those two types stand
/// fields() for each, prepare() to check a situation and set up its Resolution, and action() and
/// verdict() to put them into words.
template <class Given, class Found>
class ChartOf : public RepublicChart {
public:
    using RepublicChart::RepublicChart;

    Json situationJson(const Situation& situation) const override {
        return toJson(situation.as<Given>());
    }

    Json json(const Outcome& outcome) const override { return toJson(found(outcome)); }

    Ruled read(const Json& situation, const Json& outcome) const override {
        Ruled ruled{blank(), Outcome(Found{})};
        codec::read(situation, given(ruled.request));
        codec::read(outcome, ruled.outcome.as<Found>());
        return ruled;
    }

    Result<Ruling> playDice(const ChartSet& charts, const Request& request,
                            const Dice& dice) const override {
        Ruling ruling{.dice = dice};
        ADJ_TRY(const auto rule, prepare(chartsOf(charts), given(request), Tracer(ruling.trace)));
        ADJ_TRY(const auto state, play(rule, dice, Tracer(ruling.trace)));
        ruling.needs = rule.needs(state);
        if (!ruling.needs) {
            ruling.outcome = Outcome(rule.outcome(state));
        }
        return ruling;
    }

    Result<Odds> countOdds(const ChartSet& charts, const Request& request,
                           const Dice& soFar) const override {
        ADJ_TRY(const auto rule, prepare(chartsOf(charts), given(request), Tracer()));
        ADJ_TRY(const auto state, play(rule, soFar, Tracer()));
        Odds odds;
        for (auto& [outcome, probability] : exactOdds(rule, state)) {
            odds.push_back({Outcome(std::move(outcome)), probability});
        }
        return odds;
    }

    std::string sayAction(const ChartSet& charts, const Request& request,
                          const Names& names) const override {
        return action(chartsOf(charts), given(request), names);
    }

    Verdict sayOutcome(const ChartSet& charts, const Request& request, const Outcome& outcome,
                       const Names& names) const override {
        return verdict(chartsOf(charts), given(request), found(outcome), names);
    }

private:
    Situation blankSituation() const override { return Situation(Given{}); }

protected:
    static Given& given(Request& request) { return request.situation.as<Given>(); }

    static const Given& given(const Request& request) { return request.situation.as<Given>(); }

    static const Found& found(const Outcome& outcome) { return outcome.as<Found>(); }

    static Outcome outcome(Found result) { return Outcome(std::move(result)); }

    static double chanceThat(const Odds& odds, const auto& happens) {
        double sum = 0;
        for (const auto& [result, probability] : odds) {
            sum += happens(found(result)) ? probability : 0;
        }
        return sum;
    }
};

/// An umpire's result, written as its cell would be.
template <class T>
Result<T> readAs(const CellFormat<T>& format, std::string_view typed) {
    if (auto value = format.parse(trimmed(typed))) {
        return *value;
    }
    return badInput("cannot read the result {}; write {}", inQuotes(typed), format.example);
}

} // namespace adjutant::republic
