#include "ui/widgets/counter.h"

#include "ui/widgets/qt_text.h"

#include <QHBoxLayout>
#include <QKeyEvent>

namespace adjutant::ui {

Counter::Counter(const Cell& caption, int most, int least)
    : caption_(qs(caption.text)), most_(most), least_(std::min(least, most)),
      main_(new BigButton(caption_, BigButton::Look::Tick)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(1);
    row->addWidget(main_);
    main_->installEventFilter(this);
    main_->setStandIn(caption.standIn);
    connect(main_, &BigButton::clicked, this, [this] { Q_EMIT counted(count_ > 0 ? 0 : least_); });
    if (most_ == 1) {
        return;
    }
    for (const int direction : {-1, 1}) {
        auto* button = new BigButton(direction < 0 ? "−" : "+", BigButton::Look::Compact);
        button->setAccessibleName(caption_ + (direction < 0 ? ": fewer" : ": more"));
        button->setFocusPolicy(Qt::NoFocus);
        button->setCheckable(false);
        row->addWidget(button);
        connect(button, &BigButton::clicked, this, [this, direction] { step(direction); });
    }
    main_->setToolTip(tr("The + and − keys change the count. %1").arg(main_->toolTip()).trimmed());
    setCount(0);
}

void Counter::setCount(int count) {
    count_ = count;
    main_->setChecked(count > 0);
    if (most_ > 1) {
        const QString name = main_->accessibleName();
        main_->setCaption(QStringLiteral("%1 ×%2").arg(caption_, QString::number(count)));
        main_->setAccessibleName(name);

        main_->setAccessibleDescription(QString::number(count));
    }
}

void Counter::setOwner(const QString& owner) {
    if (owner.isEmpty()) {
        return;
    }
    for (BigButton* button : findChildren<BigButton*>()) {
        button->setAccessibleName(owner + ": " + button->accessibleName());
    }
}

void Counter::step(int direction) {
    const int next = std::clamp(count_ + direction, 0, most_);
    Q_EMIT counted(next >= least_ ? next : (direction > 0 ? least_ : 0));
}

bool Counter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool more = key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Up;
    const bool fewer = key == Qt::Key_Minus || key == Qt::Key_Down;
    if (more || fewer) {
        step(more ? 1 : -1);
    }
    return more || fewer;
}

} // namespace adjutant::ui
