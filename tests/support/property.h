#pragma once

#include <functional>
#include <random>
#include <string>

namespace adjutant::test {

/// Checks that the property returns no complaint, with 100 seeds or as many as ADJUTANT_CASES says.
bool holdsForAll(const std::string& name,
                 const std::function<std::string(std::mt19937&)>& property);

} // namespace adjutant::test
