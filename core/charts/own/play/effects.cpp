#include "core/charts/own/play/effects.h"

#include <bit>

namespace adjutant::own {

namespace {

using Does = Clause::Kind;

/// Carries out the clauses of one result.
class Executor {
public:
    Executor(const Due& self, const Rolled& roll, Position& position, Account* account)
        : self_(self), roll_(roll), position_(position), book_(position.book()), account_(account) {
    }

    Result<std::vector<Due>> run(const Meaning& meaning) {
        for (const Clause& clause : meaning.clauses) {
            if (clause.kind == Does::End) {
                before_ = std::exchange(gate_, {});
            } else if (clause.kind == Does::Otherwise) {
                const Gate last = gate_ != Gate{} ? gate_ : before_;
                const Party both = self_.roles.actors | self_.roles.targets;
                gate_ = last.test == Test::Failed
                            ? Gate{}
                            : (last.shutOut != 0 ? Gate{Test::Passed, both & ~last.shutOut}
                                                 : Gate{Test::Skipped});
            } else if (gate_.test == Test::Passed) {
                ADJ_CHECK(clause.kind == Does::If ? test(clause) : act(clause));
            }
        }
        return std::move(due_);
    }

private:
    /// Of the `if` in force. After one that is skipped, an `otherwise` is too.
    enum class Test { Passed, Failed, Skipped };

    struct Gate {
        Test test = Test::Passed;
        /// Where both are the subject, each is tested for itself: the one that failed, if the other
        /// passed.
        Party shutOut = 0;

        bool operator==(const Gate&) const = default;
    };

    Viewpoint from(Party subject) const { return {self_.roles, subject, &roll_}; }

    std::array<Party, 2> partiesOf(Subject subject) const {
        if (subject == Subject::Both) {
            return {self_.roles.actors & ~gate_.shutOut, self_.roles.targets & ~gate_.shutOut};
        }
        constexpr std::array owners{Owner::Actor, Owner::Target, Owner::Actor, Owner::Winner,
                                    Owner::Loser};
        return {from(0).partyOf(owners.at(toInt(subject))), 0};
    }

    /// Without units, what rests on their stats is left to the players.
    bool lacksUnits(const std::vector<StatOf>& stats, Party subject) const {
        return position_.lacksUnits(stats, from(subject));
    }

    Result<> test(const Clause& clause) {
        const auto parties = partiesOf(clause.subject);
        Gate next{Test::Failed, gate_.shutOut};
        for (const Party subject :
             std::span(parties).first(clause.subject == Subject::Both ? 2 : 1)) {
            const auto met = subject == 0 && clause.subject == Subject::Both
                                 ? false
                                 : position_.holds(clause.condition, from(subject));
            if (!met && !lacksUnits(clause.condition.stats(), subject)) {
                return Failure(met.error());
            }
            if (!met) {
                next = {Test::Skipped};
                break;
            }
            next.test = *met ? Test::Passed : next.test;
            next.shutOut |= *met ? 0 : subject;
        }
        gate_ = next.test == Test::Passed ? next : Gate{next.test};
        return {};
    }

    Result<> act(const Clause& clause) {
        if (clause.kind == Does::RollsAgain) {
            due_.push_back(self_);
            return {};
        }
        const bool isOfStat = clause.kind >= Does::Loses && clause.kind <= Does::NoLonger;
        auto parties = partiesOf(clause.subject);
        if (clause.kind == Does::Told ||
            (isOfStat && book_.stats[clause.place].of == Stat::Holder::Game)) {
            parties = {parties[0] | parties[1], 0};
        }
        for (const Party party : parties) {
            if (party == 0) {
                continue;
            }
            const auto amount = clause.amount ? position_.total(*clause.amount, from(party)) : 0;
            if (!amount && !lacksUnits(clause.amount->stats(), party)) {
                return Failure(amount.error());
            }
            if (clause.kind == Does::RollsOn) {
                ADJ_CHECK(call(clause, party,
                               clause.amount && amount ? std::optional(std::max(0, *amount))
                                                       : std::nullopt));
            } else if (clause.kind == Does::Told || !amount || !change(clause, party, *amount)) {
                tell(clause, party);
            }
        }
        return {};
    }

    void tell(const Clause& clause, Party party) {
        if (account_ != nullptr && !clause.isHeading && !clause.predicate.empty() &&
            lowercase(clause.predicate) != "no effect") {
            account_->told.emplace_back(party, clause.predicate);
        }
    }

    Result<> call(const Clause& clause, Party party, std::optional<int> count) {
        const auto plus = clause.plus ? position_.total(*clause.plus, from(party)) : 0;
        if (!plus && !lacksUnits(clause.plus->stats(), party)) {
            return Failure(plus.error());
        }
        const Definition& called = book_.charts[clause.place];
        Party others = party == self_.roles.actors ? self_.roles.targets : self_.roles.actors;
        if (const Party standing = position_.withoutLost(others);
            called.targets != Crowd::Many && standing != 0) {
            others = Party{1} << std::countr_zero(standing);
        }
        for (Party left = party; left != 0;) {
            const Party actors =
                called.actors == Crowd::Many ? left : Party{1} << std::countr_zero(left);
            due_.push_back({clause.place, {actors, others}, plus.value_or(0), false, count});
            left &= ~actors;
        }
        return {};
    }

    void set(std::size_t unit, std::size_t stat, int value, bool adds, int beyond = 0) {
        position_.keep(unit, stat, value);
        if (account_ == nullptr) {
            return;
        }
        const Figure figure = position_.figureOf(unit, stat);
        auto touch = std::ranges::find(account_->touched, figure, [&](const Account::Touch& each) {
            return position_.figureOf(each.unit, each.stat);
        });
        touch = touch != account_->touched.end() ? touch
                                                 : account_->touched.insert(touch, {unit, stat});
        touch->adds = touch->adds && adds;
        touch->beyond += beyond;
    }

    /// Where the rules keep no Lost, a unit is lost by losing all its numbers, and a leader has
    /// none.
    bool canBeLost(std::size_t unit) const {
        bool can = book_.rules[book_.lost].isClubs || book_.rules[book_.lost].formula;
        for (std::size_t place = 0; !can && place < book_.stats.size(); ++place) {
            can = !book_.stats[place].piece.empty() && position_.kept(unit, place);
        }
        return can;
    }

    /// False if nobody of the party has the stat.
    bool change(const Clause& clause, Party party, int amount) {
        const std::size_t place = clause.kind == Does::Eliminated ? book_.lost : clause.place;
        const Stat& stat = book_.stats[place];
        std::vector<std::size_t> holders = membersOf(party);
        std::erase_if(holders, [&](std::size_t unit) {
            return !position_.kept(unit, place) ||
                   (clause.kind == Does::Eliminated && !canBeLost(unit));
        });
        holders.resize(stat.of == Stat::Holder::Unit ? holders.size()
                                                     : std::min<std::size_t>(1, holders.size()));
        const bool adds = clause.kind == Does::Loses || clause.kind == Does::Gains;
        const int more = clause.kind == Does::Loses ? -std::max(0, amount) : std::max(0, amount);
        if (adds && stat.kind == Stat::Kind::Number && !holders.empty()) {
            add(holders, place, more);
            return true;
        }
        for (const std::size_t unit : holders) {
            const int was = position_.kept(unit, place).value();
            if (adds) {
                const int now = std::clamp(was - more, 0, static_cast<int>(stat.words.size()) - 1);
                set(unit, place, now, true, was - more - now);
            } else if (stat.kind == Stat::Kind::Number) {
                set(unit, place,
                    std::clamp(amount, stat.of == Stat::Holder::Unit ? 0 : -stat.most, stat.most),
                    false);
            } else if (clause.kind == Does::NoLonger) {
                set(unit, place, was == clause.value ? 0 : was, false);
            } else {
                const int value = clause.kind == Does::Eliminated ? 1 : clause.value;
                set(unit, place,
                    clause.kind == Does::Is && stat.kind == Stat::Kind::Ladder
                        ? std::max(was, value)
                        : value,
                    false);
            }
        }
        return !holders.empty();
    }

    /// A loss comes off the first and then the next, and a gain goes to the first, but for the
    /// points that the owner has given to others.
    void add(const std::vector<std::size_t>& holders, std::size_t place, int more) {
        const Stat& stat = book_.stats[place];
        // Gives what is left over.
        const auto give = [&](std::size_t unit, int points, bool isLast) {
            const int was = position_.kept(unit, place).value();
            const int now = std::clamp(
                was + points, stat.of == Stat::Holder::Unit ? std::min(0, was) : -stat.most,
                std::max(was, stat.most));
            if (now != was || (isLast && points != 0)) {
                set(unit, place, now, true, isLast ? was + points - now : 0);
            }
            return was + points - now;
        };
        if (account_ != nullptr && holders.size() > 1 && more != 0) {
            Shareable& shared = account_->shareable.emplace_back(
                Shareable{{},
                          std::abs(more),
                          fmt::format("1 {} {}", singularOf(stat.name), more < 0 ? "off" : "to")});
            for (const std::size_t unit : holders) {
                shared.units.push_back(position_.idOf(unit));
            }
            const int point = more < 0 ? -1 : 1;
            for (auto taker = account_->takers.begin();
                 taker != account_->takers.end() && more != 0;) {
                const auto holder = std::ranges::find(shared.units, *taker);
                const bool takes = holder != shared.units.end() &&
                                   give(holders[holder - shared.units.begin()], point, false) == 0;
                more -= takes ? point : 0;
                taker = takes ? account_->takers.erase(taker) : taker + 1;
            }
        }
        for (const std::size_t unit : holders) {
            more = give(unit, more, unit == holders.back());
        }
    }

    static std::string singularOf(const std::string& name) {
        return lowercase(name.substr(0, name.size() - (name.ends_with('s') ? 1 : 0)));
    }

    const Due& self_;
    const Rolled& roll_;
    Position& position_;
    const Rulebook& book_;
    Account* account_;
    std::vector<Due> due_;
    Gate gate_;
    /// That of the part before.
    Gate before_;
};

/// Nothing if the look-up needs the user after all: for an empty cell, for hits, or for a unit.
Result<std::optional<std::vector<Due>>> readUnasked(const Due& due, Position& position,
                                                    Account* account) {
    const Rulebook& book = position.book();
    const Definition& chart = book.charts[due.chart];
    const Query query = queryFor(due, position, {});
    const auto lookup = Lookup::of(chart, query, position, due.roles, account != nullptr);
    const std::string* result = lookup ? lookup->land({}).result : nullptr;
    if (result == nullptr || (book.targets != nullptr && book.targets->harmIn(*result) != Harm{})) {
        return std::nullopt;
    }
    const auto meaning = chart.meanings.find(*result);
    if (account != nullptr) {
        Trace trace;
        const Reading reading = lookup->read(std::nullopt, Tracer(trace));
        account->tracer.say("{} ({}): {}", chart.label,
                            join({reading.row.value_or(""), reading.column.value_or("")}),
                            reading.text.value_or(""));
        std::ranges::copy(meaning == chart.meanings.end() ? std::vector<CellRef>{}
                                                          : meaning->second->standIns,
                          std::back_inserter(trace.standIns));
        for (const CellRef& cell : trace.standIns) {
            account->tracer.use(Sourced<int>{0, cell, true});
        }
    }
    if (meaning == chart.meanings.end()) {
        return std::vector<Due>{};
    }
    const Rolled roll{.picks = &query.picks, .targetPicks = &query.targetPicks};
    ADJ_TRY(auto more, Executor(due, roll, position, account).run(*meaning->second));
    return more;
}

} // namespace

std::optional<Due> stillDue(Due due, const Position& position) {
    due.roles.actors = position.withoutLost(due.roles.actors);
    if (position.book().charts[due.chart].targets != Crowd::None) {
        due.roles.targets = position.withoutLost(due.roles.targets);
    }
    return due.roles.actors == 0 || due.roles.targets == 0 ? std::nullopt : std::optional(due);
}

Query queryFor(const Due& due, const Position& position, const Choices& chosen) {
    const Definition& chart = position.book().charts[due.chart];
    Query query{due.repeats ? chosen : Choices{}};
    query.calledCount = due.count;
    query.calledPlus = due.plus;
    for (const auto& [picks, menu, roles] :
         {std::tuple(&query.picks, chart.menu(), due.roles),
          {&query.targetPicks, chart.targetsMenu(), due.roles.swapped()}}) {
        const Picks changed = std::exchange(*picks, position.ticked(menu, roles));
        for (const ChartModifier* modifier : menu.offered) {
            if (changed.contains(modifier->id)) {
                menu.pick(*picks, *modifier, changed.at(modifier->id));
            }
        }
    }
    return query;
}

Result<std::vector<Due>> carryOut(const Meaning& meaning, const Due& self, const Rolled& roll,
                                  Position& position, Account* account) {
    constexpr int mostLookUps = 200;
    ADJ_TRY(std::vector<Due> due, Executor(self, roll, position, account).run(meaning));
    int lookUps = 0;
    for (std::size_t next = 0; next < due.size();) {
        const auto owed = stillDue(due[next], position);
        std::optional<std::vector<Due>> inItsPlace =
            owed ? std::nullopt : std::optional(std::vector<Due>{});
        if (const Definition& chart = position.book().charts[due[next].chart];
            owed && next == 0 && chart.readsItself()) {
            if (++lookUps > mostLookUps) {
                return badInput("{} and the look-ups that it calls for would be read for ever",
                                chart.label);
            }
            ADJ_TRY(inItsPlace, readUnasked(*owed, position, account));
        }
        if (inItsPlace) {
            due.insert(due.erase(due.begin() + static_cast<std::ptrdiff_t>(next)),
                       inItsPlace->begin(), inItsPlace->end());
        } else {
            due[next++] = *owed;
        }
    }
    return due;
}

} // namespace adjutant::own
