#include "core/charts/chart.h"

#include "core/charts/participants.h"
#include "core/charts/ruling.h"

#include <nlohmann/json.hpp>

namespace adjutant {

const Input* Chart::input(std::string_view name) const {
    const auto found = std::ranges::find(facts_.inputs, name, &Input::name);
    return found == facts_.inputs.end() ? nullptr : &*found;
}

const Input* Chart::inputFor(Part part) const {
    const auto found = std::ranges::find_if(facts_.inputs, [part](const Input& each) {
        return each.as<input::Units>() != nullptr && each.as<input::Units>()->part == part;
    });
    return found == facts_.inputs.end() ? nullptr : &*found;
}

const input::Units* Chart::unitsIn(Part part) const {
    const Input* found = inputFor(part);
    return found == nullptr ? nullptr : found->as<input::Units>();
}

Request Chart::blank() const {
    // A rule set's charts last as long as the program, and have no owner.
    return {ChartPtr(weak_from_this().lock(), this), blankSituation()};
}

Result<Request> Chart::requestFor(const ChartSet& charts, const UnitList& board,
                                  const Demand& demand) const {
    if (demand.calledBy) {
        return badInput("entry {} calls for no such roll", toInt(*demand.calledBy));
    }
    Request request = blank();
    request.participants.division = demand.division;
    if (demand.unit) {
        request.participants.actors = {*demand.unit};
        unitsChanged(charts, board, Part::Actor, request);
        propose(charts, board, request);
    }
    adjutant::fillIn(charts, board, request);
    return request;
}

std::optional<double> Chart::chanceOf(const ChartSet& charts, const Request& request,
                                      const Outcome& outcome) const {
    const Odds all = countOdds(charts, request, {}).value_or(Odds{});
    const auto same = std::ranges::find(all, outcome, &Chance<Outcome>::outcome);
    return same == all.end() ? std::nullopt : std::optional(same->probability);
}

Result<std::vector<FacePreview>> Chart::facePreviews(const ChartSet& charts, const Request& request,
                                                     const Dice& soFar) const {
    std::vector<FacePreview> previews;
    for (int face = 1; face <= facesOf(facts_.die); ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        ADJ_TRY(const Ruling ruling, playDice(charts, request, dice));
        if (ruling.outcome) {
            const Verdict said = verdictOn(charts, request, *ruling.outcome);
            previews.push_back({{said.brief, !ruling.trace.standIns.empty()}, said.harm});
        } else {
            ADJ_TRY(const auto chances, countOdds(charts, request, dice));
            previews.push_back({{oddsInBrief(chances)}});
        }
    }
    return previews;
}

/// Only the first two dice are tried, which are the first round of a fight.
bool Chart::oddsRestOnStandIns(const ChartSet& charts, const Request& request,
                               const Dice& soFar) const {
    const auto ruling = playDice(charts, request, soFar);
    if (!ruling || !ruling->trace.standIns.empty()) {
        return ruling.has_value();
    }
    for (int face = 1; ruling->needs && soFar.size() < 2 && face <= ruling->needs->highest();
         ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        if (oddsRestOnStandIns(charts, request, dice)) {
            return true;
        }
    }
    return false;
}

Strings Chart::rollers(const ChartSet& /*charts*/, const UnitList& board, const Request& request,
                       const Dice& dice) const {
    Strings sides(dice.size());
    for (std::size_t i = 0; i < sides.size() && !facts_.rollers.empty(); ++i) {
        const UnitIds party = request.participants.in(facts_.rollers[i % facts_.rollers.size()]);
        const auto lead = party.empty() ? std::nullopt : board.unit(party.front());
        sides[i] = lead ? lead->side : request.participants.division.value_or(Division{}).side;
    }
    return sides;
}

Json Chart::jsonInOdds(const Outcome& outcome) const {
    return json(outcome);
}

Result<Outcome> Chart::readOutcome(const ChartSet& charts, const Request& request,
                                   const Outcome& /*was*/, std::string_view typed) const {
    Strings names;
    for (const auto& [name, outcome] : namedOutcomes(charts, request)) {
        if (matchKey(names.emplace_back(name)) == matchKey(typed)) {
            return outcome;
        }
    }
    return names.empty()
               ? badInput("no result can be put in place of this one; amend its dice")
               : badInput("unknown result {}; choose from {}", inQuotes(typed), join(names));
}

} // namespace adjutant
