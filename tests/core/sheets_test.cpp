#include "core/base/sheets/archive.h"
#include "core/game/import/sheet_import.h"
#include "core/rules/own/rules.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"
#include "core/tables/files/bundle.h"
#include "core/tables/import/part_edit.h"
#include "core/tables/own_tables.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/whole_games.h"
#include "tests/support/workbooks.h"

namespace adjutant::test {

/// Workbooks, pages and text, read into charts as a rules sheet prints them.
class SheetsTest : public QObject {
    Q_OBJECT

    static std::string cellsIn(const std::string& bytes) {
        const auto book = readWorkbook(bytes);
        Strings lines;
        for (const CsvRow& row : book ? book->sheets[0].rows : CsvRows{}) {
            lines.push_back(fmt::format("{}:{}", row.line, fmt::join(row.cells, "|")));
        }
        return book ? join({join(lines, " "), join(book->sheets[0].notices)}, " ")
                    : book.error().message;
    }

    static SheetImport sheetOf(const std::string& bytes) {
        return need(
            readSheets(own::rules(), own::rules().builtInPack(), need(readWorkbook(bytes)), "T"));
    }

    /// The index without its ids, and each other table that the sheet adds; then all that is said.
    static std::string readingOf(const SheetImport& sheet) {
        const ImportTrial trial = tryImport(own::rules(), own::rules().builtInPack(), sheet);
        Strings parts;
        for (const auto& [name, table] : trial.pack.tables) {
            if (table.verbatim) {
                const Strings lines = split(csvOf(table), "\n");
                const bool isChart = std::ranges::count(ownChartIds(trial.pack), name) > 0;
                parts.push_back(join({lines.begin() + (isChart ? 0 : 1), lines.end()}, " / "));
            }
        }
        for (const Finding& finding : trial.findings) {
            parts.push_back(
                join({finding.doubt, finding.fault, finding.question, join(finding.notices, "; ")},
                     "; "));
        }
        return join(parts, "\n");
    }

    static std::string readingOf(const std::string& bytes) { return readingOf(sheetOf(bytes)); }

    static std::string fileOf(const std::string& name) {
        return need(readFile(dataFile("sheets/" + name), largestWorkbook));
    }

private Q_SLOTS:

    void anXlsxGivesWhatItsCellsShow() {
        CHECK_TEXT(
            cellsIn(xlsxOf(
                "<row r='2'><c r='B2' t='s'><v>0</v></c><c "
                "r='D2'><f>A1</f><v>0.30000000000000004</v></c></row>"
                "<row><c s='2'><v>0.0840277777</v></c><c s='3'><v>1</v></c><c t='s'><v>1</v></c>"
                "<c t='inlineStr'><is><t>a_x002C_b</t></is></c></row><mergeCell ref='B2:C2'/>")),
            "2:|Miss||0.3 3:2:01|+1|2 hits [1]|a,b");
        CHECK_TEXT(
            cellsIn(xlsxOf("<row><c s='4'><v>4</v></c><c s='5'><v>1.3333333333</v></c></row>")),
            "1:4+|1 1/3");
        // Day 46082 is 1 March 2026.
        CHECK_HOLDS(cellsIn(xlsxOf("<row><c s='1'><v>46082</v></c></row>")),
                    "1:2026-03-01 cell A1 is a date; if it should be 3-1 or 1-3");
        CHECK_HOLDS(cellsIn(xlsxOf("<row><c><v>1</v></c><c><f>A1</f></c></row>")),
                    "cell B1 has no stored value");
    }

    void anOdsGivesWhatItsCellsShow() {
        CHECK_TEXT(
            cellsIn(odsOf(
                "<table-row number-rows-repeated='2'><table-cell "
                "number-columns-repeated='9999'/></table-row>"
                "<table-row><table-cell number-rows-spanned='2'><text:p>a<text:s/>b<text:span "
                "style-name='up'>2</text:span></text:p>"
                "<annotation><text:p>no</text:p></annotation></table-cell>"
                "<table-cell value-type='float' value='1.5' "
                "number-columns-repeated='2'><text:p>1,50</text:p></table-cell></table-row>"
                "<table-row><covered-table-cell/><table-cell><text:p>c</text:p></table-cell></"
                "table-row>"
                "<table-row number-rows-repeated='1048000'><table-cell/></table-row>")),
            "3:a b [2]|1.5|1.5 4:a b [2]|c|");
    }

    void aPageGivesItsTables() {
        CHECK_TEXT(
            cellsIn("<p>Fire</p><table><tr><td "
                    "rowspan=9>1<sup>st</sup><td>2<sup>2</sup><td><code>a</code><br>b"
                    "<tr><td colspan=2 style='mso-ignore:colspan'>x<![if a]><![endif]></table>"),
            "1:Fire 2:1st|2 [2]|a\nb 3:1st|x|");
        QCOMPARE(need(readWorkbook("d6,Result\n1-6,<table>")).sheets[0].kind,
                 Worksheet::Kind::Text);
    }

    void whatCannotBeReadSaysWhy() {
        const std::string good = fileOf("salt-marsh.xlsx");
        std::string spoilt = xlsxOf(std::string(5000, ' '));
        spoilt[spoilt.find("xl/one.xml") + 20] ^= 0x55;
        for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
                 {"%PDF-1.7", "select the table"},
                 {"\x89PNG\r\n", "this is a picture"},
                 {"\xD0\xCF\x11\xE0", "save it as .xlsx"},
                 {good.substr(0, good.size() / 2), "damaged: it is cut short"},
                 {spoilt, "cannot be unpacked"},
                 {zipOf({{"word/document.xml", "<a/>"}}), "no .xlsx or .ods"},
                 {xlsxOf("<row>"), "its part 'xl/one.xml' cannot be read"},
                 {xlsxOf("<c t='s'><v>7</v></c>"), "the text of cell A1 is lost"},
                 {zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b SYSTEM 'c'>]><a>&b;</a>"}}),
                  "document type"},
                 {xlsxOf(std::string(bytesIn(largestUnpacked), ' ')), "limit of 50 MB"},
                 {xlsxOf("<c r='A1'><v>1</v></c><mergeCell ref='A1:XFD1048576'/>"),
                  "limit of 1000000 cells"},
                 {odsOf("<table-row "
                        "number-rows-repeated='999999'><table-cell><text:p>a</text:p></"
                        "table-cell></table-row>"),
                  "limit of 50000 rows"}}) {
            CHECK_HOLDS(cellsIn(bytes), cause);
        }
        CHECK_HOLDS(errorOf(readWorkbook(good, {.tab = "Tied"})),
                    "choose from Quick reference, Tide, Forces");
    }

    void aSheetReadsTheSameHoweverItIsKept() {
        const std::string text = "Salt Marsh\n\nSkirmish\nd6 1:2 1:1 2:1\n1-2 AR AR DR\n3-4 AR DR "
                                 "DE\n5+ DR DE DE\nSkirmish modifiers\n"
                                 "+1 Flank\n-1 Reeds\nDyke 1L\nAR = Attacker falls back\nDR = "
                                 "Defender falls back\nDE = Defender is swept away\n";
        for (const std::string& bytes : {fileOf("salt-marsh.xlsx"), fileOf("salt-marsh.ods"),
                                         fileOf("salt-marsh.html"), text}) {
            const SheetImport sheet = sheetOf(bytes);
            const std::string read = replaced(readingOf(sheet), "–", "-");
            CHECK_TEXT(sheet.title, "Salt Marsh");
            CHECK_HOLDS(read, "skirmish,Skirmish,1d6,roll,odds,");
            CHECK_HOLDS(read, "d6,1:2,1:1,2:1 / 1-2,AR,AR,DR / 3-4,AR,DR,DE / 5+,DR,DE,DE\n");
            CHECK_HOLDS(read, "flank,Flank,1,,, / reeds,Reeds,-1,,, / dyke,Dyke,1L,,,");
            CHECK_HOLDS(read, "AR,Attacker falls back,skirmish / DR,Defender falls back,skirmish / "
                              "DE,Defender is swept away,skirmish");
            QVERIFY(tryImport(own::rules(), own::rules().builtInPack(), sheet).whole());
        }
        CHECK_HOLDS(readingOf(fileOf("salt-marsh.ods")), "2-6,\"Ebb, and mud\" / 7,Slack");
    }

    void eachShapeOfTableIsReadOrAskedAbout() {
        for (const auto& [text, parts] : std::vector<std::pair<std::string, Strings>>{
                 {"d6 + d4\tLoot\n2-5\tRags\n6-10\tGold", {"t,T,d6 + d4,roll,choice"}},
                 {"2d6-1,Haul\n1-6,None\n7-11,Fish", {"2d6-1,roll"}},
                 {"Omens (d4)\n1\tCrow\t3\tOwl\n2\tWolf\t4\tHare",
                  {"1,Crow / 2,Wolf / 3,Owl / 4,Hare", "2 parts side by side"}},
                 {"d6\tOmen\t\td6\tOmen\n1-2\tCrow\t\t5\tOwl\n3-4\tWolf\t\t6\tHare",
                  {"3-4,Wolf / 5,Owl / 6,Hare"}},
                 {"|Day|Night|Sight|\n|-|--|-|\n|1-5|1|Far|\n|6|2-6|Near|",
                  {"1d6,result,choice", "Sight,Day,Night / Far,1-5,1 / Near,6,2-6"}},
                 {"Troops,Miss,Hit\nFoot,1-4,5-6\nHorse,1-3,4-6", {"1d6,choice,result"}},
                 {"Guns\t3 or less\t4-7\t8+\n1-3\t-\t-\tA\n4+\t-\tA\tB",
                  {"does not tell its dice", "'Guns' is no die, so the columns"}},
                 {"Files,Road\n1-3,9\n4-6,6",
                  {"'Files' is no die, so say whether the rows are a roll"}},
                 {"d6,Find\n1-6,Sand\n7,Shell\n8-9,Pearl",
                  {"1d6 reaches rows 7 to 8-9 only with a modifier"}},
                 {"2d6,Find\n2-6,Sand\n7-9,Shell", {"2d6 can show 12, which is past the table"}},
                 {"Die,1-2,1-1,2-1,Die\n1-3,A,B,C,1-3\n4-6,B,C,D,4-6\nDie,1-2,1-1,2-1,Die",
                  {"roll,odds", "Die,1-2,1-1,2-1 / 1-3,A,B,C / 4-6,B,C,D"}},
                 {"Die,1:2,2:1,Notes\n1-3,A,B,Not at night\n4-6,B,C,",
                  {"roll,odds", "Die,1:2,2:1 / 1-3,A,B /", "'Notes', was taken for notes"}},
                 {"Cover\tTo save\nHedge\t5+\nWall\t3+",
                  {"1d6,choice,result", "Hedge,5+,4 or less / Wall,3+,2 or less"}},
                 {"d6\tFoot\t\tGuns\t\n\tNear\tFar\tNear\tFar\n1-6\ta\tb\tc\td",
                  {"d6,Foot Near,Foot Far,Guns Near,Guns Far / 1-6"}},
                 {"d6,2,4\r\n1\x96"
                  "3,\x97,1M\r\n4\x96"
                  "6,1M,2M\r\n",
                  {"1–3,—,1M", "windows-1252"}},
                 {"d6,Wind; sea\n1-3,Calm; flat\n4-6,Gale; rough", {"1-3,\"Calm; flat\""}},
                 // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read one with quotes.
                 {"d6;Wind\n1,2;Calm, flat\n3,4,5,6;Gale, rough", {"\"1,2\",\"Calm, flat\""}},
                 {"1) Mud, deep\n2) Dust\n3) Snow on the hills\n4-6) Sun",
                  {"Roll,Result / 1,\"Mud, deep\" / 2,Dust / 3,Snow on the hills"}},
                 {"| d6 | *Event* |\n|--|--|\n| 1-3 | See [Raid](a.md)<br>2*3*4 |\n| 4-6 | `Rest` "
                  "|\n^tag",
                  {"d6,Event / 1-3,See Raid 2*3*4 / 4-6,Rest"}},
                 {"d6   Raw   Old\n1-3   Runs off   Holds\n\f\nd6   Raw   Old\n4-6   Holds   "
                  "Holds\n\f",
                  {"d6,Raw,Old / 1-3,Runs off,Holds / 4-6,Holds,Holds"}},
                 {"Die Roll 0 or less 1 2+\n1-3 A B C\n4-6 B C D",
                  {"roll,band", "Die Roll,0 or less,1,2+ /"}},
                 {"d6 Find\n1-3 A torn flag of\nthe old king\n4-6 A drum",
                  {"1-3,A torn flag of the old king / 4-6,A drum", "line 3: read as the rest"}},
                 {"d6 Raw troops Old\n1-3 Run off Hold\n4-6 Hold Push on",
                  {"only spaces part the cells, and they cannot tell"}},
                 {"d6\tRaw\tOld\n1-3\tRuns\tHolds\nfor a turn\n4-6\tHolds\tHolds",
                  {"line 3, 'for a turn', has no roll of its own"}},
                 {"d6,Loss\n01-Feb,a\n03-Apr,b\n5-6,c", {"the heading '01-Feb' is a date"}},
                 {"d6,Raw,Old\n1-3,1-2,2-4\n4-6,2-3,3-6", {"the results look like bands"}},
                 {"Nerve\nRoll 2d6 and add any modifiers.\nScore\tResult\n1-2\tRuns\n3+\tHolds",
                  {"Nerve,2d6,roll"}},
                 {"Score\tResult\n1-2\tRuns\n3-5\tWavers\n6+\tHolds",
                  {"open at an end; 1d6 was taken"}},
                 {"d6\tA\tB\n1-3\ta\tb\n4-6\tc\td\n\nd6\tC\tD\n1-3\te\tf\n4-6\tg\th",
                  {"d6,A,B,C,D / 1-3,a,b,e,f / 4-6,c,d,g,h"}},
                 {"d6\tResult\tModifier\tDRM\n1-3\tRuns\tFlag\t+1\n4-6\tHolds",
                  {"d6,Result / 1-3,Runs / 4-6,Holds", "flag,Flag,1"}},
                 {"Key ground,Cost\nHill,2\nWood,3", {"Key ground,Cost / Hill,2"}},
                 {"<table><tr><td>d6<td>Loss<tr><td>1-2<td><s>2</s>1<tr><td>3-4<td>1<sup>1</"
                  "sup>&frasl;<sub>2</sub><tr><td>5-6<td><img alt=Rout></table>",
                  {"1-2,1 / 3-4,1 1/2 / 5-6,Rout"}},
                 {"Ground\tShift\nFord\t-1\nHill\t2R", {"this is a list of modifiers"}}}) {
            for (const std::string& part : parts) {
                CHECK_HOLDS(readingOf(text), part);
            }
        }
    }

    void aDifferenceTakesADieForEachSide() {
        SheetImport sheet =
            sheetOf("Difference\tResult\n+1 or more\tWins\n0\tTies\n-1 or less\tLoses");
        CHECK_HOLDS(readingOf(sheet), "does not tell its dice");
        sheet.pieces[0].proposal.dice = "d8";
        CHECK_HOLDS(readingOf(sheet), "t,T,d8 v d8,roll");
        sheet.pieces[0].proposal.dice = "2d8";
        CHECK_HOLDS(readingOf(sheet), "name the dice of each side");
    }

    void aListByItselfIsForTheChartInSight() {
        const Pack pack = houseGame("own").charts()->pack;
        const auto taken = [&](const std::string& text, const std::string& table) {
            return csvOf(need(tryImport(own::rules(), pack,
                                        need(readSheets(own::rules(), pack,
                                                        need(readWorkbook(text)), {}, {"melee"})))
                                  .whole())
                             .tables.at(table));
        };
        CHECK_HOLDS(taken("Ground\tShift\nFord\t-1\nHill\t2R", "melee-modifiers"),
                    "ford,Ford,-1,column,,\nhill,Hill,2R,,,\n");
        CHECK_HOLDS(taken("Factors\n+1\tPer rank\n+1\tDrums", "melee-modifiers"),
                    "per-rank,Per rank,1,,9,\ndrums,Drums,1,,,\n");
        CHECK_HOLDS(taken("Per base lost -1 (max -3)\nOld +1, New -1", "melee-modifiers"),
                    "Per base lost,-1,,3,\nold,Old,1,,,\nnew,New,-1,,,\n");
        CHECK_HOLDS(taken("+1\tFlag\t-1\tMud\n+2\tDrums\t-2\tRain", "melee-modifiers"),
                    "mud,Mud,-1,,,\ndrums,Drums,2,,,\n");
        CHECK_HOLDS(taken("State\tDeduct\nTired\t1\nLost\t2", "melee-modifiers"),
                    "tired,Tired,-1,,,\nlost,Lost,-2,,,\n");
        CHECK_HOLDS(taken("Die modifiers for attack columns\nMud\t-1", "melee-modifiers"),
                    "mud,Mud,-1,,,\n");
        CHECK_HOLDS(
            readingOf(
                "d6 Result\n1-3 Runs\n4-6 Holds\n\nFlag +1\nCover +1, or +2 in works\nMud -1"),
            "line 6, 'Cover +1, or +2 in works', is no modifier");
        CHECK_HOLDS(taken("DR\tFalls back\nAE\tAll is over", "results"),
                    "DR,Falls back,melee\nAE,All is over,melee\n");
        CHECK_HOLDS(csvOf(houseGame("own", {{"melee-modifiers.csv", "Ford,1L\nHill,+2"}})
                              .charts()
                              ->pack.tables.at("melee-modifiers")),
                    "ford,Ford,1L,,,\nhill,Hill,2,,,\n");
    }

    void aFoldersEvenTableIsTakenAsItStands() {
        const std::string table =
            "Troops,Road,Field\nTroops,a,b\nGuns = towed,4,2\nKey ground,,\nFoot,12,8\n";
        CHECK_TEXT(
            csvOf(houseGame("own", {{"march.csv", table}}).charts()->pack.tables.at("march")),
            table);
    }

    void cellsAreMended() {
        CsvRows rows{{1, {"Raw", "troops", "d6"}}, {2, {"Runs off", "1-3"}}, {3, {"again"}}};
        joinAcross(rows, {});
        moveColumnFirst(rows, 1);
        joinDown(rows, {2, 0, 2, 0});
        CHECK_TEXT(csvLine(rows[0].cells) + csvLine(rows[1].cells),
                   "d6,Raw troops\n1-3,Runs off again\n");
        splitCells(rows, {0, 1, 1, 1});
        turnRound(rows);
        leaveOutRows(rows, {1, 0, 1, 0});
        CHECK_TEXT(csvLine(rows.at(0).cells) + csvLine(rows.at(1).cells),
                   "d6,1-3\ntroops,off again\n");
    }

    void everyChartSetComesBackFromItsWorkbook() {
        std::vector<Game> games{
            emptyGame("eia"),
            houseGame("republic", {{"mist.csv", "Roll,Sight\n1-3,=1+1\n4-6,3-1"}}),
            writtenGame(
                {{"charts.csv",
                  "chart,dice,rows\nhistory,d6,roll\nthe-chart-with-a-name-past-any-tab,d6,roll"},
                 {"history.csv", "d6,A\n1-6,b"},
                 {"the-chart-with-a-name-past-any-tab.csv", "d6,A\n1-6,_x000A_"}},
                "Side,Name\nRed,A")};
        for (const char* sample : {"volley", "river-line", "brigade-fire", "shield-wall"}) {
            games.push_back(caseGame(sample));
        }
        for (const Game& game : games) {
            const Path path = freshFolder() / "rules.xlsx";
            need(exportCharts(path, game.rules().id(), "Rules", game.charts()->pack));
            const Bundle bundle = need(readBundle(path));
            Faults faults = bundle.notices;
            const ChartSetPtr charts =
                compileFiles(game.rules(), bundle.files, faults, bundle.author);
            CHECK_TEXT(errorOf(firstError(faults)), "(no error)");
            QCOMPARE(toFiles(charts->pack), toFiles(game.charts()->pack));
            QCOMPARE(need(rulesOfBundle(bundle, own::rules())), &game.rules());
        }
    }
};

ADJUTANT_SUITE(SheetsTest);

} // namespace adjutant::test

#include "sheets_test.moc"
