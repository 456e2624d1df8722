#include "core/eia/odds/advice.h"

#include "core/base/numbers.h"

namespace adjutant::eia {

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

Result<Advice> advise(const Charts& charts, const Situation& situation, Both<int> flanks,
                      OddsLimits limits, const std::function<void(const PairOdds&)>& onPair) {
    Advice advice{openChits(charts, flanks)};
    Scores scores;
    for (const ChitId& attack : advice.chits.attacker) {
        scores.emplace_back();
        for (const ChitId& defence : advice.chits.defender) {
            ADJ_TRY(Engagement rules,
                    Engagement::prepare(charts, situation,
                                        {{attack, flanks.attacker}, {defence, flanks.defender}}));
            const Day day(std::move(rules));
            ADJ_TRY(const DayOdds odds, dayOdds(day, day.start(), limits));
            advice.pairs.push_back({{attack, defence}, odds});
            scores.back().push_back(odds.score());
            if (onPair) {
                onPair(advice.pairs.back());
            }
        }
    }
    advice.best = solveZeroSum(scores);
    return advice;
}

Situation openingSituation(const Charts& charts, Both<Army> armies, Ground ground, Tracer tracer) {
    const Both<Tenths> morale{moraleOf(charts, armies.attacker, tracer),
                              moraleOf(charts, armies.defender, tracer)};
    return {std::move(armies), morale, std::move(ground)};
}

std::string mixText(const Charts& charts, const Advice& advice, Role role) {
    Strings parts;
    for (std::size_t i = 0; i < advice.chits[role].size(); ++i) {
        const double share = advice.best.shares[role][i];
        if (share > 1e-9) {
            parts.push_back(charts.labels.of(advice.chits[role][i]) + " " +
                            percentText(share > 1 - 1e-9 ? 1 : share));
        }
    }
    return join(parts);
}

std::string oddsText(const DayOdds& odds, const Both<std::string>& names) {
    const Strings captions{names.attacker + " wins", names.defender + " wins", "both break",
                           "undecided", "withdrawal"};
    Strings parts;
    for (const Outcome outcome : valuesOf<Outcome>()) {
        if (odds[outcome] > 0 || victorOf(outcome)) {
            parts.push_back(captions[toInt(outcome)] + " " + percentText(odds[outcome]));
        }
    }
    parts.push_back(fmt::format("expected losses {:.1f} and {:.1f}", odds.losses.attacker,
                                odds.losses.defender));
    return join(parts, " · ");
}

bool oddsRestOnStandIns(const Charts& charts) {
    return std::ranges::any_of(
        Strings{"tactics", "combat", "casualties", "commanders"},
        [&](const std::string& name) { return charts.pack.tables.at(name).standIns() > 0; });
}

} // namespace adjutant::eia
