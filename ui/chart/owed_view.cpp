#include "ui/chart/owed_view.h"

#include "core/game/views/view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace adjutant::ui {

OwedView::OwedView(GameDocument& document) : document_(document) {
    setAccessibleName(tr("Checks owed"));
    setToolTip(tr("Checks owed. Click one to make it, or a note to tick it off; right-click to "
                  "strike it off."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setFrameShape(NoFrame);
    auto* heading = new QLabel(tr("Owed"), this);
    scaleText(heading, text_size::body, true);
    heading->setGeometry(9, 0, em(this) * 10, em(this) * 3 / 2);
    setViewportMargins(0, heading->height(), 0, 0);
    setResizeMode(Adjust);
    connect(this, &QListWidget::itemClicked, this, &OwedView::openCurrent);
    connect(&document, &GameDocument::grew, this, &OwedView::refresh);
    hide();
    QMetaObject::invokeMethod(this, &OwedView::refresh, Qt::QueuedConnection);
}

QSize OwedView::sizeHint() const {
    constexpr int mostLines = 6;
    int height = 0;
    for (int row = 0; row < std::min(count(), mostLines); ++row) {
        height += visualItemRect(item(row)).height();
    }
    return {em(this) * 10,
            std::clamp(height, em(this), em(this) * mostLines) + viewportMargins().top()};
}

void OwedView::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    updateGeometry();
}

void OwedView::refresh() {
    auto checks = stepsOwed(document_.game());
    if (!document_.game().hasUmpire()) {
        const auto seen = viewOwed(document_.game(), document_.game().laptop());
        std::erase_if(checks, [&](const Check& check) {
            return std::ranges::count(seen, check.summary) == 0;
        });
    }
    const bool same = std::ranges::equal(checks, checks_, {}, &Check::summary, &Check::summary);
    checks_ = std::move(checks);
    if (same) {
        return;
    }
    clear();
    // Measuring each of hundreds of rows would slow every entry.
    constexpr std::size_t mostWrapped = 40;
    setUniformItemSizes(checks_.size() > mostWrapped);
    QFont bold;
    bold.setBold(true);
    for (const Check& check : checks_) {
        const std::string text = nameOr(check.summary.step, check.summary.text);
        auto* item = new QListWidgetItem("☐ " + qs(text), this);
        item->setToolTip(
            plainTip(qs(join({check.summary.step.empty() ? check.summary.side : "", text}, ": "))));
        item->setBackground(tintFor(palette(), Harm{1}).fill);
        if (check.summary.due) {
            item->setFont(bold);
        }
    }
    setVisible(!checks_.empty());
    updateGeometry();
}

void OwedView::openCurrent() {
    if (currentRow() >= 0 && checks_.at(currentRow()).summary.isReminder) {
        waiveCurrent();
    } else if (currentRow() >= 0) {
        Q_EMIT opened(Check(checks_.at(currentRow())));
    }
}

void OwedView::waiveCurrent() {
    if (currentRow() < 0) {
        return;
    }
    const Check chosen = checks_.at(currentRow());
    if (chosen.summary.step.empty()) {
        document_.perform([chosen](const Game& game) { return waiveEntry(game, chosen); });
    } else {
        document_.perform(
            [step = chosen.summary.step](const Game& game) { return waiveStepEntry(game, step); });
    }
}

void OwedView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openCurrent();
    } else if (event->key() == Qt::Key_Delete) {
        waiveCurrent();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void OwedView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Strike off: not needed\tDel"), this, &OwedView::waiveCurrent);
    menu->popup(event->globalPos());
}

} // namespace adjutant::ui
