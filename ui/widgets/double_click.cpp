#include "ui/widgets/double_click.h"

#include <QApplication>
#include <QTimer>

namespace adjutant::ui {
namespace {

class DoubleClickCatcher : public QObject {
public:
    DoubleClickCatcher() : QObject(qApp) {
        qApp->installEventFilter(this);
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (!watched->isWidgetType()) {
            return false;
        }
        if (event->type() == QEvent::MouseButtonPress) {
            qApp->removeEventFilter(this);
        }
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

} // namespace

void dropSecondHalfOfDoubleClick() {
    new DoubleClickCatcher;
}

} // namespace adjutant::ui
