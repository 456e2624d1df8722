#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

#include <algorithm>

namespace adjutant {
namespace {

/// One row or column of a table; `index` does not count the heading row.
struct Line {
    Table* table;
    Axis axis;
    int index;

    int count() const {
        return static_cast<int>(axis == Axis::Rows ? table->rows.size() : table->headings.size());
    }

    std::string id() const {
        return axis == Axis::Rows ? table->rowId(index) : table->headings[index].text;
    }

    Cell& name() const {
        return axis == Axis::Rows ? table->rows[index][table->keyColumns - 1]
                                  : table->headings[index];
    }

    Place place() const {
        return axis == Axis::Rows
                   ? Place{table->name, index + 1, static_cast<int>(table->keyColumns) - 1}
                   : Place{table->name, 0, index};
    }

    /// Applies an operation on a vector to the rows, or to every row's cells.
    void change(const auto& operation) const {
        if (axis == Axis::Rows) {
            operation(table->rows);
            return;
        }
        operation(table->headings);
        std::ranges::for_each(table->rows, operation);
    }
};

const char* nounFor(Axis axis) {
    return axis == Axis::Rows ? "row" : "column";
}

Shape shapeOf(const Pack& pack, const Shapes& shapes, const std::string& table) {
    if (pack.tables.at(table).verbatim) {
        return {.openRows = true, .openColumns = std::ranges::count(ownChartIds(pack), table) > 0};
    }
    return shapes.contains(table) ? shapes.at(table) : Shape{};
}

/// The line at the place, then the same line in every table that follows it.
Result<std::vector<Line>> linesAt(Pack& pack, const Shapes& shapes, Axis axis, const Place& place) {
    const Shape shape = shapeOf(pack, shapes, place.table);
    Line line{&pack.tables.at(place.table), axis,
              axis == Axis::Rows ? place.row - 1 : place.column};
    if (line.index < (axis == Axis::Rows ? 0 : static_cast<int>(line.table->keyColumns)) &&
        (axis != Axis::Columns || place.table != "assault")) {
        return badInput("first choose a {} of values", nounFor(axis));
    }
    if (const std::string& leader = axis == Axis::Rows ? shape.rowsFollow : shape.columnsFollow;
        !leader.empty() && pack.tables.at(leader).findRow(line.id())) {
        line = {&pack.tables.at(leader), Axis::Rows,
                static_cast<int>(*pack.tables.at(leader).findRow(line.id()))};
    } else if (leader.empty() && !(axis == Axis::Rows ? shape.openRows : shape.openColumns)) {
        return badInput("the rules fix the {}s of this table", nounFor(axis));
    }
    std::vector<Line> lines{line};
    for (const auto& [name, follower] : shapes) {
        if (!pack.tables.contains(name)) {
            continue;
        }
        Table& table = pack.tables.at(name);
        const auto row =
            follower.rowsFollow == line.table->name ? table.findRow(line.id()) : std::nullopt;
        const auto column =
            follower.columnsFollow == line.table->name ? table.findColumn(line.id()) : std::nullopt;
        if (line.axis == Axis::Rows && row) {
            lines.push_back({&table, Axis::Rows, static_cast<int>(*row)});
        }
        if (line.axis == Axis::Rows && column) {
            lines.push_back({&table, Axis::Columns, static_cast<int>(*column)});
        }
    }
    return lines;
}

void markCopies(const Line& line) {
    const auto mark = [](Cell& cell) { cell.standIn = !cell.text.empty(); };
    if (line.axis == Axis::Rows) {
        Row& row = line.table->rows[line.index];
        std::for_each(row.begin() + static_cast<std::ptrdiff_t>(line.table->keyColumns), row.end(),
                      mark);
    } else {
        for (Row& row : line.table->rows) {
            mark(row[line.index]);
        }
    }
}

/// In the user's own table the new cells are empty, to be typed in or asked for.
Result<Pack> withEmptyLine(Pack pack, const Shapes& shapes, Axis axis, const Place& place,
                           std::string_view name) {
    const bool isChart = shapeOf(pack, shapes, place.table).openColumns;
    if (!isChart) {
        return badInput("to add to this list, choose {}", place.table == chartIndex
                                                              ? "Charts → Add a chart"
                                                              : "Table → Add a modifier");
    }
    const Line line{&pack.tables.at(place.table), axis,
                    axis == Axis::Rows ? place.row : place.column + 1};
    if (line.count() >= static_cast<int>(axis == Axis::Rows ? mostTableRows : mostTableColumns)) {
        return fail(Cause::TooLarge, "the table is at the limit of {} {}s", line.count(),
                    nounFor(axis));
    }
    if (oneLine(name).empty()) {
        return badInput("give the new {} a name", nounFor(axis));
    }
    line.change([&](auto& items) { items.emplace(items.begin() + line.index); });
    for (Row& row : line.table->rows) {
        row.resize(line.table->headings.size());
    }
    const Place added = line.place();
    return withText(std::move(pack), added, name);
}

} // namespace

Result<Pack> withAdded(Pack pack, const Shapes& shapes, Axis axis, const Place& place,
                       std::string_view name) {
    if (pack.tables.at(place.table).verbatim) {
        return withEmptyLine(std::move(pack), shapes, axis, place, name);
    }
    ADJ_TRY(const auto lines, linesAt(pack, shapes, axis, place));
    std::string typed = Cell::fromMarked(oneLine(name)).text;
    if (charactersIn(typed) > longestCell) {
        return fail(Cause::TooLarge, "a cell holds at most {} characters", longestCell);
    }
    std::optional<std::string> firstKey;
    if (const auto slash = typed.find('/');
        place.table == "tactics" && slash != std::string::npos) {
        firstKey = asId(Cell::fromMarked(typed.substr(0, slash)).text);
        typed = trimmed(typed.substr(slash + 1));
    }
    // Where rows or columns are figures, such as ranges, the name is the value. Elsewhere an id
    // starts with a letter.
    const std::string model = lines.front().name().text;
    const bool inFigures = model.find_first_of("0123456789+-") == 0 || model == "less" ||
                           model == "more" || (place.table == "panic" && axis == Axis::Columns);
    std::string id = inFigures ? typed : asId(typed);
    if (id.empty()) {
        return badInput("give the new {} a name", nounFor(axis));
    }
    if (!inFigures && id.find_first_of("0123456789+-") == 0) {
        id = "no-" + id;
    }

    for (Line line : lines) {
        if (line.count() >=
            static_cast<int>(line.axis == Axis::Rows ? mostTableRows : mostTableColumns)) {
            return fail(Cause::TooLarge, "the {} table is at the limit of {} {}s", line.table->name,
                        line.count(), nounFor(line.axis));
        }
        line.change([&](auto& items) {
            items.insert(items.begin() + line.index,
                         std::decay_t<decltype(items[0])>(items[line.index]));
        });
        // The row that catches the rest stays last.
        line.index += model == "less" || model == "more" ? 0 : 1;
        markCopies(line);
        for (const std::string& tie : line.axis == Axis::Rows
                                          ? shapeOf(pack, shapes, line.table->name).tyingColumns
                                          : Strings{}) {
            if (const auto column = line.table->findColumn(tie)) {
                line.table->rows[line.index][*column] = {};
            }
        }
        line.name() = {id};
        spellAsId(line.name());
        if (firstKey) {
            line.table->rows[line.index][0] = {*firstKey};
        }
        for (Line other{line.table, line.axis, 0}; other.index < line.count(); ++other.index) {
            if (other.index != line.index && other.id() == line.id()) {
                return badInput("the {} table already has a {} {}", line.table->name,
                                nounFor(line.axis), inQuotes(typed));
            }
        }
    }
    if (inFigures || place.table == "labels" || place.table == "tactics") {
        return pack;
    }
    const Place added =
        Line{lines.front().table, lines.front().axis, lines.front().index + 1}.place();
    return withText(std::move(pack), added, typed);
}

Result<Pack> withRemoved(Pack pack, const Shapes& shapes, Axis axis, const Place& place) {
    ADJ_TRY(const auto lines, linesAt(pack, shapes, axis, place));
    const Line& first = lines.front();
    const Shape shape = shapeOf(pack, shapes, first.table->name);
    if (std::ranges::count(first.axis == Axis::Rows ? shape.fixedRows : shape.fixedColumns,
                           first.id()) > 0) {
        return badInput("a rule names {}, so it cannot be removed",
                        inQuotes(editableText(pack, first.place())));
    }
    if (first.axis == Axis::Columns && first.index == 0) {
        return badInput("the first column names the rows, so it cannot be removed");
    }
    if (first.count() == (first.axis == Axis::Rows ? 1 : 2)) {
        return badInput("the table needs at least one {}", nounFor(first.axis));
    }
    for (const Line& line : lines) {
        line.change([&](auto& items) { items.erase(items.begin() + line.index); });
    }
    return pack;
}

Result<Pack> withMoved(Pack pack, const Shapes& shapes, Axis axis, const Place& place, int step) {
    ADJ_TRY(const auto lines, linesAt(pack, shapes, axis, place));
    for (const Line& line : lines) {
        const int first = line.axis == Axis::Rows ? 0 : static_cast<int>(line.table->keyColumns);
        const bool hasRoom =
            std::min(line.index, line.index + step) >= first && line.index + step < line.count();
        if (!hasRoom && &line == &lines.front()) {
            return badInput("that {} can go no further", nounFor(axis));
        }
        if (hasRoom) {
            line.change(
                [&](auto& items) { std::swap(items[line.index], items[line.index + step]); });
        }
    }
    return pack;
}

} // namespace adjutant
