#include "core/base/sheets/xlsx.h"

#include "core/base/sheets/archive.h"
#include "core/base/sheets/sheet_builder.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace adjutant {

namespace {

/// How a stored number is shown.
struct Look {
    enum class Kind { Plain, Fraction, Percent, Date, Time };

    Kind kind = Kind::Plain;
    /// What the format writes around a number that is not negative, as in +1, 4+ and 6 cm.
    std::string before;
    std::string after;
};

/// By the format's code, or for one of Excel's own by its number.
Look lookOf(int id, const QString& whole) {
    static const QRegularExpression unseen(R"([_*].|\[(?![hH]+\])[^\]]*\]|AM/PM)");
    static const QRegularExpression literal(R"x("([^"]*)"|\\(.))x");
    static const QRegularExpression around(
        R"x(^((?:"[^"]*"|\\.|[^0#?G])*)(?:General|[0#?][0#?.,]*)(.*)$)x");
    const QString format = whole.section(u';', 0, 0).remove(unseen);
    const QString code =
        QString(format).remove(literal).remove("General", Qt::CaseInsensitive).toLower();
    const auto is = [&](std::initializer_list<std::pair<int, int>> ids, bool byCode) {
        return whole.isEmpty()
                   ? std::ranges::any_of(
                         ids, [id](const auto& run) { return id >= run.first && id <= run.second; })
                   : byCode;
    };
    if (is({{14, 17}, {22, 22}, {27, 31}, {50, 58}},
           code.contains(u'd') || code.contains(u'y') || code.contains("mmm"))) {
        return {Look::Kind::Date};
    }
    if (is({{18, 21}, {45, 47}}, code.contains(u':'))) {
        return {Look::Kind::Time};
    }
    if (is({{9, 10}}, code.contains(u'%'))) {
        return {Look::Kind::Percent};
    }
    if (is({{12, 13}}, code.contains(u'/'))) {
        return {Look::Kind::Fraction};
    }
    const auto parts = around.match(code.contains("e+") ? QString() : format);
    return {Look::Kind::Plain, parts.captured(1).replace(literal, "\\1\\2").toStdString(),
            parts.captured(2).replace(literal, "\\1\\2").toStdString()};
}

/// "1 1/2", or the decimals where no small fraction is that number.
std::string fractionText(double number) {
    constexpr int finest = 36;
    const double whole = std::floor(number);
    for (int below = 2; below <= finest && number > whole && whole >= 0; ++below) {
        if (const double above = (number - whole) * below;
            std::abs(above - std::round(above)) < 1e-6) {
            return join({whole == 0 ? "" : storedNumberText(whole),
                         fmt::format("{}/{}", std::lround(above), below)},
                        " ");
        }
    }
    return storedNumberText(number);
}

/// "B7" or "B7:D9"
std::optional<CellRange> rangeNamed(const std::string& name) {
    std::vector<CellRange> corners;
    for (const std::string& corner : split(name, ":")) {
        const auto letters = corner.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (letters == 0 || letters > 3) {
            return std::nullopt;
        }
        std::size_t column = 0;
        for (const char letter : corner.substr(0, letters)) {
            column = (column * 26) + (letter - 'A' + 1);
        }
        const auto row = QByteArray::fromStdString(corner.substr(letters)).toUInt();
        corners.push_back({std::max(row, 1U) - 1, column - 1});
    }
    if (corners.empty() || corners.back().row < corners[0].row ||
        corners.back().column < corners[0].column) {
        return std::nullopt;
    }
    return CellRange{corners[0].row, corners[0].column, corners.back().row - corners[0].row + 1,
                     corners.back().column - corners[0].column + 1};
}

/// Excel writes a control character as _x000D_.
std::string unescapedText(QXmlStreamReader& xml) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
    QString plain;
    qsizetype done = 0;
    for (const auto& found : escape.globalMatch(text.contains(u'_') ? text : QString())) {
        plain += text.mid(done, found.capturedStart() - done) +
                 QChar(std::max<ushort>(found.captured(1).toUShort(nullptr, 16), '\t'));
        done = found.capturedEnd();
    }
    return (plain + text.mid(done)).toStdString();
}

/// Reads to the end of a shared or an inline string.
std::string richText(QXmlStreamReader& xml) {
    const QString whole = xml.name().toString();
    std::string text;
    bool isRaised = false;
    bool isStruck = false;
    while (!xml.atEnd() &&
           (xml.readNext() != QXmlStreamReader::EndElement || xml.name() != whole)) {
        if (!xml.isStartElement()) {
            continue;
        }
        if (xml.name() == u"r" || xml.name() == u"vertAlign") {
            isRaised = attributeOf(xml, "val") == "superscript";
            isStruck = isStruck && xml.name() != u"r";
        } else if (xml.name() == u"strike") {
            isStruck = attributeOf(xml, "val") != "0" && attributeOf(xml, "val") != "false";
        } else if (xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"t" && !isStruck) {
            text += isRaised ? raisedText(unescapedText(xml)) : unescapedText(xml);
        }
    }
    return text;
}

class XlsxReader {
public:
    explicit XlsxReader(Archive& archive) : archive_(archive) {}

    Result<std::vector<Worksheet>> read() {
        std::map<std::string, std::string> parts;
        std::map<std::string, std::string> byKind;
        ADJ_CHECK(archive_.readXml("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = QString::fromStdString(attributeOf(xml, "Target"));
            const std::string type = attributeOf(xml, "Type");
            parts[attributeOf(xml, "Id")] = byKind[type.substr(type.rfind('/') + 1)] =
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target)
                    .toStdString();
            return Result<>();
        }));
        if (byKind.contains("styles")) {
            ADJ_CHECK(readLooks(byKind["styles"]));
        }
        if (byKind.contains("sharedStrings")) {
            ADJ_CHECK(readStrings(byKind["sharedStrings"]));
        }
        ADJ_CHECK(archive_.readXml("xl/workbook.xml", [&](QXmlStreamReader& xml) -> Result<> {
            if (const std::string old = attributeOf(xml, "date1904"); old == "1" || old == "true") {
                dayZero_ = {1904, 1, 1};
            }
            if (xml.name() != u"sheet") {
                return {};
            }
            ADJ_CHECK(builder_.begin(Worksheet::Kind::Tab, attributeOf(xml, "name")));
            return readSheet(parts[attributeOf(xml, "id")]);
        }));
        return builder_.finish();
    }

private:
    Result<> readLooks(const std::string& part) {
        std::map<std::string, std::string> codes;
        return archive_.readXml(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt") {
                codes.emplace(attributeOf(xml, "numFmtId"),
                              attributeOf(xml, "formatCode").substr(0, 255));
            }
            for (const bool ofCells = xml.name() == u"cellXfs";
                 ofCells && xml.readNextStartElement(); xml.skipCurrentElement()) {
                const std::string id = attributeOf(xml, "numFmtId");
                looks_.push_back(lookOf(QByteArray::fromStdString(id).toInt(),
                                        QString::fromStdString(codes[id])));
            }
            return Result<>();
        });
    }

    Result<> readStrings(const std::string& part) {
        return archive_.readXml(part, [&](QXmlStreamReader& xml) -> Result<> {
            if (xml.name() == u"si") {
                strings_.push_back(richText(xml));
            }
            return strings_.size() > mostSheetCells
                       ? fail(Cause::TooLarge, "it has more than the limit of {} cells",
                              mostSheetCells)
                       : Result<>();
        });
    }

    Result<> readSheet(const std::string& part) {
        // A row or a cell need not say where it is.
        CellRange next;
        std::size_t rows = 0;
        return archive_.readXml(part, [&](QXmlStreamReader& xml) -> Result<> {
            if (xml.name() == u"row") {
                rows = attributeOf(xml, "r").empty() ? rows + 1 : countOf(xml, "r");
                next = {rows - 1};
            } else if (xml.name() == u"c") {
                const CellRange at = rangeNamed(attributeOf(xml, "r")).value_or(next);
                next = {at.row, at.column + 1};
                ADJ_TRY(const std::string text, cellText(xml, at));
                return builder_.put({at.row, at.column}, text);
            } else if (xml.name() == u"mergeCell") {
                return builder_.merge(rangeNamed(attributeOf(xml, "ref")).value_or(CellRange{}));
            }
            return {};
        });
    }

    Result<std::string> cellText(QXmlStreamReader& xml, const CellRange& at) {
        const std::string type = attributeOf(xml, "t");
        const auto style = QByteArray::fromStdString(attributeOf(xml, "s")).toUInt();
        std::string value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v" || xml.name() == u"is") {
                value = xml.name() == u"v" ? unescapedText(xml) : richText(xml);
            } else {
                isFormula = isFormula || xml.name() == u"f";
                xml.skipCurrentElement();
            }
        }
        if (type == "e" || (isFormula && value.empty() && type != "str")) {
            return builder_.faultyFormulaIn(at, value);
        }
        bool isNumber = false;
        const double number = QByteArray::fromStdString(value).toDouble(&isNumber);
        if (type == "s" && !value.empty()) {
            if (!isNumber || !(number >= 0) || number >= static_cast<double>(strings_.size())) {
                return badInput("the workbook is damaged: the text of cell {} is lost", at.name());
            }
            return strings_[static_cast<std::size_t>(number)];
        }
        if (type == "b") {
            return number == 0 ? "no" : "yes";
        }
        if (!isNumber || (!type.empty() && type != "n")) {
            return value;
        }
        return numberText(number, style < looks_.size() ? looks_[style] : Look{}, at);
    }

    std::string numberText(double number, const Look& look, const CellRange& at) {
        constexpr double lastDay = 2'958'465;
        const bool canBeDay = number >= 0 && number <= lastDay;
        if (look.kind == Look::Kind::Date && canBeDay) {
            return builder_.dateIn(at, dayZero_.addDays(static_cast<qint64>(number)));
        }
        // Odds of 2:1 become one minute past two, and read the same as 2:01.
        if (look.kind == Look::Kind::Time && canBeDay) {
            const auto minutes = std::llround(number * 24 * 60);
            return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
        }
        if (look.kind == Look::Kind::Percent) {
            return storedNumberText(std::round(number * 10'000) / 100) + "%";
        }
        if (look.kind == Look::Kind::Fraction) {
            return fractionText(number);
        }
        return (number > 0 ? look.before : "") + storedNumberText(number) + look.after;
    }

    Archive& archive_;
    SheetBuilder builder_;
    Strings strings_;
    std::vector<Look> looks_;
    QDate dayZero_{1899, 12, 30};
};

} // namespace

Result<std::vector<Worksheet>> readXlsx(Archive& archive) {
    return XlsxReader(archive).read();
}

} // namespace adjutant
