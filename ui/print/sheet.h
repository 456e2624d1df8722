#pragma once

#include "core/report/words.h"

#include <QPainter>
#include <QTextLayout>

#include <array>
#include <functional>
#include <memory>
#include <vector>

namespace adjutant::ui {

enum class Type {
    Title,
    Heading,
    Subheading,
    Body,
    Slanted,
    Struck,
    Small,
    SmallSlanted,
    SmallBold
};

/// Text broken into lines. Its sizes are in points.
class TextBox {
public:
    double height() const { return height_; }

    /// Of the longest line.
    double width() const { return width_; }

private:
    friend class Sheet;
    std::shared_ptr<QTextLayout> layout_;
    /// From and to which letter.
    std::vector<std::pair<int, int>> dotted_;
    double height_ = 0;
    double width_ = 0;
    /// Which may be emoji.
    bool hasSymbols_ = false;
};

/// Where the pages go.
struct PageTarget {
    /// Within the margins, in points.
    QSizeF size;
    /// Puts the painter on a new page, and has it measure in points.
    std::function<bool(QPainter&)> turn;
};

/// The pages being printed, in points, with a running header and a place that moves down.
class Sheet {
public:
    /// Each page is headed by the title, and by whom it is for.
    Sheet(PageTarget target, const std::string& title, const std::string& readers);

    bool isSound() const { return sound_; }

    int page() const { return page_; }

    double width() const { return width_; }

    double y() const { return y_; }

    double roomLeft() const { return height_ - y_; }

    double pageRoom() const;
    /// Where the text of a page starts.
    static constexpr double top = 18;

    /// In points.
    QPainter& painter() { return painter_; }

    TextBox set(const Words& words, Type type, double width,
                Qt::Alignment alignment = Qt::AlignLeft) const;

    TextBox set(const std::string& text, Type type, double width) const {
        return set(Words{{text}}, type, width);
    }

    /// The width of the longest word, and of the longest line if nothing wrapped.
    std::pair<double, double> measure(const std::string& text, Type type) const;
    void draw(const TextBox& text, QPointF at);
    /// Moves down; a long text goes on to the next page between lines.
    void write(const TextBox& text, double x);
    void rule();
    void skip(double points);

    void advance(double points) { y_ += points; }

    void moveTo(double y) { y_ = y; }

    /// Returns whether it took a new page.
    bool makeRoom(double points);
    void breakPage();

    /// For the pages that are yet to start.
    void setReaders(const std::string& readers) { readers_ = readers; }

private:
    void startPage();

    void drawLine(const TextBox& text, int index, QPointF at);

    PageTarget target_;
    QPainter painter_;
    std::string title_;
    std::string readers_;
    std::array<QFont, 9> fonts_;
    double width_ = 0;
    double height_ = 0;
    double y_ = 0;
    int page_ = 0;
    bool sound_ = false;
};

} // namespace adjutant::ui
