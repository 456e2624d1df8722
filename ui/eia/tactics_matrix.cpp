#include "ui/eia/tactics_matrix.h"

#include "core/base/numbers.h"
#include "core/eia/text/wording.h"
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
    if (role == Role::Defender) {
        text = wrapped(qs(text), 14).toStdString();
    }
    if (content.withOdds) {
        const auto& open =
            content.advice == nullptr ? std::vector<ChitId>{} : content.advice->chits[role];
        const auto place = std::ranges::find(open, chit);
        const double share =
            place == open.end() ? 0 : content.advice->best.shares[role][place - open.begin()];
        text += share > 1e-9 ? "\n★ " + percentText(share > 1 - 1e-9 ? 1 : share) : "\n";
    }
    // The first row or column of the chit names it in the table.
    const Pairing& first = *std::ranges::find(
        charts.pairings, chit, [role](const Pairing& pair) { return pair.chits[role]; });
    return {text, {"tactics", first.notes.ref.row, nameOf(role)}, false, true};
}

DisplayCell tablesOf(const Pairing& pair, const Terrain& terrain, bool flankArrived) {
    const auto& tables = flankArrived ? pair.flankTables : pair.tables;
    const bool standIn = tables.attacker.standIn || tables.defender.standIn;
    const auto line = [&](Role role) {
        return (flankArrived ? "…/" : "") + tablesText(tables[role], terrain, role);
    };
    if (pair.tables.attacker.value.empty()) {
        return {"Withdraws\nat once", pair.tables.attacker.ref};
    }
    return {line(Role::Attacker) + "\n" + line(Role::Defender), pair.tables.attacker.ref, standIn};
}

std::string oddsIn(const DayOdds& odds) {
    const auto figure = [&](double chance) { return replaced(percentText(chance), "%", ""); };
    return fmt::format("{} · {} · {}{}\n{:.1f} / {:.1f}", figure(odds[Outcome::AttackerWins]),
                       figure(odds[Outcome::DefenderWins]), figure(odds[Outcome::Undecided]),
                       odds[Outcome::Withdrawn] > 0 ? " ↩" + figure(odds[Outcome::Withdrawn]) : "",
                       odds.losses.attacker, odds.losses.defender);
}

} // namespace

void showMatrix(ChartGrid& grid, const Charts& charts, const MatrixContent& content) {
    const std::string tables = content.terrain.id == Ground{}.terrain
                                   ? "Attacker's tables\nDefender's tables"
                                   : fmt::format("Attacker / defender\nin {}",
                                                 lowercase(charts.labels.of(content.terrain.id)));
    const std::string corner =
        content.withOdds ? "% win · loss · draw\nfactors lost A / D" : tables;
    DisplayTable table{{{corner, {"tactics", "", "attacker"}}}};
    for (const ChitId& chit : charts.chits.defender) {
        table[0].push_back(chitHeading(charts, content, Role::Defender, chit));
    }
    std::map<CellRef, double> heat;
    for (const ChitId& attack : charts.chits.attacker) {
        auto& row = table.emplace_back(1, chitHeading(charts, content, Role::Attacker, attack));
        for (const ChitId& defence : charts.chits.defender) {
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
    grid.setRowScale(content.withOdds ? 1.9 : 1.2);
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
