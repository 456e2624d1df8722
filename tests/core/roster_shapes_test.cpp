#include "core/rules/eia/units/forces_file.h"
#include "core/rules/republic/units/roster_file.h"
#include "tests/support/games.h"

#include <QStringEncoder>
#include <QTest>

namespace adjutant::test {

class RosterShapesTest : public QObject {
    Q_OBJECT

    const Game game_ = emptyGame("republic");

    republic::RosterReading read(const std::string& bytes, const RosterChoices& choices = {},
                                 bool timed = true) const {
        return republic::readRoster(
            republic::chartsOf(game_.charts()), bytes,
            {.clock = timed ? std::optional(Clock{TimeOfDay{600}, 40}) : std::nullopt,
             .choices = choices});
    }

    /// A line a unit, with its filled fields in the order of an export.
    static std::string told(const republic::RosterReading& reading) {
        Strings lines = reading.faults;
        for (const republic::Profile& unit :
             reading.faults.empty() ? reading.units : std::vector<republic::Profile>{}) {
            const auto cells = republic::toLine(unit).cells;
            lines.push_back(join({cells.begin(), cells.end()}, "|"));
        }
        return join(lines, "\n");
    }

    const std::string sheet_ = "Cedar "
                               "Run\n\nArmy\tCorps\tDivision\tBrigade\tArm\tClass\tStrength\tGuns\t"
                               "Rating\tArrives\tRemarks\n"
                               "Federal\tV Corps\t\tSykes\tGeneral\t\t\t\tP2\n"
                               "\t\t1st\t1st Brigade\tInf\tVet\t1,650\n"
                               "\t\t\tBattery C\tArtillery\tAverage\t\t16 M Rifle\n"
                               "\t\t2nd\t1st Brigade\tInf\tGreen\t137\t\t\t12:40\tlate\n"
                               "Confederate\t\tHorse\tMunford\tCav\tElite\t825\n"
                               "CSA\t\tHorse\tStuart\tGeneral\t\t\t\tE3\tturn 3\n";

private Q_SLOTS:

    void aWorkbookGivesItsTabOfUnits() {
        for (const char* file : {"sheets/salt-marsh.xlsx", "sheets/salt-marsh.ods"}) {
            const std::string bytes = need(readFile(dataFile(file), largestRoster));
            CHECK_TEXT(told(read(bytes)), "Union|Coast|Marsh Rifles|infantry|veteran|4|Col Reed\n"
                                          "Union|Coast|Dyke Guard|infantry|green|3|11:30\n"
                                          "Confederate|Inland|Salters|infantry|average|5");
            CHECK_HOLDS(join(read(bytes).notices),
                        "the tab 'Forces' was read, and not Quick reference or Tide");
            CHECK_HOLDS(told(read(bytes, {.file = {.tab = "tide"}})), "no 'name' column");
        }
    }

    void whatIsWrittenBesideANameIsNoPartOfIt() {
        // 825 / 275 = 3; 20 and 14 + 6 guns are 2 bases of 10.
        CHECK_TEXT(
            told(read("North\n Coast Division: Gen. Reed, green, +1\n  4th Me. 825 men\n  5th Me. "
                      "(Lt. Col. Dyke), 3 bases\n"
                      "  Battery A, 20 x H Rifle\n  Battery B, 14 x M Rifle, 6 x H Rifle\n")),
            "North|Coast Division|Gen. Reed|leader|ordinary|+1\n"
            "North|Coast Division|4th Me.|infantry|green|3\n"
            "North|Coast Division|5th Me.|infantry|green|3|Lt. Col. Dyke\n"
            "North|Coast Division|Battery A|foot-artillery|green|2|h-rifle\n"
            "North|Coast Division|Battery B|foot-artillery|green|2|m-rifle|6 x H Rifle");
        const auto sheet = read("side,division,name,grade,bases,guns\nNorth.,-,A,green,2\nNorth,-,"
                                "B,green,,20 x 12 pdr\nNorht,X,C,green,2",
                                {.words = {{"12pdr", "m-rifle"}}});
        CHECK_TEXT(told(sheet), "North|A|infantry|green|2\nNorth|B|foot-artillery|green|2|m-"
                                "rifle\nNorht|X|C|infantry|green|2");
        CHECK_HOLDS(join(sheet.notices), "line 2: the side 'North.' was read as North");
        CHECK_HOLDS(join(sheet.notices),
                    "line 4: 'Norht' is a side of its own, though it is much like North");
    }

    void anOutlineThatLostItsIndentsIsRead() {
        CHECK_TEXT(
            told(read("North\nCoast Division\n4th Maine, green, 3 bases\nSouth\n1st Salters, "
                      "elite, 2 bases")),
            "North|Coast Division|4th Maine|infantry|green|3\nSouth|1st Salters|infantry|elite|2");
    }

    void aCampaignsShortHeadingsAndAdmiralsAreKnown() {
        const Game campaign = emptyGame("eia");
        const auto forces =
            eia::readForces(eia::chartsOf(campaign.charts()),
                            "Power,Name,Feudal Inf,Feudal Cav,Ships,Strat,Tac,Tac "
                            "Max,Leader\nTurkey,Levy,6,2\nTurkey,Vizier,,,,2,3,4\n"
                            "Turkey,Fleet,,,9,,,,Kapudan\nTurkey,Kapudan\nTurkey,Admiral Hasan\n")
                .forces.units;
        QCOMPARE(forces.at(0).troops.at({"feudal-infantry"}), 6);
        QCOMPARE(forces.at(0).troops.at({"feudal-cavalry"}), 2);
        QCOMPARE(forces.at(1).ratings.mostCorps, 4);
        QCOMPARE(forces.at(2).leader, forces.at(3).id);
        QCOMPARE(forces.at(4).kind, eia::UnitKind::Leader);
    }

    void anUmpiresSheetNeedsNoOptions() {
        const auto reading = read(sheet_);
        // 1650 / 275 = 6; 137 / 275 rounds to 0, so 1; 825 / 150 = 5.5, so 6; 16 / 10 rounds to 2.
        CHECK_TEXT(told(reading), "Federal|Sykes|leader|P2|V Corps\n"
                                  "Federal|1st|1st Brigade|infantry|veteran|6|V Corps\n"
                                  "Federal|1st|Battery C|foot-artillery|average|2|m-rifle|V Corps\n"
                                  "Federal|2nd|1st Brigade|infantry|green|1|late|V Corps|12:40\n"
                                  "Confederate|Horse|Munford|cavalry|elite|6\n"
                                  "Confederate|Horse|Stuart|leader|E3|turn 3");
        QVERIFY(reading.units[0].leader == republic::Leadership::Ordinary &&
                reading.units[5].leader == republic::Leadership::Energetic);
        CHECK_TEXT(reading.title, "Cedar Run");
        for (const char* notice :
             {"'Strength' as men", "lines 5, 6 and 7: empty cells", "'Vet' was read as veteran",
              "at 150 a base", "'CSA' was read as Confederate"}) {
            CHECK_HOLDS(join(reading.notices, "\n"), notice);
        }
    }

    void itReadsAlikeHoweverItWasSaved() {
        const std::string windows = replaced(sheet_, "\n", "\r\n");
        const QByteArray unicode = QStringEncoder(QStringEncoder::Utf16LE,
                                                  QStringEncoder::Flag::WriteBom)(asText(windows));
        for (const std::string& saved :
             {unicode.toStdString(), replaced(replaced(windows, "1,650", "1.650"), "\t", ";"),
              "\ufeff" + replaced(replaced(sheet_, "1,650", "\"1,650\""), "\t", ","),
              replaced(sheet_, "1,650", "1\u00a0650")}) {
            CHECK_TEXT(told(read(saved)), told(read(sheet_)));
        }
    }

    void anOutlineIsReadByIndentationOrBullets() {
        const std::string expected =
            "Blue|Gen. Webb|leader|ordinary|I Corps\n"
            "Blue|Reserve Battery|foot-artillery|green|1|l-smoothbore|I Corps\n"
            "Blue|1st Division|Hale|leader|E2|I Corps|12:40|by the mill\n"
            "Blue|1st Division|Battery A, 2nd US|foot-artillery|veteran|2|m-rifle|I Corps|12:40|by "
            "the mill\n"
            "Blue|1st Division|Valley Cavalry|cavalry|elite|4|I Corps|turn 2\n"
            "Grey|Hill Division|Guard (Old)|infantry|average|5|shaky";
        const std::string outline =
            "Mill Creek\n[1]Blue\n[2]I Corps – Gen. Webb\n[3]Reserve Battery, green, L Sb\n"
            "[3]1st Division (Hale, E2), arrives 12:40 by the mill\n[4]Battery A, 2nd US, veteran, "
            "18 x M Rifle\n"
            "[4]Valley Cavalry (elite, 600 men), arrives turn 2\n[1]Grey:\n[2]Hill "
            "Division\n[3]Guard (Old), 1,400 men, average, shaky\n";
        for (const Strings& marks : {Strings{"", "  ", "    ", "      "},
                                     {"", "\t", "\t\t", "\t\t\t"},
                                     {"", "• ", "◦ ", "▪ "},
                                     {"# ", "- ", "  - ", "    - "},
                                     {"* ", "** ", "*** ", "**** "}}) {
            std::string text = outline;
            for (std::size_t depth = 0; depth < marks.size(); ++depth) {
                text = replaced(text, fmt::format("[{}]", depth + 1), marks[depth]);
            }
            CHECK_TEXT(told(read(text)), expected);
        }
    }

    void whatAWebTableLacksIsSuppliedForAll() {
        const std::string table =
            "| Division | Unit | Men |\n|:--|---|--:|\n| River | **[Texas](x)** | 1,250[1] |\n| | "
            "Pelham's Horse Battery | |\n| Total | | 1,250 |\n";
        CHECK_HOLDS(told(read(table)), "line 3: the side is missing");
        CHECK_TEXT(told(read(table, {.values = {{{"side"}, "Grey"},
                                                {{"grade"}, "green"},
                                                {{"gun"}, "m-rifle"}}})),
                   "Grey|River|Texas|infantry|green|5\nGrey|River|Pelham's Horse "
                   "Battery|horse-artillery|green|1|m-rifle");
    }

    void columnsWordsAndCellsAreSettledByTheUser() {
        const std::string sheet = "Side,Division,Outfit,Grade,Stands\nBlue,I,Iron,Crack,4\nBlue,,"
                                  "Zouaves,green,four\nBlue,,Gone,green,2\n";
        CHECK_HOLDS(told(read(sheet)), "no 'name' column");
        RosterChoices choices{.columns = {{"outfit", {"name"}}}};
        const auto faulty = read(sheet, choices);
        CHECK_TEXT(faulty.rows.at(0).faults.at(0).word, "Crack");
        QVERIFY(faulty.offersFillDown && !faulty.whole());
        choices.words = {{"crack", "elite"}};
        choices.mended[{3, {"bases"}}] = "4";
        choices.leftOut = {4};
        choices.fillDown = true;
        CHECK_TEXT(told(read(sheet, choices)),
                   "Blue|I|Iron|infantry|elite|4\nBlue|I|Zouaves|infantry|green|4");
    }

    void whatANewFieldCannotUseStaysANote() {
        const auto reading = read("side,name,kind,grade,bases,arrives,morale,men\nBlue,A,infantry,"
                                  "green,4,dawn,good,900\nCSA,B,infantry,green,4,2 pm,shaken,\n",
                                  {}, false);
        CHECK_TEXT(told(reading),
                   "Blue|A|infantry|green|4|good; 900; dawn\nCSA|B|infantry|green|4|2 pm|shaken");
        CHECK_HOLDS(join(reading.notices), "'dawn' is no turn or time");
        CHECK_HOLDS(join(reading.notices), "line 3: there is no start time");
        QVERIFY(reading.needsStart);
    }

    void aNameIsRepeatedOnlyWithinItsDivision() {
        CHECK_HOLDS(told(read("Blue\n I\n  1st, green, 4 bases\n  1st, green, 4 bases\n")),
                    "line 4: the name '1st' is repeated");
    }

    void aHeadingThatSaysWhenIsNoFormation() {
        CHECK_TEXT(
            told(read(
                "Blue\n Reinforcements (turn 4)\n  1st Division\u00a0-\u00a0Hale\n   Iron, green, "
                "4 bases\n"
                " Arriving at 11:30\n  2nd Division (Reserve)\n   Maj. Gen. Ames\n   Tin, green, 2 "
                "bases\n"
                " Turn 6: 3rd Division\n  Lead, green, 3 bases\n  Zinc, green, 3 bases, 2:00\n")),
            "Blue|1st Division|Hale|leader|ordinary|turn 4\nBlue|1st "
            "Division|Iron|infantry|green|4|turn 4\n"
            "Blue|2nd Division (Reserve)|Maj. Gen. Ames|leader|ordinary|11:30\nBlue|2nd Division "
            "(Reserve)|Tin|infantry|green|2|11:30\n"
            "Blue|3rd Division|Lead|infantry|green|3|turn 6\nBlue|3rd "
            "Division|Zinc|infantry|green|3|14:00");
    }

    void regimentsUnderABrigadeShiftNoLevel() {
        CHECK_TEXT(told(read("Blue\n 1st\n  Iron, elite, 5 bases\n   2nd Wisconsin\n   19th "
                             "Indiana\n  Cutler, green, 4 bases\n")),
                   "Blue|1st|Iron|infantry|elite|5|2nd Wisconsin, 19th "
                   "Indiana\nBlue|1st|Cutler|infantry|green|4");
        CHECK_TEXT(
            told(read("Army of the Lakes\n Left Wing\n  I\n   1st\n    Iron, elite, 5 bases\n")),
            "Army of the Lakes|1st|Iron|infantry|elite|5|Left Wing|I");
    }

    void headingsAndTotalsAmongTheNamesAreNoUnits() {
        CHECK_TEXT(
            told(read("Side,Unit,Grade,Bases\nBlue,Cavalry Division,,\n,Gamble,elite,4\n,Division "
                      "total,,4\n,2nd Division\n,Iron,green,3\nGrey,Texas,elite,5\n")),
            "Blue|Cavalry Division|Gamble|cavalry|elite|4\nBlue|2nd "
            "Division|Iron|infantry|green|3\nGrey|Texas|infantry|elite|5");
    }

    void anArrivalMergedOverADivisionIsNoticed() {
        const std::string sheet =
            "side,division,name,kind,grade,bases,arrives\nBlue,I,A,infantry,green,4,3\nBlue,I,B,"
            "infantry,green,4,\nBlue,II,C,infantry,green,4,\n";
        CHECK_HOLDS(join(read(sheet).notices), "only A of I has an arrival");
        CHECK_TEXT(told(read(sheet, {.fillDown = true})),
                   "Blue|I|A|infantry|green|4|turn 3\nBlue|I|B|infantry|green|4|turn "
                   "3\nBlue|II|C|infantry|green|4");
    }

    void columnsThatWereNotesRefuseNothing() {
        CHECK_TEXT(told(read("side,name,kind,grade,bases,guns,corps,men,men\nBlue,A,infantry,green,"
                             "4,m-rifle,1-Jan,,900\n")),
                   "Blue|A|infantry|green|4|900; 1-Jan; m-rifle");
    }
};

ADJUTANT_SUITE(RosterShapesTest);

} // namespace adjutant::test

#include "roster_shapes_test.moc"
