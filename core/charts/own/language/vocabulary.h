#pragma once

#include "core/units/stat.h"

#include <map>
#include <span>
#include <unordered_map>

namespace adjutant::own {

/// A word, a number or a sign.
struct Token {
    /// In small letters, with one spelling for each sign.
    std::string key;
    /// Its bytes in the text.
    std::size_t from = 0;
    std::size_t to = 0;
};

using Tokens = std::vector<Token>;

Tokens tokensOf(std::string_view text);

/// The names that a game's rules give, whatever their case or spacing.
class Vocabulary {
public:
    enum class Kind { Stat, Word, Chart, Modifier };

    struct Name {
        Kind kind = Kind::Stat;
        /// Of the stat, or of the chart.
        std::size_t place = 0;
        /// Of a word among its stat's; 1 for a marker.
        int value = 0;
        /// Of a modifier.
        std::string id;
    };

    struct Match {
        std::vector<const Name*> names;
        /// How many tokens they take.
        std::size_t length = 0;
    };

    /// The stats must outlive it. A marker is both a stat and a word.
    explicit Vocabulary(const std::vector<Stat>& stats);

    void add(const std::string& written, Name name);

    const Stat& stat(std::size_t place) const { return stats_->at(place); }

    /// The longest name of the kind with which the tokens start; failing an exact match, in the
    /// singular or the plural.
    Match match(std::span<const Token> tokens, Kind kind) const;
    /// The first stat, word or chart that the tokens name anywhere; empty if there is none.
    std::string firstNamedIn(std::span<const Token> tokens) const;
    /// The names, and those of `words`, that are a slip of the pen from this.
    Strings nearMisses(const std::string& key, const Strings& words = {}) const;

private:
    const std::vector<Stat>* stats_;
    std::unordered_map<std::string, std::vector<Name>> names_;
    /// By key.
    std::map<std::string, std::string> written_;
    std::size_t longest_ = 0;
};

} // namespace adjutant::own
