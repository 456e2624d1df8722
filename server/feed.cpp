#include "server/feed.h"

#include "core/base/json.h"
#include "core/eia/commands.h"
#include "core/eia/rules.h"
#include "core/game/turn.h"
#include "core/game/view.h"

namespace adjutant::server {
namespace {

Json logFor(const Game& game, const Viewer& viewer, int length, bool& more) {
    Json log = Json::array();
    for (int number = game.size(); number > 0 && !more; --number) {
        const auto view = viewEntry(game, EntryNumber{number}, viewer);
        more = view && std::ssize(log) == length;
        if (!view || more) {
            continue;
        }
        const Entry& entry = game.entry(view->number);
        log.push_back({{"number", number},
                       {"moment", momentText(*entry.charts, view->moment)},
                       {"text", view->sentence},
                       {"footnote", footnoteText(*view, standingText(game, *view))},
                       {"struck", view->isStruck()},
                       {"reasons", viewTrace(game, *view).steps}});
    }
    return log;
}

/// The chits that this seat has yet to seal.
Json sealsFor(const Game& game, const Seat& seat) {
    Json seals = Json::array();
    const eia::Battle* battle =
        &game.rules() == &eia::rules() ? eia::theatreOf(game).battle() : nullptr;
    for (const eia::Role role : eia::bothRoles) {
        if (battle == nullptr || battle->orders[role] ||
            battle->situation.armies[role].side != seat.side) {
            continue;
        }
        Json chits = Json::array();
        for (const eia::ChitId& chit : eia::chartsOf(game.charts()).chits[role]) {
            chits.push_back({{"id", chit.text},
                             {"label", game.charts()->labels.of(chit)},
                             {"flank", chit == eia::outflank}});
        }
        seals.push_back({{"role", nameOf(role)},
                         {"army", battle->name(role)},
                         {"enemy", battle->name(enemyOf(role))},
                         {"day", battle->day},
                         {"factors", battle->situation.armies[role].factors()},
                         {"chits", chits}});
    }
    return seals;
}

struct SealRequest {
    eia::Role role = eia::Role::Attacker;
    eia::Order order;
};

void fields(auto& io, SealRequest& request) {
    io("role", request.role);
    io("chit", request.order.chit);
    io.optional("flank", request.order.flank);
}

} // namespace

std::string stateFor(const Game& game, const Seat& seat, int logLength) {
    const Viewer viewer = seat.viewer();
    std::vector<UnitSummary> own;
    Json units = Json::array();
    for (const UnitSummary& unit : game.rules().units(game, game.board(), viewer)) {
        const bool mine =
            unit.side == seat.side && (unit.player == seat.player || unit.player.empty());
        if (mine) {
            own.push_back(unit);
        }
        units.push_back({{"name", unit.name},
                         {"side", unit.side},
                         {"kind", unit.kind},
                         {"state", unit.state},
                         {"lost", unit.lost},
                         {"mine", mine}});
    }
    Strings owed;
    for (const OwedCheck& check : viewOwed(game, viewer)) {
        if (seat.side.empty() || isOwedBy(check, own)) {
            owed.push_back(check.text);
        }
    }
    bool more = false;
    const Json log = logFor(game, viewer, logLength, more);
    return jsonText({{"seat", seat.title()},
                     {"moment", momentText(*game.charts(), game.moment())},
                     {"units", units},
                     {"owed", owed},
                     {"seals", sealsFor(game, seat)},
                     {"log", log},
                     {"more", more && logLength < longestLog}});
}

Result<Command> sealCommand(const Seat& seat, std::string_view body) {
    const auto request = parseJson<SealRequest>(body);
    if (!request) {
        return badInput("a chit is sealed with its role, chit and flank");
    }
    return [seat, request = *request](const Game& game) -> Result<Entry> {
        if (&game.rules() != &eia::rules()) {
            return badInput("this game has no chits");
        }
        ADJ_TRY(const eia::Battle* battle, eia::battleIn(game.board()));
        if (battle->situation.armies[request.role].side != seat.side) {
            return badInput("that army is not yours");
        }
        return eia::sealEntry(game, request.role, request.order);
    };
}

} // namespace adjutant::server
