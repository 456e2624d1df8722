#include "core/rules/eia/charts/points.h"

namespace adjutant::eia {

int politicalPoints(const Charts& charts, int losingCorps, Tracer tracer) {
    const auto& each = charts.settings.politicalPointsPerCorps;
    const auto& most = charts.settings.mostPoliticalPoints;
    const int points = (losingCorps * toInt(tracer.use(each)) + 9) / 10;
    tracer.say("Political points: {} for each of {} losing corps, rounded up{}",
               each.mark(tenthsText(each.value)), losingCorps,
               points > most.value ? ", at most " + shown(most) : "");
    return points > most.value ? tracer.use(most) : points;
}

void awardPoints(const Day& day, Battle& battle, Tracer tracer) {
    const auto victor = victorOf(battle.state->outcome);
    if (!victor || !isInTheField(battle.situation.ground.kind)) {
        return;
    }
    const Charts& charts = day.rules().charts();
    const Role loser = enemyOf(*victor);
    battle.politicalPoints =
        politicalPoints(charts, day.rules().corps(loser, battle.state->fronts[loser]), tracer);
    for (const Role role : {*victor, loser}) {
        int points = battle.politicalPoints;
        if (matchKey(day.rules().force(role).commander.name).starts_with("napol")) {
            const auto& more = role == loser ? charts.settings.napoleonLossPoints
                                             : charts.settings.napoleonWinPoints;
            points += tracer.use(more);
            tracer.say("Under Napoleon a {} counts {} more", role == loser ? "defeat" : "victory",
                       shown(more));
        }
        Strings powers;
        for (const Contingent& part : battle.roll(role)) {
            if (part.makesACorps() && !part.power.empty() && points > 0 &&
                std::ranges::count(powers, part.power) == 0) {
                battle.awards.push_back(
                    {powers.emplace_back(part.power), role == loser ? -points : points});
            }
        }
    }
}

} // namespace adjutant::eia
