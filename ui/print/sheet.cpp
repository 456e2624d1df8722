#include "ui/print/sheet.h"

#include <QGlyphRun>
#include <QImage>
#include <QRawFont>

namespace adjutant::ui {
namespace {

/// Text is laid out this many times larger than it prints, so that whole pixels are fine enough.
constexpr double fineness = 10;

QFont printFont(double points, bool bold = false, bool slanted = false) {
    // These two have the same widths, so pages break alike on every system.
    QFont font(QStringList{"Liberation Sans", "Arial"});
    font.setPixelSize(qRound(points * fineness));
    font.setBold(bold);
    font.setItalic(slanted);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Has it a letter beyond the Latin, Greek and Cyrillic ones, and the signs?
bool isOfOtherScripts(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) {
        return letter.isSurrogate() || letter.script() > QChar::Script_Cyrillic ||
               letter.script() == QChar::Script_Inherited;
    });
}

/// Without shaping, Latin text sets twice as fast and has no ligatures to trip a search in the PDF.
QFont shapedFor(const QString& text, QFont font) {
    if (isOfOtherScripts(text)) {
        font.setStyleStrategy(QFont::PreferDefault);
    }
    return font;
}

/// Colour emoji are bitmaps, which Qt cannot put in a PDF's font.
void drawBitmapGlyphs(QPainter& painter, const QTextLine& line, QPointF at) {
    for (const QGlyphRun& run : line.glyphRuns()) {
        if (run.rawFont().fontTable("CBLC").isEmpty()) {
            continue;
        }
        const double size = run.rawFont().pixelSize();
        for (qsizetype i = 0; i < run.glyphIndexes().size(); ++i) {
            QGlyphRun one = run;
            one.setGlyphIndexes({run.glyphIndexes().at(i)});
            one.setPositions({QPointF(0, size)});
            QImage picture(QSizeF(size * 1.4, size * 1.4).toSize(),
                           QImage::Format_ARGB32_Premultiplied);
            picture.fill(Qt::transparent);
            QPainter(&picture).drawGlyphRun({}, one);
            painter.drawImage(at + run.positions().at(i) - QPointF(0, size), picture);
        }
    }
}

QString withLineBreaks(const std::string& text) {
    return QString::fromStdString(text).replace('\n', QChar::LineSeparator);
}

} // namespace

Sheet::Sheet(PageTarget target, const std::string& title, const std::string& readers)
    : target_(std::move(target)), title_(title), readers_(readers),
      fonts_{printFont(18, true), printFont(13, true),         printFont(10.5, true),
             printFont(9.5),      printFont(9.5, false, true), printFont(9.5),
             printFont(8),        printFont(8, false, true),   printFont(8, true)},
      width_(target_.size.width()), height_(target_.size.height()), sound_(target_.turn(painter_)) {
    if (!sound_) {
        return;
    }
    fonts_.at(static_cast<std::size_t>(Type::Struck)).setStrikeOut(true);
    startPage();
}

double Sheet::pageRoom() const {
    return height_ - top;
}

void Sheet::startPage() {
    y_ = 0;
    painter_.setPen(QPen(Qt::black, 0.5));
    const auto fitted = [this](const std::string& text, Type type, double room) {
        const QFontMetricsF metrics(fonts_.at(static_cast<std::size_t>(type)));
        return set(metrics.elidedText(QString::fromStdString(text), Qt::ElideRight, room * fineness)
                       .toStdString(),
                   type, width_);
    };
    constexpr double numberRoom = 56;
    const TextBox number = set("Page " + std::to_string(++page_), Type::Small, width_);
    const TextBox readers = fitted(readers_, Type::SmallBold, width_ * 2 / 3);
    const double readersStart = width_ - numberRoom - readers.width();
    draw(fitted(title_, Type::Small, readersStart - 14), {0, 0});
    draw(readers, {readersStart, 0});
    draw(number, {width_ - number.width(), 0});
    y_ = number.height();
    rule();
    y_ = top;
}

TextBox Sheet::set(const Words& words, Type type, double width, Qt::Alignment alignment) const {
    TextBox box;
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Run& run : words) {
        const auto start = static_cast<int>(text.size());
        text += withLineBreaks(run.text);
        if (run.aside || run.bold || run.standIn) {
            QTextCharFormat format;
            if (run.aside) {
                format.setFont(shapedFor(text, fonts_.at(static_cast<std::size_t>(Type::Small))));
            }
            if (run.bold) {
                format.setFontWeight(QFont::Bold);
            }
            formats.push_back({start, static_cast<int>(text.size()) - start, format});
        }
        if (run.standIn) {
            box.dotted_.emplace_back(start, static_cast<int>(text.size()));
        }
    }
    if (text.isEmpty()) {
        return box;
    }
    box.layout_ = std::make_shared<QTextLayout>(
        text, shapedFor(text, fonts_.at(static_cast<std::size_t>(type))));
    box.hasSymbols_ = std::ranges::any_of(text, [](QChar letter) {
        return letter.isSurrogate() || letter.category() == QChar::Symbol_Other;
    });
    QTextLayout& layout = *box.layout_;
    layout.setFormats(formats);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * fineness);
        line.setPosition({0, box.height_ * fineness});
        box.height_ += line.height() / fineness * (type < Type::Small ? 1.1 : 1);
        box.width_ = std::max(box.width_, line.naturalTextWidth() / fineness);
    }
    layout.endLayout();
    return box;
}

std::pair<double, double> Sheet::measure(const std::string& text, Type type) const {
    const QFontMetricsF metrics(
        shapedFor(QString::fromStdString(text), fonts_.at(static_cast<std::size_t>(type))));
    // A slanted letter leans out past its advance, most of all in a font with no italic of its own.
    const double slack =
        1 +
        (fonts_.at(static_cast<std::size_t>(type)).italic() ? metrics.ascent() / fineness / 3 : 0);
    std::pair<double, double> widths;
    for (const QString& line : QString::fromStdString(text).split('\n')) {
        widths.second = std::max(widths.second, metrics.horizontalAdvance(line) / fineness + slack);
        for (const QString& word : line.split(' ')) {
            widths.first =
                std::max(widths.first, metrics.horizontalAdvance(word) / fineness + slack);
        }
    }
    return widths;
}

/// `at` is the corner of the whole text. Qt's own dotted underline is too faint to print.
void Sheet::drawLine(const TextBox& text, int index, QPointF at) {
    const QTextLine line = text.layout_->lineAt(index);
    const QTransform inPoints = painter_.transform();
    painter_.scale(1 / fineness, 1 / fineness);
    line.draw(&painter_, at * fineness);
    if (text.hasSymbols_) {
        drawBitmapGlyphs(painter_, line, at * fineness);
    }
    painter_.setTransform(inPoints);
    const QPen ink = painter_.pen();
    for (const auto& [start, end] : text.dotted_) {
        const int from = std::max(start, line.textStart());
        const int to = std::min(end, line.textStart() + line.textLength());
        if (from < to) {
            QPen dots(ink.color(), 0.5, Qt::CustomDashLine, Qt::FlatCap);
            dots.setDashPattern({1, 2.4});
            painter_.setPen(dots);
            const double y = (line.y() + line.ascent()) / fineness + 1.3;
            painter_.drawLine(
                at + QPointF(line.cursorToX(from) / fineness, y),
                at +
                    QPointF(std::min(line.cursorToX(to), line.naturalTextRect().right()) / fineness,
                            y));
            painter_.setPen(ink);
        }
    }
}

void Sheet::draw(const TextBox& text, QPointF at) {
    for (int i = 0; text.layout_ && i < text.layout_->lineCount(); ++i) {
        drawLine(text, i, at);
    }
}

void Sheet::write(const TextBox& text, double x) {
    if (text.height() <= pageRoom() / 8) {
        makeRoom(text.height());
        draw(text, {x, y_});
        y_ += text.height();
        return;
    }
    const double pitch = text.height() / text.layout_->lineCount();
    for (int i = 0; i < text.layout_->lineCount(); ++i) {
        makeRoom(pitch);
        drawLine(text, i, {x, y_ - text.layout_->lineAt(i).y() / fineness});
        y_ += pitch;
    }
}

void Sheet::rule() {
    painter_.drawLine(QPointF(0, y_ + 1), QPointF(width_, y_ + 1));
    y_ += 3;
}

void Sheet::skip(double points) {
    y_ += y_ > top ? points : 0;
}

bool Sheet::makeRoom(double points) {
    // What no page can hold starts where it is.
    if (points <= roomLeft() || (points > pageRoom() && roomLeft() > pageRoom() / 4)) {
        return false;
    }
    const int before = page_;
    breakPage();
    return page_ != before;
}

void Sheet::breakPage() {
    if (y_ <= top) {
        return;
    }
    sound_ = sound_ && target_.turn(painter_);
    startPage();
}

} // namespace adjutant::ui
