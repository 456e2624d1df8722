#pragma once

#include <string>

namespace adjutant::test {

/// Puts the text in the place of a sum, a condition, the dice and a result in turn. Whatever reads
/// is played, told, counted and stored. Returns a complaint, or nothing.
std::string trySheetText(const std::string& text);

} // namespace adjutant::test
