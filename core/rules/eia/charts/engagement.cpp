#include "core/rules/eia/charts/engagement.h"

#include "core/base/numbers.h"

namespace adjutant::eia {
namespace {
// Figures that the notes of the chart give in words.
constexpr Tenths nationalMoraleBonus{10};
constexpr int lateArrivalBonus = 2;
constexpr int riverPenalty = -1;

} // namespace

int casualtiesOf(const CasualtyRow* row, int factors, Tracer tracer) {
    if (row == nullptr || factors <= 0) {
        return 0;
    }
    const int block = static_cast<int>(row->losses.size());
    const int rest = factors % block;
    return (factors >= block ? factors / block * tracer.use(row->losses.back()) : 0) +
           (rest > 0 ? tracer.use(row->losses[rest - 1]) : 0);
}

std::optional<Ending> outcomeOf(Both<bool> broken) {
    if (broken.attacker) {
        return broken.defender ? Ending::BothBreak : Ending::DefenderWins;
    }
    return broken.defender ? std::optional(Ending::AttackerWins) : std::nullopt;
}

Result<> checkOrder(const Charts& charts, const Army& army, Role role, const Order& order) {
    if (std::ranges::count(charts.chits[role], order.chit) == 0) {
        return badInput("the {} has no chit {}", nameOf(role), inQuotes(order.chit.text));
    }
    return checkFlank(army, order.flank);
}

Result<> checkFlankGiven(const Army& army, const Order& order) {
    if (order.chit == outflank && order.flank == 0) {
        return badInput("{} cannot outflank without setting factors aside as a flank", army.name);
    }
    return {};
}

Levels shiftedBy(const Terrain& terrain, Role role, Levels listed, Tracer tracer) {
    return {std::clamp(listed.casualty + tracer.use(terrain.casualtyShift[role]), 1, highestLevel),
            std::clamp(listed.morale + tracer.use(terrain.moraleShift[role]), 1, highestLevel)};
}

Result<Engagement> Engagement::prepare(const Charts& charts, const Encounter& situation,
                                       const Both<Order>& orders) {
    const Ground& ground = situation.ground;
    const bool hasChits = isInTheField(ground.kind);
    for (const Role role : bothRoles) {
        ADJ_CHECK(checkArmy(charts, situation.armies[role]));
        ADJ_CHECK(hasChits ? checkOrder(charts, situation.armies[role], role, orders[role])
                           : Result<>());
    }
    Engagement day;
    day.charts_ = &charts;
    day.allowsPursuit_ = hasChits;
    const bool onWalls = ground.kind == BattleKind::SiegeAssault;
    day.pairing_ = hasChits
                       ? charts.pairing({orders.attacker.chit, orders.defender.chit}, ground.river)
                       : (onWalls ? &charts.siegeAssault : &charts.trivial);
    for (const Role role : bothRoles) {
        // Under note A nobody splits.
        ADJ_CHECK(day.pairing_->has(Note::A)
                      ? Result<>()
                      : checkFlankGiven(situation.armies[role], orders[role]));
    }
    static const Terrain noTerrain{Ground{}.terrain};
    ADJ_TRY(day.terrain_,
            onWalls ? &noTerrain : findById("terrain", charts.terrains, ground.terrain));
    if (day.pairing_->has(Note::I)) {
        day.outflanker_ = orders.attacker.chit == outflank ? Role::Attacker : Role::Defender;
    }
    day.bombards_ =
        situation.ground.has(OptionalRule::Bombardment) && day.terrain_->bombardment.value;
    day.countsCavalry_ = situation.ground.has(OptionalRule::CavalrySuperiority);
    day.usesCommanders_ = !day.pairing_->has(Note::F);
    for (const Role role : bothRoles) {
        day.muster(role, situation, role == day.outflanker_ ? orders[role] : Order{});
    }
    return day;
}

void Engagement::muster(Role role, const Encounter& situation, const Order& split) {
    const Army& army = situation.armies[role];
    const std::string& nation = army.nation.text;
    const int cavalry = mountedFactors(*charts_, army.contingents);
    Front& front = opening_[role];
    std::vector<Contingent> pinning = army.contingents;
    std::erase_if(pinning, [&](const Contingent& part) {
        return std::ranges::count(split.corps, part.corps) > 0;
    });
    front.pinning = narrow(army.factors() - split.flank);
    front.flank = narrow(split.flank);
    front.artillery = narrow(std::min<int>(factorsIn(pinning, troop::artillery), front.pinning));
    front.cavalry =
        narrow(std::min(mountedFactors(*charts_, pinning), front.pinning - front.artillery));

    const bool heartened = (pairing_->has(Note::B) && nation == "turkey") ||
                           (pairing_->has(Note::G) && role == Role::Defender && nation == "russia");
    const auto known = std::ranges::find(charts_->nations, army.nation, &Nation::id);
    const bool mayCommit =
        situation.ground.has(OptionalRule::Guard) && known != charts_->nations.end();
    forces_[role] = {army.name,
                     commandOf(*charts_, army),
                     army.corps(),
                     situation.morale[role] + (heartened ? nationalMoraleBonus : Tenths{}),
                     pairing_->has(Note::C) && nation == "austria",
                     cavalry == army.factors(),
                     army.factorsOf(troop::guard),
                     mayCommit ? known->guardShift.value : 0,
                     cavalry - front.cavalry,
                     army.columns,
                     army.factorsOf(troop::guard) -
                         std::min(factorsIn(pinning, troop::guard),
                                  front.pinning - front.cavalry - front.artillery),
                     army.hasCavalryLeader || army.commander.value_or(Commander{}).leadsCavalry};
    for (const Contingent& part : army.contingents) {
        forces_[role].garrison += part.isGarrison ? part.factors : 0;
        forces_[role].garrisonHorse +=
            part.isGarrison && isMounted(*charts_, part.troop) ? part.factors : 0;
    }
}

int Engagement::withdrawalNeeds(Tracer tracer) const {
    const int bonus = tracer.use(pairing_->withdrawal)->bonus;
    const bool mountedBonus = pairing_->has(Note::H) && forces_.defender.allMounted;
    const int rating = forces_.defender.commander.strategic;
    const int needs = rating + bonus + (mountedBonus ? 1 : 0);
    if (tracer) {
        tracer.say("Strategic rating {}, chits {}{}: {} or less withdraws", rating,
                   pairing_->withdrawal.mark(signedText(bonus)),
                   mountedBonus ? ", all mounted +1" : "", needs);
    }
    return needs;
}

int Engagement::arrivalNeeds(int round, Tracer tracer) const {
    const int rating = forces_[*outflanker_].commander.strategic;
    const bool noteE = pairing_->has(Note::E) && outflanker_ == Role::Attacker;
    const int needs = rating + tracer.use(terrain_->arrival) + (noteE ? 1 : 0) +
                      (round > 1 ? lateArrivalBonus : 0);
    if (tracer) {
        tracer.say(
            "{}: {} or less arrives",
            join({fmt::format("Strategic rating {}", rating),
                  terrain_->arrival.value == 0
                      ? ""
                      : "terrain " + terrain_->arrival.mark(signedText(terrain_->arrival.value)),
                  noteE ? "note E +1" : "",
                  round > 1 ? "after round 2 " + signedText(lateArrivalBonus) : ""}),
            needs);
    }
    return needs;
}

int Engagement::columnNeeds(Role role, std::size_t index, Tracer tracer) const {
    const Column& column = forces_[role].columns.at(index);
    const int terrain =
        tracer.use(std::ranges::find(charts_->terrains, column.terrain, &Terrain::id)->arrival);
    const int hindrance = column.river ? std::min(terrain, riverPenalty) : terrain;
    if (tracer) {
        tracer.say("Strategic rating {}{}: {} or less arrives", column.strategic,
                   hindrance == 0 ? "" : ", its march " + signedText(hindrance),
                   column.strategic + hindrance);
    }
    return column.strategic + hindrance;
}

Front Engagement::reinforced(Role role, Front front, std::size_t index) const {
    const Column& column = forces_[role].columns.at(index);
    front.pinning = narrow(front.pinning + column.factors);
    front.cavalry = narrow(front.cavalry + column.cavalry);
    if (!column.troops.empty()) {
        front.artillery = narrow(front.artillery + factorsIn(column.troops, troop::artillery));
    }
    front.columns |= static_cast<std::uint8_t>(1U << index);
    return front;
}

int Engagement::corps(Role role, const Front& front) const {
    const Force& own = forces_[role];
    int count = own.corps;
    for (std::size_t i = 0; front.columns != 0 && i < own.columns.size(); ++i) {
        count += front.hasColumn(i) ? own.columns[i].corps : 0;
    }
    return count;
}

int Engagement::tactical(Role role, const Front& front) const {
    const Commander& commander = forces_[role].commander;
    if (!commander.mostCorps) {
        return commander.tactical;
    }
    const int count = corps(role, front);
    return std::max(0, commander.tactical - (count > *commander.mostCorps ? 1 : 0) -
                           (count > 2 * *commander.mostCorps ? 1 : 0));
}

Stance Engagement::stanceOf(Role role, const Front& front) const {
    Stance stance{.tactical = tactical(role, front),
                  .flankArrived = front.flankArrived,
                  .artillery = bombards_ ? front.artillery : 0};
    if (countsCavalry_) {
        stance.cavalry = front.flankArrived ? mounted(role, front) : front.cavalry;
        stance.allCavalry = mounted(role, front) == front.pinning + front.flank;
    }
    return stance;
}

int Engagement::dieModifier(Role role, const Fronts& fronts, Tracer tracer) const {
    const Stance ours = stanceOf(role, fronts[role]);
    const Stance theirs = stanceOf(enemyOf(role), fronts[enemyOf(role)]);
    const int own = ours.tactical;
    const int enemy = theirs.tactical;
    const auto& command = charts_->commanders[own][enemy];
    const bool cavalry = ours.cavalry > 0 && ours.cavalry >= 2 * theirs.cavalry &&
                         !(ours.allCavalry && theirs.allCavalry);
    const int sum = (usesCommanders_ ? tracer.use(command) : 0) + (forces_[role].austrian ? 1 : 0) +
                    (cavalry ? 1 : 0);
    const auto& most = charts_->settings.mostDieModifier;
    if (tracer) {
        const bool overLimit = own != forces_[role].commander.tactical;
        tracer.say("{}",
                   join({usesCommanders_ ? fmt::format("Tactical {}{} against {}: {}", own,
                                                       overLimit ? " (too many corps)" : "", enemy,
                                                       command.mark(signedText(command.value)))
                                         : "Commanders do not count",
                         forces_[role].austrian ? "Austrian +1" : "",
                         cavalry ? "cavalry superiority +1" : "",
                         sum > most.value ? "at most " + most.mark(signedText(most.value)) : ""}));
    }
    return sum > most.value ? tracer.use(most) : sum;
}

Aim Engagement::aim(Role role, int round, const Fronts& fronts, int guardLevels,
                    Tracer tracer) const {
    const bool outflanked = outflanker_ && fronts[*outflanker_].flankArrived;
    const auto& tables = outflanked ? pairing_->flankTables[role] : pairing_->tables[role];
    const Levels listed = tracer.use(tables)[std::clamp(round - (outflanked ? 2 : 1), 0,
                                                        static_cast<int>(tables.value.size()) - 1)];
    const Levels shifted = shiftedBy(*terrain_, role, listed, tracer);
    const Levels levels{shifted.casualty, std::min(shifted.morale + guardLevels, highestLevel)};
    if (tracer) {
        tracer.say(
            "{}", join({fmt::format("{} on table {}", forces_[role].name,
                                    tables.mark(levelsText(listed))),
                        shifted != listed ? fmt::format("{} makes it {}",
                                                        lowercase(charts_->labels.of(terrain_->id)),
                                                        levelsText(shifted))
                                          : "",
                        levels != shifted ? "the guard makes it " + levelsText(levels) : "",
                        fronts[role].flankArrived ? "the flank counts double" : ""}));
    }
    return {levels, dieModifier(role, fronts, tracer), fronts[role].firing()};
}

Aim Engagement::aimGuns(Role role, const Fronts& fronts, Tracer tracer) const {
    const auto& table = charts_->settings.bombardmentTable;
    tracer.use(terrain_->bombardment);
    if (tracer) {
        tracer.say("{} bombards on table {}", forces_[role].name,
                   table.mark(levelsText(table.value)));
    }
    return {tracer.use(table), dieModifier(role, fronts, tracer), fronts[role].artillery};
}

Volley Engagement::shoot(const Aim& aim, Die die, Tracer tracer) const {
    const CombatTable& table = charts_->table(aim.levels);
    const auto& cell = table[std::clamp(die.face + aim.modifier - charts_->lowestCombatDie, 0,
                                        static_cast<int>(table.size()) - 1)];
    const int losses = casualtiesOf(tracer.use(cell, Mark::Final).casualties, aim.factors, tracer);
    if (tracer) {
        tracer.say(
            "Die {}{}: {}; {}% of {} is {}", die.face,
            aim.modifier == 0 ? ""
                              : fmt::format(" {:+} = {}", aim.modifier, die.face + aim.modifier),
            cell.mark(fmt::format("{}% {}", cell.value.percent, tenthsText(cell.value.morale))),
            cell.value.percent, aim.factors, losses);
    }
    return {losses, cell.value.morale};
}

std::optional<int> Engagement::pursuitClass(const Front& victor, int rounds, Tracer tracer) const {
    const Charts& charts = *charts_;
    const Tenths lost{victor.moraleLost};
    const auto& row =
        *std::ranges::find_if(charts.pursuitClasses, [&](const PursuitClassRow& candidate) {
            return lost <= candidate.mostMoraleLost.value.value_or(lost);
        });
    tracer.use(row.mostMoraleLost);
    const auto& listed = row.classes.at(std::clamp(rounds, 1, roundsInADay) - 1);
    const auto& shift = terrain_->pursuitClass;
    const int shifted =
        tracer.use(listed, Mark::Read)
            ? std::min(*listed.value + tracer.use(shift), static_cast<int>(charts.pursuit.size()))
            : 0;
    if (tracer) {
        const auto inWords = [](int number) {
            return number < 1 ? "no pursuit" : fmt::format("class {}", number);
        };
        tracer.say("{} morale lost in {}: {}{}", tenthsText(lost), counted(rounds, "round"),
                   listed.mark(inWords(listed.value.value_or(0))),
                   shift.value == 0 || !listed.value
                       ? ""
                       : fmt::format(", terrain {}: {}", shift.mark(signedText(shift.value)),
                                     inWords(shifted)));
    }
    return shifted < 1 ? std::nullopt : std::optional(shifted);
}

Pursuit Engagement::pursue(Role role, const Front& victor, int pursuitClass, Die die,
                           Tracer tracer) const {
    const auto& leader = charts_->settings.cavalryLeaderPursuit;
    const std::vector<Column>& columns = forces_[role].columns;
    bool led = forces_[role].hasCavalryLeader;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        led = led || (victor.hasColumn(i) && columns[i].hasCavalryLeader);
    }
    const auto& row = charts_->pursuit[pursuitClass - 1];
    const auto& cell =
        row[std::clamp(die.face + (led ? tracer.use(leader) : 0), 1, static_cast<int>(row.size())) -
            1];
    const int horse = pursuers(role, victor);
    const int percent = tracer.use(cell, Mark::Final);
    const int losses = casualtiesOf(charts_->casualtyRow(percent), horse, tracer);
    if (tracer) {
        tracer.say("Die {}{}: {} of {} mounted is {}", die.face,
                   led ? ", cavalry leader " + leader.mark(signedText(leader.value)) : "",
                   cell.mark(fmt::format("{}%", percent)), horse, losses);
    }
    return {pursuitClass, percent, losses};
}

} // namespace adjutant::eia
