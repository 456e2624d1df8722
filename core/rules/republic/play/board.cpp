#include "core/rules/republic/play/board.h"

#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/units/formations.h"
#include "core/rules/republic/units/roster.h"
#include "core/rules/republic/units/stats.h"

namespace adjutant::republic {
namespace {

/// Keeps the sums of a very long or damaged game far from overflow.
int bounded(int count) {
    return std::clamp(count, 0, 9999);
}

void change(Unit& unit, const effect::Edit& edit) {
    unit.condition.bases = bounded(unit.condition.bases + edit.now.bases - unit.profile.bases);
    unit.profile = edit.now;
}

void change(Unit& unit, const effect::SetState& set) {
    unit.condition.takeChanges(set.was, set.now);
    unit.tally.savesFire = unit.tally.savesFire || (set.now.savedFire && !set.was.savedFire);
}

void change(Unit& unit, const effect::TakeHits& taken) {
    Condition& condition = unit.condition;
    const auto [morale, overload] = worsen(condition.morale, taken.hits.morale);
    condition.morale = morale;
    condition.panicHits =
        bounded(condition.panicHits + taken.hits.panic + (taken.overload ? overload : 0));
    if (unit.profile.isArtillery()) {
        condition.damage = bounded(condition.damage + taken.hits.bases);
    } else {
        condition.bases = bounded(condition.bases - taken.hits.bases);
    }
    unit.tally.baseHits = bounded(unit.tally.baseHits + taken.hits.bases);
}

void change(Unit& unit, const effect::Fired& fired) {
    // Saved fire serves every base of the battery, though they roll one by one.
    const bool saved =
        std::exchange(unit.condition.savedFire, false) || unit.tally.firesSavedVolley;
    unit.tally.basesFired = bounded(unit.tally.basesFired + fired.bases);
    unit.tally.firesSavedVolley = saved && unit.tally.basesFired < unit.condition.bases;
}

void change(Unit& unit, const effect::Rallied& rallied) {
    unit.condition.morale = rallied.morale;
    unit.tally.rallyDue = false;
}

void change(Unit& unit, const effect::Remove& /*removal*/) {
    unit.removed = true;
}

void change(Unit& unit, const effect::Arrive& /*arrival*/) {
    unit.condition.awaited = false;
}

void change(Unit& unit, const effect::React& reacted) {
    unit.tally.reaction = reacted.reaction;
}

void change(Unit& unit, const effect::Tire& tired) {
    unit.tally.fatigue = tired.moraleHits;
}

void change(Unit& unit, const effect::LoseLeader& /*loss*/) {
    unit.condition.leaderLost = true;
}

void change(Unit& unit, const effect::RalliesDue& due) {
    unit.tally.rallyDue = unit.condition.morale != Morale::Formed && unit.profile.side == due.side;
}

void change(Unit& unit, const effect::EndPlayerTurn& /*end*/) {
    unit.tally.allowed.reset();
    unit.condition.morale =
        worsen(unit.condition.morale, std::exchange(unit.tally.fatigue, 0)).morale;
}

void change(Unit& unit, const effect::EndTurn& end) {
    unit.tally = {.fatigue = unit.tally.fatigue};
    if (end.clearsPanic) {
        unit.condition.panicHits = 0;
    }
}

void startPhase(Tally& tally) {
    tally.rallyDue = tally.firesSavedVolley = tally.savesFire = false;
    tally.basesFired = 0;
    tally.rulings.clear();
}

} // namespace

const Unit* Board::find(UnitId id) const {
    const auto place = places_.find(id);
    return place == places_.end() ? nullptr : &units_[place->second];
}

Strings Board::listedSides() const {
    Strings sides;
    // Removed units hold their side's place, or the order of play would change in mid-turn.
    for (const Unit& unit : units_) {
        if (std::ranges::find(sides, unit.profile.side) == sides.end()) {
            sides.push_back(unit.profile.side);
        }
    }
    std::erase_if(sides, [&](const std::string& side) {
        return std::ranges::none_of(
            units_, [&](const Unit& unit) { return !unit.removed && unit.profile.side == side; });
    });
    // While only one of the usual sides has units, the other still has its turn.
    Strings usual{"Union", "Confederate"};
    return sides.empty() || (sides.size() == 1 && std::ranges::count(usual, sides[0]) > 0) ? usual
                                                                                           : sides;
}

Strings Board::sidesInTurn(int turn, const std::optional<Clock>& clock) const {
    Strings all = sides();
    if (all.size() <= 2) {
        return all;
    }
    std::map<std::string, int> firstDue;
    for (const Unit& each : units_) {
        const Condition& state = each.condition;
        const int due =
            state.awaited
                ? state.arrives.value_or(Arrival{mostTurns}).turnBy(clock).value_or(mostTurns)
                : 0;
        int& first = firstDue.try_emplace(each.profile.side, mostTurns + 1).first->second;
        first = each.removed ? first : std::min(first, due);
    }
    Strings byArrival = all;
    std::ranges::stable_sort(byArrival, {},
                             [&](const std::string& side) { return firstDue.at(side); });
    std::erase_if(all, [&](const std::string& side) {
        return firstDue.at(side) > turn && side != byArrival[0] && side != byArrival[1];
    });
    return all;
}

int Board::baseHitsThisTurn(const std::string& side) const {
    int hits = 0;
    for (const Unit& unit : units_) {
        hits += unit.tally.baseHits > 0 && unit.profile.side == side ? unit.tally.baseHits : 0;
    }
    return hits;
}

UnitIds Board::unitIds() const {
    UnitIds ids;
    for (const Unit& each : units_) {
        if (!each.removed) {
            ids.push_back(each.id);
        }
    }
    return ids;
}

std::optional<BoardUnit> Board::unit(UnitId id) const {
    const Unit* found = find(id);
    return found == nullptr ? std::nullopt : std::optional(asBoardUnit(*found));
}

Result<> Board::checkOnTable(UnitId id) const {
    const Unit* found = find(id);
    if (found == nullptr || !found->condition.awaited) {
        return {};
    }
    return badInput(
        "{} has not arrived{}; to bring it on early, set it to arrive now", found->label,
        found->condition.arrives ? ": it is due " + dueText(*found->condition.arrives) : "");
}

std::optional<StatValue> Board::ruleStat(const Figure& figure) const {
    const Unit* found = find(figure.unit);
    return found == nullptr ? std::nullopt : statOf(*found, figure.stat);
}

std::optional<StatValue> Board::startingStat(const Figure& figure) const {
    const Unit* found = find(figure.unit);
    const auto now = AbstractBoard::startingStat(figure);
    return found != nullptr && now ? startingStatOf(*found, figure.stat).value_or(*now) : now;
}

void Board::setRuleStat(const Figure& figure, const StatValue& value) {
    setStatOf(*findToChange(figure.unit), figure.stat, value);
}

void Board::moveStart(const Figure& figure, int by) {
    AbstractBoard::moveStart(figure, by);
    if (Unit* unit = findToChange(figure.unit); unit != nullptr && figure.stat.text == "bases") {
        unit->profile.bases = std::max(unit->profile.bases + by, unit->condition.bases > 0 ? 1 : 0);
    }
}

/// For the unit that has just joined. The first leader listed in a formation leads it.
void Board::takePlaceOf(UnitId leader) {
    if (const auto place = places_.find(leader); place != places_.end()) {
        std::rotate(units_.begin() + static_cast<std::ptrdiff_t>(place->second), units_.end() - 1,
                    units_.end());
        for (std::size_t i = 0; i < units_.size(); ++i) {
            places_[units_[i].id] = i;
        }
    }
}

Result<> Board::checkChange(const StatChange& change) const {
    return checkStatChange(*find(change.figure.unit), change);
}

Result<> Board::checkChartsFit(const Game& /*game*/, const ChartSetPtr& charts) const {
    return republic::checkChartsFit(chartsOf(charts), units_);
}

void Board::applyEffects(const Entry& entry, const Entry& version) {
    if (entry.kind == EntryKind::NextPhase) {
        for (Unit& unit : units_) {
            startPhase(unit.tally);
        }
    }
    const Record* record = recordOf(version);
    if (record == nullptr) {
        return;
    }
    if (!startsAsItDid(*record) || isNowForbidden(version)) {
        markStale(entry.number);
    }
    if (record->ruled) {
        noteRuling(entry.number, version);
    }
    for (const Effect& next : record->effects) {
        applyEffect(next, entry.number);
    }
    if (std::ranges::any_of(record->effects, [](const Effect& next) {
            const auto* set = std::get_if<effect::SetState>(&next);
            return (set != nullptr &&
                    (set->was.hidden != set->now.hidden || set->was.awaited != set->now.awaited)) ||
                   std::holds_alternative<effect::Arrive>(next) ||
                   std::holds_alternative<effect::Join>(next) ||
                   std::holds_alternative<effect::Edit>(next) ||
                   std::holds_alternative<effect::Remove>(next);
        })) {
        relabel(units_);
    }
}

bool Board::startsAsItDid(const Record& record) const {
    const bool sameUnits = std::ranges::all_of(record.basis, [&](const Basis& basis) {
        const Unit* unit = find(basis.unit);
        return unit != nullptr && Basis::of(*unit) == basis;
    });
    if (!sameUnits || !record.ruled || !record.ruled->request.continues) {
        return sameUnits;
    }
    const Request& request = record.ruled->request;
    const auto earlier = assaults_.find(*request.continues);
    return earlier != assaults_.end() && earlier->second.goesOn &&
           earlier->second.record->ruled->request.chart == request.chart &&
           facet<Melee>(request.chart)->followsOn(*earlier->second.record->ruled, request);
}

/// As a move is, once the die of its maneuver is corrected.
bool Board::isNowForbidden(const Entry& version) const {
    const Ruled* ruled = ruledOf(version);
    return ruled != nullptr &&
           std::ranges::any_of(ruled->request.participants.actors,
                               [&](UnitId id) { return corrected_.contains(id); }) &&
           !version.trace.hasWarning() &&
           !ruled->request.chart->objection(chartsOf(version.charts), *this, ruled->request)
                .empty();
}

void Board::noteRuling(EntryNumber number, const Entry& version) {
    const Ruled& ruled = *ruledOf(version);
    const Participants& participants = ruled.request.participants;
    const RepublicChart* chart = &chartOf(ruled.request);
    for (const UnitId id : participants.actors) {
        Unit* actor = findToChange(id);
        if (actor == nullptr) {
            continue;
        }
        actor->tally.rulings[chart->id()] = number;
        chart->remember(ruled, *actor);
        if (version.replacesAnother()) {
            corrected_.insert(id);
        }
        if (const auto* demanded = facet<Demanded>(chart)) {
            demanded->answered(*this, *actor);
        }
    }
    if (participants.division) {
        testedDivisions_.insert(*participants.division);
    }
    const auto* fought = facet<Melee>(chart);
    if (fought == nullptr) {
        return;
    }
    for (auto& [earlier, open] : assaults_) {
        if (earlier == ruled.request.continues) {
            open.goesOn = false;
        }
        const UnitIds& attackers = open.record->ruled->request.participants.actors;
        const bool sameAttacker =
            std::ranges::find_first_of(attackers, participants.actors) != attackers.end();
        if ((attackers.empty() && earlier == ruled.request.breaksThrough) ||
            (sameAttacker && !ruled.request.continues)) {
            open.breakthrough = false;
        }
    }
    const auto [rounds, goesOn, breakthrough] = fought->stateAfter(ruled.outcome);
    assaults_[number] = {std::static_pointer_cast<const Record>(version.detail), rounds, goesOn,
                         breakthrough, !unitsToShareAmong(ruled).empty()};
    std::erase_if(assaults_, [](const auto& item) {
        return !item.second.goesOn && !item.second.breakthrough && !item.second.unshared;
    });
}

void Board::applyEffect(const Effect& next, EntryNumber number) {
    if (const auto* set = std::get_if<effect::SetState>(&next)) {
        for (const StatId& typed : numbersUnlike(set->was, set->now)) {
            noteTyped({typed, set->unit}, number);
        }
    }
    std::visit(Overloaded{[&](const effect::Join& join) {
                              if (places_.emplace(join.unit, units_.size()).second) {
                                  units_.push_back({join.unit,
                                                    join.profile,
                                                    {.morale = join.profile.morale,
                                                     .bases = join.profile.bases,
                                                     .damage = join.profile.damage,
                                                     .hidden = join.hidden,
                                                     .awaited = join.awaited,
                                                     .arrives = join.profile.arrives}});
                                  units_.back().tally.baseHitsAnswered =
                                      join.profile.isLeader() && toInt(number) > 0
                                          ? baseHitsThisTurn(join.profile.side)
                                          : 0;
                                  takePlaceOf(join.replaces);
                              }
                          },
                          [&](const effect::Waive& waiver) { waive(waiver); },
                          [](const effect::Destroyed&) {}, [](const effect::Fatigued&) {},
                          [&](const auto& held) {
                              if constexpr (requires { held.unit; }) {
                                  if (Unit* unit = findToChange(held.unit)) {
                                      change(*unit, held);
                                  }
                              } else {
                                  for (Unit& unit : units_) {
                                      change(unit, held);
                                  }
                              }
                          }},
               next);
    if (std::holds_alternative<effect::EndPlayerTurn>(next)) {
        assaults_.clear();
        corrected_.clear();
    }
    if (std::holds_alternative<effect::EndTurn>(next)) {
        testedDivisions_.clear();
    }
}

void Board::waive(const effect::Waive& waiver) {
    Unit* unit = waiver.unit ? findToChange(*waiver.unit) : nullptr;
    if (unit != nullptr && waiver.check == CheckKind::Rally) {
        unit->tally.rallyDue = false;
    }
    if (unit != nullptr && waiver.check == CheckKind::Leader) {
        unit->tally.baseHitsAnswered = baseHitsThisTurn(unit->profile.side);
    }
    if (waiver.division) {
        testedDivisions_.insert(*waiver.division);
    }
    if (const auto open = assaults_.find(waiver.assault.value_or(EntryNumber{}));
        open != assaults_.end()) {
        open->second.goesOn = open->second.goesOn && waiver.check != CheckKind::Assault;
        open->second.breakthrough =
            open->second.breakthrough && waiver.check != CheckKind::Breakthrough;
        open->second.unshared = open->second.unshared && waiver.check != CheckKind::ShareHits;
    }
}

} // namespace adjutant::republic
