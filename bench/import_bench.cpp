#include "bench/bench.h"
#include "core/game/import/sheet_import.h"
#include "core/game/rosters.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/units/roster_file.h"
#include "tests/support/workbooks.h"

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

double campaignTime(int corps) {
    std::string sheet = "Power,Name,Infantry,Cavalry,Strategic,Tactical,Leader\n";
    for (int i = 0; i < corps; ++i) {
        sheet += i % 10 == 0 ? fmt::format("France,Marshal {},,,3,3\n", i)
                             : fmt::format("France,Corps {},12,2,,,Marshal {}\n", i, i - (i % 10));
    }
    return medianOf(5, [&] {
        Session session = test::need(
            Session::create(test::freshFolder() / "import.adjutant", test::emptyGame("eia")));
        return millisecondsOf([&] {
            test::need(session.append([&](const Game& game) {
                const Roster roster = game.rules().rosters()->read(game, sheet, {});
                return roster.check().and_then([&] { return roster.join(game, false); });
            }));
        });
    });
}

/// Of rows of eight cells.
double readingTime(std::string_view form, int rows) {
    const auto marked = [&](const char* row, const char* cell) {
        std::string text;
        for (int i = 0; i < rows; ++i) {
            std::string cells;
            for (int column = 0; column < 8; ++column) {
                cells += fmt::format(fmt::runtime(cell), fmt::format("Brigade {}", i + column));
            }
            text += fmt::format(fmt::runtime(row), cells);
        }
        return text;
    };
    std::string bytes = "<table>" + marked("<tr>{}</tr>", "<td>{}</td>");
    if (form == "xlsx") {
        bytes = test::xlsxOf(marked("<row>{}</row>", "<c t='inlineStr'><is><t>{}</t></is></c>"));
    } else if (form == "ods") {
        bytes = test::odsOf(
            marked("<table-row>{}</table-row>", "<table-cell><text:p>{}</text:p></table-cell>"));
    }
    return medianOf(5, [&] { return millisecondsOf([&] { test::need(readWorkbook(bytes)); }); });
}

/// What the preview does when a sheet is pasted.
double sheetTime(int tables) {
    std::string text;
    for (int i = 0; i < tables; ++i) {
        text += fmt::format("Table {}\nd6\t1:2\t1:1\t2:1\t3:1\n", i);
        for (int row = 1; row <= 6; ++row) {
            text += fmt::format("{}\tAR\tAR\tDR\tDE\n", row);
        }
        text += "\nModifiers\nWoods\t1L\nFlank\t+1\n\nAR = Attacker retreats\nDR = Defender "
                "retreats\n\n";
    }
    const Game game = test::emptyGame("own");
    return medianOf(5, [&] {
        return millisecondsOf([&] {
            const Pack& pack = game.charts()->pack;
            test::need(tryImport(game.rules(), pack,
                                 test::need(readSheets(game.rules(), pack,
                                                       test::need(readWorkbook(text)))))
                           .whole());
        });
    });
}

} // namespace

void benchImport(const Case& /*run*/) {
    const auto compare = [](const std::string& what, int size, const auto& time) {
        const double usual = time(size);
        report(fmt::format("{} {}", size, what), usual, "ms");
        report("  ten times as many take longer by", time(10 * size) / usual, "times");
    };
    compare("units are imported", 600, importTime);
    compare("corps are imported", 200, campaignTime);
    for (const char* form : {"xlsx", "ods", "html"}) {
        compare(fmt::format("rows of {} are read", form), 600,
                [form](int rows) { return readingTime(form, rows); });
    }
    compare("tables with modifiers and a key are read and tried", 5, sheetTime);
}

} // namespace adjutant::bench
