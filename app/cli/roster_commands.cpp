#include "app/cli/roster_commands.h"

#include "app/cli/common.h"
#include "core/game/commands.h"
#include "core/game/ledger/roster_update.h"
#include "core/game/players/no_umpire.h"
#include "core/game/rosters.h"
#include "core/game/views/report_maker.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"

namespace adjutant::cli {
namespace {

Result<Roster> readUnits(const Call& call, const std::string& argument, const Game& game) {
    ADJ_TRY(const Rosters* rosters, rostersOf(game.rules()));
    ADJ_TRY(const RosterChoices choices, rosterChoicesFor(call, rosters->fields(*game.charts())));
    ADJ_TRY(const std::string bytes, readFile(pathOf(call.argument(argument)), largestRoster));
    if (!call.flag("update")) {
        return rosters->read(game, bytes, choices);
    }
    ADJ_CHECK(checkHasUmpire(game));
    return readUpdate(game, bytes, choices).roster;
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

/// Those of --rules, or those that the file's headings tell, or else the first.
Result<const RuleSet*> rulesToCheckBy(const Call& call) {
    if (const auto rules = call.options.get("rules")) {
        return findRuleSet(*rules);
    }
    ADJ_TRY(const std::string bytes, readFile(pathOf(call.argument("FILE")), largestRoster));
    return rulesOfRoster(bytes, fileChoicesFor(call));
}

Result<> checkRoster(const Call& call) {
    ADJ_TRY(const RuleSet* rules, rulesToCheckBy(call));
    ADJ_TRY(const ChartSetPtr charts, chartsFor(call, *rules, {}));
    ADJ_TRY(const Scenario scenario, withOptions({}, *charts, call.options));
    const Game empty(*rules, setUpEntry(charts, nullptr, scenario));
    ADJ_TRY(const Roster roster, readUnits(call, "FILE", empty));
    ADJ_CHECK(tellFaults(call, roster));
    Json units = Json::array();
    Strings lines;
    for (const auto& [json, text] : roster.lines(empty)) {
        units.push_back(Json::parse(json));
        lines.push_back(text);
    }
    return call.print({{"units", units}, {"notices", roster.notices}}, lines);
}

Result<> exportRoster(const Call& call) {
    ADJ_TRY(const Session session, openGame(call));
    ADJ_TRY(const Rosters* rosters, rostersOf(session.game().rules()));
    ADJ_CHECK(checkMayPrint(session.game(), Viewer::umpire()));
    ADJ_TRY(const std::string csv,
            rosters->csv(session.game(), call.flag("survivors") ? RosterExport::Survivors
                                                                : RosterExport::Starting));
    ADJ_CHECK(writeExport(pathOf(call.argument("FILE")), csv));
    return call.print({{"file", call.argument("FILE")}}, {"Wrote " + call.argument("FILE")});
}

Result<> importRoster(const Call& call) {
    return appendAndPrint(call, [&](const Game& game) -> Result<Entry> {
        ADJ_TRY(const Roster roster, readUnits(call, "FILE", game));
        ADJ_CHECK(accept(call, roster));
        return roster.join(game, call.flag("hidden")).and_then([&](const Entry& entry) {
            return withReason(entry, call.argument("reason"));
        });
    });
}

} // namespace

Result<DetailPtr> rosterSetUp(const Call& call, const RuleSet& rules, const ChartSetPtr& charts,
                              const Scenario& scenario) {
    const Game empty(rules, setUpEntry(charts, nullptr, scenario));
    ADJ_TRY(const Roster roster, readUnits(call, "roster", empty));
    ADJ_CHECK(accept(call, roster));
    return roster.startingUnits(empty);
}

Commands rosterCommands() {
    return {{"roster check",
             "Read an order of battle, or list its faults",
             {"FILE"},
             withRosterOptions({chartsOption,
                                {"rules", "republic or eia, where the headings do not tell"},
                                {"start", "The time of turn 1, for times of arrival"}}),
             checkRoster},
            {"roster import",
             "Add the units of a file to a game",
             {"GAME", "FILE"},
             withRosterOptions(
                 {{"hidden", "Unseen by the enemy", OptionKind::Flag},
                  {"update", "Rows whose units exist change those units", OptionKind::Flag},
                  reasonOption,
                  encodingOption}),
             importRoster},
            {"roster export",
             "Write a game's starting order of battle",
             {"GAME", "FILE"},
             {{"survivors", "The units as they stand, without the lost", OptionKind::Flag}},
             exportRoster}};
}

} // namespace adjutant::cli
