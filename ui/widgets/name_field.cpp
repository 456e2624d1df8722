#include "ui/widgets/name_field.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QStyleOption>
#include <QStylePainter>

namespace adjutant::ui {
namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int mostRowsInSight = 20;

/// The whole name wins over its start, and its start over its middle.
std::optional<qsizetype> bestFit(const QStringList& names, const QString& letters) {
    const auto misfit = [&](const QString& name) {
        const qsizetype at = name.indexOf(letters, 0, Qt::CaseInsensitive);
        return std::tuple(at < 0, at > 0, name.size() != letters.size(), name != letters);
    };
    const auto best = std::ranges::min_element(names, {}, misfit);
    if (letters.isEmpty() || best == names.end() || !best->contains(letters, Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    return best - names.begin();
}

bool leavesNoDoubt(const QStringList& names, const QString& letters) {
    return letters.isEmpty() || names.contains(letters, Qt::CaseInsensitive) ||
           names.filter(letters, Qt::CaseInsensitive).size() == 1;
}

} // namespace

NameField::NameField(const QString& name, const QString& hint) {
    setAccessibleName(name);
    setAccessibleDescription(tr("Type a few letters, or press Down for the list"));
    setPlaceholderText(hint);
    connect(this, &QLineEdit::textEdited, this, [this] { openList(text().trimmed()); });
}

NameField::~NameField() {
    delete list_;
}

void NameField::present(const QStringList& names, std::optional<qsizetype> current) {
    names_ = names;
    current_ = current ? names.value(*current) : QString();
    showCurrent();
}

QSize NameField::sizeHint() const {
    return {em(this) * 4, QLineEdit::sizeHint().height()};
}

bool NameField::isListOpen() const {
    return list_ && !list_->isHidden();
}

void NameField::showCurrent() {
    if (isListOpen()) {
        list_->hide();
        qApp->removeEventFilter(this);
    }
    setText(current_);
    setCursorPosition(0);
}

void NameField::makeList() {
    list_ = new QListWidget(window());
    list_->setAccessibleName(tr("Names for %1").arg(accessibleName()));
    list_->setFrameStyle(QFrame::Box | QFrame::Plain);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setAttribute(Qt::WA_NoMousePropagation);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (item->flags().testFlag(Qt::ItemIsSelectable)) {
            setText(item->data(nameRole).toString());
            takeTextAndLeave();
            dropSecondHalfOfDoubleClick();
        }
    });
}

void NameField::openList(const QString& letters) {
    if (!list_) {
        makeList();
    }
    list_->clear();
    // The row that Enter would take is the one that is lit.
    const auto fit = bestFit(names_, text().trimmed());
    const QString lit = fit ? names_[*fit] : QString();
    const auto add = [&](const QString& caption, const QString& name) {
        auto* item = new QListWidgetItem(caption, list_);
        item->setData(nameRole, name);
        if (name == lit) {
            list_->setCurrentItem(item);
        }
    };
    if (letters.isEmpty()) {
        add(tr("(none)"), {});
    }
    for (const QString& name : names_.filter(letters, Qt::CaseInsensitive)) {
        add(name, name);
    }
    if (list_->count() == 0) {
        (new QListWidgetItem(tr("No name has these letters"), list_))->setFlags(Qt::ItemIsEnabled);
    }
    placeList();
    list_->show();
    list_->raise();
    list_->scrollToItem(list_->currentItem());
    qApp->installEventFilter(this);
}

void NameField::placeList() {
    const QRect field(mapTo(window(), QPoint()), size());
    const int wanted = std::min(list_->count(), mostRowsInSight) * list_->sizeHintForRow(0) +
                       2 * list_->frameWidth();
    const int below = window()->height() - field.bottom() - 1;
    const bool upward = wanted > below && field.top() > below;
    const QSize area(std::max(width(), em(this) * 16),
                     std::min(wanted, upward ? field.top() : below));
    list_->setGeometry({QPoint(std::min(field.left(), window()->width() - area.width()),
                               upward ? field.top() - area.height() : field.bottom() + 1),
                        area});
}

void NameField::stepThroughList(int rows) {
    if (!isListOpen()) {
        openList({});
    } else if (list_->currentItem() != nullptr) {
        list_->setCurrentRow(std::clamp(list_->currentRow() + rows, 0, list_->count() - 1));
        setText(list_->currentItem()->data(nameRole).toString());
    }
    selectAll();
}

bool NameField::fitsNobody() const {
    return !text().trimmed().isEmpty() && !bestFit(names_, text().trimmed());
}

void NameField::takeText() {
    const QString letters = text().trimmed();
    const auto index = bestFit(names_, letters);
    const bool changes =
        index ? names_[*index] != current_ : letters.isEmpty() && !current_.isEmpty();
    showCurrent();
    if (changes) {
        Q_EMIT chosen(index);
    }
}

void NameField::takeTextAndLeave() {
    takeText();
    returnFocusHome(this);
}

bool NameField::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        if (fitsNobody()) {
            selectAll();
            return true;
        }
        // Before the focus moves, as the name may enable the next field, or disable this one.
        takeText();
        if (!hasFocus()) {
            return true;
        }
    }
    return QLineEdit::event(event);
}

/// Sees every event of the program while the list is open.
bool NameField::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget == this || widget->window() != window() || !list_ ||
        list_->isAncestorOf(widget)) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        // A die must not be rolled against a unit that the user has not yet seen picked.
        const bool inDoubt = !leavesNoDoubt(names_, text().trimmed());
        takeText();
        if (hasFocus()) {
            returnFocusHome(this);
        }
        return inDoubt;
    }
    if (event->type() == QEvent::Resize && widget == window()) {
        QMetaObject::invokeMethod(this, &NameField::placeList, Qt::QueuedConnection);
    }
    // The field must not scroll from under its list.
    return event->type() == QEvent::Wheel;
}

void NameField::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (fitsNobody()) {
            selectAll();
            return;
        }
        takeTextAndLeave();
        return;
    case Qt::Key_Escape:
        showCurrent();
        returnFocusHome(this);
        return;
    case Qt::Key_Down:
    case Qt::Key_Up:
        stepThroughList(event->key() == Qt::Key_Down ? 1 : -1);
        return;
    case Qt::Key_PageDown:
    case Qt::Key_PageUp:
        stepThroughList(event->key() == Qt::Key_PageDown ? mostRowsInSight : -mostRowsInSight);
        return;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void NameField::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    // This very click may have enabled the field, too late for Qt to give it the focus.
    setFocus(Qt::MouseFocusReason);
    if (isListOpen()) {
        takeText();
        selectAll();
    } else {
        stepThroughList(0);
    }
}

void NameField::focusOutEvent(QFocusEvent* event) {
    // A click moves the focus before eventFilter has its say.
    const bool clickFollows = event->reason() == Qt::MouseFocusReason && isListOpen();
    if (!clickFollows && event->reason() != Qt::PopupFocusReason &&
        event->reason() != Qt::ActiveWindowFocusReason) {
        takeText();
    }
    QLineEdit::focusOutEvent(event);
}

void NameField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    setTextMargins(0, 0, em(this), 0);
}

void NameField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QStyleOption arrow;
    arrow.initFrom(this);
    arrow.rect.setLeft(width() - em(this) - 2);
    QStylePainter(this).drawPrimitive(QStyle::PE_IndicatorArrowDown, arrow);
}

} // namespace adjutant::ui
