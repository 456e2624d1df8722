#pragma once

#include "core/dice/face.h"

#include <QAbstractButton>

#include <optional>

namespace adjutant::ui {

/// The widget that takes the focus after any click within it.
void markAsFocusHome(QWidget* widget);
void returnFocusHome(QWidget* from);

/// A button that reads from a metre away, with an optional second line. Its captions are plain
/// text.
class BigButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look {
        Choice,
        Compact,
        /// Shows a tick as well as a fill while it is on.
        Tick,
        Die,
        /// Flat, and underlined while it is on.
        Tab,
        Link,
    };

    explicit BigButton(const QString& caption, Look look = Look::Choice);

    const QString& caption() const { return caption_; }

    const QString& subCaption() const { return subCaption_; }

    void setCaption(const QString& caption, const QString& subCaption = {});
    /// Of the second line of a die face, and else of the caption.
    void setStandIn(bool standIn);
    void setHarm(Harm harm);
    void setBold(bool bold);
    bool isCutOff() const;
    /// Draws the focus frame for a row that holds the focus on its behalf.
    void setCurrent(bool current);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool hitButton(const QPoint& at) const override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    /// The owner says whether it is on, from its model.
    void nextCheckState() override {}

private:
    QFont captionFont() const;
    QFont subCaptionFont() const;
    int tickWidth() const;
    QRect textArea() const;
    /// Returns the colour for the text.
    QColor drawFace(QPainter& painter) const;

    QString caption_;
    QString subCaption_;
    Look look_;
    Harm harm_{};
    bool standIn_ = false;
    bool bold_ = false;
    bool current_ = false;
    std::optional<quint64> pressedAt_;
    QRect pressedArea_;
};

} // namespace adjutant::ui
