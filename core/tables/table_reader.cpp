#include "core/tables/table_reader.h"

#include "core/base/numbers.h"
#include "core/tables/own_tables.h"

#include <set>

namespace adjutant {

TableReader::TableReader(Pack& pack, const std::string& name, Faults& faults)
    : table_(pack.tables.at(name)), faults_(faults) {}

std::optional<std::size_t> TableReader::row(const std::string& id) {
    const auto found = table_.findRow(id);
    if (!found) {
        error({table_.name}, fmt::format("the row '{}' is missing", id));
    }
    return found;
}

std::optional<std::size_t> TableReader::column(const std::string& id) {
    const auto found = table_.findColumn(id);
    if (!found) {
        error({table_.name}, fmt::format("the column '{}' is missing", id));
    }
    return found;
}

void TableReader::requireRows() {
    if (table_.rows.empty()) {
        error({table_.name}, "the table needs at least one row");
    }
}

void TableReader::error(CellRef where, std::string message) {
    // A missing column is met once for each row, and a table may serve two charts.
    const bool known = where.row.empty() && std::ranges::any_of(faults_, [&](const Fault& fault) {
                           return fault.where == where && fault.message == message;
                       });
    if (!known) {
        faults_.push_back({Severity::Error, std::move(where), std::move(message)});
    }
}

void TableReader::warn(CellRef where, std::string message) {
    faults_.push_back({Severity::Warning, std::move(where), std::move(message)});
}

void TableReader::object(CellRef where, std::string message) {
    faults_.push_back({Severity::Objection, std::move(where), std::move(message)});
}

void TableReader::unreadable(const CellRef& ref, const std::string& text,
                             const std::string& example) {
    if (text.empty()) {
        error(ref, "the cell is empty; write " + example);
    } else if (dateLikeness(text) != DateLikeness::None) {
        error(ref, fmt::format("a spreadsheet seems to have turned this into the date {}; format "
                               "the cell as text and write {}",
                               inQuotes(text), example));
    } else if (const std::string doubt = doubtAbout(text); !doubt.empty()) {
        error(ref, doubt);
    } else {
        error(ref, fmt::format("cannot read {}; write {}", inQuotes(text), example));
    }
}

void checkNames(const Pack& pack, Faults& faults) {
    for (const auto& [name, table] : pack.tables) {
        std::set<std::string> columns;
        for (std::size_t column = 0; column < table.headings.size(); ++column) {
            if (table.headings[column].text.empty() && (column > 0 || !table.verbatim)) {
                faults.push_back(
                    {Severity::Error, {name}, fmt::format("column {} has no heading", column + 1)});
            } else if (!columns.insert(table.headings[column].text).second) {
                faults.push_back(
                    {Severity::Error, table.headingRef(column), "two columns have this heading"});
            }
        }
        std::set<std::string> rows;
        // Each chart may have its own meaning for a code.
        const bool isKey = name == keyTable && gameTable(pack, name) != nullptr;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (table.rows[row][0].text.empty() ||
                table.rows[row][table.keyColumns - 1].text.empty()) {
                faults.push_back(
                    {Severity::Error, {name}, fmt::format("row {} has no name", row + 1)});
            } else if (!rows.insert(table.rowId(row) +
                                    (isKey ? "\n" + cellOr(table, row, "chart").value : ""))
                            .second) {
                faults.push_back({Severity::Error, table.refAt(row, table.keyColumns - 1),
                                  "two rows have this name"});
            }
        }
    }
}

} // namespace adjutant
