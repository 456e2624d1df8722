#include "core/tables/editing/pack_compare.h"

#include "core/tables/own_tables.h"

namespace adjutant {
namespace {

Strings columnIds(const Table& table) {
    Strings ids;
    for (const Cell& heading : table.headings) {
        ids.push_back(heading.text);
    }
    return ids;
}

/// As a line of a list, and as a sentence for the history.
struct Difference {
    std::string table;
    std::string line;
    std::string sentence;
};

using Differences = std::vector<Difference>;

/// A row may be named by two columns.
std::string nameInWords(const Pack& pack, const std::string& table, const std::string& id) {
    if (pack.tables.at(table).verbatim) {
        return id;
    }
    Strings keys = pack.tables.at(table).keyColumns > 1 ? split(id, "/") : Strings{id};
    for (std::string& key : keys) {
        const std::string label = labelIn(pack, key);
        key = label == key && key.find_first_of("0123456789") == std::string::npos ? asWords(key)
                                                                                   : label;
    }
    return join(keys, " / ");
}

void compareLines(const Pack& pack, const std::string& table, std::string_view noun, Strings was,
                  Strings now, Differences& found) {
    const std::string title = tableTitle(pack, table);
    const auto dropMissing = [&](Strings& ids, const Strings& others, bool areNew) {
        std::erase_if(ids, [&](const std::string& id) {
            const bool missing = std::ranges::count(others, id) == 0;
            if (missing) {
                found.push_back({table,
                                 fmt::format("{}: {} {} is {}", table, noun, labelIn(pack, id),
                                             areNew ? "new" : "gone"),
                                 fmt::format("{} {} the {} {}", title, areNew ? "gains" : "loses",
                                             noun, nameInWords(pack, table, id))});
            }
            return missing;
        });
    };
    dropMissing(now, was, true);
    dropMissing(was, now, false);
    if (was != now) {
        found.push_back({table, fmt::format("{}: the {}s are in another order", table, noun),
                         fmt::format("the {}s of {} are in another order", noun, title)});
    }
}

std::string cellSentence(const Pack& pack, const CellRef& ref, const Cell& was, const Cell& now) {
    const auto named = [&](const std::string& id) {
        return id.empty() || (id == ref.column && pack.tables.at(ref.table).headings.size() == 2) ||
                       id == "value"
                   ? ""
                   : nameInWords(pack, ref.table, id);
    };
    const std::string place = fmt::format(
        "in {}, {}", tableTitle(pack, ref.table),
        ref.row.empty() ? "a heading" : join({named(ref.row), named(ref.column)}, " under "));
    if (was.text == now.text) {
        return fmt::format("{} is {} {}", place,
                           now.standIn ? "marked as a stand-in at" : "confirmed as", now.text);
    }
    return fmt::format("{} is now {}{}{}", place, nameOr(now.text, "empty"),
                       now.standIn ? ", a stand-in" : "",
                       was.text.empty() ? "" : " (it was " + was.text + ")");
}

Differences differencesOf(const Pack& was, const Pack& now) {
    Differences found;
    const auto compare = [&](const CellRef& ref, const Cell& cell) {
        const Cell* old = was.find(ref);
        const auto shown = [](const Cell& value) {
            return value.marked().empty() ? "(empty)" : value.marked();
        };
        if (old != nullptr && *old != cell) {
            found.push_back(
                {ref.table,
                 fmt::format("{}: {} → {}",
                             placeOf(now.tables.at(ref.table).verbatim
                                         ? CellRef{tableTitle(now, ref.table), ref.row, ref.column}
                                         : labelled(now, ref)),
                             shown(*old), shown(cell)),
                 cellSentence(now, ref, *old, cell)});
        }
    };
    for (const auto& [name, table] : was.tables) {
        if (!now.tables.contains(name)) {
            const std::string line =
                fmt::format("the table {} is gone", inQuotes(tableTitle(was, name)));
            found.push_back({name, line, line});
        }
    }
    for (const auto& [name, table] : now.tables) {
        if (!was.tables.contains(name)) {
            const std::string line =
                fmt::format("the table {} is new", inQuotes(tableTitle(now, name)));
            found.push_back({name, line, line});
            continue;
        }
        const Table& old = was.tables.at(name);
        if (old == table) {
            continue;
        }
        compareLines(now, name, "row", old.rowIds(), table.rowIds(), found);
        compareLines(now, name, "column", columnIds(old), columnIds(table), found);
        for (std::size_t column = 0; column < table.headings.size(); ++column) {
            compare(table.headingRef(column), table.headings[column]);
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            for (std::size_t column = 0; column < table.headings.size(); ++column) {
                compare(table.refAt(row, column), table.rows[row][column]);
            }
        }
    }
    return found;
}

} // namespace

Strings differences(const Pack& was, const Pack& now) {
    Strings lines;
    std::ranges::transform(differencesOf(was, now), std::back_inserter(lines), &Difference::line);
    return lines;
}

std::string changeInWords(const Pack& was, const Pack& now) {
    constexpr std::size_t few = 3;
    Differences changes = differencesOf(was, now);
    if (ownChartIds(was) != ownChartIds(now) && changes.size() > 1) {
        // The chart's own table tells as much as its row in the index.
        std::erase_if(changes, [](const Difference& change) { return change.table == chartIndex; });
    }
    Strings sentences;
    Strings tables;
    for (const Difference& change : changes) {
        sentences.push_back(change.sentence);
        if (const std::string title =
                tableTitle(now.tables.contains(change.table) ? now : was, change.table);
            std::ranges::count(tables, title) == 0) {
            tables.push_back(title);
        }
    }
    if (changes.size() <= few && join(sentences).size() < 500) {
        return join(sentences, "; ");
    }
    return fmt::format("{} to {}", counted(static_cast<int>(changes.size()), "change"),
                       tables.size() <= few ? listed(tables)
                                            : counted(static_cast<int>(tables.size()), "table"));
}

std::string compareRevisions(const ChartInfo& present, const ChartInfo& incoming) {
    if (!incoming.revision) {
        return present.revision
                   ? fmt::format("These charts have no revision date; yours are of {}.",
                                 present.revision->date())
                   : "Neither set has a revision date.";
    }
    const std::string date = incoming.revision->date();
    if (!present.revision) {
        return fmt::format("These charts are of {}; yours have no revision date.", date);
    }
    if (incoming.revision == present.revision) {
        return fmt::format("Both are of the same revision, {}.", date);
    }
    return fmt::format("These charts, of {}, are {} than yours, of {}.", date,
                       incoming.revision > present.revision ? "newer" : "older",
                       present.revision->date());
}

} // namespace adjutant
