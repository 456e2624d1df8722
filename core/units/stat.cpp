#include "core/units/stat.h"

#include "core/base/numbers.h"
#include "core/base/options.h"

namespace adjutant {

namespace {

Result<StatValue> readStatNumber(const Stat& stat, int from, std::string_view typed) {
    // A score is written "4+".
    const auto number = parseInteger(
        typed.substr(0, typed.size() - (typed.size() > 1 && typed.ends_with('+') ? 1 : 0)));
    if (!number) {
        return badInput("{} takes a whole number, not {}", stat.name, inQuotes(typed));
    }
    const int least = stat.of == Stat::Holder::Unit ? 0 : -stat.most;
    if (from + *number < least || from + *number > stat.most) {
        return badInput("{} can be from {} to {}, not {}", stat.name, least, stat.most,
                        from + *number);
    }
    return from + *number;
}

Result<StatValue> readStatWord(const Stat& stat, std::string_view typed) {
    const auto found = itemsNamed(
        stat.words, typed, [](const Stat::Word& word) { return Strings{word.id, word.label}; });
    if (!found.empty()) {
        return found.front()->id;
    }
    Strings labels;
    std::ranges::transform(stat.words, std::back_inserter(labels), &Stat::Word::label);
    return badInput("unknown {} {}; choose from {}", stat.name, inQuotes(typed), join(labels));
}

} // namespace

const Stat::Word* Stat::wordOf(const StatValue& value) const {
    const auto* held = std::get_if<std::string>(&value);
    const auto found = held == nullptr ? words.end() : std::ranges::find(words, *held, &Word::id);
    return found == words.end() ? nullptr : &*found;
}

StatValue Stat::written(const StatValue& value) const {
    const Word* word = wordOf(value);
    return word == nullptr ? value : StatValue(word->label);
}

std::optional<int> Stat::numberOf(const StatValue& value) const {
    if (const Word* word = wordOf(value)) {
        return static_cast<int>(word - words.data());
    }
    if (const bool* on = std::get_if<bool>(&value); on != nullptr && kind == Kind::Flag) {
        return *on ? 1 : 0;
    }
    const int* number = std::get_if<int>(&value);
    return number != nullptr && kind == Kind::Number ? std::optional(*number) : std::nullopt;
}

StatValue Stat::valueOf(int number) const {
    if (kind == Kind::Number || kind == Kind::Flag) {
        return kind == Kind::Flag ? StatValue(number != 0) : StatValue(number);
    }
    return words.at(std::clamp(number, 0, static_cast<int>(words.size()) - 1)).id;
}

std::string Stat::text(const StatValue& value) const {
    return std::visit(
        Overloaded{[this](int number) { return std::to_string(number) + (isScore ? "+" : ""); },
                   [](const std::string& word) { return lowercase(word); },
                   [](bool on) { return std::string(on ? "yes" : "no"); }},
        written(value));
}

const Stat& lostStat() {
    static const Stat lost{
        .id = {"lost"}, .name = "Lost", .kind = Stat::Kind::Flag, .seenByAll = true};
    return lost;
}

const Stat& victoryPointsStat() {
    static const Stat points{.id = {"victory-points"},
                             .name = "Victory points",
                             .of = Stat::Holder::Side,
                             .most = 999'999,
                             .seenByAll = true};
    return points;
}

Result<const Stat*> pickStat(const std::vector<Stat>& stats, std::string_view typed) {
    const auto found = itemsNamed(stats, typed, [](const Stat& stat) {
        return Strings{stat.name, stat.id.text, stat.name + "s",
                       stat.name.substr(0, stat.name.size() - (stat.name.ends_with('s') ? 1 : 0))};
    });
    if (!found.empty()) {
        return found.front();
    }
    Strings names;
    std::ranges::transform(stats, std::back_inserter(names), &Stat::name);
    return badInput("unknown stat {}; choose from {}", inQuotes(typed), join(names));
}

Result<StatValue> readStatValue(const Stat& stat, const StatValue& was, std::string_view typed,
                                bool adds) {
    if (stat.kind == Stat::Kind::Number) {
        return readStatNumber(stat, adds ? std::get<int>(was) : 0, typed);
    }
    if (adds) {
        return badInput("{} is no number, so it is set and not added to", stat.name);
    }
    if (stat.kind != Stat::Kind::Flag) {
        return readStatWord(stat, typed);
    }
    if (const auto on = parseYesNo(typed)) {
        return *on;
    }
    return badInput("{} is yes or no, not {}", stat.name, inQuotes(typed));
}

} // namespace adjutant
