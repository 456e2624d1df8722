#include "core/charts/own/rulebook.h"

#include "core/charts/own/sheet/chart_index.h"
#include "core/charts/own/sheet/key.h"
#include "core/charts/own/sheet/modifiers.h"
#include "core/charts/own/sheet/stats.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

/// A chart that does not say who takes part has those of whom it speaks.
void settleUnits(const Rulebook& book, Definition& chart) {
    bool hasActor = chart.owed == Owed::EachUnit;
    bool hasTarget = false;
    // What is rolled once a turn is the side's, and needs no unit to tell which.
    const auto needsUnit = [&](std::size_t stat) {
        return book.stats[stat].of == Stat::Holder::Unit ||
               (book.stats[stat].of == Stat::Holder::Side && chart.owed != Owed::OnceATurn);
    };
    std::vector<StatOf> read = chart.statsRead();
    for (const auto& [text, meaning] : chart.meanings) {
        std::ranges::copy(meaning->stats(), std::back_inserter(read));
        for (const Clause& clause : meaning->clauses) {
            const bool changes =
                clause.kind > Clause::Kind::Told && clause.kind <= Clause::Kind::Eliminated;
            const bool isOfUnit =
                changes && (clause.kind == Clause::Kind::Eliminated || needsUnit(clause.place));
            hasActor = hasActor || isOfUnit;
            hasTarget = hasTarget || (clause.subject != Subject::Actor &&
                                      (isOfUnit || clause.kind == Clause::Kind::RollsOn));
        }
    }
    for (const auto& [stat, owner] : read) {
        const bool isOfUnit = needsUnit(stat);
        hasActor = hasActor || isOfUnit;
        hasTarget = hasTarget || (isOfUnit && owner >= Owner::Target);
    }
    chart.targets = std::max(chart.targets, hasTarget ? Crowd::One : Crowd::None);
    chart.actors = std::max(chart.actors, hasActor || hasTarget ? Crowd::One : Crowd::None);
    chart.isPlain =
        chart.isPlain && chart.actors == Crowd::None && read.empty() && !book.readsClauses;
}

/// The look-ups that some result of this one calls for, whatever the units.
std::set<std::size_t> lookUpsCalled(const Rulebook& book, std::size_t place) {
    std::set<std::size_t> called;
    for (const auto& [text, meaning] : book.charts[place].meanings) {
        bool isGoverned = false;
        for (const Clause& clause : meaning->clauses) {
            isGoverned = clause.kind == Clause::Kind::If ||
                         clause.kind == Clause::Kind::Otherwise ||
                         (isGoverned && clause.kind != Clause::Kind::End);
            const std::size_t next = clause.kind == Clause::Kind::RollsOn ? clause.place : place;
            if (!isGoverned &&
                (clause.kind == Clause::Kind::RollsOn || clause.kind == Clause::Kind::RollsAgain) &&
                book.charts[next].readsItself()) {
                called.insert(next);
            }
        }
    }
    return called;
}

void refuseEndlessLookUps(const Rulebook& book, Faults& faults) {
    std::vector<std::set<std::size_t>> calls;
    calls.reserve(book.charts.size());
    for (std::size_t place = 0; place < book.charts.size(); ++place) {
        calls.push_back(book.charts[place].readsItself() ? lookUpsCalled(book, place)
                                                         : std::set<std::size_t>{});
    }
    for (std::size_t place = 0; place < calls.size(); ++place) {
        std::vector<std::size_t> reached(calls[place].begin(), calls[place].end());
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const std::size_t next : calls[reached[i]]) {
                if (std::ranges::count(reached, next) == 0) {
                    reached.push_back(next);
                }
            }
        }
        if (std::ranges::count(reached, place) > 0) {
            faults.push_back(
                {Severity::Error,
                 {chartIndex, book.charts[place].id.text, "dice"},
                 "it has no dice, and its results lead back to it, so it would be read for ever"});
        }
    }
}

} // namespace

std::optional<std::size_t> Rulebook::placeOf(const StatId& stat) const {
    const auto found = std::ranges::find(stats, stat, &Stat::id);
    return found == stats.end() ? std::nullopt : std::optional<std::size_t>(found - stats.begin());
}

const Condition* Rulebook::conditionOf(const ChartModifier& modifier) const {
    const auto found = conditions.empty()
                           ? conditions.end()
                           : conditions.find({modifier.value.ref.table, modifier.value.ref.row});
    return found == conditions.end() ? nullptr : &found->second;
}

const Definition* Rulebook::chart(const ChartId& id) const {
    const auto found = std::ranges::find(charts, id, &Definition::id);
    return found == charts.end() ? nullptr : &*found;
}

std::string Rulebook::nameOf(const StatOf& stat) const {
    return (stat.owner == Owner::Target ? "target's " : "") + stats.at(stat.stat).name;
}

std::shared_ptr<const Rulebook> readRulebook(Pack& pack, std::vector<Stat> stats,
                                             const Strings& taken, const Targets* targets,
                                             Faults& faults) {
    auto book = std::make_shared<Rulebook>();
    book->stats = std::move(stats);
    book->targets = targets;
    book->hasStats = gameTable(pack, statsTable) != nullptr;
    book->readsClauses = book->hasStats || gameTable(pack, keyTable) != nullptr;
    readStats(*book, pack, faults);
    if (const auto ofRules = pack.tables.find("modifiers");
        ofRules != pack.tables.end() && !ofRules->second.verbatim) {
        readConditions(*book, ofRules->second, faults);
    }
    readCharts(*book, pack, taken, faults);
    readResults(*book, pack, faults);
    for (Definition& chart : book->charts) {
        settleUnits(*book, chart);
        if (const auto* pool = chart.dice && chart.dice->pool ? &*chart.dice->pool : nullptr;
            pool != nullptr && pool->score.terms.size() == 1 && !pool->score.stats().empty()) {
            const std::size_t score = pool->score.stats().front().stat;
            book->stats[score].isScore = book->rules[score].isClubs;
        }
    }
    refuseEndlessLookUps(*book, faults);
    return book;
}

} // namespace adjutant::own
