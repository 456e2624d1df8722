#pragma once

#include <functional>
#include <random>
#include <string>

namespace adjutant::test {

/// Checks with RapidCheck, over 100 seeded generators, that the property returns no complaint.
bool holdsForAll(const std::string& name,
                 const std::function<std::string(std::mt19937&)>& property);

} // namespace adjutant::test
