#include "core/game/board.h"

#include "core/game/views/unit_views.h"

namespace adjutant {

void AbstractBoard::apply(const Entry& entry, const Entry& version) {
    // A draft that is only tried out has no charts yet.
    if (entry.charts && (entry.kind == EntryKind::Charts || entry.number == EntryNumber{})) {
        useRulebook(entry.charts->rulebook);
        hasPhases_ = !entry.charts->phases.empty();
    }
    if (entry.kind == EntryKind::NextPhase) {
        beginPhase(entry.moment.turn);
        moving_ = entry.moment.side;
    }
    noteRoll(version.detail, entry.number);
    applyEffects(entry, version);
    for (const StatChange& change : version.changes) {
        applyHouseChange(change, entry.number);
    }
}

std::string AbstractBoard::movingSide() const {
    const Strings all = moving_ || !hasPhases_ ? Strings{} : sides();
    return moving_.value_or(all.empty() ? "" : all.front());
}

std::string AbstractBoard::opponentOf(const std::string& side) const {
    Strings others = sides();
    return std::erase(others, side) == 1 && others.size() == 1 ? others.front() : "";
}

std::string AbstractBoard::partyText(const Game& game, const UnitIds& party) const {
    if (party.empty() || !unit(party.front())) {
        return {};
    }
    UnitView lead{.id = party.front()};
    describe(game, Sight::Full, Depth::Words, lead);
    describeClubsStats(*this, lead);
    Strings others;
    for (std::size_t i = 1; i < party.size(); ++i) {
        others.push_back(unit(party[i]).value_or(BoardUnit{}).name);
    }
    return join({others.empty() ? "" : "with " + listed(others), lead.kind, lead.state}, " · ");
}

} // namespace adjutant
