#include "ui/window/workspace.h"

#include "core/game/commands.h"
#include "core/game/turn.h"
#include "core/game/view.h"
#include "ui/editor/correction.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeWidget>

namespace adjutant::ui {

Workspace::Workspace(GameDocument& document, RuleSetUi& rulesUi)
    : document_(document), rulesUi_(rulesUi), trouble_(new Banner(tr("Trouble saving"))),
      whereabouts_(new Banner(tr("Where the game is kept"))), notice_(new Banner(tr("Notice"))),
      offer_(new Banner(tr("Offer"))), hint_(new Banner(tr("Hint"))), panels_(new QStackedWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    for (Banner* banner : {trouble_, whereabouts_, notice_, offer_, hint_}) {
        column->addWidget(banner);
    }
    column->addWidget(panels_, 1);

    connect(&rulesUi, &RuleSetUi::pageAsked, this, &Workspace::showPage);
    connect(&rulesUi, &RuleSetUi::panelMade, this, [this](Panel* panel) {
        panels_->addWidget(panel);
        for (Banner* banner : {trouble_, whereabouts_, notice_, offer_, hint_}) {
            panel->alsoReach(banner);
        }
        connect(panel, &Panel::correctionAsked, this,
                [this](const CellRef& cell, const QRect& area, std::optional<EntryNumber> entry) {
                    showCorrection(document_,
                                   {cell, area, entry,
                                    [this](EntryNumber number) { rulesUi_.resolveAgain(number); }},
                                   this);
                });
    });
    connect(&document, &GameDocument::chartsChanged, this, [this] {
        if (list_) {
            listPages();
        }
        if (std::ranges::count(rulesUi_.pages(), page_, &Page::id) == 0) {
            showPage(page_);
        }
    });
    connect(&document, &GameDocument::grew, notice_, &QWidget::hide);
    connect(&document, &GameDocument::refused, this, [this](const QString& message) {
        if (!trouble_->text().contains(message)) {
            notice_->sayDismissible(Banner::Tone::Warning, message);
        }
    });
    connect(&document, &GameDocument::troubleChanged, this, &Workspace::showTrouble);
}

QWidget* Workspace::makePageList() {
    list_ = new QTreeWidget;
    list_->setAccessibleName(tr("Charts"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    listPages();
    connect(list_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        showPage({item->data(0, Qt::UserRole).toString().toStdString()});
    });
    return list_;
}

void Workspace::listPages() {
    list_->clear();
    for (const Page& listed : rulesUi_.pages()) {
        auto* item = new QTreeWidgetItem(
            list_, {listed.title, listed.shortcut.toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, qs(listed.id.text));
        if (listed.id == page_) {
            list_->setCurrentItem(item);
        }
    }
    list_->updateGeometry();
}

void Workspace::showPage(const PageId& id) {
    const auto pages = rulesUi_.pages();
    auto found = std::ranges::find(pages, id, &Page::id);
    if (found == pages.end()) {
        found = pages.begin();
    }
    page_ = found->id;
    Panel* panel = rulesUi_.panel(page_);
    panels_->setCurrentWidget(panel);

    panel->setFocus();
    if (list_) {
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(found - pages.begin())));
    }
}

Page Workspace::page() const {
    const auto pages = rulesUi_.pages();
    return *std::ranges::find(pages, page_, &Page::id);
}

void Workspace::focusPanel() {
    panels_->currentWidget()->setFocus();
}

bool Workspace::focusNextPrevChild(bool next) {
    return qobject_cast<Panel*>(panels_->currentWidget())->focusNextPrevChild(next);
}

void Workspace::followPhase() {
    const Phase* phase = findPhase(*document_.game().charts(), document_.game().moment().phase);
    if (phase != nullptr && !phase->charts.empty()) {
        showPage(rulesUi_.pageOf(phase->charts.front()));
    }
}

void Workspace::nextPhase() {
    // A name that is still being typed belongs to the phase that ends.
    focusPanel();
    Strings skipped;
    for (const OwedCheck& check : viewOwed(document_.game(), Viewer::umpire())) {
        if (check.due) {
            skipped.push_back(check.text);
        }
    }
    if (!document_.perform(nextPhaseEntry)) {
        return;
    }
    followPhase();
    if (skipped.empty()) {
        return;
    }
    constexpr std::size_t mostNamed = 3;
    const std::string more =
        skipped.size() > mostNamed ? fmt::format(" and {} more", skipped.size() - mostNamed) : "";
    skipped.resize(std::min(skipped.size(), mostNamed));
    notice_->sayDismissible(Banner::Tone::Warning,
                            tr("Moved on with checks owed: %1").arg(qs(join(skipped, "; ") + more)),
                            {{tr("Go back"), [this] {
                                  if (document_.perform(undoEntry)) {
                                      followPhase();
                                  }
                              }}});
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
