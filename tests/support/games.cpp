#include "tests/support/games.h"

#include "core/charts/options.h"
#include "core/charts/own/table_chart.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/game/turn.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/pack_files.h"

#include <QProcess>

namespace adjutant::test {

Options optionsIn(std::string_view line) {
    const QStringList words = QProcess::splitCommand(QString::fromUtf8(line));
    Options options;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].startsWith("--")) {
            options.add(words[i].mid(2).toStdString(), words.value(i + 1, "--").startsWith("--")
                                                           ? "true"
                                                           : words[i + 1].toStdString());
        }
    }
    return options;
}

Game emptyGame(std::string_view rules, const std::map<std::string, std::string>& tables) {
    const RuleSet& found = *need(findRuleSet(rules));
    return {found, setUpEntry(need(loadCharts(found, tables)))};
}

Game gameOf(std::string_view roster, const Scenario& scenario) {
    const Game empty = emptyGame("republic");
    const auto units = republic::readRoster(republic::chartsOf(empty.charts()), roster,
                                            {clockOf(scenario, *empty.charts())});
    return {empty.rules(),
            setUpEntry(empty.charts(),
                       republic::startingUnits(need(units.whole()), *empty.charts(), scenario),
                       scenario)};
}

Game rosterGame(std::string_view file) {
    return gameOf(need(readFile(dataFile(file), largestRoster)));
}

Result<EntryNumber> append(Game& game, const Command& command) {
    ADJ_TRY(Entry draft, command(game));
    return game.addDraft(std::move(draft));
}

Command ruling(const std::string& line) {
    return [name = split(line, " ").front(),
            options = optionsIn(line)](const Game& game) -> Result<Entry> {
        ADJ_TRY(Request request, requestNamed(game, name));
        ADJ_TRY(request, applyOptions(*game.charts(), game.board(), request, options));
        ADJ_TRY(const Dice dice, readThrow(request, options.get("dice").value_or("")));
        return rulingEntry(game, request, dice);
    };
}

Command amendment(int number, const std::string& line) {
    return [number, options = optionsIn(line)](const Game& game) -> Result<Entry> {
        ADJ_TRY(auto past, reopen(game, EntryNumber{number}));
        ADJ_TRY(past.request, applyOptions(*game.charts(), *past.board, past.request, options));
        if (options.has("dice")) {
            ADJ_TRY(past.dice, readThrow(past.request, *options.get("dice")));
        }
        return amendEntry(game, past);
    };
}

Command note(const std::string& text, const Audience& audience) {
    return [=](const Game& game) { return noteEntry(game, text, audience); };
}

void nextPhases(Game& game, int count) {
    while (count-- > 0) {
        need(append(game, nextPhaseEntry));
    }
}

std::string stateOf(const Game& game, std::string_view unit) {
    const auto units = viewUnits(game, Viewer::umpire());
    const auto found = std::ranges::find(units, unit, &UnitView::name);
    return found == units.end() ? "(no such unit)" : found->state;
}

std::string owedIn(const Game& game) {
    Strings texts;
    for (const OwedCheck& check : viewOwed(game, Viewer::umpire())) {
        texts.push_back(check.text);
    }
    return join(texts, "; ");
}

std::string boardText(const Game& game) {
    std::string text = fmt::format("{} {} {}\n{}\n", momentText(game, game.moment()), game.hasFog(),
                                   game.charts()->pack.standIns(), owedIn(game));
    for (const UnitView& unit : viewUnits(game, Viewer::umpire(), Depth::Data)) {
        text += unit.json + unit.state + "\n";
    }
    return text;
}

std::string wholeText(const Game& game, const Viewer& viewer) {
    std::string text = viewer.role == Viewer::Role::Umpire ? boardText(game) : "";
    for (int number = 1; number <= game.size(); ++number) {
        if (const auto view = viewEntry(game, EntryNumber{number}, viewer)) {
            text += entryText(game, *view) + " " + join(viewTrace(game, *view).steps, "|") + "\n";
        }
    }
    return text;
}

eia::Plan army(const eia::Charts& charts, const std::string& name, const std::string& changes,
               const Strings& columns, const Strings& corps) {
    Options words = need(eia::readPairs(changes, eia::armyKeys()));
    for (const auto& [key, value] : std::map<std::string, std::string>{{"name", name},
                                                                       {"factors", "40"},
                                                                       {"morale", "4.0"},
                                                                       {"strategic", "3"},
                                                                       {"tactical", "3"}}) {
        if (!words.has(key) && (corps.empty() || (key != "factors" && key != "morale"))) {
            words.add(key, value);
        }
    }
    std::vector<eia::Column> marching;
    for (const auto& text : columns) {
        marching.push_back(need(eia::readColumn(charts, text)));
    }
    std::vector<eia::Contingent> parts;
    for (const auto& text : corps) {
        std::ranges::move(need(eia::readCorps(charts, text, 1)), std::back_inserter(parts));
    }
    return need(eia::readArmy(charts, words, parts, marching));
}

Command battle(const std::string& line) {
    return [options = optionsIn(line)](const Game& game) -> Result<Entry> {
        const eia::Charts& charts = eia::chartsOf(game.charts());
        const Strings chits = split(options.get("chits").value_or(""), "/");
        eia::Both<eia::Army> armies;
        eia::Both<eia::Order> orders;
        for (const eia::Role role : eia::bothRoles) {
            const std::string key = nameOf(role);
            const eia::Plan plan =
                army(charts, capitalized(key.substr(0, 1)), options.get(key).value_or(""),
                     options.all(key + "-column"), options.all(key + "-corps"));
            armies[role] = plan.army;
            orders[role] = {{chits.empty() ? "" : chits.at(toInt(role))}, plan.flank};
        }
        return eia::beginEntry(game, armies, need(eia::readGround(charts, options)),
                               chits.empty() ? std::nullopt : std::optional(orders));
    };
}

Game houseGame(std::string_view rules, const std::map<std::string, std::string>& changes) {
    PackFiles files = changes;
    files.merge(need(readPackFolder(dataFile("house-charts"))));
    const RuleSet& found = *need(findRuleSet(rules));
    Faults faults;
    const ChartSetPtr charts = compileFiles(found, files, faults, Author::User);
    need(firstError(faults));
    return {found,
            setUpEntry(charts, rules == "republic" ? rosterGame().entry({}).detail : nullptr)};
}

Document storyFor(const Game& game, const ReportOptions& options) {
    const Report report = need(makeReport(game, options));
    return battleReport(report, storyOf(game, report, options));
}

Document logFor(const Game& game, const ReportOptions& options) {
    return fullLog(need(makeReport(game, options)));
}

} // namespace adjutant::test
