#include "bench/bench.h"
#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/rules/republic/charts/artillery.h"
#include "core/rules/republic/charts/rally.h"
#include "core/rules/republic/play/unit_commands.h"

#include <QApplication>
#include <QProcess>

namespace adjutant::bench {

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double medianOf(int runs, const std::function<double()>& measure) {
    std::vector<double> times(runs);
    std::ranges::generate(times, measure);
    return medianOf(times);
}

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double peakMebibytes() {
    // Unlike getrusage, this does not count the parent process from before exec.
    const std::string status = test::need(readFile("/proc/self/status", Megabytes{1}));
    return std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;
}

void report(std::string_view what, double value, std::string_view unit) {
    fmt::print("  {:<58}{:>10.2f} {}\n", what, value, unit);
    std::fflush(stdout);
}

namespace {
/// By the unit's id, as a panel does it.
Command rulingOn(Request request, int face) {
    return [request = std::move(request), face](const Game& game) mutable {
        fillIn(republic::chartsOf(game.charts()), republic::boardOf(game), request);
        return rulingEntry(game, request, {{face}});
    };
}

UnitIds unitAt(int number) {
    return {UnitId{1 + number % 600}};
}
} // namespace

Command harmlessShot(int number) {
    return rulingOn({republic::artilleryChart().blank().chart,
                     Situation(republic::Artillery{{"m-rifle"}, Inches{7}}),
                     {.targets = unitAt(number)}},
                    number % 10 + 1);
}

Game largeGame(int scale) {
    const int units = 600 * scale;
    std::vector<republic::Profile> profiles;
    profiles.reserve(units);
    for (int i = 0; i < units; ++i) {
        profiles.push_back({i < units / 2 ? "Union" : "Confederate",
                            fmt::format("Player {}", i * 6 / units),
                            fmt::format("Division {}", i / 10),
                            fmt::format("U{}", i),
                            republic::UnitKind::Infantry,
                            {"average"},
                            6});
    }
    const Game empty = test::emptyGame("republic");
    Game game(empty.rules(),
              setUpEntry(empty.charts(), republic::startingUnits(profiles, *empty.charts())));
    for (int i = 0; i < 10'000 * scale; ++i) {
        const Command rally = rulingOn({republic::rallyChart().blank().chart,
                                        Situation(republic::Rally{}),
                                        {.actors = unitAt(i * 7)}},
                                       i % 7 + 4);
        test::need(test::append(game, i % 50 == 49 ? nextPhaseEntry
                                                   : (i % 2 == 0 ? harmlessShot(i / 2) : rally)));
    }
    return game;
}

} // namespace adjutant::bench

int main(int argc, char** argv) {
    using namespace adjutant;
    using namespace adjutant::bench;
    const std::vector<std::pair<std::string, void (*)(const Case&)>> cases{
        {"start", benchStart},
        {"click", benchClick},
        {"own-chart", benchOwnChart},
        {"whole-game", benchWholeGame},
        {"hand-time", benchHandTime},
        {"odds", benchOdds},
        {"hard-odds", benchHardOdds},
        {"random-odds", benchRandomOdds},
        {"large-game", benchLargeGame},
        {"import", benchImport},
        {"pdf", benchPdf},
        {"phones", benchPhones},
        {"players-roll", benchPlayersRoll}};
    const Strings arguments(argv + 1, argv + argc);
    QApplication::setOrganizationName("Adjutant");
    if (!arguments.empty() && arguments[0].starts_with("--")) {
        const QApplication application(argc, argv);
        for (const auto& [name, run] : cases) {
            if ("--" + name == arguments[0]) {
                run({std::stoi(arguments.at(1)), pathOf(arguments.at(2))});
            }
        }
        return 0;
    }

    test::isolate();
    if (qEnvironmentVariableIsSet("DISPLAY")) {
        qunsetenv("QT_QPA_PLATFORM");
    }
    const QCoreApplication application(argc, argv);
    for (const int scale : {1, 10}) {
        std::optional<Path> large;
        for (const auto& [name, run] : cases) {
            const bool sized = name != "start" && name != "click" && name != "own-chart" &&
                               name != "whole-game" && name != "hand-time" && name != "import" &&
                               name != "players-roll";
            if ((!arguments.empty() && std::ranges::count(arguments, name) == 0) ||
                (scale > 1 && !sized)) {
                continue;
            }
            const Path copy = test::freshFolder() / "large.adjutant";
            if (sized && !name.ends_with("odds")) {
                if (!large) {
                    large = test::need(Session::create(test::freshFolder() / "large.adjutant",
                                                       largeGame(scale)))
                                .path();
                }
                std::filesystem::copy_file(*large, copy);
            }
            fmt::print("{}{}\n", name, scale > 1 ? ", at ten times the size" : "");
            std::fflush(stdout);
            if (QProcess::execute(QCoreApplication::applicationFilePath(),
                                  {test::asText("--" + name), QString::number(scale),
                                   test::asText(textOf(copy))}) != 0) {
                return 1;
            }
        }
    }
}
