#include "core/rules/republic/charts/assault/assault_rounds.h"

#include "core/base/numbers.h"
#include "core/rules/republic/play/reactions.h"
#include "core/rules/republic/tables/modifiers.h"

namespace adjutant::republic {

AssaultRounds::AssaultRounds(const Charts& charts, Assault assault, const AssaultColumn& column,
                             const Grades& attacker, const Grades& defender)
    : charts_(&charts), assault_(std::move(assault)), column_(&column),
      attacker_{"Attacker", assault_.attacker, attacker, weakestOf(assault_.attacker, attacker)},
      defender_{"Defender", assault_.defender, defender, weakestOf(assault_.defender, defender)} {}

std::vector<AssaultRounds::Support> AssaultRounds::weakestOf(const AssaultSide& side,
                                                             const Grades& grades) {
    std::map<int, Morale> worstByPoints;
    for (std::size_t i = 0; i < side.supports.size(); ++i) {
        Morale& worst = worstByPoints[grades[i + 1]->pointsPerMoraleHit.value];
        worst = std::max(worst, side.supports[i].morale);
    }
    std::vector<Support> weakest;
    for (const auto& [points, morale] : worstByPoints) {
        if (weakest.empty() || morale > weakest.back().morale) {
            weakest.push_back({points, morale});
        }
    }
    return weakest;
}

AssaultRounds::State AssaultRounds::start() const {
    State state{{.rounds = assault_.roundsFought,
                 .attacker = {assault_.attacker.troops.morale},
                 .defender = {assault_.defender.troops.morale}}};
    std::ranges::transform(attacker_.weakest, std::back_inserter(state.supports[0]),
                           &Support::morale);
    std::ranges::transform(defender_.weakest, std::back_inserter(state.supports[1]),
                           &Support::morale);
    return state;
}

std::optional<DieRequest> AssaultRounds::needs(const State& state) const {
    if (state.soFar.end || (assault_.oneRound && state.soFar.rounds > assault_.roundsFought)) {
        return std::nullopt;
    }
    return DieRequest{DieSize::D10,
                      state.attackerDie ? "the defender's die" : "the attacker's die"};
}

AssaultRounds::State AssaultRounds::advance(State state, Die die, Tracer tracer) const {
    if (!state.attackerDie) {
        state.attackerDie = die;
        return state;
    }
    const Die attackerDie = *std::exchange(state.attackerDie, std::nullopt);
    AssaultResult& result = state.soFar;
    ++result.rounds;
    if (!assault_.oneRound) {
        tracer.say("Round {}", result.rounds);
    }
    const AssaultCell& cell = readCell(result, attackerDie, die, tracer);
    takeHits(attacker_, cell.attacker, die.face - attackerDie.face, result.attacker, tracer);
    takeHits(defender_, cell.defender, attackerDie.face - die.face, result.defender, tracer);
    hitSupports(attacker_, die.face - attackerDie.face, state.supports[0], result.attacker, tracer);
    hitSupports(defender_, attackerDie.face - die.face, state.supports[1], result.defender, tracer);
    result.end = ending(result, cell, tracer);
    result.breakthrough = result.end && cell.breakthrough;
    return state;
}

AssaultResult AssaultRounds::decreed(const AssaultCell& cell) const {
    AssaultRounds asWritten = *this;
    asWritten.assault_.allOut = false;
    AssaultResult result = start().soFar;
    ++result.rounds;
    asWritten.takeHits(attacker_, cell.attacker, 0, result.attacker, Tracer());
    asWritten.takeHits(defender_, cell.defender, 0, result.defender, Tracer());
    result.end = asWritten.ending(result, cell, Tracer());
    result.breakthrough = result.end && cell.breakthrough;
    return result;
}

int AssaultRounds::score(const Party& party, Morale morale, Die die, Tracer tracer) const {
    const auto& ofGrade = party.grades.front()->assaultModifier;
    const ModifierSum sum = sumModifiers(*charts_, {"assault"}, party.side.picks, morale, tracer);
    const int total = die.face + tracer.use(ofGrade) + sum.total;
    if (tracer) {
        const std::string grade = fmt::format("{} {}", charts_->labels.of(party.grades.front()->id),
                                              fmt::format("{:+}", ofGrade.value));
        tracer.say("{}: die {}, {}: {}", party.name, die.face, join({grade, sum.parts}), total);
    }
    return total;
}

const AssaultCell& AssaultRounds::readCell(const AssaultResult& soFar, Die attackerDie,
                                           Die defenderDie, Tracer tracer) const {
    const int attack = score(attacker_, soFar.attacker.morale, attackerDie, tracer);
    const int difference = attack - score(defender_, soFar.defender.morale, defenderDie, tracer);
    const std::size_t row = bandFor(column_->differences.bands, difference);
    const auto& cells =
        assault_.allOut && !isAllOutBySettings() ? column_->allOutCells : column_->cells;
    const auto& cell = cells[row].at(toInt(assault_.arm));
    const auto& band = column_->differences.cells[row];
    tracer.use(band, Mark::Start);
    if (tracer) {
        tracer.say("Difference {} → {}, row {}: {}", signedText(difference),
                   midSentence(*charts_, column_->id), bandText(column_->differences.bands[row]),
                   assaultCell().show(cell.value));
    }
    return tracer.use(cell, Mark::Final);
}

Hits AssaultRounds::withAllOut(const Party& party, Hits hits, Tracer tracer) const {
    if (isAllOutBySettings() && hits.panic > 0) {
        const auto& extra = charts_->get<AssaultTables>().allOutLoser;
        hits += tracer.use(extra);
        if (tracer) {
            tracer.say("{} loses an all-out assault: {} more", party.name, hitsText(extra.value));
        }
    }
    return hits;
}

void AssaultRounds::takeHits(const Party& party, Hits hits, int naturalDeficit,
                             AssaultSideResult& result, Tracer tracer) const {
    hits = withAllOut(party, hits, tracer);
    if (naturalDeficit > 0) {
        const auto& points = party.grades.front()->pointsPerMoraleHit;
        const int natural = naturalDeficit / tracer.use(points);
        hits.morale += natural;
        if (tracer) {
            tracer.say("{}'s natural die is {} lower, at {} points a hit: {}M", party.name,
                       naturalDeficit, points.value, natural);
        }
    }
    const auto [morale, overload] = worsen(result.morale, hits.morale);
    if (overload > 0) {
        tracer.say("{} is past demoralized: {}P from the overload", party.name, overload);
    }
    result.morale = morale;
    result.baseHits += hits.bases;
    result.panicHits += hits.panic + overload;
    if (result.panicHits > 0) {
        result.reaction =
            react(*charts_, *party.grades.front(),
                  party.side.troops.earlierPanic + result.panicHits, Mark::Read, tracer);
    }
}

void AssaultRounds::hitSupports(const Party& party, int naturalDeficit, std::vector<Morale>& morale,
                                AssaultSideResult& result, Tracer tracer) {
    for (std::size_t i = 0; naturalDeficit > 0 && i < morale.size(); ++i) {
        const Worsened after =
            worsen(morale[i], naturalDeficit / party.weakest[i].pointsPerMoraleHit);
        morale[i] = after.morale;
        result.supportPanics = result.supportPanics || after.overload > 0;
    }
    for (std::size_t i = 1; tracer && naturalDeficit > 0 && i < party.grades.size(); ++i) {
        tracer.use(party.grades[i]->pointsPerMoraleHit);
    }
    if (result.supportPanics) {
        tracer.say("{} has a unit in support past demoralized", party.name);
    }
}

Spreads AssaultRounds::spreadsOf(const Dice& dice, Tracer tracer) const {
    Spreads spreads;
    const auto add = [&](const Party& party, const Hits& cell, int naturalDeficit,
                         std::optional<Spread>& spread) {
        const Hits hits = withAllOut(party, cell, tracer);
        if (naturalDeficit > 0) {
            tracer.say("{}'s natural die is {} lower", party.name, naturalDeficit);
            std::ranges::for_each(
                party.grades, [&](const Grade* grade) { tracer.use(grade->pointsPerMoraleHit); });
        }
        if (party.side.supports.empty()) {
            return;
        }
        spread = spread.value_or(Spread{.natural = std::vector<int>(party.grades.size())});
        spread->cell += hits;
        for (std::size_t i = 0; i < party.grades.size(); ++i) {
            spread->natural[i] +=
                std::max(0, naturalDeficit) / party.grades[i]->pointsPerMoraleHit.value;
        }
    };
    State state = start();
    for (std::size_t i = 0; i + 1 < dice.size(); i += 2) {
        const AssaultCell& cell = readCell(state.soFar, dice[i], dice[i + 1], tracer);
        add(attacker_, cell.attacker, dice[i + 1].face - dice[i].face, spreads.attacker);
        add(defender_, cell.defender, dice[i].face - dice[i + 1].face, spreads.defender);
        state = advance(advance(state, dice[i], Tracer()), dice[i + 1], Tracer());
    }
    return spreads;
}

std::optional<AssaultEnd> AssaultRounds::ending(const AssaultResult& result,
                                                const AssaultCell& cell, Tracer tracer) const {
    if (result.attacker.panics() || result.defender.panics()) {
        return AssaultEnd::Panic;
    }
    const auto& settings = charts_->get<AssaultTables>();
    const bool pressesOn =
        cell.breakOff && isAllOutBySettings() && !tracer.use(settings.allOutBreaksOff);
    if (pressesOn) {
        tracer.say("An all-out assault does not break off");
    }
    if (!cell.again && !pressesOn) {
        return AssaultEnd::BreakOff;
    }
    if (result.rounds < settings.mostRounds.value) {
        return std::nullopt;
    }
    tracer.use(settings.mostRounds);
    if (tracer) {
        tracer.say("After {} rounds the assault breaks off", settings.mostRounds.value);
    }
    return AssaultEnd::BreakOff;
}

Result<AssaultRounds> prepare(const Charts& charts, const Assault& assault, Tracer /*tracer*/) {
    ADJ_TRY(const AssaultColumn* column,
            findById("column", charts.get<AssaultTables>().columns, assault.column));
    const auto gradesOf = [&](const char* what,
                              const AssaultSide& side) -> Result<AssaultRounds::Grades> {
        AssaultRounds::Grades grades;
        ADJ_TRY(grades.emplace_back(), findById(what, charts.grades, side.troops.grade));
        for (const Troops& support : side.supports) {
            ADJ_TRY(grades.emplace_back(), findById(what, charts.grades, support.grade));
        }
        return grades;
    };
    ADJ_TRY(const auto attacker, gradesOf("attacker's grade", assault.attacker));
    ADJ_TRY(const auto defender, gradesOf("defender's grade", assault.defender));
    ADJ_CHECK(pickable(charts, assaultChart().id()).check(assault.attacker.picks));
    ADJ_CHECK(pickable(charts, assaultChart().id()).check(assault.defender.picks));
    return AssaultRounds(charts, assault, *column, attacker, defender);
}

} // namespace adjutant::republic
