#include "ui/widgets/name_field.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>
#include <QStyleOption>
#include <QStylePainter>

namespace adjutant::ui {
namespace {

/// The whole name wins over its start, and its start over its middle.
std::optional<qsizetype> bestFit(const QStringList& names, const QString& letters) {
    const auto misfit = [&](const QString& name) {
        const qsizetype at = name.indexOf(letters, 0, Qt::CaseInsensitive);
        return std::tuple(at < 0, at > 0, name.size() != letters.size(), name != letters);
    };
    const auto best = std::ranges::min_element(names, {}, misfit);
    if (best == names.end() || !best->contains(letters, Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    return best - names.begin();
}

} // namespace

NameField::NameField(const QString& name, const QString& hint) {
    setAccessibleName(name);
    setAccessibleDescription(tr("Type a few letters, or press Down for the list"));
    setPlaceholderText(hint);
    connect(this, &QLineEdit::textEdited, this, &NameField::showList);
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
    if (list_ != nullptr) {
        list_->popup()->hide();
    }
    setText(current_);
    setCursorPosition(0);
}

void NameField::showList(const QString& letters) {
    if (list_ == nullptr) {
        list_ = new QCompleter(QStringList(), this);
        list_->setWidget(this);
        list_->setCaseSensitivity(Qt::CaseInsensitive);
        list_->setFilterMode(Qt::MatchContains);
        list_->setMaxVisibleItems(20);
        list_->popup()->setAccessibleName(tr("%1: list").arg(accessibleName()));
        connect(list_, qOverload<const QString&>(&QCompleter::activated), this,
                [this](const QString& name) {
                    choose(name);
                    returnFocusHome(this);
                });
    }
    // The blank line is for picking nobody.
    qobject_cast<QStringListModel*>(list_->model())
        ->setStringList(current_.isEmpty() ? names_ : QStringList(QString()) + names_);
    list_->setCompletionPrefix(letters.trimmed());
    list_->complete({0, 0, std::max(width(), em(this) * 16), height()});
    if (letters.isEmpty() && !current_.isEmpty() && text() == current_) {
        list_->popup()->setCurrentIndex(
            list_->completionModel()->index(static_cast<int>(names_.indexOf(current_)) + 1, 0));
    }
}

QString NameField::wanted() const {
    const bool highlighted =
        list_ != nullptr && list_->popup()->isVisible() && list_->popup()->currentIndex().isValid();
    return highlighted ? list_->popup()->currentIndex().data().toString() : text().trimmed();
}

bool NameField::choose(const QString& letters) {
    const auto index = letters.isEmpty() ? std::nullopt : bestFit(names_, letters);
    if (!index && !letters.isEmpty()) {
        return false;
    }
    showCurrent();
    Q_EMIT chosen(index);
    return true;
}

bool NameField::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab) {
        if (wanted() == current_ || !choose(wanted())) {
            showCurrent();
        }
    }
    return QLineEdit::event(event);
}

void NameField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (choose(wanted())) {
            returnFocusHome(this);
        } else {
            selectAll();
        }
    } else if (event->key() == Qt::Key_Escape) {
        showCurrent();
        returnFocusHome(this);
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        selectAll();
        showList({});
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NameField::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    selectAll();
    showList({});
}

void NameField::focusOutEvent(QFocusEvent* event) {
    // Half a name must not stand where the picked one belongs.
    if (event->reason() != Qt::PopupFocusReason) {
        showCurrent();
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
