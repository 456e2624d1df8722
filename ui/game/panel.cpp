#include "ui/game/panel.h"

#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/game/views/correction.h"
#include "core/game/views/view.h"
#include "ui/game/tab_stops.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace adjutant::ui {

Panel::Panel(GameDocument& document)
    : document_(document), scroller_(new QScrollArea(this)), news_(new QVBoxLayout),
      foot_(new QVBoxLayout) {
    markAsFocusHome(this);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(4);
    column->addWidget(scroller_, 1);
    column->addLayout(news_);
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
    if (builtFor_ != game().charts() || needsBuilding()) {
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
        body->setSpacing(4);
        build(*body);
        scroller_->setWidget(page);
    }
    refresh();
    Q_EMIT refreshed();
}

void Panel::carry(QWidget* news) {
    if (news->parentWidget() != this) {
        news_->addWidget(news);
        news->show();
    }
}

bool Panel::overflows() const {
    return scroller_->verticalScrollBar()->maximum() + scroller_->horizontalScrollBar()->maximum() >
           0;
}

ResultView::Content Panel::cardFor(EntryNumber number) {
    const EntryView view = viewAtLaptop(game(), number);
    auto content = ResultView::Content::of(viewCard(game(), view));
    Trace trace = viewTrace(game(), view);
    for (std::string& step : trace.steps) {
        (step.starts_with(warningMark) ? content.orders : content.reasons)
            .push_back(std::move(step));
    }
    content.standIns = std::move(trace.standIns);
    content.footnote = join({fmt::format("Entry {}", toInt(number)), rollText(view),
                             view.sender.empty() ? "" : "by " + view.sender},
                            " · ");
    content.amend = [this, number] { Q_EMIT amendmentAsked(number); };
    if (game().nextUndo() == number) {
        content.undo = [this] { document_.perform(undoEntry); };
    }
    return content;
}

ResultView::Content Panel::withCorrection(ResultView::Content content) {
    if (!isJustCorrected(game())) {
        return content;
    }
    const Card card = correctionCard(game(), game().laptop());
    const auto isTold = [&](const std::string& order) {
        return std::ranges::count(content.orders, order) > 0;
    };
    if (!std::ranges::all_of(card.orders, isTold)) {
        // The orders of an earlier result have been carried out.
        content.orders = card.orders;
        content.orders.front() = "After the correction: " + content.orders.front();
    }
    for (const std::string& line : card.details) {
        content.detail = content.detail.find(line) == std::string::npos
                             ? join({line, content.detail}, "\n")
                             : content.detail;
    }
    for (const Suggestion& next : card.suggestions) {
        content.choices.push_back({qs(next.caption), [this, change = next.change] {
                                       document_.perform([change](const Game& now) {
                                           return changesEntry(now, {change},
                                                               "follows a correction");
                                       });
                                   }});
    }
    return content;
}

QFormLayout* Panel::addForm(QBoxLayout& layout) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout.addLayout(form);
    return form;
}

ChartGrid* Panel::makeGrid(DisplayTable table) {
    const QString name = tr("%1 table").arg(qs(asWords(table.front().front().ref.table)));
    auto* grid = new ChartGrid(name, std::move(table));
    connect(grid, &ChartGrid::correctionAsked, this,
            [this](const CellRef& cell, const QRect& area) {
                Q_EMIT correctionAsked({cell}, area, std::nullopt);
            });
    return grid;
}

void Panel::offerCorrection(QWidget* widget, const CellRef& cell) {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this, [this, widget, cell] {
        Q_EMIT correctionAsked({cell}, QRect(widget->mapToGlobal(QPoint()), widget->size()),
                               std::nullopt);
    });
}

void Panel::focusInEvent(QFocusEvent* /*event*/) {
    if (home_) {
        home_->setFocus(Qt::OtherFocusReason);
    }
}

void Panel::resizeEvent(QResizeEvent* /*event*/) {
    // A card takes a share of the window's height.
    for (ResultView* card : findChildren<ResultView*>(Qt::FindDirectChildrenOnly)) {
        card->updateGeometry();
    }
}

void Panel::showEvent(QShowEvent* event) {
    bringUpToDate();
    QWidget::showEvent(event);
}

/// Home, then down from the top. What stands under home comes before what stands just over it, so
/// that each is one key from where it is wanted.
QWidgetList Panel::stopsFromHome() {
    QWidgetList stops = tabStopsIn(home_);
    for (QWidget* outside : outside_) {
        stops << tabStopsIn(outside);
    }
    const QWidgetList body = tabStopsIn(scroller_);
    QWidgetList foot = tabStopsIn(this).mid(body.size());
    std::ranges::rotate(foot, std::ranges::find(foot, stops.value(0)));
    QWidgetList rest = body + foot;
    rest.removeIf([&](QWidget* stop) { return stops.contains(stop); });
    return stops << rest;
}

bool Panel::focusNext(const QWidgetList& stops, int step, QChar initial) {
    const qsizetype count = stops.size();
    const auto fits = [initial](const QWidget* stop) {
        const auto* button = qobject_cast<const QAbstractButton*>(stop);
        const QString name = stop->accessibleName().isEmpty() && button != nullptr
                                 ? button->text()
                                 : stop->accessibleName();
        return initial.isNull() || name.startsWith(initial, Qt::CaseInsensitive);
    };
    // A letter finds the same control from anywhere, and pressed again the next.
    const qsizetype focus = stops.indexOf(QApplication::focusWidget());
    const qsizetype at = focus >= 0 && fits(stops[focus]) ? focus : 0;
    for (qsizetype i = 1; i <= count; ++i) {
        QWidget* stop = stops[(at + i * step + count) % count];
        if (fits(stop)) {
            stop->setFocus(step > 0 ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            scroller_->ensureWidgetVisible(stop);
            return true;
        }
    }
    return false;
}

bool Panel::focusByInitial(QChar initial) {
    QWidgetList stops = stopsFromHome();
    std::ranges::stable_partition(stops, [this](const QWidget* stop) {
        return isAncestorOf(stop) && std::ranges::none_of(outside_, [&](QWidget* outside) {
                   return news_->indexOf(outside) >= 0 && outside->isAncestorOf(stop);
               });
    });
    return focusNext(stops, 1, initial);
}

bool Panel::focusNextPrevChild(bool next) {
    return focusNext(stopsFromHome(), next ? 1 : -1);
}

void Panel::keyPressEvent(QKeyEvent* event) {
    const bool plain =
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // Only ticks are set on the way back to the die; other buttons are there to be pressed.
        auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
        if (button != nullptr && !button->isCheckable()) {
            button->click();
        } else {
            setFocus(Qt::OtherFocusReason);
        }
    } else if (!plain || event->text().isEmpty() || !event->text()[0].isLetter() ||
               !focusByInitial(event->text()[0])) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
