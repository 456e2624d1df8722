#include "core/rules/republic/play/record.h"

#include "core/base/json_reader.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/rulings/shares.h"

// These names are the file format.

namespace adjutant {

void fields(auto& io, Division& v) {
    io("side", v.side);
    io("name", v.name);
    io.optional("corps", v.corps);
}

void fields(auto& io, Participants& v) {
    io.optional("actors", v.actors);
    io.optional("targets", v.targets);
    io.optional("tandem", v.tandem);
    io.optional("division", v.division);
    io.optional("nearby", v.nearby);
}

} // namespace adjutant

namespace adjutant::republic {
void fields(auto& io, Spread& v) {
    io("cell", v.cell);
    io("natural_morale_hits", v.natural);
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
    io.optional("corps", v.corps);
    io.optional("arrives", v.arrives);
    io.optional("entry", v.entry);
    io.optional("rating", v.rating);
    io.optional("morale", v.morale);
    io.optional("damage", v.damage);
}

void fields(auto& io, Condition& v) {
    io("morale", v.morale);
    io("bases", v.bases);
    io.optional("damage", v.damage);
    io.optional("panic_hits", v.panicHits);
    io.optional("saved_fire", v.savedFire);
    io.optional("leader_lost", v.leaderLost);
    io.optional("awaited", v.awaited);
    io.optional("arrives", v.arrives);
    io.optional("hidden", v.hidden);
}

void fields(auto& io, Share& v) {
    io("unit", v.unit);
    fields(io, v.hits);
    if constexpr (std::is_same_v<decltype(io), codec::Writer&>) {
        io("of", v.of);
    } else if (bool likeAll = false; !io.optional("of", v.of) && io.optional("like_all", likeAll)) {
        v.of = ShareOf::Each;
    }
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
    io.optional("awaited", v.awaited);
    io.optional("replaces", v.replaces);
}

void fields(auto& io, Arrive& v) {
    io("unit", v.unit);
}

void fields(auto& io, Fatigued& v) {
    io("unit", v.unit);
    io("morale_hits", v.moraleHits);
    io("morale", v.morale);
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

static void chartFields(codec::Writer& io, const std::optional<Ruled>& ruled) {
    if (ruled) {
        const RepublicChart& chart = chartOf(ruled->request);
        io("chart", chart.id());
        io.object["situation"] = chart.situationJson(ruled->request.situation);
        io.object["result"] = chart.json(ruled->outcome);
    }
}

static void chartFields(codec::Reader& io, std::optional<Ruled>& ruled) {
    if (ChartId id; io.optional("chart", id)) {
        const RepublicChart* chart = findChart(id);
        if (chart == nullptr) {
            throw codec::Unknown("the chart " + inQuotes(id.text));
        }
        ruled = chart->read(io.object.at("situation"), io.object.at("result"));
    }
}

static void ruledFields(auto& io, Ruled& v) {
    io.optional("cast", v.request.participants);
    io.optional("filled", v.request.filled);
    io.optional("target_filled", v.request.targetFilled);
    io.optional("continues", v.request.continues);
    Shares shares = sharesOf(v.request);
    Spreads spreads = spreadsOf(v);
    io.optional("shares", shares);
    io.optional("breaks_through", v.request.breaksThrough);
    io.optional("attacker_spread", spreads.attacker);
    io.optional("defender_spread", spreads.defender);
    if constexpr (std::is_same_v<decltype(io), codec::Reader&>) {
        v.request.sharing = asSharing(std::move(shares));
        v.workings = spreads == Spreads{} ? Workings() : Workings(std::move(spreads));
    }
}

void fields(auto& io, Record& v) {
    chartFields(io, v.ruled);
    if (v.ruled) {
        ruledFields(io, *v.ruled);
    }
    io.optional("basis", v.basis);
    io("effects", v.effects);
    io.optional("actor", v.names.actor);
    io.optional("target", v.names.target);
    io.optional("tandem", v.names.tandem);
}

std::string Record::json() const {
    return jsonText(toJson(*this));
}

UnitIds Record::unitsChanged() const {
    UnitIds units = ruled ? ruled->request.participants.actors : UnitIds{};
    for (const Effect& change : effects) {
        if (const auto unit = unitOf(change)) {
            units.push_back(*unit);
        }
    }
    return units;
}

bool Record::concerns(UnitId unit) const {
    return std::ranges::count(basis, unit, &Basis::unit) > 0 ||
           std::ranges::any_of(effects, [&](const Effect& change) {
               return unitOf(change) == unit && !std::holds_alternative<effect::Fatigued>(change);
           });
}

Result<DetailPtr> readRecord(std::string_view json) {
    ADJ_TRY(Record record, parseJson<Record>(json));
    if (record.ruled && !record.ruled->request.sharing.isEmpty() &&
        json.find(R"("of":")") == std::string_view::npos) {
        settleOldShares(*record.ruled);
    }
    return std::make_shared<const Record>(std::move(record));
}

} // namespace adjutant::republic
