// What one of the user's charts reads of its units, and does to them.

#include "core/charts/own/play/house_board.h"
#include "core/charts/own/sheet/key.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/participants.h"

namespace adjutant::own {

namespace {

/// The first call on the chart that fits what is known of the roll.
std::optional<OwedRoll> callFor(const UnitList& board, const ChartId& chart,
                                const Participants& units, std::optional<EntryNumber> calledBy) {
    const auto* house = dynamic_cast<const HouseBoard*>(&board);
    for (OwedRoll& owed : house == nullptr ? std::vector<OwedRoll>{} : house->rollsOwed()) {
        const Call& call = owed.call;
        const bool hasActor = units.actors.empty()
                                  ? calledBy || call.actors.empty()
                                  : std::ranges::count(call.actors, units.actors.front()) > 0;
        const bool hasTarget = units.targets.empty() || call.targets.empty() ||
                               std::ranges::count(call.targets, units.targets.front()) > 0;
        if (call.chart == chart && calledBy.value_or(owed.calledBy) == owed.calledBy && hasActor &&
            hasTarget) {
            return std::move(owed);
        }
    }
    return std::nullopt;
}

void takeUp(const OwedRoll& owed, Request& request) {
    const Call& call = owed.call;
    auto& query = request.situation.as<Query>();
    request.continues = owed.calledBy;
    request.participants.actors = call.actors;
    request.participants.targets =
        call.targets.empty() ? request.participants.targets : call.targets;
    query.calledCount = call.count;
    query.calledPlus = call.plus;
    query.row = nameOr(query.row, call.chosen.row);
    query.column = nameOr(query.column, call.chosen.column);
    query.typed.insert(call.chosen.typed.begin(), call.chosen.typed.end());
    for (const auto& [chosen, picks, filled] :
         {std::tuple(&call.chosen.picks, &query.picks, &request.filled),
          {&call.chosen.targetPicks, &query.targetPicks, &request.targetFilled}}) {
        for (const auto& [id, count] : *chosen) {
            // What differs from `filled` is the user's, and stays.
            setCount(*picks, id, count);
            setCount(*filled, id, count == 0 ? 1 : 0);
        }
    }
}

std::vector<StatChange> basisOf(const Definition& chart, const Meaning* meaning,
                                const Position& position) {
    std::vector<StatOf> read = chart.statsRead();
    for (const StatOf& stat : meaning == nullptr ? std::vector<StatOf>{} : meaning->stats()) {
        read.insert(read.end(), {{stat.stat, Owner::Actor}, {stat.stat, Owner::Target}});
    }
    std::vector<StatChange> basis;
    for (const auto& [place, owner] : read) {
        const Stat& stat = chart.book->stats[place];
        for (const std::size_t unit : membersOf(Viewpoint{position.roles()}.partyOf(owner))) {
            const Figure figure = position.figureOf(unit, place);
            const bool isKnown = chart.book->rules[place].formula
                                     ? position.idOf(unit) != UnitId{}
                                     : position.kept(unit, place).has_value();
            if (const auto value = position.valueOf(unit, place);
                isKnown && value && std::ranges::count(basis, figure, &StatChange::figure) == 0) {
                basis.push_back({figure, stat.valueOf(*value), stat.valueOf(*value)});
            }
        }
    }
    return basis;
}

Consequences consequencesOf(const Position& before, const Position& after, const Account& account) {
    const Rulebook& book = before.book();
    Consequences made;
    for (const auto& [unit, place, adds, beyond] : account.touched) {
        const Stat& stat = book.stats[place];
        made.changes.push_back({before.figureOf(unit, place),
                                stat.valueOf(before.kept(unit, place).value()),
                                stat.valueOf(after.kept(unit, place).value()), adds, beyond});
    }
    for (std::size_t unit = 0; unit < before.unitCount(); ++unit) {
        for (std::size_t place = 0; place < book.stats.size(); ++place) {
            const auto was =
                book.rules[place].formula ? before.valueOf(unit, place) : Failure(Error{});
            const auto now = was ? after.valueOf(unit, place) : was;
            const Figure figure = before.figureOf(unit, place);
            if (was && now && *was != *now &&
                std::ranges::count(made.changes, figure, &StatChange::figure) +
                        std::ranges::count(made.workedOut, figure, &StatChange::figure) ==
                    0) {
                made.workedOut.push_back(
                    {figure, book.stats[place].valueOf(*was), book.stats[place].valueOf(*now)});
            }
        }
    }
    for (const auto& [party, text] : account.told) {
        // A unit that is lost retreats no more.
        if (const UnitIds units = after.idsOf(after.withoutLost(party)); !units.empty()) {
            made.told.push_back({units, text});
        }
    }
    return made;
}

} // namespace

Result<Request> TableChart::requestFor(const ChartSet& charts, const UnitList& board,
                                       const Demand& demand) const {
    Request request = blank();
    request.participants.actors = demand.unit ? UnitIds{*demand.unit} : UnitIds{};
    if (demand.calledBy) {
        const auto owed = callFor(board, id(), request.participants, demand.calledBy);
        if (!owed) {
            return badInput("entry {} calls for no such roll", toInt(*demand.calledBy));
        }
        takeUp(*owed, request);
    }
    adjutant::fillIn(charts, board, request);
    return request;
}

void TableChart::unitsChanged(const ChartSet& /*charts*/, const UnitList& board, Part part,
                              Request& request) const {
    if (part != Part::Actor || request.continues || book() == nullptr) {
        return;
    }
    if (!request.participants.actors.empty() && definition_->dice && definition_->dice->pool &&
        definition_->dice->pool->count) {
        request.situation.as<Query>().typed.erase(diceInPool);
    }
    if (const auto owed = callFor(board, id(), request.participants, std::nullopt)) {
        takeUp(*owed, request);
    }
}

Picks TableChart::fillIn(const ChartSet& /*charts*/, const UnitList& board,
                         Request& request) const {
    request.situation.as<Query>().position =
        book() == nullptr || definition_->isPlain
            ? std::nullopt
            : std::optional(Position::of(*book(), board, request.participants));
    return {};
}

Result<> TableChart::reopen(const ChartSet& /*charts*/, const UnitList& board,
                            const Detail& /*past*/, Request& request) const {
    if (!request.continues) {
        return {};
    }
    // An amendment may have given the call to another unit.
    auto owed = callFor(board, id(), request.participants, request.continues);
    owed = owed ? owed : callFor(board, id(), {}, request.continues);
    if (!owed) {
        return badInput("entry {} no longer calls for this roll", toInt(*request.continues));
    }
    request.participants.actors = owed->call.actors;
    request.participants.targets =
        owed->call.targets.empty() ? request.participants.targets : owed->call.targets;
    request.situation.as<Query>().calledCount = owed->call.count;
    request.situation.as<Query>().calledPlus = owed->call.plus;
    return {};
}

bool TableChart::isDone(const UnitList& board, const Demand& who) const {
    const auto* house = dynamic_cast<const HouseBoard*>(&board);
    return house != nullptr && definition_ && definition_->owed == Owed::EachUnit && who.unit &&
           house->hasRolled(id(), *who.unit);
}

std::string TableChart::objection(const ChartSet& /*charts*/, const UnitList& board,
                                  const Request& request) const {
    const Participants& units = request.participants;
    if (units.actors.empty() || units.targets.empty() ||
        !board.areFriends(units.actors.front(), units.targets.front())) {
        return {};
    }
    const Names names = namesOf(board, units);
    return fmt::format("{} and {} are on the same side", names.actor, names.target);
}

Result<DetailPtr> TableChart::record(const ChartSet& charts, const UnitList& board,
                                     const Ruled& ruled, Tracer tracer) const {
    auto roll = std::make_shared<Roll>();
    roll->ruled = ruled;
    Request& request = roll->ruled.request;
    auto& query = request.situation.as<Query>();
    for (std::string* word : {&query.purpose, &query.row, &query.column}) {
        *word = oneLine(*word);
    }
    query.dice = definition_ ? "" : titleOf(request);
    if (book() == nullptr) {
        return roll;
    }
    const auto& reading = ruled.outcome.as<Reading>();
    const std::string text = reading.text.value_or("");
    ADJ_TRY(const MeaningPtr meaning, meaningOf(*definition_, text));
    const UnitIds& targets = request.participants.targets;
    const bool isHits =
        book()->targets != nullptr && !targets.empty() &&
        book()->targets->canBeHit(board, targets.front()) &&
        (definition_->targets == Crowd::None || book()->targets->harmIn(text) != Harm{});
    roll->struck =
        isHits ? book()->targets->strike(charts, board, targets.front(), text, tracer) : nullptr;
    query.position = Position::of(*book(), board, request.participants);
    ADJ_TRY(const Position before, positionOf(*definition_, query));
    query.position.reset();
    Position after = before;
    Account account{request.sharing.isEmpty() ? UnitIds{} : request.sharing.as<UnitIds>(), tracer};
    std::vector<Due> due;
    if (meaning && (!isHits || meaning->doesAnything())) {
        const Due self{static_cast<std::size_t>(definition_.get() - book()->charts.data()),
                       before.roles(), query.calledPlus, true, query.calledCount};
        ADJ_TRY(due, carryOut(*meaning, self,
                              {reading.rolled.value_or(Throw{}), reading.total.value_or(0),
                               definition_->isOpposed(), &query.picks, &query.targetPicks},
                              after, &account));
    }
    roll->consequences = consequencesOf(before, after, account);
    for (const Due& next : due) {
        const ChartId& chart = book()->charts[next.chart].id;
        const TableChart* called = findChart(charts, chart);
        const bool hasTarget =
            called != nullptr && canBePicked(*called, Part::Target, board,
                                             after.idOf(membersOf(next.roles.targets).front()));
        roll->consequences.calls.push_back({chart, after.idsOf(next.roles.actors),
                                            hasTarget ? after.idsOf(next.roles.targets) : UnitIds{},
                                            next.count, next.plus,
                                            next.repeats ? chosenIn(request) : Choices{}});
    }
    roll->basis = basisOf(*definition_, meaning.get(), before);
    // How a party's loss falls rests on what each of its units had.
    for (const StatChange& change : roll->consequences.changes) {
        if (std::ranges::any_of(account.shareable,
                                [&](const Shareable& shared) {
                                    return std::ranges::count(shared.units, change.figure.unit) > 0;
                                }) &&
            change.adds) {
            roll->basis.push_back({change.figure, change.was, change.was});
        }
    }
    roll->ruled.workings = Workings(std::move(account.shareable));
    roll->isOfGame = !definition_->isPlain || !query.typed.empty();
    return roll;
}

/// Each offer gives the unit one point more, and the point that was given longest ago goes back to
/// the usual order.
std::vector<ShareOffer> TableChart::shareOffers(const UnitList& board, const Ruled& ruled) const {
    std::vector<ShareOffer> offers;
    for (const Shareable& shared : ruled.workings.isEmpty()
                                       ? std::vector<Shareable>{}
                                       : ruled.workings.as<std::vector<Shareable>>()) {
        for (const UnitId unit : shared.units) {
            UnitIds takers =
                ruled.request.sharing.isEmpty() ? UnitIds{} : ruled.request.sharing.as<UnitIds>();
            const auto isOfParty = [&](UnitId id) {
                return std::ranges::count(shared.units, id) > 0;
            };
            takers.push_back(unit);
            if (std::ranges::count_if(takers, isOfParty) > shared.points) {
                takers.erase(std::ranges::find_if(takers, isOfParty));
            }
            const bool changes = ruled.request.sharing.isEmpty()
                                     ? unit != shared.units.front()
                                     : takers != ruled.request.sharing.as<UnitIds>();
            const std::string caption =
                shared.caption + " " + board.unit(unit).value_or(BoardUnit{}).name;
            if (std::ranges::count(offers, caption, &ShareOffer::caption) == 0) {
                offers.push_back({caption, changes ? Sharing(std::move(takers)) : Sharing()});
            }
        }
    }
    return offers;
}

} // namespace adjutant::own
