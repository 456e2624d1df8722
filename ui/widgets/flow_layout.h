#pragma once

#include <QLayout>

namespace adjutant::ui {

/// Lays items out like words: left to right, and on to a new line when there is no room.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr, int gap = 4);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_.append(item); }

    int count() const override { return static_cast<int>(items_.size()); }

    QLayoutItem* itemAt(int index) const override { return items_.value(index); }

    QLayoutItem* takeAt(int index) override {
        return index >= 0 && index < count() ? items_.takeAt(index) : nullptr;
    }

    Qt::Orientations expandingDirections() const override { return {}; }

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }

    QSize minimumSize() const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect& rect) override;

private:
    int flow(const QRect& area, bool place) const;

    QList<QLayoutItem*> items_;
};

/// Takes every widget out of the layout. They are deleted later, as one may be mid-click.
void clearLayout(QLayout* layout);

} // namespace adjutant::ui
