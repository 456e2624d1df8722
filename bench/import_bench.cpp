#include "bench/bench.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/units/roster_file.h"

namespace adjutant::bench {
namespace {

/// From the bytes of an umpire's sheet, with merged cells and repeated names, to the game on disk.
double importTime(int units) {
    std::string sheet = "Army\tCorps\tDivision\tBrigade\tType\tQuality\tStrength\tArrives\n";
    for (int i = 0; i < units; ++i) {
        sheet += fmt::format("{}\t{}\t{}\tBrigade {}\tInf\tVet\t1,{:03}\tturn {}\n",
                             i % (units / 2) == 0 ? fmt::format("Side {}", i) : "",
                             i % 30 == 0 ? fmt::format("Corps {}", i / 30) : "",
                             i % 6 == 0 ? fmt::format("Division {}", i % 30 / 6) : "", i % 6,
                             i % 1000, 1 + i % 5);
    }
    return medianOf(5, [&] {
        Session session = test::need(
            Session::create(test::freshFolder() / "import.adjutant", test::emptyGame("republic")));
        return millisecondsOf([&] {
            std::vector<republic::RosterLine> lines;
            std::ranges::transform(
                test::need(republic::readRoster(republic::chartsOf(session.game().charts()), sheet)
                               .whole()),
                std::back_inserter(lines), republic::toLine);
            test::need(
                session.append([&](const Game& game) { return republic::joinEntry(game, lines); }));
        });
    });
}

} // namespace

void benchImport(const Case& /*run*/) {
    const double usual = importTime(600);
    report("import 600 units", usual, "ms");
    report("ten times as many take longer by", importTime(6000) / usual, "times");
}

} // namespace adjutant::bench
