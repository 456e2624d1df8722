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

std::optional<ModifierLine> modifierOf(const std::string& label, const std::string& written) {
    static const QRegularExpression value = anyCase("^(?:" + signedValue + ")$");
    static const QRegularExpression shift =
        anyCase(R"(^(?|(\d) ?(?:col\S* )?([lr])|(?=.(\d))([lr])))");
    static const QRegularExpression word(R"(\p{L}{2})");
    static const QRegularExpression nothing = anyCase(R"(^(?:[-–—]|none|nil|no effect)$)");
    const QString text = QString::fromStdString(oneLine(withoutFootnoteMark(written)));
    const bool isSigned = text.contains(value);
    if ((!isSigned && !text.contains(nothing) && !parseInteger(written)) ||
        !textHolds(label, word) || parseBands(label) || textHolds(label, value)) {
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
    static const QRegularExpression endsInValue = anyCase("[ ,;](?:" + signedValue + "|0)$");
    constexpr std::size_t longestLine = 300;
    Strings cells = filledCells(row);
    if (cells.size() == 1 && cells[0].size() <= longestLine) {
        const QString line = QString::fromStdString(oneLine(cells[0]));
        const auto first = valueFirst.match(line);
        const auto found = first.hasMatch() ? first : valueLast.match(line);
        cells = {found.captured(1).toStdString(), found.captured(2).toStdString()};
        // A row of several values is a table's.
        if (textHolds(cells[first.hasMatch() ? 1 : 0], endsInValue)) {
            return std::nullopt;
        }
    }
    if (cells.size() != 2) {
        return std::nullopt;
    }
    auto read = modifierOf(cells[0], cells[1]);
    if (!read && (read = modifierOf(cells[1], cells[0]))) {
        read->valueComesFirst = true;
    }
    return read;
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
        R"(\b(?:modifiers?|mods?|drms?|shifts?|factors|bonus(?:es)?|penalt(?:y|ies)|adjustments?)\b)");
    return textHolds(text, words);
}

bool speaksOfShifts(const std::string& text) {
    static const QRegularExpression words = anyCase(R"(\b(?:shifts?|columns?)\b)");
    return textHolds(text, words);
}

bool speaksOfAKey(const std::string& text) {
    static const QRegularExpression words =
        anyCase(R"(\b(?:key|legend|meanings?|explanations?|codes?)\b)");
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
    const bool hasHeadings = rows.size() > 1 && !modifierIn(rows.front());
    const Strings headings = hasHeadings ? filledCells(rows.front()) : Strings{};
    const auto lines = readModifierLines(rows);
    if (!lines || headings.size() > 2) {
        return false;
    }
    if (speaksOfModifiers(title + " " + join(headings))) {
        return true;
    }
    const auto isBare = [](const ModifierLine& line) {
        return !line.isSigned && line.value != "0";
    };
    // A spreadsheet drops the plus of +1, but keeps a minus.
    const bool looksSo =
        std::ranges::any_of(*lines, isBare)
            ? std::ranges::any_of(*lines,
                                  [](const auto& line) { return line.value.starts_with('-'); })
            : std::ranges::any_of(*lines, &ModifierLine::isSigned);
    if (!looksSo || !lines->front().valueComesFirst) {
        return looksSo;
    }
    // -1, 0, +1 are the rows of a table.
    std::vector<Band> bands;
    for (const ModifierLine& line : *lines) {
        bands.push_back(parseBand(line.value).value_or(Band{}));
    }
    return firstClash(bands) || (std::ranges::count(*lines, "0", &ModifierLine::value) == 0 &&
                                 (headings.empty() || !speaksOfTheRoll(headings.front())));
}

Result<std::vector<ModifierLine>> readModifierLines(std::span<const CsvRow> rows) {
    std::vector<ModifierLine> lines;
    for (const CsvRow& row : rows) {
        if (auto line = modifierIn(row)) {
            lines.push_back(std::move(*line));
        } else if (!filledCells(row).empty() && (&row != rows.data() || rows.size() == 1)) {
            return badInput("line {}, {}, is no modifier: it needs a name, and a value such as +1, "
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
