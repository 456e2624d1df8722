#include "app/cli/common.h"
#include "app/cli/roster_commands.h"
#include "core/base/numbers.h"
#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/ledger/reminders.h"
#include "core/game/ledger/sides.h"
#include "core/game/newer_values.h"
#include "core/game/turn.h"
#include "core/game/undo.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/view.h"
#include "core/session/rule_sets.h"

namespace adjutant::cli {
namespace {

Json statsJson(const StatValues& stats) {
    Json json = Json::object();
    for (const auto& [name, value] : stats) {
        json[name] = toJson(value);
    }
    return json;
}

Json sidesJson(const Game& game, const Viewer& viewer) {
    Json sides = Json::array();
    for (const std::string& side : viewSides(game, viewer)) {
        sides.push_back({{"name", side},
                         {"colour", nameOf(sideColours(game).at(side))},
                         {"stats", statsJson(viewStats(game, viewer, side))}});
    }
    return sides;
}

Result<> printStatus(const Call& call, const Game& game) {
    ADJ_TRY(const Viewer viewer, viewerFor(call, game));
    const Moment now = game.moment();
    Strings lines{game.scenario().title, momentText(game, now)};
    Json units = Json::array();
    std::string side;
    for (const UnitView& unit :
         viewUnits(game, viewer, call.flag("json") ? Depth::Data : Depth::Words)) {
        if (call.flag("json")) {
            units.emplace_back(Json::parse(unit.json))["stats"] = statsJson(unit.stats);
        }
        if (std::exchange(side, unit.side) != unit.side) {
            lines.push_back(unit.side);
        }
        lines.push_back("  " + join({unit.name, join({unit.kind, unit.state}, "; ")}, ": "));
    }
    for (const auto& [holder, note] : viewSideNotes(game, game.board(), viewer)) {
        lines.push_back(join({holder, note}, " · "));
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
    Json json{{"turn", now.turn},
              {"side", orNull(now.side)},
              {"phase", orNull(now.phase.text)},
              {"units", units},
              {"owed", owed},
              {"rules", game.rules().id()},
              {"entries", game.size()},
              {"fog", game.hasFog()},
              {"umpire", game.hasUmpire()},
              {"newer_values", !newer.empty()},
              {"title", orNull(game.scenario().title)},
              {"clock", game.clock() ? Json(timeText(game.clock()->timeOf(now.turn))) : Json()},
              {"last_turn", toJson(game.scenario().lastTurn)},
              {"sides", sidesJson(game, viewer)},
              {"stats", statsJson(viewStats(game, viewer))}};
    json.update(Json::parse(game.rules().storyteller().statusJson(game, viewer)));
    Strings points;
    for (const Json& power : json.value("powers", Json::array())) {
        points.push_back(power["name"].get<std::string>() + " " +
                         signedText(power["political_points"]));
    }
    lines.push_back(points.empty() ? "" : "Political points: " + join(points));
    return call.print(json, lines);
}

Result<Game> gameFrom(const Call& call) {
    if (call.options.has("roster") || call.options.has("charts") || call.options.has("rules")) {
        return badInput(
            "a scenario brings its own rules, charts and units, so --from takes none of them");
    }
    ADJ_TRY(const Session source, openGame(call, "from"));
    ADJ_TRY(const Scenario scenario,
            withOptions(source.game().scenario(), *source.game().charts(), call.options));
    return freshStart(scenario == source.game().scenario()
                          ? source.game()
                          : source.game().with(scenarioEntry(source.game(), call.options).value()));
}

Result<Game> gameAsked(const Call& call) {
    if (!call.options.has("rules")) {
        return badInput("give the rules: --rules republic, eia or own");
    }
    ADJ_TRY(const RuleSet* rules, findRuleSet(call.argument("rules")));
    // Beside an order of battle, --encoding and --tab speak of that.
    ADJ_TRY(
        const ChartSetPtr charts,
        chartsFor(call, *rules, call.options.has("roster") ? FileChoices{} : fileChoicesFor(call)));
    ADJ_TRY(const Scenario scenario, withOptions({}, *charts, call.options));
    DetailPtr units;
    if (call.options.has("roster")) {
        ADJ_TRY(units, rosterSetUp(call, *rules, charts, scenario));
    }
    return Game(*rules, setUpEntry(charts, units, scenario));
}

Result<> newGame(const Call& call) {
    ADJ_TRY(const Game game, call.options.has("from") ? gameFrom(call) : gameAsked(call));
    ADJ_TRY(const Session session, Session::create(pathOf(call.argument("GAME")), game));
    return printStatus(call, session.game());
}

Result<> scenario(const Call& call) {
    ADJ_TRY(Session session, openGame(call));
    const Game& game = session.game();
    ADJ_TRY(const Scenario wanted, withOptions(game.scenario(), *game.charts(), call.options));
    if (wanted != game.scenario()) {
        ADJ_CHECK(appendOrTell(session,
                               [&](const Game& now) { return scenarioEntry(now, call.options); }));
    }
    Strings lines{capitalized(scenarioText(wanted, *game.charts()))};
    if (const auto file = call.options.get("save")) {
        ADJ_CHECK(checkMayPrint(game, Viewer::umpire()));
        ADJ_CHECK(Session::create(pathOf(*file), freshStart(game)));
        lines.push_back("Wrote " + *file);
    }
    const std::string start = whenText(wanted, *game.charts(), 1);
    return call.print(
        {{"title", wanted.title.empty() ? Json() : Json(wanted.title)},
         {"start", start.empty() ? Json() : Json(start)},
         {"minutes_a_turn",
          toJson(wanted.minutesATurn ? wanted.minutesATurn : game.charts()->minutesATurn)},
         {"last_turn", toJson(wanted.lastTurn)}},
        lines);
}

std::vector<OptionSpec> withScenarioOptions(std::vector<OptionSpec> others) {
    std::ranges::move(scenarioOptions(), std::back_inserter(others));
    return others;
}

std::vector<OptionSpec> scenarioCommandOptions() {
    std::vector<OptionSpec> all = withScenarioOptions(verdictOptions());
    all.push_back({"save", "Write the game as a scenario, with no history, to this new file"});
    return all;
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
    return appendAndPrint(call, [&](const Game& game) {
        return noteEntry(game, call.argument("TEXT"), audience).and_then([&](const Entry& made) {
            return withDue(game, made, call.argument("due"));
        });
    });
}

Result<> strikeOff(const Call& call) {
    ADJ_TRY(const EntryNumber number, entryArgument(call));
    return appendAndPrint(call, [&](const Game& game) { return strikeOffEntry(game, number); });
}

Result<> fog(const Call& call) {
    static const std::map<std::string, Secrecy> states{
        {"off", Secrecy::Open}, {"on", Secrecy::Fog}, {"no-umpire", Secrecy::NoUmpire}};
    const std::string state = lowercase(call.argument("STATE"));
    if (!states.contains(state)) {
        return badInput("fog is on, off or no-umpire, not {}", inQuotes(state));
    }
    return appendAndPrint(call,
                          [&](const Game& game) { return secrecyEntry(game, states.at(state)); });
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
         withRosterOptions(
             withScenarioOptions({{"rules", "republic, eia, or own for a game of your own charts"},
                                  {"roster", "An order of battle"},
                                  {"from", "A scenario, or a game to play again"},
                                  chartsOption})),
         newGame},
        {"scenario",
         "Show or set the title, the clock and who won",
         {"GAME"},
         scenarioCommandOptions(),
         scenario},
        {"status",
         "The turn, the units and the checks owed",
         {"GAME"},
         {{"side", "As this side, or a spectator, sees it"}},
         status},
        {"note",
         "Add a note",
         {"GAME", "TEXT"},
         {{"for", "A side, or umpire: nobody else sees it"},
          {"due", "A turn, a time or a month from which it is owed"}},
         note},
        {"strike-off",
         "Strike a note that was due off the checks owed",
         {"GAME", "ENTRY"},
         {},
         strikeOff},
        {"next-phase", "Move on to the next phase", {"GAME"}, {}, appending(nextPhaseEntry)},
        {"undo",
         "Take back the last entry that was not from a phone",
         {"GAME"},
         {},
         appending(undoEntry)},
        {"redo", "Bring back what was last undone", {"GAME"}, {}, appending(redoEntry)},
        {"fog",
         "Turn fog of war on or off; no-umpire hides the secrets from the laptop too",
         {"GAME", "STATE"},
         {},
         fog},
        {"recover", "Copy what can be read of a damaged game", {"GAME", "COPY"}, {}, recover},
    };
}

} // namespace adjutant::cli
