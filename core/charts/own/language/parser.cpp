#include "core/charts/own/language/parser.h"

#include "core/base/numbers.h"

namespace adjutant::own {

namespace {

using Term = Sum::Term;
using Test = Condition::Test;
using NameKind = Vocabulary::Kind;

template <class T>
Result<T> whole(const Parser& parser, Result<T> read) {
    return read && !parser.isDone() ? parser.unexpected() : std::move(read);
}

} // namespace

std::string Parser::written(std::size_t from, std::size_t to) const {
    return from < to ? text_.substr(tokens_[from].from, tokens_[to - 1].to - tokens_[from].from)
                     : "";
}

bool Parser::take(std::initializer_list<std::string_view> phrases) {
    for (std::string_view phrase : phrases) {
        std::size_t next = at_;
        for (; !phrase.empty() && next < end_ &&
               phrase.substr(0, phrase.find(' ')) == tokens_[next].key;
             ++next) {
            phrase.remove_prefix(std::min(phrase.size(), tokens_[next].key.size() + 1));
        }
        if (phrase.empty()) {
            at_ = next;
            return true;
        }
    }
    return false;
}

std::vector<const Vocabulary::Name*> Parser::takeName(NameKind kind) {
    auto [names, length] = vocabulary_->match(rest(), kind);
    at_ += length;
    return std::move(names);
}

Failure Parser::unexpected() const {
    if (isDone()) {
        return badInput("it ends too soon");
    }
    const Strings near = vocabulary_->nearMisses(tokens_[at_].key);
    const bool isWord = std::isalpha(static_cast<unsigned char>(tokens_[at_].key.front())) != 0 &&
                        vocabulary_->firstNamedIn(rest().first(1)).empty();
    return badInput("{} {}{}",
                    isWord ? "no stat, and no word of one, is called" : "cannot go on at",
                    inQuotes(written(at_, at_ + 1)),
                    near.empty() ? "" : "; did you mean " + near.front() + "?");
}

std::optional<int> Parser::takeWholeNumber() {
    const auto number = peek().find_first_not_of("0123456789") == std::string_view::npos
                            ? parseInteger(peek())
                            : std::nullopt;
    at_ += number ? 1 : 0;
    return number;
}

std::optional<Fraction> Parser::takeNumber() {
    static const std::map<std::string, Fraction, std::less<>> parts{
        {"½", {1, 2}}, {"¼", {1, 4}}, {"¾", {3, 4}}, {"⅓", {1, 3}}, {"⅔", {2, 3}}};
    constexpr int thousandths = 1000;
    const auto decimal = peek().find_first_not_of("0123456789.") == std::string_view::npos
                             ? parseDecimal(peek())
                             : std::nullopt;
    at_ += decimal ? 1 : 0;
    const auto part = parts.find(peek());
    at_ += part != parts.end() ? 1 : 0;
    if (!decimal && part == parts.end()) {
        return std::nullopt;
    }
    return Fraction(std::llround(decimal.value_or(0) * thousandths), thousandths) +
           (part == parts.end() ? Fraction() : part->second);
}

std::optional<Owner> Parser::takeOwner(bool possessive) {
    const std::size_t from = at_;
    take({"the"});
    for (const auto& [word, owner] : {std::pair("target", Owner::Target),
                                      {"defender", Owner::Target},
                                      {"attacker", Owner::Actor},
                                      {"firer", Owner::Actor},
                                      {"unit", Owner::Actor},
                                      {"winner", Owner::Winner},
                                      {"loser", Owner::Loser}}) {
        const Reach needed = owner == Owner::Actor
                                 ? Reach::Unit
                                 : (owner == Owner::Target ? Reach::Target : Reach::Roll);
        if (reach_ >= needed && take({word + std::string(possessive ? "'s" : "")})) {
            return owner;
        }
    }
    at_ = from;
    return std::nullopt;
}

std::optional<StatOf> Parser::takeStat() {
    const std::size_t from = at_;
    const Owner owner = takeOwner(true).value_or(Owner::Subject);
    const auto names = takeName(NameKind::Stat);
    at_ = names.empty() ? from : at_;
    return names.empty() ? std::nullopt : std::optional(StatOf{names.front()->place, owner});
}

bool Parser::addOfRoll(Sum& sum) {
    if (reach_ != Reach::Roll) {
        return false;
    }
    const auto face =
        peek().ends_with('s')
            ? parseInteger(peek().substr(0, peek().size() - (peek().ends_with("'s") ? 2 : 1)))
            : std::nullopt;
    if (face) {
        ++at_;
        sum.terms.push_back({.kind = Term::Kind::Faces, .number = *face});
    } else if (take({"that many"})) {
        sum.terms.push_back({Term::Kind::ThatMany});
    } else if (take({"natural"})) {
        sum.terms.push_back({Term::Kind::Natural});
    } else {
        return false;
    }
    return true;
}

Result<> Parser::addStat(Sum& sum) {
    // A stat's own name may start like an owner's.
    const bool isNamed = vocabulary_->match(rest(), NameKind::Stat).length > 0;
    const Owner owner = isNamed ? Owner::Subject : takeOwner(true).value_or(Owner::Subject);
    const bool starting =
        vocabulary_->match(rest(), NameKind::Stat).length == 0 && take({"starting"});
    const auto names = takeName(NameKind::Stat);
    if (names.empty()) {
        return unexpected();
    }
    if (const Stat& stat = vocabulary_->stat(names.front()->place);
        stat.kind != Stat::Kind::Number) {
        return badInput("{} is no number, so it cannot be in a sum", stat.name);
    }
    sum.terms.push_back(
        {starting ? Term::Kind::Starting : Term::Kind::Stat, {names.front()->place, owner}});
    return {};
}

Result<> Parser::addFactor(Sum& sum, int depth) {
    bool negated = false;
    for (; peek() == "-" || peek() == "+"; ++at_) {
        negated = negated != (peek() == "-");
    }
    if (take({"("})) {
        if (depth == deepestBrackets) {
            return fail(Cause::TooLarge, "its brackets go deeper than the limit of {}",
                        deepestBrackets);
        }
        ADJ_CHECK(addTerms(sum, depth + 1));
        ADJ_CHECK(take({")"}) ? Result<>()
                              : (isDone() ? badInput("a bracket is not closed") : unexpected()));
    } else if (const auto number = vocabulary_->match(rest(), NameKind::Stat).length > 1
                                       ? std::nullopt
                                       : takeNumber()) {
        sum.terms.push_back({.number = *number});
    } else if (reach_ == Reach::Roll && take({"#"})) {
        // Only a key's own line has this. Each cell puts its number in its place.
        sum.terms.push_back({.number = 1});
    } else if (vocabulary_->match(rest(), NameKind::Stat).length > 0 || !addOfRoll(sum)) {
        ADJ_CHECK(addStat(sum));
    }
    if (negated) {
        sum.terms.push_back({Term::Kind::Negate});
    }
    return {};
}

Result<> Parser::addProduct(Sum& sum, int depth) {
    ADJ_CHECK(addFactor(sum, depth));
    while (peek() == "x" || peek() == "/") {
        const Term::Kind kind =
            tokens_[at_++].key == "x" ? Term::Kind::Multiply : Term::Kind::Divide;
        ADJ_CHECK(addFactor(sum, depth));
        sum.terms.push_back({kind});
    }
    return {};
}

Result<> Parser::addTerms(Sum& sum, int depth) {
    ADJ_CHECK(addProduct(sum, depth));
    while (peek() == "+" || peek() == "-") {
        const Term::Kind kind = tokens_[at_++].key == "+" ? Term::Kind::Add : Term::Kind::Subtract;
        // A score is written "4+".
        if (kind == Term::Kind::Add && isDone()) {
            break;
        }
        ADJ_CHECK(addProduct(sum, depth));
        sum.terms.push_back({kind});
    }
    return {};
}

Result<Sum> Parser::sum() {
    const std::size_t from = at_;
    Sum read;
    ADJ_CHECK(addTerms(read, 0));
    read.roundsUp = take({"rounded up", ", rounded up"});
    take({"rounded down", ", rounded down"});
    read.text = written(from, at_);
    return read;
}

std::optional<Sum> Parser::amount() {
    static const Strings words{"one", "two",   "three", "four", "five",
                               "six", "seven", "eight", "nine", "ten"};
    const std::size_t from = at_;
    Sum read;
    if (const auto word =
            std::ranges::find(words, peek() == "a" || peek() == "an" ? "one" : peek());
        word != words.end()) {
        ++at_;
        read.terms.push_back({.number = word - words.begin() + 1});
    } else if (const auto number = take({"#"}) ? 1 : takeWholeNumber()) {
        read.terms.push_back({.number = *number});
    } else if (take({"("})) {
        const auto inner = sum();
        if (!inner || !take({")"})) {
            at_ = from;
            return std::nullopt;
        }
        read = *inner;
    } else if (!addOfRoll(read)) {
        return std::nullopt;
    }
    read.text = written(from, at_);
    return read;
}

/// "Veteran", "target is not Knights or Horse", "Weather is Rain"
Result<Test> Parser::wordTest() {
    Test read;
    const std::size_t from = at_;
    auto stat = takeStat();
    if (!stat || vocabulary_->stat(stat->stat).words.empty() || !take({"is", "are", "="})) {
        at_ = from;
        stat.reset();
    }
    Owner owner = stat.value_or(StatOf{}).owner;
    if (const auto subject = stat ? std::nullopt : takeOwner(false);
        subject && take({"is", "are"})) {
        owner = *subject;
    } else if (!stat) {
        at_ = from;
        take({"is", "are"});
    }
    read.negated = vocabulary_->match(rest(), NameKind::Word).length == 0 && take({"not"});
    owner = stat ? owner : takeOwner(true).value_or(owner);
    do {
        const std::size_t word = at_;
        auto names = takeName(NameKind::Word);
        std::erase_if(
            names, [&](const Vocabulary::Name* name) { return stat && name->place != stat->stat; });
        if (names.size() > 1) {
            return badInput("both {} and {} have the word {}; write such as '{} is {}'",
                            vocabulary_->stat(names[0]->place).name,
                            vocabulary_->stat(names[1]->place).name, written(word, at_),
                            vocabulary_->stat(names[0]->place).name, written(word, at_));
        }
        if (names.empty()) {
            at_ = word;
            return unexpected();
        }
        read.anyOf.push_back({{names.front()->place, owner}, names.front()->value});
    } while (take({"or"}));
    return endsTest() ? Result<Test>(read) : unexpected();
}

Result<Test> Parser::comparison() {
    Test read;
    ADJ_TRY(read.left, sum());
    for (const auto& [sign, kind] : {std::pair("=", Test::Kind::Equal),
                                     {"<", Test::Kind::Less},
                                     {"<=", Test::Kind::AtMost},
                                     {">", Test::Kind::More},
                                     {">=", Test::Kind::AtLeast}}) {
        if (take({sign})) {
            read.kind = kind;
            ADJ_TRY(read.right, sum());
            return endsTest() ? Result<Test>(read) : unexpected();
        }
    }
    return endsTest() ? badInput("compare {} with something, such as '{} > 0'", read.left.text,
                                 read.left.text)
                      : unexpected();
}

Result<Test> Parser::test() {
    const std::size_t from = at_;
    auto ofWords = wordTest();
    if (ofWords) {
        return ofWords;
    }
    const std::size_t reached = std::exchange(at_, from);
    auto ofSums = comparison();
    if (ofSums) {
        return ofSums;
    }
    const std::size_t compared = std::exchange(at_, from);
    const bool negated = take({"not"});
    if (const auto labels = takeName(NameKind::Modifier);
        reach_ == Reach::Roll && !labels.empty() && endsTest()) {
        return Test{
            .kind = Test::Kind::Ticked, .modifier = {labels.front()->id}, .negated = negated};
    }
    // The reading that got further is more likely the one that was meant.
    return compared > reached ? ofSums : ofWords;
}

Result<Condition> Parser::condition() {
    const std::size_t from = at_;
    Condition read;
    do {
        ADJ_TRY(read.tests.emplace_back(), test());
    } while (take({"and"}));
    read.text = written(from, at_);
    return read;
}

Result<Sum> readSum(const Vocabulary& vocabulary, std::string_view text) {
    Parser parser(vocabulary, text, Parser::Reach::Target);
    return whole(parser, parser.sum());
}

Result<Condition> readCondition(const Vocabulary& vocabulary, std::string_view text,
                                Parser::Reach reach) {
    Parser parser(vocabulary, text, reach);
    return whole(parser, parser.condition());
}

Result<Formula> readFormula(const Vocabulary& vocabulary, std::string_view text) {
    Parser parser(vocabulary, text, Parser::Reach::Unit);
    Formula read;
    ADJ_TRY(read.sum, parser.sum());
    if (parser.take({"if"})) {
        ADJ_TRY(read.condition, parser.condition());
        if (!parser.take({"else"})) {
            return badInput("after the condition, write 'else' and the other sum");
        }
        ADJ_TRY(read.otherwise, parser.sum());
    }
    return whole(parser, Result<Formula>(std::move(read)));
}

} // namespace adjutant::own
