#include "core/base/sheets/web_page.h"

#include "core/base/sheets/sheet_builder.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

#include <memory>
#include <set>

namespace adjutant {

namespace {

std::string_view viewOf(const xmlChar* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// An element as it starts.
struct Tag {
    std::string_view name;
    const xmlChar** attributes = nullptr;

    std::string written(std::string_view wanted) const {
        for (const xmlChar** pair = attributes; pair != nullptr && *pair != nullptr; pair += 2) {
            if (viewOf(*pair) == wanted) {
                return std::string(viewOf(pair[1]));
            }
        }
        return {};
    }

    /// In small letters, without spaces.
    std::string operator[](std::string_view wanted) const {
        return replaced(lowercase(written(wanted)), " ", "");
    }

    std::size_t span(std::string_view wanted) const {
        return std::clamp<std::size_t>(QByteArray::fromStdString((*this)[wanted]).toUInt(), 1,
                                       mostSheetRows);
    }
};

bool breaksLine(std::string_view tag) {
    static const std::set<std::string_view> blocks{"br", "p",  "div", "li",      "dt",
                                                   "h1", "h2", "h3",  "h4",      "h5",
                                                   "h6", "hr", "tr",  "caption", "pre"};
    return blocks.contains(tag);
}

/// Takes libxml2's events as they come, so that a page is never held as a tree.
class PageReader {
public:
    PageReader() : state_(builder_.begin(Worksheet::Kind::Page)) {}

    bool hasFailed() const { return !state_; }

    void start(const Tag& tag) {
        constexpr int deepest = 1000;
        if (++depth_ > deepest) {
            state_ =
                fail(Cause::TooLarge, "the page is nested deeper than the limit of {}", deepest);
        }
        const std::string style = tag["style"];
        const bool isStruck = tag.name == "s" || tag.name == "del" || tag.name == "strike" ||
                              style.find("line-through") != std::string::npos;
        if (isStruck && cell_) {
            builder_.tell(fmt::format("line {}: what is struck out was left out", cell_->row + 1));
        }
        if (hiddenAt_ > 0 || isStruck || tag.name == "script" || tag.name == "style" ||
            tag.name == "title" || tag.name == "comment" ||
            style.find("display:none") != std::string::npos) {
            hiddenAt_ = hiddenAt_ > 0 ? hiddenAt_ : depth_;
        } else if (tag.name == "img") {
            pictured_ = tag.written("alt");
        } else if (tag.name == "table") {
            startTable();
        } else if (tag.name == "tr" && tableTop_) {
            endCell();
            next_ = {next_.row + (rowIsOpen_ ? 1 : 0)};
            rowIsOpen_ = true;
        } else if ((tag.name == "td" || tag.name == "th") && tableTop_) {
            // Excel spans the empty cells that a long text only runs over.
            startCell(tag, style.find("mso-ignore:colspan") == std::string::npos);
        } else if (breaksLine(tag.name) || tag.name == "td") {
            breakLine();
            // A heading begins something new, as a blank row does.
            const bool isHeading =
                tag.name == "caption" || (tag.name.size() == 2 && tag.name[0] == 'h');
            next_.row += isHeading && next_.row > 0 && !rowIsOpen_ ? 1 : 0;
        } else if (!raised_ &&
                   (tag.name == "sup" || style.find("vertical-align:super") != std::string::npos)) {
            raised_ = {depth_, text_.size()};
        }
    }

    void end(std::string_view name) {
        const int depth = depth_--;
        if (hiddenAt_ > 0) {
            hiddenAt_ = hiddenAt_ == depth ? 0 : hiddenAt_;
        } else if (raised_ && raised_->first == depth) {
            const std::size_t from = std::min(raised_->second, text_.size());
            text_.replace(from, std::string::npos, raisedText(text_.substr(from)));
            raised_.reset();
        } else if (name == "table") {
            endTable();
        } else if (name == "td" || name == "th") {
            endCell();
        } else if (breaksLine(name) && name != "br") {
            breakLine();
        }
    }

    void add(std::string_view text) {
        for (const char letter : hiddenAt_ > 0 ? "" : text) {
            const bool isSpace = static_cast<unsigned char>(letter) <= ' ';
            if (!isSpace || (!text_.empty() && text_.back() != ' ' && text_.back() != '\n')) {
                text_ += isSpace ? ' ' : letter;
            }
        }
    }

    Result<Worksheet> finish() {
        endTable();
        ADJ_CHECK(state_);
        ADJ_TRY(auto sheets, builder_.finish());
        return std::move(sheets.front());
    }

private:
    void note(const Result<>& done) { state_ = state_ ? done : state_; }

    /// In a cell it is a line break. Elsewhere it ends a row of one cell.
    void breakLine() {
        if (cell_) {
            text_ += text_.empty() || text_.back() == '\n' ? "" : "\n";
        } else if (const std::string words = std::exchange(text_, {}); !trimmed(words).empty()) {
            if (tableTop_ && rowIsOpen_) {
                return;
            }
            note(builder_.put({next_.row++}, words));
            tableTop_ = tableTop_ ? std::optional(next_.row) : std::nullopt;
        }
    }

    void startTable() {
        if (cell_ && next_.row > *tableTop_ + 1) {
            builder_.tell("a table stands in a cell of another, and the rest of that one was read "
                          "as plain words");
        }
        endTable();
        tableTop_ = next_.row;
    }

    void startCell(const Tag& tag, bool merges) {
        endCell();
        pictured_.clear();
        rowIsOpen_ = true;
        while (next_.column < takenUntil_.size() && takenUntil_[next_.column] > next_.row) {
            ++next_.column;
        }
        const std::size_t across = std::min(tag.span("colspan"), mostSheetColumns);
        cell_ = {next_.row, next_.column, tag.span("rowspan"), merges ? across : 1};
        next_.column += across;
        takenUntil_.resize(std::clamp(next_.column, takenUntil_.size(), mostSheetColumns));
        for (std::size_t column = cell_->column; column < std::min(next_.column, mostSheetColumns);
             ++column) {
            takenUntil_[column] = cell_->row + cell_->rows;
        }
    }

    void endCell() {
        if (!cell_) {
            breakLine();
            return;
        }
        text_ = trimmed(text_).empty() ? pictured_ : text_;
        note(builder_.put({cell_->row, cell_->column}, text_));
        if (!trimmed(text_).empty() && (cell_->rows > 1 || cell_->columns > 1)) {
            spans_.push_back(*cell_);
        }
        text_.clear();
        cell_.reset();
    }

    void endTable() {
        endCell();
        if (!tableTop_) {
            return;
        }
        const std::size_t end = next_.row + (rowIsOpen_ ? 1 : 0);
        for (CellRange span : std::exchange(spans_, {})) {
            span.rows = std::min(span.rows, end - span.row);
            note(state_ ? builder_.merge(span) : state_);
        }
        for (std::size_t row = *tableTop_; row < end && state_; ++row) {
            note(builder_.widen(row, takenUntil_.size()));
        }
        // A blank row parts it from what follows.
        next_ = {end + 1};
        tableTop_.reset();
        rowIsOpen_ = false;
        takenUntil_.clear();
    }

    SheetBuilder builder_;
    Result<> state_;
    std::string text_;
    /// The words for a picture, which serve where the cell has no others.
    std::string pictured_;
    int depth_ = 0;
    /// The depth of the element whose words are not shown; 0 for none.
    int hiddenAt_ = 0;
    /// The depth of the raised element, and where its words begin.
    std::optional<std::pair<int, std::size_t>> raised_;
    /// The first row of the table being read.
    std::optional<std::size_t> tableTop_;
    bool rowIsOpen_ = false;
    CellRange next_;
    std::optional<CellRange> cell_;
    /// For each column, the first row that no cell above reaches down to.
    std::vector<std::size_t> takenUntil_;
    std::vector<CellRange> spans_;
};

void withReader(void* context, const auto& step) {
    auto* parser = static_cast<htmlParserCtxtPtr>(context);
    auto& reader = *static_cast<PageReader*>(parser->_private);
    step(reader);
    if (reader.hasFailed()) {
        // Marks the end of the input. xmlStopParser would free what the caller is still reading.
        parser->instate = XML_PARSER_EOF;
        *parser->sax = {};
    }
}

} // namespace

bool holdsWebTable(std::string_view text) {

    static const QRegularExpression lineOfMarkup(R"(^[ \t]*<[!a-zA-Z?])",
                                                 QRegularExpression::MultilineOption);
    if (text.find('<') == std::string_view::npos) {
        return false;
    }
    const QString whole = QString::fromUtf8(QByteArrayView(text));
    return whole.contains("<table", Qt::CaseInsensitive) && whole.contains(lineOfMarkup);
}

Result<Worksheet> readWebPage(std::string_view html) {
    // Word and Excel write these marks, which libxml2 would take for text.
    static const QRegularExpression condition(R"(<!\[(?:if [^\]<>]*|endif)\]>)");
    const QByteArray page = QString::fromUtf8(QByteArrayView(html)).remove(condition).toUtf8();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    PageReader reader;
    htmlSAXHandler& events = *parser->sax = {};
    events.startElement = [](void* context, const xmlChar* name, const xmlChar** attributes) {
        withReader(context, [&](PageReader& page) { page.start({viewOf(name), attributes}); });
    };
    events.endElement = [](void* context, const xmlChar* name) {
        withReader(context, [&](PageReader& page) { page.end(viewOf(name)); });
    };
    events.characters = [](void* context, const xmlChar* text, int size) {
        withReader(context, [&](PageReader& page) {
            page.add({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
        });
    };
    events.ignorableWhitespace = events.characters;
    parser->_private = &reader;
    htmlCtxtReadMemory(parser.get(), page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOERROR |
                           HTML_PARSE_NOWARNING);
    return reader.finish();
}

} // namespace adjutant
