#include "core/tables/import/spaced_text.h"

#include "core/tables/band.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {

namespace {

bool startsSmall(std::string_view text) {
    return !text.empty() && text[0] >= 'a' && text[0] <= 'z';
}

Strings atWideGaps(const std::string& line) {
    return split(replaced(line, "  ", "\t"), "\t");
}

/// A band such as "2 or less" is one cell. So is "Falls back", once `joinLowercase` is asked for.
Strings atSpaces(const std::string& line, bool joinLowercase) {
    const Strings words = split(line, " \t");
    Strings cells;
    for (auto word = words.begin(); word != words.end() && cells.size() <= mostTableColumns;) {
        auto length = std::min<std::ptrdiff_t>(3, words.end() - word);
        const auto isPhrase = [&] {
            const std::string phrase = join(Strings(word, word + length), " ");
            return phrase.find_first_of("otau≥≤<>") != std::string::npos && parseBand(phrase);
        };
        while (length > 1 && !isPhrase()) {
            --length;
        }
        const std::string cell = join(Strings(word, word + length), " ");
        if (joinLowercase && cells.size() > 1 && startsSmall(cell)) {
            cells.back() += " " + cell;
        } else {
            cells.push_back(cell);
        }
        word += length;
    }
    return cells;
}

/// Without a bullet, and without the dot or colon that a list has after its number.
std::string withoutListMarks(std::string_view line) {
    static const QRegularExpression marks(
        R"(^(?:[-*•] )?(\d+(?:[-–]\d+)?\+?)(?:[.):]| [-–—=](?= \p{L}))(?= ))");
    return QString::fromUtf8(QByteArrayView(trimmed(line))).replace(marks, "\\1").toStdString();
}

struct TextLine {
    int number = 0;
    std::string text;
    bool isAfterGap = false;
    /// That which it starts with.
    std::optional<Band> band;

    CsvRow whole() const { return {number, {text}}; }
};

using TextLines = std::span<const TextLine>;

/// Whether another table or list starts at this line.
bool startsSection(TextLines section, TextLines rest) {
    const TextLine& line = rest.front();
    if (codesIn(line.whole()).empty() != codesIn(section.back().whole()).empty()) {
        return true;
    }
    if (line.band || startsSmall(line.text)) {
        return false;
    }
    const auto last =
        std::ranges::find_if(section.rbegin(), section.rend(),
                             [](const TextLine& each) { return each.band.has_value(); });
    if (last == section.rend()) {
        return section.size() > 2 &&
               (line.isAfterGap || (speaksOfModifiers(line.text) && !modifierIn(line.whole())) ||
                (modifierIn(section.back().whole()) && !hasSignedValue(line.whole())));
    }
    const auto next =
        std::ranges::find_if(rest, [](const TextLine& each) { return each.band.has_value(); });
    return next == rest.end() || firstClash(std::array{*last->band, *next->band});
}

/// Two columns: a band, and words that may run on over the next lines.
void readBandedList(TextLines lines, SheetRows& read) {
    std::vector<int> runOn;
    for (const TextLine& line : lines) {
        if (const Strings cells = atSpaces(line.text, false); line.band) {
            read.rows.push_back({line.number,
                                 {cells[0], std::string(trimmed(oneLine(line.text).substr(std::min(
                                                cells[0].size(), oneLine(line.text).size()))))}});
        } else if (line.isAfterGap || read.rows.back().cells.size() < 2) {
            read.rows.push_back(line.whole());
        } else {
            read.rows.back().cells[1] += " " + line.text;
            runOn.push_back(line.number);
        }
    }
    if (!runOn.empty()) {
        read.notices.push_back(linesText(runOn) + ": read as the rest of the line above");
    }
}

bool areEven(const CsvRows& rows) {
    return std::ranges::all_of(
        rows, [&](const CsvRow& row) { return row.cells.size() == rows[0].cells.size(); });
}

/// The headings come first.
CsvRows partedRows(TextLines lines, bool wide, bool joinLowercase) {
    const bool isBanded = lines.size() > 1 && lines[1].band;
    CsvRows rows;
    for (const TextLine& line : lines) {
        const bool isStray = isBanded && !line.band && line.text != lines[0].text && !wide;
        rows.push_back({line.number, wide ? atWideGaps(line.text)
                                          : (isStray ? Strings{line.text}
                                                     : atSpaces(line.text, joinLowercase))});
    }
    const CsvRows body(rows.begin() + 1, rows.end());
    Strings& headings = rows[0].cells;
    const std::size_t width = body.empty() || !areEven(body) ? 0 : body[0].cells.size();
    if (width == headings.size() + 1 && (wide || width > 3)) {
        headings.insert(headings.begin(), "");
    } else if (width > 1 && width < headings.size() && !wide) {
        // "Die Roll" is the corner, where all that follows it is figures.
        const auto first = headings.end() - static_cast<std::ptrdiff_t>(width - 1);
        const auto isFigure = [](const std::string& cell) {
            return std::ranges::any_of(cell, [](char c) { return c >= '0' && c <= '9'; });
        };
        if (const std::string corner = join({headings.begin(), first}, " ");
            speaksOfTheRoll(corner) &&
            (std::all_of(first, headings.end(), isFigure) || speaksOfTheRoll(*(first - 1)))) {
            headings.erase(headings.begin() + 1, first);
            headings[0] = corner;
        }
    }
    return rows;
}

/// Single spaces tell the cells only while no cell could be two words.
void readNarrowTable(TextLines lines, SheetRows& read) {
    const CsvRows plain = partedRows(lines, false, false);
    const CsvRows joined = partedRows(lines, false, true);
    const bool hasPhrases =
        !std::ranges::equal(std::span(plain).subspan(1), std::span(joined).subspan(1));
    const CsvRows& rows = !hasPhrases && areEven(plain) ? plain : joined;
    const bool isInDoubt = hasPhrases && areEven(plain);
    if (isInDoubt || !areEven(rows)) {
        read.doubts[lines[0].number] =
            "only spaces part the cells, and they cannot tell which words belong together";
    } else if (hasPhrases) {
        read.notices.emplace_back("only spaces part the cells, so a word in small letters was "
                                  "joined to the one before it");
    }
    read.rows.insert(read.rows.end(), rows.begin(), rows.end());
}

bool isList(TextLines lines) {
    CsvRows modifiers;
    for (const TextLine& line : lines) {
        if (hasSignedValue(line.whole()) || modifierIn(line.whole())) {
            modifiers.push_back(line.whole());
        }
    }
    return !codesIn(lines[0].whole()).empty() ||
           (modifiers.size() + 2 >= lines.size() && modifiers.size() * 2 >= lines.size() &&
            std::ranges::none_of(lines,
                                 [](const TextLine& line) {
                                     return line.band && modifiersIn(line.whole()).empty();
                                 }) &&
            areModifiers(modifiers, lines[0].text));
}

void readSection(TextLines lines, SheetRows& read) {
    const auto isWide = [](const TextLine& line) { return atWideGaps(line.text).size() > 1; };
    const bool wide = std::ranges::count_if(lines, isWide) * 2 > std::ssize(lines);
    // A title has spaces too, so the headings are told by the bands below or among them.
    const auto banded =
        std::ranges::find_if(lines, [](const TextLine& line) { return line.band.has_value(); });
    auto header = std::ranges::find_if(lines, [&](const TextLine& line) {
        const Strings cells = atSpaces(line.text, false);
        return wide ? isWide(line) : cells.size() > 1 && parseBands(cells.back());
    });
    if (!wide && banded != lines.end()) {
        const bool isAlone =
            std::none_of(banded + 1, lines.end(), [](const TextLine& line) { return line.band; });
        header = banded == lines.begin() || isAlone || split((banded - 1)->text, " ").size() < 2
                     ? banded
                     : banded - 1;
    } else if (!wide && header != lines.end() && header != lines.begin() &&
               atSpaces((header - 1)->text, false).size() + 1 >=
                   atSpaces(header->text, false).size() &&
               std::ranges::all_of(TextLines(header, lines.end()), [](const TextLine& line) {
                   return parseBands(atSpaces(line.text, false).back()).has_value();
               })) {
        --header;
    } else if (!wide && header == lines.end() && lines.size() > 1) {
        header = std::ranges::find_if(lines, [&](const TextLine& line) {
            return atSpaces(line.text, true).size() + 1 >= atSpaces(lines.back().text, true).size();
        });
    }
    header = isList(lines) || lines.end() - header < 2 ? lines.end() : header;
    // "Random events" over a numbered list is its title.
    const bool hasTitle = !wide && header != lines.end() && !header->band && header + 1 == banded &&
                          !speaksOfTheRoll(split(header->text, " ").front()) &&
                          !parseBands(atSpaces(header->text, false).back()) &&
                          !areEven(partedRows({header, lines.end()}, false, true)) &&
                          !areEven(partedRows({header, lines.end()}, false, false));
    header += hasTitle ? 1 : 0;
    std::transform(lines.begin(), header, std::back_inserter(read.rows),
                   std::mem_fn(&TextLine::whole));
    const TextLines table(header, lines.end());
    if (table.empty()) {
        return;
    }
    if (wide) {
        std::ranges::move(partedRows(table, true, false), std::back_inserter(read.rows));
    } else if (table[0].band) {
        readBandedList(table, read);
    } else if (const Strings headings = atSpaces(table[0].text, true);
               table[1].band && headings.size() == 2 && !areEven(partedRows(table, false, false))) {
        read.rows.push_back({table[0].number, headings});
        readBandedList(table.subspan(1), read);
    } else {
        readNarrowTable(table, read);
    }
}

} // namespace

void readSpacedRows(const std::vector<std::string_view>& lines, SheetRows& read) {
    constexpr std::size_t longestLine = 8 * longestCell;
    std::vector<TextLine> all;
    for (int number = 0; const std::string_view line : lines) {
        ++number;
        if (const std::string text = withoutListMarks(line.substr(0, longestLine));
            !split(text, " \t").empty()) {
            const auto bands = parseBands(atSpaces(text, false).front());
            all.push_back({number, text, !all.empty() && all.back().number + 1 < number,
                           bands ? std::optional(bands->back()) : std::nullopt});
        }
    }
    for (TextLines rest = all; !rest.empty();) {
        std::size_t size = 1;
        while (size < rest.size() && !startsSection(rest.first(size), rest.subspan(size))) {
            ++size;
        }
        readSection(rest.first(size), read);
        rest = rest.subspan(size);
    }
}

} // namespace adjutant
