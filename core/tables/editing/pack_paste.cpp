#include "core/base/files/csv.h"
#include "core/tables/band.h"
#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/grid_text.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_tables.h"
#include "core/tables/own_tables.h"

namespace adjutant {

namespace {

Result<Pack> withBlock(Pack pack, const Place& place, const std::vector<CsvRow>& block) {
    const int rows = static_cast<int>(pack.tables.at(place.table).rows.size()) + 1 - place.row;
    const int columns =
        static_cast<int>(pack.tables.at(place.table).headings.size()) - place.column;
    for (int row = 0; row < std::ssize(block); ++row) {
        const Strings& cells = block[row].cells;
        for (int column = 0; column < std::ssize(cells); ++column) {
            if (row < rows && column < columns) {
                ADJ_TRY(pack, withText(std::move(pack),
                                       {place.table, place.row + row, place.column + column},
                                       cells[column]));
            } else if (!cells[column].empty()) {
                return badInput(
                    "the pasted block does not fit: from here there is room for {} of {}; "
                    "add rows or columns first",
                    counted(rows, "row"), counted(columns, "cell"));
            }
        }
    }
    return pack;
}

/// With rows as columns.
Table turned(const Table& table) {
    Table other{table.name};
    other.rows.resize(table.headings.size() - 1);
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        Row& line = column == 0 ? other.headings : other.rows[column - 1];
        line.push_back(table.headings[column]);
        std::ranges::transform(table.rows, std::back_inserter(line),
                               [&](const Row& row) { return row[column]; });
    }
    return other;
}

bool isFigure(const std::string& name) {
    return name.find_first_of("0123456789+-") == 0 || parseBand(name) || name == "less" ||
           name == "more";
}

/// The names of one table's rows, or of its columns of values, which count from 1.
struct Names {
    std::string table;
    Axis axis;

    Place at(int line) const {
        return axis == Axis::Rows ? Place{table, line, 0} : Place{table, 0, line};
    }

    int count(const Pack& pack) const {
        const Table& cells = pack.tables.at(table);
        return static_cast<int>(axis == Axis::Rows ? cells.rows.size() : cells.headings.size() - 1);
    }

    std::optional<int> find(const Pack& pack, const std::string& typed) const {
        for (int line = 1; line <= count(pack); ++line) {
            const std::string& id = cellAt(pack, at(line)).text;
            const Cell* others = pack.find({"labels", id, "also-typed"});
            Strings known = others == nullptr ? Strings{} : split(others->text, ";");
            known.insert(known.end(), {id, editableText(pack, at(line))});
            if (isFigure(id) ? id == typed
                             : std::ranges::count(known, matchKey(typed), matchKey) > 0) {
                return line;
            }
        }
        return std::nullopt;
    }

    std::ptrdiff_t known(const Pack& pack, const Strings& typed) const {
        return std::ranges::count_if(
            typed, [&](const std::string& name) { return find(pack, name).has_value(); });
    }
};

/// The rows that are figures, such as bands, become those pasted.
void takeFigures(Table& table, const Strings& pasted) {
    const auto inFigures = [](const Row& row) { return isFigure(row[0].text); };
    if (std::ranges::none_of(table.rows, inFigures) || std::ranges::none_of(pasted, isFigure)) {
        return;
    }
    std::vector<Row> rows;
    for (const std::string& name : pasted) {
        if (isFigure(name)) {
            const auto old = table.findRow(name);
            rows.emplace_back(old ? table.rows[*old] : Row{{name}}).resize(table.headings.size());
        }
    }
    std::ranges::remove_copy_if(table.rows, std::back_inserter(rows), inFigures);
    table.rows = std::move(rows);
}

/// Gives the table a line for each pasted name, and tells which that is.
Result<std::vector<int>> matchLines(Pack& pack, const Shapes& shapes, const Names& names,
                                    const Table& pasted) {
    const Strings typed = pasted.rowIds();
    const Shape shape = shapes.contains(names.table) ? shapes.at(names.table) : Shape{};
    if (Table& table = pack.tables.at(names.table); names.axis == Axis::Rows && shape.openRows) {
        takeFigures(table, typed);
    } else if (names.axis == Axis::Columns && shape.openColumns) {
        table = turned(table);
        takeFigures(table, typed);
        table = turned(table);
    }
    std::vector<std::optional<int>> found;
    std::ranges::transform(typed, std::back_inserter(found),
                           [&](const std::string& name) { return names.find(pack, name); });
    const bool asMany = std::ssize(typed) == names.count(pack);
    std::vector<int> lines;
    for (std::size_t index = 0; index < typed.size(); ++index) {
        const int own = static_cast<int>(index) + 1;
        if (found[index]) {
            lines.push_back(*found[index]);
            pack = withConfirmed(std::move(pack), names.at(lines.back()));
        } else if (asMany && std::ranges::count(found, std::optional(own)) == 0) {
            // The sheet has another name for the line in this place.
            lines.push_back(own);
            ADJ_TRY(pack, withText(std::move(pack), names.at(own), typed[index]));
        } else if (auto more = withAdded(pack, shapes, names.axis, names.at(names.count(pack)),
                                         typed[index]);
                   more && names.find(*more, typed[index])) {
            pack = std::move(*more);
            lines.push_back(*names.find(pack, typed[index]));
        } else {
            return badInput("the table has no place for {}{}", inQuotes(typed[index]),
                            more ? "" : ": " + more.error().message);
        }
        if (std::ranges::count(lines, lines.back()) > 1) {
            return badInput("the pasted table has {} twice", inQuotes(typed[index]));
        }
        if (pasted.rows[index][0].standIn) {
            ADJ_TRY(pack, withText(pack, names.at(lines.back()),
                                   editableText(pack, names.at(lines.back())) + "?"));
        }
    }
    return lines;
}

Result<Pack> withWholeTable(Pack pack, const Shapes& shapes, const std::string& name,
                            const Table& pasted) {
    ADJ_TRY(const auto columns, matchLines(pack, shapes, {name, Axis::Columns}, turned(pasted)));
    ADJ_TRY(const auto rows, matchLines(pack, shapes, {name, Axis::Rows}, pasted));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            ADJ_TRY(pack, withText(std::move(pack), {name, rows[row], columns[column]},
                                   pasted.rows[row][column + 1].marked()));
        }
    }
    return pack;
}

/// What was pasted, if it is a list of modifiers as a sheet prints it, and the table takes such.
std::optional<SheetPart> printedListFor(const Pack& pack, const std::string& table,
                                        const Worksheet& sheet) {
    const auto found = std::ranges::count(ownChartIds(pack), table, modifiersTableOf) > 0
                           ? partsOf(sheet)
                           : Failure(Error{});
    return found && found->parts.size() == 1 && found->parts[0].kind == SheetPart::Kind::Modifiers
               ? std::optional(found->parts[0])
               : std::nullopt;
}

/// Whether most of its headings, or else most names of its rows, are those of the table.
bool isWholeTable(const Pack& pack, const std::string& name, const Table& pasted) {
    const Names rows{name, Axis::Rows};
    const Names columns{name, Axis::Columns};
    Strings across = turned(pasted).rowIds();
    Strings down = pasted.rowIds();
    // Figures could as well be values.
    std::erase_if(across, isFigure);
    std::erase_if(down, isFigure);
    const bool isOneOfItsRows = rows.find(pack, pasted.headings[0].text).has_value();
    return !isOneOfItsRows && (columns.known(pack, across) * 2 > std::ssize(pasted.headings) - 1 ||
                               rows.known(pack, down) * 2 > std::ssize(pasted.rows));
}

} // namespace

Result<Pack> withPasted(Pack pack, const Shapes& shapes, const Place& place, std::string_view bytes,
                        Strings& notices) {
    ADJ_TRY(const Workbook book, readWorkbook(bytes));
    const Worksheet& sheet = book.sheets.front();
    if (trimmed(sheet.text).empty() && sheet.rows.empty()) {
        return badInput("there is nothing to paste");
    }
    Table& table = pack.tables.at(place.table);
    if (const auto list = printedListFor(pack, place.table, sheet)) {
        return addModifiers(table, *list, notices).map([&] { return pack; });
    }
    const auto grid = readGrid(sheet, Author::User, notices);
    if (grid && std::ranges::count(ownChartIds(pack), place.table) > 0 && table.verbatim &&
        (place == Place{place.table} || grid->headings == table.headings)) {
        table = *grid;
        table.name = place.table;
        return pack;
    }
    if (grid && !table.verbatim && table.keyColumns == 1) {
        for (const Table& pasted : {*grid, turned(*grid)}) {
            if (isWholeTable(pack, place.table, pasted)) {
                return withWholeTable(std::move(pack), shapes, place.table, pasted);
            }
        }
    }
    notices.clear();
    ADJ_TRY(const auto block, cellsOf(sheet, {mostTableRows + 1, mostTableColumns}));
    const bool hasHeadings =
        !block.empty() && block[0].cells.size() > 1 &&
        std::ranges::equal(block[0].cells, table.headings, {}, matchKey,
                           [](const Cell& heading) { return matchKey(heading.text); }) &&
        !isFigure(block[0].cells[0]);
    return withBlock(std::move(pack), hasHeadings ? Place{place.table} : place, block);
}

} // namespace adjutant
