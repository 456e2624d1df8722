#include "core/base/sheets/ods.h"

#include "core/base/sheets/archive.h"
#include "core/base/sheets/sheet_builder.h"

#include <QDate>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

namespace adjutant {

namespace {

class OdsReader {
public:
    Result<> visit(QXmlStreamReader& xml) {
        if (xml.name() == u"style") {
            style_ = attributeOf(xml, "name");
        } else if (xml.name() == u"text-properties") {
            if (const std::string place = attributeOf(xml, "text-position");
                place.starts_with("super") || place.find_first_of("123456789") == 0) {
                raisedStyles_.insert(style_);
            }
            if (attributeOf(xml, "text-line-through-style") == "solid") {
                struckStyles_.insert(style_);
            }
        } else if (xml.name() == u"table") {
            ADJ_CHECK(mergeAll());
            next_ = {.rows = 0};
            return builder_.begin(Worksheet::Kind::Tab, attributeOf(xml, "name"));
        } else if (xml.name() == u"table-row") {
            next_ = {next_.row + next_.rows, 0, countOf(xml, "number-rows-repeated")};
        } else if (xml.name() == u"table-cell" || xml.name() == u"covered-table-cell") {
            return readCell(xml);
        } else if (xml.name() == u"shapes") {
            xml.skipCurrentElement();
        }
        return {};
    }

    Result<std::vector<Worksheet>> finish() {
        return mergeAll().and_then([this] { return builder_.finish(); });
    }

private:
    Result<> mergeAll() {
        for (const CellRange& range : std::exchange(merges_, {})) {
            ADJ_CHECK(builder_.merge(range));
        }
        return {};
    }

    Result<> readCell(QXmlStreamReader& xml) {
        CellRange at = next_;
        at.columns = countOf(xml, "number-columns-repeated");
        next_.column += at.columns;
        const CellRange span{at.row, at.column, countOf(xml, "number-rows-spanned"),
                             countOf(xml, "number-columns-spanned")};
        const bool isCovered = xml.name() != u"table-cell";
        const bool isFormula = !attributeOf(xml, "formula").empty();
        const std::string type = attributeOf(xml, "value-type");
        const QString stored = QString::fromStdString(
            attributeOf(xml, type == "float" ? "value" : (type + "-value").c_str()));
        std::string text = shownText(xml);
        if (isCovered) {
            return {};
        }
        static const QRegularExpression time(R"(^PT(\d+)H(\d+)M)");
        static const QRegularExpression bareNumber(R"(^[-+−]?[\d.,'\s\x{a0}\x{202f}#]*$)");
        // 4+, 6 cm and 1 1/2 are as they show, and 1,50 is the number behind it.
        if (type == "float" && !stored.isEmpty() &&
            QString::fromStdString(text).contains(bareNumber)) {
            text = (text.starts_with('+') ? "+" : "") + storedNumberText(stored.toDouble());
        } else if (type == "date") {
            text = builder_.dateIn(at, QDate::fromString(stored.left(10), Qt::ISODate));
        } else if (const auto parts = time.match(stored); type == "time" && parts.hasMatch()) {
            text = fmt::format("{}:{:02}", parts.captured(1).toInt(), parts.captured(2).toInt());
        } else if (type == "boolean") {
            text = stored == "true" ? "yes" : "no";
        } else if (isFormula && (text.starts_with('#') || text.starts_with("Err:"))) {
            text = builder_.faultyFormulaIn(at, text);
        }
        if (!text.empty() && (span.rows > 1 || span.columns > 1)) {
            merges_.push_back(span);
        }
        return builder_.put(at, text);
    }

    /// Reads to the end of the cell, past its comments and drawings.
    std::string shownText(QXmlStreamReader& xml) const {
        std::string text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            if (xml.isCharacters() && depth > 1) {
                text += xml.text().toString().toStdString();
            } else if (xml.isEndElement()) {
                --depth;
            } else if (!xml.isStartElement()) {
                continue;
            } else if (!xml.namespaceUri().contains(u":text:") ||
                       (xml.name() == u"span" &&
                        struckStyles_.contains(attributeOf(xml, "style-name")))) {
                xml.skipCurrentElement();
            } else if (xml.name() == u"span" &&
                       raisedStyles_.contains(attributeOf(xml, "style-name"))) {
                text += raisedText(
                    xml.readElementText(QXmlStreamReader::SkipChildElements).toStdString());
            } else {
                ++depth;
                text += xml.name() == u"p" || xml.name() == u"line-break"
                            ? "\n"
                            : (xml.name() == u"s" || xml.name() == u"tab" ? " " : "");
            }
        }
        return std::string(trimmed(text));
    }

    SheetBuilder builder_;
    /// The next cell, with the number of times that its row is repeated.
    CellRange next_;
    std::vector<CellRange> merges_;
    std::string style_;
    std::set<std::string> raisedStyles_;
    std::set<std::string> struckStyles_;
};

} // namespace

Result<std::vector<Worksheet>> readOds(Archive& archive) {
    OdsReader reader;
    ADJ_CHECK(
        archive.readXml("content.xml", [&](QXmlStreamReader& xml) { return reader.visit(xml); }));
    return reader.finish();
}

} // namespace adjutant
