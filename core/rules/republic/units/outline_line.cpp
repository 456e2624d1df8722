#include "core/rules/republic/units/outline_line.h"

#include "core/base/numbers.h"
#include "core/units/roster/sheet.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

namespace adjutant::republic {

namespace {

/// "arrives 12:40 by the pike"
std::optional<Cells> arrivalIn(const Strings& words) {
    static const std::set<std::string> verbs{"arrives", "arrive", "arriving",
                                             "arrival", "enters", "enter"};
    static const std::set<std::string> links{"at", "on", "in", "by", "via", "from", "along"};
    // A bare number is a strength, and so is 1.400.
    if (const std::string when = join(words, " "); parseArrival(when) && !parseCount(when)) {
        return Cells{{fieldOf(RosterColumn::Arrives), when}};
    }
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
    if (const auto guns = parseGuns(join(words, " "))) {
        return Cells{{gunsField, std::to_string(guns->count)},
                     {fieldOf(RosterColumn::Gun), guns->kind}};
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

/// "2nd", "3d"
bool startsWithOrdinal(const std::string& text) {
    const auto digits = text.find_first_not_of("0123456789");
    return digits > 0 && digits != std::string::npos &&
           std::isalpha(static_cast<unsigned char>(text[digits])) != 0 && text[digits] != 'x';
}

/// "7th Ala. 550 men" lacks its comma. A bare number may be part of a name.
void takeStrengthOffName(OutlineParts& parts, const Vocabulary& known) {
    const Strings words = split(parts.name, " ");
    for (auto first = words.begin() + (words.empty() ? 0 : 1); words.end() - first > 1; ++first) {
        const Strings rest(first, words.end());
        const bool counts =
            !parseStrength(*first + " " + *(first + 1)).value_or(Strength{}).field.text.empty();
        if ((counts || parseGuns(join(rest, " "))) && cellsIn(rest, known)) {
            parts.name = join({words.begin(), first}, " ");
            parts.parts.push_back(join(rest, " "));
            return;
        }
    }
}

bool isRemark(const Strings& parts) {
    static const std::set<std::string> remarks{"reserve",  "inreserve",   "attached", "detached",
                                               "offtable", "provisional", "optional"};
    return parts.size() == 1 && remarks.contains(matchKey(parts.front()));
}

} // namespace

ReadLine readLine(const OutlineLine& line, const Vocabulary& known) {
    OutlineParts parts = partsOf(line.text);
    // "Turn 6: XI Corps" has its name second.
    if (!parts.asides.empty() && parts.asides.front().parts.size() == 1 &&
        !parseCount(parts.name) && parseArrival(parts.name) &&
        !cellsIn(split(parts.asides.front().parts.front(), " "), known)) {
        const std::string when = parts.name;
        parts = partsOf(
            line.text.substr(line.text.find(parts.asides.front().parts.front(), when.size())));
        parts.parts.push_back(when);
    }
    takeStrengthOffName(parts, known);
    ReadLine read{parts.name};
    const auto sort = [&](const Strings& list, Strings& rest) {
        for (const std::string& part : list) {
            const auto cells = cellsIn(split(part, " "), known);
            // "4 x 12 pdr, 2 x 6 pdr" is one battery.
            if (const auto more = parseGuns(part); more && read.cells.contains(gunsField)) {
                read.cells[gunsField] =
                    std::to_string(std::stoi(read.cells[gunsField]) + more->count);
                rest.push_back(part);
            } else if (cells && std::ranges::none_of(*cells, [&](const auto& cell) {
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
        if ((line.height == 0 || isRemark(list)) && rest.size() == list.size() && !list.empty() &&
            !startsWithRank(list.front())) {
            read.name += written;
        } else {
            std::ranges::copy(rest,
                              std::back_inserter(line.height == 0 ? read.unknown : read.aside));
        }
    }
    // "Battery A, 2nd US" and "Smith, Jr." are one name each.
    auto part = parts.parts.begin();
    if (part != parts.parts.end() && !cellsIn(split(*part, " "), known) &&
        (startsWithOrdinal(*part) || part->starts_with("Jr"))) {
        (read.aside.empty() ? read.name : read.aside.back()) += ", " + *part++;
    }
    sort({part, parts.parts.end()}, read.unknown);
    return read;
}

std::optional<Cells> timingIn(const OutlineLine& line, const Vocabulary& known) {
    static const std::set<std::string> headings{"reinforcement", "reinforcements", "arrivals",
                                                "atstart",       "ontable",        "onthetable",
                                                "deployed"};
    if (line.height == 0) {
        return std::nullopt;
    }
    ReadLine read = readLine(line, known);
    if (!read.aside.empty() || !read.unknown.empty()) {
        return std::nullopt;
    }
    return headings.contains(matchKey(read.name)) ? std::optional(std::move(read.cells))
                                                  : arrivalIn(split(read.name, " "));
}

bool namesAnOfficer(const std::string& name) {
    static const std::set<std::string> ranks{"gen", "general", "col", "colonel"};
    const Strings words = split(lowercase(name), " .-");
    return words.size() > 1 && name.find("'s") == std::string::npos &&
           name.find("’s") == std::string::npos && !kindInName(name) &&
           std::any_of(words.begin(),
                       words.begin() + std::min<std::ptrdiff_t>(2, std::ssize(words) - 1),
                       [](const std::string& word) { return ranks.contains(word); });
}

} // namespace adjutant::republic
