#pragma once

#include "core/base/json.h"

#include <simdjson.h>

#include <stdexcept>

// Reads the structs of json.h. It has a parser of its own, as opening a long game is mostly this.
namespace adjutant {
namespace codec {

using Element = simdjson::dom::element;

template <class T>
void read(Element json, T& value);

struct Reader {
    simdjson::dom::object object;

    template <class T>
    void operator()(const char* name, T& value) {
        if (!optional(name, value)) {
            throw std::invalid_argument(fmt::format("the field {} is missing", name));
        }
    }

    template <class T>
    bool optional(const char* name, T& value) {
        const auto found = object[name];
        if (found.error() != simdjson::SUCCESS) {
            return false;
        }
        read(found.value_unsafe(), value);
        return true;
    }
};

inline void require(bool holds, const char* fault) {
    if (!holds) {
        throw std::invalid_argument(fault);
    }
}

/// Bounded, so that no sum of numbers from a damaged file can overflow.
inline int readInt(Element json) {
    constexpr std::int64_t largest = 10'000'000;
    const std::int64_t number = json.get_int64();
    require(number >= -largest && number <= largest, "a number is out of range");
    return static_cast<int>(number);
}

template <class... Ts>
void readVariant(Element json, std::variant<Ts...>& value) {
    const std::string_view kind = json["kind"].get_string();
    require(((Ts::kind == kind && (read(json, value.template emplace<Ts>()), true)) || ...),
            "a kind is unknown");
}

template <class List>
void readList(simdjson::dom::array items, List& list) {
    if constexpr (is<List, std::vector>) {
        list.resize(items.size());
    }
    auto next = list.begin();
    for (const Element item : items) {
        require(next != list.end(), "a list is too long");
        read(item, *next++);
    }
    require(next == list.end(), "a list is too short");
}

/// Throws on JSON of another shape; parseJson turns that into an Error.
template <class T>
void read(Element json, T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>) {
        value = json.get<T>().value();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = withoutDirectionControls(json.get_string().value());
    } else if constexpr (NamedEnum<T>) {
        const auto named = enumNamed<T>(json.get_string().value());
        require(named.has_value(), "a name is unknown");
        value = *named;
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        value = static_cast<T>(readInt(json));
    } else if constexpr (is<T, Id>) {
        read(json, value.text);
    } else if constexpr (is<T, std::optional>) {
        if (!json.is_null()) {
            read(json, *(value = typename T::value_type{}));
        }
    } else if constexpr (is<T, std::variant>) {
        readVariant(json, value);
    } else if constexpr (is<T, std::map>) {
        const simdjson::dom::object items = json.get_object();
        for (const auto [id, item] : items) {
            read(item, value[{std::string(id)}]);
        }
    } else if constexpr (requires { value.begin(); }) {
        readList(json.get_array(), value);
    } else if constexpr (requires { soleField(value); }) {
        read(json, soleField(value));
    } else {
        Reader reader{json.get_object()};
        fields(reader, value);
    }
}

} // namespace codec

template <class T>
Result<T> parseJson(std::string_view text) {
    thread_local simdjson::dom::parser parser;
    try {
        T value{};
        codec::read(parser.parse(text.empty() ? "" : text.data(), text.size()).value(), value);
        return value;
    } catch (const std::exception& fault) {
        return fail(Cause::Damaged, "{}", oneLine(fault.what()));
    }
}

} // namespace adjutant
