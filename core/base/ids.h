#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <array>
#include <compare>

namespace adjutant {

/// The permanent name of a row of a chart. The tag keeps a gun from passing for a grade.
template <class Tag>
struct Id {
    std::string text;
    auto operator<=>(const Id&) const = default;
};

/// Entries count from 1. Number 0 is the set-up with which a game was made.
enum class EntryNumber : int {};

/// Permanent within a game. 0 is no unit.
enum class UnitId : int {};
using UnitIds = std::vector<UnitId>;

template <class E>
    requires std::is_enum_v<E>
constexpr int toInt(E value) {
    return static_cast<int>(value);
}

/// An enum for which namesOf(E) lists, in order, the names used in files and on the command line.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { namesOf(value); };

template <class... Text>
constexpr auto nameList(Text... names) {
    return std::array<std::string_view, sizeof...(Text)>{names...};
}

template <NamedEnum E>
std::string nameOf(E value) {
    return std::string(namesOf(value).at(static_cast<std::size_t>(value)));
}

template <NamedEnum E>
constexpr auto valuesOf() {
    std::array<E, namesOf(E{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<E>(i);
    }
    return values;
}

template <NamedEnum E>
std::optional<E> enumNamed(std::string_view name) {
    constexpr auto names = namesOf(E{});
    for (const E value : valuesOf<E>()) {
        if (names[static_cast<std::size_t>(value)] == name) {
            return value;
        }
    }
    const std::string key = matchKey(name);
    for (const E value : valuesOf<E>()) {
        if (matchKey(nameOf(value)) == key) {
            return value;
        }
    }
    return std::nullopt;
}

template <NamedEnum E>
Strings idsOf() {
    constexpr auto names = namesOf(E{});
    return {names.begin(), names.end()};
}

template <NamedEnum E>
std::string choicesOf() {
    return join(idsOf<E>());
}

template <NamedEnum E>
Result<E> pickEnum(std::string_view what, std::string_view name) {
    if (const auto value = enumNamed<E>(name)) {
        return *value;
    }
    return badInput("unknown {} {}; choose from {}", what, inQuotes(name), choicesOf<E>());
}

template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

} // namespace adjutant
