#pragma once

#include "core/base/text.h"

namespace adjutant {

/// Stands for a quotation mark that is plain text. UTF-8 never has this byte.
inline constexpr char maskedQuote = '\xFF';

/// People start cells with quotation marks that enclose no cell: nicknames, slips, dittos. A CSV
/// parser would run such a cell on over the rows below, so this masks those marks for it.
/// `notices` gains a sentence wherever the reading is in doubt.
std::string maskStrayQuotes(std::string text, char separator, Strings& notices);

} // namespace adjutant
