#include "ui/share/table_display.h"

#include "core/game/turn.h"
#include "core/game/view.h"
#include "ui/widgets/chart_grid.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace adjutant::ui {
namespace {

std::optional<EntryView> lastResult(const Game& game) {
    for (int number = game.size(); number > 0; --number) {
        const EntryKind kind = game.entry(EntryNumber{number}).kind;
        const Standing& standing = game.standing(EntryNumber{number});
        const bool isResult = kind == EntryKind::Ruling || kind == EntryKind::Amend ||
                              kind == EntryKind::Overrule || kind == EntryKind::Note;
        if (!isResult || !standing.counts() || standing.amendedBy) {
            continue;
        }
        if (auto view = viewEntry(game, EntryNumber{number}, Viewer::spectator())) {
            return view;
        }
    }
    return std::nullopt;
}

void setPixels(QWidget* widget, int pixels, bool bold = false) {
    QFont font;
    font.setPixelSize(std::max(8, pixels));
    font.setBold(bold);
    widget->setFont(font);
}

} // namespace

TableDisplay::TableDisplay(GameDocument& document, QWidget* parent)
    : QWidget(parent, Qt::Window), document_(document), moment_(plainLabel()),
      result_(plainLabel({}, true)), roll_(plainLabel({}, true)),
      chart_(new ChartGrid(tr("Chart"))), owed_(plainLabel({}, true)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Table display (F11 for full screen)"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    chart_->setFocusPolicy(Qt::NoFocus);
    chart_->setRowScale(2.6);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(24, 16, 24, 16);
    for (QLabel* label : {moment_, result_, roll_, owed_}) {
        label->setAlignment(Qt::AlignCenter);
    }
    result_->setAccessibleName(tr("Last result"));
    result_->setForegroundRole(QPalette::Link);
    result_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(moment_);
    column->addWidget(result_, 1);
    column->addWidget(roll_);
    column->addWidget(chart_);
    column->addWidget(owed_);
    connect(&document, &GameDocument::grew, this, &TableDisplay::refresh, Qt::QueuedConnection);
    resize(1024, 640);
    refresh();
}

void TableDisplay::refresh() {
    const Game& game = document_.game();
    moment_->setText(qs(momentText(*game.charts(), game.moment())));
    const auto view = lastResult(game);
    const Trace trace = view ? viewTrace(game, *view) : Trace{};
    constexpr int longestShown = 400;
    result_->setText(view ? qs(view->sentence).left(longestShown) : QString());
    roll_->setText(view ? qs(capitalized(footnoteText(*view, ""))) : QString());
    showPath(view ? *game.entry(view->number).charts : *game.charts(), trace.path);

    constexpr std::size_t mostOwed = 6;
    const auto checks = viewOwed(game, Viewer::spectator());
    Strings texts;
    for (std::size_t i = 0; i < std::min(checks.size(), mostOwed); ++i) {
        texts.push_back(checks[i].text);
    }
    if (checks.size() > mostOwed) {
        texts.push_back(fmt::format("and {} more", checks.size() - mostOwed));
    }
    owed_->setText(texts.empty() ? QString() : tr("Owed: %1").arg(qs(join(texts, " · "))));
    fitText();
}

void TableDisplay::showPath(const ChartSet& charts, const std::vector<PathPoint>& path) {
    const auto last = std::ranges::max_element(path, {}, &PathPoint::mark);
    const bool hasChart = last != path.end() && last->cell.table != "settings" &&
                          charts.pack.tables.contains(last->cell.table);
    DisplayTable table = hasChart ? displayTable(charts, last->cell.table) : DisplayTable{};
    // Of a long table, the rows around the result.
    constexpr std::ptrdiff_t mostRows = 5;
    if (std::ssize(table) > mostRows + 1) {
        const auto at = std::ranges::find(table, last->cell.row,
                                          [](const auto& row) { return row.front().ref.row; }) -
                        table.begin();
        const auto first =
            std::clamp<std::ptrdiff_t>(at - mostRows / 2, 1, std::ssize(table) - mostRows);
        table.erase(table.begin() + first + mostRows, table.end());
        table.erase(table.begin() + 1, table.begin() + first);
    }
    chart_->setTable(std::move(table));
    chart_->setPath(path);
    chart_->setVisible(hasChart);
}

void TableDisplay::fitText() {
    const int unit = std::min(height(), width() * 2 / 3);
    setPixels(moment_, unit / 16, true);
    setPixels(roll_, unit / 26);
    setPixels(owed_, unit / 28, true);
    for (int pixels = unit / 40;
         setPixels(chart_, pixels), pixels > 8 && chart_->sizeHint().width() > width() - 48;
         --pixels) {
    }
    layout()->invalidate();
    layout()->activate();
    const auto overflows = [&] {
        return result_->fontMetrics()
                   .boundingRect(result_->rect(), Qt::TextWordWrap, result_->text())
                   .height() > result_->height();
    };
    for (int pixels = unit / 7; setPixels(result_, pixels, true), pixels > 12 && overflows();
         pixels = pixels * 9 / 10) {
    }
}

void TableDisplay::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void TableDisplay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen())) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void TableDisplay::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace adjutant::ui
