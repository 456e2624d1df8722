#pragma once

#include "core/charts/own/language/sum.h"
#include "core/charts/own/language/vocabulary.h"

namespace adjutant::own {

inline constexpr int deepestBrackets = 10;

/// Reads sums and conditions from a run of tokens. A step that fails may have moved on; see `at`.
class Parser {
public:
    /// What a text may speak of besides stats.
    enum class Reach { Unit, Target, Roll };

    Parser(const Vocabulary& vocabulary, std::string_view text, Reach reach)
        : vocabulary_(&vocabulary), text_(text), tokens_(tokensOf(text)), end_(tokens_.size()),
          reach_(reach) {}

    const Vocabulary& vocabulary() const { return *vocabulary_; }

    std::size_t at() const { return at_; }

    std::size_t end() const { return end_; }

    /// Reads only these tokens from now on.
    void limit(std::size_t from, std::size_t to) {
        at_ = from;
        end_ = to;
    }

    void goTo(std::size_t token) { at_ = token; }

    bool isDone() const { return at_ >= end_; }

    std::span<const Token> rest() const { return std::span(tokens_).subspan(at_, end_ - at_); }

    /// The next key; empty at the end.
    std::string_view peek() const { return isDone() ? std::string_view() : tokens_[at_].key; }

    std::string written(std::size_t from, std::size_t to) const;

    /// Moves past the first of these phrases that comes next.
    bool take(std::initializer_list<std::string_view> phrases);
    std::vector<const Vocabulary::Name*> takeName(Vocabulary::Kind kind);
    std::optional<int> takeWholeNumber();
    Result<Sum> sum();
    /// A figure, "a", "one" to "ten", "that many", or a sum in brackets.
    std::optional<Sum> amount();
    Result<Condition> condition();
    /// A stat with its owner, such as "target's Type".
    std::optional<StatOf> takeStat();
    /// Names the token that cannot be read.
    Failure unexpected() const;

private:
    Result<> addTerms(Sum& sum, int depth);
    Result<> addProduct(Sum& sum, int depth);
    Result<> addFactor(Sum& sum, int depth);
    Result<> addStat(Sum& sum);
    bool addOfRoll(Sum& sum);
    std::optional<Fraction> takeNumber();
    std::optional<Owner> takeOwner(bool possessive);
    Result<Condition::Test> test();
    Result<Condition::Test> wordTest();
    Result<Condition::Test> comparison();

    bool endsTest() const { return isDone() || peek() == "and" || peek() == "else"; }

    const Vocabulary* vocabulary_;
    std::string text_;
    Tokens tokens_;
    std::size_t at_ = 0;
    std::size_t end_;
    Reach reach_;
};

// These read all of the text.
Result<Sum> readSum(const Vocabulary& vocabulary, std::string_view text);
Result<Condition> readCondition(const Vocabulary& vocabulary, std::string_view text,
                                Parser::Reach reach = Parser::Reach::Target);
/// "SUM", or "SUM if CONDITION else SUM".
Result<Formula> readFormula(const Vocabulary& vocabulary, std::string_view text);

} // namespace adjutant::own
