#include "ui/republic/republic_ui.h"

#include "core/base/csv.h"
#include "core/game/commands.h"
#include "core/republic/charts/list.h"
#include "core/republic/play/shares.h"
#include "core/republic/units/roster_file.h"
#include "core/store/format.h"
#include "ui/game/roll/roll_panel.h"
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
    for (const Chart* chart : inOrderOfPlay(chartsOf(document().game().charts()))) {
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
    connect(units_, &UnitsView::cardAsked, this, &RepublicUi::showCard);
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
    connect(owed, &OwedView::opened, this, &RepublicUi::openCheck);
    return owed;
}

void RepublicUi::pageChosen() {
    chosenIn_ = document().game().moment();
}

void RepublicUi::pickUnit(UnitId id, bool joins) {
    const Game& game = document().game();
    auto* front = qobject_cast<RulingPanel*>(frontPanel());
    const Unit* unit = (front == nullptr ? boardOf(game) : front->model().board()).find(id);
    if (unit == nullptr || !unit->inPlay()) {
        return;
    }
    if (auto* own = qobject_cast<RollPanel*>(frontPanel());
        own != nullptr && own->takeTarget(toInt(id))) {
        own->setFocus();
        return;
    }
    const Chart* needed = chartNeeded(game, *unit);
    if (front != nullptr) {
        RulingPanelModel& model = front->model();
        const auto role = model.roleFor(*unit);
        const bool stays = model.amending() || chosenIn_ == game.moment() || needed == nullptr ||
                           needed == &model.chart();
        const bool isAimedAt = role == Role::Target && model.isAimed() &&
                               model.request().participants.has(Role::Actor);
        front->setFocus();
        if (joins && model.join(*unit)) {
            return;
        }
        if (role && (stays || isAimedAt)) {
            model.pick(*unit, *role);
            return;
        }
        if (model.amending()) {
            return;
        }
    }
    if (needed != nullptr) {
        chosenIn_.reset();
        RulingPanelModel& model = open(*needed);
        model.pick(*unit, model.roleFor(*unit).value_or(Role::Actor));
    }
}

void RepublicUi::showCard(UnitId id) {
    if (const Unit* unit = boardOf(document().game()).find(id)) {
        showUnitCard(
            document(), id,
            [this, id, name = qs(unit->profile.name)] { Q_EMIT storyAsked(name, toInt(id)); },
            units_);
    }
}

void RepublicUi::openCheck(const Check& check) {
    openTask({findChart(check.summary.chart), check.identity.unit, check});
}

void RepublicUi::openTask(const Task& task) {
    chosenIn_.reset();
    if (task.check && task.check->identity.check == CheckKind::ShareHits) {
        open(*task.chart).show(*task.check->identity.assault);
    } else if (auto request = requestFor(document().game(), task); document().report(request)) {
        open(*task.chart).load(std::move(*request));
    }
}

void RepublicUi::openNextTask() {
    const auto tasks = tasksOf(document().game());
    auto* front = qobject_cast<RulingPanel*>(frontPanel());
    if (!tasks.empty()) {
        openTask(front == nullptr ? tasks.front()
                                  : *nextTask(tasks, &front->model().chart(),
                                              front->model().request().participants));
    } else if (const auto checks = checksOwed(document().game()); !checks.empty()) {
        openCheck(checks.front());
    }
}

void RepublicUi::followPhase() {
    RuleSetUi::followPhase();
    // Where the user picks a target too, the user also picks who goes first.
    if (const auto tasks = tasksOf(document().game());
        !tasks.empty() && tasks.front().chart->unitsIn(Role::Target) == nullptr) {
        openTask(tasks.front());
    }
}

void RepublicUi::importUnits() {
    if (const auto path = askFileToOpen(units_, tr("Import an order of battle"),
                                        tr("Tables (*.csv *.tsv *.txt)"))) {
        importFile(*path);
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
    if (!shareOffers(boardOf(game), *ruled).empty()) {
        menu.addAction(
            tr("&Share the hits"), this,
            [this, chart = ruled->request.chart, entry = *original] { open(*chart).show(entry); });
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
