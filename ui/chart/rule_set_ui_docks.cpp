// The army board and the checks owed, for any rules.

#include "core/game/rosters.h"
#include "core/game/views/report_maker.h"
#include "core/store/format.h"
#include "ui/chart/owed_view.h"
#include "ui/chart/rule_set_ui.h"
#include "ui/chart/stats_form.h"
#include "ui/chart/units_view.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QMenu>

namespace adjutant::ui {

QWidget* RuleSetUi::makeOwedView() {
    auto* owed = new OwedView(document_);
    connect(owed, &OwedView::opened, this,
            [this](const Check& check) { openTask(taskFor(document_.game(), check)); });
    return owed;
}

UnitsView* RuleSetUi::makeBoard(std::function<std::string(UnitId)> notes) {
    units_ = new UnitsView(document_, std::move(notes));
    connect(units_, &UnitsView::unitClicked, this, [this](UnitId id, bool joins) {
        if (maySeeUnits()) {
            clickUnit(id, joins);
        }
    });
    connect(units_, &UnitsView::cardAsked, this, [this](UnitId id) {
        if (maySeeUnits()) {
            showCard(id);
        }
    });
    connect(units_, &UnitsView::sideAsked, this, [this](const QString& side) {
        showStatsDialog(document_, {.side = side.toStdString()}, units_);
    });
    connect(units_, &UnitsView::importAsked, this, &RuleSetUi::importUnits);
    connect(units_, &UnitsView::pasteAsked, this, &RuleSetUi::pasteUnits);
    connect(units_, &UnitsView::addAsked, this, &RuleSetUi::addUnit);
    connect(units_, &UnitsView::left, this, [this] {
        if (Panel* front = frontPanel()) {
            front->setFocus();
        }
    });
    connect(this, &RuleSetUi::panelMade, units_, [this](Panel* made) {
        connect(made, &Panel::refreshed, units_,
                [this, made] { units_->setPicked(made->picked()); });
    });
    connect(this, &RuleSetUi::entryChosen, units_, &UnitsView::showAfter);
    return units_;
}

void RuleSetUi::addUnitActions(QMenu& menu) {
    menu.addAction(tr("&Find a unit"), QKeySequence("F3"), this, [this] {
        Q_EMIT unitsAsked();
        units_->focusSearch();
    });
    menu.addAction(tr("&Add a unit…"), QKeySequence("Ctrl+U"), this, &RuleSetUi::addUnit);
    menu.addAction(tr("&Import an order of battle…"), QKeySequence("Ctrl+I"), this,
                   &RuleSetUi::importUnits);
    menu.addAction(tr("&Paste from a spreadsheet…"), QKeySequence("Ctrl+Shift+V"), this,
                   &RuleSetUi::pasteUnits);
    menu.addAction(tr("&Export the starting order of battle…"), this,
                   [this] { exportUnits(RosterExport::Starting); });
    menu.addAction(tr("Export the &survivors…"), this,
                   [this] { exportUnits(RosterExport::Survivors); });
}

void RuleSetUi::exportUnits(RosterExport which) {
    const Game& game = document_.game();
    if (!document_.report(checkMayPrint(game, Viewer::umpire()))) {
        return;
    }
    document_.report(
        askFileToSave(units_, tr("Export the order of battle"),
                      which == RosterExport::Starting ? tr("order-of-battle") : tr("survivors"),
                      ".csv", tr("CSV"))
            .and_then([&](const Path& path) {
                return game.rules()
                    .rosters()
                    ->csv(game, which)
                    .and_then([&](const std::string& csv) { return writeExport(path, csv); });
            }));
}

} // namespace adjutant::ui
