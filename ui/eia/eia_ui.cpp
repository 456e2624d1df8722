#include "ui/eia/eia_ui.h"

#include "core/eia/play/commands.h"
#include "ui/eia/army_dialog.h"
#include "ui/eia/battle_dialogs.h"
#include "ui/eia/battle_panel.h"
#include "ui/eia/tables_panel.h"
#include "ui/widgets/qt_text.h"

#include <QListWidget>
#include <QMenu>

namespace adjutant::ui {
using namespace eia;

std::vector<Page> EiaUi::rulePages() const {
    return {{{battleChart.text}, tr("Battle"), QKeySequence("Ctrl+1"), tr("Battle")},
            {{"tables"}, tr("Tables"), QKeySequence("Ctrl+2"), tr("Tables")}};
}

Panel* EiaUi::makePanel(const PageId& id) {
    if (id.text == battleChart.text) {
        return new BattlePanel(document());
    }
    return new TablesPanel(document());
}

QWidget* EiaUi::makeUnitsView() {
    armies_ = new QListWidget;
    armies_->setAccessibleName(tr("Armies"));
    armies_->setWordWrap(true);
    armies_->setResizeMode(QListView::Adjust);
    armies_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    armies_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(armies_, &QWidget::customContextMenuRequested, this, &EiaUi::showArmyMenu);
    connect(armies_, &QListWidget::itemClicked, this, [this] {
        if (const Army* army = chosenArmy()) {
            Q_EMIT storyAsked(qs(army->name), toInt(army->id));
        }
    });
    connect(armies_, &QListWidget::itemActivated, this, [this] {
        if (const Army* army = chosenArmy()) {
            showArmyDialog(document(), *army, armies_);
        }
    });
    connect(&document(), &GameDocument::grew, this, [this] { listArmies(std::nullopt); });
    connect(this, &RuleSetUi::entryChosen, this, &EiaUi::listArmies);
    listArmies(std::nullopt);
    return armies_;
}

void EiaUi::listArmies(std::optional<EntryNumber> after) {
    const Game& game = document().game();
    const auto past = after ? game.boardBefore(EntryNumber{toInt(*after) + 1}) : nullptr;
    const auto units = game.rules().units(game, past ? *past : game.board(), Viewer::umpire());
    while (armies_->count() > std::ssize(units)) {
        delete armies_->item(armies_->count() - 1);
    }
    for (int row = 0; row < std::ssize(units); ++row) {
        const UnitSummary& unit = units[row];
        QListWidgetItem* item =
            row < armies_->count() ? armies_->item(row) : new QListWidgetItem(armies_);
        // A blank line parts the armies: with setSpacing, Qt would cut the last words off.
        item->setText(
            qs(join({unit.name + (after ? fmt::format(", after entry {}", toInt(*after)) : ""),
                     unit.kind, unit.state},
                    "\n")) +
            '\n');
        item->setData(Qt::UserRole, unit.id);
    }
}

const Army* EiaUi::chosenArmy() const {
    return armies_->currentItem() == nullptr
               ? nullptr
               : boardOf(document().game())
                     .find(ArmyId{armies_->currentItem()->data(Qt::UserRole).toInt()});
}

void EiaUi::showArmyMenu(const QPoint& at) {
    auto* menu = new QMenu(armies_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Army* chosen = chosenArmy()) {
        for (const Role role : bothRoles) {
            menu->addAction(
                    tr("Use as the %1").arg(qs(nameOf(role))), this,
                    [this, role, army = *chosen] {
                        Q_EMIT pageAsked({battleChart.text});
                        qobject_cast<BattlePanel*>(panel({battleChart.text}))->loadArmy(role, army);
                    })
                ->setEnabled(boardOf(document().game()).battle() == nullptr);
        }
        menu->addAction(tr("&Edit…"), this,
                        [this, army = *chosen] { showArmyDialog(document(), army, armies_); });
        menu->addAction(tr("&Disband"), this, [this, id = chosen->id] {
            document().perform([id](const Game& game) { return disbandEntry(game, id); });
        });
    }
    menu->addAction(tr("&Add an army…"), this, [this] { showArmyDialog(document(), {}, armies_); });
    menu->popup(armies_->viewport()->mapToGlobal(at));
}

void EiaUi::addUnitActions(QMenu& menu) {
    menu.addAction(tr("&Go to the armies"), QKeySequence("F3"), this, [this] {
        Q_EMIT unitsAsked();
        armies_->setFocus();
    });
    menu.addAction(tr("&Add an army…"), QKeySequence("Ctrl+U"), this,
                   [this] { showArmyDialog(document(), {}, armies_); });
}

void EiaUi::addRulingActions(QMenu& menu, EntryNumber number) {
    const Entry& entry = document().game().entry(number);
    if (!entry.dice.empty()) {
        menu.addAction(tr("&Amend the die…\tF2"), this, [this, number] { amendRuling(number); });
    }
    if (canBeTakenAgain(entry)) {
        menu.addAction(tr("&Resolve again"), this, [this, number] { resolveRulingAgain(number); });
    }
}

void EiaUi::amendRuling(EntryNumber number) {
    showAmendDieDialog(document(), number, armies_);
}

void EiaUi::resolveRulingAgain(EntryNumber number) {
    document().perform([number](const Game& game) { return amendStepEntry(game, number); });
}

void EiaUi::openNextTask() {
    Q_EMIT pageAsked({battleChart.text});
}

} // namespace adjutant::ui
