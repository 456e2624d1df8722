#pragma once

#include "core/base/ids.h"

#include <functional>

namespace adjutant {

/// How a kind of cell is read, and how it is written once tidied.
template <class T>
struct CellFormat {
    std::function<std::optional<T>(std::string_view)> parse;
    std::function<std::string(const T&)> show;
    /// Completes "write …" in the message for a cell that cannot be read.
    std::string example;
    /// In place of `show`, where the value alone would lose how the cell was written.
    std::function<std::string(std::string_view)> tidy;

    std::string tidied(std::string_view text, const T& value) const {
        return tidy ? tidy(text) : show(value);
    }
};

CellFormat<int> wholeNumber(int least, int most);
CellFormat<bool> yesOrNo();
CellFormat<std::string> anyText();
CellFormat<std::string> oneOf(const Strings& names);

template <NamedEnum E>
CellFormat<E> enumCell() {
    return {enumNamed<E>, nameOf<E>, "one of " + choicesOf<E>()};
}

/// Whether the cell is a dash of any kind.
bool isDash(std::string_view text);

/// The format, or else `word`, which reads as no value.
template <class T>
CellFormat<std::optional<T>> orWord(const CellFormat<T>& format, const std::string& word) {
    using Value = std::optional<T>;
    const auto isWord = [word](std::string_view text) {
        return word == "-" ? isDash(text) : lowercase(text) == word;
    };
    return {[=](std::string_view text) -> std::optional<Value> {
                if (isWord(text)) {
                    return std::make_optional(Value());
                }
                const auto value = format.parse(text);
                return value ? std::make_optional(value) : std::nullopt;
            },
            [=](const Value& value) { return value ? format.show(*value) : word; },
            format.example + ", or " + (word.empty() ? "nothing" : word),
            [=](std::string_view text) {
                const auto value = isWord(text) ? std::nullopt : format.parse(text);
                return value ? format.tidied(text, *value) : word;
            }};
}

} // namespace adjutant
