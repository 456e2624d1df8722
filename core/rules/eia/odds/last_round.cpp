#include "core/rules/eia/odds/last_round.h"

#include <bit>
#include <numeric>
#include <span>

namespace adjutant::eia {
namespace {
constexpr int sixFaces = facesOf(DieSize::D6);
}

double chanceOf(int needs) {
    return static_cast<double>(std::clamp(needs, 0, sixFaces)) / sixFaces;
}

std::size_t LastRound::FrontHash::operator()(const Front& front) const {
    const auto words = std::bit_cast<std::array<std::uint32_t, 3>>(front);
    return (std::size_t{words[0]} * 1'000'003 + words[1]) * 1'000'003 + words[2];
}

void LastRound::Margin::widen(const Margin& other) {
    *this = {std::min(leastPresent, other.leastPresent),
             std::max(mostInflicted, other.mostInflicted),
             std::min(leastSpare, other.leastSpare),
             std::min(leastInField, other.leastInField),
             std::max(mostTaken, other.mostTaken),
             canBreak || other.canBreak,
             mayChase || other.mayChase,
             breakingUnhurt | other.breakingUnhurt,
             harmless | other.harmless};
}

LastRound::LastRound(const Engagement& rules, PursuitOdds* pursuit)
    : rules_(rules), pursuit_(pursuit) {
    for (const Role role : bothRoles) {
        const auto stanceOf = [&](const Front& front) { return rules.stanceOf(role, front); };
        for (const auto& [front, chance] : arrivals(role, rules.opening()[role])) {
            if (std::ranges::count(exemplars_[role], stanceOf(front), stanceOf) == 0) {
                exemplars_[role].push_back(front);
            }
        }
    }
}

std::vector<Chance<Front>> LastRound::arrivals(Role role, const Front& front) const {
    std::vector<Chance<Front>> cases{{front, 1}};
    const auto roll = [&](double arrives, const auto& withArrival) {
        for (std::size_t i = cases.size(); i-- > 0;) {
            cases.push_back({withArrival(cases[i].outcome), cases[i].probability * arrives});
            cases[i].probability *= 1 - arrives;
        }
    };
    if (rules_.outflanker() == role && !front.flankArrived) {
        roll(chanceOf(rules_.arrivalNeeds(roundsInADay - 1, {})), [](Front before) {
            before.flankArrived = true;
            return before;
        });
    }
    for (std::size_t column = 0; column < rules_.force(role).columns.size(); ++column) {
        if (!front.hasColumn(column)) {
            roll(chanceOf(rules_.columnNeeds(role, column, {})),
                 [&](const Front& before) { return rules_.reinforced(role, before, column); });
        }
    }
    return cases;
}

LastRound::Study::Exchange LastRound::exchange(Role role, Fronts fronts, Margin& margin) const {
    Study::Exchange result;
    const Aim enemyFire = rules_.aim(enemyOf(role), roundsInADay, fronts, 0, {});
    for (int face = 1; face <= sixFaces; ++face) {
        result.moraleHits[face - 1] = rules_.shoot(enemyFire, {face}, {}).morale;
    }
    const Front before = fronts[role];
    const Aim guns = rules_.bombards() ? rules_.aimGuns(enemyOf(role), fronts, {}) : Aim{};
    const int gunFaces = guns.factors > 0 ? sixFaces : 1;
    for (int gunFace = 1; gunFace <= gunFaces; ++gunFace) {
        const int lost = guns.factors > 0 ? rules_.shoot(guns, {gunFace}, {}).losses : 0;
        fronts[role] = Engagement::suffer(before, {lost});
        const bool steady = rules_.stanceOf(role, fronts[role]) == rules_.stanceOf(role, before);
        margin.leastPresent = std::min(margin.leastPresent, steady ? fronts[role].present() : 0);
        if (pursuit_ != nullptr) {
            const Front& fresh = pursuit_->unhurt(role, before.columns);
            const bool hasAllHorse = rules_.mounted(role, before) == rules_.mounted(role, fresh);
            margin.leastSpare = std::min(
                margin.leastSpare,
                hasAllHorse ? before.pinning - lost - before.cavalry - before.artillery : -1);
            margin.leastInField =
                std::min(margin.leastInField, pursuit_->quarryOf(role, fronts[role]).factors);
        }
        result.lostToGuns += static_cast<double>(lost) / gunFaces;
        const Aim fire = rules_.aim(role, roundsInADay, fronts, 0, {});
        for (int face = 1; face <= sixFaces; ++face) {
            const int losses = rules_.shoot(fire, {face}, {}).losses;
            margin.mostInflicted = std::max(margin.mostInflicted, losses);
            margin.harmless |= losses == 0 ? 1U << (face - 1U) : 0;
            result.inflicted += static_cast<double>(losses) / (gunFaces * sixFaces);
        }
    }
    return result;
}

const LastRound::Study& LastRound::studyOf(Role role, Front front) {
    front.moraleLost = 0;
    const auto [found, isNew] = studies_[role].try_emplace(front);
    Study& study = found->second;
    if (!isNew) {
        return study;
    }
    const auto stanceOf = [&](const Front& of) { return rules_.stanceOf(role, of); };
    const auto exemplar = std::ranges::find(exemplars_[role], stanceOf(front), stanceOf);
    const bool withdraws =
        rules_.outflanker() == role && !front.flankArrived && rules_.pairing().has(Note::D);
    if (exemplar == exemplars_[role].end() || withdraws) {
        study.margin.leastPresent = 0;
        return study;
    }
    study.stance = exemplar - exemplars_[role].begin();
    work_ += exemplars_[enemyOf(role)].size() * (rules_.bombards() ? 16 : 4);
    Fronts fronts;
    fronts[role] = front;
    for (const Front& enemy : exemplars_[enemyOf(role)]) {
        fronts[enemyOf(role)] = enemy;
        study.against.push_back(exchange(role, fronts, study.margin));
    }
    return study;
}

/// From a side that has lost something, but no cavalry, and can pay in full.
const LastRound::ByColumns& LastRound::takenFrom(Role loser, PursuitOdds::Chase chase) {
    const auto place = static_cast<std::size_t>(chase);
    taken_[loser].resize(std::max(taken_[loser].size(), place + 1));
    std::optional<ByColumns>& taken = taken_[loser][place];
    if (!taken) {
        taken = ByColumns{};
        for (unsigned columns = 0; columns < 1U << rules_.force(loser).columns.size(); ++columns) {
            Front hurt = pursuit_->unhurt(loser, static_cast<std::uint8_t>(columns));
            --hurt.pinning;
            taken->at(columns) = pursuit_->expected(
                chase, {pursuit_->mostPaid(chase), pursuit_->quarryOf(loser, hurt).horse});
        }
    }
    return *taken;
}

void LastRound::addAftermath(Role role, const Front& front, const MoraleHits& hits, double chance,
                             Aftermath& after, Margin& margin) {
    const bool isUnhurt = front.pinning == pursuit_->unhurt(role, front.columns).pinning;
    for (unsigned face = 0; face < hits.size(); ++face) {
        const Front shaken = Engagement::suffer(front, {0, hits[face]});
        if (rules_.isBroken(role, shaken)) {
            after.breaks.at(front.columns) += chance / sixFaces;
            margin.canBreak = true;
            margin.breakingUnhurt |= isUnhurt ? 1U << face : 0;
        } else if (const auto chase = pursuit_->chaseBy(role, shaken, roundsInADay);
                   chase != PursuitOdds::Chase::None) {
            std::ranges::transform(after.takes, takenFrom(enemyOf(role), chase),
                                   after.takes.begin(),
                                   [share = chance / sixFaces](double sum, double factors) {
                                       return sum + share * factors;
                                   });
            margin.mostTaken = std::max(margin.mostTaken, pursuit_->mostPaid(chase));
            margin.mayChase = true;
        } else if (!margin.mayChase) {
            // In edited charts, fewer riders might take what these do not.
            margin.mayChase =
                rules_.pursuers(role, shaken) > 0 && rules_.pursuitClass(shaken, roundsInADay, {});
        }
    }
}

const LastRound::Outlook& LastRound::outlookOf(Role role, const Front& front, Arrivals toRoll) {
    const auto [found, isNew] = outlooks_.at(toInt(toRoll))[role].try_emplace(front);
    Outlook& outlook = found->second;
    if (!isNew) {
        return outlook;
    }
    for (const auto& [joined, chance] : toRoll == Arrivals::ToCome
                                            ? arrivals(role, front)
                                            : std::vector<Chance<Front>>{{front, 1}}) {
        if (chance == 0) {
            continue;
        }
        const Study& study = studyOf(role, joined);
        outlook.margin.widen(study.margin);
        auto alike = std::ranges::find(outlook.cases, study.stance, &Outlook::Case::stance);
        if (alike == outlook.cases.end()) {
            const std::size_t stances = exemplars_[enemyOf(role)].size();
            alike = outlook.cases.insert(
                alike, {study.stance, 0, std::vector<Prospect>(stances),
                        std::vector<Aftermath>(pursuit_ == nullptr ? 0 : stances)});
        }
        alike->chance += chance;
        work_ += study.against.size() * (pursuit_ == nullptr ? 1 : 4);
        for (std::size_t i = 0; i < study.against.size(); ++i) {
            const auto breaking =
                std::ranges::count_if(study.against[i].moraleHits, [&](Tenths hit) {
                    return rules_.isBroken(role, Engagement::suffer(joined, {0, hit}));
                });
            Prospect& prospect = alike->against[i];
            prospect.breaks += chance * (static_cast<double>(breaking) / sixFaces);
            prospect.lostToGuns += chance * study.against[i].lostToGuns;
            prospect.inflicted += chance * study.against[i].inflicted;
            if (pursuit_ != nullptr) {
                addAftermath(role, joined, study.against[i].moraleHits, chance, alike->after[i],
                             outlook.margin);
            }
        }
    }
    return outlook;
}

bool LastRound::settle(const Outlook& attacker, const Outlook& defender, double chance,
                       DayOdds& odds) {
    const auto isSafe = [this](const Margin& own, const Margin& enemy) {
        const bool keepsHorse = own.leastSpare >= enemy.mostInflicted;
        const bool chases = enemy.canBreak && own.mayChase;
        const bool flees = own.canBreak && enemy.mostTaken > 0;
        // A first loss changes what a side pays with.
        const bool paysAsUsual = keepsHorse && (own.breakingUnhurt & enemy.harmless) == 0 &&
                                 own.leastInField - enemy.mostInflicted >= enemy.mostTaken;
        return own.leastPresent > enemy.mostInflicted &&
               (pursuit_ == nullptr || ((!chases || keepsHorse) && (!flees || paysAsUsual)));
    };
    if (!isSafe(attacker.margin, defender.margin) || !isSafe(defender.margin, attacker.margin)) {
        return false;
    }
    work_ += attacker.cases.size() * defender.cases.size() / (pursuit_ == nullptr ? 8 : 4);
    for (const Outlook::Case& first : attacker.cases) {
        for (const Outlook::Case& second : defender.cases) {
            const Prospect& attack = first.against[second.stance];
            const Prospect& defence = second.against[first.stance];
            const Both<double> stands{first.chance - attack.breaks, second.chance - defence.breaks};
            odds[Ending::AttackerWins] += chance * stands.attacker * defence.breaks;
            odds[Ending::DefenderWins] += chance * attack.breaks * stands.defender;
            odds[Ending::BothBreak] += chance * attack.breaks * defence.breaks;
            odds[Ending::Undecided] += chance * stands.attacker * stands.defender;
            odds.losses.attacker +=
                chance * (attack.lostToGuns * second.chance + defence.inflicted * first.chance);
            odds.losses.defender +=
                chance * (defence.lostToGuns * first.chance + attack.inflicted * second.chance);
            const auto pursued = [chance](const Aftermath& loser, const Aftermath& victor) {
                return chance * std::transform_reduce(loser.breaks.begin(), loser.breaks.end(),
                                                      victor.takes.begin(), 0.0);
            };
            if (pursuit_ != nullptr && attack.breaks > 0) {
                odds.pursued.attacker +=
                    pursued(first.after[second.stance], second.after[first.stance]);
            }
            if (pursuit_ != nullptr && defence.breaks > 0) {
                odds.pursued.defender +=
                    pursued(second.after[first.stance], first.after[second.stance]);
            }
        }
    }
    return true;
}

} // namespace adjutant::eia
