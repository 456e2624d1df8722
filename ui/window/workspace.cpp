#include "ui/window/workspace.h"

#include "core/charts/own/definition.h"
#include "core/game/commands.h"
#include "core/game/turn.h"
#include "core/game/undo.h"
#include "core/game/views/view.h"
#include "ui/editor/correction.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/appeal_banner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeWidget>

namespace adjutant::ui {

Workspace::Workspace(GameDocument& document, RuleSetUi& rulesUi)
    : document_(document), rulesUi_(rulesUi), trouble_(new Banner(tr("Trouble saving"))),
      whereabouts_(new Banner(tr("Where the game is kept"))), notice_(new Banner(tr("Notice"))),
      offer_(new Banner(tr("Offer"))), hint_(new Banner(tr("Hint"))),
      appeals_(new AppealBanner(document, rulesUi)), news_(new QWidget(this)),
      panels_(new QStackedWidget), tabs_(new ChoiceRow(tr("Chart"), {}, BigButton::Look::Tab)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->layout()->setContentsMargins(8, 2, 4, 0);
    column->addWidget(tabs_);
    connect(tabs_, &ChoiceRow::chosen, this, [this](const std::string& id) { choosePage({id}); });
    connect(&document, &GameDocument::grew, this, &Workspace::listPages);
    auto* banners = new QVBoxLayout(news_);
    banners->setContentsMargins(0, 0, 0, 0);
    banners->setSpacing(1);
    for (Banner* banner : {trouble_, whereabouts_, notice_, offer_, hint_, appeals_}) {
        banners->addWidget(banner);
    }
    column->addWidget(panels_, 1);

    connect(&rulesUi, &RuleSetUi::pageAsked, this, &Workspace::showPage);
    connect(&rulesUi, &RuleSetUi::panelMade, this, [this](Panel* panel) {
        panels_->addWidget(panel);
        panel->alsoReach(news_);
        connect(panel, &Panel::amendmentAsked, &rulesUi_, &RuleSetUi::amend);
        connect(panel, &Panel::correctionAsked, this,
                [this](const std::vector<CellRef>& cells, const QRect& area,
                       std::optional<EntryNumber> entry) {
                    showCorrection(document_,
                                   {cells, area, entry,
                                    [this](EntryNumber number) { rulesUi_.resolveAgain(number); }},
                                   this);
                });
    });
    connect(&document, &GameDocument::chartsChanged, this,
            [this, first = rulesUi.firstPage()]() mutable {
                // A game that had only plain dice goes to its first chart.
                if (std::exchange(first, rulesUi_.firstPage()) == rulesUi_.pageOf(plainDice) &&
                    first != rulesUi_.pageOf(plainDice)) {
                    showPage(first);
                } else if (std::ranges::count(rulesUi_.pages(), page_, &Page::id) == 0) {
                    showPage(page_);
                }
            });
    connect(&document, &GameDocument::grew, notice_,
            [this] { notice_->setVisible(notice_->isVisible() && document_.isNewsFromPhone()); });
    connect(&document, &GameDocument::refused, this, [this](const QString& message) {
        if (!trouble_->text().contains(message)) {
            notice_->sayDismissible(Banner::Tone::Warning, message);
        }
    });
    connect(&document, &GameDocument::undoRefused, this, &Workspace::offerToUndoAll);
    connect(&document, &GameDocument::troubleChanged, this, &Workspace::showTrouble);
}

void Workspace::listPages() {
    constexpr std::size_t mostTabs = 20;
    const Phase* phase = findPhase(*document_.game().charts(), document_.game().moment().phase);
    std::vector<Choice> tabs;
    for (const Page& listed : rulesUi_.pages()) {
        const bool isDue =
            phase != nullptr && std::ranges::any_of(phase->charts, [&](const ChartId& chart) {
                return rulesUi_.pageOf(chart) == listed.id;
            });
        // The menu has the rest.
        if (!listed.tab.isEmpty() &&
            (tabs.size() < mostTabs || isDue || listed.id == rulesUi_.pageOf(plainDice))) {
            tabs.push_back(
                {.id = listed.id.text,
                 .caption = listed.tab,
                 .bold = isDue,
                 .tip = (listed.title + "  " + listed.shortcut.toString(QKeySequence::NativeText))
                            .trimmed()});
        }
    }
    tabs_->setChoices(tabs);
    tabs_->setChosen(page_.text);
}

void Workspace::choosePage(const PageId& id) {
    showPage(id);
    rulesUi_.pageChosen();
}

/// The text grows with a large window.
void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    constexpr double most = 1.5;
    const double line = QFontMetrics(QApplication::font()).height();
    const double growth = std::clamp(
        std::floor(std::min(width() / (54 * line), height() / (43 * line)) * 10) / 10, 1.0, most);
    if (std::exchange(growth_, growth) != growth) {
        scaleText(this, growth);
    }
}

void Workspace::showPage(const PageId& id) {
    const auto pages = rulesUi_.pages();
    page_ = std::ranges::count(pages, id, &Page::id) > 0 ? id : rulesUi_.firstPage();
    Panel* panel = rulesUi_.panel(page_);
    panel->carry(news_);
    panels_->setCurrentWidget(panel);

    panel->setFocus();
    listPages();
}

Page Workspace::page() const {
    const auto pages = rulesUi_.pages();
    return *std::ranges::find(pages, page_, &Page::id);
}

void Workspace::focusPanel() {
    panels_->currentWidget()->setFocus();
}

bool Workspace::focusNextPrevChild(bool next) {
    auto* panel = qobject_cast<Panel*>(panels_->currentWidget());
    return panel != nullptr ? panel->focusNextPrevChild(next) : QWidget::focusNextPrevChild(next);
}

void Workspace::nextPhase() {
    // A name that is still being typed belongs to the phase that ends.
    focusPanel();
    Strings skipped;
    for (const OwedCheck& check : asSteps(viewOwed(document_.game(), document_.game().laptop()))) {
        if (check.due) {
            skipped.push_back(check.text);
        }
    }
    const int turn = document_.game().moment().turn;
    const auto number = document_.append(nextPhaseEntry);
    if (!document_.report(number)) {
        return;
    }
    rulesUi_.followPhase();
    const Game& game = document_.game();
    const Entry& moved = game.entry(*number);
    const auto& last = game.scenario().lastTurn;
    const std::string news =
        join({last && turn == *last && moved.moment.turn > turn
                  ? fmt::format("Turn {} was the scenario's last; you can still play on", turn)
                  : "",
              phaseAside(game, moved, game.laptop())},
             ". ");
    if (skipped.empty()) {
        if (!news.empty()) {
            notice_->sayDismissible(Banner::Tone::Notice, qs(news));
        }
        return;
    }
    constexpr std::size_t mostNamed = 3;
    const std::string more =
        skipped.size() > mostNamed ? fmt::format(" and {} more", skipped.size() - mostNamed) : "";
    skipped.resize(std::min(skipped.size(), mostNamed));
    notice_->sayDismissible(
        Banner::Tone::Warning,
        qs(join({news, "Moved on with checks owed: " + join(skipped, "; ") + more}, ". ")),
        {{tr("Go back"), [this] {
              if (document_.perform(undoEntry)) {
                  rulesUi_.followPhase();
              }
          }}});
}

void Workspace::offerToUndoAll(const QString& refusal) {
    const std::vector<Command> commands = undoWithAllThatRests(document_.game());
    // The refusal was of an earlier one among several undos.
    if (commands.size() == 1 || !document_.game().hasUmpire()) {
        notice_->sayDismissible(Banner::Tone::Warning, refusal);
        return;
    }
    const auto takeBack = [this, commands] {
        const Moment before = document_.game().moment();
        if (document_.performTogether(commands) && document_.game().moment() != before) {
            rulesUi_.followPhase();
        }
    };
    notice_->sayDismissible(
        Banner::Tone::Warning, refusal,
        {{commands.size() == 2 ? tr("Take back both") : tr("Take back all %1").arg(commands.size()),
          takeBack}});
}

void Workspace::showTrouble() {
    const auto trouble = document_.trouble();
    if (!trouble) {
        trouble_->hide();
        return;
    }
    std::vector<Banner::Button> buttons{
        {tr("Save elsewhere…"), [this] { Q_EMIT saveElsewhereAsked(); }}};
    QString text = messageOf(*trouble);
    const bool replaced = trouble->cause == Cause::Replaced;
    if (replaced) {
        text += tr(". Nothing more is written to it");
    }
    if (document_.entryWaits()) {
        const auto waiting = document_.session().waitingEntry();
        text = tr("Not saved. %1. The entry%2 waits.")
                   .arg(text, waiting && !waiting->dice.empty()
                                  ? tr(", with its roll of %1,").arg(qs(diceText(waiting->dice)))
                                  : QString());
        if (!replaced) {
            buttons.insert(buttons.begin(),
                           {tr("Retry"), [this] { document_.report(document_.retry()); }});
        }
        buttons.push_back(
            {tr("Discard"), [this] {
                 if (confirm(this, tr("Discard the entry that waits?"), tr("Discard"))) {
                     document_.discardWaiting();
                 }
             }});
    }
    if (replaced) {
        buttons.insert(buttons.begin(), {tr("Keep both"), [this] { Q_EMIT keepBothAsked(); }});
    }
    trouble_->say(Banner::Tone::Warning, text, buttons);
}

} // namespace adjutant::ui
