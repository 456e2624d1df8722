#include "ui/eia/eia_ui.h"

#include "core/game/views/report_maker.h"
#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/store/format.h"
#include "ui/chart/ruling_panel.h"
#include "ui/eia/army_dialog.h"
#include "ui/eia/battle/battle_panel.h"
#include "ui/eia/campaign_dialogs.h"
#include "ui/eia/forces_board.h"
#include "ui/eia/forces_view.h"
#include "ui/eia/naval_panel.h"
#include "ui/eia/tables_panel.h"
#include "ui/game/change_form.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QMenu>

namespace adjutant::ui {

using namespace eia;

namespace {

PageId pageFor(BattleKind kind) {
    return {isInTheField(kind) ? battleChart.text : nameOf(kind)};
}

const Unit* unitIn(const Game& game, UnitId id) {
    return boardOf(game).campaign().find(id);
}

} // namespace

std::vector<Page> EiaUi::rulePages() const {
    return {{pageFor(BattleKind::Field), tr("Field battle"), QKeySequence("Ctrl+1"),
             tr("Field battle")},
            {pageFor(BattleKind::Trivial), tr("Trivial combat"), QKeySequence("Ctrl+3"),
             tr("Trivial combat")},
            {pageFor(BattleKind::SiegeAssault), tr("Siege assault"), QKeySequence("Ctrl+4"),
             tr("Siege assault")},
            {{navalChart.text}, tr("Naval battle"), QKeySequence("Ctrl+5"), tr("Naval battle")},
            {{"tables"}, tr("Tables"), QKeySequence("Ctrl+2"), tr("Tables")}};
}

Panel* EiaUi::makePanel(const PageId& id) {
    for (const BattleKind kind : valuesOf<BattleKind>()) {
        if (id == pageFor(kind)) {
            return new BattlePanel(document(), kind);
        }
    }
    if (id.text == navalChart.text) {
        return new NavalPanel(document());
    }
    return id == pageOf(plainDice) ? nullptr : new TablesPanel(document());
}

ForcesPanel& EiaUi::open(const PageId& id) {
    Q_EMIT pageAsked(id);
    return *qobject_cast<ForcesPanel*>(panel(id));
}

ForcesPanel* EiaUi::openFor(EntryNumber number) {
    const Record* record = recordOf(document().game().subjectOf(document().game().entry(number)));
    if (record == nullptr || (!record->battle && !record->naval)) {
        return nullptr;
    }
    return &open(record->naval ? PageId{navalChart.text}
                               : pageFor(record->battle->situation.ground.kind));
}

QWidget* EiaUi::makeUnitsView() {
    forces_ = new ForcesView(document());
    const ForcesBoard* board = &forces_->board();
    connect(board, &ForcesBoard::unitClicked, this, &EiaUi::clickUnit);
    connect(board, &ForcesBoard::cardAsked, this, &EiaUi::showForcesCard);
    connect(board, &ForcesBoard::menuAsked, this, &EiaUi::showMenu);
    connect(board, &ForcesBoard::changeAsked, this,
            [this](const QString& power, UnitId unit, const QPoint& at) {
                showChangePopup(document(),
                                {.unit = unit, .side = unit == UnitId{} ? power.toStdString() : ""},
                                at, forces_);
            });
    connect(board, &ForcesBoard::dragged, this, [this](UnitId unit, UnitId leader) {
        if (const Unit* moved = unitIn(document().game(), unit);
            maySeeUnits() && moved != nullptr && moved->leader != leader) {
            document().perform([=](const Game& game) { return attachEntry(game, unit, leader); });
        }
    });
    connect(forces_, &ForcesView::pasteAsked, this, &EiaUi::pasteUnits);
    connect(forces_, &ForcesView::importAsked, this, &EiaUi::importUnits);
    connect(forces_, &ForcesView::addAsked, this,
            [this] { showForceDialog(document(), {}, forces_); });
    connect(forces_, &ForcesView::left, this, [this] {
        if (Panel* front = frontPanel()) {
            front->setFocus();
        }
    });
    connect(this, &RuleSetUi::panelMade, forces_, [this](Panel* made) {
        connect(made, &Panel::refreshed, forces_, [this, made] {
            if (made->isVisible()) {
                forces_->board().setPicked(made->picked());
            }
        });
    });
    connect(this, &RuleSetUi::entryChosen, forces_, [this](std::optional<EntryNumber> number) {
        forces_->showAfter(number);
        // The history keeps the keys.
        const QPointer<QWidget> focus = QApplication::focusWidget();
        if (ForcesPanel* opened = number ? openFor(*number) : nullptr) {
            opened->open(*number);
            if (focus && !opened->isAncestorOf(focus)) {
                focus->setFocus();
            }
        }
    });
    return forces_;
}

void EiaUi::clickUnit(UnitId unit, bool ally) {
    if (!maySeeUnits()) {
        return;
    }
    if (qobject_cast<RulingPanel*>(frontPanel()) != nullptr) {
        pickUnit(unit, ally);
        return;
    }
    const Board& board = boardOf(document().game());
    if (const Army* kept = board.find(armyIdOf(unit))) {
        Q_EMIT storyAsked(qs(kept->name), unit);
    }
    const Unit* picked = unitIn(document().game(), unit);
    if (picked == nullptr) {
        return;
    }
    auto* front = qobject_cast<ForcesPanel*>(frontPanel());
    const bool atSea = qobject_cast<NavalPanel*>(front) != nullptr;
    const auto leads = [&](UnitKind kind) {
        return board.campaign().withFollowers(picked->id, kind).size() > 1;
    };
    const bool sails =
        picked->kind != UnitKind::Leader
            ? picked->kind == UnitKind::Fleet
            : (leads(UnitKind::Fleet) == leads(UnitKind::Corps) ? atSea : leads(UnitKind::Fleet));
    if (front == nullptr || sails != atSea) {
        front = &open(sails ? PageId{navalChart.text} : pageFor(BattleKind::Field));
    }
    if (!front->pick(picked->id, ally)) {
        Q_EMIT storyAsked(qs(picked->name), unit);
    }
    front->setFocus();
}

void EiaUi::showForcesCard(const QString& power, UnitId unit) {
    if (unit != UnitId{} && !maySeeUnits()) {
        return;
    }
    if (const Unit* known = unitIn(document().game(), unit)) {
        showForceDialog(document(), *known, forces_);
    } else if (const Army* kept = boardOf(document().game()).find(armyIdOf(unit))) {
        showArmyDialog(document(), *kept, forces_);
    } else if (!power.isEmpty()) {
        showPointsDialog(document(), power.toStdString(), forces_);
    }
}

void EiaUi::showMenu(const QString& power, UnitId unit, const QPoint& at) {
    if (unit != UnitId{} && !maySeeUnits()) {
        return;
    }
    auto* menu = new QMenu(forces_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Unit* known = unitIn(document().game(), unit);
    const Army* kept = boardOf(document().game()).find(armyIdOf(unit));
    for (const Role role : bothRoles) {
        if (kept != nullptr) {
            menu->addAction(
                tr("Use as the %1").arg(qs(nameOf(role))), this, [this, role, army = *kept] {
                    auto* front = qobject_cast<BattlePanel*>(frontPanel());
                    (front != nullptr
                         ? front
                         : qobject_cast<BattlePanel*>(&open(pageFor(BattleKind::Field))))
                        ->loadArmy(role, army);
                });
        }
    }
    if (known != nullptr || kept != nullptr) {
        menu->addAction(tr("&Edit…"), this, [this, unit] { showForcesCard({}, unit); });
        menu->addAction(tr("Its &story"), this,
                        [this, unit, name = qs(known != nullptr ? known->name : kept->name)] {
                            Q_EMIT storyAsked(name, unit);
                        });
        menu->addAction(kept != nullptr ? tr("&Disband") : tr("&Remove"), this, [this, unit] {
            document().perform([unit](const Game& game) {
                return isKeptArmy(unit) ? disbandEntry(game, armyIdOf(unit))
                                        : removeEntry(game, unit);
            });
        });
        menu->addSeparator();
    }
    if (kept == nullptr && !power.isEmpty()) {
        menu->addAction(tr("Adjust the &political points…"), this,
                        [this, power] { showForcesCard(power, {}); });
    }
    menu->addAction(tr("&Add a corps, fleet or leader…"), this, [this, power] {
        showForceDialog(document(), {.power = power.toStdString()}, forces_);
    });
    menu->popup(at);
}

void EiaUi::addUnitActions(QMenu& menu) {
    menu.addAction(tr("&Find a corps or leader"), QKeySequence("F3"), this, [this] {
        Q_EMIT unitsAsked();
        forces_->focusSearch();
    });
    menu.addAction(tr("Add a &corps, fleet or leader…"), QKeySequence("Ctrl+Shift+U"), this,
                   [this] { showForceDialog(document(), {}, forces_); });
    menu.addAction(tr("&Add an army…"), QKeySequence("Ctrl+U"), this, [this] {
        if (maySeeUnits()) {
            showArmyDialog(document(), {}, forces_);
        }
    });
    menu.addAction(tr("Adjust political p&oints…"), this,
                   [this] { showPointsDialog(document(), {}, forces_); });
    menu.addAction(tr("&Import the forces…"), QKeySequence("Ctrl+I"), this, &EiaUi::importUnits);
    menu.addAction(tr("&Paste from a spreadsheet…"), QKeySequence("Ctrl+Shift+V"), this,
                   &EiaUi::pasteUnits);
    menu.addAction(tr("&Export the forces as they stand…"), this, [this] {
        const Campaign& campaign = boardOf(document().game()).campaign();
        exportForces({campaign.units(), campaign.powers()});
    });
    menu.addAction(tr("Export the &starting forces…"), this,
                   [this] { exportForces(forcesAtStart(document().game())); });
}

void EiaUi::exportForces(const Forces& forces) {
    if (!document().report(checkMayPrint(document().game(), Viewer::umpire()))) {
        return;
    }
    document().report(
        askFileToSave(forces_, tr("Export the forces"), tr("forces"), ".csv", tr("CSV"))
            .and_then([&](const Path& path) {
                return writeExport(path, forcesCsv(chartsOf(document().game().charts()), forces));
            }));
}

void EiaUi::addEntryActions(QMenu& menu, EntryNumber number) {
    const Entry& entry = document().game().entry(number);
    if (!showsWhenChosen(entry)) {
        RuleSetUi::addEntryActions(menu, number);
        return;
    }
    if (!entry.dice.empty()) {
        menu.addAction(tr("&Amend the die…\tF2"), this, [this, number] { amend(number); });
    }
    menu.addAction(tr("&Resolve again"), this, [this, number] { resolveAgain(number); });
}

void EiaUi::amend(EntryNumber number) {
    if (ForcesPanel* opened = openFor(number)) {
        opened->amend(number);
    } else {
        RuleSetUi::amend(number);
    }
}

void EiaUi::resolveAgain(EntryNumber number) {
    if (ForcesPanel* opened = openFor(number)) {
        opened->fightAgain(number);
    } else {
        RuleSetUi::resolveAgain(number);
    }
}

void EiaUi::openNextTask() {
    const auto step = boardOf(document().game()).lastStep();
    if (step) {
        openFor(*step)->open(*step);
    } else {
        open(pageFor(BattleKind::Field));
    }
}

bool EiaUi::showsWhenChosen(const Entry& entry) const {
    return entry.chart == battleChart || entry.chart == navalChart;
}

} // namespace adjutant::ui
