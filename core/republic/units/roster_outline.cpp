#include "core/republic/units/roster_outline.h"

#include "core/roster/outline.h"
#include "core/roster/sheet.h"

namespace adjutant::republic {
namespace {

using Cells = std::map<FieldId, std::string>;

/// "arrives 12:40 by the pike"
std::optional<Cells> arrivalIn(const Strings& words) {
    static const std::set<std::string> verbs{"arrives", "arrive", "arriving",
                                             "arrival", "enters", "enter"};
    static const std::set<std::string> links{"at", "on", "in", "by", "via", "from", "along"};
    if (words.size() < 2 || !verbs.contains(matchKey(replaced(words[0], ":", "")))) {
        return std::nullopt;
    }
    const auto from =
        words.begin() + (links.contains(lowercase(words[1])) && words.size() > 2 ? 2 : 1);
    for (auto to = std::min(from + 2, words.end()); to > from; --to) {
        if (const std::string when = join({from, to}, " "); parseArrival(when)) {
            return Cells{{fieldOf(RosterColumn::Arrives), when},
                         {fieldOf(RosterColumn::Entry), join({to, words.end()}, " ")}};
        }
    }
    return Cells{{fieldOf(RosterColumn::Arrives), join({from, words.end()}, " ")}};
}

/// What a part says, if it is wholly known: "veteran", "1,400 men", "veteran infantry", "6 M Rifle
/// guns".
std::optional<Cells> cellsIn(const Strings& words, const Vocabulary& known) {
    constexpr std::ptrdiff_t longestPhrase = 4;
    if (auto arrival = arrivalIn(words)) {
        return arrival;
    }
    Cells cells;
    std::optional<std::string> number;
    for (auto from = words.begin(); from != words.end();) {
        auto to = from + std::min(longestPhrase, words.end() - from);
        for (; to > from; --to) {
            const std::string phrase = join({from, to}, " ");
            if (const auto strength = parseStrength(phrase)) {
                (strength->field.text.empty() ? number.emplace() : cells[strength->field]) =
                    std::to_string(strength->count);
                break;
            }
            if (phrase == "x" || phrase == "×" || (phrase == "guns" && number)) {
                break;
            }
            constexpr std::array columns{RosterColumn::Grade, RosterColumn::Gun,
                                         RosterColumn::Leader, RosterColumn::Kind,
                                         RosterColumn::Morale};
            // A single letter is more likely a battery's than a kind.
            if (const auto* column = std::ranges::find_if(
                    columns, [&](RosterColumn one) { return known.knows(one, phrase); });
                column != columns.end() && phrase.size() > 1) {
                cells[fieldOf(*column)] = phrase;
                break;
            }
        }
        if (to == from) {
            return std::nullopt;
        }
        from = to;
    }
    if (number && cells.contains(fieldOf(RosterColumn::Gun))) {
        cells[gunsField] = *number;
    } else if (number) {
        cells[std::stoi(*number) > mostBases ? menField : fieldOf(RosterColumn::Bases)] = *number;
    }
    return cells;
}

struct ReadLine {
    std::string name;
    Cells cells;
    /// What stood after a dash or in brackets and means nothing else: a formation's leader.
    Strings aside;
    Strings unknown;
};

ReadLine readLine(const OutlineLine& line, const Vocabulary& known) {
    const OutlineParts parts = partsOf(line.text);
    ReadLine read{parts.name};
    const auto sort = [&](const Strings& list, Strings& rest) {
        for (const std::string& part : list) {
            const auto cells = cellsIn(split(part, " "), known);
            if (cells && std::ranges::none_of(*cells, [&](const auto& cell) {
                    return read.cells.contains(cell.first);
                })) {
                read.cells.insert(cells->begin(), cells->end());
            } else {
                rest.push_back(part);
            }
        }
    };
    for (const auto& [written, list] : parts.asides) {
        Strings rest;
        sort(list, rest);
        if (line.height == 0 && rest.size() == list.size() && !list.empty()) {
            read.name += written;
        } else {
            std::ranges::copy(rest,
                              std::back_inserter(line.height == 0 ? read.unknown : read.aside));
        }
    }
    // "Battery A, 2nd US" and "Smith, Jr." are one name each.
    auto part = parts.parts.begin();
    if (part != parts.parts.end() && !cellsIn(split(*part, " "), known) &&
        (std::isdigit(static_cast<unsigned char>(part->front())) != 0 || part->starts_with("Jr"))) {
        (read.aside.empty() ? read.name : read.aside.back()) += ", " + *part++;
    }
    sort({part, parts.parts.end()}, read.unknown);
    return read;
}

/// What the lines under a formation take from it.
Cells passedDown(const OutlineLine& line, const ReadLine& read, Cells above, LineNotices& notices) {
    const FieldId corps = fieldOf(RosterColumn::Corps);
    if (!line.parent) {
        above[fieldOf(RosterColumn::Side)] = read.name;
    } else if (line.height <= 2) {
        above[line.height == 1 ? fieldOf(RosterColumn::Division) : corps] = read.name;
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
    const std::string inherited = above[notesField];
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
    // One line above side, corps and division alike is the title.
    constexpr int heightOfSide = 3;
    if (!lines.empty() && lines.front().height > heightOfSide &&
        std::ranges::count_if(lines, [](const OutlineLine& line) { return !line.parent; }) == 1) {
        lines.front().height = 0;
        for (OutlineLine& line : lines) {
            line.parent = line.parent == 0U ? std::nullopt : line.parent;
        }
    }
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
