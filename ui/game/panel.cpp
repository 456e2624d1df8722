#include "ui/game/panel.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/chart_grid.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace adjutant::ui {

Panel::Panel(GameDocument& document)
    : document_(document), scroller_(new QScrollArea(this)), foot_(new QVBoxLayout) {
    markAsFocusHome(this);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addWidget(scroller_, 1);
    column->addLayout(foot_);
    // Queued, so that a panel first finishes whatever made the entry.
    connect(
        &document, &GameDocument::grew, this,
        [this] {
            if (isVisible()) {
                bringUpToDate();
            }
        },
        Qt::QueuedConnection);
}

void Panel::bringUpToDate() {
    if (builtFor_ != game().charts()) {
        const ChartSetPtr old = std::exchange(builtFor_, game().charts());
        if (QWidget* page = scroller_->takeWidget()) {
            page->hide();
            connect(page, &QObject::destroyed, [old] {});
            page->setParent(this);
            page->deleteLater();
        }
        auto* page = new QWidget;
        auto* body = new QVBoxLayout(page);
        body->setContentsMargins(0, 0, 0, 0);
        build(*body);
        scroller_->setWidget(page);
    }
    refresh();
}

QFormLayout* Panel::addForm(QBoxLayout& layout) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout.addLayout(form);
    return form;
}

ChartGrid* Panel::makeGrid(const std::string& table, const Strings& columns) {
    auto* grid = new ChartGrid(tr("%1 table").arg(qs(asWords(table))),
                               displayTable(*game().charts(), table, columns));
    connect(grid, &ChartGrid::correctionAsked, this,
            [this](const CellRef& cell, const QRect& area) {
                Q_EMIT correctionAsked(cell, area, std::nullopt);
            });
    return grid;
}

void Panel::offerCorrection(QWidget* widget, const CellRef& cell) {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this, [this, widget, cell] {
        Q_EMIT correctionAsked(cell, QRect(widget->mapToGlobal(QPoint()), widget->size()),
                               std::nullopt);
    });
}

void Panel::focusInEvent(QFocusEvent* /*event*/) {
    if (home_) {
        home_->setFocus(Qt::OtherFocusReason);
    }
}

void Panel::showEvent(QShowEvent* event) {
    bringUpToDate();
    QWidget::showEvent(event);
}

void Panel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        setFocus(Qt::OtherFocusReason);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
