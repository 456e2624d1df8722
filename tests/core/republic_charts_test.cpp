#include "core/base/json.h"
#include "core/charts/options.h"
#include "core/charts/ruling.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/record.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/games.h"

namespace adjutant::test {

// Every expected value is worked by hand from the rules and the tables in
// resources/charts/republic.
class RepublicChartsTest : public QObject {
    Q_OBJECT

    /// The result's values in order, without their names.
    static std::string flat(const Json& json) {
        if (!json.is_structured()) {
            return json.is_string()
                       ? json.get<std::string>()
                       : (json.is_number() ? fmt::format("{}", json.get<double>()) : json.dump());
        }
        Strings values;
        for (const Json& value : json) {
            values.push_back(flat(value));
        }
        return join(values, " ");
    }

    static std::string resultOf(const std::string& line, const PackFiles& tables = {}) {
        const auto entry = ruling(line)(emptyGame("republic", tables));
        return entry ? flat(republic::findChart(entry->chart)
                                ->json(republic::ruledOf(*entry)->outcome))
                     : entry.error().message;
    }

    static void addRows(const std::vector<std::array<const char*, 3>>& rows) {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        for (const auto& [name, line, expected] : rows) {
            QTest::newRow(name) << QString(line) << QString(expected);
        }
    }

    static void checkRow() {
        QFETCH(const QString, line);
        QFETCH(const QString, expected);
        CHECK_TEXT(resultOf(line.toStdString()), expected);
    }

    static std::map<std::string, double> oddsOf(const ChartId& chart, const std::string& line) {
        const Game game = emptyGame("republic");
        const republic::Charts& charts = republic::chartsOf(game.charts());
        const auto request = need(applyOptions(
            charts, republic::boardOf(game), republic::findChart(chart)->blank(), optionsIn(line)));
        std::map<std::string, double> chances;
        for (const auto& [outcome, probability] : need(odds(charts, request))) {
            chances[flat(request.chart->json(outcome))] = probability;
        }
        return chances;
    }

private Q_SLOTS:

    void guideExamples_data() {
        addRows({{"plain shot", "artillery --gun m-rifle --range 7 --dice 5", "2 0"},
                 {"deep target", "artillery --gun m-rifle --range 7 --with deep-target --dice 9",
                  "3 0"},
                 {"saved fire",
                  "artillery --gun m-rifle --range 7 --with deep-target --with saved-fire --dice 9",
                  "3 1"},
                 {"joint fire",
                  "artillery --gun m-rifle --range 10 --with joint-battery=5 --dice 5", "3 1"},
                 {"tandem",
                  "artillery --gun h-rifle --range 10½ --with joint-battery=3 --tandem "
                  "--target-grade average --target-morale unformed --dice 6",
                  "3 0 1 demoralized 0 null"},
                 {"overload",
                  "artillery --gun h-rifle --range 10,5 --with joint-battery=3 --tandem "
                  "--target-grade average --target-morale unformed --dice 0",
                  "4 1 1 demoralized 1 withdraw"},
                 {"maneuver",
                  "maneuver --grade green --morale unformed --with energetic-leader --dice 2",
                  "pull-back advance"},
                 {"hors de combat", "hors-de-combat --with base-hit=2 --dice 6,6", "true"},
                 {"panic", "panic --grade veteran --panic-hits 2", "withdraw 8 enemy"}});
    }

    void guideExamples() {
        checkRow();
        QFETCH(const QString, line);
        const bool restsOnTextAlone =
            line.startsWith("artillery") && !line.contains("--target-grade");
        QVERIFY(
            !restsOnTextAlone ||
            need(ruling(line.toStdString())(emptyGame("republic"))).trace.read().standIns.empty());
    }

    void rulings_data() {
        addRows(
            {{"range on a heading", "artillery --gun m-rifle --range 8 --dice 5", "2 0"},
             {"range just past it", "artillery --gun m-rifle --range 8.1 --dice 5", "1 0"},
             {"drift right", "artillery --gun m-rifle --range 7 --dice 2", "1 0"},
             {"shifts add up first",
              "artillery --gun m-rifle --range 2 --with joint-battery=6 --dice 1", "4 1"},
             {"past the right end",
              "artillery --gun h-rifle --range 32 --with heavy-cover --dice 5", "0 0"},
             {"shifted onto x",
              "artillery --gun l-smoothbore --range 8 --with heavy-cover --dice 5", "0 0"},
             {"from a dash into effect", "artillery --gun m-rifle --range 18 --dice 10", "2 0"},
             {"below 1 reads 1",
              "artillery --gun h-rifle --range 2 --with battery-damage=4 --dice 1", "2 0"},
             {"tandem needs a hit", "artillery --gun m-rifle --range 18 --tandem --dice 5",
              "0 0 0"},
             {"each morale hit counts", "maneuver --grade untrained --morale shaken --dice 1", ""},
             {"every action", "maneuver --grade elite --dice 2",
              "pull-back advance maneuver assault"},
             {"skirmishers flee", "skirmish-attack --skirmisher trained --with cover --dice 3",
              "flee"},
             {"skirmishers miss", "skirmish-attack --skirmisher trained --with cover --dice 8",
              "none"},
             {"skirmishers hit", "skirmish-attack --skirmisher trained --dice 8", "hit"},
             {"block", "skirmish-block --skirmisher trained --dice 5", "true"},
             {"no block", "skirmish-block --skirmisher trained --dice 4", "false"},
             {"assault move", "movement --mover foot --assault", "14 1"},
             {"damage, formation, then rough",
              "movement --mover foot-artillery --base-hits 1 --formation-change --grade green "
              "--rough 1",
              "4.5 0"},
             {"immobile", "movement --mover horse-artillery --base-hits 4", "0 0"},
             {"not below 0", "movement --mover prolong-heavy --formation-change --grade untrained",
              "0 0"},
             {"stuck in rough", "movement --mover foot --rough 6", "5 0"},
             {"low double", "hors-de-combat --dice 7,7", "false"},
             {"no double", "hors-de-combat --with base-hit=5 --dice 9,8", "false"},
             {"no reaction", "panic --grade elite --panic-hits 1", "null"},
             {"more than 4P", "panic --grade green --panic-hits 7", "rout 24 away"},
             {"division holds", "division-panic --grade average --dice 5", "null"},
             {"division goes", "division-panic --grade average --with leader-lost --dice 6",
              "retreat"},
             {"rally better", "rally --grade average --morale rattled --dice 5", "unformed"},
             {"rally the same", "rally --grade average --morale rattled --dice 4", "rattled"},
             {"cavalry skirmishers never hit", "skirmish-attack --skirmisher cavalry --dice 10",
              "none"},
             {"but they flee", "skirmish-attack --skirmisher cavalry --dice 2", "flee"},
             {"rally worse", "rally --grade veteran --morale shaken --with enemy-near --dice 1",
              "demoralized"},
             {"rally below 0",
              "rally --grade elite --morale demoralized --with enemy-near --dice 1",
              "demoralized"}});
    }

    void rulings() { checkRow(); }

    void assault_data() {
        addRows({{"panic, and a natural hit", "--dice 8,3",
                  "1 panic false formed 0 0 null unformed 1 2 fallback"},
                 {"hits count next round", "--dice 5,4,5,5,4,7",
                  "3 break-off false formed 0 0 null rattled 0 0 null"},
                 {"all-out loser", "--all-out --dice 8,3",
                  "1 panic false formed 0 0 null unformed 2 2 fallback"},
                 {"all-out to the last round",
                  "--all-out --dice 4,5,4,5,4,5,4,5,4,5,4,5,4,5,4,5,4,5,4,5",
                  "10 break-off false formed 0 0 null formed 0 0 null"},
                 {"cavalry breaks through", "--arm cavalry --dice 8,3",
                  "1 panic true formed 0 0 null unformed 1 3 retreat"},
                 {"overload ends it", "--defender-morale demoralized --dice 2,5",
                  "1 panic false formed 0 0 null demoralized 0 1 withdraw"},
                 {"attacker advantage", "--column attacker-advantage --dice 6,4",
                  "1 panic false formed 0 0 null formed 0 1 withdraw"},
                 {"defender advantage", "--column defender-advantage --dice 4,6",
                  "1 panic false formed 0 1 withdraw formed 0 0 null"},
                 {"the winner's low die",
                  "--attacker-grade elite --attacker-with outnumber-3-1 --attacker-with leader "
                  "--defender-grade untrained --defender-with flanked --dice 1,8",
                  "1 panic false unformed 0 0 null formed 0 1 fallback"}});
    }

    void assault() {
        QFETCH(const QString, line);
        QFETCH(const QString, expected);
        CHECK_TEXT(resultOf("assault --column pitched-battle --arm infantry --attacker-grade "
                            "average --defender-grade average " +
                            line.toStdString()),
                   expected);
    }

    void badInput_data() {
        addRows(
            {{"x", "artillery --gun m-rifle --range 30 --dice 5", "out of range"},
             {"no column", "artillery --gun h-rifle --range 33 --dice 5", "out of range"},
             {"gun", "artillery --gun mortar --range 7 --dice 5", "h-rifle, m-rifle"},
             {"modifier", "artillery --gun m-rifle --range 7 --with luck --dice 5", "deep-target"},
             {"die", "artillery --gun m-rifle --range 7 --dice 11", "11"},
             {"group",
              "artillery --gun m-rifle --range 7 --with medium-cover --with heavy-cover --dice 5",
              "heavy-cover"},
             {"joint fire by one",
              "artillery --gun m-rifle --range 7 --with joint-battery=1 --dice 5", "two or more"},
             {"too few", "hors-de-combat --dice 5", "too few dice"},
             {"too many", "rally --grade green --dice 5,5", "too many dice"},
             {"mode", "movement --mover prolong-light --assault", "not open"}});
    }

    void badInput() {
        QFETCH(const QString, line);
        QFETCH(const QString, expected);
        CHECK_HOLDS(errorOf(ruling(line.toStdString())(emptyGame("republic"))), expected);
    }

    void aChangedCellChangesEveryChart() {
        const std::vector<std::tuple<CellRef, std::string, std::string, std::string>> changes{
            {{"artillery", "m-rifle", "8"},
             "1m2b",
             "artillery --gun m-rifle --range 7 --dice 5",
             "1 2"},
            {{"maneuver", "assault", "elite"},
             "3",
             "maneuver --grade elite --dice 2",
             "pull-back advance maneuver"},
            {{"skirmish", "trained", "hit"},
             "9",
             "skirmish-attack --skirmisher trained --dice 8",
             "none"},
            {{"skirmish", "trained", "block"},
             "6",
             "skirmish-block --skirmisher trained --dice 5",
             "false"},
            {{"movement", "foot", "normal"}, "10½\"", "movement --mover foot-artillery", "10.5 0"},
            {{"settings", "hors-de-combat-casualty", "value"},
             "7",
             "hors-de-combat --dice 7,7",
             "true"},
            {{"assault", "2", "infantry"},
             "break-off",
             "assault --column pitched-battle --attacker-grade average --defender-grade average "
             "--dice 7,4",
             "1 break-off false formed 0 0 null formed 0 0 null"},
            {{"panic", "elite", "1"},
             "W",
             "panic --grade elite --panic-hits 1",
             "withdraw 8 enemy"},
            {{"panic", "average", "division-pass"},
             "6",
             "division-panic --grade average --dice 5",
             "retreat"},
            {{"rally", "average", "unformed"},
             "16",
             "rally --grade average --morale rattled --dice 5",
             "rattled"}};
        for (const auto& [ref, text, line, expected] : changes) {
            Pack pack = emptyGame("republic").charts()->pack;
            *pack.find(ref) = {text};
            QVERIFY(resultOf(line) != expected);
            CHECK_TEXT(resultOf(line, toFiles(pack)), expected);
        }
    }

    void onlyValuesReadCountAsStandIns() {
        // From the 4? heading, past the 2 column, with enfilade +1?, to the unmarked cell under
        // +1?.
        const Trace trace =
            need(ruling("artillery --gun m-rifle --range 3 --with enfilade --dice 9")(
                     emptyGame("republic")))
                .trace.read();
        QVERIFY(trace.standIns ==
                (std::vector<CellRef>{{"artillery", "", "4"},
                                      {"modifiers", "artillery-column/enfilade", "value"}}));
    }

    void exactOdds() {
        auto shot = oddsOf({"artillery"}, "--gun m-rifle --range 7");
        QCOMPARE(shot.size(), 4U);
        QCOMPARE(shot["2 0"], 0.7);
        QCOMPARE(shot["3 0"], 0.1);
        QCOMPARE(oddsOf({"hors-de-combat"}, "--with base-hit=2")["true"], 0.05);
        QCOMPARE(*need(ruling("artillery --gun m-rifle --range 7 --dice 4")(emptyGame("republic")))
                      .chance,
                 0.7);
    }
};

ADJUTANT_SUITE(RepublicChartsTest);

} // namespace adjutant::test

#include "republic_charts_test.moc"
