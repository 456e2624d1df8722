#pragma once

#include "core/base/json.h"

#include <stdexcept>

// Reads the structs of json.h.
namespace adjutant {
namespace codec {

/// Thrown for a name that only a later release can have written.
struct Unknown : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

template <class T>
void read(const Json& json, T& value);

struct Reader {
    const Json& object;

    template <class T>
    void operator()(const char* name, T& value) {
        if (!optional(name, value)) {
            throw std::invalid_argument(fmt::format("the field {} is missing", name));
        }
    }

    template <class T>
    bool optional(const char* name, T& value) {
        const auto found = object.find(name);
        if (found == object.end()) {
            return false;
        }
        read(*found, value);
        return true;
    }
};

inline void require(bool holds, const char* fault) {
    if (!holds) {
        throw std::invalid_argument(fault);
    }
}

/// Bounded, so that no sum of numbers from a damaged file can overflow.
inline int readInt(const Json& json) {
    constexpr double largest = 10'000'000;
    require(json.is_number_integer() && std::abs(json.get<double>()) <= largest,
            "a number is out of range");
    return json.get<int>();
}

template <class... Ts>
void readVariant(const Json& json, std::variant<Ts...>& value) {
    const auto& kind = json.at("kind").get_ref<const std::string&>();
    if (!((Ts::kind == kind && (read(json, value.template emplace<Ts>()), true)) || ...)) {
        throw Unknown("the kind " + inQuotes(kind));
    }
}

template <class List>
void readList(const Json& items, List& list) {
    if constexpr (is<List, std::vector>) {
        list.resize(items.size());
    }
    require(items.is_array() && items.size() == list.size(), "a list has the wrong length");
    auto next = list.begin();
    for (const Json& item : items) {
        read(item, *next++);
    }
}

/// Throws on JSON of another shape; parseJson turns that into an Error.
template <class T>
void read(const Json& json, T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>) {
        value = json.get<T>();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = withoutDirectionControls(json.get_ref<const std::string&>());
    } else if constexpr (NamedEnum<T>) {
        const auto named = enumNamed<T>(json.get_ref<const std::string&>());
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
    } else if constexpr (isPlainValue<T>) {
        if (json.is_string()) {
            read(json, value.template emplace<std::string>());
        } else {
            value = json.is_boolean() ? T(json.get<bool>()) : T(readInt(json));
        }
    } else if constexpr (is<T, std::variant>) {
        readVariant(json, value);
    } else if constexpr (is<T, std::map>) {
        for (const auto& [id, item] : json.get_ref<const Json::object_t&>()) {
            read(item, value[{id}]);
        }
    } else if constexpr (requires { value.begin(); }) {
        readList(json, value);
    } else if constexpr (requires { soleField(value); }) {
        read(json, soleField(value));
    } else {
        require(json.is_object(), "an object is missing");
        Reader reader{json};
        fields(reader, value);
    }
}

} // namespace codec

template <class T>
Result<T> parseJson(std::string_view text) {
    try {
        T value{};
        codec::read(Json::parse(text), value);
        return value;
    } catch (const codec::Unknown& name) {
        return fail(Cause::NewerFormat, "{}", name.what());
    } catch (const std::exception& fault) {
        return fail(Cause::Damaged, "{}", oneLine(fault.what()));
    }
}

} // namespace adjutant
