#include "core/game/views/chain_views.h"

#include "core/charts/own/table_chart.h"
#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/game/rolls/chains.h"
#include "core/game/views/history.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/view.h"

namespace adjutant {

namespace {

/// What some rolls came to, added up, as far as one viewer may know it.
class ChainTold {
public:
    /// One stat, from the first roll that changed it to the last.
    struct Change {
        const Stat* stat = nullptr;
        StatChange what;
        bool isWorkedOut = false;
    };

    ChainTold(const Game& game, const Viewer& viewer) : game_(game), viewer_(viewer) {}

    Sight sight(UnitId id) const {
        const auto unit = unitOf(id);
        return viewer_.role == Viewer::Role::Umpire
                   ? Sight::Full
                   : (unit ? sightOf(game_, viewer_, unit->side, unit->isUnseen()) : Sight::None);
    }

    bool isForUmpire() const { return viewer_.role == Viewer::Role::Umpire; }

    /// False if it adds nothing that the viewer may know.
    bool add(const Entry& entry) {
        const own::Roll& roll = *own::rollOf(entry.detail);
        const own::Rulebook& book = *entry.charts->rulebook;
        board_ = boardOfRoll(game_, entry);
        bool isSeen = false;
        for (const auto* list : {&roll.consequences.changes, &roll.consequences.workedOut}) {
            for (const StatChange& change : *list) {
                const auto place = book.placeOf(change.figure.stat);
                if (!place || change.was == change.now ||
                    !isChangeSeen(game_, viewer_, book.stats[*place], change.figure)) {
                    continue;
                }
                isSeen = true;
                const auto known = std::ranges::find(
                    changes_, change.figure, [](const Change& each) { return each.what.figure; });
                (known == changes_.end()
                     ? changes_.emplace_back(Change{&book.stats[*place], change,
                                                    list == &roll.consequences.workedOut})
                     : *known)
                    .what.now = change.now;
            }
        }
        for (own::Told order : roll.consequences.told) {
            std::erase_if(order.units, [&](UnitId id) { return sight(id) != Sight::Full; });
            if (!order.units.empty()) {
                // "retreats two hexes" goes on from the name, and "Recoils" does not.
                const bool goesOn = lowercase(order.text.substr(0, 1)) == order.text.substr(0, 1);
                orders_.push_back(namesOf(order.units) + (goesOn ? " " : ": ") + order.text);
                isSeen = true;
            }
        }
        return isSeen;
    }

    /// For a change by hand that the viewer knows all of.
    void addByHand(const Entry& entry) {
        isByHand_ = true;
        const own::Rulebook& book = *entry.charts->rulebook;
        for (const StatChange& change : entry.changes) {
            if (const auto place = book.placeOf(change.figure.stat)) {
                changes_.push_back({&book.stats[*place], change});
            }
        }
    }

    std::string namesOf(const UnitIds& units) const {
        Strings names;
        for (const UnitId id : units) {
            names.push_back(
                sight(id) == Sight::None ? "" : unitOf(id).value_or(BoardUnit{}).nameOnTable());
        }
        return listed(names);
    }

    const std::vector<Change>& changes() const { return changes_; }

    const Strings& orders() const { return orders_; }

    /// Each unit or side that was changed, in the order of the changes, with its name.
    std::vector<std::pair<Figure, std::string>> holders() const {
        std::vector<std::pair<Figure, std::string>> all;
        for (const Change& change : changes_) {
            const Figure holder{{}, change.what.figure.unit, change.what.figure.side};
            if (std::ranges::count(all, holder, [](const auto& each) { return each.first; }) == 0) {
                all.emplace_back(holder,
                                 holder.unit == UnitId{} ? holder.side : namesOf({holder.unit}));
            }
        }
        return all;
    }

    /// "hits 1 → 3, steady → wavering"
    std::string figuresOf(const Figure& holder) const {
        Strings parts;
        for (const auto& [stat, what, isWorkedOut] : changesOf(holder)) {
            // Nothing else matters of a unit that is lost.
            if (isLost(holder) && (stat->kind == Stat::Kind::Flag || isWorkedOut)) {
                continue;
            }
            const std::string arrow =
                fmt::format("{} → {}", stat->text(what.was), stat->text(what.now));
            parts.push_back(
                stat->kind == Stat::Kind::Flag
                    ? (what.now == StatValue(true) ? "" : "no longer ") + lowercase(stat->name)
                    : (stat->kind == Stat::Kind::Ladder ? arrow
                                                        : lowercase(stat->name) + " " + arrow));
        }
        parts.emplace_back(isLost(holder) ? "lost" : "");
        return join(parts);
    }

    bool isLost(const Figure& holder) const {
        return std::ranges::any_of(changesOf(holder), [](const Change& each) {
            return each.stat->id == lostStat().id && each.what.now == StatValue(true);
        });
    }

    /// "loses 2 stands and is disordered"
    std::string fateOf(const Figure& holder) const {
        Strings deeds;
        Strings states;
        for (const auto& [stat, what, isWorkedOut] : changesOf(holder)) {
            const int* now = std::get_if<int>(&what.now);
            if (now != nullptr && isByHand_ && holder.unit != UnitId{} && stat->piece.empty()) {
                // It may be a rating, which nobody takes or loses.
                deeds.push_back(fmt::format("has its {} set to {}", lowercase(stat->name),
                                            stat->text(what.now)));
            } else if (now != nullptr && !isWorkedOut) {
                const int more = *now - std::get<int>(what.was);
                const std::string noun = lowercase(stat->name.substr(
                    0, stat->name.size() -
                           (std::abs(more) == 1 && stat->name.ends_with('s') ? 1 : 0)));
                deeds.push_back(fmt::format(
                    "{} {} {}",
                    more < 0 ? "loses"
                             : (holder.unit == UnitId{} || (!stat->piece.empty() && !stat->isDamage)
                                    ? "gains"
                                    : "takes"),
                    std::abs(more), noun));
            } else if (stat->kind == Stat::Kind::Flag && stat->id != lostStat().id) {
                states.push_back((what.now == StatValue(true) ? "" : "no longer ") +
                                 lowercase(stat->name));
            } else if (!stat->words.empty() && stat->of == Stat::Holder::Game) {
                deeds.push_back(stat->name + " becomes " + stat->text(what.now));
            } else if (!stat->words.empty()) {
                states.push_back(stat->text(what.now));
            }
        }
        if (isLost(holder)) {
            return "is lost";
        }
        if (!states.empty()) {
            states.front() = "is " + states.front();
        }
        deeds.insert(deeds.end(), states.begin(), states.end());
        return listed(deeds);
    }

    /// "Oak loses 1 stand and is disordered; Mill is low on ammunition"
    std::string fates() const {
        Strings told;
        for (const auto& [holder, name] : holders()) {
            told.push_back(fateOf(holder).empty() ? "" : join({name, fateOf(holder)}, " "));
        }
        return join(told, "; ");
    }

private:
    std::optional<BoardUnit> unitOf(UnitId id) const {
        const auto present = game_.board().unit(id);
        return present || !board_ ? present : board_->unit(id);
    }

    std::vector<Change> changesOf(const Figure& holder) const {
        std::vector<Change> some;
        std::ranges::copy_if(changes_, std::back_inserter(some), [&](const Change& each) {
            return each.what.figure.unit == holder.unit && each.what.figure.side == holder.side &&
                   each.what.was != each.what.now;
        });
        return some;
    }

    const Game& game_;
    const Viewer& viewer_;
    std::shared_ptr<const UnitList> board_;
    std::vector<Change> changes_;
    Strings orders_;
    bool isByHand_ = false;
};

bool knowsAll(const ChainTold& told, const Entry& entry) {
    return (entry.audience.scope == Scope::Everyone || told.isForUmpire()) &&
           std::ranges::all_of(entry.ruling()->request.participants.involved(),
                               [&](UnitId id) { return told.sight(id) == Sight::Full; });
}

/// "Shooting by Grenadiers against Militia", with only those whom the viewer knows of.
std::string whoAgainstWhom(const ChainTold& told, const Entry& entry) {
    const Request& request = entry.ruling()->request;
    const std::string actors = told.namesOf(request.participants.actors);
    const std::string targets = told.namesOf(request.participants.targets);
    return join({request.chart->titleOf(request), actors.empty() ? "" : "by " + actors,
                 targets.empty() ? "" : "against " + targets},
                " ");
}

/// "3 of 4 dice", for a pool; and else what the cell says.
std::string readingOf(const Entry& entry) {
    const Ruled& ruled = *entry.ruling();
    const own::Definition* chart = own::definitionOf(ruled.request);
    const auto total = ruled.outcome.as<own::Reading>().total;
    std::string cell = verdictOn(*entry.charts, ruled.request, ruled.outcome).headline;
    if (chart == nullptr || !chart->dice || !chart->dice->pool || !total ||
        entry.kind == EntryKind::Overrule) {
        return cell;
    }
    const std::string corner = chart->table.headings.front().text;
    const bool isIdle = own::rollOf(entry.detail)->consequences.changes.empty() &&
                        own::rollOf(entry.detail)->consequences.calls.empty();
    return join(
        {join({std::to_string(*total),
               DiceCode::looksLikeOne(corner)
                   ? ""
                   : lowercase(corner.substr(
                         0, corner.size() - (total == 1 && corner.ends_with('s') ? 1 : 0)))},
              " "),
         isIdle ? cell : ""});
}

/// The rolls of the chain that stand, up to this one.
std::vector<const Entry*> stepsUpTo(const Game& game, const Entry& last) {
    const EntryNumber first = game.firstStepOf(last.number);
    const EntryNumber original = last.replacesAnother() ? *last.refersTo : last.number;
    // An amendment is told with the rolls that followed what it amends.
    int end =
        last.replacesAnother() && isInForce(game, last.number) ? game.size() : toInt(original);
    while (end < game.size() && game.entry(EntryNumber{end + 1}).follows) {
        ++end;
    }
    std::vector<const Entry*> steps;
    for (int number = toInt(first); number <= end; ++number) {
        const Entry& step = game.entry(EntryNumber{number});
        if (step.number == original) {
            steps.push_back(&last);
        } else if (step.kind == EntryKind::Ruling && (step.refersTo || step.number == first) &&
                   game.standing(step.number).counts() && game.firstStepOf(step.number) == first &&
                   isOfWholeGame(game.inForce(step.number))) {
            steps.push_back(&game.inForce(step.number));
        }
    }
    return steps;
}

} // namespace

bool isOfWholeGame(const Entry& entry) {
    const own::Roll* roll = own::rollOf(entry.detail);
    return roll != nullptr && roll->isOfGame && !roll->struck;
}

std::optional<Description> describeStep(const Game& game, const Entry& entry,
                                        const Viewer& viewer) {
    ChainTold told(game, viewer);
    const bool isSeen = told.add(entry);
    const bool whole = knowsAll(told, entry);
    const bool takesPart =
        std::ranges::any_of(entry.ruling()->request.participants.involved(), [&](UnitId id) {
            return told.sight(id) == Sight::Full &&
                   viewer.knowsSecretsOf(game.board().sideOf(id).value_or(""));
        });
    if (!whole && !isSeen && !takesPart) {
        return std::nullopt;
    }
    Strings parts{whole ? readingOf(entry) : ""};
    for (const auto& [holder, name] : told.holders()) {
        parts.push_back(join({name, told.figuresOf(holder)}, ": "));
    }
    for (const std::string& order : told.orders()) {
        if (!whole || !order.ends_with(": " + parts.front())) {
            parts.push_back(order);
        }
    }
    return Description{
        join({whole ? askedIn(game, entry) : whoAgainstWhom(told, entry), join(parts, "; ")}, ": "),
        whole};
}

Card chainCard(const Game& game, const Entry& last, const Viewer& viewer) {
    ChainTold told(game, viewer);
    Card card;
    std::string reading;
    for (const Entry* step : stepsUpTo(game, last)) {
        if (!viewEntry(game, step->number, viewer)) {
            continue;
        }
        told.add(*step);
        const Ruled& ruled = *step->ruling();
        if (card.who.empty()) {
            const Participants& units = ruled.request.participants;
            card.who =
                units == Participants{}
                    ? askedIn(game, *step)
                    : join({nameOr(told.namesOf(units.actors), ruled.request.chart->facts().title),
                            units.targets.empty() ? "" : told.namesOf(units.targets)},
                           " → ");
        }
        if (knowsAll(told, *step)) {
            const Verdict said = verdictOn(*step->charts, ruled.request, ruled.outcome);
            reading = join({readingOf(*step), said.detail}, ": ");
            card.details.push_back(askedIn(game, *step) + ": " + reading);
            card.harm =
                std::abs(toInt(said.harm)) > std::abs(toInt(card.harm)) ? said.harm : card.harm;
        }
    }
    card.headline = card.brief = nameOr(told.fates(), nameOr(reading, "nothing to be seen"));
    for (const auto& [holder, name] : told.holders()) {
        card.units.push_back({.name = name, .note = told.figuresOf(holder), .unit = holder.unit});
    }
    card.orders = told.orders();
    std::erase_if(card.orders,
                  [&](const std::string& order) { return order.ends_with(": " + card.headline); });
    for (const Check& next :
         isInForce(game, last.number) ? restOfChain(game, last.number) : std::vector<Check>{}) {
        if (isOwedInSight(game, viewer, next)) {
            card.orders.push_back("Next: " + next.summary.text);
        }
    }
    return card;
}

std::string changeAsStory(const Game& game, const Entry& entry, const Viewer& viewer) {
    // The name of a marker, such as "saved fire", may not go on from "is".
    const bool isPlain = std::ranges::none_of(entry.changes, [&](const StatChange& change) {
        return change.moved ||
               (std::holds_alternative<bool>(change.now) && change.figure.stat != lostStat().id) ||
               (change.figure.unit != UnitId{} && !game.board().unit(change.figure.unit));
    });
    if (entry.kind != EntryKind::Change || entry.detail || !isPlain) {
        return {};
    }
    ChainTold told(game, viewer);
    told.addByHand(entry);
    const auto holders = told.holders();
    if (holders.empty() || std::ranges::any_of(holders, [&](const auto& holder) {
            return told.fateOf(holder.first).empty();
        })) {
        return {};
    }
    return told.fates() + (entry.text.empty() ? "" : " (" + entry.text + ")");
}

Episode tellChain(const Game& game, std::span<const EntryView> views, const Viewer& viewer) {
    constexpr int importanceOfALoss = 4;
    ChainTold told(game, viewer);
    const Entry& first = game.entry(views.front().number);
    for (const EntryView& view : views) {
        if (isOfWholeGame(game.entry(view.number))) {
            told.add(game.entry(view.number));
        }
    }
    const Entry& last = game.entry(views.back().number);
    const Participants& units = first.ruling()->request.participants;
    Strings outcome = told.orders();
    outcome.insert(outcome.begin(), told.fates());
    Episode episode{.lead = whoAgainstWhom(told, first) + ":",
                    .outcome =
                        nameOr(join(outcome, "; "), views.back().whole ? readingOf(last) : "")};
    const bool isIdle =
        told.changes().empty() &&
        (units != Participants{} ||
         verdictOn(*last.charts, last.ruling()->request, last.ruling()->outcome).brief == "-");
    for (const auto& [stat, what, isWorkedOut] : told.changes()) {
        const UnitId unit = what.figure.unit;
        const bool isLoss = stat->id == lostStat().id;
        const int points = stat->kind == Stat::Kind::Number && !isWorkedOut
                               ? std::abs(std::get<int>(what.now) - std::get<int>(what.was))
                               : 0;
        if (unit == UnitId{} || (points == 0 && !isLoss)) {
            continue;
        }
        const int hits = std::max(
            points,
            std::ranges::count(episode.deeds, told.namesOf({unit}), &Deed::name) == 0 ? 1 : 0);
        const std::string side = game.board().sideOf(unit).value_or("");
        episode.importance += isLoss ? importanceOfALoss : points - 1;
        episode.loser = isLoss || episode.loser.empty() ? side : episode.loser;
        episode.weight = isLoss ? Episode::Weight::Major : episode.weight;
        episode.deeds.push_back({told.namesOf({unit}), side, 0, hits});
        if (const UnitIds& foes =
                std::ranges::count(units.actors, unit) > 0 ? units.targets : units.actors;
            !foes.empty() && told.sight(foes.front()) != Sight::None) {
            episode.deeds.push_back({told.namesOf({foes.front()}),
                                     game.board().sideOf(foes.front()).value_or(""), hits});
        }
    }
    episode.weight = isIdle && told.orders().empty() ? Episode::Weight::Routine : episode.weight;
    return episode;
}

} // namespace adjutant
