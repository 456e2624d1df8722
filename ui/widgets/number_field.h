#pragma once

#include <QLineEdit>

namespace adjutant::ui {

/// A short field whose text is selected on entry, so that typing replaces it.
class NumberField : public QLineEdit {
    Q_OBJECT
public:
    enum class Width { Narrow = 3, Usual = 4, Wide = 6 };
    explicit NumberField(const QString& name, const QString& hint = {}, Width width = Width::Usual);

    void setFaulty(bool faulty);
    QSize sizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    Width width_;
    bool justEntered_ = false;
};

} // namespace adjutant::ui
