#include "core/charts/own/language/dice_rule.h"

namespace adjutant::own {

namespace {

bool isDie(std::string_view key) {
    return DiceCode::looksLikeOne(key);
}

/// The first token from `parser.at()` on that fits, outside brackets; else its end.
std::size_t firstOutside(const Parser& parser, const std::function<bool(std::string_view)>& fits) {
    int depth = 0;
    std::size_t at = parser.at();
    for (const Token& token : parser.rest()) {
        depth += token.key == "(" ? 1 : (token.key == ")" ? -1 : 0);
        if (depth == 0 && fits(token.key)) {
            break;
        }
        ++at;
    }
    return at;
}

Result<Sum> sumBetween(Parser& parser, std::size_t from, std::size_t to) {
    parser.limit(from, to);
    ADJ_TRY(Sum sum, parser.sum());
    return parser.isDone() ? Result<Sum>(std::move(sum)) : parser.unexpected();
}

/// The dice may stand anywhere among the terms; what is left of the text is the sum.
Result<DiceRule::Score> readScore(Parser& parser, std::size_t from, std::size_t to) {
    DiceRule::Score score;
    std::string others;
    for (std::size_t at = from; at < to;) {
        parser.limit(at, to);
        const std::size_t die = firstOutside(parser, isDie);
        parser.limit(die > at ? die - 1 : die, to);
        const bool isSigned =
            die > at && die < to && (parser.peek() == "+" || parser.peek() == "-");
        const bool isTaken = isSigned && parser.peek() == "-";
        others += " " + parser.written(at, isSigned ? die - 1 : die);
        if (die == to) {
            break;
        }
        parser.limit(die + 1, to);
        if ((die > from && !isSigned) ||
            (!parser.isDone() && parser.peek() != "+" && parser.peek() != "-")) {
            return badInput("dice can only be added or taken off, as in 2d6 + 1; to count them, "
                            "write such as 'Attacks d6 at 4+'");
        }
        ADJ_TRY(const DiceCode code, DiceCode::parse(parser.written(die, die + 1)));
        score.dice.push_back({code, isTaken});
        at = die + 1;
    }
    if (score.dice.empty()) {
        return Failure(DiceCode::parse(parser.written(from, to)).error());
    }
    if (score.dice.size() > 1 &&
        std::ranges::any_of(score.dice, [](const auto& part) { return part.code.isD66(); })) {
        return badInput("d66 is rolled by itself");
    }
    if (Handful{score.dice}.count() > DiceCode::mostDice) {
        return fail(Cause::TooLarge, "a score takes at most {} dice", DiceCode::mostDice);
    }
    if (!trimmed(others).empty()) {
        ADJ_TRY(score.sum, readSum(parser.vocabulary(), trimmed(others)));
    }
    return score;
}

/// ", 1 never, 6 always"
Result<> readCertainties(Parser& parser, DiceRule::Pool& pool) {
    while (parser.take({",", ";", "and"})) {
        const auto face = parser.takeWholeNumber();
        std::optional<int>& certain = parser.peek() == "never" ? pool.never : pool.always;
        if (!face || !parser.take({"never", "always"}) || *face < 1 || *face > facesOf(pool.size)) {
            return badInput(
                "after a pool, write such as ', 1 never, 6 always', with faces of its die");
        }
        certain = face;
    }
    if (pool.never && pool.never == pool.always) {
        return badInput("a {} cannot both miss and reach the score", *pool.never);
    }
    return parser.isDone() ? Result<>() : parser.unexpected();
}

Result<DiceRule::Pool> readPool(Parser& parser, std::size_t die) {
    const std::size_t end = parser.end();
    const std::string code = parser.written(die, die + 1);
    const std::size_t letter = code.find_first_of("dD");
    ADJ_TRY(const DiceCode one, DiceCode::parse(code.substr(letter)));
    if (one.isD66() || one.lowestFace() == 0) {
        return badInput("a pool takes dice such as d6 or d10");
    }
    DiceRule::Pool pool{.size = one.size()};
    if (letter > 0 && die > 0) {
        return badInput("say the number of dice once");
    }
    if (letter > 0 || die > 0) {
        ADJ_TRY(pool.count,
                readSum(parser.vocabulary(), parser.written(0, die) + code.substr(0, letter)));
    }
    if (pool.count && pool.count->terms.size() == 1 &&
        pool.count->terms.front().number > mostInPool) {
        return fail(Cause::TooLarge, "a pool takes at most {} dice", mostInPool);
    }
    parser.limit(die + 1, end);
    pool.under = parser.peek() == "under";
    const std::size_t from = die + 2;
    parser.limit(from, end);
    const std::size_t to =
        firstOutside(parser, [](std::string_view key) { return key == "," || key == ";"; });
    parser.limit(from, to);
    // "5-6" is a band here, and no sum.
    const bool startsWithNumber = parser.takeWholeNumber().has_value();
    const auto most =
        startsWithNumber && parser.take({"-"}) ? parser.takeWholeNumber() : std::nullopt;
    const bool isBand = most && parser.isDone();
    pool.highest = isBand && *most < facesOf(pool.size) ? most : std::nullopt;
    ADJ_TRY(pool.score, sumBetween(parser, from, isBand ? from + 1 : to));
    parser.limit(to, end);
    ADJ_CHECK(readCertainties(parser, pool));
    return pool;
}

std::size_t totalsOf(const DiceRule::Score& score) {
    std::size_t totals = 1;
    for (const Handful::Part& part : score.dice) {
        totals += part.code.isD66() ? 35 : part.code.count() * (facesOf(part.code.size()) - 1);
    }
    return totals;
}

} // namespace

std::optional<DiceCode> DiceRule::alone() const {
    return !pool && !second && first.dice.size() == 1 && !first.dice.front().isTakenOff
               ? std::optional(first.dice.front().code)
               : std::nullopt;
}

Handful DiceRule::handful(int count) const {
    if (pool) {
        return {{{DiceCode::of(count, pool->size)}}, Handful::Kind::Pool};
    }
    Handful all{first.dice, second ? Handful::Kind::Opposed : Handful::Kind::Added};
    all.ofFirst = all.count();
    if (second) {
        std::ranges::copy(second->dice, std::back_inserter(all.parts));
    }
    return all;
}

std::vector<StatOf> DiceRule::stats() const {
    std::vector<StatOf> read;
    for (const auto& sum :
         {first.sum, second ? second->sum : std::nullopt, pool ? pool->count : std::nullopt,
          pool ? std::optional(pool->score) : std::nullopt}) {
        std::ranges::copy(sum.value_or(Sum{}).stats(), std::back_inserter(read));
    }
    return read;
}

Result<DiceRule> readDiceRule(const Vocabulary& vocabulary, std::string_view text) {
    DiceRule rule{.text = std::string(trimmed(text))};
    if (DiceCode::looksLikeOne(text)) {
        ADJ_TRY(const DiceCode code, DiceCode::parse(text));
        rule.first.dice = {{code}};
        rule.text = code.text();
        return rule;
    }
    Parser parser(vocabulary, text, Parser::Reach::Target);
    const std::size_t end = parser.end();
    const std::size_t die = firstOutside(parser, isDie);
    const std::size_t versus = firstOutside(
        parser, [](std::string_view key) { return key == "v" || key == "vs" || key == "against"; });
    parser.goTo(std::min(die + 1, end));
    if (parser.peek() == "at" || parser.peek() == "under") {
        ADJ_TRY(rule.pool, readPool(parser, die));
        return rule;
    }
    ADJ_TRY(rule.first, readScore(parser, 0, versus));
    if (versus < end) {
        constexpr std::size_t mostPairs = 20'000;
        ADJ_TRY(rule.second, readScore(parser, versus + 1, end));
        if (totalsOf(rule.first) * totalsOf(*rule.second) > mostPairs) {
            return fail(Cause::TooLarge,
                        "the two scores can fall in more than the limit of {} ways", mostPairs);
        }
    }
    return rule;
}

} // namespace adjutant::own
