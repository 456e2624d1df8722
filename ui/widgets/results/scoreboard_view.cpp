#include "ui/widgets/results/scoreboard_view.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>

namespace adjutant::ui {

/// Its text follows the font that it inherits, as the table display sizes that.
class ContenderCard : public QWidget {
public:
    ContenderCard() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); }

    void present(const Contender& side, const QColor& colour) {
        side_ = side;
        colour_ = colour;
        Strings words{side.stance, side.detail};
        std::ranges::transform(side.gauges, std::back_inserter(words),
                               [](const Gauge& gauge) { return gauge.figure + " " + gauge.words; });
        setAccessibleName(ScoreboardView::tr("Card of %1").arg(qs(side.name)));
        setAccessibleDescription(qs(join(words, "; ")));
        setToolTip(plainTip(qs(join({side.name, side.detail}, "\n"))));
        updateGeometry();
        update();
    }

    QSize sizeHint() const override {
        return {
            em(this) * 12,
            qRound(em(this) * (heading + gaugeHeight * static_cast<double>(side_.gauges.size())))};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours = coloursFor(palette());
        const QColor text = palette().color(QPalette::Active, QPalette::Text);
        const double line = em(this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath card;
        card.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        painter.setPen(colours.line);
        painter.setBrush(palette().color(QPalette::Active, QPalette::Base));
        painter.drawPath(card);
        // The sides' colours are too dark for a dark card.
        const QColor fill =
            text.lightness() > colours.heading.lightness() ? colour_.lighter(170) : colour_;
        painter.setClipRect(QRectF(0, 0, width(), line * 0.3));
        painter.fillPath(card, fill);
        painter.setClipping(false);

        QRectF row(line * 0.6, line * 0.4, width() - line * 1.2, line * 1.35);
        drawWords(painter, row, side_.name, side_.stance, text);
        row = QRectF(row.left(), row.bottom(), row.width(), line * 1.05);
        drawWords(painter, row, "", side_.detail, colours.quiet);
        for (double top = line * (heading - 0.3); const Gauge& gauge : side_.gauges) {
            drawWords(painter, {row.left(), top, row.width(), line * 1.25}, gauge.figure,
                      gauge.words, text);
            QRectF bar(row.left(), top + line * 1.25, row.width(), line * 0.6);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.heading);
            painter.drawRoundedRect(bar, 3, 3);
            bar.setWidth(
                bar.width() *
                std::clamp(static_cast<double>(gauge.left) / std::max(1, gauge.whole), 0.0, 1.0));
            painter.setBrush(fill);
            painter.drawRoundedRect(bar, 3, 3);
            top += line * gaugeHeight;
        }
    }

private:
    // In lines of text.
    static constexpr double heading = 3.1;
    static constexpr double gaugeHeight = 1.95;

    void drawWords(QPainter& painter, QRectF area, const std::string& strong,
                   const std::string& plain, const QColor& ink) const {
        QFont large = font();
        large.setBold(true);
        large.setPointSizeF(fontInfo().pointSizeF() * 1.2);
        const double baseline = area.bottom() - fontMetrics().descent() - 1;
        painter.setPen(ink);
        for (const auto& [words, type] : {std::pair(strong, large), {plain, font()}}) {
            const QFontMetrics metrics(type);
            const QString shown =
                metrics.elidedText(qs(words), Qt::ElideRight, qRound(area.width()));
            painter.setFont(type);
            painter.drawText(QPointF(area.left(), baseline), shown);
            area.setLeft(area.left() +
                         (words.empty() ? 0 : metrics.horizontalAdvance(shown + ' ')));
        }
    }

    Contender side_;
    QColor colour_;
};

ScoreboardView::ScoreboardView() : cardGrid_(new QGridLayout), table_(new ChartGrid(tr("Rounds"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    cardGrid_->setSpacing(6);
    column->addLayout(cardGrid_);
    column->addWidget(table_, 1);
    column->addStretch();
    table_->hide();
    connect(table_, &ChartGrid::picked, this, [this](const CellRef& ref) {
        if (const auto die = cells_.at(ref).die) {
            Q_EMIT diePicked(*die);
        }
    });
}

void ScoreboardView::present(const Scoreboard& board, const SideColours& colours) {
    while (cards_.size() < board.contenders.size()) {
        const int place = static_cast<int>(cards_.size());
        cardGrid_->addWidget(cards_.emplace_back(new ContenderCard), place / 2, place % 2);
    }
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        cards_[i]->setVisible(i < board.contenders.size());
        if (i < board.contenders.size()) {
            const Contender& side = board.contenders[i];
            cards_[i]->present(side, tintOfSide(colours.contains(side.side)
                                                    ? colours.at(side.side)
                                                    : valuesOf<SideColour>().at(i % 2))
                                         .fill);
        }
    }
    table_->setVisible(board.lines.size() > 1);
    setSizePolicy(QSizePolicy::Preferred,
                  board.lines.size() > 1 ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    showLines(board.lines);
}

void ScoreboardView::showLines(const std::vector<ScoreLine>& lines) {
    DisplayTable shown;
    std::vector<PathPoint> due;
    std::vector<CellRef> ahead;
    cells_.clear();
    for (const ScoreLine& line : lines) {
        auto& row = shown.emplace_back();
        for (const ScoreCell& cell : line) {
            const CellRef ref{"rounds", std::to_string(shown.size() - 1),
                              std::to_string(row.size())};
            row.push_back({cell.value.text, ref, cell.value.standIn,
                           shown.size() == 1 || (row.empty() && line.size() > 1)});
            cells_[ref] = cell;
            if (cell.time == ScoreCell::Time::Due) {
                due.push_back({Mark::Final, ref});
            } else if (cell.time == ScoreCell::Time::Ahead) {
                ahead.push_back(ref);
            }
        }
    }
    table_->setTable(std::move(shown));
    table_->setPath(due);
    table_->setFaint(std::move(ahead));
    table_->setHarm([this](const DisplayCell& cell) { return cells_.at(cell.ref).harm; });
}

void ScoreboardView::markDie(std::size_t die) {
    for (const auto& [ref, cell] : cells_) {
        if (cell.die == die) {
            table_->setPath({{Mark::Final, ref}});
        }
    }
}

} // namespace adjutant::ui
