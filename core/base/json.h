#pragma once

#include "core/base/ids.h"

#include <nlohmann/json.hpp>

#include <map>
#include <stdexcept>
#include <variant>

// A struct names its fields once, for reading and writing, in a function of its own namespace:
//     void fields(auto& io, Hits& hits) { io("morale", hits.morale); }
// A struct that is one alternative of a variant also has a static `kind`.
namespace adjutant {

using Json = nlohmann::ordered_json;

template <class T>
Json toJson(const T& value);
template <class T>
void fromJson(const Json& json, T& value);

namespace codec {

template <class T, template <class...> class Of>
inline constexpr bool is = false;
template <template <class...> class Of, class... Args>
inline constexpr bool is<Of<Args...>, Of> = true;

struct Writer {
    Json& object;

    template <class T>
    void operator()(const char* name, const T& value) {
        object[name] = toJson(value);
    }

    /// A field that is left out while it has its default.
    template <class T>
    void optional(const char* name, const T& value) {
        if (!(value == T{})) {
            (*this)(name, value);
        }
    }
};

struct Reader {
    const Json& object;

    template <class T>
    void operator()(const char* name, T& value) {
        fromJson(object.at(name), value);
    }

    template <class T>
    void optional(const char* name, T& value) {
        if (const auto found = object.find(name); found != object.end()) {
            fromJson(*found, value);
        }
    }
};

inline void require(bool holds, const char* fault) {
    if (!holds) {
        throw std::invalid_argument(fault);
    }
}

/// Bounded, so that no sum of numbers from a damaged file can overflow.
inline int readInt(const Json& json) {
    constexpr double largest = 1e7;
    require(json.is_number_integer() && std::abs(json.get<double>()) <= largest,
            "a number is out of range");
    return json.get<int>();
}

template <class... Ts>
void readVariant(const Json& json, std::variant<Ts...>& value) {
    const auto& kind = json.at("kind").get_ref<const std::string&>();
    require(((Ts::kind == kind && (fromJson(json, value.template emplace<Ts>()), true)) || ...),
            "a kind is unknown");
}

} // namespace codec

template <class T>
Json toJson(const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
        return value;
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (std::is_enum_v<T>) {
        return toInt(value);
    } else if constexpr (codec::is<T, Id>) {
        return value.text;
    } else if constexpr (codec::is<T, std::optional>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (codec::is<T, std::variant>) {
        return std::visit(
            [](const auto& held) {
                Json json{{"kind", held.kind}};
                json.update(toJson(held));
                return json;
            },
            value);
    } else if constexpr (codec::is<T, std::map>) {
        Json json = Json::object();
        for (const auto& [id, item] : value) {
            json[id.text] = toJson(item);
        }
        return json;
    } else if constexpr (requires { value.begin(); }) {
        Json json = Json::array();
        for (const auto& item : value) {
            json.push_back(toJson(item));
        }
        return json;
    } else if constexpr (requires { soleField(const_cast<T&>(value)); }) {
        return toJson(soleField(const_cast<T&>(value)));
    } else {
        Json json = Json::object();
        codec::Writer writer{json};
        fields(writer, const_cast<T&>(value));
        return json;
    }
}

/// Throws on JSON of another shape; parseJson turns that into an Error.
template <class T>
void fromJson(const Json& json, T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> ||
                  std::is_same_v<T, std::string>) {
        json.get_to(value);
    } else if constexpr (NamedEnum<T>) {
        const auto named = enumNamed<T>(json.get_ref<const std::string&>());
        codec::require(named.has_value(), "a name is unknown");
        value = *named;
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        value = static_cast<T>(codec::readInt(json));
    } else if constexpr (codec::is<T, Id>) {
        json.get_to(value.text);
    } else if constexpr (codec::is<T, std::optional>) {
        if (!json.is_null()) {
            fromJson(json, *(value = typename T::value_type{}));
        }
    } else if constexpr (codec::is<T, std::variant>) {
        codec::readVariant(json, value);
    } else if constexpr (codec::is<T, std::map>) {
        for (const auto& [id, item] : json.get_ref<const Json::object_t&>()) {
            fromJson(item, value[{id}]);
        }
    } else if constexpr (requires { value.begin(); }) {
        const auto& items = json.get_ref<const Json::array_t&>();
        if constexpr (codec::is<T, std::vector>) {
            value.resize(items.size());
        }
        codec::require(items.size() == value.size(), "a list has the wrong length");
        for (std::size_t i = 0; i < items.size(); ++i) {
            fromJson(items[i], value[i]);
        }
    } else if constexpr (requires { soleField(value); }) {
        fromJson(json, soleField(value));
    } else {
        codec::Reader reader{json};
        fields(reader, value);
    }
}

inline std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class T>
Result<T> parseJson(std::string_view text) {
    try {
        T value{};
        fromJson(Json::parse(text), value);
        return value;
    } catch (const std::exception& fault) {
        return fail(Cause::Damaged, "{}", oneLine(fault.what()));
    }
}

} // namespace adjutant
