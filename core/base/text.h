#pragma once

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
/// Leaves out empty parts.
std::string join(const Strings& parts, std::string_view separator = ", ");
/// "a, b and c"
std::string listed(Strings parts, std::string_view lastWord = "and");
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Equal for names that differ only in case, spaces, hyphens or the shape of an apostrophe.
std::string matchKey(std::string_view name);
/// "Heavy Rifle" as "heavy-rifle".
std::string asId(std::string_view words);
/// "pull-back" as "Pull back".
std::string asWords(std::string_view id);
std::string capitalized(std::string text);
std::string lowercase(std::string_view text);
/// Valid UTF-8 with control characters as spaces.
std::string oneLine(std::string_view text);
/// The user's text for a message: in quotes, on one line, and cut short if long.
std::string inQuotes(std::string_view text);

/// "1 base", "2 bases"
std::string counted(int count, std::string_view noun, std::string_view plural = {});

} // namespace adjutant
