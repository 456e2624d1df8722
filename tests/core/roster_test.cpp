#include "core/base/numbers.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/rules.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/games.h"

#include <QStringEncoder>

namespace adjutant::test {

class RosterTest : public QObject {
    Q_OBJECT

    const Game game_ = emptyGame("republic");
    const std::string header_ = "side,name,kind,grade,bases,gun\n";

    republic::RosterReading read(const std::string& bytes) const {
        return republic::readRoster(republic::chartsOf(game_.charts()), bytes);
    }

private Q_SLOTS:

    void everyUsualWayOfSavingGivesTheSameUnits() {
        const auto clean =
            need(read(header_ +
                      "Union,\"Légion, "
                      "1/95th\",infantry,veteran,6,\nUnion,Guns,foot-artillery,green,2,m-rifle\n")
                     .whole());
        QCOMPARE(clean.size(), 2U);
        CHECK_TEXT(clean[0].name, "Légion, 1/95th");
        const std::string european =
            "Our army;;;;;\r\n\r\nSide;Name;Kind;Grade;Bases;Gun\r\nUnion;L\xE9gion, "
            "1/95th;Infantry;VETERAN;6;\r\n;;;;;\r\nunion; Guns ;Foot Artillery;Green;2;Medium "
            "Rifle\r\n";
        const QByteArray unicode =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString("name\tgun\tbases\tgrade\tkind\tside\r\nLégion, "
                        "1/95th\t\t6\tveteran\tinfantry\tUnion\r\nGuns\tM "
                        "Rifle\t2\tgreen\tfoot-artillery\tUnion\r\n"));
        QVERIFY(need(read(european).whole()) == clean);
        QVERIFY(need(read(unicode.toStdString()).whole()) == clean);
    }

    void everyFaultIsToldWithItsLine() {
        const auto reading = read(
            header_ +
            "Union,Iron,infantry,veteran,6,\nUnion,iron,infantry,veteran,6,\nUnion,Green,infantry,"
            "raw,6,\nUnion,03-Jan,infantry,green,4,\nUnion,Guns,foot-artillery,green,2,\n");
        QCOMPARE(reading.faults.size(), 4U);
        const Strings causes{"line 2", "raw", "date", "gun"};
        for (std::size_t i = 0; i < causes.size(); ++i) {
            CHECK_HOLDS(reading.faults[i], fmt::format("line {}", i + 3));
            CHECK_HOLDS(reading.faults[i], causes[i]);
        }
        QVERIFY(!reading.whole());
    }

    void damagedWorkbooksAndHugeFilesAreRefused() {
        CHECK_HOLDS(
            errorOf(
                read(std::string("PK\x03\x04\x14\x00\x06\x00", 8) + "[Content_Types].xml").whole()),
            "the workbook is damaged");
        std::string many = header_;
        for (std::size_t i = 0; i <= mostUnits; ++i) {
            many += fmt::format("Union,U{},infantry,green,4,\n", i);
        }
        CHECK_HOLDS(errorOf(read(many).whole()), "20000");
        CHECK_HOLDS(errorOf(read(std::string(bytesIn(largestRoster) + 1, 'x')).whole()), "10 MB");
    }

    void anExportReadsBackAndRunsNoFormula() {
        std::vector<republic::Unit> units;
        for (const auto& profile :
             need(read(header_ + "Union,=SUM(A1),infantry,green,4,\nUnion,3-1,cavalry,elite,2,\n")
                      .whole())) {
            units.push_back({.profile = profile});
        }
        const std::string csv = republic::rosterCsv(units);
        CHECK_HOLDS(csv, "'=SUM(A1)");
        const auto again = need(read(csv).whole());
        QVERIFY(again[0] == units[0].profile && again[1] == units[1].profile);
    }

    void numbersReadAndWriteAlikeUnderAnyLocale() {
        const auto written = [] {
            return toFiles(
                       need(
                           loadCharts(
                               republic::rules(),
                               {{"grades.csv",
                                 replaced(toFiles(republic::rules().builtInPack()).at("grades.csv"),
                                          "veteran,1,", "veteran,1½,")}}))
                           ->pack)
                .at("grades.csv");
        };
        for (const auto language : {QLocale::German, QLocale::French}) {
            QLocale::setDefault(QLocale(language));
            for (const char* typed : {"10,5", "10.5", "10½", "10 1/2"}) {
                QCOMPARE(parseDecimal(typed).value_or(0), 10.5);
            }
            CHECK_TEXT(decimalText(1010.5), "1010.5");
            CHECK_HOLDS(written(), "veteran,1.5,");
        }
        QLocale::setDefault(QLocale::c());
    }

    void aWholeNumberIsNeverGuessedAt() {
        QCOMPARE(parseInteger("3E+00"), std::optional(3));
        QCOMPARE(parseInteger("6,0"), std::optional(6));
        for (const char* typed : {"10,000", "1.000", "E3", "1E400"}) {
            QVERIFY2(!parseInteger(typed), typed);
        }
    }
};

ADJUTANT_SUITE(RosterTest);

} // namespace adjutant::test

#include "roster_test.moc"
