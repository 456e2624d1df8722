#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

/// A stretch of plain text in one style.
struct Run {
    std::string text;
    bool bold = false;
    /// It is, or rests on, a stand-in.
    bool standIn = false;
    /// In smaller type.
    bool aside = false;
};

using Words = std::vector<Run>;

/// From the charts' own prose, in which a ? follows each stand-in. At the very end it marks the
/// whole last clause.
Words fromMarked(std::string_view text);
std::string plainText(const Words& words);

} // namespace adjutant
