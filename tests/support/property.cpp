#include "tests/support/property.h"

#include <QDebug>

namespace adjutant::test {

bool holdsForAll(const std::string& name,
                 const std::function<std::string(std::mt19937&)>& property) {
    const int asked = qEnvironmentVariableIntValue("ADJUTANT_CASES");
    for (int seed = 1; seed <= (asked > 0 ? asked : 100); ++seed) {
        std::mt19937 random(seed);
        if (const std::string complaint = property(random); !complaint.empty()) {
            qWarning("%s fails with seed %d: %s", name.c_str(), seed, complaint.c_str());
            return false;
        }
    }
    return true;
}

} // namespace adjutant::test
