#include "core/rules/eia/units/muster.h"

namespace adjutant::eia {

namespace {

struct Gathering {
    std::vector<const Unit*> fighters;
    const Unit* leader = nullptr;
    bool hasCavalryLeader = false;
    /// The leader's first.
    Strings powers;

    /// "I Corps", but among allies "Austria I Corps".
    std::string nameOf(const Unit& unit, const std::string& side) const {
        return powers.size() == 1 && unit.power == side ? unit.name : unit.power + " " + unit.name;
    }
};

Result<Gathering> gather(const Campaign& campaign, const UnitIds& ids, UnitKind kind) {
    Gathering all;
    Strings empty;
    for (const UnitId id : ids) {
        const Unit* unit = campaign.find(id);
        if (unit == nullptr) {
            return badInput("a unit of this battle is no longer in the game");
        }
        const std::string name = unit->power + ":" + unit->name;
        if (std::ranges::count(ids, id) > 1) {
            return badInput("{} is named twice", name);
        }
        if (unit->kind == UnitKind::Leader) {
            all.leader = all.leader == nullptr ? unit : all.leader;
            all.hasCavalryLeader = all.hasCavalryLeader || unit->ratings.leadsCavalry;
        } else if (unit->hasTroops() != (kind == UnitKind::Corps)) {
            return badInput("{} is a {}, and cannot fight {}", name, nameOf(unit->kind),
                            kind == UnitKind::Fleet ? "at sea" : "on land");
        } else if (unit->isEmpty()) {
            empty.push_back(name);
        } else {
            all.fighters.push_back(unit);
        }
    }
    if (all.fighters.empty()) {
        const bool afloat = kind == UnitKind::Fleet;
        if (!empty.empty()) {
            return badInput("the {} is empty: there are no {} left in {}", afloat ? "navy" : "army",
                            afloat ? "ships" : "factors", listed(empty));
        }
        return badInput("the {} is empty: {} needs at least one {}", afloat ? "navy" : "army",
                        all.leader == nullptr ? "it" : all.leader->name, nameOf(kind));
    }
    all.powers = {(all.leader == nullptr ? all.fighters.front() : all.leader)->power};
    for (const Unit* unit : all.fighters) {
        if (std::ranges::count(all.powers, unit->power) == 0) {
            all.powers.push_back(unit->power);
        }
    }
    return all;
}

Army armyFrom(const Gathering& all, const std::string& side) {
    const Unit& head = all.leader == nullptr ? *all.fighters.front() : *all.leader;
    Army army{.name = join(all.powers, "–"),
              .side = side,
              .nation = head.nation,
              .owner = head.owner,
              .hasCavalryLeader = all.hasCavalryLeader};
    if (all.leader != nullptr) {
        army.commander = head.ratings;
        army.commander->unit = head.id;
        army.commander->name = head.name;
    }
    for (const Unit* corps : all.fighters) {
        const auto first = std::ssize(army.contingents);
        for (const auto& [troop, factors] : corps->troops) {
            army.contingents.push_back({all.nameOf(*corps, side), corps->nation, troop, factors,
                                        corps->id, corps->power,
                                        corps->kind == UnitKind::Garrison});
        }
        std::stable_partition(army.contingents.begin() + first, army.contingents.end(),
                              [](const Contingent& part) { return part.troop == troop::infantry; });
    }
    return army;
}

} // namespace

Result<Army> armyOf(const Campaign& campaign, const UnitIds& ids) {
    ADJ_TRY(const Gathering all, gather(campaign, ids, UnitKind::Corps));
    Army army = armyFrom(all, all.powers.front());
    army.units = ids;
    return army;
}

Result<Navy> navyOf(const Campaign& campaign, const UnitIds& ids) {
    ADJ_TRY(const Gathering all, gather(campaign, ids, UnitKind::Fleet));
    Navy navy{.name = join(all.powers, "–"),
              .side = all.powers.front(),
              .fleets = static_cast<int>(all.fighters.size()),
              .admiral = all.leader != nullptr,
              .units = ids,
              .admiralsName = all.leader == nullptr ? "" : all.leader->name};
    for (const Unit* fleet : all.fighters) {
        navy.squadrons.push_back(
            {fleet->nation, fleet->ships, fleet->id, fleet->power, all.nameOf(*fleet, navy.side)});
    }
    ADJ_CHECK(checkNavy(navy));
    return navy;
}

Result<Column> columnOf(const Charts& charts, const Campaign& campaign, const UnitIds& ids,
                        const Army& army) {
    ADJ_TRY(const Gathering all, gather(campaign, ids, UnitKind::Corps));
    const Army force = armyFrom(all, army.side);
    ADJ_CHECK(checkArmy(charts, force));
    if (std::ranges::any_of(force.contingents, &Contingent::isGarrison)) {
        return badInput("a garrison does not march; put it in the army from the start");
    }
    return Column{.factors = force.factors(),
                  .cavalry = mountedFactors(charts, force.contingents),
                  .corps = force.corps(),
                  .strategic = commandOf(charts, force).strategic,
                  .troops = force.contingents,
                  .leader = force.commander,
                  .leadersNation = force.commander ? force.nation : NationId{},
                  .hasCavalryLeader = force.hasCavalryLeader};
}

UnitIds unitsOf(const Army& army) {
    UnitIds ids = army.units;
    const auto add = [&](UnitId id) {
        if (id != UnitId{} && std::ranges::count(ids, id) == 0) {
            ids.push_back(id);
        }
    };
    for (const Column& column : army.columns) {
        add(column.leader.value_or(Commander{}).unit);
        for (const Contingent& part : column.troops) {
            add(part.unit);
        }
    }
    return ids;
}

Result<> checkApart(const Campaign& campaign, const UnitIds& attacker, const UnitIds& defender) {
    const auto twice = std::ranges::find_first_of(attacker, defender);
    if (const Unit* unit = twice == attacker.end() ? nullptr : campaign.find(*twice)) {
        return badInput("{}:{} cannot be on both sides", unit->power, unit->name);
    }
    return {};
}

} // namespace adjutant::eia
