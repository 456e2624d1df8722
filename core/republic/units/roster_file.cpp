#include "core/republic/units/roster_file.h"

#include "core/base/csv.h"
#include "core/base/numbers.h"

#include <set>

namespace adjutant::republic {
namespace {

constexpr CsvLimits rosterLimits{mostUnits, 200};

/// For each column of the file, the field that it fills; none for one that goes into the notes.
using Layout = std::vector<std::optional<RosterColumn>>;

Layout layoutOf(const CsvRow& row) {
    Layout layout;
    for (const auto& cell : row.cells) {
        layout.push_back(enumNamed<RosterColumn>(cell));
    }
    return layout;
}

std::ptrdiff_t knownColumns(const CsvRow& row) {
    return std::ranges::count_if(layoutOf(row),
                                 [](const auto& column) { return column.has_value(); });
}

Strings headerFaults(const CsvRow& header, const Layout& layout) {
    Strings faults;
    for (const RosterColumn column : valuesOf<RosterColumn>()) {
        const auto count = std::ranges::count(layout, std::optional(column));
        const bool required = column == RosterColumn::Side || column == RosterColumn::Name ||
                              column == RosterColumn::Kind;
        if (count == 0 && required) {
            faults.push_back(
                fmt::format("line {}: the header has no '{}' column", header.line, nameOf(column)));
        }
        if (count > 1 && column != RosterColumn::Notes) {
            faults.push_back(fmt::format("line {}: the header has two '{}' columns", header.line,
                                         nameOf(column)));
        }
    }
    return faults;
}

RosterLine lineOf(const CsvRow& row, const Layout& layout) {
    RosterLine line;
    for (std::size_t i = 0; i < std::min(row.cells.size(), layout.size()); ++i) {
        std::string& field = line[layout[i].value_or(RosterColumn::Notes)];
        field = join({field, row.cells[i]}, "; ");
    }
    return line;
}

/// A merged cell is saved as its value and then blanks, but a blank may also mean none.
void noticeBlanks(std::span<const Profile> units, const std::vector<int>& lines, Strings& notices) {
    for (const auto& [column, field] : {std::pair(RosterColumn::Player, &Profile::player),
                                        std::pair(RosterColumn::Division, &Profile::division)}) {
        std::set<std::string> filledAbove;
        std::vector<int> blank;
        for (std::size_t i = 0; i < units.size(); ++i) {
            if (!(units[i].*field).empty()) {
                filledAbove.insert(units[i].side);
            } else if (filledAbove.contains(units[i].side)) {
                blank.push_back(lines[i]);
            }
        }
        if (!blank.empty()) {
            notices.push_back(fmt::format(
                "{0}: the {1} is empty, so {2} no {1}; if the cell was merged with the one above, "
                "fill it in or put a ditto mark there",
                linesText(blank), nameOf(column),
                blank.size() == 1 ? "1 unit has" : fmt::format("{} units have", blank.size())));
        }
    }
}

void noticeDates(const RosterLine& line, int number, Strings& notices) {
    for (const auto column :
         {RosterColumn::Side, RosterColumn::Player, RosterColumn::Division, RosterColumn::Name}) {
        if (dateLikeness(line[column]) == DateLikeness::Perhaps) {
            notices.push_back(fmt::format("line {}: the {} {} looks like a date, and was kept as "
                                          "it is; check that no spreadsheet made it",
                                          number, nameOf(column), inQuotes(line[column])));
        }
    }
}

Result<> readRows(const Charts& charts, std::string_view bytes, const std::vector<Unit>& present,
                  const std::optional<Encoding>& encoding, RosterReading& reading) {
    if (bytes.size() > bytesIn(largestRoster)) {
        return fail(Cause::TooLarge, "the order of battle is larger than the limit of {} MB",
                    toInt(largestRoster));
    }
    ADJ_TRY(const DecodedText decoded, decodeText(bytes, encoding));
    reading.encodingInDoubt = !decoded.notice.empty();
    if (reading.encodingInDoubt) {
        reading.notices.push_back(decoded.notice);
    }
    constexpr auto headings = namesOf(RosterColumn{});
    ADJ_TRY(auto rows, readCsv(decoded.text, {headings.begin(), headings.end()}, rosterLimits,
                               Author::User, reading.notices));
    if (rows.empty()) {
        return badInput("the order of battle is empty");
    }
    const auto header = std::ranges::max_element(
        rows.begin(), rows.begin() + std::min<std::ptrdiff_t>(20, std::ssize(rows)), {},
        knownColumns);
    if (knownColumns(*header) == 0) {
        return badInput(
            "there is no header row; it needs at least the columns side, name and kind");
    }
    const Layout layout = layoutOf(*header);
    reading.faults = headerFaults(*header, layout);
    if (!reading.faults.empty()) {
        return {};
    }
    if (present.size() + static_cast<std::size_t>(rows.end() - header - 1) > mostUnits) {
        return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
    }
    Muster muster(charts);
    for (const Unit& unit : present) {
        if (!unit.removed) {
            muster.remember(unit.profile, "in the game");
        }
    }
    fillDittos({header + 1, rows.end()}, reading.notices);
    std::vector<int> lines;
    for (auto row = header + 1; row != rows.end(); ++row) {
        if (row->cells == header->cells) {
            continue;
        }
        Strings faults;
        if (row->cells.size() > layout.size()) {
            faults.emplace_back("it has more cells than the header; put a name that holds a comma "
                                "in quotation marks");
        }
        const RosterLine line = lineOf(*row, layout);
        noticeDates(line, lines.emplace_back(row->line), reading.notices);
        muster.remember(reading.units.emplace_back(muster.read(line, faults)),
                        fmt::format("on line {}", row->line));
        for (const auto& fault : faults) {
            reading.faults.push_back(fmt::format("line {}: {}", row->line, fault));
        }
    }
    if (reading.units.empty()) {
        return badInput("the order of battle has a header but no units");
    }
    noticeBlanks(reading.units, lines, reading.notices);
    return {};
}

} // namespace

Result<std::vector<Profile>> RosterReading::whole() const {
    if (faults.empty()) {
        return units;
    }
    constexpr std::size_t mostShown = 10;
    Strings shown(faults.begin(),
                  faults.begin() + static_cast<std::ptrdiff_t>(std::min(faults.size(), mostShown)));
    if (faults.size() > mostShown) {
        shown.push_back(fmt::format("and {} more", faults.size() - mostShown));
    }
    return badInput("{}", join(shown, " | "));
}

RosterReading readRoster(const Charts& charts, std::string_view bytes,
                         const std::vector<Unit>& present,
                         const std::optional<Encoding>& encoding) {
    RosterReading reading;
    if (const auto read = readRows(charts, bytes, present, encoding, reading); !read) {
        reading.faults = {read.error().message};
    }
    constexpr std::size_t mostNotices = 50;
    if (const std::size_t count = reading.notices.size(); count > mostNotices) {
        reading.notices.resize(mostNotices);
        reading.notices.push_back(fmt::format("and {} more notices", count - mostNotices));
    }
    return reading;
}

RosterReading readRosterFile(const Charts& charts, const Path& path,
                             const std::vector<Unit>& present,
                             const std::optional<Encoding>& encoding) {
    const auto bytes = readFile(path, largestRoster);
    return bytes ? readRoster(charts, *bytes, present, encoding)
                 : RosterReading{.faults = {bytes.error().message}};
}

std::string rosterCsv(const std::vector<Unit>& units) {
    const bool anyNotes =
        std::ranges::any_of(units, [](const Unit& unit) { return !unit.profile.notes.empty(); });
    const auto line = [&](const auto& cells) {
        return csvLine({cells.begin(), cells.end() - (anyNotes ? 0 : 1)});
    };
    std::string csv = line(namesOf(RosterColumn{}));
    for (const Unit& unit : units) {
        if (!unit.removed) {
            csv += line(toLine(unit.profile).cells);
        }
    }
    return forSpreadsheets(csv);
}

} // namespace adjutant::republic
