#include "app/cli/roster_commands.h"

#include "app/cli/common.h"
#include "core/republic/play/unit_commands.h"
#include "core/republic/rules.h"
#include "core/republic/text/describe.h"
#include "core/republic/text/summary.h"
#include "core/republic/units/roster_file.h"
#include "core/republic/units/vocabulary.h"
#include "core/store/format.h"

namespace adjutant::cli {
namespace {

Result<republic::RosterReading> readUnits(const Call& call, const std::string& argument,
                                          const ChartSetPtr& charts,
                                          republic::RosterContext context) {
    ADJ_TRY(context.choices,
            rosterChoicesFor(call, republic::rosterFields(republic::chartsOf(charts))));
    ADJ_TRY(const std::string bytes, readFile(pathOf(call.argument(argument)), largestRoster));
    return republic::readRoster(republic::chartsOf(charts), bytes, context);
}

/// Each fault gets a line of its own.
Result<> tellFaults(const Call& call, const RosterTable& table) {
    ADJ_CHECK(checkColumns(call, table));
    for (const auto& fault : table.faults) {
        call.err << oneLine(fault) << '\n';
    }
    for (const auto& notice :
         call.flag("json") && table.faults.empty() ? Strings{} : table.notices) {
        call.tell("notice", notice);
    }
    return table.faults.empty() ? Result<>() : Failure(Error{});
}

Result<> checkRoster(const Call& call) {
    ADJ_TRY(const ChartSetPtr charts, chartsFor(call, republic::rules(), std::nullopt));
    ADJ_TRY(const Scenario scenario, withOptions({}, *charts, call.options));
    ADJ_TRY(const auto reading, readUnits(call, "FILE", charts, {clockOf(scenario, *charts)}));
    ADJ_CHECK(tellFaults(call, reading));
    Json units = Json::array();
    Strings lines;
    for (const republic::Profile& profile : reading.units) {
        units.push_back(Json::parse(republic::profileJson(profile)));
        lines.push_back(fmt::format(
            "{}: {}",
            join({profile.side, profile.player, profile.corps, profile.division, profile.name},
                 " / "),
            join({republic::kindText(republic::chartsOf(charts), profile),
                  profile.isLeader() ? "" : counted(profile.bases, "base"),
                  profile.arrives ? "arrives " + republic::dueText(*profile.arrives) : "",
                  profile.entry})));
    }
    return call.print({{"units", units}, {"notices", reading.notices}}, lines);
}

Result<> exportRoster(const Call& call) {
    ADJ_TRY(const Session session, openGame(call));
    ADJ_CHECK(requireRules(session.game(), republic::rules()));
    const auto which = call.flag("survivors") ? republic::RosterExport::Survivors
                                              : republic::RosterExport::Starting;
    ADJ_CHECK(writeExport(pathOf(call.argument("FILE")),
                          republic::rosterCsv(republic::boardOf(session.game()).units(), which)));
    return call.print({{"file", call.argument("FILE")}}, {"Wrote " + call.argument("FILE")});
}

Result<> importRoster(const Call& call) {
    ADJ_TRY(Session session, openGame(call));
    const Game& game = session.game();
    ADJ_CHECK(requireRules(game, republic::rules()));
    ADJ_TRY(const auto reading, readUnits(call, "FILE", game.charts(),
                                          {game.clock(), republic::boardOf(game).units()}));
    ADJ_CHECK(accept(call, reading));
    std::vector<republic::RosterLine> lines;
    std::ranges::transform(reading.units, std::back_inserter(lines), republic::toLine);
    return appendAndPrint(call, session, [&](const Game& now) {
        return republic::joinEntry(now, lines, call.flag("hidden"));
    });
}

} // namespace

Result<DetailPtr> rosterSetUp(const Call& call, const RuleSet& rules, const ChartSetPtr& charts,
                              const Scenario& scenario) {
    if (&rules != &republic::rules()) {
        return badInput("--roster is for Republic games");
    }
    ADJ_TRY(const auto reading, readUnits(call, "roster", charts, {clockOf(scenario, *charts)}));
    ADJ_CHECK(accept(call, reading));
    return republic::startingUnits(reading.units, *charts, scenario);
}

Commands rosterCommands() {
    return {
        {"roster check",
         "Read an order of battle, or list its faults",
         {"FILE"},
         withRosterOptions({chartsOption, {"start", "The time of turn 1, for times of arrival"}}),
         checkRoster},
        {"roster import",
         "Add the units of a file to a game",
         {"GAME", "FILE"},
         withRosterOptions({{"hidden", "Unseen by the enemy", OptionKind::Flag}, encodingOption}),
         importRoster},
        {"roster export",
         "Write a game's starting order of battle",
         {"GAME", "FILE"},
         {{"survivors", "The units as they stand, without the lost", OptionKind::Flag}},
         exportRoster}};
}

} // namespace adjutant::cli
