#include "core/charts/own/play/house_board.h"

#include "core/charts/chart.h"

namespace adjutant::own {

std::optional<std::size_t> HouseBoard::clubsPlace(const Figure& figure) const {
    const auto place =
        book_ && (book_->hasStats || book_->rules[book_->lost].isClubs || figure.unit == UnitId{})
            ? book_->placeOf(figure.stat)
            : std::nullopt;
    if (!place || !book_->rules[*place].isClubs) {
        return std::nullopt;
    }
    const Stat::Holder holder =
        figure.unit != UnitId{} ? Stat::Holder::Unit
                                : (figure.side.empty() ? Stat::Holder::Game : Stat::Holder::Side);
    return holder == book_->stats[*place].of &&
                   (holder != Stat::Holder::Unit || sideOf(figure.unit))
               ? place
               : std::nullopt;
}

/// A value that no longer fits its stat, as the rules have changed, is passed over.
int HouseBoard::listedStartOf(const Figure& figure, std::size_t place) const {
    const auto given = givenStat(figure);
    if (const auto number = given ? book_->stats[place].numberOf(*given) : std::nullopt) {
        return *number;
    }
    if (book_->typeStat && place != book_->typeStat && figure.unit != UnitId{}) {
        const int type =
            startOf({book_->stats[*book_->typeStat].id, figure.unit}, *book_->typeStat);
        if (const auto usual = book_->types.find({type, place}); usual != book_->types.end()) {
            return usual->second;
        }
    }
    return book_->rules[place].start.value_or(0);
}

int HouseBoard::startOf(const Figure& figure, std::size_t place) const {
    return listedStartOf(figure, place) + movedTo(figure);
}

int HouseBoard::workedOut(const Figure& figure, std::size_t place, bool atStart) const {
    const Participants holder{.actors = figure.unit == UnitId{} ? UnitIds{} : UnitIds{figure.unit},
                              .division = Division{figure.side}};
    return Position::of(*book_, *this, holder, &book_->rules[place].reads)
        .valueOf(0, place, atStart)
        .value_or(0);
}

std::optional<StatValue> HouseBoard::stat(const Figure& figure) const {
    const auto place = clubsPlace(figure);
    if (!place) {
        // Empires in Arms would take any unknown stat for a kind of troops.
        const auto known = book_ && book_->hasStats ? book_->placeOf(figure.stat) : std::nullopt;
        return known && book_->rules[*known].isClubs ? std::nullopt : ruleStat(figure);
    }
    const Stat& which = book_->stats[*place];
    const auto changed = values_.find(figure);
    const auto kept = changed == values_.end() ? std::nullopt : which.numberOf(changed->second);
    if (book_->rules[*place].formula && (place != book_->lost || kept != 1)) {
        return which.valueOf(workedOut(figure, *place, false));
    }
    return which.valueOf(kept ? *kept : startOf(figure, *place));
}

std::optional<StatValue> HouseBoard::startingStat(const Figure& figure) const {
    const auto place = clubsPlace(figure);
    if (!place) {
        return stat(figure);
    }
    return book_->stats[*place].valueOf(
        book_->rules[*place].formula ? workedOut(figure, *place, true) : startOf(figure, *place));
}

void HouseBoard::setStat(const Figure& figure, const StatValue& value) {
    if (clubsPlace(figure)) {
        values_[figure] = value;
    } else {
        setRuleStat(figure, value);
    }
}

/// Steps on a ladder carry through, as a number's do.
void HouseBoard::applyHouseChange(const StatChange& change, EntryNumber entry) {
    const auto place = change.adds && std::holds_alternative<std::string>(change.now)
                           ? book_->placeOf(change.figure.stat)
                           : std::nullopt;
    const auto found = place ? stat(change.figure) : std::nullopt;
    if (!found) {
        applyChange(change, entry);
        return;
    }
    const Stat& ladder = book_->stats[*place];
    const auto step = [&](const StatValue& value) { return ladder.numberOf(value).value_or(0); };
    setStat(change.figure,
            ladder.valueOf(step(*found) + step(change.now) - step(change.was) + change.beyond));
}

void HouseBoard::beginPhase(int turn) {
    const bool endsTurn = std::exchange(turn_, turn) != turn;
    owed_.clear();
    acted_.clear();
    std::erase_if(rolled_, [&](const auto& roll) { return endsTurn || roll.first != UnitId{}; });
    for (std::size_t place = 0; book_ && place < book_->stats.size(); ++place) {
        const Stat& which = book_->stats[place];
        if (const Until until = book_->rules[place].until;
            until == Until::Never || (until == Until::Turn && !endsTurn)) {
            continue;
        }
        std::erase_if(values_, [&](const auto& item) { return item.first.stat == which.id; });
        // A marker that the order of battle put on comes off too.
        for (const UnitId id : which.kind == Stat::Kind::Flag ? unitIds() : UnitIds{}) {
            if (givenStat({which.id, id})) {
                values_[{which.id, id}] = book_->rules[place].start == 1;
            }
        }
    }
}

std::ptrdiff_t HouseBoard::answer(const ChartId& chart, UnitId unit,
                                  std::optional<EntryNumber> calledBy) {
    const auto owed = std::ranges::find_if(owed_, [&](const OwedRoll& each) {
        return each.calledBy == calledBy && each.call.chart == chart &&
               (each.call.actors.empty() || std::ranges::count(each.call.actors, unit) > 0);
    });
    const std::ptrdiff_t place = owed - owed_.begin();
    if (owed == owed_.end()) {
        return 0;
    }
    owed_.erase(owed);
    return place;
}

void HouseBoard::noteRoll(const DetailPtr& detail, EntryNumber entry) {
    const Roll* roll = rollOf(detail);
    if (roll == nullptr) {
        if (const auto* waiver = detail && detail->form() == Detail::Form::OfWholeGame
                                     ? dynamic_cast<const Waiver*>(detail.get())
                                     : nullptr;
            waiver != nullptr && waiver->calledBy) {
            answer(waiver->chart, waiver->unit, waiver->calledBy);
        } else if (waiver != nullptr) {
            rolled_.insert({waiver->unit, waiver->chart});
        }
        return;
    }
    const Request& request = roll->ruled.request;
    const UnitIds& actors = request.participants.actors;
    if (std::ranges::any_of(
            roll->basis, [&](const StatChange& read) { return stat(read.figure) != read.was; })) {
        markStale(entry);
    }
    rolled_.insert({{}, request.chart->id()});
    for (const UnitId unit : actors) {
        rolled_.insert({unit, request.chart->id()});
    }
    if (!request.continues) {
        acted_.insert(actors.begin(), actors.end());
    }
    // Each roll has its own chain before the next.
    auto next = owed_.begin();
    if (request.continues) {
        const std::ptrdiff_t place = answer(
            request.chart->id(), actors.empty() ? UnitId{} : actors.front(), request.continues);
        next = owed_.begin() + place;
    }
    for (const Call& call : roll->consequences.calls) {
        next = owed_.insert(next, {call, entry}) + 1;
    }
}

std::vector<OwedRoll> HouseBoard::rollsOwed() const {
    const auto isGone = [&](UnitId id) { return !unit(id) || !unit(id)->inPlay(); };
    std::vector<OwedRoll> still;
    for (OwedRoll owed : owed_) {
        const bool lacksActor =
            std::erase_if(owed.call.actors, isGone) > 0 && owed.call.actors.empty();
        const bool lacksTarget =
            std::erase_if(owed.call.targets, isGone) > 0 && owed.call.targets.empty();
        if (!lacksActor && !lacksTarget && book_->chart(owed.call.chart) != nullptr) {
            still.push_back(std::move(owed));
        }
    }
    return still;
}

} // namespace adjutant::own
