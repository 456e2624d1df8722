#include "core/tables/import/sheet_parts.h"

#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/import/table_shapes.h"
#include "core/tables/import/text_rows.h"

#include <algorithm>
#include <set>

namespace adjutant {

namespace {

using PartKind = SheetPart::Kind;

/// Rows that stand together, and the lines of words above them.
struct Run {
    /// With the gaps among them.
    CsvRows titles;
    CsvRows body;
    bool isAfterGap = false;
};

bool isGap(const CsvRow& row) {
    return filledCells(row).empty();
}

bool startsWithARoll(const CsvRow& row) {
    return parseBands(filledCells(row).front()).has_value();
}

/// A title or a note.
bool isWords(const CsvRow& row) {
    return filledCells(row).size() == 1 && !startsWithARoll(row) && modifiersIn(row).empty() &&
           codesIn(row).empty();
}

bool hasRollsDown(const CsvRows& body) {
    constexpr std::size_t enoughToTell = 12;
    const auto first = std::span(body).first(std::min(body.size(), enoughToTell));
    return first.size() > 1 &&
           std::ranges::count_if(first, startsWithARoll) * 2 >= std::ssize(first);
}

/// Whether a row that follows the body with no gap is still of it.
bool goesOn(const CsvRows& body, std::span<const CsvRow> rest) {
    const CsvRow& row = rest.front();
    // One that cannot be read stays in its list, to be mended there.
    if (hasSignedValue(row) && filledCells(row).size() == 1 &&
        filledCells(body.back()).size() <= 2 && hasSignedValue(body.back()) &&
        (!hasRollsDown(body) || modifierIn(body.back()))) {
        return true;
    }
    const bool repeatsCorner =
        row.cells[0] == body[0].cells[0] && !startsWithARoll(row) && hasRollsDown(body);
    if (repeatsCorner || codesIn(row).empty() != codesIn(body.back()).empty()) {
        return false;
    }
    if (isWords(row)) {
        // A row of a table of words may have no results yet.
        const std::string words = join(row.cells);
        const bool isLast = rest.size() == 1 || isGap(rest[1]) || isWords(rest[1]);
        return !hasRollsDown(body) && filledCells(body[0]).size() > 1 && !row.cells[0].empty() &&
               !speaksOfModifiers(words) && !speaksOfAKey(words) && !(isLast && isFootnote(row)) &&
               (row.cells.size() > 1 || !areModifiers(body, ""));
    }
    const auto isSigned = [](const CsvRow& each) {
        return filledCells(each).front().find_first_of("+-") == 0;
    };
    return !hasRollsDown(body) || filledCells(body[0]).size() <= 2 ||
           !modifierIn(row).value_or(ModifierLine{}).isSigned ||
           std::ranges::any_of(body, isSigned);
}

void addRuns(const CsvRows& rows, std::vector<Run>& runs) {
    bool isAfterGap = true;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (isGap(*row)) {
            isAfterGap = true;
            continue;
        }

        const bool isOpen = !runs.empty() && !runs.back().body.empty();
        if (isOpen && !isAfterGap && goesOn(runs.back().body, {row, rows.end()})) {
            runs.back().body.push_back(*row);
            continue;
        }
        if (isOpen || runs.empty()) {
            runs.emplace_back();
        }
        Run& run = runs.back();
        run.isAfterGap = run.isAfterGap || isAfterGap;
        // A lone heading beside an empty corner is no title.
        const bool isHeading = row->cells.size() == 2 && row->cells[0].empty() &&
                               row + 1 != rows.end() && (row + 1)->cells.size() == 2;
        if (isWords(*row) && !isHeading) {
            run.titles.insert(run.titles.end(), isAfterGap && !run.titles.empty() ? 1 : 0, {});
            run.titles.push_back(*row);
        } else {
            run.body.push_back(*row);
        }
        isAfterGap = false;
    }
}

/// Whether the cells to the right of an empty column are a thing of their own.
bool standsAlone(const CsvRows& rows, const CsvRow& leftTop) {
    std::vector<Run> runs;
    addRuns(rows, runs);
    const auto& [titles, body, isAfterGap] = runs.front();
    if (body.empty()) {
        return true;
    }
    const std::string corner = filledCells(body[0]).front();
    const bool isLevel = (titles.empty() ? body : titles).front().line == leftTop.line;
    return !isLevel || (!titles.empty() && isWords(leftTop)) || !codesIn(body[0]).empty() ||
           areModifiers(body, "") || corner == filledCells(leftTop).front() ||
           (hasRollsDown(body) && filledCells(body.back()).size() > 1 &&
            (speaksOfTheRoll(corner) || !titles.empty() || startsWithARoll(body[0])));
}

/// Left to right, wherever an empty column parts two things.
std::vector<CsvRows> cutAtEmptyColumns(CsvRows rows) {
    const auto slice = [](CsvRows all, std::size_t from, std::size_t to) {
        for (CsvRow& row : all) {
            row.cells.resize(std::min(row.cells.size(), to));
            row.cells.erase(row.cells.begin(),
                            row.cells.begin() +
                                static_cast<std::ptrdiff_t>(std::min(from, row.cells.size())));
        }
        return all;
    };
    std::vector<bool> isUsed;
    for (const CsvRow& row : rows) {
        isUsed.resize(std::max(isUsed.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            isUsed[column] = isUsed[column] || !row.cells[column].empty();
        }
    }
    std::vector<CsvRows> pieces;
    std::size_t from = std::ranges::find(isUsed, true) - isUsed.begin();
    constexpr int mostGaps = 20;
    int gaps = 0;
    for (std::size_t column = from + 2; column < isUsed.size() && gaps < mostGaps; ++column) {
        if (!isUsed[column] || isUsed[column - 1]) {
            continue;
        }
        ++gaps;
        const std::size_t end =
            std::find(isUsed.begin() + static_cast<std::ptrdiff_t>(column), isUsed.end(), false) -
            isUsed.begin();
        if (CsvRows left = slice(rows, from, column - 1);
            standsAlone(slice(rows, column, end), *std::ranges::find_if_not(left, isGap))) {
            pieces.push_back(std::move(left));
            from = column;
        }
    }
    pieces.push_back(slice(std::move(rows), from, isUsed.size()));
    return pieces;
}

std::vector<Run> runsOf(CsvRows rows) {
    std::ranges::for_each(rows, fillMerged);
    std::vector<Run> runs;
    for (const CsvRows& strip : cutAtEmptyColumns(std::move(rows))) {
        for (auto first = std::ranges::find_if_not(strip, isGap); first != strip.end();) {
            const auto end = std::find_if(first, strip.end(), isGap);
            for (const CsvRows& piece : cutAtEmptyColumns({first, end})) {
                addRuns(piece, runs);
            }
            first = std::find_if_not(end, strip.end(), isGap);
        }
    }
    return runs;
}

/// Takes off a list of modifiers that stands against the table's right edge.
CsvRows takeListBeside(CsvRows& body) {
    const std::size_t width = body.empty() ? 0 : body[0].cells.size();
    if (width < 4 || !speaksOfModifiers(body[0].cells[width - 2])) {
        return {};
    }
    CsvRows table = body;
    CsvRows list;
    for (CsvRow& row : table) {
        const auto edge =
            row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(width - 2, row.cells.size()));
        list.push_back({row.line, {edge, row.cells.end()}});
        row.cells.erase(edge, row.cells.end());
    }
    std::erase_if(list, isGap);
    std::erase_if(table, isGap);
    if (table.empty() || !readModifierLines(list)) {
        return {};
    }
    body = std::move(table);
    return list;
}

/// A wide table is printed with its other columns below, beside the same rolls.
bool joinSecondHalf(SheetPart& table, const CsvRows& half) {
    const auto first = [](const CsvRow& row) { return row.cells[0]; };
    if (table.kind != PartKind::Table || !hasRollsDown(half) || startsWithARoll(half[0]) ||
        half[0].cells.size() < 3 || !std::ranges::equal(table.rows, half, {}, first, first) ||
        std::ranges::any_of(std::span(half[0].cells).subspan(1), [&](const std::string& heading) {
            return !heading.empty() && std::ranges::count(table.rows[0].cells, heading) > 0;
        })) {
        return false;
    }
    for (std::size_t row = 0; row < half.size(); ++row) {
        table.rows[row].cells.insert(table.rows[row].cells.end(), half[row].cells.begin() + 1,
                                     half[row].cells.end());
    }
    return true;
}

bool hasFigures(const CsvRow& row) {
    return std::any_of(row.cells.begin() + 1, row.cells.end(), [](const std::string& cell) {
        return cell.find_first_of("0123456789") != std::string::npos;
    });
}

class PartFinder {
public:
    explicit PartFinder(Strings codes) : codes_(codes.begin(), codes.end()) {}

    void add(Run run) {
        CsvRows beside = takeListBeside(run.body);
        const CsvRows cells = run.body;
        if (run.body.empty()) {
            leaveOut(run.titles, "taken for a footnote and left out");
        } else if (!found_.parts.empty() && run.titles.empty() &&
                   joinSecondHalf(found_.parts.back(), run.body)) {
            found_.parts.back().notices.push_back(
                fmt::format("the table that starts on line {} was read as more columns of this one",
                            run.body[0].line));
        } else if (!found_.parts.empty() && continues(found_.parts.back(), run)) {
            CsvRows& rows = found_.parts.back().rows;
            if (run.isAfterGap) {
                leaveOut(run.titles, "left out from the midst of the table");
            } else {
                rows.insert(rows.end(), run.titles.begin(), run.titles.end());
            }
            rows.insert(rows.end(), run.body.begin(), run.body.end());
        } else {
            SheetPart& part = found_.parts.emplace_back(SheetPart{.rows = std::move(run.body)});
            // An odd first line of a list is no title.
            while (!run.titles.empty() && hasSignedValue(run.titles.back()) &&
                   areModifiers(part.rows, "")) {
                part.rows.insert(part.rows.begin(), run.titles.back());
                run.titles.pop_back();
            }
            for (const CsvRow& line : run.titles) {
                part.above = join({part.above, join(line.cells)}, "\n");
            }
            part.title = takeTitle(run.titles);
            part.kind = kindOf(part);
            leaveOut(run.titles, "no part of the table, and left out");
        }
        if (!cells.empty() && found_.parts.back().kind == PartKind::Table) {
            for (const CsvRow& row : cells) {
                std::ranges::move(split(join({row.cells.begin() + 1, row.cells.end()}), " ,"),
                                  std::inserter(codes_, codes_.end()));
            }
        }
        if (!beside.empty()) {
            found_.parts.back().notices.emplace_back(
                "the last two columns were read as a list of modifiers");
            found_.parts.push_back({.kind = PartKind::Modifiers, .rows = std::move(beside)});
        }
    }

    SheetParts finish() { return std::move(found_); }

private:
    /// After a page break, or a blank row that is only for the eye.
    bool continues(const SheetPart& last, const Run& run) const {
        const CsvRow& first = run.body[0];
        if (last.kind != PartKind::Table) {
            return run.titles.empty() && kindOf({.rows = run.body}) == last.kind &&
                   (last.kind == PartKind::Key ? !codesIn(first).empty()
                                               : modifierIn(first).has_value());
        }
        // It is refused anyway, and need not be looked through again for each row.
        if (last.rows.size() > mostTableRows + 1) {
            return true;
        }
        CsvRows joined = last.rows;
        const bool repeatsHeadings = filledCells(first) == filledCells(last.rows[0]);
        joined.insert(joined.end(), run.body.begin() + (repeatsHeadings ? 1 : 0), run.body.end());
        dropEmptyColumns(joined);
        std::erase_if(joined, [](const CsvRow& row) { return !startsWithARoll(row); });
        if (joined.size() > 1 && (repeatsHeadings || startsWithARoll(first))) {
            const auto bands = bandsDown(joined);
            const auto clash = bands ? firstClash(*bands) : std::nullopt;
            return (!clash || !clash->overlap) &&
                   (!clash || kindOf({.rows = run.body}) == PartKind::Table);
        }
        if (!run.titles.empty() || kindOf({.rows = run.body}) != PartKind::Table) {
            return false;
        }
        return last.rows.size() == 1 ||
               (!hasRollsDown(last.rows) && !hasRollsDown(run.body) && !repeatsHeadings &&
                !first.cells[0].empty() && first.cells.size() == last.rows.back().cells.size() &&
                (run.body.size() == 1 || (hasFigures(first) && !hasFigures(last.rows[0]))));
    }

    PartKind kindOf(const SheetPart& part) const {
        if (!codesIn(part.rows[0]).empty()) {
            return PartKind::Key;
        }
        if (areModifiers(part.rows, part.title)) {
            return PartKind::Modifiers;
        }
        std::ptrdiff_t known = 0;
        for (const CsvRow& row : part.rows) {
            if (filledCells(row).size() != 2 || startsWithARoll(row)) {
                return PartKind::Table;
            }
            known +=
                codes_.contains(filledCells(row)[0]) && split(filledCells(row)[1], " ").size() > 1
                    ? 1
                    : 0;
        }
        const bool isKey = known * 2 > std::ssize(part.rows) || speaksOfAKey(part.title) ||
                           std::ranges::any_of(part.rows[0].cells, speaksOfAKey);
        return isKey ? PartKind::Key : PartKind::Table;
    }

    /// The first short line of the last group, or of many the last. What is above it may name the
    /// sheet.
    std::string takeTitle(CsvRows& titles) {
        const auto textOf = [](const CsvRow& row) {
            const std::string line = oneLine(join(row.cells));
            const std::string_view bare = trimmed(
                std::string_view(line).substr(std::min(line.find_first_not_of('#'), line.size())));
            return std::string(bare.substr(0, bare.size() - (bare.ends_with(':') ? 1 : 0)));
        };
        const auto isShort = [&](const CsvRow& row) {
            constexpr std::size_t longestTitle = 80;
            return !isGap(row) && charactersIn(textOf(row)) <= longestTitle &&
                   !textOf(row).ends_with('.') && !textOf(row).starts_with('*') &&
                   !textOf(row).starts_with("†");
        };
        // A line that starts further in spans the columns, and is a title only where there is no
        // other.
        auto last = std::ranges::find_if(titles.rbegin(), titles.rend(), [&](const CsvRow& row) {
            return isShort(row) && !row.cells[0].empty();
        });
        last = last == titles.rend() ? std::ranges::find_if(titles.rbegin(), titles.rend(), isShort)
                                     : last;
        if (last == titles.rend()) {
            return {};
        }
        auto own = last.base() - 1;
        const bool isSecond = own != titles.begin() && isShort(*(own - 1)) &&
                              (own - 1 == titles.begin() || isGap(*(own - 2)));
        own -= isSecond && !join(own->cells).starts_with('#') && !speaksOfModifiers(textOf(*own))
                   ? 1
                   : 0;
        std::string title = textOf(*own);
        const bool namesSheet =
            found_.parts.size() == 1 && own != titles.begin() && isShort(titles[0]);
        titles.erase(own);
        if (namesSheet) {
            found_.title = textOf(titles[0]);
            titles.erase(titles.begin());
        }
        return title;
    }

    void leaveOut(const CsvRows& rows, std::string_view why) {
        std::vector<int> lines;
        for (const CsvRow& row : rows) {
            lines.insert(lines.end(), isGap(row) ? 0 : 1, row.line);
        }
        if (!lines.empty() && !found_.parts.empty()) {
            found_.parts.back().notices.push_back(
                fmt::format("{} {} {}: {}", linesText(lines), lines.size() == 1 ? "was" : "were",
                            why, inQuotes(join(std::ranges::find_if_not(rows, isGap)->cells))));
        }
    }

    SheetParts found_;
    std::set<std::string> codes_;
};

} // namespace

Result<SheetParts> partsOf(const Worksheet& sheet, Strings codes) {
    constexpr std::size_t mostParts = 200;
    ADJ_TRY(SheetRows read, rowsOf(sheet));
    if (std::ranges::all_of(read.rows, isGap)) {
        return badInput("the table is empty");
    }
    PartFinder finder(std::move(codes));
    for (Run& run : runsOf(read.rows)) {
        finder.add(std::move(run));
    }
    SheetParts found = finder.finish();
    if (found.parts.size() > mostParts) {
        return fail(Cause::TooLarge, "it has more than the limit of {} tables and lists",
                    mostParts);
    }
    // Words alone may still be split into a table.
    if (found.parts.empty()) {
        std::erase_if(read.rows, isGap);
        found.parts.push_back({.rows = std::move(read.rows)});
    }
    for (SheetPart& part : found.parts) {
        const auto doubt = std::ranges::find_if(read.doubts, [&](const auto& each) {
            return std::ranges::count(part.rows, each.first, &CsvRow::line) > 0;
        });
        part.doubt = doubt == read.doubts.end() ? "" : doubt->second;
        if (part.kind == PartKind::Table) {
            straighten(part);
            continue;
        }
        for (CsvRow& row : part.rows) {
            row = row.merged.empty() ? row : CsvRow{row.line, filledCells(row)};
        }
        dropEmptyColumns(part.rows);
    }
    Strings& notices = found.parts.front().notices;
    notices.insert(notices.begin(), read.notices.begin(), read.notices.end());
    return found;
}

} // namespace adjutant
