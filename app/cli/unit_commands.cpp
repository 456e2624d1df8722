#include "core/republic/play/unit_commands.h"

#include "app/cli/common.h"
#include "core/republic/rules.h"
#include "core/republic/text/describe.h"
#include "core/republic/text/summary.h"
#include "core/republic/units/participants.h"
#include "core/republic/units/roster_file.h"
#include "core/store/format.h"

namespace adjutant::cli {
namespace {

Result<> checkRoster(const Call& call) {
    ADJ_TRY(const ChartSetPtr charts, chartsFor(call, republic::rules(), std::nullopt));
    const auto reading = republic::readRosterFile(
        republic::chartsOf(charts), pathOf(call.argument("FILE")), {}, encodingFor(call));
    for (const auto& fault : reading.faults) {
        call.err << oneLine(fault) << '\n';
    }
    for (const auto& notice :
         call.flag("json") && reading.faults.empty() ? Strings{} : reading.notices) {
        call.tell("notice", notice);
    }
    if (!reading.faults.empty()) {
        return Failure(Error{});
    }
    Json units = Json::array();
    Strings lines;
    for (const republic::Profile& profile : reading.units) {
        units.push_back(Json::parse(republic::profileJson(profile)));
        lines.push_back(fmt::format(
            "{}: {}", join({profile.side, profile.player, profile.division, profile.name}, " / "),
            join({republic::kindText(republic::chartsOf(charts), profile),
                  profile.isLeader() ? "" : counted(profile.bases, "base")})));
    }
    return call.print({{"units", units}, {"notices", reading.notices}}, lines);
}

Result<> exportRoster(const Call& call) {
    ADJ_TRY(const Session session, openGame(call));
    ADJ_CHECK(requireRules(session.game(), republic::rules()));
    ADJ_CHECK(writeExport(pathOf(call.argument("FILE")),
                          republic::rosterCsv(republic::boardOf(session.game()).units())));
    return call.print({{"file", call.argument("FILE")}}, {"Wrote " + call.argument("FILE")});
}

Result<> importRoster(const Call& call) {
    ADJ_TRY(Session session, openGame(call));
    ADJ_CHECK(requireRules(session.game(), republic::rules()));
    ADJ_TRY(const auto profiles, rosterFor(call, "FILE", session.game().charts(),
                                           republic::boardOf(session.game()).units()));
    std::vector<republic::RosterLine> lines;
    std::ranges::transform(profiles, std::back_inserter(lines), republic::toLine);
    return appendAndPrint(call, session, [&](const Game& game) {
        return republic::joinEntry(game, lines, call.flag("hidden"));
    });
}

republic::RosterLine withOptions(republic::RosterLine line, const Call& call) {
    for (const auto column : valuesOf<republic::RosterColumn>()) {
        line[column] = call.options.get(nameOf(column)).value_or(line[column]);
    }
    return line;
}

Result<Entry> editUnit(const Call& call, const Game& game) {
    ADJ_TRY(const auto id, republic::pickUnit(republic::boardOf(game), call.argument("UNIT")));
    return republic::editUnitEntry(
        game, id, withOptions(republic::toLine(republic::boardOf(game).find(id)->profile), call));
}

Result<Entry> setUnit(const Call& call, const Game& game) {
    ADJ_TRY(const auto id, republic::pickUnit(republic::boardOf(game), call.argument("UNIT")));
    republic::Condition now = republic::boardOf(game).find(id)->condition;
    ADJ_CHECK(call.options.read("morale", now.morale));
    ADJ_CHECK(call.options.read("bases", now.bases));
    ADJ_CHECK(call.options.read("damage", now.damage));
    ADJ_CHECK(call.options.read("panic-hits", now.panicHits));
    ADJ_CHECK(call.options.read("saved-fire", now.savedFire));
    ADJ_CHECK(call.options.read("lost", now.leaderLost));
    ADJ_CHECK(call.options.read("hidden", now.hidden));
    return republic::setStateEntry(
        game, id, [&](republic::Condition& state) { state = now; }, call.argument("reason"));
}

Result<Entry> removeUnit(const Call& call, const Game& game) {
    ADJ_TRY(const auto id, republic::pickUnit(republic::boardOf(game), call.argument("UNIT")));
    return republic::removeUnitEntry(game, id);
}

} // namespace

Commands unitCommands() {
    const OptionSpec hidden{"hidden", "Unseen by the enemy; --hidden=no reveals", OptionKind::Flag};
    std::vector<OptionSpec> profile;
    for (const auto column : valuesOf<republic::RosterColumn>()) {
        profile.push_back({nameOf(column), "As in an order of battle"});
    }
    std::vector<OptionSpec> joining = profile;
    joining.push_back(hidden);
    const std::vector<OptionSpec> state{
        {"morale", "formed to demoralized"},
        {"bases", "Bases left"},
        {"damage", "Base hits on a battery"},
        {"panic-hits", "Panic hits this turn"},
        {"saved-fire", "The battery has saved its fire", OptionKind::Flag},
        {"lost", "The leader is hors de combat", OptionKind::Flag},
        hidden,
        reasonOption};
    return {
        {"roster check",
         "Read an order of battle, or list its faults",
         {"FILE"},
         {chartsOption},
         checkRoster},
        {"roster import",
         "Add the units of a file to a game",
         {"GAME", "FILE"},
         {hidden, encodingOption},
         importRoster},
        {"roster export", "Write a game's order of battle", {"GAME", "FILE"}, {}, exportRoster},
        {"unit add",
         "Add one unit",
         {"GAME"},
         joining,
         logging(republic::rules(),
                 [](const Call& call, const Game& game) {
                     return republic::joinEntry(game, {withOptions({}, call)}, call.flag("hidden"));
                 })},
        {"unit edit",
         "Change a unit's line of the order of battle",
         {"GAME", "UNIT"},
         profile,
         logging(republic::rules(), editUnit)},
        {"unit set",
         "Set a unit's state",
         {"GAME", "UNIT"},
         state,
         logging(republic::rules(), setUnit)},
        {"unit remove",
         "Take a unit out of the game",
         {"GAME", "UNIT"},
         {},
         logging(republic::rules(), removeUnit)},
    };
}

} // namespace adjutant::cli
