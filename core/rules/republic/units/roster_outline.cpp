#include "core/rules/republic/units/roster_outline.h"

#include "core/rules/republic/units/outline_line.h"
#include "core/units/roster/outline.h"
#include "core/units/roster/sheet.h"

#include <span>

namespace adjutant::republic {
namespace {

bool says(const std::string& name, std::string_view word) {
    return std::ranges::count(split(lowercase(name), " ,.:()"), word) > 0;
}

bool hasStrength(const Cells& cells) {
    return cells.contains(menField) || cells.contains(gunsField) ||
           cells.contains(fieldOf(RosterColumn::Bases));
}

/// Takes out the headings that only say when, and the regiments that are listed under a unit.
/// Returns what they leave to other lines, by line.
std::map<int, Cells> keepOnlyLevels(std::vector<OutlineLine>& lines, const Vocabulary& words,
                                    LineNotices& notices) {
    std::map<int, Cells> left;
    std::set<std::size_t> gone;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const OutlineLine& line = lines[place];
        if (line.parent && gone.contains(*line.parent)) {
            left[line.line] = left[lines[*line.parent].line];
        }
        if (auto timing = timingIn(line, words)) {
            timing->merge(left[line.line]);
            left[line.line] = std::move(*timing);
            gone.insert(place);
        }
        if (line.height != 1 || !line.parent || gone.contains(place)) {
            continue;
        }
        const ReadLine read = readLine(line, words);
        const auto first = lines.begin() + static_cast<std::ptrdiff_t>(place) + 1;
        const std::span under(first, std::find_if(first, lines.end(), [&](const OutlineLine& next) {
                                  return next.parent != place;
                              }));
        if (hasStrength(read.cells) &&
            (read.cells.contains(fieldOf(RosterColumn::Grade)) || says(read.name, "brigade")) &&
            std::ranges::none_of(under, [&](const OutlineLine& part) {
                return hasStrength(readLine(part, words).cells);
            })) {
            for (const OutlineLine& part : under) {
                left[line.line][notesField] = join({left[line.line][notesField], part.text});
                notices.add(part.line, "what is listed under a unit is kept as its notes");
                gone.insert(++place);
            }
        }
    }
    dissolve(lines, gone);
    return left;
}

/// The text of a PDF has lost its indents. None unless its first line is a name, and all that is no
/// unit can be a heading.
std::optional<std::string> steppedIn(const std::vector<OutlineLine>& lines,
                                     const Vocabulary& words) {
    std::string text;
    bool hasUnits = false;
    for (int number = 1; const OutlineLine& line : lines) {
        const ReadLine read = readLine(line, words);
        const bool isUnit =
            hasStrength(read.cells) || (namesAnOfficer(read.name) && !says(line.text, "army"));
        const std::size_t depth = isUnit
                                      ? 3
                                      : (says(line.text, "division") || says(line.text, "brigade")
                                             ? 2
                                             : (says(line.text, "corps") ? 1 : 0));
        if (line.parent || (isUnit && text.empty()) ||
            (depth == 0 && line.text.find_first_of(",;\t") != std::string::npos)) {
            return std::nullopt;
        }
        hasUnits = hasUnits || hasStrength(read.cells);
        text += std::string(line.line - std::exchange(number, line.line), '\n') +
                std::string(depth, '\t') + line.text;
    }
    return hasUnits ? std::optional(text) : std::nullopt;
}

/// One line above side, corps and division alike is the title, unless it is an army.
void liftTitle(std::vector<OutlineLine>& lines) {
    constexpr int heightOfSide = 3;
    if (!lines.empty() && lines.front().height > heightOfSide &&
        !says(lines.front().text, "army") &&
        std::ranges::count_if(lines, [](const OutlineLine& line) { return !line.parent; }) == 1) {
        lines.front().height = 0;
        for (OutlineLine& line : lines) {
            line.parent = line.parent == 0U ? std::nullopt : line.parent;
        }
    }
}

/// What the lines under a formation take from it.
Cells passedDown(const OutlineLine& line, const ReadLine& read, Cells above, LineNotices& notices) {
    const FieldId corps = fieldOf(RosterColumn::Corps);
    if (!line.parent) {
        above[fieldOf(RosterColumn::Side)] = read.name;
    } else if (line.height <= 2) {
        above[line.height == 1 ? fieldOf(RosterColumn::Division) : corps] = read.name;
        if (line.height == 2 && says(read.name, "division")) {
            notices.add(line.line, "a division with formations under it was read as a corps, and "
                                   "they as its divisions");
        }
    } else {
        above[notesField] = join({above[notesField], read.name}, "; ");
        notices.add(line.line, "a formation between the side and the corps is kept only as notes");
    }
    for (const auto column : {RosterColumn::Arrives, RosterColumn::Entry, RosterColumn::Grade}) {
        if (const auto own = read.cells.find(fieldOf(column));
            own != read.cells.end() && !own->second.empty()) {
            above[own->first] = own->second;
        }
    }
    return above;
}

RosterRow unitRow(const OutlineLine& line, ReadLine read, Cells above, bool hasGrade,
                  LineNotices& notices) {
    const FieldId grade = fieldOf(RosterColumn::Grade);
    const std::string inherited = join({above[notesField], read.cells[notesField]}, "; ");
    if (!hasStrength(read.cells) && namesAnOfficer(read.name) &&
        read.cells.emplace(fieldOf(RosterColumn::Kind), nameOf(UnitKind::Leader)).second &&
        !above.contains(fieldOf(RosterColumn::Kind))) {
        notices.add(line.line, "a name with a rank was taken for a leader");
        above.erase(grade);
        hasGrade = true;
    }
    read.cells.merge(above);
    const auto word = std::ranges::find_if(
        read.unknown, [](const std::string& part) { return part.find(' ') == std::string::npos; });
    if (!hasGrade && !read.cells.contains(grade) &&
        !read.cells.contains(fieldOf(RosterColumn::Leader)) && word != read.unknown.end()) {
        read.cells[grade] = *word;
        read.unknown.erase(word);
    }
    if (!read.unknown.empty()) {
        notices.add(line.line, "what was not understood is kept as notes");
    }
    read.cells[notesField] = join({inherited, join(read.unknown)}, "; ");
    read.cells[fieldOf(RosterColumn::Name)] = read.name;
    return {line.line, std::move(read.cells)};
}

} // namespace

Result<std::vector<RosterRow>> readOutlineRows(std::string_view text, const Vocabulary& words,
                                               const RosterChoices& choices, RosterTable& table,
                                               LineNotices& notices) {
    ADJ_TRY(auto lines, readOutline(text));
    if (const auto stepped = steppedIn(lines, words)) {
        ADJ_TRY(lines, readOutline(*stepped));
        table.notices.emplace_back("no line is indented, so those with no strength were read as "
                                   "sides, corps and divisions");
    }
    auto left = keepOnlyLevels(lines, words, notices);
    liftTitle(lines);
    std::vector<RosterRow> rows;
    const auto firstFormation =
        std::ranges::find_if(lines, [](const OutlineLine& line) { return line.height > 0; });
    if (firstFormation == lines.end()) {
        return rows;
    }
    for (auto above = lines.begin(); above != firstFormation; ++above) {
        table.title = table.title.empty() ? above->text : table.title;
        notices.add(above->line, "what stands above the first side is no unit, and was left out");
    }
    std::vector<Cells> inherited(lines.size());
    for (auto line = firstFormation; line != lines.end(); ++line) {
        ReadLine read = readLine(*line, words);
        read.cells.merge(left[line->line]);
        const Cells above = line->parent ? inherited[*line->parent] : Cells{};
        if (line->height == 0) {
            rows.push_back(unitRow(*line, std::move(read), above,
                                   choices.values.contains(fieldOf(RosterColumn::Grade)), notices));
            continue;
        }
        Cells leader = inherited[line - lines.begin()] = passedDown(*line, read, above, notices);
        leader.erase(fieldOf(RosterColumn::Grade));
        for (const auto& [field, value] : read.cells) {
            if (field == fieldOf(RosterColumn::Leader)) {
                leader[field] = value;
            } else if (!leader.contains(field) && field != fieldOf(RosterColumn::Grade) &&
                       !value.empty()) {
                notices.add(
                    line->line,
                    fmt::format("what a formation's line says of its {} was left out", field.text));
            }
        }
        if (!read.aside.empty()) {
            leader[fieldOf(RosterColumn::Kind)] = nameOf(UnitKind::Leader);
            const std::string name = read.aside.front();
            read.unknown.insert(read.unknown.begin(), read.aside.begin() + 1, read.aside.end());
            rows.push_back(
                unitRow(*line, {.name = name, .unknown = read.unknown}, leader, true, notices));
        } else if (!read.unknown.empty()) {
            notices.add(line->line,
                        inQuotes(join(read.unknown)) + " was not understood, and was left out");
        }
    }
    std::erase_if(rows, [&](const RosterRow& row) { return choices.leftOut.contains(row.line); });
    return rows;
}

} // namespace adjutant::republic
