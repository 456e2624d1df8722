#include "core/rules/republic/text/storyteller.h"

#include "core/charts/ruling.h"
#include "core/game/rolls/tasks.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/play/reactions.h"
#include "core/rules/republic/text/card.h"
#include "core/rules/republic/text/casualty.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/text/summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace adjutant::republic {

namespace {

using Weight = Episode::Weight;

// What makes a turning point, in bases lost.
constexpr int importanceOfALostUnit = 4;
constexpr int importanceOfAPanic = 2;

int hitsInAll(const Hits& hits) {
    return hits.morale + hits.bases + hits.panic;
}

/// Several rulings of one fight, added up, as far as the viewer saw them.
class Fight {
public:
    Fight(const Game& game, std::span<const EntryView> views, const Viewer& viewer)
        : game_(game), viewer_(viewer), board_(boardOf(game)), lastView_(views.back()),
          last_(game.entry(views.back().number)), whole_(areWhole(views)),
          rounds_(static_cast<int>(views.size())) {
        for (const EntryView& view : views) {
            add(view);
        }
        std::erase_if(units_, [](const Casualty& unit) { return unit.fate() == Fate::Unhurt; });
        std::ranges::stable_sort(units_, std::greater(), &Casualty::fate);
    }

    Episode told() const {
        Episode episode{.deeds = deeds_};
        weigh(episode);
        const Ruled* ruled = ruledOf(last_);
        if (ruled != nullptr && !ruled->request.chart->facts().deed.first.empty() &&
            !actors_.empty() && !targets_.empty()) {
            tellClash(*ruled, episode);
        } else if (ruled != nullptr && whole_) {
            tellAlone(*ruled, episode);
        } else {
            episode.outcome = fates();
        }
        return episode;
    }

private:
    std::string sideOf(UnitId id) const {
        return board_.find(id) == nullptr ? "" : board_.find(id)->profile.side;
    }

    Sight sight(UnitId id) const {
        return whole_ ? Sight::Full
                      : (board_.find(id) == nullptr ? Sight::None
                                                    : sightOf(game_, viewer_, *board_.find(id)));
    }

    void add(const EntryView& view) {
        const Record& record = *recordOf(game_.entry(view.number));
        const Participants parties =
            record.ruled ? record.ruled->request.participants : Participants{};
        for (const auto& [names, ids] :
             {std::pair(&actors_, &parties.actors), std::pair(&targets_, &parties.targets)}) {
            for (const UnitId id : *ids) {
                if (const Unit* unit = board_.find(id);
                    unit != nullptr && sight(id) != Sight::None &&
                    std::ranges::count(*names, unit->label) == 0) {
                    names->push_back(unit->label);
                }
            }
        }
        for (const Casualty& unit : casualtiesSeen(game_, view, viewer_)) {
            const int hits = unit.whole ? hitsInAll(unit.hits) : 0;
            deeds_.push_back({unit.name, sideOf(unit.was.unit), 0, hits});
            for (const UnitId id : std::ranges::count(parties.actors, unit.was.unit) > 0
                                       ? parties.targets
                                       : parties.actors) {
                if (const Unit* enemy = board_.find(id); enemy != nullptr && hits > 0 && whole_) {
                    deeds_.push_back({enemy->label, enemy->profile.side, hits});
                }
            }
            const auto known = std::ranges::find(
                units_, unit.was.unit, [](const Casualty& each) { return each.was.unit; });
            if (known == units_.end()) {
                units_.push_back(unit);
                continue;
            }
            known->hits += unit.hits;
            known->morale = unit.moraleIsKnown ? unit.morale : known->was.morale;
            known->reaction = unit.reaction ? unit.reaction : known->reaction;
            known->lost = known->lost || unit.lost;
        }
    }

    void weigh(Episode& episode) const {
        for (const Casualty& unit : units_) {
            episode.importance +=
                unit.hits.bases +
                (unit.lost ? importanceOfALostUnit : (unit.reaction ? importanceOfAPanic : 0));
            if (unit.lost && unit.isLeader) {
                episode.fallen.push_back(unit.name);
            }
            if (Trace read; unit.reaction && !whole_) {
                reactionText(chartsOf(last_.charts), *unit.reaction, Tracer(read));
                episode.standIns = episode.standIns || !read.standIns.empty();
            }
        }
        episode.weight = units_.empty() ? Weight::Routine
                                        : (units_.front().lost ? Weight::Major : Weight::Minor);
        episode.loser = units_.empty() ? "" : sideOf(units_.front().was.unit);
    }

    std::string fateOf(const Casualty& unit, bool several) const {
        const std::string fate = fateText(chartsOf(last_.charts), unit, several);
        return unit.fate() == Fate::Panicked && unit.hits.bases > 0 && !unit.isBattery
                   ? fmt::format("lose{} {}, {}", several ? "" : "s", basesText(unit.hits.bases),
                                 fate)
                   : fate;
    }

    /// Those who fared alike are named together.
    std::string fates() const {
        Strings told;
        std::set<std::string> done;
        for (const Casualty& one : units_) {
            Strings names;
            for (const Casualty& other : units_) {
                if (fateOf(other, true) == fateOf(one, true)) {
                    names.push_back(other.name);
                }
            }
            if (done.insert(fateOf(one, true)).second) {
                told.push_back(listed(names) + " " + fateOf(one, names.size() > 1));
            }
        }
        return join(told, "; ");
    }

    void tellClash(const Ruled& ruled, Episode& episode) const {
        const auto& [one, several] = ruled.request.chart->facts().deed;
        episode.lead = fmt::format("{} {} {}", listed(actors_), actors_.size() > 1 ? several : one,
                                   listed(targets_));
        const auto* fought = facet<Melee>(ruled.request.chart);
        if (fought == nullptr && units_.size() == 1 && Strings{units_.front().name} == targets_) {
            episode.lead += ", which";
            episode.outcome = fateOf(units_.front(), false);
            return;
        }
        episode.outcome = fates();
        if (fought == nullptr) {
            episode.lead += ":";
            return;
        }
        const auto standing = whole_ ? fought->stateAfter(ruled.outcome) : Melee::State{};
        const int rounds = std::max(rounds_, standing.rounds);
        episode.weight = Weight::Major;
        episode.lead += (rounds > 1 ? fmt::format(", for {} rounds", rounds) : "") +
                        (whole_ || !units_.empty() ? ":" : "");
        if (standing.breakthrough) {
            episode.importance += importanceOfAPanic;
            episode.outcome =
                join({episode.outcome, actors_.size() > 1 ? "the attackers break through"
                                                          : actors_.front() + " breaks through"},
                     "; ");
        } else if (whole_ && (units_.empty() || units_.front().fate() < Fate::Panicked)) {
            episode.outcome =
                join({episode.outcome, verdictOn(chartsOf(last_.charts), ruled.request,
                                                 ruled.outcome, namesIn(board_, *recordOf(last_)))
                                           .headline},
                     "; ");
        }
    }

    /// A rally, a check, or a ruling in which a side has no named unit.
    void tellAlone(const Ruled& ruled, Episode& episode) const {
        const Card card = rulingCard(game_, lastView_, viewer_);
        const ChartFacts& facts = ruled.request.chart->facts();
        const auto& division = ruled.request.participants.division;
        if (division && card.harm != Harm{}) {
            episode = {.weight = Weight::Major,
                       .outcome = card.headline,
                       .importance = 2 * importanceOfALostUnit,
                       .loser = division->side};
        } else if (!units_.empty()) {
            episode.outcome = fates();
        } else if (!facts.deed.first.empty() && targets_.empty() && card.harm != Harm{}) {
            episode = {.lead = card.who + ":", .outcome = card.brief};
        }
    }

    const Game& game_;
    const Viewer& viewer_;
    const Board& board_;
    const EntryView& lastView_;
    const Entry& last_;
    bool whole_;
    int rounds_;
    Strings actors_;
    Strings targets_;
    std::vector<Casualty> units_;
    std::vector<Deed> deeds_;
};

/// "loses 2 bases and is rattled". Empty where anything else was set, but for saving fire.
std::string fateByHand(const Charts& charts, const effect::SetState& set) {
    Condition rest = set.was;
    rest.bases = set.now.bases;
    rest.morale = set.now.morale;
    rest.savedFire = rest.savedFire || set.now.savedFire;
    const int more = set.now.bases - set.was.bases;
    return rest != set.now
               ? ""
               : listed({more == 0
                             ? ""
                             : (more < 0 ? "loses " : "gains ") + counted(std::abs(more), "base"),
                         set.now.morale == set.was.morale
                             ? ""
                             : "is " + moraleText(charts, set.now.morale),
                         set.now.savedFire == set.was.savedFire ? "" : "saves its fire"});
}

class RepublicStoryteller : public Storyteller {
public:
    std::optional<Description> describe(const Game& game, const Entry& entry,
                                        const Viewer& viewer) const override {
        return describeFor(game, entry, viewer);
    }

    std::optional<OwedCheck> viewCheck(const Game& game, const Viewer& viewer,
                                       const Check& check) const override {
        return republic::viewCheck(game, viewer, check);
    }

    std::optional<Card> cardOf(const Game& game, std::span<const EntryView> views,
                               const Viewer& viewer) const override {
        if (views.size() > 1) {
            return sideCard(game, views);
        }
        const Entry& entry = game.entry(views.front().number);
        return recordOf(entry) == nullptr ? std::nullopt
                                          : std::optional(rulingCard(game, views.front(), viewer));
    }

    std::optional<int> aimOf(const Entry& version) const override {
        const Ruled* ruled = ruledOf(version);
        if (ruled == nullptr || facet<Melee>(ruled->request.chart) != nullptr) {
            return std::nullopt;
        }
        const Participants& parties = ruled->request.participants;
        if (ruled->request.chart->facts().testsEach != nullptr && !parties.actors.empty()) {
            return 0;
        }
        return parties.targets.size() == 1 && !parties.actors.empty()
                   ? std::optional(toInt(parties.targets.front()))
                   : std::nullopt;
    }

    bool onlyShares(const Entry& original, const Entry& amendment) const override {
        const Ruled* was = ruledOf(original);
        const Ruled* now = ruledOf(amendment);
        return was != nullptr && now != nullptr && !now->request.sharing.isEmpty() &&
               original.dice == amendment.dice && was->outcome == now->outcome &&
               was->request.situation == now->request.situation &&
               was->request.participants == now->request.participants;
    }

    Episode tell(const Game& game, std::span<const EntryView> views,
                 const Viewer& viewer) const override {
        const Entry& entry = game.entry(views.back().number);
        const Record* record = recordOf(entry);
        if (record != nullptr && entry.kind == EntryKind::NextPhase) {
            const std::string arrivals = arrivalsSeen(game, entry, viewer);
            return {.weight = arrivals.empty() ? Weight::Silent : Weight::Major, .lead = arrivals};
        }
        if (record != nullptr && record->ruled) {
            return Fight(game, views, viewer).told();
        }
        if (record == nullptr || !areWhole(views)) {
            return Storyteller::tell(game, views, viewer);
        }
        Episode episode = Storyteller::tell(game, views, viewer);
        if (entry.ruling() != nullptr) {
            const Episode struck = Fight(game, views, viewer).told();
            episode.deeds = struck.deeds;
            episode.importance = struck.importance;
            episode.loser = struck.loser;
        } else if (std::ranges::all_of(record->effects, [](const Effect& change) {
                       const auto* edit = std::get_if<effect::Edit>(&change);
                       return std::holds_alternative<effect::Waive>(change) ||
                              (edit != nullptr && edit->was.side == edit->now.side &&
                               edit->was.bases == edit->now.bases);
                   })) {
            episode.weight = Weight::Silent;
        }
        for (const Effect& change : record->effects) {
            const auto* set = std::get_if<effect::SetState>(&change);
            if (const Unit* unit = set == nullptr ? nullptr : boardOf(game).find(set->unit);
                unit != nullptr && set->now.leaderLost && !set->was.leaderLost) {
                return {.weight = Weight::Major,
                        .outcome = join({unit->label + " is hors de combat", entry.text}, ": "),
                        .importance = importanceOfALostUnit,
                        .loser = unit->profile.side,
                        .fallen = {unit->label}};
            }
            if (const Unit* unit = set == nullptr ? nullptr : boardOf(game).find(set->unit);
                unit != nullptr && record->effects.size() == 1 &&
                !fateByHand(chartsOf(entry.charts), *set).empty()) {
                episode.outcome =
                    fmt::format("{} {}{}", unit->label, fateByHand(chartsOf(entry.charts), *set),
                                entry.text.empty() ? "" : " (" + entry.text + ")");
            }
        }
        return episode;
    }
};

} // namespace

const Storyteller& storyteller() {
    static const RepublicStoryteller teller;
    return teller;
}

} // namespace adjutant::republic
