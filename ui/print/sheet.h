#pragma once

#include <QPainter>
#include <QTextLayout>

#include <array>
#include <functional>
#include <memory>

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
    double height_ = 0;
    double width_ = 0;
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
    Sheet(PageTarget target, const std::string& header);

    bool isSound() const { return sound_; }

    int page() const { return page_; }

    double width() const { return width_; }

    double y() const { return y_; }

    double roomLeft() const { return height_ - y_; }

    double pageRoom() const;

    /// In points.
    QPainter& painter() { return painter_; }

    /// `aside` follows in small type.
    TextBox set(const std::string& text, Type type, double width,
                const std::string& aside = {}) const;
    /// The width of the longest word, and of the longest line if nothing wrapped.
    std::pair<double, double> measure(const std::string& text, Type type) const;
    void draw(const TextBox& text, QPointF at);
    /// Moves down; text taller than a page goes on to the next between lines.
    void write(const TextBox& text, double x);
    /// Ending at `right` on the present line, without moving down.
    void writeBefore(const QString& text, double right);
    void rule();
    void skip(double points);

    void advance(double points) { y_ += points; }

    /// Returns whether it took a new page.
    bool makeRoom(double points);
    void breakPage();

private:
    void startPage();

    PageTarget target_;
    QPainter painter_;
    std::string header_;
    std::array<QFont, 9> fonts_;
    double width_ = 0;
    double height_ = 0;
    double y_ = 0;
    int page_ = 0;
    bool sound_ = false;
};

} // namespace adjutant::ui
