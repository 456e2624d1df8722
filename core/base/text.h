#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

using Strings = std::vector<std::string>;

/// Without the spaces around it, no-break and zero-width spaces included.
std::string_view trimmed(std::string_view text);
/// The trimmed, non-empty pieces between any of the separators.
Strings split(std::string_view text, std::string_view separators);
/// Every line as it is, empty ones too, whatever ends it.
std::vector<std::string_view> linesIn(std::string_view text);
/// Leaves out empty parts.
std::string join(const Strings& parts, std::string_view separator = ", ");
/// "a, b and c"
std::string listed(Strings parts, std::string_view lastWord = "and");
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Equal for names that differ only in case, spaces, hyphens or the shape of an apostrophe.
std::string matchKey(std::string_view name);
/// As matchKey, but a gap between two digits counts: 1-11 and 11-1 are two regiments.
std::string nameKey(std::string_view name);

/// The items that have the typed name among `namesOf(item)`, by nameKey or else by matchKey.
template <class Item, class NamesOf>
std::vector<const Item*> itemsNamed(const std::vector<Item>& items, std::string_view typed,
                                    const NamesOf& namesOf) {
    std::vector<const Item*> found;
    for (const auto keyOf : {nameKey, matchKey}) {
        const std::string key = keyOf(typed);
        for (const Item& item : items) {
            if (std::ranges::count(namesOf(item), key, keyOf) > 0) {
                found.push_back(&item);
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

/// The ways to write the last of these names after any of the others, with colons between, the
/// shortest first. The very last has all of them, empty ones too.
Strings spellingsOf(const Strings& path);

/// "Heavy Rifle" as "heavy-rifle".
std::string asId(std::string_view words);
/// "pull-back" as "Pull back".
std::string asWords(std::string_view id);
std::string capitalized(std::string text);
std::string lowercase(std::string_view text);
/// For limits, which are stated in characters.
std::size_t charactersIn(std::string_view text);
/// Without the controls, such as U+202E, that would turn round the text after it.
std::string withoutDirectionControls(std::string_view text);
/// Valid UTF-8 with control characters as spaces, and no direction controls.
std::string oneLine(std::string_view text);
/// The user's text for a message: in quotes, on one line, and cut short if long.
std::string inQuotes(std::string_view text);

/// Without the mark of a footnote at its end, such as [1].
std::string_view withoutFootnoteMark(std::string_view text);
/// How many letters must be added, dropped or changed.
std::size_t slipsBetween(std::string_view one, std::string_view other);
/// "1 base", "2 bases"
std::string counted(int count, std::string_view noun, std::string_view plural = {});

inline std::string nameOr(const std::string& name, std::string_view otherwise) {
    return name.empty() ? std::string(otherwise) : name;
}

} // namespace adjutant
