#include "core/republic/charts/ruling.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

template <class Variant, std::size_t... Index>
Variant blankOf(Chart chart, std::index_sequence<Index...> /*tag*/) {
    return std::array{Variant(std::in_place_index<Index>)...}.at(toInt(chart));
}

/// What the first of two dice is worth: the chance of the result that the roller watches for.
std::string chanceAfterFirstDie(const std::vector<Chance<Outcome>>& chances) {
    double watched = 0;
    for (const auto& [outcome, probability] : chances) {
        const auto* assault = std::get_if<AssaultResult>(&outcome);
        const auto* leader = std::get_if<HorsDeCombatResult>(&outcome);
        const bool wins =
            assault != nullptr && assault->defender.panics() && !assault->attacker.panics();
        watched += wins || (leader != nullptr && leader->casualty) ? probability : 0;
    }
    if (std::holds_alternative<AssaultResult>(chances.front().outcome)) {
        return "win " + percentText(watched);
    }
    return watched > 0 ? "risk " + percentText(watched) : "Safe";
}

} // namespace

Situation blankSituation(Chart chart) {
    return blankOf<Situation>(chart, std::make_index_sequence<std::variant_size_v<Situation>>());
}

Outcome blankOutcome(Chart chart) {
    return blankOf<Outcome>(chart, std::make_index_sequence<std::variant_size_v<Outcome>>());
}

std::string titleOf(Chart chart) {
    return chart == Chart::Panic ? "Unit panic" : asWords(nameOf(chart));
}

Picks* picksOf(Situation& situation) {
    return std::visit(
        [](auto& held) -> Picks* {
            if constexpr (requires { held.picks; }) {
                return &held.picks;
            } else {
                return nullptr;
            }
        },
        situation);
}

Result<Ruling> resolve(const Charts& charts, const Situation& situation, const Dice& dice) {
    return std::visit(
        [&](const auto& held) -> Result<Ruling> {
            Ruling ruling{.dice = dice};
            ADJ_TRY(const auto rule, prepare(charts, held, Tracer(ruling.trace)));
            ADJ_TRY(const auto state, play(rule, dice, Tracer(ruling.trace)));
            ruling.needs = rule.needs(state);
            if (!ruling.needs) {
                ruling.outcome = rule.outcome(state);
            }
            return ruling;
        },
        situation);
}

Result<Ruling> resolveWhole(const Charts& charts, const Situation& situation, const Dice& dice) {
    ADJ_TRY(Ruling ruling, resolve(charts, situation, dice));
    if (ruling.needs) {
        return badInput("too few dice: {} is needed{}", ruling.needs->purpose,
                        dice.empty() ? "" : " after " + diceText(dice));
    }
    return ruling;
}

Result<Dice> diceUsed(const Charts& charts, const Situation& situation, const Dice& dice) {
    Dice used;
    for (const Die die : dice) {
        ADJ_TRY(const Ruling ruling, resolve(charts, situation, used));
        if (!ruling.needs) {
            break;
        }
        used.push_back(die);
    }
    return used;
}

Result<Dice> rollRest(const Charts& charts, const Situation& situation, Dice dice, Roller& roller) {
    while (true) {
        ADJ_TRY(const Ruling ruling, resolve(charts, situation, dice));
        if (!ruling.needs) {
            return dice;
        }
        dice.push_back(roller.roll(ruling.needs->size));
    }
}

Result<std::vector<Chance<Outcome>>> odds(const Charts& charts, const Situation& situation,
                                          const Dice& soFar) {
    return std::visit(
        [&](const auto& held) -> Result<std::vector<Chance<Outcome>>> {
            ADJ_TRY(const auto rule, prepare(charts, held, Tracer()));
            ADJ_TRY(const auto state, play(rule, soFar, Tracer()));
            std::vector<Chance<Outcome>> chances;
            for (auto& [outcome, probability] : exactOdds(rule, state)) {
                chances.push_back({std::move(outcome), probability});
            }
            return chances;
        },
        situation);
}

bool oddsRestOnStandIns(const Charts& charts, const Situation& situation, const Dice& soFar) {
    const auto ruling = resolve(charts, situation, soFar);
    if (!ruling || !ruling->trace.standIns.empty()) {
        return ruling.has_value();
    }
    for (int face = 1; ruling->needs && soFar.size() < 2 && face <= facesOf(DieSize::D10); ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        if (oddsRestOnStandIns(charts, situation, dice)) {
            return true;
        }
    }
    return false;
}

std::string actionText(const Charts& charts, const Situation& situation, const Names& names) {
    return std::visit([&](const auto& held) { return action(charts, held, names); }, situation);
}

Verdict verdictOn(const Charts& charts, const Situation& situation, const Outcome& outcome,
                  const Names& names) {
    return std::visit(
        [&]<class Held>(const Held& held) {
            return verdict(charts, held, std::get<toInt(Held::chart)>(outcome), names);
        },
        situation);
}

std::string sentence(const Charts& charts, const Situation& situation, const Outcome& outcome,
                     const Names& names) {
    const Verdict said = verdictOn(charts, situation, outcome, names);
    return fmt::format("{}: {}", actionText(charts, situation, names),
                       join({said.headline, said.detail}, "; "));
}

std::vector<Chance<std::string>> oddsInWords(const Charts& charts, const Situation& situation,
                                             const std::vector<Chance<Outcome>>& chances) {
    std::vector<Chance<std::string>> lines;
    for (const auto& [outcome, probability] : chances) {
        const std::string headline = verdictOn(charts, situation, outcome).headline;
        const auto same = std::ranges::find(lines, headline, &Chance<std::string>::outcome);
        (same == lines.end() ? lines.emplace_back(Chance<std::string>{headline}) : *same)
            .probability += probability;
    }
    std::ranges::stable_sort(lines, std::greater(), &Chance<std::string>::probability);
    return lines;
}

Result<Strings> facePreviews(const Charts& charts, const Situation& situation, const Dice& soFar) {
    Strings previews;
    for (int face = 1; face <= facesOf(DieSize::D10); ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        ADJ_TRY(const Ruling ruling, resolve(charts, situation, dice));
        if (ruling.outcome) {
            previews.push_back(verdictOn(charts, situation, *ruling.outcome).brief +
                               (ruling.trace.standIns.empty() ? "" : "?"));
        } else {
            ADJ_TRY(const auto chances, odds(charts, situation, dice));
            previews.push_back(chanceAfterFirstDie(chances));
        }
    }
    return previews;
}

} // namespace adjutant::republic
