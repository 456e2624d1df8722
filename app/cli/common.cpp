#include "app/cli/common.h"

#include "core/game/commands.h"
#include "core/game/players/no_umpire.h"
#include "core/game/views/correction.h"
#include "core/game/views/view.h"
#include "core/tables/display.h"

#include <charconv>

namespace adjutant::cli {

Result<GameTarget> GameTarget::open(const Call& call, const RuleSet* rules, Use use) {

    if (!call.options.has("game")) {
        ADJ_TRY(ChartSetPtr charts, chartsFor(call, *rules, fileChoicesFor(call)));
        return GameTarget(Session::inMemory({*rules, setUpEntry(std::move(charts))}));
    }
    if (call.options.has("charts")) {
        return badInput("a game keeps its own charts, so --charts cannot go with --game; 'charts "
                        "use' changes a game's charts");
    }
    ADJ_TRY(Session session, openGame(call, "game"));
    if (rules != nullptr) {
        ADJ_CHECK(requireRules(session.game(), *rules));
    }
    // Odds would tell of the units without a trace in the log.
    for (const char* const option :
         {"unit", "target", "attacker-unit", "defender-unit", "attacker", "defender"}) {
        if ((use == Use::Odds || call.flag("odds")) && call.options.has(option)) {
            ADJ_CHECK(checkHasUmpire(session.game()));
        }
    }
    return GameTarget(std::move(session));
}

Result<EntryNumber> GameTarget::append(const Command& command) {
    return appendOrTell(session_, command);
}

Result<Roller> rollerFor(const Call& call) {
    const auto dice = call.options.get("dice");
    const auto seed = call.options.get("seed");
    if (call.flag("odds") && (dice || seed)) {
        return badInput("--odds rolls nothing, so it takes neither --dice nor --seed");
    }
    if (dice && seed) {
        return badInput("give either --dice or --seed, not both");
    }
    if (seed) {
        std::uint64_t value = 0;
        const char* const last = seed->data() + seed->size();
        const auto [end, fault] = std::from_chars(seed->data(), last, value);
        if (fault != std::errc() || end != last) {
            return badInput("a seed is a whole number, 0 or more, not {}", inQuotes(*seed));
        }
        return Roller(value);
    }
    return Roller();
}

Result<DiceSource> diceFor(const Call& call, DieSize size) {
    DiceSource source;
    ADJ_TRY(source.roller, rollerFor(call));
    if (const auto dice = call.options.get("dice")) {
        ADJ_TRY(source.given, parseDice(*dice, size));
    }
    return source;
}

Result<Session> openGame(const Call& call, const std::string& argument) {
    auto session = Session::open(pathOf(call.argument(argument)));
    if (!session && session.error().cause == Cause::Damaged) {
        session.error().message += "; 'adjutant-cli recover GAME COPY' saves what can be read";
    }
    return session;
}

Result<> requireRules(const Game& game, const RuleSet& rules) {
    if (&game.rules() != &rules) {
        return badInput("this game uses the {} rules, not {}", game.rules().id(), rules.id());
    }
    return {};
}

Result<EntryNumber> entryArgument(const Call& call) {
    int number = 0;
    ADJ_CHECK(call.options.read("ENTRY", number));
    return EntryNumber{number};
}

Result<Viewer> viewerFor(const Call& call, const Game& game) {
    const auto typed = call.options.get("side");
    if (!typed) {
        return game.laptop();
    }
    auto side = pickSide(game, *typed);
    if (!side && matchKey(*typed) == "spectator") {
        return Viewer::spectator();
    }
    return side.map(Viewer::ofSide);
}

Result<EntryNumber> appendOrTell(Session& session, const Command& command) {
    auto number = session.append(command);
    if (const auto waiting = session.waitingEntry()) {
        number.error().message += "; nothing was logged";
        if (!waiting->dice.empty()) {
            number.error().message +=
                ", so try again with --dice " + replaced(diceText(waiting->dice), " ", "");
        }
    }
    return number;
}

std::function<Result<>(const Call&)> logging(const RuleSet& rules, const Drafter& draft) {
    return [&rules, draft](const Call& call) {
        return appendAndPrint(call, [&](const Game& game) {
            return requireRules(game, rules).and_then([&] { return draft(call, game); });
        });
    };
}

Result<> appendAndPrint(const Call& call, const Command& command) {
    ADJ_TRY(Session session, openGame(call));
    return appendAndPrint(call, session, command);
}

Result<> appendAndPrint(const Call& call, Session& session, const Command& command) {
    ADJ_TRY(const EntryNumber number, appendOrTell(session, command));
    return printEntry(call, session.game(), number);
}

void tellWarnings(const Call& call, const Strings& steps) {
    for (const std::string& step : steps) {
        if (step.starts_with(warningMark)) {
            call.tell("warning", step.substr(warningMark.size()));
        }
    }
}

/// Says what a correction that has just been logged changes on the table.
static void addCorrection(const Game& game, Json& json, Strings& lines) {
    if (!game.lastCorrection() || toInt(game.lastCorrection()->last) != game.size()) {
        return;
    }
    const Card card = correctionCard(game, game.laptop());
    json["on_the_table"] = card.orders;
    json["figures_that_stand"] = card.details;
    for (const std::string& order : card.orders) {
        lines.push_back("On the table: " + order);
    }
    std::ranges::copy(card.details, std::back_inserter(lines));
    for (const auto& [caption, change] : card.suggestions) {
        const BoardUnit unit = game.board().unit(change.figure.unit).value();
        lines.push_back(fmt::format("To move it too: unit set GAME \"{}:{}\" --add {}={:+}",
                                    unit.side, unit.bareName, change.figure.stat.text,
                                    std::get<int>(change.now) - std::get<int>(change.was)));
    }
}

Result<> printEntry(const Call& call, const Game& game, EntryNumber number) {
    const EntryView view = viewAtLaptop(game, number);
    const Strings steps = viewTrace(game, view).steps;
    tellWarnings(call, steps);
    Strings lines{fmt::format("{}. {}", toInt(number), view.sentence)};
    for (const auto& step : steps) {
        lines.push_back("  " + step);
    }
    Json json{{"number", toInt(number)},  {"turn", view.moment.turn},
              {"side", view.moment.side}, {"phase", view.moment.phase.text},
              {"text", view.sentence},    {"steps", steps}};
    addCorrection(game, json, lines);
    return call.print(json, lines);
}

Result<> printResult(const Call& call, const Game& game, EntryNumber number, const Json& result,
                     bool kept, const Strings& after) {
    const EntryView view = viewAtLaptop(game, number);
    const Trace trace = viewTrace(game, view);
    tellWarnings(call, trace.steps);
    Json json{{"turn", view.moment.turn},
              {"side", view.moment.side},
              {"phase", view.moment.phase.text},
              {"chart", view.chart.text},
              {"dice", toJson(view.dice)},
              {"steps", trace.steps},
              {"stand_ins", toJson(trace.standIns)},
              {"result", result},
              {"text", view.sentence},
              {"chance", toJson(view.chance)}};
    if (kept) {
        json["number"] = toInt(number);
    }
    Strings lines{kept ? fmt::format("{}. {}", toInt(number), view.sentence) : view.sentence};
    Strings reasons = trace.steps;
    reasons.push_back(capitalized(rollText(view)));
    reasons.push_back(standInNote(*game.entry(number).charts, trace.standIns));
    reasons.insert(reasons.end(), after.begin(), after.end());
    for (const auto& reason : reasons) {
        lines.push_back(reason.empty() ? "" : "  " + reason);
    }
    addCorrection(game, json, lines);
    return call.print(json, lines);
}

} // namespace adjutant::cli
