#include "core/base/files/csv.h"
#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/session/chart_set_library.h"
#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/bundle.h"
#include "core/units/formations.h"
#include "tests/support/games.h"
#include "tests/support/property.h"

#include <QRegularExpression>

namespace adjutant::test {

/// Faults that any reader of the user's text could have.
class ReadingTest : public QObject {
    Q_OBJECT

    const Game game_ = emptyGame("republic");

    /// From lines of "division|name", with this separator for the bar.
    republic::RosterReading roster(const Strings& lines, const std::string& separator = ",",
                                   const std::optional<Encoding>& encoding = {}) const {
        std::string text = "side|division|name|kind|grade|bases\n";
        for (const std::string& line : lines) {
            text += "Blue|" + line + "|infantry|green|4\n";
        }
        return republic::readRoster(republic::chartsOf(game_.charts()),
                                    replaced(text, "|", separator),
                                    {.choices = {.file = {encoding}}});
    }

    static std::string unitsOf(const republic::RosterReading& reading) {
        Strings units = reading.faults;
        for (const republic::Profile& unit : reading.units) {
            units.push_back(unit.division + "|" + unit.name);
        }
        return join(units, " / ");
    }

    static std::string cellsOf(const std::vector<CsvRow>& rows) {
        Strings lines;
        for (const CsvRow& row : rows) {
            lines.push_back(join(row.cells, "|"));
        }
        return join(lines, " / ");
    }

    static std::string repeated(std::string_view letter, std::size_t count) {
        return replaced(std::string(count, 'x'), "x", letter);
    }

private Q_SLOTS:

    void aQuotationMarkSwallowsNoCell() {
        for (const char* separator : {"\t", ",", ";"}) {
            const auto nicknames =
                roster({"I|\"Granite\" Brigade", "I|Second", "I|Third \"Bucktails\""}, separator);
            CHECK_TEXT(unitsOf(nicknames),
                       "I|\"Granite\" Brigade / I|Second / I|Third \"Bucktails\"");
            QVERIFY(nicknames.notices.empty());
            for (const char* last : {"I|Hill \"Foxes\"", "I|Howitzers 8\"", "I|Hill"}) {
                const auto stray = roster({"I|\"Old Pine", "I|Coast", last}, separator);
                CHECK_TEXT(unitsOf(stray), "I|\"Old Pine / I|Coast / " + std::string(last));
                CHECK_HOLDS(join(stray.notices), "line 2: the quotation mark");
            }
        }
    }

    void aCellThatIsReallyQuotedStaysOne() {
        CHECK_TEXT(unitsOf(roster({"I|\"A, \"\"B\"\"\"", "I|\"Two\nlines\"", "I|\",\""})),
                   "I|A, \"B\" / I|Two lines / I|,");
        const auto held = roster({"I|\"One, and\ntwo\""});
        CHECK_TEXT(unitsOf(held), "I|One, and two");
        CHECK_HOLDS(join(held.notices), "lines 2 to 3 were read as one row");
    }

    void aNoteOfTwoLinesIsNoSecondRow() {
        const auto reading = republic::readRoster(republic::chartsOf(game_.charts()),
                                                  "side,name,kind,grade,bases,notes\nBlue,Iron,"
                                                  "infantry,green,4,\"one\na, b, c, d, e, f\"\n");
        CHECK_TEXT(need(reading.whole()).at(0).notes, "one a, b, c, d, e, f");
    }

    void aStrayMarkAndADittoInOneRowStayTwoCells() {
        for (const char* separator : {"\t", ","}) {
            const auto reading = republic::readRoster(
                republic::chartsOf(game_.charts()),
                replaced("side|name|division|kind|grade|bases\nBlue|Old|I|infantry|green|4\n"
                         "Blue|\"Guard|\"|infantry|green|4\n",
                         "|", separator));
            CHECK_TEXT(unitsOf(reading), "I|Old / I|\"Guard");
        }
    }

    void storedChartsHaveNoDittos() {
        Pack pack = game_.charts()->pack;
        *pack.find({"labels", "m-rifle", "also-typed"}) = {"\""};
        QVERIFY(need(loadCharts(game_.rules(), toFiles(pack)))->pack == pack);
    }

    void aByteOrderMarkOutweighsOneBadLetter() {
        const auto reading =
            republic::readRoster(republic::chartsOf(game_.charts()),
                                 "\ufeffside,name,kind,grade,bases\nBlue,Jäger,infantry,green,"
                                 "4\nBlue,L\xE9gion,infantry,green,4\n");
        CHECK_TEXT(unitsOf(reading), "|Jäger / |L�gion");
        QVERIFY(reading.encodingInDoubt);
    }

    void whateverIsWrittenAsCsvReadsBack() {
        QVERIFY(holdsForAll("csv", [](std::mt19937& random) {
            std::vector<CsvRow> rows{{1, {"a", "b", "c"}}};
            std::string text = csvLine(rows[0].cells);
            while (rows.size() < 30) {
                Strings& cells = rows.emplace_back().cells;
                while (cells.size() < 3) {
                    std::string& cell = cells.emplace_back();
                    for (auto length = 1 + random() % 3; length > 0; --length) {
                        cell += ",\";x="[random() % 5];
                    }
                }
                text += csvLine(cells);
            }
            Strings notices;
            return cellsOf(need(readCsv(text, {"a"}, {100, 10}, Author::User, notices))) ==
                               cellsOf(rows) &&
                           notices.empty()
                       ? ""
                       : text;
        }));
    }

    void aDittoRepeatsTheCellAbove() {
        for (const char* separator : {"\t", ",", ";"}) {
            for (const std::string ditto : {"\"", R"("""")", "”", "do.", "ditto"}) {
                const auto reading = roster(
                    {"I|First", ditto + "|Second", ditto + "|Third", "II|Fourth"}, separator);
                CHECK_TEXT(unitsOf(reading), "I|First / I|Second / I|Third / II|Fourth");
                CHECK_HOLDS(join(reading.notices), "lines 3 and 4: a ditto mark");
            }
        }
        CHECK_TEXT(cellsOf(need(readPastedCells("1\t2\t3\n\"\t\"\t4\n\"x\" y\t5\t\"\n", {9, 9}))),
                   "1|2|3 / 1|2|4 / \"x\" y|5|4");
        CHECK_TEXT(cellsOf(need(readPastedCells("1\r\n\"\r\n\"\r\n", {9, 9}))), "1 / 1 / 1");

        Faults faults;
        const auto charts = compileFiles(
            game_.rules(),
            {{"skirmish.csv", "skirmisher,flee,hit,block\none,2,6,4\ntwo,\",8,\"\nthree,\",9,7\n"}},
            faults, Author::User);
        CHECK_TEXT(toFiles(charts->pack).at("skirmish.csv"),
                   "skirmisher,flee,hit,block\none,2,6,4\ntwo,2,8,4\nthree,2,9,7\n");
        CHECK_HOLDS(faults.at(0).text(), "skirmish: lines 3 and 4: a ditto mark");
    }

    void anEmptyDivisionUnderAFilledOneIsTold() {
        const auto merged = roster({"I|First", "|Second", "II|Third", "|Fourth"});
        CHECK_TEXT(unitsOf(merged), "I|First / |Second / II|Third / |Fourth");
        CHECK_HOLDS(join(merged.notices),
                    "lines 3 and 5: the division is empty, so 2 units have no division");
        QVERIFY(roster({"|First", "I|Second"}).notices.empty());
    }

    void numberedNamesAreNeitherDatesNorOneAnother() {
        const auto reading = roster({"1-11|2/1/95", "1-11|1-11", "11-1|11-1"});
        CHECK_TEXT(unitsOf(reading), "1-11|2/1/95 / 1-11|1-11 / 11-1|11-1");
        CHECK_HOLDS(join(reading.notices), "line 2: the name '2/1/95' looks like a date");
        const Game game(
            game_.rules(),
            setUpEntry(game_.charts(), republic::startingUnits(reading.units, *game_.charts())));
        const republic::Board& board = republic::boardOf(game);
        QCOMPARE(toInt(need(board.pickUnit("11 1"))), 3);
        CHECK_TEXT(need(pickDivision(board.boardUnits(), "11-1")).name, "11-1");
        CHECK_HOLDS(errorOf(board.pickUnit("111")), "more than one");

        Game armies = emptyGame("eia");
        for (const char* name : {"1-11", "11-1"}) {
            need(append(armies, [&](const Game& now) {
                return eia::musterEntry(now, army(eia::chartsOf(now.charts()), name).army);
            }));
        }
        CHECK_TEXT(join(armies.board().sides()), "1-11, 11-1");
    }

    void anEncodingThatIsGuessedIsNamedAndAnotherCanBeGiven() {
        for (const auto& [encoding, bytes, name] :
             {std::tuple("windows-1250",
                         "Krzy\xBF"
                         "anowski",
                         "Krzyżanowski"),
              std::tuple("windows-1251", "\xCF\xEE\xEB\xEA", "Полк"),
              std::tuple("Mac Roman",
                         "L\x8E"
                         "gion",
                         "Légion")}) {
            const std::string line = std::string("I|") + bytes;
            const auto guessed = roster({line});
            QVERIFY(guessed.encodingInDoubt);
            QVERIFY(asText(join(guessed.notices))
                        .contains(
                            QRegularExpression("read as (windows|ISO)-[-0-9]+, which is a guess")));
            const auto given = roster({line}, ",", Encoding{encoding});
            CHECK_TEXT(unitsOf(given), std::string("I|") + name);
            CHECK_TEXT(join(given.notices), std::string("the text was read as ") + encoding);
        }
        CHECK_HOLDS(unitsOf(roster({"I|First"}, ",", Encoding{"klingon"})),
                    "unknown encoding 'klingon'");
        CHECK_HOLDS(join(roster({"I|L\xE9gion"}, ",", Encoding{"utf-8"}).notices),
                    "cannot be read so");

        const Path table = freshFolder() / "labels.csv";
        need(writeFile(table, "id,label\ngreen,M\xB3odzi"));
        CHECK_HOLDS(need(readBundle(table)).notices.at(0).text(),
                    "labels.csv: the text was read as");
        CHECK_HOLDS(need(readBundle(table, {Encoding{"windows-1250"}})).files.at("labels.csv"),
                    "Młodzi");
    }

    void utf8IsNeverTakenForAnotherEncoding() {
        const std::string name = "Davis’s men in the woods to the west of the town and on the line "
                                 "of the stream for the rest of the day";
        const auto reading = roster({"I|" + name});
        CHECK_TEXT(unitsOf(reading), "I|" + name);
        QVERIFY(reading.notices.empty());
    }

    void aThousandIsNeverTakenForOne() {
        CHECK_HOLDS(errorOf(ruling("artillery --gun m-rifle --range 1,000 --dice 5")(game_)),
                    "'1,000' could mean 1000 or 1.000");
        CHECK_HOLDS(
            errorOf(loadCharts(game_.rules(),
                               {{"reactions.csv", "reaction;inches;facing\nrout;1,200;away"}})),
            "could mean 1200");
        QVERIFY(!parseDecimal("-12,500"));
        QCOMPARE(parseDecimal("0,125"), std::optional(0.125));
        QCOMPARE(parseDecimal("10,125"), std::optional(10.125));
        QCOMPARE(parseDecimal("10.125"), std::optional(10.125));
        QCOMPARE(parseDecimal("10,25"), std::optional(10.25));
    }

    void limitsCountCharacters() {
        QVERIFY(roster({"I|" + repeated("ж", 200)}).faults.empty());
        CHECK_HOLDS(unitsOf(roster({"I|" + repeated("ж", 201)})), "limit of 200 characters");
        const Pack& pack = game_.charts()->pack;
        const Place notice = *locate(pack, {"settings", "notice", "value"});
        QVERIFY(
            loadCharts(game_.rules(), toFiles(need(withText(pack, notice, repeated("ж", 2000))))));
        QVERIFY(!withText(pack, notice, repeated("ж", 2001)));
        const Game battles = emptyGame("eia");
        QCOMPARE(army(eia::chartsOf(battles.charts()), repeated("ж", 200)).army.name.size(), 400U);

        const ChartSetLibrary library(freshFolder(), game_.rules());
        need(library.save(repeated("ж", 60), *game_.charts()));
        CHECK_TEXT(join(library.names()), repeated("ж", 60));
        QVERIFY(!library.save(repeated("ж", 61), *game_.charts()));
    }

    void noNameTurnsRoundTheTextAfterIt() {
        const std::string turn = QString(QChar(0x202E)).toStdString();
        CHECK_TEXT(unitsOf(roster({"I|Ir" + turn + "on"})), "I|Iron");
        // Nor one that is already in a saved game.
        Game game(game_.rules(),
                  setUpEntry(game_.charts(), republic::startingUnits({{.side = "Blue" + turn,
                                                                       .name = turn + "Iron",
                                                                       .grade = {"green"},
                                                                       .bases = 4}},
                                                                     *game_.charts())));
        game.addDraft({.kind = EntryKind::Note, .text = turn + "noon"});
        const std::string text =
            wholeText(need(Session::create(freshFolder() / "game", game)).game());
        CHECK_HOLDS(text, "Iron");
        CHECK_LACKS(text, turn);
    }
};

ADJUTANT_SUITE(ReadingTest);

} // namespace adjutant::test

#include "reading_test.moc"
