#pragma once

#include "tests/support/suite.h"

#include <fstream>

namespace adjutant::test {

/// As a sync program does: the file stays the same file, with the other's bytes.
inline void overwriteInPlace(const Path& from, const Path& to) {
    std::ofstream(to, std::ios::binary) << need(readFile(from, Megabytes{50}));
}

} // namespace adjutant::test
