#include "core/game/board.h"

#include "core/game/views/unit_views.h"

#include <utility>

namespace adjutant {

void AbstractBoard::apply(const Entry& entry, const Entry& version) {
    // A draft that is only tried out has no charts yet.
    if (entry.charts && (entry.kind == EntryKind::Charts || entry.number == EntryNumber{})) {
        useRulebook(entry.charts->rulebook);
        hasPhases_ = !entry.charts->phases.empty();
    }
    followOrder(entry);
    if (entry.kind == EntryKind::NextPhase) {
        beginPhase(entry.moment.turn);
        moving_ = entry.moment.side;
    }
    noteRoll(version.detail, entry.number);
    // A unit gives its strength away before it leaves, and joins before it is given any.
    const auto applyChanges = [&](bool giving) {
        for (const StatChange& change : version.changes) {
            if ((change.moved && change.now < change.was) == giving) {
                applyHouseChange(change, entry.number);
            }
        }
    };
    applyChanges(true);
    applyEffects(entry, version);
    applyChanges(false);
    if (entry.due) {
        reminders_.insert(entry.number);
    } else if (entry.settles && entry.refersTo) {
        reminders_.erase(*entry.refersTo);
    }
}

void AbstractBoard::followOrder(const Entry& entry) {
    if (entry.scenario) {
        nextOrder_ = entry.scenario->order;
    }
    if (entry.kind == EntryKind::NextPhase
            ? std::exchange(turn_, entry.moment.turn) != entry.moment.turn
            : entry.scenario && (!moving_ || !hasPhases_)) {
        order_ = nextOrder_;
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
