#include "core/charts/ruling.h"

#include "core/base/numbers.h"

namespace adjutant {

Result<Ruling> resolveWhole(const ChartSet& charts, const Request& request, const Dice& dice) {
    ADJ_TRY(Ruling ruling, resolve(charts, request, dice));
    if (ruling.needs) {
        return badInput("too few dice: {} is needed{}", ruling.needs->purpose,
                        dice.empty() ? "" : " after " + diceText(dice));
    }
    return ruling;
}

Result<Dice> diceUsed(const ChartSet& charts, const Request& request, const Dice& dice) {
    if (const auto handful = request.chart->handful(request); handful && !dice.empty()) {
        ADJ_CHECK(resolve(charts, request, {}));
        return Dice(
            dice.begin(),
            dice.begin() +
                (request.total ? 0 : std::min<std::ptrdiff_t>(handful->count(), std::ssize(dice))));
    }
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

Result<Dice> rollRest(const ChartSet& charts, const Request& request, Dice dice, Roller& roller) {
    // A die that counts from 0 shows that in place of its highest face.
    const auto roll = [&](DieSize size, int highest) {
        const Die die = roller.roll(size);
        dice.push_back({die.face > highest ? 0 : die.face});
    };
    const auto handful = request.total || !resolve(charts, request, dice)
                             ? std::nullopt
                             : request.chart->handful(request);
    while (handful && std::ssize(dice) < handful->count()) {
        roll(handful->partAt(dice.size()).code.size(),
             handful->partAt(dice.size()).code.highestFace());
    }
    while (true) {
        ADJ_TRY(const Ruling ruling, resolve(charts, request, dice));
        if (!ruling.needs) {
            return dice;
        }
        roll(ruling.needs->size, ruling.needs->highest());
    }
}

Result<Dice> readDice(const Request& request, std::string_view typed, std::size_t first) {
    const auto handful = request.chart->handful(request);
    return handful ? handful->read(typed, first) : parseDice(typed, request.chart->facts().die);
}

Result<Dice> readThrow(Request& request, std::string_view typed) {
    const auto handful = request.chart->handful(request);
    const Strings numbers = split(typed, " ,+");
    if (const auto total = numbers.size() == 1 ? parseInteger(numbers.front()) : std::nullopt;
        total && handful && handful->takesTotal()) {
        ADJ_CHECK(handful->checkTotal(*total));
        request.total = total;
        return Dice{};
    }
    ADJ_TRY(Dice each, readDice(request, join(numbers, ",")));
    ADJ_CHECK(handful ? handful->checkCount(each) : Result<>());
    request.total.reset();
    return each;
}

std::string oddsInWords(const ChartSet& charts, const Request& request, const Odds& chances) {
    if (request.chart->id() == plainDice) {
        return fmt::format("From {} to {}",
                           verdictOn(charts, request, chances.front().outcome).headline,
                           verdictOn(charts, request, chances.back().outcome).headline);
    }
    std::vector<Chance<std::string>> lines;
    for (const auto& [outcome, probability] : chances) {
        const std::string headline = verdictOn(charts, request, outcome).headline;
        const auto same = std::ranges::find(lines, headline, &Chance<std::string>::outcome);
        (same == lines.end() ? lines.emplace_back(Chance<std::string>{headline}) : *same)
            .probability += probability;
    }
    if (request.chart->facts().oddsOrder == OddsOrder::LikeliestFirst) {
        std::ranges::stable_sort(lines, std::greater(), &Chance<std::string>::probability);
    }
    Strings told;
    for (const auto& [headline, probability] : lines) {
        told.push_back(fmt::format("{} {}", percentText(probability), headline));
    }
    // The user's own cells may hold a middle dot.
    return join(told, request.chart->facts().isOwn ? "  |  " : "  ·  ");
}

Strings suggestedOutcomes(const ChartSet& charts, const Request& request) {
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

} // namespace adjutant
