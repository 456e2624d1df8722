#include "core/tables/files/pack_files.h"

#include "core/base/files/csv.h"
#include "core/tables/chart_set.h"
#include "core/tables/files/grid_text.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/import/list_tables.h"
#include "core/tables/own_tables.h"

#include <set>

namespace adjutant {
namespace {

constexpr CsvLimits tableLimits{mostTableRows, mostTableColumns};

Row toRow(const Strings& texts, std::size_t width) {
    Row row(width);
    for (std::size_t i = 0; i < std::min(width, texts.size()); ++i) {
        row[i] = Cell::fromMarked(texts[i]);
    }
    return row;
}

/// The header is the row that has the most of the usual headings; a title may stand above it.
auto findHeader(std::vector<CsvRow>& rows, const Table& model) {
    std::set<std::string> usual;
    for (const Cell& heading : model.headings) {
        usual.insert(matchKey(heading.text));
    }
    auto header = rows.end();
    std::ptrdiff_t most = 0;
    for (auto row = rows.begin();
         row != rows.end() && row - rows.begin() < 20 && most < std::ssize(usual); ++row) {
        std::ptrdiff_t found = 0;
        bool hasKey = false;
        for (const auto& text : row->cells) {
            const std::string key = matchKey(Cell::fromMarked(text).text);
            found += usual.contains(key) ? 1 : 0;
            hasKey = hasKey || key == matchKey(model.headings[0].text);
        }
        if (hasKey && found > most) {
            most = found;
            header = row;
        }
    }
    return header;
}

/// Puts the naming columns first and drops blank ones.
Result<> arrangeColumns(Table& table, const Table& model) {
    std::vector<std::size_t> order;
    for (std::size_t key = 0; key < model.keyColumns; ++key) {
        const auto column = table.findColumn(model.headings[key].text);
        if (!column) {
            return badInput("the column '{}' is missing", model.headings[key].text);
        }
        order.push_back(*column);
    }
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const bool blank = table.headings[column].text.empty() &&
                           std::ranges::all_of(table.rows, [&](const Row& row) {
                               return row[column].text.empty();
                           });
        if (!blank && std::ranges::count(order, column) == 0) {
            order.push_back(column);
        }
    }
    const auto arrange = [&](Row& row) {
        Row arranged;
        for (const auto column : order) {
            arranged.push_back(row[column]);
        }
        row = arranged;
    };
    arrange(table.headings);
    std::ranges::for_each(table.rows, arrange);
    return {};
}

Result<Table> readTable(const Table& model, std::string_view text, Author author,
                        Strings& notices) {
    Strings usual;
    for (const Cell& heading : model.headings) {
        usual.push_back(heading.text);
    }
    ADJ_TRY(auto rows, readCsv(text, usual, tableLimits, author, notices));
    if (rows.empty()) {
        return badInput("the file is empty");
    }
    const auto header = findHeader(rows, model);
    if (header == rows.end()) {
        return badInput("no header row with '{}' in it; the built-in table has {}", usual[0],
                        join(usual));
    }
    if (static_cast<std::size_t>(rows.end() - header) > mostTableRows + 1) {
        return fail(Cause::TooLarge, "it has more than the limit of {} rows", mostTableRows);
    }
    if (author == Author::User) {
        fillDittos({header + 1, rows.end()}, notices);
    }
    Table table{model.name, model.keyColumns, toRow(header->cells, header->cells.size()), {}};
    std::ranges::for_each(table.headings, spellAsId);
    for (auto row = header; row != rows.end(); ++row) {
        if (row->cells.size() > table.headings.size()) {
            return badInput("line {} has {} cells under {} headings; put a cell that holds a comma "
                            "in quotation marks",
                            row->line, row->cells.size(), table.headings.size());
        }
        if (std::ranges::any_of(
                row->cells, [](const auto& cell) { return charactersIn(cell) > longestCell; })) {
            return fail(Cause::TooLarge, "line {} has a cell of more than {} characters", row->line,
                        longestCell);
        }
        if (row != header) {
            table.rows.push_back(toRow(row->cells, table.headings.size()));
        }
    }
    ADJ_CHECK(arrangeColumns(table, model));
    for (Row& row : table.rows) {
        std::for_each_n(row.begin(), model.verbatim ? 0 : table.keyColumns, spellAsId);
    }
    return table;
}

void warnOfUnknownSettings(const Table& table, const Table& base, Faults& faults) {

    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (const std::string id = table.rowId(row);
            !base.findRow(id) && !ChartInfo::holds(id) && id != "strength") {
            faults.push_back({Severity::Warning, table.refAt(row, 0),
                              "no rule reads this setting; is it misspelt?"});
        }
    }
}

void keepMissingSettings(Table& table, const Table& base) {
    const bool partial = table.rows.size() < base.rows.size();
    if (table.headings.size() < base.headings.size()) {
        return;
    }
    for (std::size_t row = 0; row < base.rows.size(); ++row) {
        if (!table.findRow(base.rowId(row))) {
            table.rows.emplace_back(base.rows[row]).resize(table.headings.size());
        }
    }
    if (partial) {
        std::ranges::stable_sort(table.rows, {},
                                 [&](const Row& row) { return base.findRow(row.front().text); });
    }
}

/// The tables that a pack may have, each with its usual headings.
std::map<std::string, Table> modelsFor(const Pack& base, const Shapes& shapes) {
    auto models = base.tables;
    std::erase_if(models, [](const auto& model) { return model.second.verbatim; });
    for (const auto& [name, shape] : shapes) {
        if (!shape.optionalHeadings.empty()) {
            models.emplace(name, blankTable(name, shape.optionalHeadings));
        }
    }
    return models;
}

std::string tableNameOf(const std::string& file) {
    return fileSafeId(textOf(pathOf(file).stem()));
}

/// The index, or a chart's modifiers. `key` is the one column that it must have.
Result<Table> readOwnList(const std::string& name, const Strings& headings, const std::string& key,
                          std::string_view text, Author author, Strings& notices) {
    Table model = withHeadings(blankTable(name, headings), {key});
    ADJ_TRY(const Table read, readTable(model, text, author, notices));
    Table table = withHeadings(read, headings);
    for (Row& row : table.rows) {
        row[0] = {fileSafeId(row[row[0].text.empty() ? 1 : 0].text)};
    }
    return table;
}

/// Under Adjutant's headings, or as a rules sheet prints it.
Result<Table> readModifierList(const std::string& name, std::string_view text, Author author,
                               Strings& notices) {
    auto table = readOwnList(name, ownModifierHeadings, "label", text, author, notices);
    const auto printed = table ? Failure(Error{}) : partsOf({.text = std::string(text)});
    if (!printed || printed->parts.size() != 1 || !readModifierLines(printed->parts[0].rows)) {
        return table;
    }
    table = Table{name};
    return addModifiers(*table, printed->parts[0], notices).and_then([&] { return table; });
}

/// Reads the files of one pack into it, one at a time.
struct Overlay {
    Pack pack;
    const std::map<std::string, Table> models;
    Faults& faults;
    Author author;

    Result<> add(const std::string& name, std::string_view text, Strings& notices) {
        const Strings own = ownChartIds(pack);
        const auto model = models.find(name);
        if (name == chartIndex) {
            ADJ_TRY(pack.tables[name],
                    readOwnList(name, chartIndexHeadings, "chart", text, author, notices));
            dropUnlisted();
        } else if (model != models.end()) {
            // An own chart that has taken this name is a fault, and its table would only add more.
            if (std::ranges::count(own, name) == 0) {
                ADJ_TRY(pack.tables[name], readBuiltIn(model->second, text, notices));
            }
        } else if ((name == statsTable || name == keyTable) && std::ranges::count(own, name) == 0) {
            const Strings& headings = name == statsTable ? statHeadings : keyHeadings;
            ADJ_TRY(const Table read,
                    readTable(withHeadings(blankTable(name, headings), {}), text, author, notices));
            pack.tables[name] = withHeadings(read, headings);
        } else if (std::ranges::count(own, name) > 0 || name == typesTable) {
            ADJ_TRY(Table table, readGrid({.text = std::string(text)}, author, notices));
            table.name = name;
            pack.tables[name] = std::move(table);
        } else if (std::ranges::count(own, name, modifiersTableOf) > 0) {
            ADJ_TRY(pack.tables[name], readModifierList(name, text, author, notices));
        } else {
            Strings names;
            std::ranges::transform(models, std::back_inserter(names),
                                   [](const auto& each) { return each.first; });
            return fail(Cause::Missing,
                        "no table has this name; the tables are {}, and the charts of your own "
                        "that charts.csv lists",
                        join(names));
        }
        return {};
    }

    Result<Table> readBuiltIn(const Table& model, std::string_view text, Strings& notices) const {
        ADJ_TRY(Table table, readTable(model, text, author, notices));
        if (model.name == "settings") {
            warnOfUnknownSettings(table, model, faults);
            keepMissingSettings(table, model);
        }
        return table;
    }

    void dropUnlisted() {
        const Strings own = ownChartIds(pack);
        std::erase_if(pack.tables, [&](const auto& item) {
            const auto& [name, table] = item;
            return table.verbatim && name != chartIndex && !isGameTable(name) &&
                   std::ranges::count(own, name) +
                           std::ranges::count(own, name, modifiersTableOf) ==
                       0;
        });
    }
};

} // namespace

Pack readResourcePack(std::string_view folder) {
    Pack pack;
    for (const auto& [file, content] : resourceFiles(folder)) {
        Strings notices;
        const auto rows = readCsv(content, {}, tableLimits, Author::Adjutant, notices).value();
        Table& table = pack.tables[tableNameOf(file)];
        table.name = tableNameOf(file);
        table.keyColumns =
            table.name == "modifiers" || table.name == "tactics" || table.name == "combat" ? 2 : 1;
        table.headings = toRow(rows.front().cells, rows.front().cells.size());
        for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
            table.rows.push_back(toRow(row->cells, table.headings.size()));
        }
    }
    return pack;
}

Pack overlay(const Pack& base, const Shapes& shapes, const PackFiles& files, Faults& faults,
             Author author) {
    Overlay reader{base, modelsFor(base, shapes), faults, author};
    std::vector<std::pair<std::string_view, std::string_view>> ordered(files.begin(), files.end());
    // The index says what the other files are.
    std::ranges::stable_partition(ordered, [](const auto& file) {
        return tableNameOf(std::string(file.first)) == chartIndex;
    });
    std::set<std::string> seen;
    for (const auto& [file, content] : ordered) {
        const std::string name = tableNameOf(std::string(file));
        Strings notices;
        if (!seen.insert(name).second) {
            faults.push_back({Severity::Error, {name}, "two files hold this table"});
        } else if (const auto added = reader.add(name, content, notices); !added) {
            faults.push_back({Severity::Error,
                              {added.error().cause == Cause::Missing ? oneLine(file) : name},
                              added.error().message});
        }
        for (std::string& notice : notices) {
            faults.push_back({Severity::Notice, {name}, std::move(notice)});
        }
    }
    return std::move(reader.pack);
}

std::string csvOf(const Table& table) {
    const auto line = [](const Row& row) {
        Strings cells;
        for (const Cell& cell : row) {
            cells.push_back(cell.marked());
        }
        return csvLine(cells);
    };
    std::string content = line(table.headings);
    for (const Row& row : table.rows) {
        content += line(row);
    }
    return content;
}

PackFiles toFiles(const Pack& pack) {
    PackFiles files;
    for (const auto& [name, table] : pack.tables) {
        files[name + ".csv"] = csvOf(table);
    }
    return files;
}

Result<PackFiles> readPackFolder(const Path& folder) {
    PackFiles files;
    std::size_t size = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
        const std::string name = textOf(item->path().filename());
        const std::string ending = lowercase(textOf(item->path().extension()));
        // Spreadsheets and file managers leave lock files and shadows beside the real ones.
        if (name.starts_with('.') || name.starts_with('~') || ending != ".csv") {
            continue;
        }
        ADJ_TRY(files[name], readFile(item->path(), largestPack));
        size += files[name].size();
        if (size > bytesIn(largestPack)) {
            return fail(Cause::TooLarge, "the charts in {} are larger than the limit of {} MB",
                        textOf(folder), static_cast<int>(largestPack));
        }
    }
    if (error) {
        return fail(Cause::Missing, "cannot read the chart folder {}: {}", textOf(folder),
                    error.message());
    }
    if (files.empty()) {
        return fail(Cause::Missing,
                    "the chart folder {} holds no .csv files; save each table as CSV",
                    textOf(folder));
    }
    return files;
}

bool holdsOtherTables(const Pack& pack, const Path& folder) {
    return std::ranges::any_of(toFiles(pack), [&](const auto& file) {
        const auto held = readFile(folder / file.first, largestPack);
        return held ? *held != forSpreadsheets(file.second) : held.error().cause != Cause::Missing;
    });
}

Result<> writePackFolder(const Pack& pack, const Path& folder) {
    ADJ_CHECK(makeFolder(folder));
    for (const auto& [name, content] : toFiles(pack)) {
        ADJ_CHECK(writeFile(folder / name, forSpreadsheets(content)));
    }
    return {};
}

} // namespace adjutant
