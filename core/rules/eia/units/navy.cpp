#include "core/rules/eia/units/navy.h"

namespace adjutant::eia {

int Navy::ships() const {
    int sum = 0;
    for (const Squadron& squadron : squadrons) {
        sum += squadron.ships;
    }
    return sum;
}

Result<> checkNavy(const Navy& navy) {
    if (navy.name.empty() || charactersIn(navy.name) > longestName) {
        return badInput("a navy needs a name of at most {} characters", longestName);
    }
    if (navy.ships() < 1 || navy.ships() > mostShips) {
        return badInput("{}: ships must be from 1 to the limit of {}, not {}", navy.name, mostShips,
                        navy.ships());
    }
    if (navy.fleets < 1 || navy.fleets > navy.ships()) {
        return badInput("{}: fleets must be from 1 to its {}, not {}", navy.name,
                        counted(navy.ships(), "ship"), navy.fleets);
    }
    return {};
}

void sink(Navy& navy, int losses) {
    const int all = navy.ships();
    const auto shortfall = [&](const Squadron& squadron) {
        return losses * squadron.ships - squadron.sunk * all;
    };
    for (int sunk = 0; sunk < losses; ++sunk) {
        ++std::ranges::max_element(navy.squadrons, {}, shortfall)->sunk;
    }
}

} // namespace adjutant::eia
