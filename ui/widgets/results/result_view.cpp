#include "ui/widgets/results/result_view.h"

#include "core/dice/trace.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/change_line.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>
#include <QScrollBar>

namespace adjutant::ui {

ResultView::Content ResultView::Content::of(const Card& card) {
    constexpr std::size_t longestHeadline = 44;
    return {.tone = charactersIn(card.headline) > longestHeadline ? Tone::LongResult : Tone::Result,
            .headline = card.headline,
            .detail = join(card.details, "\n"),
            .verbatim = true,
            .units = card.units,
            .orders = card.orders,
            .harm = card.harm};
}

ResultView::ResultView()
    : scroller_(new QScrollArea), headline_(plainLabel({}, true)), changes_(new ChangeLine),
      orders_(plainLabel({}, true)), detail_(plainLabel({}, true)),
      choices_(new ActionRow(tr("Choices"), BigButton::Look::Compact)),
      reasons_(plainLabel({}, true)), footnote_(plainLabel()) {
    setAccessibleName(tr("Result"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* page = new QWidget;
    auto* lines = new QVBoxLayout(page);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(2);
    for (QWidget* line : std::initializer_list<QWidget*>{headline_, changes_, orders_, detail_,
                                                         choices_, reasons_}) {
        line->setMinimumWidth(1);
        lines->addWidget(line);
    }
    lines->insertStretch(lines->indexOf(reasons_), 1);
    scroller_->setWidget(page);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setBackgroundRole(QPalette::Base);
    page->setBackgroundRole(QPalette::Base);

    auto* foot = new QHBoxLayout;
    foot->setSpacing(4);
    footnote_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    foot->addWidget(footnote_, 1);
    check_ = addLink(*foot, tr("Values to check"),
                     [this] { Q_EMIT standInsClicked(std::vector(content_.standIns)); });
    amend_ = addLink(*foot, tr("Amend"), [this] { std::function(content_.amend)(); });
    undo_ = addLink(*foot, tr("Undo"), [this] { std::function(content_.undo)(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 4, 8, 3);
    column->setSpacing(0);
    column->addWidget(scroller_, 1);
    column->addLayout(foot);
    present({});
    dress();
}

BigButton* ResultView::addLink(QBoxLayout& row, const QString& name, std::function<void()> act) {
    auto* link = new BigButton(name, BigButton::Look::Link);
    row.addWidget(link);
    connect(link, &BigButton::clicked, this, std::move(act));
    connect(link, &BigButton::clicked, this, dropSecondHalfOfDoubleClick);
    return link;
}

void ResultView::present(const Content& content) {
    const Content former = std::exchange(content_, content);
    const auto fill = [](QLabel* label, const std::string& text) {
        label->setText(qs(text));
        label->setVisible(!text.empty());
    };
    fill(headline_, content.verbatim ? content.headline : capitalized(content.headline));
    changes_->present(content.units);
    fill(orders_, join(content.orders, ". "));
    fill(detail_, capitalized(content.detail));
    const std::string reasons = join(content.reasons, " · ");
    fill(reasons_, content.standIns.empty() ? reasons : withoutMarks(reasons));
    footnote_->setText(qs(content.footnote));
    choices_->offer(content.choices);
    choices_->setVisible(!content.choices.empty());
    check_->setCaption(
        tr("%1 to check").arg(qs(counted(static_cast<int>(content.standIns.size()), "value"))));
    check_->setAccessibleName(tr("Values to check"));
    check_->setVisible(!content.standIns.empty());
    amend_->setVisible(content.amend != nullptr);
    undo_->setVisible(content.undo != nullptr);
    setAccessibleDescription(text());
    scroller_->verticalScrollBar()->setValue(0);
    // A long card takes smaller type before it takes a scroll bar.
    constexpr double smallest = 0.75;
    if (std::exchange(shrink_, 1) < 1 || former.tone != content.tone) {
        dress();
    }
    while (isVisible() && shrink_ > smallest && overflows()) {
        shrink_ -= 0.1;
        dress();
    }
    // What to do comes before the working, which the history has too.
    if (isVisible() && overflows() && !content.orders.empty()) {
        reasons_->hide();
    }
    if (former.harm != content.harm || former.tone != content.tone) {
        update();
    }
}

QString ResultView::text() const {
    Strings lines{headline_->text().toStdString()};
    std::ranges::transform(content_.units, std::back_inserter(lines), changeText);
    for (const QLabel* label : {orders_, detail_, reasons_, footnote_}) {
        lines.push_back(label->text().toStdString());
    }
    return qs(join(lines, "\n"));
}

bool ResultView::overflows() const {
    return scroller_->widget()->heightForWidth(scroller_->width()) > scroller_->height();
}

QSize ResultView::sizeHint() const {
    // Large text, or a low screen, would otherwise leave no room for the chart.
    return {em(this) * 20,
            std::min(em(this) * 12, std::max((window()->height() - 300) * 40 / 100, em(this) * 5))};
}

void ResultView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        dress();
        updateGeometry();
    }
}

void ResultView::dress() {
    const Colours colours = coloursFor(palette());
    const QColor text = palette().color(QPalette::Active, QPalette::Text);
    const auto set = [this](QWidget* line, double factor, bool bold, const QColor& ink) {
        QFont sized = font();
        sized.setPointSizeF(fontInfo().pointSizeF() *
                            std::max(factor * shrink_, std::min(factor, 0.85)));
        sized.setBold(bold);
        line->setFont(sized);
        QPalette inked;
        inked.setColor(QPalette::Text, ink);
        inked.setColor(QPalette::WindowText, ink);
        line->setPalette(inked);
    };
    const Tone tone = content_.tone;
    const bool isResult = tone == Tone::Result || tone == Tone::LongResult;
    set(headline_, tone == Tone::Result ? text_size::headline : text_size::heading, true,
        isResult ? text : (tone == Tone::Refusal ? colours.warning : colours.quiet));
    set(changes_, 1.2, false, text);
    set(orders_, 1.2, true, colours.warning);
    set(detail_, 1.2, false, tone == Tone::Refusal ? colours.warning : text);
    set(reasons_, 0.92, false, colours.quiet);
    set(footnote_, 0.92, false, colours.quiet);
}

void ResultView::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursFor(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath card;
    card.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.setPen(colours.line);
    painter.setBrush(palette().color(QPalette::Active, QPalette::Base));
    painter.drawPath(card);
    const bool isResult = content_.tone == Tone::Result || content_.tone == Tone::LongResult;
    painter.setClipRect(0, 0, 7, height());
    painter.fillPath(card, toInt(content_.harm) > 0
                               ? tintFor(palette(), Harm{toInt(content_.harm) + 1}).fill
                               : (isResult ? colours.accent : colours.line));
}

} // namespace adjutant::ui
