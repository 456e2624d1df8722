#include "core/game/newer_values.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/bundle.h"
#include "tests/support/games.h"

namespace adjutant::test {

class NewerValuesTest : public QObject {
    Q_OBJECT

    static Pack released(const RuleSet& rules) {
        return need(loadCharts(
                        rules,
                        need(readBundle(dataFile("contract/files/charts/" + rules.id()))).files))
            ->pack;
    }

    static Pack renewed(const RuleSet& rules, const Pack& pack) {
        const ChartSetPtr newer = withNewerValues(rules, *need(loadCharts(rules, toFiles(pack))));
        return newer ? newer->pack : pack;
    }

private Q_SLOTS:

    void theReleasedTablesBecomeThePresentOnesButForPhasesAndLabels() {
        for (const RuleSet* rules : {need(findRuleSet("republic")), need(findRuleSet("eia"))}) {
            const ChartSetPtr present = need(loadCharts(*rules));
            QVERIFY(!withNewerValues(*rules, *present));
            const Pack old = released(*rules);
            Pack expected = present->pack;
            *expected.find({"settings", "notice", "value"}) = old.setting("notice");
            for (const char* kept : {"turn-sequence", "labels"}) {
                if (old.tables.contains(kept)) {
                    expected.tables.at(kept) = old.tables.at(kept);
                }
            }
            const PackFiles got = toFiles(renewed(*rules, old));
            for (const auto& [file, content] : toFiles(expected)) {
                CHECK_TEXT(got.at(file), content);
            }
        }
    }

    void whatTheUserTypedOrConfirmedStays() {
        const RuleSet& rules = *need(findRuleSet("eia"));
        Pack pack = released(rules);
        *pack.find({"pursuit", "1", "3"}) = {"10"};
        *pack.find({"pursuit", "1", "4"}) = {"20", true};
        const Pack newer = renewed(rules, pack);
        CHECK_TEXT(newer.find({"pursuit", "1", "3"})->marked(), "10");
        CHECK_TEXT(newer.find({"pursuit", "1", "4"})->marked(), "20?");
        CHECK_TEXT(newer.find({"pursuit", "1", "5"})->marked(), "10");
        CHECK_TEXT(newer.find({"pursuit", "6", "7"})->marked(), "120");
    }
};

ADJUTANT_SUITE(NewerValuesTest);

} // namespace adjutant::test

#include "newer_values_test.moc"
