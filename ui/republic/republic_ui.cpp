#include "ui/republic/republic_ui.h"

#include "core/base/csv.h"
#include "core/game/commands.h"
#include "core/republic/charts/list.h"
#include "core/republic/play/shares.h"
#include "core/republic/units/roster_file.h"
#include "core/store/format.h"
#include "ui/republic/owed_view.h"
#include "ui/republic/player_grid.h"
#include "ui/republic/roster_preview.h"
#include "ui/republic/ruling_panel.h"
#include "ui/republic/turn_panel.h"
#include "ui/republic/umpire_dialogs.h"
#include "ui/republic/unit_dialogs.h"
#include "ui/republic/units_view.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace adjutant::ui {
using namespace republic;

std::vector<Page> RepublicUi::rulePages() const {
    std::vector<Page> all;
    for (const Chart* chart : allCharts()) {
        all.push_back({{chart->id().text},
                       qs(chart->facts().title),
                       QKeySequence(QStringLiteral("Ctrl+%1").arg((all.size() + 1) % 10))});
    }
    all.push_back({{"player-grid"}, tr("Player grid"), QKeySequence("Ctrl+G")});
    all.push_back({{"turn-sequence"}, tr("Turn sequence"), QKeySequence("Ctrl+T")});
    return all;
}

Panel* RepublicUi::makePanel(const PageId& id) {
    if (const Chart* chart = findChart({id.text})) {
        return new RulingPanel(document(), *chart);
    }
    if (id.text == "player-grid") {
        return new PlayerGrid(document());
    }
    auto* turn = new TurnPanel(document());
    connect(turn, &TurnPanel::chartAsked, this,
            [this](const ChartId& chart) { Q_EMIT pageAsked(pageOf(chart)); });
    return turn;
}

RulingPanelModel& RepublicUi::open(const Chart& chart) {
    Q_EMIT pageAsked({chart.id().text});
    return qobject_cast<RulingPanel*>(panel({chart.id().text}))->model();
}

QWidget* RepublicUi::makeUnitsView() {
    units_ = new UnitsView(document());
    connect(units_, &UnitsView::unitClicked, this, &RepublicUi::pickUnit);
    connect(units_, &UnitsView::pasteAsked, this, &RepublicUi::pasteUnits);
    connect(this, &RuleSetUi::entryChosen, units_, &UnitsView::showAfter);
    return units_;
}

QWidget* RepublicUi::makeOwedView() {
    auto* owed = new OwedView(document());
    connect(owed, &OwedView::opened, this, &RepublicUi::openCheck);
    return owed;
}

void RepublicUi::pickUnit(UnitId id) {
    const Unit* unit = boardOf(document().game()).find(id);
    if (unit == nullptr) {
        return;
    }
    Q_EMIT storyAsked(qs(unit->profile.name), toInt(id));
    if (auto* front = qobject_cast<RulingPanel*>(frontPanel())) {
        front->model().pick(id);
        front->setFocus();
    }
}

void RepublicUi::openCheck(const Check& check) {
    if (check.identity.check == CheckKind::ShareHits) {
        showShareDialog(document(), *check.identity.assault, units_);
    } else if (auto request = requestFor(document().game(), check); document().report(request)) {
        open(*request->chart).load(std::move(*request));
    }
}

void RepublicUi::openFirstOwed() {
    const auto checks = checksOwed(document().game());
    const auto due =
        std::ranges::find_if(checks, [](const Check& check) { return check.summary.due; });
    if (!checks.empty()) {
        openCheck(due == checks.end() ? checks.front() : *due);
    }
}

void RepublicUi::addUnitActions(QMenu& menu) {
    menu.addAction(tr("&Find a unit"), QKeySequence("F3"), this, [this] {
        Q_EMIT unitsAsked();
        units_->focusSearch();
    });
    menu.addAction(tr("&Add a unit…"), QKeySequence("Ctrl+U"), this,
                   [this] { showUnitDialog(document(), std::nullopt, units_); });
    menu.addAction(tr("&Import an order of battle…"), QKeySequence("Ctrl+I"), this, [this] {
        if (const auto path = askFileToOpen(units_, tr("Import an order of battle"),
                                            tr("Tables (*.csv *.tsv *.txt)"))) {
            importFile(*path);
        }
    });
    menu.addAction(tr("&Paste from a spreadsheet…"), QKeySequence("Ctrl+Shift+V"), this,
                   &RepublicUi::pasteUnits);
    menu.addAction(tr("&Export the order of battle…"), this, &RepublicUi::exportUnits);
}

bool RepublicUi::importFile(const Path& path) {
    if (const auto bytes = readFile(path, largestRoster); document().report(bytes)) {
        showRosterPreview(document(), *bytes, units_);
    }
    return true;
}

void RepublicUi::pasteUnits() {
    showRosterPreview(document(), QApplication::clipboard()->text().toStdString(), units_);
}

void RepublicUi::exportUnits() {
    document().report(askFileToSave(units_, tr("Export the order of battle"), tr("order-of-battle"),
                                    ".csv", tr("CSV"))
                          .and_then([&](const Path& path) {
                              return writeExport(path,
                                                 rosterCsv(boardOf(document().game()).units()));
                          }));
}

void RepublicUi::addRulingActions(QMenu& menu, EntryNumber number) {
    const Game& game = document().game();
    const auto original = amendable(game, number);
    const Ruled* ruled = original ? ruledOf(game.inForce(*original)) : nullptr;
    if (ruled == nullptr) {
        return;
    }
    menu.addAction(tr("&Amend…\tF2"), this, [this, number] { amendRuling(number); });
    menu.addAction(tr("&Resolve again with its dice"), this,
                   [this, number] { resolveRulingAgain(number); });
    menu.addAction(tr("&Overrule…"), this,
                   [this, entry = *original] { showOverruleDialog(document(), entry, units_); });
    const Participants& participants = ruled->request.participants;
    if (!leadTakesAll(*ruled).empty() &&
        (participants.actors.size() > 1 || participants.targets.size() > 1)) {
        menu.addAction(tr("&Share the hits…"), this,
                       [this, entry = *original] { showShareDialog(document(), entry, units_); });
    }
}

void RepublicUi::amendRuling(EntryNumber number) {
    if (auto past = reopen(document().game(), number); document().report(past)) {
        open(*past->request.chart).amend(std::move(*past));
    }
}

void RepublicUi::resolveRulingAgain(EntryNumber number) {
    const auto past = reopen(document().game(), number);
    if (!document().report(past)) {
        return;
    }
    RulingPanelModel& model = open(*past->request.chart);
    model.amend(*past);
    // If it now needs more dice, the panel stays open and asks for them.
    if (amendEntry(document().game(), *past)) {
        model.submit();
    }
}

} // namespace adjutant::ui
