#include "core/base/numbers.h"
#include "core/dice/die.h"
#include "core/rules/eia/tables/cell_formats.h"
#include "core/tables/table_reader.h"

namespace adjutant::eia {
namespace {

constexpr std::string_view riverSuffix = "-river";

class Compiler {
public:
    Compiler(Charts& charts, Faults& faults) : charts_(charts), faults_(faults) {}

    void readCasualties() {
        TableReader table = open("casualties");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const int percent = table.at(row, 0, percentCell()).value;
            charts_.casualties.push_back(
                {percent, numbered(table, row, "", 1, valueColumns(table), wholeNumber(0, 99))});
            warnOfFall(table, charts_.casualties.back().losses, std::identity(),
                       "more factors cause fewer losses here");
        }
    }

    void readCombat() {
        TableReader table = open("combat");
        charts_.lowestCombatDie =
            table.columnCount() > 2 ? table.heading(2, wholeNumber(-9, 9)).value : 0;
        for (int casualty = 1; casualty <= highestLevel; ++casualty) {
            for (int morale = 1; morale <= highestLevel; ++morale) {
                CombatTable& cells = charts_.combat.at(casualty - 1).at(morale - 1);
                cells = numbered(table, table.row(fmt::format("{}/{}", casualty, morale)), "",
                                 charts_.lowestCombatDie, valueColumns(table), combatCell());
                for (auto& cell : cells) {
                    cell.value.casualties = requireCasualtyRow(table, cell.ref, cell.value.percent);
                }
                warnOfFall(
                    table, cells,
                    [](const CombatCell& cell) { return toInt(cell.morale) + cell.percent; },
                    "a higher die does less harm here");
            }
        }
    }

    void readCommandersAndGuard() {
        TableReader commanders = open("commanders");
        for (int own = 0; own <= highestRating; ++own) {
            charts_.commanders.push_back(numbered(commanders, commanders.row(std::to_string(own)),
                                                  "against-", 0, highestRating + 1, shift_));
        }
        TableReader guard = open("guard");
        for (std::size_t shift = 1; shift <= guard.rowCount(); ++shift) {
            charts_.guardLosses.push_back(numbered(guard, guard.row(std::to_string(shift)), "", 1,
                                                   facesOf(DieSize::D6), wholeNumber(0, 99)));
        }
    }

    void readPursuit() {
        TableReader table = open("pursuit");
        for (std::size_t number = 1; number <= table.rowCount(); ++number) {
            const auto& row =
                charts_.pursuit.emplace_back(numbered(table, table.row(std::to_string(number)), "",
                                                      1, valueColumns(table), percentCell()));
            for (const auto& cell : row) {
                requireCasualtyRow(table, cell.ref, cell.value);
            }
            warnOfFall(table, row, std::identity(), "a higher die pursues less here");
        }
        TableReader classes = open("pursuit-class");
        for (std::size_t row = 0; row < classes.rowCount(); ++row) {
            const auto most = classes.at(row, 0, orWord(tenthsCell(), "more"));
            if (row + 1 == classes.rowCount() && most.value) {
                classes.error(most.ref, "the last row must be 'more', to catch every higher loss");
            }
            if (row > 0 && most.value &&
                most.value <=
                    charts_.pursuitClasses.back().mostMoraleLost.value.value_or(Tenths{100})) {
                classes.warn(most.ref, "the rows are out of order, so this one is never read");
            }
            charts_.pursuitClasses.push_back(
                {most,
                 numbered(classes, row, "", 1, roundsInADay,
                          orWord(wholeNumber(1, std::max(1, static_cast<int>(table.rowCount()))),
                                 "-"))});
        }
    }

    void readTerrain() {
        TableReader table = open("terrain");
        table.row(Ground{}.terrain.text);
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const auto shift = [&](const char* column) { return table.at(row, column, shift_); };
            charts_.terrains.push_back({{table.rowId(row)},
                                        {shift("attacker-casualty"), shift("defender-casualty")},
                                        {shift("attacker-morale"), shift("defender-morale")},
                                        shift("arrival"),
                                        shift("pursuit-class"),
                                        table.at(row, "bombardment", yesOrNo())});
        }
    }

    void readNationsAndTroops() {
        TableReader nations = open("nations");
        const auto rating = orWord(wholeNumber(0, highestRating), "owner");
        for (std::size_t row = 0; row < nations.rowCount(); ++row) {
            charts_.nations.push_back(
                {{nations.rowId(row)},
                 nations.at(row, "infantry", tenthsCell()),
                 nations.at(row, "cavalry", tenthsCell()),
                 nations.at(row, "corps-strategic", rating),
                 nations.at(row, "corps-tactical", rating),
                 nations.at(row, "guard-shift",
                            wholeNumber(0, static_cast<int>(charts_.guardLosses.size())))});
        }
        TableReader troops = open("troops");
        for (const TroopId& named :
             {troop::infantry, troop::cavalry, troop::guard, troop::artillery, troop::militia}) {
            troops.row(named.text);
        }
        for (std::size_t row = 0; row < troops.rowCount(); ++row) {
            const Troop& added = charts_.troops.emplace_back(
                Troop{{troops.rowId(row)},
                      troops.at(row, "morale", troopMoraleCell()),
                      troops.at(row, "mounted", yesOrNo()),
                      troops.at(row, "pursuit-share", wholeNumber(1, 99))});
            const bool onFoot = added.id == troop::infantry || added.id == troop::guard ||
                                added.id == troop::artillery;
            if (added.mounted.value ? onFoot : added.id == troop::cavalry) {
                troops.error(
                    added.mounted.ref,
                    "the rules take cavalry to be mounted, and infantry, guard and artillery not");
            }
        }
    }

    void readTactics() {
        TableReader table = open("tactics");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            Pairing pair{{{table.table().rows[row][0].text}, {table.table().rows[row][1].text}}};
            pair.overRiver = pair.chits.defender.text.ends_with(riverSuffix);
            if (pair.overRiver) {
                pair.chits.defender.text.resize(pair.chits.defender.text.size() -
                                                riverSuffix.size());
            }
            for (const Role role : bothRoles) {
                pair.tables[role] = table.at(row, nameOf(role) + "-tables", tablesCell());
                pair.flankTables[role] =
                    table.at(row, nameOf(role) + "-outflank-tables", tablesCell());
                if (std::ranges::count(charts_.chits[role], pair.chits[role]) == 0) {
                    charts_.chits[role].push_back(pair.chits[role]);
                }
            }
            pair.withdrawal = table.at(row, "withdraw", orWord(withdrawalCell(), ""));
            pair.notes = table.at(row, "notes", notesCell());
            checkPairing(table, pair);
            charts_.pairings.push_back(std::move(pair));
        }
        for (const Role role : bothRoles) {
            if (charts_.chits[role] == std::vector{outflank}) {
                table.error({"tactics"},
                            fmt::format("the {} needs a chit other than outflank", nameOf(role)));
            }
        }
        for (const ChitId& attack : charts_.chits.attacker) {
            for (const ChitId& defence : charts_.chits.defender) {
                table.row(attack.text + "/" + defence.text);
            }
        }
    }

    void readSettings() {
        TableReader table = open("settings");
        charts_.settings = {table.setting("most-die-modifier", wholeNumber(0, 9)),
                            table.setting("army-morale-rounding", enumCell<Rounding>()),
                            table.setting("extra-day-morale-loss", tenthsCell()),
                            table.setting("militia-spared-from", tenthsCell()),
                            table.setting("cavalry-leader-pursuit", shift_),
                            table.setting("bombardment-table", levelsCell()),
                            table.setting("political-points-per-corps", tenthsCell()),
                            table.setting("most-political-points", wholeNumber(0, 99)),
                            table.setting("napoleon-win-points", wholeNumber(0, 99)),
                            table.setting("napoleon-loss-points", wholeNumber(0, 99)),
                            table.setting("best-navy", anyText()),
                            table.setting("best-navy-bonus", shift_),
                            table.setting("admiral-bonus", wholeNumber(0, 9)),
                            table.setting("political-points-per-fleet", wholeNumber(0, 99))};
        charts_.trivial = withoutChits(table, "trivial-tables");
        charts_.siegeAssault = withoutChits(table, "siege-assault-tables");
        charts_.siegeAssault.notes.value = {Note::F};
    }

    void readNaval() {
        TableReader table = open("naval");
        for (const char* roll : {"0", "1", "2", "3", "4", "5", "6+"}) {
            const auto& cell = charts_.naval.emplace_back(
                table.at(table.row(roll), "percent", orWord(percentCell(), "")));
            requireCasualtyRow(table, cell.ref, cell.value.value_or(0));
        }
    }

private:
    TableReader open(const std::string& name) {
        TableReader table(charts_.pack, name, faults_);
        table.requireRows();
        return table;
    }

    static Pairing withoutChits(TableReader& table, const std::string& setting) {
        CellFormat<std::vector<Levels>> format = tablesCell();
        format.example = "the attacker's table and the defender's, such as 5-1/5-2";
        format.parse = [](std::string_view text) {
            const auto tables = tablesCell().parse(text);
            return tables && tables->size() == bothRoles.size() ? tables : std::nullopt;
        };
        const auto cell = table.setting(setting, format);
        Pairing pair;
        for (std::size_t i = 0; i < cell.value.size(); ++i) {
            pair.tables[bothRoles.at(i)] = {{cell.value[i]}, cell.ref, cell.standIn};
        }
        return pair;
    }

    static int valueColumns(const TableReader& table) {
        return std::max(1, static_cast<int>(table.columnCount() - table.table().keyColumns));
    }

    /// The cells under headings that count up from `first`.
    template <class T>
    static std::vector<Sourced<T>> numbered(TableReader& table, std::optional<std::size_t> row,
                                            const std::string& prefix, int first, int count,
                                            const CellFormat<T>& format) {
        std::vector<Sourced<T>> cells;
        cells.reserve(count);
        for (int number = first; number < first + count; ++number) {
            cells.push_back(table.at(row, prefix + std::to_string(number), format));
        }
        return cells;
    }

    template <class T, class Size>
    static void warnOfFall(TableReader& table, const std::vector<Sourced<T>>& cells, Size size,
                           const char* message) {
        for (std::size_t i = 1; i < cells.size(); ++i) {
            if (size(cells[i].value) < size(cells[i - 1].value)) {
                table.warn(cells[i].ref, message);
            }
        }
    }

    const CasualtyRow* requireCasualtyRow(TableReader& table, const CellRef& where,
                                          int percent) const {
        const CasualtyRow* row = charts_.casualtyRow(percent);
        if (row == nullptr && percent > 0) {
            table.error(where, fmt::format("the casualties table has no row for {}%", percent));
        }
        return row;
    }

    /// Every round that the pair can reach needs its table.
    void checkPairing(TableReader& table, const Pairing& pair) const {
        const bool oneOutflanks =
            (pair.chits.attacker == outflank) != (pair.chits.defender == outflank);
        if (pair.has(Note::I) && (!oneOutflanks || pair.has(Note::A))) {
            table.error(pair.notes.ref,
                        "note I needs exactly one side to outflank, and cannot go with note A");
        }
        if (pair.has(Note::D) && !pair.has(Note::I)) {
            table.error(pair.notes.ref, "note D needs note I, as it waits for a flank");
        }
        if (pair.withdrawal.value.value_or(Withdrawal{}).automatic) {
            return;
        }
        const auto require = [&](const Sourced<std::vector<Levels>>& cell, std::size_t count,
                                 const char* example) {
            if (cell.value.size() < count &&
                std::ranges::count(faults_, cell.ref, &Fault::where) == 0) {
                table.error(cell.ref,
                            fmt::format("this pair needs {} here, such as {}",
                                        counted(static_cast<int>(count), "table"), example));
            }
        };
        for (const Role role : bothRoles) {
            require(pair.tables[role], pair.has(Note::D) ? 1 : roundsInADay, "3-1/4-2/3-2");
            require(pair.flankTables[role], pair.has(Note::I) ? roundsInADay - 1 : 0, "4-4/4-4");
        }
    }

    Charts& charts_;
    Faults& faults_;
    CellFormat<int> shift_ = wholeNumber(-9, 9);
};

} // namespace

const CasualtyRow* Charts::casualtyRow(int percent) const {
    const auto found = std::ranges::find(casualties, percent, &CasualtyRow::percent);
    return found == casualties.end() ? nullptr : &*found;
}

const Pairing* Charts::pairing(const Both<ChitId>& pair, bool river) const {
    const Pairing* dry = nullptr;
    for (const Pairing& row : pairings) {
        if (row.chits == pair && row.overRiver == river) {
            return &row;
        }
        if (row.chits == pair && !row.overRiver) {
            dry = &row;
        }
    }
    return dry;
}

std::shared_ptr<Charts> compileCharts(Pack pack, Faults& faults) {
    auto charts = std::make_shared<Charts>();
    charts->readCommonTables(std::move(pack), faults);
    Compiler compiler(*charts, faults);
    compiler.readCasualties();
    compiler.readCombat();
    compiler.readCommandersAndGuard();
    compiler.readPursuit();
    compiler.readTerrain();
    compiler.readNationsAndTroops();
    compiler.readTactics();
    compiler.readSettings();
    compiler.readNaval();
    checkNames(charts->pack, faults);
    return hasErrors(faults) ? nullptr : charts;
}

} // namespace adjutant::eia
