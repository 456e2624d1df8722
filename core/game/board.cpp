#include "core/game/board.h"

#include "core/game/views/unit_views.h"

#include <algorithm>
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
    if (version.changes.size() > 1 && version.changes.front().moved) {
        applyMove(entry, version);
        return;
    }
    applyEffects(entry, version);
    for (const StatChange& change : version.changes) {
        applyHouseChange(change, entry.number);
    }
    if (entry.due) {
        reminders_.insert(entry.number);
    } else if (entry.settles && entry.refersTo) {
        reminders_.erase(*entry.refersTo);
    }
}

/// The taker gets what the giver really gives, which is less, or in a merger more, once an earlier
/// entry has been put right.
void AbstractBoard::applyMove(const Entry& entry, const Entry& version) {
    const UnitId giver = version.changes.front().figure.unit;
    const UnitId taker = version.changes.back().figure.unit;
    const bool merges =
        version.detail && std::ranges::count(version.detail->unitsChanged(), giver) > 0;
    const bool detaches = version.detail && !merges;
    const auto isGone = [this](UnitId id) { return !unit(id) || unit(id)->removed; };
    if (isGone(giver) || (!detaches && isGone(taker))) {
        markStale(entry.number);
        return;
    }
    std::vector<std::pair<StatId, int>> given;
    for (std::size_t place = 0; place < rulebook()->stats.size(); ++place) {
        const Figure from{rulebook()->stats[place].id, giver};
        const auto logged = std::ranges::find(version.changes, from, &StatChange::figure);
        const auto numberIn = [](const StatValue& value) {
            return std::holds_alternative<int>(value) ? std::get<int>(value) : 0;
        };
        const int asked =
            logged == version.changes.end() ? 0 : numberIn(logged->was) - numberIn(logged->now);
        const bool givesAll =
            merges && rulebook()->isStrength(place) && rulebook()->stats[place].is.empty();
        const int has = asked > 0 || givesAll ? numberIn(stat(from).value_or(0)) : 0;
        const int amount = givesAll ? has : std::min(asked, has);
        if (amount != asked) {
            markStale(entry.number);
        }
        if (amount > 0) {
            applyChange({from, amount, 0, true, 0, true}, entry.number);
            given.emplace_back(from.stat, amount);
        }
    }
    applyEffects(entry, version);
    for (const auto& [id, amount] : given) {
        applyChange({{id, taker}, 0, amount, true, 0, true}, entry.number);
    }
    if (version.detail) {
        (merges ? merged_ : detached_).insert(merges ? giver : taker);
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
