#include "core/rules/eia/odds/last_round.h"

#include <bit>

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

LastRound::LastRound(const Engagement& rules) : rules_(rules) {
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
        result.lostToGuns += static_cast<double>(lost) / gunFaces;
        const Aim fire = rules_.aim(role, roundsInADay, fronts, 0, {});
        for (int face = 1; face <= sixFaces; ++face) {
            const int losses = rules_.shoot(fire, {face}, {}).losses;
            margin.mostInflicted = std::max(margin.mostInflicted, losses);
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
    Fronts fronts;
    fronts[role] = front;
    for (const Front& enemy : exemplars_[enemyOf(role)]) {
        fronts[enemyOf(role)] = enemy;
        study.against.push_back(exchange(role, fronts, study.margin));
    }
    return study;
}

const LastRound::Outlook& LastRound::outlookOf(Role role, const Front& front) {
    const auto [found, isNew] = outlooks_[role].try_emplace(front);
    Outlook& outlook = found->second;
    if (!isNew) {
        return outlook;
    }
    for (const auto& [joined, chance] : arrivals(role, front)) {
        if (chance == 0) {
            continue;
        }
        const Study& study = studyOf(role, joined);
        outlook.margin = {std::min(outlook.margin.leastPresent, study.margin.leastPresent),
                          std::max(outlook.margin.mostInflicted, study.margin.mostInflicted)};
        auto alike = std::ranges::find(outlook.cases, study.stance, &Outlook::Case::stance);
        if (alike == outlook.cases.end()) {
            alike = outlook.cases.insert(
                alike, {study.stance, 0, std::vector<Prospect>(exemplars_[enemyOf(role)].size())});
        }
        alike->chance += chance;
        for (std::size_t i = 0; i < study.against.size(); ++i) {
            const auto breaking =
                std::ranges::count_if(study.against[i].moraleHits, [&](Tenths hit) {
                    return rules_.isBroken(role, Engagement::suffer(joined, {0, hit}));
                });
            Prospect& prospect = alike->against[i];
            prospect.breaks += chance * (static_cast<double>(breaking) / sixFaces);
            prospect.lostToGuns += chance * study.against[i].lostToGuns;
            prospect.inflicted += chance * study.against[i].inflicted;
        }
    }
    return outlook;
}

bool LastRound::settle(const Outlook& attacker, const Outlook& defender, double chance,
                       DayOdds& odds) {
    if (attacker.margin.leastPresent <= defender.margin.mostInflicted ||
        defender.margin.leastPresent <= attacker.margin.mostInflicted) {
        return false;
    }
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
        }
    }
    return true;
}

} // namespace adjutant::eia
