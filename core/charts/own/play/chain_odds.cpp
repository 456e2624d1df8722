#include "core/charts/own/play/chain_odds.h"

namespace adjutant::own {

namespace {

/// Follows a chain roll by roll. Equal states merge, and those that differ only in the size of the
/// next pool share one throw.
class ChainCounter {
public:
    ChainCounter(const Request& request, Position start, std::size_t mostWork)
        : chosen_(chosenIn(request)), odds_{start}, position_(std::move(start)),
          mostWork_(mostWork) {}

    Result<ChainOdds> count(const Definition& chart, const Query& query, const Dice& soFar) {
        constexpr double negligible = 1e-9;
        constexpr int mostRolls = 20'000;
        ADJ_TRY(const Lookup first, Lookup::of(&chart, query));
        ADJ_TRY(const auto throws, first.throws(soFar));
        const Due self{static_cast<std::size_t>(&chart - chart.book->charts.data()),
                       position_.roles(), query.calledPlus, true, query.calledCount};
        ADJ_CHECK(follow({position_.values()}, self, query, first, throws));
        for (int rolls = 0; left_ >= negligible; ++rolls) {
            if (rolls == mostRolls) {
                return badInput("the rolls that {} calls for would never end", chart.label);
            }
            left_ = 0;
            for (const auto& [state, pools] : std::exchange(open_, {})) {
                ADJ_CHECK(rollNext(state, pools));
            }
        }
        for (auto& [values, chance] : ends_) {
            odds_.ends.push_back({values, chance});
        }
        return std::move(odds_);
    }

private:
    struct State {
        std::vector<int> values;
        /// The next is the last, and is without its count.
        std::vector<Due> due;

        auto operator<=>(const State&) const = default;
    };

    /// The chance of each count that the next roll is called with.
    using Pools = std::map<std::optional<int>, double>;

    void stop(const std::vector<int>& values, const Definition& chart, double chance) {
        ends_[values] += chance;
        if (std::ranges::count(odds_.stopsAt, chart.label) == 0) {
            odds_.stopsAt.push_back(chart.label);
        }
    }

    /// The throws of pools of several sizes, as one.
    Result<std::vector<Chance<Throw>>> throwsOfAll(Lookup& lookup, const Definition& chart,
                                                   const Pools& pools) {
        const bool isPool = chart.dice && chart.dice->pool;
        std::vector<double> totals;
        std::map<Throw, double> mixed;
        for (const auto& [count, chance] : pools) {
            ADJ_CHECK(isPool && count ? lookup.setPool(*count) : Result<>());
            if (isPool && chart.facesCounted.empty()) {
                const auto shares = binomial(lookup.handful()->count(), lookup.chanceOfEach());
                totals.resize(std::max(totals.size(), shares.size()));
                for (std::size_t total = 0; total < shares.size(); ++total) {
                    totals[total] += chance * shares[total];
                }
                continue;
            }
            ADJ_TRY(const auto throws, lookup.throws());
            if (work_ += throws.size(); work_ > mostWork_) {
                return tooManyStates();
            }
            for (const auto& [rolled, share] : throws) {
                mixed[rolled] += chance * share;
            }
        }
        std::vector<Chance<Throw>> all;
        for (std::size_t total = 0; total < totals.size(); ++total) {
            if (totals[total] > 0) {
                all.push_back({{static_cast<int>(total)}, totals[total]});
            }
        }
        for (const auto& [rolled, chance] : mixed) {
            all.push_back({rolled, chance});
        }
        return all;
    }

    Result<> rollNext(State state, const Pools& pools) {
        Due self = state.due.back();
        state.due.pop_back();
        const Definition& chart = position_.book().charts[self.chart];
        // A roll that may be made again keeps its own count for that.
        const bool standsAlone =
            !pools.begin()->first || std::ranges::any_of(chart.meanings, [](const auto& each) {
                return std::ranges::count(each.second->clauses, Clause::Kind::RollsAgain,
                                          &Clause::kind) > 0;
            });
        for (auto pool = pools.begin(); pool != pools.end();) {
            const Pools some(pool, standsAlone ? std::next(pool) : pools.end());
            std::advance(pool, some.size());
            self.count = some.begin()->first;
            position_.setValues(state.values);
            const Query query = queryFor(self, position_, chosen_);
            auto lookup = Lookup::of(chart, query, position_, self.roles, false);
            if (!lookup) {
                for (const auto& [count, chance] : some) {
                    stop(state.values, chart, chance);
                }
                continue;
            }
            ADJ_TRY(const auto throws, throwsOfAll(*lookup, chart, some));
            ADJ_CHECK(follow(state, self, query, *lookup, throws));
        }
        return {};
    }

    /// `state` no longer has `self` among its rolls.
    Result<> follow(const State& state, const Due& self, const Query& query, const Lookup& lookup,
                    const std::vector<Chance<Throw>>& throws) {
        const Definition& chart = position_.book().charts[self.chart];
        if (std::ranges::count(odds_.steps, &chart) == 0) {
            odds_.steps.push_back(&chart);
        }
        if (work_ += throws.size(); work_ > mostWork_) {
            return tooManyStates();
        }
        for (const auto& [natural, chance] : throws) {
            const Lookup::Landing landing = lookup.land(natural);
            if (landing.isMissing) {
                stop(state.values, chart, chance);
                continue;
            }
            position_.setValues(state.values);
            std::vector<Due> due = state.due;
            if (const auto meaning = landing.result == nullptr
                                         ? chart.meanings.end()
                                         : chart.meanings.find(*landing.result);
                meaning != chart.meanings.end()) {
                ADJ_TRY(const auto called, carryOut(*meaning->second, self,
                                                    {natural, landing.total, chart.isOpposed(),
                                                     &query.picks, &query.targetPicks},
                                                    position_, nullptr));
                due.insert(due.end(), called.rbegin(), called.rend());
            }
            reach(std::move(due), chance);
        }
        return {};
    }

    void reach(std::vector<Due> due, double chance) {
        for (; !due.empty(); due.pop_back()) {
            if (const auto next = stillDue(due.back(), position_)) {
                due.back() = *next;
                due.back().count.reset();
                work_ += due.size() - 1;
                open_[{position_.values(), std::move(due)}][next->count] += chance;
                left_ += chance;
                return;
            }
        }
        ends_[position_.values()] += chance;
    }

    Choices chosen_;
    ChainOdds odds_;
    Position position_;
    std::size_t mostWork_;
    std::size_t work_ = 0;
    std::map<State, Pools> open_;
    /// The chance of all that is open.
    double left_ = 0;
    std::map<std::vector<int>, double> ends_;
};

/// Each stat of each unit that is picked, the targets first.
std::vector<std::pair<std::size_t, std::size_t>> figuresOfUnits(const Position& position) {
    std::vector<std::pair<std::size_t, std::size_t>> figures;
    for (const Party party : {position.roles().targets, position.roles().actors}) {
        for (const std::size_t unit :
             position.isBlank(party) ? std::vector<std::size_t>{} : membersOf(party)) {
            for (std::size_t stat = 0; stat < position.book().stats.size(); ++stat) {
                if (position.book().stats[stat].of == Stat::Holder::Unit) {
                    figures.emplace_back(unit, stat);
                }
            }
        }
    }
    return figures;
}

} // namespace

Result<ChainOdds> chainOdds(const Definition& chart, const Request& request, const Dice& soFar,
                            std::size_t mostWork) {
    const auto& query = request.situation.as<Query>();
    ADJ_CHECK(Lookup::of(&chart, query));
    ADJ_TRY(Position start, positionOf(chart, query));
    return ChainCounter(request, std::move(start), mostWork).count(chart, query, soFar);
}

bool restsOnStandIns(const ChainOdds& odds) {
    return std::ranges::any_of(odds.steps, [](const Definition* chart) {
        return chart->table.standIns() > 0 || !chart->doubts.empty() ||
               std::ranges::any_of(chart->modifiers,
                                   [](const Modifier& each) { return each.value.standIn; }) ||
               std::ranges::any_of(chart->meanings,
                                   [](const auto& each) { return !each.second->standIns.empty(); });
    });
}

std::vector<Chance<std::vector<StatChange>>> changesIn(const ChainOdds& odds) {
    const auto figures = figuresOfUnits(odds.start);
    std::map<std::vector<int>, double> merged;
    Position end = odds.start;
    for (const auto& [values, chance] : odds.ends) {
        end.setValues(values);
        std::vector<int> seen;
        std::ranges::transform(figures, std::back_inserter(seen), [&](const auto& figure) {
            return end.valueOf(figure.first, figure.second).value_or(0);
        });
        merged[seen] += chance;
    }
    std::vector<Chance<std::vector<StatChange>>> all;
    for (const auto& [seen, chance] : merged) {
        std::vector<StatChange> changes;
        for (std::size_t i = 0; const auto& [unit, place] : figures) {
            const Stat& stat = odds.start.book().stats[place];
            if (const int was = odds.start.valueOf(unit, place).value_or(0), now = seen[i++];
                was != now) {
                changes.push_back(
                    {odds.start.figureOf(unit, place), stat.valueOf(was), stat.valueOf(now)});
            }
        }
        all.push_back({std::move(changes), chance});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const auto& each) { return each.probability; });
    return all;
}

std::vector<Prospect> prospectsIn(const ChainOdds& odds) {
    const auto figures = figuresOfUnits(odds.start);
    std::vector<Prospect> all;
    std::ranges::transform(figures, std::back_inserter(all), [&](const auto& figure) {
        return Prospect{odds.start.idOf(figure.first), &odds.start.book().stats[figure.second],
                        odds.start.valueOf(figure.first, figure.second).value_or(0)};
    });
    Position end = odds.start;
    for (const auto& [values, chance] : odds.ends) {
        end.setValues(values);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            all[i].chances[end.valueOf(figures[i].first, figures[i].second).value_or(0)] += chance;
        }
    }
    std::erase_if(
        all, [](const Prospect& one) { return one.chances.size() == one.chances.count(one.now); });
    return all;
}

} // namespace adjutant::own
