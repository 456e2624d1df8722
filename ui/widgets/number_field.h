#pragma once

#include <QLineEdit>

namespace adjutant::ui {

/// A short field whose text is selected on entry, so that typing replaces it.
class NumberField : public QLineEdit {
    Q_OBJECT
public:
    explicit NumberField(const QString& name, const QString& hint = {});

    void setFaulty(bool faulty);
    QSize sizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    bool justEntered_ = false;
};

} // namespace adjutant::ui
