#include "ui/widgets/result_view.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QScrollBar>
#include <QVBoxLayout>

namespace adjutant::ui {

ResultView::ResultView()
    : headline_(plainLabel({}, true)), detail_(plainLabel({}, true)),
      reasons_(plainLabel({}, true)), standIns_(new QLabel) {
    setAccessibleName(tr("Result"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 4, 10, 4);
    column->setSpacing(2);
    scaleText(headline_, 2.1, true);
    scaleText(detail_, 1.25);
    standIns_->setWordWrap(true);
    standIns_->setTextFormat(Qt::RichText);
    standIns_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    standIns_->setAccessibleName(tr("Stand-ins"));
    for (QLabel* label : {headline_, detail_, reasons_, standIns_}) {
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    column->addStretch();
    setWidget(page);
    connect(standIns_, &QLabel::linkActivated, this, [this](const QString& link) {
        Q_EMIT standInClicked(CellRef(content_.standIns.at(link.toUInt())));
    });
}

void ResultView::present(const ChartSet& charts, const Content& content) {
    if (content.tone != content_.tone) {
        scaleText(headline_,
                  content.tone == Tone::Ready || content.tone == Tone::LongResult ? largeText : 2.1,
                  true);
    }
    content_ = content;
    const auto fill = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    fill(headline_, qs(content.verbatim ? content.headline : capitalized(content.headline)));
    fill(detail_, qs(capitalized(content.detail)));
    fill(reasons_, qs(join(content.reasons, "  ·  ")));
    QStringList links;
    for (const CellRef& ref : content.standIns) {
        links << QStringLiteral("<a href='%1'>%2</a>")
                     .arg(QString::number(links.size()),
                          qs(placeInWords(charts, ref)).toHtmlEscaped());
    }
    fill(standIns_, links.isEmpty()
                        ? QString()
                        : tr("<i>Rests on stand-ins (?):</i> %1").arg(links.join("; ")));
    setAccessibleDescription(text());
    verticalScrollBar()->setValue(0);
    colour();
}

QString ResultView::text() const {
    return QStringList{headline_->text(), detail_->text(), reasons_->text()}.join('\n');
}

QSize ResultView::sizeHint() const {
    // Large text would otherwise leave no room for the chart.
    return {em(this) * 20, std::min(em(this) * 11, std::max(170, em(this) * 5))};
}

void ResultView::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        colour();
        // A label takes the colour of its links when it is given its text.
        const QString links = standIns_->text();
        standIns_->clear();
        standIns_->setText(links);
    }
    if (event->type() == QEvent::FontChange) {
        updateGeometry();
    }
}

void ResultView::colour() {
    const Colours colours = coloursFor(palette());
    const auto paint = [](QLabel* label, const QColor& ink) {
        QPalette inked;
        inked.setColor(QPalette::Text, ink);
        inked.setColor(QPalette::WindowText, ink);
        inked.setColor(QPalette::Link, ink);
        label->setPalette(inked);
    };
    const QColor text = palette().color(QPalette::Text);
    paint(headline_, content_.tone == Tone::Result || content_.tone == Tone::LongResult
                         ? colours.accent
                         : (content_.tone == Tone::Refusal ? colours.warning : colours.quiet));
    paint(detail_, content_.tone == Tone::Refusal ? colours.warning : text);
    paint(standIns_, colours.quiet);
}

} // namespace adjutant::ui
