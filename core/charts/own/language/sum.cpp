#include "core/charts/own/language/sum.h"

namespace adjutant::own {

int roundedDown(const Fraction& number) {
    const std::int64_t whole = number.numerator() / number.denominator();
    return static_cast<int>(whole - (number.numerator() % number.denominator() < 0 ? 1 : 0));
}

int roundedUp(const Fraction& number) {
    return -roundedDown(-number);
}

std::vector<StatOf> Sum::stats() const {
    std::vector<StatOf> read;
    for (const Term& term : terms) {
        if (term.kind == Term::Kind::Stat || term.kind == Term::Kind::Starting) {
            read.push_back(term.of);
        }
    }
    return read;
}

std::vector<StatOf> Condition::stats() const {
    std::vector<StatOf> read;
    for (const Test& test : tests) {
        std::ranges::copy(test.left.stats(), std::back_inserter(read));
        std::ranges::copy(test.right.stats(), std::back_inserter(read));
        for (const auto& [stat, value] : test.anyOf) {
            read.push_back(stat);
        }
    }
    return read;
}

std::vector<StatOf> Formula::stats() const {
    std::vector<StatOf> read = condition ? condition->stats() : std::vector<StatOf>{};
    std::ranges::copy(sum.stats(), std::back_inserter(read));
    std::ranges::copy(otherwise.stats(), std::back_inserter(read));
    return read;
}

} // namespace adjutant::own
