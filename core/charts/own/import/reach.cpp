#include "core/charts/own/import/reach.h"

#include "core/base/numbers.h"

#include <algorithm>

namespace adjutant::own {

namespace {

struct Reach {
    int least = 0;
    int most = 0;
};

/// None where a stat is added.
std::optional<Reach> reachOf(const DiceRule::Score& score) {
    const auto added = score.sum ? parseInteger(replaced(score.sum->text, " ", "")) : 0;
    Reach reach{added.value_or(0), added.value_or(0)};
    for (const auto& [dice, isTakenOff] : score.dice) {
        if (dice.isD66()) {
            return std::nullopt;
        }
        reach.least += dice.count() * (isTakenOff ? -dice.highestFace() : dice.lowestFace());
        reach.most += dice.count() * (isTakenOff ? -dice.lowestFace() : dice.highestFace());
    }
    return added ? std::optional(reach) : std::nullopt;
}

std::optional<Reach> reachOf(const DiceRule& dice) {
    const auto first = dice.pool ? std::nullopt : reachOf(dice.first);
    if (!first || !dice.second) {
        return first;
    }
    const auto second = reachOf(*dice.second);
    return second ? std::optional(Reach{first->least - second->most, first->most - second->least})
                  : std::nullopt;
}

} // namespace

Strings remarksOnReach(const Definition& chart) {
    const auto reach = chart.dice ? reachOf(*chart.dice) : std::nullopt;
    const Axis* roll = chart.axis(ScaleKind::Roll);
    const std::vector<Band> bands =
        roll != nullptr
            ? roll->bands
            : (chart.resultLines.empty() ? std::vector<Band>{} : chart.resultLines[0].bands);
    if (!reach || bands.empty() || (roll != nullptr && roll->countsFromZero)) {
        return {};
    }
    const std::string noun = roll != nullptr ? roll->noun() : "band";
    const bool isModified = std::ranges::any_of(chart.modifiers, [](const Modifier& each) {
        return each.applies.value != Applies::Column;
    });
    Strings remarks;
    for (const bool above : {false, true}) {
        std::vector<Band> beyond;
        std::ranges::copy_if(bands, std::back_inserter(beyond), [&](const Band& band) {
            return above ? band.least > reach->most : band.most && *band.most < reach->least;
        });
        std::ranges::sort(beyond);
        const Band end = above ? std::ranges::max(bands) : std::ranges::min(bands);
        if (!beyond.empty() && !isModified) {
            remarks.push_back(fmt::format(
                "{} reaches {} only with a modifier", chart.dice->text,
                beyond.size() == 1 ? fmt::format("{} {}", noun, bandText(beyond[0]))
                                   : fmt::format("{}s {} to {}", noun, bandText(beyond[0]),
                                                 bandText(beyond.back()))));
        } else if (above ? end.most && *end.most < reach->most : end.least > reach->least) {
            remarks.push_back(fmt::format(
                "{} can show {}, which is past the table and reads the {} {}", chart.dice->text,
                above ? reach->most : reach->least, noun, bandText(end)));
        }
    }
    return remarks;
}

} // namespace adjutant::own
