#include "tests/support/property.h"

#include <rapidcheck.h>

namespace adjutant::test {

bool holdsForAll(const std::string& name,
                 const std::function<std::string(std::mt19937&)>& property) {
    return rc::check(name, [&] {
        std::mt19937 random(*rc::gen::noShrink(
            rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>())));
        const std::string complaint = property(random);
        if (!complaint.empty()) {
            RC_FAIL(complaint);
        }
    });
}

} // namespace adjutant::test
