#pragma once

#include "tests/support/games.h"

namespace adjutant::test {

/// A game under fog. The two variants differ only in what the Confederates, or the army D, keep
/// secret, so whatever anyone else receives must be the same for both, byte for byte.
Game secretGame(std::string_view rules, bool variant);

} // namespace adjutant::test
