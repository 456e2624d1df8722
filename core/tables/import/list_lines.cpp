#include "core/tables/import/list_lines.h"

#include "core/base/numbers.h"
#include "core/tables/band.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {

namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

bool textHolds(const std::string& text, const QRegularExpression& form) {
    return QString::fromStdString(text).contains(form);
}

const QString signedValue = QStringLiteral(
    R"([-+−–] ?\d{1,3}|[x×] ?(?:[½¼¾]|\d+(?:[./]\d+)?)|[lr]\d|\d ?(?:col(?:umn|\.)?s? )?(?:left|right|l|r))");

bool holdsAValue(const std::string& text) {
    static const QRegularExpression value =
        anyCase("(?:^|[ (,;/])(?![-−–] )(?:" + signedValue + ")(?:$|[ ),;/])");
    return textHolds(text, value);
}

std::optional<ModifierLine> modifierOf(const std::string& label, const std::string& written) {
    static const QRegularExpression value = anyCase("^(?:" + signedValue + ")$");
    static const QRegularExpression shift =
        anyCase(R"(^(?|(\d) ?(?:col\S* )?([lr])|(?=.(\d))([lr])))");
    static const QRegularExpression word(R"(\p{L}{2})");
    static const QRegularExpression nothing = anyCase(R"(^(?:[-–—]|none|nil|no effect)$)");
    const QString text = QString::fromStdString(oneLine(withoutFootnoteMark(written)));
    const bool isSigned = text.contains(value);
    if ((!isSigned && !text.contains(nothing) && !parseInteger(written)) ||
        !textHolds(label, word) || parseBands(label) || holdsAValue(label)) {
        return std::nullopt;
    }
    const auto shifted = shift.match(text);
    const QString plain =
        shifted.hasMatch()
            ? shifted.captured(1) + shifted.captured(2).toUpper()
            : QString(text).remove(u' ').remove(u'+').replace(u'−', u'-').replace(u'–', u'-');
    return ModifierLine{oneLine(label), text.contains(nothing) ? "0" : plain.toStdString(),
                        isSigned};
}

std::optional<CodeLine> codeIn(const std::string& cell) {
    // Only a short word in capitals is a code before a colon or a dash.
    static const QRegularExpression line(
        R"(^(?:[-*•] )?(?|([^=<>,;]{1,20}?) ?= ?|([A-Z\d#/*]{0,4}[A-Z][A-Z\d#/*]{0,4})(?::| [-–—]) )(.*\p{L}{2}.*)$)");
    static const QRegularExpression other = anyCase(R"(^(?:notes?|nb|\d*d\d\d+|\d+d\d+)$)");
    const auto found = line.match(QString::fromStdString(oneLine(cell)));
    CodeLine read{found.captured(1).toStdString(), found.captured(2).toStdString()};
    const bool isCode = found.hasMatch() && !parseBands(read.code) &&
                        !modifierOf(read.code, read.meaning) && !textHolds(read.code, other);
    return isCode ? std::optional(std::move(read)) : std::nullopt;
}

} // namespace

Strings filledCells(const CsvRow& row) {
    Strings cells = row.cells;
    std::erase(cells, "");
    if (!row.merged.empty()) {
        cells.erase(std::ranges::unique(cells).begin(), cells.end());
    }
    return cells;
}

std::optional<ModifierLine> modifierIn(const CsvRow& row) {
    static const QRegularExpression valueFirst =
        anyCase("^(?:[*•] |- (?=\\D))?(" + signedValue + ")[: ]+(?:[-–—=] )?(\\p{L}.*)$");
    static const QRegularExpression valueLast =
        anyCase("^(?:[-*•] )?(\\p{L}.*?)(?: [-–—] |[ :=.,…]+)\\(?(" + signedValue + ")\\)?$");
    static const QRegularExpression limit = anyCase(R"( ?\((?:max|up to)[^\d()]*(\d{1,2})\))");
    constexpr std::size_t longestLine = 300;
    Strings cells = filledCells(row);
    int most = 0;
    for (std::string& cell : cells.size() <= 2 ? std::span(cells) : std::span<std::string>()) {
        if (cell.ends_with(')')) {
            most = std::max(most, limit.match(QString::fromStdString(cell)).captured(1).toInt());
            cell = QString::fromStdString(cell).remove(limit).toStdString();
        }
    }
    if (cells.size() == 1 && cells[0].size() <= longestLine) {
        const QString line = QString::fromStdString(oneLine(cells[0]));
        const auto first = valueFirst.match(line);
        const auto found = first.hasMatch() ? first : valueLast.match(line);
        cells = {found.captured(1).toStdString(), found.captured(2).toStdString()};
    }
    if (cells.size() != 2) {
        return std::nullopt;
    }
    auto read = modifierOf(cells[0], cells[1]);
    if (auto turned = read ? std::nullopt : modifierOf(cells[1], cells[0])) {
        read = std::move(turned);
        read->valueComesFirst = true;
    }
    if (read && most > 0) {
        const int each = std::abs(parseInteger(read->value).value_or(0));
        if (each == 0 || most % each != 0) {
            return std::nullopt;
        }
        read->most = most / each;
    }
    return read;
}

std::vector<ModifierLine> modifiersIn(const CsvRow& row) {
    if (auto one = modifierIn(row)) {
        return {std::move(*one)};
    }
    const Strings cells = filledCells(row);
    const Strings parts = cells.size() == 1 ? split(cells[0], ",;") : cells;
    std::vector<ModifierLine> lines;
    for (auto part = parts.begin(); part != parts.end() && parts.size() > 1; ++part) {
        auto line = modifierIn({0, {*part}});
        if (!line && cells.size() > 1 && part + 1 != parts.end()) {
            line = modifierIn({0, {*part, *(part + 1)}});
            ++part;
        }
        if (!line || !line->isSigned || line->label.starts_with("or ")) {
            return {};
        }
        lines.push_back(std::move(*line));
    }
    return lines;
}

bool hasSignedValue(const CsvRow& row) {
    return std::ranges::any_of(row.cells, holdsAValue);
}

std::vector<CodeLine> codesIn(const CsvRow& row) {
    Strings cells = filledCells(row);
    if (cells.size() == 3 && cells[1] == "=") {
        cells = {join(cells, " ")};
    }
    std::vector<CodeLine> lines;
    for (const std::string& cell : cells) {
        if (auto line = codeIn(cell)) {
            lines.push_back(std::move(*line));
        } else if (lines.empty()) {
            break;
        } else {
            lines.back().meaning += ", " + oneLine(cell);
        }
    }
    return lines;
}

bool speaksOfModifiers(const std::string& text) {
    static const QRegularExpression words = anyCase(
        R"(\b(?:modifiers?|mods?|drms?|shifts?|factors|bonus(?:es)?|penalt(?:y|ies)|adjustments?|deduct(?:ions?)?|subtract)\b)");
    return textHolds(text, words);
}

bool speaksOfShifts(const std::string& text) {
    static const QRegularExpression words =
        anyCase(R"(\bshifts?\b|\bcolumn mod|(?:^|, )columns?$)");
    static const QRegularExpression die = anyCase(R"(\b(?:die|dice|drms?|rolls?)\b)");
    return textHolds(text, words) && !textHolds(text, die);
}

bool speaksOfDeductions(const std::string& text) {
    static const QRegularExpression words =
        anyCase(R"(\b(?:deduct(?:ions?)?|subtract|minus|penalt(?:y|ies))\b)");
    return textHolds(text, words);
}

bool speaksOfAKey(const std::string& text) {
    static const QRegularExpression words = anyCase(
        R"(^(?:\w+ ){0,2}(?:key|legend|codes?)(?: to .*|:)?$|\b(?:meanings?|explanations?)\b)");
    return textHolds(text, words);
}

bool speaksOfTheRoll(const std::string& corner) {
    static const QRegularExpression sure = anyCase(
        R"(\b(?:die|dice|d\.?r|roll(?:s|ed)?|throws?|\d* ?[dw](?:\d+|%)|wurf|würfel|dés?|jet|dad[oi]s?|tirada|worp)(?!\w))");
    static const QRegularExpression vague = anyCase(
        R"(^(?:(?:modified|final|adjusted|net|score|total|result|hits|number|no|difference|diff|margin|in|of)\b|\W)*$)");
    return textHolds(corner, sure) || textHolds(corner, vague);
}

bool areModifiers(std::span<const CsvRow> rows, const std::string& title) {
    const bool hasHeadings =
        rows.size() > 1 && modifiersIn(rows.front()).empty() && !hasSignedValue(rows.front());
    const Strings headings = hasHeadings ? filledCells(rows.front()) : Strings{};
    const bool isSaid = speaksOfModifiers(title + " " + join(headings));
    std::vector<ModifierLine> lines;
    std::size_t odd = 0;
    for (const CsvRow& row : rows.subspan(hasHeadings ? 1 : 0)) {
        const auto read = modifiersIn(row);
        // Names and values in turn may be the row of a table.
        const bool isOdd = read.empty() || (read.size() > 1 && filledCells(row).size() > 1 &&
                                            !isSaid && !read[0].valueComesFirst);
        if (isOdd && (filledCells(row).size() > 2 || !hasSignedValue(row) ||
                      (parseBands(filledCells(row)[0]) && !isSaid))) {
            return false;
        }
        odd += isOdd ? 1 : 0;
        lines.insert(lines.end(), read.begin(), read.end());
    }
    if (lines.size() <= odd || (headings.size() > 2 && lines.size() < rows.size())) {
        return false;
    }
    if (isSaid) {
        return true;
    }
    const auto isBare = [](const ModifierLine& line) {
        return !line.isSigned && line.value != "0";
    };
    // A spreadsheet drops the plus of +1, but keeps a minus.
    const bool looksSo =
        std::ranges::any_of(lines, isBare)
            ? std::ranges::any_of(lines,
                                  [](const auto& line) { return line.value.starts_with('-'); })
            : std::ranges::any_of(lines, &ModifierLine::isSigned);
    if (!looksSo || !lines.front().valueComesFirst) {
        return looksSo;
    }
    // -1, 0, +1 are the rows of a table.
    std::vector<Band> bands;
    bands.reserve(lines.size());
    for (const ModifierLine& line : lines) {
        bands.push_back(parseBand(line.value).value_or(Band{}));
    }
    return firstClash(bands) || (std::ranges::count(lines, "0", &ModifierLine::value) == 0 &&
                                 (headings.empty() || !speaksOfTheRoll(headings.front())));
}

Result<std::vector<ModifierLine>> readModifierLines(std::span<const CsvRow> rows) {
    std::vector<ModifierLine> lines;
    for (const CsvRow& row : rows) {
        if (const auto read = modifiersIn(row); !read.empty()) {
            lines.insert(lines.end(), read.begin(), read.end());
        } else if (!filledCells(row).empty() &&
                   (&row != rows.data() || rows.size() == 1 || hasSignedValue(row))) {
            return badInput(
                "line {}, {}, is no modifier: it needs a name, and one value such as +1, "
                "2L or x1/2",
                row.line, inQuotes(join(row.cells, " ")));
        }
    }
    return lines.empty() ? badInput("the list has no modifiers") : Result<decltype(lines)>(lines);
}

Result<std::vector<CodeLine>> readCodeLines(std::span<const CsvRow> rows) {
    std::vector<CodeLine> lines;
    for (const CsvRow& row : rows) {
        const Strings cells = filledCells(row);
        const bool isFirst = &row == rows.data() && rows.size() > 1;
        if (const auto written = codesIn(row); !written.empty()) {
            lines.insert(lines.end(), written.begin(), written.end());
        } else if (cells.empty() || (isFirst && (cells.size() == 1 || speaksOfAKey(cells[0]) ||
                                                 matchKey(cells[0]) == "result"))) {
            continue;
        } else if (cells.size() > 1) {
            lines.push_back(
                {oneLine(cells[0]), oneLine(join({cells.begin() + 1, cells.end()}, ": "))});
        } else {
            return badInput("line {}, {}, is no line of a key: it needs a code and its meaning",
                            row.line, inQuotes(cells[0]));
        }
    }
    return lines.empty() ? badInput("the key has no codes") : Result<decltype(lines)>(lines);
}

} // namespace adjutant
