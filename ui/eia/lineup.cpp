#include "ui/eia/lineup.h"

namespace adjutant::ui {

using namespace eia;

void Lineup::toggle(const Campaign& campaign, UnitId id, bool ally) {
    const UnitIds party = campaign.withFollowers(id, kind_);
    const auto isOfParty = [&](UnitId other) { return std::ranges::count(party, other) > 0; };
    for (const Role role : bothRoles) {
        if (std::ranges::count(ids_[role], id) > 0) {
            std::erase_if(ids_[role], isOfParty);
            return;
        }
    }
    const auto hasPower = [&](Role role) {
        return std::ranges::any_of(ids_[role], [&](UnitId other) {
            return campaign.find(other)->power == campaign.find(id)->power;
        });
    };
    if (ally) {
        last_ = ids_[last_].empty() && !ids_[enemyOf(last_)].empty() ? enemyOf(last_) : last_;
    } else if (hasPower(Role::Attacker) != hasPower(Role::Defender)) {
        last_ = hasPower(Role::Attacker) ? Role::Attacker : Role::Defender;
    } else if (ids_.attacker.empty() || ids_.defender.empty()) {
        last_ = ids_.attacker.empty() ? Role::Attacker : Role::Defender;
    }
    for (const UnitId each : party) {
        if (std::ranges::count(ids_.attacker, each) + std::ranges::count(ids_.defender, each) ==
            0) {
            ids_[last_].push_back(each);
        }
    }
}

void Lineup::choose(const Campaign& campaign, Role role, const std::string& power,
                    const UnitIds& ids) {
    std::erase_if(ids_[role], [&](UnitId id) {
        return campaign.find(id) == nullptr || campaign.find(id)->power == power;
    });
    std::erase_if(ids_[enemyOf(role)], [&](UnitId id) { return std::ranges::count(ids, id) > 0; });
    std::ranges::copy(ids, std::back_inserter(ids_[role]));
}

Scoreboard Lineup::blindCards(const Campaign& campaign) const {
    Scoreboard board;
    for (const Role role : bothRoles) {
        Strings powers;
        for (const UnitId id : ids_[role]) {
            if (const std::string& power = campaign.find(id)->power;
                std::ranges::count(powers, power) == 0) {
                powers.push_back(power);
            }
        }
        board.contenders.push_back({.side = powers.empty() ? "" : powers.front(),
                                    .name = capitalized(nameOf(role)),
                                    .detail = powers.empty()
                                                  ? "Each power picks its own units, below"
                                                  : "Picked by " + listed(powers)});
    }
    return board;
}

void Lineup::swap() {
    std::swap(ids_.attacker, ids_.defender);
    last_ = enemyOf(last_);
}

void Lineup::follow(const Campaign& campaign) {
    for (const Role role : bothRoles) {
        std::erase_if(ids_[role], [&](UnitId id) { return campaign.find(id) == nullptr; });
    }
}

Scoreboard Lineup::cards(const std::function<Result<Contender>(const UnitIds&)>& describe) const {
    Scoreboard board;
    for (const Role role : bothRoles) {
        const std::string title = capitalized(nameOf(role));
        if (ids_[role].empty()) {
            board.contenders.push_back(
                {.name = title,
                 .detail = fmt::format("Click its leader or {} on the board",
                                       kind_ == UnitKind::Fleet ? "fleets" : "corps")});
        } else if (const auto side = describe(ids_[role])) {
            board.contenders.emplace_back(*side).stance =
                role == Role::Attacker ? "attacks" : "defends";
        } else {
            board.contenders.push_back(
                {.name = title, .detail = capitalized(side.error().message)});
        }
    }
    return board;
}

} // namespace adjutant::ui
