#include "ui/print/sheet.h"

#include <QGuiApplication>

namespace adjutant::ui {
namespace {

/// Text is laid out this many times larger than it prints, so that whole pixels are fine enough.
constexpr double fineness = 10;
constexpr double headerRoom = 22;

QFont printFont(double points, bool bold = false, bool slanted = false) {
    QFont font(QGuiApplication::font().family());
    font.setPixelSize(qRound(points * fineness));
    font.setBold(bold);
    font.setItalic(slanted);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Without shaping, Latin text sets twice as fast and has no ligatures to trip a search in the
    // PDF.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QString withLineBreaks(const std::string& text) {
    return QString::fromStdString(text).replace('\n', QChar::LineSeparator);
}

} // namespace

Sheet::Sheet(PageTarget target, const std::string& header)
    : target_(std::move(target)), header_(header),
      fonts_{printFont(18, true), printFont(12.5, true),       printFont(9.5, true),
             printFont(9),        printFont(9, false, true),   printFont(9),
             printFont(7.8),      printFont(7.8, false, true), printFont(7.8, true)},
      width_(target_.size.width()), height_(target_.size.height()), sound_(target_.turn(painter_)) {
    if (!sound_) {
        return;
    }
    fonts_.at(static_cast<std::size_t>(Type::Struck)).setStrikeOut(true);
    startPage();
}

double Sheet::pageRoom() const {
    return height_ - headerRoom;
}

void Sheet::startPage() {
    y_ = 0;
    painter_.setPen(QPen(Qt::black, 0.5));
    const QFontMetricsF metrics(fonts_.at(static_cast<std::size_t>(Type::Small)));
    const TextBox number = set("Page " + std::to_string(++page_), Type::Small, width_);
    draw(set(metrics
                 .elidedText(QString::fromStdString(header_), Qt::ElideRight,
                             (width_ - 70) * fineness)
                 .toStdString(),
             Type::Small, width_),
         {0, 0});
    draw(number, {width_ - number.width(), 0});
    y_ = number.height();
    rule();
    y_ = headerRoom;
}

TextBox Sheet::set(const std::string& text, Type type, double width,
                   const std::string& aside) const {
    TextBox box;
    if (text.empty()) {
        return box;
    }
    const QString main = withLineBreaks(text);
    box.layout_ = std::make_shared<QTextLayout>(main + QString::fromStdString(aside),
                                                fonts_.at(static_cast<std::size_t>(type)));
    QTextLayout& layout = *box.layout_;
    if (!aside.empty()) {
        QTextCharFormat small;
        small.setFont(fonts_.at(static_cast<std::size_t>(Type::Small)));
        small.setFontStrikeOut(false);
        layout.setFormats({{static_cast<int>(main.size()),
                            static_cast<int>(layout.text().size() - main.size()), small}});
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * fineness);
        line.setPosition({0, box.height_ * fineness});
        box.height_ += line.height() / fineness * 1.05;
        box.width_ = std::max(box.width_, line.naturalTextWidth() / fineness);
    }
    layout.endLayout();
    return box;
}

std::pair<double, double> Sheet::measure(const std::string& text, Type type) const {
    const QFontMetricsF metrics(fonts_.at(static_cast<std::size_t>(type)));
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

void Sheet::draw(const TextBox& text, QPointF at) {
    if (!text.layout_) {
        return;
    }
    const QTransform inPoints = painter_.transform();
    painter_.scale(1 / fineness, 1 / fineness);
    text.layout_->draw(&painter_, at * fineness);
    painter_.setTransform(inPoints);
}

void Sheet::write(const TextBox& text, double x) {
    if (text.height() <= pageRoom()) {
        makeRoom(text.height());
        draw(text, {x, y_});
        y_ += text.height();
        return;
    }
    for (int i = 0; i < text.layout_->lineCount(); ++i) {
        const QTextLine line = text.layout_->lineAt(i);
        makeRoom(line.height() / fineness);
        const QTransform inPoints = painter_.transform();
        painter_.scale(1 / fineness, 1 / fineness);
        line.draw(&painter_, QPointF(x, y_) * fineness - line.position());
        painter_.setTransform(inPoints);
        y_ += line.height() / fineness;
    }
}

void Sheet::writeBefore(const QString& text, double right) {
    const TextBox box = set(text.toStdString(), Type::Body, width_);
    draw(box, {std::max(0.0, right - box.width()), y_});
}

void Sheet::rule() {
    painter_.drawLine(QPointF(0, y_ + 1), QPointF(width_, y_ + 1));
    y_ += 3;
}

void Sheet::skip(double points) {
    y_ += y_ > headerRoom ? points : 0;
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
    if (y_ <= headerRoom) {
        return;
    }
    sound_ = sound_ && target_.turn(painter_);
    startPage();
}

} // namespace adjutant::ui
