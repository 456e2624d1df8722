#include "core/game/views/correction.h"

#include "core/game/views/unit_views.h"

#include <set>

namespace adjutant {

namespace {

Chip chipFor(const Stat& stat, const StatValue& value) {
    const Stat::Word* word = stat.wordOf(value);
    return word == nullptr ? Chip{} : Chip{word->marker, word->label};
}

bool hasMarkers(const Stat& stat) {
    return stat.kind == Stat::Kind::Ladder && stat.words.back().marker != Marker::None;
}

/// What differs about one unit, and what to do about it.
class UnitDifference {
public:
    UnitDifference(const BoardUnit& unit, Sight sight)
        : unit_(unit), sight_(sight), change_{.name = unit.nameOnTable(), .unit = unit.id} {}

    void add(const Stat& stat, const StatValue& was, const StatValue& now) {
        const bool isKnown = sight_ >= Sight::Open || stat.seenByAll;
        if (hasMarkers(stat) && isKnown) {
            change_.before = chipFor(stat, was);
            change_.after = chipFor(stat, now);
            changeMarker();
        } else if (was != now && stat.id != lostStat().id) {
            notes_.push_back(isKnown ? fmt::format("{} {} → {}", lowercase(stat.name),
                                                   stat.text(was), stat.text(now))
                                     : "");
            // Anyone at the table sees a base taken off.
            if (!stat.piece.empty() && (isKnown || (unit_.sort.empty() && !stat.isDamage))) {
                movePieces(stat, std::get<int>(now) - std::get<int>(was));
            }
        }
    }

    void addRetreat(const std::string& was, const std::string& now) {
        if (was != now && was.empty()) {
            orders_.push_back(fmt::format("move {} {}", it(), now));
        } else if (was != now) {
            orders_.push_back(fmt::format("return {} to where it stood{}", it(),
                                          now.empty() ? "" : ", then move it " + now));
        }
    }

    void putBack() { orders_.push_back(fmt::format("put {} on the table", it())); }

    void takeOff() { orders_ = {fmt::format("take {} off the table", change_.name)}; }

    std::optional<UnitChange> told() const {
        UnitChange change = change_;
        change.note = join(notes_);
        change.order = capitalized(listed(orders_));
        return change.note.empty() && change.order.empty() ? std::nullopt : std::optional(change);
    }

private:
    std::string it() const { return orders_.empty() ? change_.name : "it"; }

    void changeMarker() {
        const std::string was = nameOf(change_.before.marker);
        const std::string now = nameOf(change_.after.marker);
        if (was != now) {
            orders_.push_back(now.empty()
                                  ? fmt::format("take the {} marker off {}", was, it())
                                  : fmt::format("put a {} marker on {}{}", now, it(),
                                                was.empty() ? "" : " in place of the " + was));
        }
    }

    void movePieces(const Stat& stat, int more) {
        const std::string pieces = counted(std::abs(more), stat.piece);
        orders_.push_back(more < 0 ? fmt::format("take {} off {}", pieces, it())
                                   : (stat.isDamage ? fmt::format("mark {} on {}", pieces, it())
                                                    : fmt::format("give {} {}", it(), pieces)));
    }

    const BoardUnit& unit_;
    Sight sight_;
    UnitChange change_;
    Strings notes_;
    Strings orders_;
};

std::optional<UnitChange> differenceOf(const Game& game, const Viewer& viewer,
                                       const std::vector<Stat>& stats, UnitId id) {
    const Correction& correction = *game.lastCorrection();
    const auto was = correction.before->unit(id);
    const auto now = correction.after->unit(id);
    const BoardUnit& unit = now ? *now : *was;
    const Sight sight = std::min(sightOf(game, viewer, unit),
                                 sightOf(game, viewer, game.board().unit(id).value_or(unit)));
    if (sight == Sight::None || (sight == Sight::Name && unit.lossIsSecret)) {
        return std::nullopt;
    }
    UnitDifference difference(unit, sight);
    const bool stood = was && was->inPlay();
    const bool stands = now && now->inPlay();
    if (stands && !stood) {
        difference.putBack();
    }
    for (const Stat& stat : stats) {
        const auto before = correction.before->stat({stat.id, id});
        if (const auto after = correction.after->stat({stat.id, id}); before && after) {
            difference.add(stat, *before, *after);
        }
    }
    if (stands) {
        difference.addRetreat(correction.before->retreatOf(game, id),
                              correction.after->retreatOf(game, id));
    } else if (stood) {
        difference.takeOff();
    }
    return difference.told();
}

/// A figure that was typed outright stands, though what it replaced has changed.
void addTypedFigures(const Game& game, const std::vector<Stat>& stats, Card& card) {
    const Correction& correction = *game.lastCorrection();
    const auto& earlier = correction.before->typedFigures();
    for (const auto& [figure, typed] : correction.after->typedFigures()) {
        const auto same = earlier.find(figure);
        const auto stat = std::ranges::find(stats, figure.stat, &Stat::id);
        const auto unit = game.board().unit(figure.unit);
        const auto value = game.board().stat(figure);
        if (same == earlier.end() || same->second.entry != typed.entry ||
            same->second.found == typed.found || stat == stats.end() || !unit || !value) {
            continue;
        }
        const int present = std::get<int>(*value);
        const int moved = std::clamp(present + typed.found - same->second.found, 0, stat->most);
        const std::string what = fmt::format("{}: {}", unit->nameOnTable(), lowercase(stat->name));
        card.details.push_back(fmt::format("{} stays at {}, as entry {} typed that figure outright",
                                           what, present, toInt(typed.entry)));
        if (moved != present && isJustCorrected(game)) {
            card.suggestions.push_back({fmt::format("{} {} → {} too", what, present, moved),
                                        {figure, present, moved, true}});
        }
    }
}

} // namespace

Card correctionCard(const Game& game, const Viewer& viewer) {
    Card card;
    if (!game.lastCorrection()) {
        return card;
    }
    const auto& stats = game.stats();
    UnitIds ids = game.lastCorrection()->after->unitIds();
    const std::set<UnitId> remaining(ids.begin(), ids.end());
    std::ranges::copy_if(game.lastCorrection()->before->unitIds(), std::back_inserter(ids),
                         [&](UnitId id) { return !remaining.contains(id); });
    for (const UnitId id : ids) {
        if (auto change = differenceOf(game, viewer, stats, id)) {
            card.orders.push_back(change->order);
            card.units.push_back(std::move(*change));
        }
    }
    std::erase(card.orders, "");
    Strings holders = game.board().sides();
    holders.emplace_back();
    for (const Stat& stat : stats) {
        for (const std::string& side : stat.of == Stat::Holder::Unit ? Strings{} : holders) {
            const Figure figure{stat.id, {}, side};
            const auto was = game.lastCorrection()->before->stat(figure);
            if (const auto now = game.lastCorrection()->after->stat(figure);
                was && now && was != now && isChangeSeen(game, viewer, stat, figure)) {
                card.details.push_back(
                    join({side,
                          fmt::format("{} {} → {}", side.empty() ? stat.name : lowercase(stat.name),
                                      stat.text(*was), stat.text(*now))},
                         ": "));
            }
        }
    }
    if (viewer.role == Viewer::Role::Umpire) {
        addTypedFigures(game, stats, card);
    }
    return card;
}

bool isJustCorrected(const Game& game) {
    int last = game.size();
    while (last > 0 && game.entry(EntryNumber{last}).sender) {
        --last;
    }
    return game.lastCorrection() && toInt(game.lastCorrection()->last) >= last;
}

Card asCorrected(Card card, const Game& game, EntryNumber amendment, const Viewer& viewer) {
    for (const UnitChange& own : card.units) {
        std::erase(card.orders, own.order);
    }
    const auto& correction = game.lastCorrection();
    if (!correction || amendment < correction->first || amendment > correction->last) {
        return card;
    }
    // Later entries may have taken a unit further than this result alone did.
    Strings further;
    for (const Stat& stat : game.stats()) {
        for (const UnitChange& own : card.units) {
            const auto value = hasMarkers(stat) && !own.after.text.empty()
                                   ? correction->after->stat({stat.id, own.unit})
                                   : std::nullopt;
            if (value && chipFor(stat, *value) != own.after) {
                further.push_back(fmt::format("{} is now {}", own.name, stat.text(*value)));
            }
        }
    }
    card.headline = further.empty() ? card.headline : listed(further);
    Card difference = correctionCard(game, viewer);
    for (UnitChange& change : difference.units) {
        const auto own = std::ranges::find(card.units, change.unit, &UnitChange::unit);
        change.hits = own == card.units.end() ? "" : own->hits;
    }
    if (difference.orders.empty() && !card.units.empty()) {
        difference.orders.emplace_back("The units stay as they are on the table");
    }
    card.units = std::move(difference.units);
    card.orders.insert(card.orders.begin(), difference.orders.begin(), difference.orders.end());
    std::ranges::move(difference.details, std::back_inserter(card.details));
    card.suggestions = std::move(difference.suggestions);
    return card;
}

} // namespace adjutant
