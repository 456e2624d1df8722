#include "ui/republic/republic_ui.h"

#include "core/game/commands.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/shares.h"
#include "ui/chart/ruling_panel.h"
#include "ui/chart/units_view.h"
#include "ui/republic/charts/layouts.h"
#include "ui/republic/formation_dialog.h"
#include "ui/republic/player_grid.h"
#include "ui/republic/turn_panel.h"
#include "ui/republic/unit_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QMenu>

namespace adjutant::ui {
using namespace republic;

static const PageId playerGridPage{"player-grid"};

RepublicUi::RepublicUi(GameDocument& document) : RuleSetUi(document) {
    connect(this, &RuleSetUi::panelMade, this, [this](const Panel* made) {
        connect(made, &Panel::gridAsked, this, [this](const ChartId& chart) {
            Q_EMIT pageAsked(playerGridPage);
            qobject_cast<PlayerGrid*>(panel(playerGridPage))->choose(chart);
        });
    });
}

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
    all.push_back({playerGridPage, tr("Player grid"), QKeySequence("Ctrl+G")});
    all.push_back({{"turn-sequence"}, tr("Turn sequence"), QKeySequence("Ctrl+T")});
    return all;
}

Panel* RepublicUi::makePanel(const PageId& id) {
    if (findChart(document().game(), {id.text}) != nullptr) {
        return nullptr;
    }
    if (id == playerGridPage) {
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
    units_ =
        makeBoard([this](UnitId id) { return boardOf(document().game()).find(id)->profile.notes; });
    connect(units_, &UnitsView::formationAsked, this, [this](const Division& formation) {
        if (maySeeUnits()) {
            showFormationDialog(document(), formation, units_);
        }
    });
    return units_;
}

void RepublicUi::addUnit() {
    if (maySeeUnits()) {
        showUnitDialog(document(), std::nullopt, units_);
    }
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
    RuleSetUi::addUnitActions(menu);
    menu.addAction(tr("F&ormations and arrivals…"), QKeySequence("Ctrl+Shift+U"), this, [this] {
        if (maySeeUnits()) {
            showFormationDialog(document(), {}, units_);
        }
    });
}

} // namespace adjutant::ui
