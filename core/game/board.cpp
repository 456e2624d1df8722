#include "core/game/board.h"

namespace adjutant {

std::string AbstractBoard::partyText(const Game& game, const UnitIds& party) const {
    if (party.empty() || !unit(party.front())) {
        return {};
    }
    UnitView lead{.id = party.front()};
    describe(game, Sight::Full, Depth::Words, lead);
    Strings others;
    for (std::size_t i = 1; i < party.size(); ++i) {
        others.push_back(unit(party[i]).value_or(BoardUnit{}).name);
    }
    return join({others.empty() ? "" : "with " + listed(others), lead.kind, lead.state}, " · ");
}

} // namespace adjutant
