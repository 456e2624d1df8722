#include "core/rules/republic/rulings/ruling.h"

namespace adjutant::republic {

Result<Ruling> resolveWhole(const Charts& charts, const Request& request, const Dice& dice) {
    ADJ_TRY(Ruling ruling, resolve(charts, request, dice));
    if (ruling.needs) {
        return badInput("too few dice: {} is needed{}", ruling.needs->purpose,
                        dice.empty() ? "" : " after " + diceText(dice));
    }
    return ruling;
}

Result<Dice> diceUsed(const Charts& charts, const Request& request, const Dice& dice) {
    Dice used;
    for (const Die die : dice) {
        ADJ_TRY(const Ruling ruling, resolve(charts, request, used));
        if (!ruling.needs) {
            break;
        }
        used.push_back(die);
    }
    return used;
}

Result<Dice> rollRest(const Charts& charts, const Request& request, Dice dice, Roller& roller) {
    while (true) {
        ADJ_TRY(const Ruling ruling, resolve(charts, request, dice));
        if (!ruling.needs) {
            return dice;
        }
        dice.push_back(roller.roll(ruling.needs->size));
    }
}

bool oddsRestOnStandIns(const Charts& charts, const Request& request, const Dice& soFar) {
    const auto ruling = resolve(charts, request, soFar);
    if (!ruling || !ruling->trace.standIns.empty()) {
        return ruling.has_value();
    }
    for (int face = 1; ruling->needs && soFar.size() < 2 && face <= facesOf(DieSize::D10); ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        if (oddsRestOnStandIns(charts, request, dice)) {
            return true;
        }
    }
    return false;
}

std::vector<Chance<std::string>> oddsInWords(const Charts& charts, const Request& request,
                                             const Odds& chances) {
    std::vector<Chance<std::string>> lines;
    for (const auto& [outcome, probability] : chances) {
        const std::string headline = verdictOn(charts, request, outcome).headline;
        const auto same = std::ranges::find(lines, headline, &Chance<std::string>::outcome);
        (same == lines.end() ? lines.emplace_back(Chance<std::string>{headline}) : *same)
            .probability += probability;
    }
    std::ranges::stable_sort(lines, std::greater(), &Chance<std::string>::probability);
    return lines;
}

Result<std::vector<FacePreview>> facePreviews(const Charts& charts, const Request& request,
                                              const Dice& soFar) {
    std::vector<FacePreview> previews;
    for (int face = 1; face <= facesOf(DieSize::D10); ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        ADJ_TRY(const Ruling ruling, resolve(charts, request, dice));
        if (ruling.outcome) {
            const Verdict said = verdictOn(charts, request, *ruling.outcome);
            previews.push_back({{said.brief, !ruling.trace.standIns.empty()}, said.harm});
        } else {
            ADJ_TRY(const auto chances, odds(charts, request, dice));
            previews.push_back({{request.chart->oddsInBrief(chances)}});
        }
    }
    return previews;
}

Result<Outcome> readOutcome(const Charts& charts, const Request& request, std::string_view typed) {
    ADJ_CHECK(resolve(charts, request, {}));
    return request.chart->readOutcome(charts, request, typed);
}

Strings suggestedOutcomes(const Charts& charts, const Request& request) {
    Strings texts;
    for (const auto& named : resolve(charts, request, {})
                                 ? request.chart->namedOutcomes(charts, request)
                                 : NamedOutcomes{}) {
        if (std::ranges::count(texts, named.first) == 0) {
            texts.push_back(named.first);
        }
    }
    return texts;
}

} // namespace adjutant::republic
