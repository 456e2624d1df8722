#include "app/cli/roster_commands.h"

#include "app/cli/common.h"
#include "core/game/views/unit_views.h"
#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/rules.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rules.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/text/summary.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/rules/republic/units/vocabulary.h"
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

Result<eia::ForcesReading> readForcesOf(const Call& call, const std::string& argument,
                                        const Game& game) {
    ADJ_TRY(const RosterChoices choices,
            rosterChoicesFor(call, eia::forcesFields(eia::chartsOf(game.charts()))));
    ADJ_TRY(const std::string bytes, readFile(pathOf(call.argument(argument)), largestRoster));
    return eia::readForces(game, bytes, choices);
}

Result<bool> isOfCampaign(const Call& call) {
    if (const auto rules = call.options.get("rules")) {
        ADJ_TRY(const std::string id,
                Labels().pick("rules", *rules, {republic::rules().id(), eia::rules().id()}));
        return id == eia::rules().id();
    }
    ADJ_TRY(const ChartSetPtr charts, loadCharts(eia::rules()));
    const auto bytes = readFile(pathOf(call.argument("FILE")), largestRoster);
    return bytes && eia::holdsForces(eia::chartsOf(charts), *bytes, encodingFor(call));
}

Result<> checkForces(const Call& call) {
    ADJ_TRY(const ChartSetPtr charts, chartsFor(call, eia::rules(), std::nullopt));
    ADJ_TRY(const auto reading, readForcesOf(call, "FILE", Game(eia::rules(), setUpEntry(charts))));
    ADJ_CHECK(tellFaults(call, reading));
    const Game game(eia::rules(), setUpEntry(charts, eia::startingForces(reading.forces)));
    Json units = Json::array();
    Strings lines;
    for (const UnitView& unit : viewUnits(game, Viewer::umpire(), Depth::Data)) {
        units.push_back(Json::parse(unit.json));
        lines.push_back(
            fmt::format("{} / {}: {}; {}", unit.side, unit.name, unit.kind, unit.state));
    }
    return call.print({{"units", units}, {"notices", reading.notices}}, lines);
}

Result<std::string> rosterText(const Game& game, bool survivors) {
    if (&game.rules() == &eia::rules() && !eia::boardOf(game).campaign().units().empty()) {
        return eia::forcesCsv(eia::chartsOf(game.charts()),
                              survivors ? eia::survivingForces(game) : eia::forcesAtStart(game));
    }
    if (&game.rules() == &eia::rules()) {
        return badInput("this game has no corps, fleets or leaders to export");
    }
    ADJ_CHECK(requireRules(game, republic::rules()));
    return republic::rosterCsv(republic::boardOf(game).units(),
                               survivors ? republic::RosterExport::Survivors
                                         : republic::RosterExport::Starting);
}

Result<> checkRoster(const Call& call) {
    ADJ_TRY(const bool isCampaign, isOfCampaign(call));
    if (isCampaign) {
        return checkForces(call);
    }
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
    ADJ_TRY(const std::string csv, rosterText(session.game(), call.flag("survivors")));
    ADJ_CHECK(writeExport(pathOf(call.argument("FILE")), csv));
    return call.print({{"file", call.argument("FILE")}}, {"Wrote " + call.argument("FILE")});
}

Result<> importRoster(const Call& call) {
    ADJ_TRY(Session session, openGame(call));
    const Game& game = session.game();
    if (&game.rules() == &eia::rules()) {
        return appendAndPrint(call, session, [&](const Game& now) -> Result<Entry> {
            ADJ_TRY(const auto reading, readForcesOf(call, "FILE", now));
            ADJ_CHECK(accept(call, reading));
            return eia::joinEntry(reading);
        });
    }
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
    if (&rules == &eia::rules()) {
        ADJ_TRY(const auto reading, readForcesOf(call, "roster", Game(rules, setUpEntry(charts))));
        ADJ_CHECK(accept(call, reading));
        return eia::startingForces(reading.forces);
    }
    if (&rules != &republic::rules()) {
        return badInput("--roster is for Republic and Empires in Arms games");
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
         withRosterOptions({chartsOption,
                            {"rules", "republic or eia, where the headings do not tell"},
                            {"start", "The time of turn 1, for times of arrival"}}),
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
