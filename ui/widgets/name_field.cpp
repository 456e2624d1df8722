#include "ui/widgets/name_field.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStyleOption>
#include <QStylePainter>

#include <algorithm>

namespace adjutant::ui {

namespace {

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

} // namespace

NameField::NameField(const QString& name, const QString& hint)
    : completer_(new QCompleter(&offered_, this)) {
    setAccessibleName(name);
    setAccessibleDescription(tr("Type a few letters, or press Down for the list"));
    setPlaceholderText(hint);
    setTextMargins(0, 0, em(this), 0);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(20);
    connect(this, &QLineEdit::textEdited, this, [this] { offer(text().trimmed()); });
    const auto take = [this](const QString& row) {
        if (names_.contains(row) || row == tr("(none)")) {
            setText(names_.contains(row) ? row : QString());
            selectAll();
        }
    };
    connect(completer_, qOverload<const QString&>(&QCompleter::highlighted), this, take);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this, take](const QString& row) {
                take(row);
                takeText();
                returnFocusHome(this);
                dropSecondHalfOfDoubleClick();
            });
}

void NameField::present(const QStringList& names, std::optional<qsizetype> current) {
    names_ = names;
    current_ = current ? names.value(*current) : QString();
    showCurrent();
}

QSize NameField::sizeHint() const {
    return {em(this) * 4, QLineEdit::sizeHint().height()};
}

void NameField::showCurrent() {
    if (offered_.rowCount() > 0) {
        completer_->popup()->hide();
    }
    setText(current_);
    setCursorPosition(0);
}

void NameField::offer(const QString& letters) {
    QStringList rows = names_.filter(letters, Qt::CaseInsensitive);
    QAbstractItemView* list = completer_->popup();
    if (letters.isEmpty()) {
        rows.prepend(tr("(none)"));
    } else if (rows.size() == 1) {
        list->hide();
        return;
    } else if (rows.isEmpty()) {
        rows << tr("No name has these letters");
    }
    offered_.setStringList(rows);
    list->setAccessibleName(tr("Names for %1").arg(accessibleName()));
    // A die must not be rolled against a unit that the user has not yet seen picked.
    list->setAttribute(Qt::WA_NoMouseReplay);
    const QSignalBlocker keepTheLetters(completer_);
    completer_->complete({0, 0, std::max(width(), em(this) * 16), height()});
    // The row that Enter would take is the one that is lit.
    const auto fit = bestFit(names_, text().trimmed());
    list->setCurrentIndex(
        list->model()->index(fit ? static_cast<int>(rows.indexOf(names_[*fit])) : 0, 0));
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

bool NameField::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!enters && key != Qt::Key_Tab && key != Qt::Key_Backtab) {
        return QLineEdit::event(event);
    }
    event->accept();
    if (fitsNobody()) {
        selectAll();
        return true;
    }
    // Before the focus moves, as the name may enable the next field, or disable this one.
    takeText();
    if (enters) {
        returnFocusHome(this);
    }
    return enters || !hasFocus() || QLineEdit::event(event);
}

void NameField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        showCurrent();
        returnFocusHome(this);
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        offer({});
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NameField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        QLineEdit::mouseReleaseEvent(event);
        return;
    }

    selectAll();
    offer({});
}

void NameField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        // The user meant another unit, so the former must not take the next die.
        if (fitsNobody()) {
            clear();
        }
        takeText();
    }
    QLineEdit::focusOutEvent(event);
}

void NameField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QStylePainter painter(this);
    QStyleOption arrow;
    arrow.initFrom(this);
    arrow.rect.setLeft(width() - textMargins().right() - 2);
    painter.drawPrimitive(QStyle::PE_IndicatorArrowDown, arrow);
    if (const auto fit = bestFit(names_, text().trimmed()); fit && names_[*fit] != text()) {
        const QRect rest = rect().adjusted(fontMetrics().horizontalAdvance(text()) + em(this), 0,
                                           -arrow.rect.width(), 0);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, "→ " + names_[*fit]);
    }
}

} // namespace adjutant::ui
