#include "ui/game/tab_stops.h"

#include <QLayout>
#include <QScrollArea>

namespace adjutant::ui {
namespace {

QWidgetList stopsOfLayout(const QLayout* layout) {
    QWidgetList stops;
    for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
        QLayoutItem* item = layout->itemAt(i);
        stops << (item->widget() != nullptr ? tabStopsIn(item->widget())
                                            : stopsOfLayout(item->layout()));
    }
    return stops;
}

} // namespace

QWidgetList tabStopsIn(QWidget* root) {
    if (root == nullptr || !root->isVisible() || !root->isEnabled()) {
        return {};
    }
    QWidgetList stops;
    if ((root->focusPolicy() & Qt::TabFocus) != 0) {
        stops << root;
    }
    const auto* scroller = qobject_cast<QScrollArea*>(root);
    return stops << (scroller != nullptr ? tabStopsIn(scroller->widget())
                                         : stopsOfLayout(root->layout()));
}

} // namespace adjutant::ui
