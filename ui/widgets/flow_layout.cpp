#include "ui/widgets/flow_layout.h"

#include <QWidget>

namespace adjutant::ui {

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout(parent) {
    setContentsMargins(0, 0, 0, 0);
    QLayout::setSpacing(gap);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

QSize FlowLayout::minimumSize() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_) {
        largest = largest.expandedTo(item->minimumSize());
    }
    return largest;
}

QSize FlowLayout::sizeHint() const {
    QSize line(0, 0);
    for (const QLayoutItem* item : items_) {
        if (!item->isEmpty()) {
            line = {line.width() + item->sizeHint().width() + spacing(),
                    std::max(line.height(), item->sizeHint().height())};
        }
    }
    return line;
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    flow(rect, true);
}

int FlowLayout::flow(const QRect& area, bool place) const {
    QPoint next(0, 0);
    int lineHeight = 0;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        QSize size = item->sizeHint().boundedTo({area.width(), QWIDGETSIZE_MAX});
        if (item->hasHeightForWidth()) {
            size.setHeight(item->heightForWidth(size.width()));
        }
        if (next.x() > 0 && next.x() + size.width() > area.width()) {
            next = {0, next.y() + std::exchange(lineHeight, 0) + spacing()};
        }
        if (place) {
            item->setGeometry({area.topLeft() + next, size});
        }
        next.rx() += size.width() + spacing();
        lineHeight = std::max(lineHeight, size.height());
    }
    return next.y() + lineHeight;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace adjutant::ui
