#include "app/cli/common.h"
#include "core/game/commands.h"
#include "core/game/newer_values.h"
#include "core/game/turn.h"
#include "core/game/view.h"
#include "core/republic/play/unit_commands.h"
#include "core/republic/rules.h"
#include "core/session/rule_sets.h"

namespace adjutant::cli {
namespace {

Result<> printStatus(const Call& call, const Game& game) {
    ADJ_TRY(const Viewer viewer, viewerFor(call, game));
    const Moment now = game.moment();
    Strings lines{momentText(*game.charts(), now)};
    Json units = Json::array();
    std::string side;
    for (const UnitSummary& unit : game.rules().units(game, game.board(), viewer)) {
        units.push_back(Json::parse(unit.json()));
        if (std::exchange(side, unit.side) != unit.side) {
            lines.push_back(unit.side);
        }
        lines.push_back("  " + join({unit.name, join({unit.kind, unit.state}, "; ")}, ": "));
    }
    Json owed = Json::array();
    for (const OwedCheck& check : viewOwed(game, viewer)) {
        owed.push_back({{"check", check.chart.text},
                        {"unit", check.unit},
                        {"side", check.side},
                        {"text", check.text}});
        lines.push_back("Owed: " + check.text);
    }
    const std::string newer = newerValuesText(game);
    if (!newer.empty()) {
        lines.push_back(newer + "; 'adjutant-cli charts update GAME' takes them");
    }
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return call.print({{"turn", now.turn},
                       {"side", orNull(now.side)},
                       {"phase", orNull(now.phase.text)},
                       {"units", units},
                       {"owed", owed},
                       {"rules", game.rules().id()},
                       {"entries", game.size()},
                       {"fog", game.hasFog()},
                       {"newer_values", !newer.empty()}},
                      lines);
}

Result<> newGame(const Call& call) {
    if (!call.options.has("rules")) {
        return badInput("give the rules: --rules republic, eia or own");
    }
    ADJ_TRY(const RuleSet* rules, findRuleSet(call.argument("rules")));
    // Beside an order of battle, --encoding speaks of that.
    ADJ_TRY(const ChartSetPtr charts,
            chartsFor(call, *rules, call.options.has("roster") ? std::nullopt : encodingFor(call)));
    DetailPtr units;
    if (call.options.has("roster")) {
        if (rules != &republic::rules()) {
            return badInput("--roster is for Republic games");
        }
        ADJ_TRY(const auto profiles, rosterFor(call, "roster", charts));
        units = republic::startingUnits(profiles);
    }
    ADJ_TRY(const Session session, Session::create(pathOf(call.argument("GAME")),
                                                   Game(*rules, setUpEntry(charts, units))));
    return printStatus(call, session.game());
}

Result<> status(const Call& call) {
    ADJ_TRY(const Session session, openGame(call));
    return printStatus(call, session.game());
}

Result<> note(const Call& call) {
    Audience audience;
    if (const auto reader = call.options.get("for")) {
        audience = matchKey(*reader) == "umpire" ? Audience{Scope::Umpire}
                                                 : Audience{Scope::Side, *reader};
    }
    return appendAndPrint(
        call, [&](const Game& game) { return noteEntry(game, call.argument("TEXT"), audience); });
}

Result<> fog(const Call& call) {
    const std::string state = lowercase(call.argument("STATE"));
    if (state != "on" && state != "off") {
        return badInput("fog is on or off, not {}", inQuotes(state));
    }
    return appendAndPrint(call, [&](const Game& game) { return fogEntry(game, state == "on"); });
}

Result<> recover(const Call& call) {
    ADJ_TRY(const Recovery saved,
            Session::recover(pathOf(call.argument("GAME")), pathOf(call.argument("COPY"))));
    return call.print(
        {{"entries", saved.session.game().size()}, {"replaced_tables", saved.replacedTables}},
        {saved.account});
}

} // namespace

Commands gameCommands() {
    const auto appending = [](const Command& command) {
        return [command](const Call& call) { return appendAndPrint(call, command); };
    };
    return {
        {"new",
         "Start a game; never overwrites a file",
         {"GAME"},
         {{"rules", "republic, eia, or own for a game of your own charts"},
          {"roster", "An order of battle"},
          chartsOption},
         newGame},
        {"status",
         "The turn, the units and the checks owed",
         {"GAME"},
         {{"side", "As this side, or a spectator, sees it"}},
         status},
        {"note",
         "Add a note",
         {"GAME", "TEXT"},
         {{"for", "A side, or umpire: nobody else sees it"}},
         note},
        {"next-phase", "Move on to the next phase", {"GAME"}, {}, appending(nextPhaseEntry)},
        {"undo", "Take back the last entry", {"GAME"}, {}, appending(undoEntry)},
        {"redo", "Bring back what was last undone", {"GAME"}, {}, appending(redoEntry)},
        {"fog", "Turn fog of war on or off", {"GAME", "STATE"}, {}, fog},
        {"recover", "Copy what can be read of a damaged game", {"GAME", "COPY"}, {}, recover},
    };
}

} // namespace adjutant::cli
