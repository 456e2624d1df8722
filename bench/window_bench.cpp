#include "bench/bench.h"
#include "core/charts/own/lookup.h"
#include "core/charts/own/play/chain_odds.h"
#include "core/charts/own/table_chart.h"
#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/session/rule_sets.h"
#include "tests/support/campaigns.h"
#include "tests/support/whole_games.h"
#include "tests/ui/jobs.h"
#include "ui/board/army_board.h"
#include "ui/widgets/results/ruler.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QProcess>

namespace adjutant::bench {
namespace {

using test::need;

void paintAll() {
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
    }
}

/// Brings up the artillery panel with a range, and returns two faces that drift apart.
std::array<QWidget*, 2> readyToFire(ui::MainWindow& window) {
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        qFatal("the window did not show");
    }
    const auto pages = window.findChildren<QAction*>();
    (*std::ranges::find(pages, "Artillery", &QAction::text))->trigger();
    auto* ruler = window.findChild<ui::Ruler*>();
    QTest::mouseClick(ruler, Qt::LeftButton, {}, ruler->areaOf(7).center());
    paintAll();
    const auto buttons = window.findChildren<QAbstractButton*>();
    return {*std::ranges::find(buttons, "Die: 9", &QWidget::accessibleName),
            *std::ranges::find(buttons, "Die: 1", &QWidget::accessibleName)};
}

double paintedAfter(const std::function<void()>& act) {
    return millisecondsOf([&] {
        act();
        paintAll();
    });
}

double commitTime() {
    Session bare = need(Session::create(test::freshFolder() / "bare", test::emptyGame("republic")));
    return medianOf(
        51, [&] { return millisecondsOf([&] { need(bare.append(test::note("a note"))); }); });
}

double startTime(const QString& program, const QStringList& arguments) {
    QProcess process;
    const double time = millisecondsOf([&] {
        process.start(program, arguments);
        if (!process.waitForReadyRead()) {
            qFatal("no window was painted");
        }
    });
    process.waitForFinished();
    return time;
}

} // namespace

void benchStart(const Case& /*run*/) {
    const QString folder = QApplication::applicationDirPath();
    const auto saved = [](const Game& game) {
        return test::asText(
            textOf(need(Session::create(test::freshFolder() / "game", game)).path()));
    };
    const auto measure = [&](std::string_view what, const QString& game) {
        report(what, medianOf(41, [&] { return startTime(folder + "/real-window", {game}); }),
               "ms");
    };
    const Game fresh = test::emptyGame("republic");
    measure("Adjutant with a new game", saved(fresh));
    measure("Adjutant with the sample game's units", saved(sampleGame(fresh.rules())));
}

namespace {

void timeClicks(ui::MainWindow& window, const std::array<QWidget*, 2>& faces,
                const std::function<void()>& setUp) {
    std::size_t clicks = 0;
    report("click to painted result, with the commit",
           medianOf(101,
                    [&] {
                        paintedAfter(setUp);
                        return paintedAfter(
                            [&] { QTest::mouseClick(faces[++clicks % 2], Qt::LeftButton); });
                    }),
           "ms");
    if (window.document().game().size() != 101) {
        qFatal("the clicks were not logged");
    }
    report("the commit alone", commitTime(), "ms");
    report("peak memory", peakMebibytes(), "MiB");
}

} // namespace

void benchClick(const Case& /*run*/) {
    // With the army board in sight, and a target that changes with every shot.
    const test::Player player(test::sixtyUnits(2));
    player.clickUnit("Reynolds");
    std::vector<double> times;
    for (int shot = 0; shot < 101; ++shot) {
        player.clickUnit(shot % 2 == 0 ? "Lane" : "Doles");
        player.clickInches(7);
        QWidget* face = player.find(shot % 2 == 0 ? "Die: 9" : "Die: 4");
        const int before = player.game().size();
        times.push_back(paintedAfter([&] { QTest::mouseClick(face, Qt::LeftButton); }));
        if (player.game().size() == before) {
            qFatal("the click was not logged");
        }
        player.press("Ctrl+Z");
    }
    report("click to painted result, with the commit", medianOf(times), "ms");
    report("the commit alone", commitTime(), "ms");
    report("peak memory", peakMebibytes(), "MiB");
}

void benchHandTime(const Case& /*run*/) {
    for (const test::Job& job : test::umpiresJobs()) {
        report(job.name, test::doJob(job, job.byMouse).actions,
               fmt::format("actions; {} by keys alone", test::doJob(job, job.byKeys).actions));
    }
    const test::Player keeper(test::campaignGame());
    test::keepAMonthsBooks(keeper);
    report("a month's bookkeeping", keeper.actions(), "actions; a typed phrase is one");
}

void benchOwnChart(const Case& /*run*/) {
    std::string rows = "10d100,Result\n";
    for (int least = 10; least <= 1000; least += 5) {
        rows += fmt::format("{0}-{1},Result {0}\n", least, least + 4);
    }
    const Game wide = test::emptyGame(
        "own", {{"charts.csv", "chart,label,dice,rows,columns\nwide,Wide,10d100,roll,"},
                {"wide.csv", rows},
                {"wide-modifiers.csv", "id,label,value,applies\nup,Up,25,die\ndown,Down,1,row"}});
    const own::Query query{{.picks = {{{"up"}, 1}, {{"down"}, 1}}}};
    report("exact odds of 10d100 on 199 rows, with two modifiers",
           medianOf(51,
                    [&] {
                        return millisecondsOf([&] {
                            need(need(own::Lookup::of(
                                          wide.charts()->ownCharts.front()->definition(), query))
                                     .odds());
                        });
                    }),
           "ms");

    ui::MainWindow window(
        need(Session::create(test::freshFolder() / "game", test::houseGame("republic"))));
    readyToFire(window);
    const auto actions = window.findChildren<QAction*>();
    (*std::ranges::find(actions, "Melee", &QAction::text))->trigger();
    paintAll();
    const auto inSight = [&](const QString& name) {
        const auto widgets = window.findChildren<QWidget*>();
        return *std::ranges::find_if(widgets, [&](const QWidget* widget) {
            return widget->isVisible() && widget->accessibleName() == name;
        });
    };
    timeClicks(window, {inSight("Die: 1"), inSight("Die: 6")},
               [&] { QTest::keyClicks(inSight("Odds"), "7:3"); });
}

void benchWholeGame(const Case& /*run*/) {
    for (const int dice : {60, 200}) {
        const Request request =
            test::requestIn(test::poolGame(dice), "hit", "--unit Host --target Wall");
        report(fmt::format("odds of {} dice that hit, wound, are saved and test", dice),
               medianOf(31,
                        [&] {
                            return millisecondsOf([&] {
                                own::changesIn(
                                    need(own::chainOdds(*own::definitionOf(request), request)));
                            });
                        }),
               "ms");
    }
    for (const int dice : {6, 200}) {
        const test::Player player(test::poolGame(dice));
        std::vector<double> picks;
        std::vector<double> clicks;
        const auto* board = player.find<ui::ArmyBoard>("Units");
        const QPoint wall =
            board->visualRect(board->lines().index(board->lines().rowCount() - 1, 0)).center();
        for (int chain = 0; chain < 21; ++chain) {
            player.clickUnit("Host");
            picks.push_back(paintedAfter(
                [&] { QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, wall); }));
            if (dice > 20) {
                player.fill("Total", "3");
            }
            for (int step = 0; step < 3; ++step) {
                QWidget* face = player.find(dice > 20 && step == 0 ? "Total" : "Die: 3");
                clicks.push_back(paintedAfter([&] {
                    dice > 20 && step == 0 ? QTest::keyClick(face, Qt::Key_Return)
                                           : QTest::mouseClick(face, Qt::LeftButton);
                }));
            }
            player.type("33");
        }
        if (player.game().size() != 21 * 4) {
            qFatal("the clicks were not logged");
        }
        report(fmt::format("{} dice: picking the target, to painted odds", dice), medianOf(picks),
               "ms");
        report(fmt::format("{} dice: click to the next roll, with the commit", dice),
               medianOf(clicks), "ms");
    }
    report("the commit alone", commitTime(), "ms");
}

void benchLargeGame(const Case& run) {
    const auto window = std::make_unique<ui::MainWindow>(
        need(Session::create(test::freshFolder() / "game", test::emptyGame("republic"))));
    readyToFire(*window);
    const Path empty = window->document().session().path();
    report("opening it in the window, to painted",
           medianOf(5,
                    [&] {
                        paintedAfter([&] { window->openGame(empty); });
                        return paintedAfter([&] { window->openGame(run.game); });
                    }),
           "ms");
    if (window->document().game().size() != 10'000 * run.scale) {
        qFatal("the game did not open");
    }
    readyToFire(*window);
    ui::GameDocument& document = window->document();
    int shots = 0;
    report("an entry, to painted, with the commit",
           medianOf(
               31,
               [&] { return paintedAfter([&] { need(document.append(harmlessShot(++shots))); }); }),
           "ms");
    auto* board = window->findChild<ui::ArmyBoard*>();
    int picks = 0;
    report("picking a unit, to painted",
           medianOf(31,
                    [&] {
                        const QPoint at =
                            board->visualRect(board->lines().index(1 + ++picks % 9, 1)).center();
                        return paintedAfter(
                            [&] { QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, at); });
                    }),
           "ms");
    report("an undo, to painted, with the commit",
           medianOf(31, [&] { return paintedAfter([&] { need(document.append(undoEntry)); }); }),
           "ms");
    report("amending the first entry, to painted, with the commit",
           medianOf(9,
                    [&] {
                        return paintedAfter([&] {
                            need(document.append(test::amendment(1, "--with deep-target")));
                        });
                    }),
           "ms");
    report("the commit alone", commitTime(), "ms");
    report("peak memory", peakMebibytes(), "MiB");
}

} // namespace adjutant::bench
