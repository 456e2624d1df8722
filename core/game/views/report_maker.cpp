#include "core/game/views/report_maker.h"

#include "core/base/time_text.h"
#include "core/charts/chart.h"
#include "core/game/turn.h"
#include "core/game/views/change_views.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/unit_views.h"
#include "core/tables/display.h"

#include <cmath>
#include <numeric>
#include <set>
#include <span>

namespace adjutant {
namespace {

/// A die that no unit rolled counts for the phone that sent it, or where there are no units for the
/// side whose turn it is.
Strings rollersOf(const Game& game, const Entry& entry) {
    const Ruled* ruled = entry.ruling();
    if (ruled == nullptr) {
        return game.rules().storyteller().rollers(game, entry);
    }
    Strings sides = ruled->request.chart->rollers(*entry.charts, *boardOfRoll(game, entry),
                                                  ruled->request, entry.dice);
    const Entry& original = entry.replacesAnother() ? game.entry(*entry.refersTo) : entry;
    const std::string unnamed = game.tracksUnits() ? "" : original.moment.side;
    std::ranges::replace(sides, std::string(), original.sender ? original.sender->side : unnamed);
    return sides;
}

class Selection {
public:
    Selection(const Game& game, const ReportOptions& options, const std::vector<UnitView>& units)
        : game_(game), options_(options), hasUnits_(!units.empty()) {
        for (const UnitView& unit : units) {
            if (takes(unit)) {
                units_.push_back(unit.id);
            }
        }
    }

    bool takes(const UnitView& unit) const {
        return (options_.side.empty() || unit.side == options_.side) &&
               options_.unit.value_or(unit.id) == unit.id;
    }

    bool takesTurn(int turn) const {
        return turn >= options_.firstTurn.value_or(turn) &&
               turn <= options_.lastTurn.value_or(turn);
    }

    bool takes(const Entry& entry) const {
        const bool reverses = entry.kind == EntryKind::Undo || entry.kind == EntryKind::Redo;
        if (!takesTurn(entry.moment.turn) ||
            (!options_.undone && (reverses || game_.standing(entry.number).undone))) {
            return false;
        }
        if (options_.side.empty() && !options_.unit) {
            return true;
        }
        const Entry* subject = &entry;
        while (!subject->detail && subject->changes.empty() && subject->refersTo) {
            subject = &game_.entry(*subject->refersTo);
        }
        if (std::ranges::any_of(units_, [&](UnitId unit) { return subject->concerns(unit); })) {
            return true;
        }
        if (options_.unit) {
            return false;
        }
        if (subject->kind == EntryKind::Note) {
            return subject->audience.scope == Scope::Everyone ||
                   subject->audience.side == options_.side;
        }
        if (const Ruled* ruled = subject->ruling();
            ruled != nullptr && !ruled->request.participants.actors.empty()) {
            return false;
        }
        // A roll with no unit belongs to the side whose turn it is.
        const Strings rollers = rollersOf(game_, *subject);
        return std::ranges::count(rollers, options_.side) > 0 ||
               (subject->moment.side == options_.side &&
                (rollers.empty() ? !hasUnits_ : rollers.front().empty()));
    }

private:
    const Game& game_;
    const ReportOptions& options_;
    bool hasUnits_;
    UnitIds units_;
};

ReportEntry entryOf(const Game& game, EntryView view, bool reasons) {
    const Entry& entry = game.entry(view.number);
    ReportEntry told{{},
                     momentText(game, view.moment),
                     game.rules().storyteller().chapterOf(entry),
                     rollText(view),
                     standingText(game, view)};

    if (reasons) {
        Trace trace = viewTrace(game, view);
        told.reasons = std::move(trace.steps);
        if (view.standIns) {
            told.reasons.push_back(standInNote(*entry.charts, trace.standIns));
        }
    }
    told.isShared = view.whole && view.standing.counts() && view.standing.amendedBy &&
                    game.rules().storyteller().onlyShares(entry, game.inForce(view.number));
    told.view = std::move(view);
    return told;
}

void countDice(const Game& game, const Viewer& viewer, const EntryView& view,
               std::vector<DiceRun>& runs) {
    if (view.kind != EntryKind::Ruling || !view.whole || !view.standing.counts()) {
        return;
    }
    const Entry& version = game.inForce(view.number);
    if (view.standing.amendedBy &&
        !viewEntry(game, version.number, viewer).value_or(EntryView{.whole = false}).whole) {
        return;
    }
    const Strings rollers = rollersOf(game, version);
    const Ruled* ruled = version.ruling();
    const auto handful =
        ruled == nullptr ? std::nullopt : ruled->request.chart->handful(ruled->request);
    for (std::size_t i = 0; i < std::min(rollers.size(), version.dice.size()); ++i) {
        const int faces = facesOf(handful ? handful->partAt(i).code.size() : game.rules().die());
        const std::string side =
            rollers[i].empty() ? (game.tracksUnits() ? "No unit named" : "Anyone") : rollers[i];
        auto run = std::ranges::find_if(runs, [&](const DiceRun& each) {
            return each.side == side && std::ssize(each.counts) == faces;
        });
        if (run == runs.end()) {
            run = runs.insert(runs.end(), {side, std::vector<int>(faces)});
        }
        // The 0 of a D10 counts as its ten.
        if (const int face = version.dice[i].face == 0 ? faces : version.dice[i].face;
            face >= 1 && face <= faces) {
            ++run->counts[face - 1];
        }
    }
}

/// At the end of each turn; and, where turns have no phases, whenever the figures change.
void followCourse(const Game& game, const ReportOptions& options, Report& report) {
    std::vector<Snapshot>& course = report.course;
    bool playing = false;
    int turn = 1;
    const auto add = [&](const AbstractBoard& board, EntryNumber upTo, bool endsTurn) {
        report.scores[turn] = viewScores(game, board);
        if (!playing || turn < options.firstTurn.value_or(turn)) {
            course.clear();
        }
        auto sides = board.totals(game, options.viewer);
        std::erase_if(sides, [&](const SideTotals& totals) {
            return !options.side.empty() && totals.side != options.side;
        });
        if (sides.empty()) {
            return;
        }
        const std::string when = whenText(game.scenario(), *game.charts(), turn);
        const std::string label =
            course.empty()
                ? "Start"
                : (!endsTurn ? "" : (when.empty() ? fmt::format("Turn {}", turn) : when));
        const bool repeats =
            !course.empty() && std::ranges::equal(course.back().sides, sides, {},
                                                  &SideTotals::strength, &SideTotals::strength);
        if (repeats && course.back().label.empty()) {
            course.back() = {label, turn, upTo, std::move(sides)};
        } else if (!repeats || endsTurn) {
            course.push_back({label, turn, upTo, std::move(sides)});
        }
    };
    const bool byTurn = !game.charts()->phases.empty();
    game.replay([&](const Entry& entry, const AbstractBoard& board) {
        const bool endsTurn = entry.kind == EntryKind::NextPhase && entry.moment.turn > turn;
        playing = playing || entry.kind == EntryKind::Ruling || entry.kind == EntryKind::NextPhase;
        if (turn <= options.lastTurn.value_or(turn) &&
            (course.empty() || !playing || !byTurn || endsTurn)) {
            add(board, entry.number, endsTurn);
        }
        turn = endsTurn ? entry.moment.turn : turn;
    });
    if (turn <= options.lastTurn.value_or(turn)) {
        add(game.board(), EntryNumber{game.size()}, true);
    }
    if (options.unit || turn < options.firstTurn.value_or(turn)) {
        course.clear();
    }
}

void forgetEarlierLosses(std::vector<Snapshot>& course) {
    for (SideTotals& side : course.empty() ? std::span<SideTotals>() : course.back().sides) {
        const auto before = std::ranges::find(course.front().sides, side.side, &SideTotals::side);
        if (before == course.front().sides.end()) {
            continue;
        }
        side.losses = std::max(0, side.losses - before->losses);
        for (CorpsTotals& corps : side.corps) {
            const auto earlier = std::ranges::find(before->corps, corps.name, &CorpsTotals::name);
            corps.losses =
                std::max(0, corps.losses - (earlier == before->corps.end() ? 0 : earlier->losses));
        }
    }
}

/// Writing the report up is no day of play.
std::string datesOf(const Game& game) {
    int played = game.size();
    while (played > 1 && (game.entry(EntryNumber{played}).kind == EntryKind::Scenario ||
                          game.entry(EntryNumber{played}).kind == EntryKind::Reveal)) {
        --played;
    }
    const std::string first = dateText(game.entry(EntryNumber{std::min(1, game.size())}).time);
    const std::string last = dateText(game.entry(EntryNumber{played}).time);
    return first == last ? first : first + " to " + last;
}

/// "8 turns, 10:00 to 14:40"
std::string spanOf(const Game& game, const ReportOptions& options) {
    const int last = std::min(game.moment().turn, options.lastTurn.value_or(game.moment().turn));
    const int first = std::min(last, options.firstTurn.value_or(1));
    const std::string from = whenText(game.scenario(), *game.charts(), first);
    return join({counted(last - first + 1, game.scenario().firstMonth ? "month" : "turn"),
                 first == last || from.empty()
                     ? from
                     : from + " to " + whenText(game.scenario(), *game.charts(), last)});
}

std::string standingOf(const Game& game, const Viewer& viewer) {
    Strings owed;
    for (const OwedCheck& check : asSteps(viewOwed(game, viewer))) {
        owed.push_back(check.text);
    }
    return fmt::format("Play stands at {}.{}", momentText(game, game.moment()),
                       owed.empty() ? "" : " Owed: " + join(owed, "; ") + ".");
}

std::string verdictOf(const Game& game) {
    const std::string& winner = game.scenario().winner;
    return std::ranges::count(game.board().sides(), matchKey(winner), matchKey) > 0
               ? "Victory: " + winner
               : winner;
}

std::string playersOf(const Strings& inSight, const std::vector<UnitView>& units) {
    Strings sides;
    for (const auto& side : inSight) {
        Strings players;
        for (const UnitView& unit : units) {
            if (unit.side == side && !unit.player.empty() &&
                std::ranges::count(players, unit.player) == 0) {
                players.push_back(unit.player);
            }
        }
        sides.push_back(players.empty() ? side : fmt::format("{} ({})", side, join(players)));
    }
    return join(sides, "; ");
}

std::string scopeOf(const ReportOptions& options, const std::vector<UnitView>& units) {
    return capitalized(
        join({options.firstTurn ? fmt::format("from turn {}", *options.firstTurn) : "",
              options.lastTurn ? fmt::format("up to turn {}", *options.lastTurn) : "",
              options.side.empty() ? "" : "only " + options.side,
              options.unit && !units.empty() ? "only " + units.front().name : "",
              options.undone ? "" : "without undone entries"}));
}

} // namespace

Result<> checkMayPrint(const Game& game, const Viewer& viewer) {
    return game.hasUmpire() || viewer == Viewer::spectator()
               ? Result<>()
               : forbidden("with no umpire, nothing prints or exports with secrets");
}

Result<Report> makeReport(const Game& game, const ReportOptions& options,
                          const Progress& progress) {
    ADJ_CHECK(checkMayPrint(game, options.viewer));
    if (options.firstTurn && options.lastTurn && options.firstTurn > options.lastTurn) {
        return badInput("the first turn, {}, is after the last, {}", *options.firstTurn,
                        *options.lastTurn);
    }
    Report report{.title = options.title.empty() ? "Battle report" : oneLine(options.title),
                  .readers = readersOf(options.viewer),
                  .verdict = verdictOf(game),
                  .summary = game.scenario().summary,
                  .strengthNoun = game.rules().strengthNoun(*game.charts()),

                  .units = viewUnits(game, options.viewer, Depth::Data)};
    followCourse(game, options, report);
    if (options.firstTurn > 1) {
        forgetEarlierLosses(report.course);
    }
    report.isPart = options.firstTurn || options.lastTurn;
    const Selection selection(game, options, report.units);
    report.facts = {{"Played", datesOf(game)},
                    {"Players", playersOf(viewSides(game, options.viewer), report.units)},
                    {"Length", spanOf(game, options)},
                    {"Rules", game.charts()->info.strip()}};
    for (const Score& score :
         options.lastTurn ? Scores{} : viewScores(game, game.board(), WithReasons::Yes)) {
        if (!score.isOfRules) {
            report.facts.emplace_back(score.name,
                                      join({score.text, join(score.reasons, "; ")}, ". "));
        }
    }
    report.standing = standingOf(game, options.viewer);
    std::erase_if(report.units, [&](const UnitView& unit) { return !selection.takes(unit); });
    report.facts.emplace_back("Shown", scopeOf(options, report.units));
    if (game.hasFog() && options.viewer.role != Viewer::Role::Umpire) {
        report.facts.emplace_back(
            "Fog of war", game.hasUmpire() ? "What it hides is left out, until the umpire lifts it"
                                           : "What it hides is left out, until it is lifted");
    }
    std::erase_if(report.facts, [](const auto& fact) { return fact.second.empty(); });

    for (int number = 1; number <= game.size(); ++number) {
        if (progress && !progress(number, game.size())) {
            return fail(Cause::Cancelled, "cancelled");
        }
        auto view = selection.takes(game.entry(EntryNumber{number}))
                        ? viewEntry(game, EntryNumber{number}, options.viewer)
                        : std::nullopt;
        if (!view) {
            continue;
        }
        countDice(game, options.viewer, *view, report.dice);
        const Entry& entry = game.entry(view->number);
        for (const int turn :
             {entry.moment.turn, game.entry(entry.refersTo.value_or(entry.number)).moment.turn}) {
            if (!report.turns.contains(turn)) {
                report.turns[turn] = turnText(game, turn);
            }
        }
        report.entries.push_back(entryOf(game, std::move(*view), options.reasons));
    }
    return report;
}

} // namespace adjutant
