#include "ui/eia/battle/tactics_matrix.h"

#include "core/base/numbers.h"
#include "core/rules/eia/text/wording.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {
using namespace eia;

namespace {

DisplayCell chitHeading(const Charts& charts, const MatrixContent& content, Role role,
                        const ChitId& chit) {
    const bool river = content.river && role == Role::Defender &&
                       std::ranges::any_of(charts.pairings, [&](const Pairing& pair) {
                           return pair.overRiver && pair.chits.defender == chit;
                       });
    std::string text = charts.labels.of(chit) + (river ? " (river)" : "");
    const auto& open =
        content.advice == nullptr ? std::vector<ChitId>{} : content.advice->chits[role];
    const auto place = std::ranges::find(open, chit);
    const std::string share =
        place == open.end() ? "" : shareText(*content.advice, role, place - open.begin());
    const std::string star = share.empty() ? "" : "★ " + share;
    // Always two lines, so that no cell moves as the odds come in.
    constexpr int longestLine = 13;
    text = wrapped(qs(text), longestLine).toStdString();
    text += (text.find('\n') == std::string::npos ? "\n" : " ") + star;
    // The first row or column of the chit names it in the table.
    const Pairing& first = *std::ranges::find(
        charts.pairings, chit, [role](const Pairing& pair) { return pair.chits[role]; });
    return {text, {"tactics", first.notes.ref.row, nameOf(role)}, false, true};
}

DisplayCell tablesOf(const Pairing& pair, const Terrain& terrain, bool flankArrived) {
    const auto& tables = flankArrived ? pair.flankTables : pair.tables;
    const bool standIn = tables.attacker.standIn || tables.defender.standIn;
    const auto line = [&](Role role) {
        return std::string(role == Role::Attacker ? "A " : "D ") + (flankArrived ? "…/" : "") +
               withoutMarks(tablesText(tables[role], terrain, role));
    };
    if (pair.tables.attacker.value.empty()) {
        return {"Withdraws\nat once", pair.tables.attacker.ref};
    }
    return {line(Role::Attacker) + "\n" + line(Role::Defender), pair.tables.attacker.ref, standIn};
}

std::string oddsIn(const DayOdds& odds) {
    if (odds[Ending::Withdrawn] > 1 - 1e-9 && !odds.isEstimate) {
        return "Withdraws\nat once";
    }
    return fmt::format(
        "win {}, lose {}\nlosses {}{} : {}", chanceText(odds.wins(Role::Attacker), odds.isEstimate),
        chanceText(odds.wins(Role::Defender), odds.isEstimate), odds.isEstimate ? "≈" : "",
        lossesText(odds, Role::Attacker), lossesText(odds, Role::Defender));
}

} // namespace

void showMatrix(ChartGrid& grid, const Charts& charts, const MatrixContent& content) {
    constexpr qsizetype longestName = 11;
    const auto brief = [&](Role role) {
        return qs(content.names[role]).size() > longestName ? capitalized(nameOf(role))
                                                            : content.names[role];
    };
    DisplayTable table{{{brief(Role::Attacker) + " →\n" + brief(Role::Defender) + " ↓",
                         {"tactics", "", "attacker"}}}};
    for (const ChitId& chit : charts.chits.attacker) {
        table[0].push_back(chitHeading(charts, content, Role::Attacker, chit));
    }
    std::map<CellRef, double> heat;
    for (const ChitId& defence : charts.chits.defender) {
        auto& row = table.emplace_back(1, chitHeading(charts, content, Role::Defender, defence));
        for (const ChitId& attack : charts.chits.attacker) {
            DisplayCell& cell = row.emplace_back(
                tablesOf(*charts.pairing({attack, defence}, content.river), content.terrain,
                         content.flankArrived && content.lit == Both<ChitId>{attack, defence}));
            if (!content.withOdds) {
                continue;
            }
            const auto known =
                std::ranges::find(content.pairs, Both<ChitId>{attack, defence}, &PairOdds::chits);
            cell = {known != content.pairs.end()
                        ? oddsIn(known->odds)
                        : (content.advice == nullptr
                               ? "…\n"
                               : (std::ranges::count(content.advice->chits.attacker, attack) == 0
                                      ? "attacker has\nno flank"
                                      : "defender has\nno flank")),
                    cell.ref};
            if (known != content.pairs.end()) {
                heat[cell.ref] = known->odds.score();
            }
        }
    }
    grid.setRowScale(1.15);
    grid.setTable(std::move(table));
    grid.setHeat(std::move(heat));
    const Pairing* lit = content.lit ? charts.pairing(*content.lit, content.river) : nullptr;
    grid.setPath(lit == nullptr
                     ? std::vector<PathPoint>{}
                     : std::vector<PathPoint>{{content.withOdds ? Mark::Start : Mark::Final,
                                               lit->tables.attacker.ref}});
}

Both<ChitId> chitsAt(const Charts& charts, const CellRef& cell) {
    const auto pair = std::ranges::find(charts.pairings, cell.row,
                                        [](const Pairing& row) { return row.notes.ref.row; });
    if (pair == charts.pairings.end()) {
        return {};
    }
    Both<ChitId> chits = pair->chits;
    if (const auto role = enumNamed<Role>(cell.column)) {
        chits[enemyOf(*role)] = {};
    }
    return chits;
}

} // namespace adjutant::ui
