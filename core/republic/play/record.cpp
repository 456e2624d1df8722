#include "core/republic/play/record.h"

#include "core/base/json_reader.h"

namespace adjutant::republic {

// These names are the file format, and for results the command line's too.
static double& soleField(Inches& inches) {
    return inches.value;
}

void fields(auto& io, Hits& v) {
    io.optional("morale", v.morale);
    io.optional("bases", v.bases);
    io.optional("panic", v.panic);
}

void fields(auto& io, Troops& v) {
    io("grade", v.grade);
    io("morale", v.morale);
    io.optional("earlier_panic", v.earlierPanic);
}

void fields(auto& io, Artillery& v) {
    io("gun", v.gun);
    io("range", v.range);
    io.optional("with", v.picks);
    io.optional("tandem", v.tandem);
    io.optional("target", v.target);
}

void fields(auto& io, TargetResult& v) {
    io("morale", v.morale);
    io("panic_hits", v.panicHits);
    io("reaction", v.reaction);
}

void fields(auto& io, ArtilleryResult& v) {
    io("morale_hits", v.hits.morale);
    io("base_hits", v.hits.bases);
    io.optional("tandem_morale_hits", v.tandemMoraleHits);
    io.optional("target", v.target);
}

void fields(auto& io, Maneuver& v) {
    fields(io, v.troops);
    io.optional("with", v.picks);
}

void fields(auto& io, ManeuverResult& v) {
    io("allowed", v.allowed);
}

void fields(auto& io, SkirmishAttack& v) {
    io("skirmisher", v.skirmisher);
    io.optional("with", v.picks);
}

void fields(auto& io, SkirmishAttackResult& v) {
    io("effect", v.effect);
}

void fields(auto& io, SkirmishBlock& v) {
    io("skirmisher", v.skirmisher);
    io.optional("with", v.picks);
}

void fields(auto& io, SkirmishBlockResult& v) {
    io("blocked", v.blocked);
}

void fields(auto& io, Movement& v) {
    io("mover", v.mover);
    io.optional("assault", v.assault);
    io.optional("formation_change", v.formationChange);
    io.optional("grade", v.grade);
    io.optional("base_hits", v.baseHits);
    io.optional("rough", v.rough);
}

void fields(auto& io, MovementResult& v) {
    io("inches", v.inches);
    io("fatigue_morale_hits", v.fatigueMoraleHits);
}

void fields(auto& io, HorsDeCombat& v) {
    io.optional("with", v.picks);
}

void fields(auto& io, HorsDeCombatResult& v) {
    io("casualty", v.casualty);
}

void fields(auto& io, AssaultSide& v) {
    fields(io, v.troops);
    io.optional("with", v.picks);
    io.optional("supports", v.supports);
}

void fields(auto& io, Assault& v) {
    io("column", v.column);
    io("arm", v.arm);
    io.optional("all_out", v.allOut);
    io("attacker", v.attacker);
    io("defender", v.defender);
    io.optional("rounds_fought", v.roundsFought);
    io.optional("one_round", v.oneRound);
}

void fields(auto& io, Spread& v) {
    io("cell", v.cell);
    io("natural_morale_hits", v.natural);
}

void fields(auto& io, AssaultSideResult& v) {
    io("morale", v.morale);
    io("base_hits", v.baseHits);
    io("panic_hits", v.panicHits);
    io("reaction", v.reaction);
    io.optional("support_panics", v.supportPanics);
}

void fields(auto& io, AssaultResult& v) {
    io("rounds", v.rounds);
    io("end", v.end);
    io("breakthrough", v.breakthrough);
    io("attacker", v.attacker);
    io("defender", v.defender);
}

void fields(auto& io, Panic& v) {
    io("grade", v.grade);
    io("panic_hits", v.panicHits);
}

void fields(auto& io, PanicResult& v) {
    io("reaction", v.reaction);
    io.optional("inches", v.inches);
    io.optional("facing", v.facing);
}

void fields(auto& io, DivisionPanic& v) {
    io("grade", v.grade);
    io.optional("with", v.picks);
}

void fields(auto& io, DivisionPanicResult& v) {
    io("reaction", v.reaction);
}

void fields(auto& io, Rally& v) {
    fields(io, v.troops);
    io.optional("with", v.picks);
}

void fields(auto& io, RallyResult& v) {
    io("morale", v.morale);
}

void fields(auto& io, Division& v) {
    io("side", v.side);
    io("name", v.name);
}

void fields(auto& io, Profile& v) {
    io("side", v.side);
    io.optional("player", v.player);
    io.optional("division", v.division);
    io("name", v.name);
    io("kind", v.kind);
    io.optional("grade", v.grade);
    io.optional("bases", v.bases);
    io.optional("gun", v.gun);
    io.optional("leader", v.leader);
    io.optional("notes", v.notes);
}

void fields(auto& io, Condition& v) {
    io("morale", v.morale);
    io("bases", v.bases);
    io.optional("damage", v.damage);
    io.optional("panic_hits", v.panicHits);
    io.optional("saved_fire", v.savedFire);
    io.optional("leader_lost", v.leaderLost);
    io.optional("hidden", v.hidden);
}

void fields(auto& io, Participants& v) {
    io.optional("actors", v.actors);
    io.optional("targets", v.targets);
    io.optional("tandem", v.tandem);
    io.optional("division", v.division);
    io.optional("nearby", v.nearby);
}

void fields(auto& io, Share& v) {
    io("unit", v.unit);
    fields(io, v.hits);
}

void fields(auto& io, Basis& v) {
    io("unit", v.unit);
    io.optional("morale", v.morale);
    io("bases", v.bases);
    io.optional("damage", v.damage);
    io.optional("panic_hits", v.panicHits);
    io.optional("saved_fire", v.savedFire);
}

namespace effect {
void fields(auto& io, Join& v) {
    io("unit", v.unit);
    io("profile", v.profile);
    io.optional("hidden", v.hidden);
}

void fields(auto& io, Edit& v) {
    io("unit", v.unit);
    io("was", v.was);
    io("now", v.now);
}

void fields(auto& io, SetState& v) {
    io("unit", v.unit);
    io("was", v.was);
    io("now", v.now);
}

void fields(auto& io, Remove& v) {
    io("unit", v.unit);
}

void fields(auto& io, TakeHits& v) {
    io("unit", v.unit);
    fields(io, v.hits);
    io.optional("overload", v.overload);
}

void fields(auto& io, Destroyed& v) {
    io("unit", v.unit);
}

void fields(auto& io, React& v) {
    io("unit", v.unit);
    io("reaction", v.reaction);
}

void fields(auto& io, Rallied& v) {
    io("unit", v.unit);
    io("morale", v.morale);
}

void fields(auto& io, Fired& v) {
    io("unit", v.unit);
    io("bases", v.bases);
}

void fields(auto& io, Tire& v) {
    io("unit", v.unit);
    io("morale_hits", v.moraleHits);
}

void fields(auto& io, LoseLeader& v) {
    io("unit", v.unit);
}

void fields(auto& io, Waive& v) {
    io("check", v.check);
    io.optional("unit", v.unit);
    io.optional("division", v.division);
    io.optional("assault", v.assault);
}

void fields(auto& io, RalliesDue& v) {
    io("side", v.side);
}

void fields(auto& /*io*/, EndPlayerTurn& /*v*/) {}

void fields(auto& io, EndTurn& v) {
    io("clears_panic", v.clearsPanic);
}
} // namespace effect

static void ruledFields(auto& io, Ruled& v) {
    std::visit([&](auto& situation) { io("situation", situation); }, v.request.situation);
    std::visit([&](auto& outcome) { io("result", outcome); }, v.outcome);
    io.optional("cast", v.request.participants);
    io.optional("filled", v.request.filled);
    io.optional("continues", v.request.continues);
    io.optional("shares", v.request.shares);
    io.optional("breaks_through", v.request.breaksThrough);
    io.optional("basis", v.basis);
    io.optional("attacker_spread", v.spreads.attacker);
    io.optional("defender_spread", v.spreads.defender);
}

template <class Io>
void fields(Io& io, Record& v) {
    auto chart = v.ruled ? std::optional(chartOf(v.ruled->request.situation)) : std::nullopt;
    io.optional("chart", chart);
    if (chart && !v.ruled) {
        v.ruled = Ruled{{blankSituation(*chart)}, blankOutcome(*chart)};
    }
    if (v.ruled) {
        ruledFields(io, *v.ruled);
    }
    io("effects", v.effects);
    io.optional("actor", v.names.actor);
    io.optional("target", v.names.target);
    io.optional("tandem", v.names.tandem);
}

UnitIds Participants::involved() const {
    UnitIds all = actors;
    all.insert(all.end(), targets.begin(), targets.end());
    if (tandem) {
        all.push_back(*tandem);
    }
    return all;
}

std::string Record::json() const {
    return jsonText(toJson(*this));
}

Result<DetailPtr> readRecord(std::string_view json) {
    ADJ_TRY(Record record, parseJson<Record>(json));
    return std::make_shared<const Record>(std::move(record));
}

std::string outcomeJson(const Outcome& outcome) {
    return jsonText(std::visit([](const auto& held) { return toJson(held); }, outcome));
}

} // namespace adjutant::republic
