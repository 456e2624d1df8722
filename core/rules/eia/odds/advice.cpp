#include "core/rules/eia/odds/advice.h"

#include "core/base/numbers.h"

#include <future>
#include <mutex>
#include <thread>

namespace adjutant::eia {

static constexpr const char* estimateNote = "an estimate, within half a point";

bool Advice::isEstimate() const {
    return std::ranges::any_of(pairs, &DayOdds::isEstimate, &PairOdds::odds);
}

const PairOdds* Advice::bestReply(Role role, const ChitId& expected) const {
    const double sign = role == Role::Attacker ? 1 : -1;
    const PairOdds* reply = nullptr;
    for (const PairOdds& pair : pairs) {
        if (pair.chits[enemyOf(role)] == expected &&
            (reply == nullptr || sign * pair.odds.score() > sign * reply->odds.score())) {
            reply = &pair;
        }
    }
    return reply;
}

Both<std::vector<ChitId>> openChits(const Charts& charts, Both<int> flanks) {
    auto chits = charts.chits;
    for (const Role role : bothRoles) {
        if (flanks[role] == 0) {
            std::erase(chits[role], outflank);
        }
    }
    return chits;
}

int pairsToCount(const Charts& charts, Both<int> flanks) {
    const auto chits = openChits(charts, flanks);
    return static_cast<int>(chits.attacker.size() * chits.defender.size());
}

Result<Advice> advise(const Charts& charts, const Encounter& situation, Both<int> flanks,
                      OddsOptions options, const std::function<void(const PairOdds&)>& onPair) {
    Advice advice{openChits(charts, flanks)};
    std::vector<Day> days;
    for (const ChitId& attack : advice.chits.attacker) {
        for (const ChitId& defence : advice.chits.defender) {
            ADJ_TRY(Engagement rules,
                    Engagement::prepare(charts, situation,
                                        {{attack, flanks.attacker}, {defence, flanks.defender}}));
            days.emplace_back(std::move(rules));
            advice.pairs.push_back({{attack, defence}});
        }
    }
    std::atomic<std::size_t> next = 0;
    std::mutex telling;
    const auto count = [&]() -> Result<> {
        for (std::size_t i = next++; i < days.size(); i = next++) {
            const auto odds = dayOdds(days[i], days[i].start(), options);
            if (!odds) {
                next = days.size();
                return Failure(odds.error());
            }
            advice.pairs[i].odds = *odds;
            if (const std::scoped_lock lock(telling); onPair) {
                onPair(advice.pairs[i]);
            }
        }
        return {};
    };
    // A count to the end may hold millions of states, so only two of those run at once.
    constexpr unsigned mostThreads = 8;
    std::vector<std::future<Result<>>> threads(
        options.effort == Effort::ToTheEnd
            ? 2
            : std::clamp(std::thread::hardware_concurrency(), 2U, mostThreads));
    std::ranges::generate(threads, [&] { return std::async(std::launch::async, count); });
    for (auto& thread : threads) {
        ADJ_CHECK(thread.get());
    }
    Scores scores(advice.chits.attacker.size());
    for (std::size_t i = 0; i < advice.pairs.size(); ++i) {
        scores[i / advice.chits.defender.size()].push_back(advice.pairs[i].odds.score());
    }
    advice.best = solveZeroSum(scores);
    return advice;
}

Encounter openingSituation(const Charts& charts, Both<Army> armies, Ground ground, Tracer tracer) {
    const Both<Tenths> morale{moraleOf(charts, armies.attacker, tracer),
                              moraleOf(charts, armies.defender, tracer)};
    return {std::move(armies), morale, std::move(ground)};
}

std::string chanceText(double chance, bool isEstimate) {
    constexpr double least = 0.001;
    return percentText(isEstimate ? std::clamp(chance, least, 1 - least) : chance);
}

/// For a figure that stands without the note.
static std::string markedText(double chance, bool isEstimate) {
    const std::string text = chanceText(chance, isEstimate);
    return isEstimate && !text.starts_with('<') && !text.starts_with('>') ? "≈" + text : text;
}

std::string lossesText(const DayOdds& odds, Role role) {
    return fmt::format("{:.{}f}", odds.lossesInAll(role), odds.isEstimate ? 0 : 1);
}

std::string shareText(const Advice& advice, Role role, std::size_t chit) {
    const double share = advice.best.shares[role].at(chit);
    return share <= 1e-9 ? "" : markedText(share > 1 - 1e-9 ? 1 : share, advice.isEstimate());
}

std::string mixText(const Charts& charts, const Advice& advice, Role role) {
    Strings parts;
    for (std::size_t i = 0; i < advice.chits[role].size(); ++i) {
        if (const std::string share = shareText(advice, role, i); !share.empty()) {
            parts.push_back(charts.labels.of(advice.chits[role][i]) + " " + share);
        }
    }
    return join(parts) + (advice.isEstimate() ? " (an estimate)" : "");
}

std::string adviceText(const Charts& charts, const Advice& advice, const Both<std::string>& names) {
    DayOdds mixed;
    const auto percent = [&](double chance) { return chanceText(chance, advice.isEstimate()); };
    for (std::size_t i = 0, columns = advice.chits.defender.size(); i < advice.pairs.size(); ++i) {
        for (const Ending outcome : valuesOf<Ending>()) {
            mixed[outcome] += advice.best.shares.attacker[i / columns] *
                              advice.best.shares.defender[i % columns] *
                              advice.pairs[i].odds[outcome];
        }
    }
    Strings others{names.defender + " " + percent(mixed.wins(Role::Defender))};
    for (const auto& [outcome, words] :
         {std::pair(Ending::Withdrawn, names.defender + " withdraws"),
          {Ending::Undecided, "the day is undecided"},
          {Ending::BothBreak, "both break"}}) {
        if (mixed[outcome] > 1e-9) {
            others.push_back(words + " " + percent(mixed[outcome]));
        }
    }
    const auto pick = [&](Role role) {
        const auto& shares = advice.best.shares[role];
        const auto best = std::ranges::max_element(shares);
        return (*best > 1 - 1e-9 ? "" : (*best > 0.5 ? "mostly " : "a mix led by ")) +
               charts.labels.of(advice.chits[role][best - shares.begin()]);
    };
    return fmt::format("{} does best with {}, and {} with {}: then {} wins {} of the time{} {}.{}",
                       names.attacker, pick(Role::Attacker), names.defender, pick(Role::Defender),
                       names.attacker, percent(mixed.wins(Role::Attacker)),
                       others.size() == 1 ? ", and" : ",", listed(others),
                       advice.isEstimate() ? fmt::format(" This is {}.", estimateNote) : "");
}

Result<Prospects> foresee(const Day& day, const DayState& state, OddsOptions options) {
    Prospects ahead;
    ADJ_TRY(ahead.odds, dayOdds(day, state, options));
    for (const Role role : bothRoles) {
        for (int levels = 1; levels <= day.guardOffer(state, role); ++levels) {
            ADJ_TRY(const DayState committed, day.commitGuard(state, role, levels));
            ADJ_TRY(ahead.withGuard[role].emplace_back(), dayOdds(day, committed, options));
        }
    }
    return ahead;
}

std::string guardAdvice(const Prospects& ahead, Role role, const std::string& name) {
    const auto& options = ahead.withGuard[role];
    const auto best = std::ranges::max_element(
        options, {}, [role](const DayOdds& odds) { return odds.wins(role); });
    if (best == options.end()) {
        return {};
    }
    const bool isEstimate = best->isEstimate || ahead.odds.isEstimate;
    const auto percent = [&](double chance) { return markedText(chance, isEstimate); };
    if (best->wins(role) - ahead.odds.wins(role) < (isEstimate ? 2 * estimateMargin : 1e-9)) {
        return fmt::format("{} gains nothing by its guard now: at best it then wins {}", name,
                           percent(best->wins(role)));
    }
    return fmt::format(
        "The guard at +{} now raises the chance of {} to {}, and that of defeat {} {}",
        best - options.begin() + 1, name, percent(best->wins(role)),
        best->wins(enemyOf(role)) > ahead.odds.wins(enemyOf(role)) ? "to" : "is then",
        percent(best->wins(enemyOf(role))));
}

std::string oddsText(const std::vector<Chance<NavalBattle::Outcome>>& odds,
                     const Both<std::string>& names) {
    DayOdds sum;
    double unknown = 0;
    for (const auto& [result, chance] : odds) {
        (result ? sum[result->outcome] : unknown) += chance;
        for (const Role role : bothRoles) {
            sum.losses[role] += result ? chance * result->losses[role] : 0;
        }
    }
    if (unknown == 0) {
        return replaced(oddsText(sum, names), "both break", "both are sunk");
    }
    return fmt::format("{} of the rolls land on a cell of the naval table that is not entered yet",
                       percentText(unknown));
}

std::string oddsText(const DayOdds& odds, const Both<std::string>& names) {
    const Strings captions{names.attacker + " wins", names.defender + " wins", "both break",
                           "undecided", "withdrawal"};
    Strings parts;
    for (const Ending outcome : valuesOf<Ending>()) {
        if (odds[outcome] > 0 || victorOf(outcome)) {
            parts.push_back(captions[toInt(outcome)] + " " +
                            chanceText(odds[outcome], odds.isEstimate));
        }
    }
    parts.push_back(fmt::format("expected losses {} and {}{}", lossesText(odds, Role::Attacker),
                                lossesText(odds, Role::Defender),
                                odds.pursued == Both<double>{} ? "" : " with the pursuit"));
    parts.emplace_back(odds.isEstimate ? estimateNote : "");
    return join(parts, " · ");
}

bool oddsRestOnStandIns(const Charts& charts) {
    return std::ranges::any_of(
        Strings{"tactics", "combat", "casualties", "commanders"},
        [&](const std::string& name) { return charts.pack.tables.at(name).standIns() > 0; });
}

} // namespace adjutant::eia
