#include "ui/republic/republic_ui.h"

#include "core/base/files/csv.h"
#include "core/game/commands.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/rules/republic/units/vocabulary.h"
#include "core/store/format.h"
#include "ui/chart/owed_view.h"
#include "ui/chart/ruling_panel.h"
#include "ui/republic/charts/layouts.h"
#include "ui/republic/formation_dialog.h"
#include "ui/republic/player_grid.h"
#include "ui/republic/turn_panel.h"
#include "ui/republic/unit_dialogs.h"
#include "ui/republic/units_view.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace adjutant::ui {
using namespace republic;

std::vector<Page> RepublicUi::rulePages() const {
    std::vector<Page> all;
    for (const Chart* chart :
         inOrderOfPlay(document().game().rules(), *document().game().charts())) {
        const ChartFacts& facts = chart->facts();
        all.push_back({{facts.id.text},
                       qs(facts.title),
                       QKeySequence(QStringLiteral("Ctrl+%1").arg((all.size() + 1) % 10)),
                       qs(nameOr(facts.tab, facts.title))});
    }
    all.push_back({{"player-grid"}, tr("Player grid"), QKeySequence("Ctrl+G")});
    all.push_back({{"turn-sequence"}, tr("Turn sequence"), QKeySequence("Ctrl+T")});
    return all;
}

Panel* RepublicUi::makePanel(const PageId& id) {
    if (findChart(document().game(), {id.text}) != nullptr) {
        return nullptr;
    }
    if (id.text == "player-grid") {
        return new PlayerGrid(document());
    }
    auto* turn = new TurnPanel(document());
    connect(turn, &TurnPanel::chartAsked, this,
            [this](const ChartId& chart) { Q_EMIT pageAsked(pageOf(chart)); });
    return turn;
}

Layout RepublicUi::layoutFor(const ChartId& chart) const {
    return layoutOf(chart);
}

QWidget* RepublicUi::makeUnitsView() {
    units_ = new UnitsView(document());
    connect(units_, &UnitsView::unitClicked, this, &RepublicUi::clickUnit);
    connect(units_, &UnitsView::cardAsked, this, &RepublicUi::showCard);
    connect(units_, &UnitsView::formationAsked, this, [this](const Division& formation) {
        showFormationDialog(document(), formation, units_);
    });
    connect(units_, &UnitsView::importAsked, this, &RepublicUi::importUnits);
    connect(units_, &UnitsView::addAsked, this,
            [this] { showUnitDialog(document(), std::nullopt, units_); });
    connect(units_, &UnitsView::left, this, [this] {
        if (Panel* front = frontPanel()) {
            front->setFocus();
        }
    });
    connect(this, &RuleSetUi::panelMade, units_, [this](Panel* made) {
        connect(made, &Panel::refreshed, units_,
                [this, made] { units_->setPicked(made->picked()); });
    });
    connect(units_, &UnitsView::pasteAsked, this, &RepublicUi::pasteUnits);
    connect(this, &RuleSetUi::entryChosen, units_, &UnitsView::showAfter);
    return units_;
}

QWidget* RepublicUi::makeOwedView() {
    auto* owed = new OwedView(document());
    connect(owed, &OwedView::opened, this,
            [this](const Check& check) { openTask(taskFor(document().game(), check)); });
    return owed;
}

void RepublicUi::clickUnit(UnitId id, bool joins) {
    const auto unit = document().game().board().unit(id);
    if (!unit || !unit->awaited) {
        pickUnit(id, joins);
    } else if (unit->isLeader) {
        // He stands in his formation's heading, and comes on with it.
        showFormationDialog(document(), unit->formation(), units_);
    } else {
        showCard(id);
    }
}

void RepublicUi::showCard(UnitId id) {
    if (const Unit* unit = boardOf(document().game()).find(id)) {
        showUnitCard(
            document(), id, [this, id, name = qs(unit->label)] { Q_EMIT storyAsked(name, id); },
            units_);
    }
}

void RepublicUi::addUnitActions(QMenu& menu) {
    menu.addAction(tr("&Find a unit"), QKeySequence("F3"), this, [this] {
        Q_EMIT unitsAsked();
        units_->focusSearch();
    });
    menu.addAction(tr("&Add a unit…"), QKeySequence("Ctrl+U"), this,
                   [this] { showUnitDialog(document(), std::nullopt, units_); });
    menu.addAction(tr("&Import an order of battle…"), QKeySequence("Ctrl+I"), this,
                   &RepublicUi::importUnits);
    menu.addAction(tr("&Paste from a spreadsheet…"), QKeySequence("Ctrl+Shift+V"), this,
                   &RepublicUi::pasteUnits);
    menu.addAction(tr("F&ormations and arrivals…"), QKeySequence("Ctrl+Shift+U"), this,
                   [this] { showFormationDialog(document(), {}, units_); });
    menu.addAction(tr("&Export the starting order of battle…"), this,
                   [this] { exportUnits(RosterExport::Starting); });
    menu.addAction(tr("Export the &survivors…"), this,
                   [this] { exportUnits(RosterExport::Survivors); });
}

void RepublicUi::exportUnits(RosterExport which) {
    document().report(
        askFileToSave(units_, tr("Export the order of battle"),
                      which == RosterExport::Starting ? tr("order-of-battle") : tr("survivors"),
                      ".csv", tr("CSV"))
            .and_then([&](const Path& path) {
                return writeExport(path, rosterCsv(boardOf(document().game()).units(), which));
            }));
}

} // namespace adjutant::ui
