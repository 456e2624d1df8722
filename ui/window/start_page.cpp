#include "ui/window/start_page.h"

#include "core/rules/eia/rules.h"
#include "core/rules/own/rules.h"
#include "core/rules/republic/rules.h"
#include "core/session/rule_sets.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/game_library.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace adjutant::ui {
namespace {

QLabel* startHeading(const QString& text, double size = text_size::title) {
    QLabel* label = plainLabel(text);
    scaleText(label, size, true);
    return label;
}

/// A title, a line about it, and the ways to start it.
class StartCard : public QWidget {
public:
    enum class Edge { Solid, Dashed };

    StartCard(const QString& title, const QString& about, Edge edge = Edge::Solid)
        : title_(title), edge_(edge), buttons_(new QWidget) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(QMargins() + space::margin +
                                   QMargins(space::tight, 0, space::tight, 0));
        column->setSpacing(space::gap);
        column->addWidget(startHeading(title, text_size::heading));
        QLabel* words = plainLabel(about, true);
        words->setForegroundRole(QPalette::PlaceholderText);
        words->setAlignment(Qt::AlignTop);
        column->addWidget(words, 1);
        new FlowLayout(buttons_, space::gap);
        column->addWidget(buttons_);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QPushButton* offer(const QString& caption, const std::function<void()>& act) {
        auto* button = new QPushButton(caption);
        button->setAccessibleName(title_ + ": " + caption);
        buttons_->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours = coloursFor(palette());
        const bool solid = edge_ == Edge::Solid;
        QPainter painter(this);
        drawBox(painter, rect(), palette().color(solid ? QPalette::Base : QPalette::Window),
                solid ? QPen(colours.rule) : QPen(colours.line, 2, Qt::DashLine),
                2 * space::corner);
    }

private:
    QString title_;
    Edge edge_;
    QWidget* buttons_;
};

class RecentButton : public QAbstractButton {
public:
    explicit RecentButton(RecentGame game) : game_(std::move(game)) {
        setAccessibleName(game_.title);
        setAccessibleDescription(game_.detail);
        setToolTip(plainTip(game_.path));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return {em(this) * 19, em(this) * 7 / 2}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours = coloursFor(palette());
        QPainter painter(this);
        painter.fillRect(rect().adjusted(0, height() - 1, 0, 0), colours.rule);
        if (underMouse() || hasFocus()) {
            drawBox(painter, rect(), colours.tint, hasFocus() ? colours.accent : colours.tint);
        }
        const auto write = [&](const QString& words, int top, const QFont& type,
                               const QColor& ink) {
            const QRect line(space::gap, top, width() - 2 * space::gap, em(this) * 5 / 4);
            painter.setFont(type);
            painter.setPen(ink);
            painter.drawText(line, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
        };
        write(game_.title, em(this) / 2, scaled(font(), text_size::lead, true),
              palette().color(QPalette::Text));
        write(game_.detail, em(this) * 7 / 4, font(), colours.quiet);
    }

private:
    RecentGame game_;
};

} // namespace

StartPage::StartPage() : notice_(new Banner(tr("Notice"))) {
    setAccessibleName(tr("Start page"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    QLabel* name = startHeading(QStringLiteral("Adjutant"));
    name->setPalette(paletteOf(tintOfSide(valuesOf<SideColour>().front())));
    name->setAutoFillBackground(true);
    name->setMargin(space::margin);
    name->setIndent(space::wide - space::margin + space::gap);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* across = new QHBoxLayout;
    auto* ways = new QVBoxLayout;
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(name);
    column->addWidget(notice_);
    column->addLayout(across);
    column->addStretch();

    across->setContentsMargins(QMargins() + space::wide);
    across->setSpacing(2 * space::wide);
    across->addLayout(makeRecentGames());
    across->addLayout(ways, 1);
    ways->setSpacing(space::margin);
    ways->addWidget(startHeading(tr("Play")));
    ways->addLayout(makeRuleSets());
    ways->addSpacing(space::gap);
    ways->addWidget(startHeading(tr("Your own rules")));
    ways->addWidget(makeSheetCard());
    ways->addLayout(makeOwnSamples());
    ways->addStretch();
    setWidget(page);
    setFocusPolicy(Qt::NoFocus);
}

QLayout* StartPage::makeRecentGames() {
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    QLabel* heading = startHeading(tr("Carry on"));
    heading->setIndent(space::gap);
    heading->setMinimumWidth(em(this) * 19);
    column->addWidget(heading);
    column->addSpacing(space::gap);
    const auto games = recentGamesAtHand();
    for (const RecentGame& game : games) {
        auto* button = new RecentButton(game);
        column->addWidget(button);
        connect(button, &RecentButton::clicked, this,
                [this, path = game.path] { Q_EMIT recentAsked(path); });
        setFocusProxy(focusProxy() == nullptr ? button : focusProxy());
    }
    if (games.empty()) {
        QLabel* none =
            plainLabel(tr("Every game is saved as you play, and waits for you here."), true);
        none->setForegroundRole(QPalette::PlaceholderText);
        none->setMargin(space::gap);
        none->setMaximumWidth(em(this) * 19);
        column->addWidget(none);
    }
    auto* open = new QPushButton(tr("Open a game or rules…"));
    connect(open, &QPushButton::clicked, this, &StartPage::openAsked);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(space::gap, space::margin, 0, 0);
    row->addWidget(open, 0, Qt::AlignLeft);
    column->addLayout(row);
    column->addStretch();
    return column;
}

QLayout* StartPage::makeRuleSets() {
    struct Offer {
        const RuleSet* rules;
        QString about, fresh, bare, sample;
    };

    auto* row = new QHBoxLayout;
    for (const Offer& each :
         {Offer{&republic::rules(),
                tr("American Civil War miniatures; wtj.com has the rules. Many values are "
                   "stand-ins until you check them against your sheet."),
                tr("New battle"), tr("Just the charts"), tr("Try Gettysburg")},
          Offer{&eia::rules(),
                tr("Field battles, sieges and naval battles, alone or in a campaign."),
                tr("New campaign"), tr("Just a battle"), tr("Try Ulm")}}) {
        const RuleSet* rules = each.rules;
        auto* card = new StartCard(qs(titleOf(*rules)), each.about);
        QPushButton* fresh = card->offer(each.fresh, [this, rules] { Q_EMIT newGameAsked(rules); });
        fresh->setDefault(true);
        card->offer(each.bare, [this, rules] { Q_EMIT chartsAsked(rules); });
        card->offer(each.sample, [this, rules] { Q_EMIT sampleAsked(rules); });
        row->addWidget(card, 1);
        setFocusProxy(focusProxy() == nullptr ? fresh : focusProxy());
    }
    return row;
}

QWidget* StartPage::makeSheetCard() {
    auto* card = new StartCard(
        tr("Paste or drop your rules sheet"),
        tr("A table, a workbook or a friend's chart set. You see it working before it is added."),
        StartCard::Edge::Dashed);
    card->offer(tr("Paste it"), [this] { Q_EMIT pasteAsked(); });
    card->offer(tr("Choose a file…"), [this] { Q_EMIT sheetAsked(); });
    card->offer(tr("Start with no charts"), [this] { Q_EMIT chartsAsked(&own::rules()); });
    return card;
}

QLayout* StartPage::makeOwnSamples() {
    auto* row = new QHBoxLayout;
    for (const own::SampleGame& sample : own::sampleGames()) {
        auto* card = new StartCard(qs(sample.name), qs(capitalized(sample.about)));
        card->offer(tr("Try it"), [this, &sample] { Q_EMIT ownSampleAsked(&sample); })
            ->setToolTip(tr("A small battle, ready to play"));
        card->offer(tr("Start from it"), [this, &sample] { Q_EMIT ownRulesAsked(&sample); })
            ->setToolTip(tr("Its rules with no units, for you to change"));
        row->addWidget(card, 1);
    }
    return row;
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (event->matches(QKeySequence::Paste)) {
        Q_EMIT pasteAsked();
    } else if (button != nullptr &&
               (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
