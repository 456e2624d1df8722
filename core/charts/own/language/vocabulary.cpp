#include "core/charts/own/language/vocabulary.h"

#include <QRegularExpression>

namespace adjutant::own {

namespace {

/// The keys of the first tokens, run together as a name is. A hyphen within a word does not count.
std::string keyOf(std::span<const Token> tokens) {
    std::string key;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool joins = tokens[i].key == "-" && i > 0 && i + 1 < tokens.size() &&
                           tokens[i - 1].to == tokens[i].from && tokens[i].to == tokens[i + 1].from;
        key += joins ? "" : tokens[i].key;
    }
    return key;
}

/// The key itself comes first.
Strings singularsAndPlurals(const std::string& key) {
    Strings forms{key, key + "s", key + "es"};
    for (const auto& [ending, other] : {std::pair<std::string_view, std::string_view>("s", ""),
                                        {"es", ""},
                                        {"ies", "y"},
                                        {"y", "ies"},
                                        {"men", "man"},
                                        {"man", "men"}}) {
        if (key.size() >= ending.size() && key.ends_with(ending)) {
            forms.push_back(key.substr(0, key.size() - ending.size()).append(other));
        }
    }
    return forms;
}

} // namespace

Tokens tokensOf(std::string_view text) {
    // "x2" and "2x" are a sign and a number; "2d6", "d0-9" and "6s" are words.
    static const QRegularExpression piece(
        R"([xX](?=[\d(½¼¾⅓⅔])|\d+(?=[xX](?!\p{L}))|\d+\.\d+|[dD]0[-–]9|\d*[dD]%|[<>]=|[\p{L}\p{M}\d]+(?:['’]\p{L}+)*|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const std::map<std::string, std::string> signs{{"×", "x"},  {"*", "x"}, {"÷", "/"},
                                                          {"−", "-"},  {"–", "-"}, {"—", "-"},
                                                          {"≥", ">="}, {"≤", "<="}};
    const QString whole = QString::fromUtf8(text);
    Tokens tokens;
    qsizetype read = 0;
    std::size_t at = 0;
    for (const auto& found : piece.globalMatch(whole)) {
        at += QStringView(whole).sliced(read, found.capturedStart() - read).toUtf8().size();
        const std::string word = found.captured().toStdString();
        const auto sign = signs.find(word);
        tokens.push_back({sign != signs.end() ? sign->second : replaced(lowercase(word), "’", "'"),
                          std::min(at, text.size()), std::min(at + word.size(), text.size())});
        at += word.size();
        read = found.capturedEnd();
    }
    return tokens;
}

Vocabulary::Vocabulary(const std::vector<Stat>& stats) : stats_(&stats) {
    for (std::size_t place = 0; place < stats.size(); ++place) {
        add(stats[place].name, {Kind::Stat, place});
        if (stats[place].kind == Stat::Kind::Flag) {
            add(stats[place].name, {Kind::Word, place, 1});
        }
        for (int value = 0; const Stat::Word& word : stats[place].words) {
            add(word.label, {Kind::Word, place, value++});
        }
    }
}

void Vocabulary::add(const std::string& written, Name name) {
    const Tokens tokens = tokensOf(written);
    const std::string key = keyOf(tokens);
    auto& known = names_[key];
    if (std::ranges::none_of(known, [&](const Name& other) {
            return other.kind == name.kind && other.place == name.place && other.id == name.id;
        })) {
        known.push_back(std::move(name));
    }
    written_.emplace(key, written);
    // It may be typed with more gaps than it has.
    longest_ = std::max(longest_, tokens.size() + 2);
}

Vocabulary::Match Vocabulary::match(std::span<const Token> tokens, Kind kind) const {
    for (std::size_t length = std::min(longest_, tokens.size()); length > 0; --length) {
        for (const std::string& form : singularsAndPlurals(keyOf(tokens.first(length)))) {
            const auto known = names_.find(form);
            Match found{.length = length};
            for (const Name& name :
                 known == names_.end() ? std::span<const Name>() : known->second) {
                if (name.kind == kind) {
                    found.names.push_back(&name);
                }
            }
            if (!found.names.empty()) {
                return found;
            }
        }
    }
    return {};
}

std::string Vocabulary::firstNamedIn(std::span<const Token> tokens) const {
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
        for (const Kind kind : {Kind::Stat, Kind::Word, Kind::Chart}) {
            // "Rallies" is more likely a verb than the plural of the chart Rally.
            if (const Match found = match(tokens, kind);
                found.length > 0 &&
                (kind == Kind::Stat || names_.contains(keyOf(tokens.first(found.length))))) {
                const auto known = written_.find(keyOf(tokens.first(found.length)));
                return known == written_.end() ? stat(found.names.front()->place).name
                                               : known->second;
            }
        }
    }
    return {};
}

Strings Vocabulary::nearMisses(const std::string& key, const Strings& words) const {
    const std::size_t most = key.size() < 3 ? 0 : (key.size() < 5 ? 1 : 2);
    std::multimap<std::size_t, std::string> close;
    const auto consider = [&](const std::string& other, const std::string& written) {
        const bool isAsLong =
            std::max(key.size(), other.size()) - std::min(key.size(), other.size()) <= most;
        if (const std::size_t slips = isAsLong ? slipsBetween(key, other) : 0;
            slips > 0 && slips <= most) {
            close.emplace(slips, written);
        }
    };
    for (const auto& [other, written] : written_) {
        consider(other, written);
    }
    for (const std::string& word : words) {
        consider(word, word);
    }
    Strings found;
    for (const auto& [slips, written] : close) {
        found.push_back(written);
    }
    return found;
}

} // namespace adjutant::own
