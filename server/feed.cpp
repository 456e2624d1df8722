#include "server/feed.h"

#include "core/base/json_reader.h"
#include "core/game/turn.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/rules.h"
#include "server/page_json.h"

namespace adjutant::server {
namespace {

struct LogLine {
    int number = 0;
    std::string moment;
    std::string text;
    std::string footnote;
    bool struck = false;
    Strings reasons;
};

void fields(auto& io, LogLine& line) {
    io("number", line.number);
    io("moment", line.moment);
    io("text", line.text);
    io("footnote", line.footnote);
    io("struck", line.struck);
    io("reasons", line.reasons);
}

struct UnitLine {
    const UnitView& unit;
};

void fields(auto& io, UnitLine& line) {
    io("name", line.unit.name);
    io("side", line.unit.side);
    io("kind", line.unit.kind);
    io("state", line.unit.state);
    io("lost", line.unit.lost);
}

/// Newest first.
std::vector<LogLine> logFor(const Game& game, const Viewer& viewer, int length) {
    std::vector<LogLine> log;
    for (int number = game.size(); number > 0 && std::ssize(log) < length; --number) {
        if (const auto view = viewEntry(game, EntryNumber{number}, viewer)) {
            log.push_back({number, momentText(game, view->moment), view->sentence,
                           footnoteText(*view, standingText(game, *view)), view->isStruck(),
                           viewTrace(game, *view).steps});
        }
    }
    return log;
}

/// The chits that this seat has yet to seal.
Json sealsFor(const Game& game, const Seat& seat) {
    Json seals = Json::array();
    const eia::Battle* battle =
        &game.rules() == &eia::rules() ? eia::boardOf(game).battle() : nullptr;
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

Json openingsJson(const Game& game, const Seat& seat, const std::vector<UnitView>& units) {
    static constexpr auto calls = nameList("due", "offered", "on-request");
    std::map<UnitId, std::size_t> places;
    for (std::size_t i = 0; i < units.size(); ++i) {
        places[units[i].id] = i;
    }
    Json all = Json::array();
    for (const Opening& opening : openingsFor(game, seat)) {
        Json& json = all.emplace_back(Json{{"chart", opening.chart.text},
                                           {"title", opening.title},
                                           {"label", opening.label},
                                           {"options", optionsJson(opening.options)},
                                           {"call", calls.at(toInt(opening.call))},
                                           {"units", Json::array()}});
        for (const UnitId id : opening.units) {
            json["units"].push_back(places.at(id));
        }
    }
    return all;
}

/// Of the seat's last roll in this phase, as it now stands.
Json resultJson(const Game& game, const Seat& seat) {
    const Moment now = game.moment();
    for (int number = game.size(); number > 0 && game.entry(EntryNumber{number}).moment == now;
         --number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (!entry.sender || entry.sender->id.empty() ||
            Seat{entry.sender->side, entry.sender->player} != seat) {
            continue;
        }
        // A commander follows the battle after their own die.
        EntryNumber latest = entry.number;
        for (int later = number + 1; later <= game.size(); ++later) {
            const Entry& step = game.entry(EntryNumber{later});
            latest = step.kind == EntryKind::Ruling && step.refersTo == latest &&
                             game.standing(step.number).counts()
                         ? step.number
                         : latest;
        }
        const auto view = viewEntry(game, game.inForce(latest).number, seat.viewer());
        Json json = cardJson(view ? viewCard(game, *view, seat.viewer())
                                  : Card{.headline = "Logged, with nothing to be seen"});
        const bool amended = game.standing(entry.number).amendedBy.has_value();
        if ((!view || !view->whole) && !amended && latest == entry.number && !entry.dice.empty()) {
            json["lines"].push_back(
                join({"You rolled " + diceText(entry.dice), entry.sender->shown}, ": "));
        }
        json.update(Json{{"id", entry.sender->id},
                         {"struck", !game.standing(entry.number).counts()},
                         {"footnote", join({view ? footnoteText(*view, "") : "",
                                            !game.standing(entry.number).counts()
                                                ? "taken back by the umpire"
                                                : (amended ? "amended by the umpire" : "")},
                                           " · ")}});
        return json;
    }
    return {};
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

Feed::Feed(const Game& game, const Viewer& viewer, int logLength)
    : game_(game), units_(viewUnits(game, viewer)), owed_(viewOwed(game, viewer)) {
    Json common{{"moment", momentText(game, game.moment())}};
    auto log = logFor(game, viewer, logLength + 1);
    common["more"] = std::ssize(log) > logLength && logLength < longestLog;
    log.resize(std::min<std::size_t>(log.size(), logLength));
    common["log"] = toJson(log);
    common["score"] =
        scoreJson(game.rules().storyteller().scoreboard(game, viewer).value_or(Scoreboard{}));
    Json& units = common["units"] = Json::array();
    for (const UnitView& unit : units_) {
        units.push_back(toJson(UnitLine{unit}));
    }
    common_ = jsonText(common);
}

std::string Feed::stateFor(const Seat& seat, bool playersRoll) const {
    std::vector<UnitView> own;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < units_.size(); ++i) {
        const UnitView& unit = units_[i];
        if (seat.owns(unit.side, unit.player)) {
            own.push_back(unit);
            places.push_back(i);
        }
    }
    Strings owed;
    for (const OwedCheck& check : owed_) {
        if (seat.side.empty() || isOwedBy(check, own)) {
            owed.push_back(check.text);
        }
    }
    // Two objects joined as one: the comma takes the place of their braces.
    std::string state = jsonText(
        {{"seat", seat.title()},
         {"mine", places},
         {"owed", owed},
         {"seals", sealsFor(game_, seat)},
         {"rolls", playersRoll && !seat.side.empty() ? openingsJson(game_, seat, units_) : Json()},
         {"result", resultJson(game_, seat)}});
    state.back() = ',';
    return state.append(common_, 1);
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
        ADJ_TRY(Entry entry, eia::sealEntry(game, request.role, request.order));
        entry.sender = {seat.side, seat.player};
        return entry;
    };
}

} // namespace adjutant::server
