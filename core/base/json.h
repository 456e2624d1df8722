#pragma once

#include "core/base/ids.h"
#include "core/base/json_fwd.h"

#include <nlohmann/json.hpp>

#include <map>
#include <variant>

// A struct names its fields once, for reading and writing, in a function of its own namespace:
//     void fields(auto& io, Hits& hits) { io("morale", hits.morale); }
// A struct that is one alternative of a variant also has a static `kind`.
namespace adjutant {

template <class T>
Json toJson(const T& value);

namespace codec {

template <class T, template <class...> class Of>
inline constexpr bool is = false;
template <template <class...> class Of, class... Args>
inline constexpr bool is<Of<Args...>, Of> = true;

/// A number, a word, or true or false, which JSON itself tells apart.
template <class T>
inline constexpr bool isPlainValue = std::is_same_v<T, std::variant<int, std::string, bool>>;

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
    } else if constexpr (codec::isPlainValue<T>) {
        return std::visit([](const auto& held) { return Json(held); }, value);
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
            if constexpr (requires { id.text; }) {
                json[id.text] = toJson(item);
            } else {
                json[id] = toJson(item);
            }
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
        // An ordered object copies its members, children and all, each time that it grows.
        constexpr std::size_t usualMostFields = 8;
        json.get_ref<Json::object_t&>().reserve(usualMostFields);
        codec::Writer writer{json};
        fields(writer, const_cast<T&>(value));
        return json;
    }
}

inline std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace adjutant
