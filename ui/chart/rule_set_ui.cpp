#include "ui/chart/rule_set_ui.h"

#include "core/base/files/files.h"
#include "core/charts/facets.h"
#include "core/charts/own/table_chart.h"
#include "core/game/commands.h"
#include "core/game/players/no_umpire.h"
#include "core/game/turn.h"
#include "ui/chart/overrule_dialog.h"
#include "ui/chart/ruling_panel.h"
#include "ui/game/roster/roster_preview.h"
#include "ui/widgets/clipboard.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QMenu>

namespace adjutant::ui {

Panel* RuleSetUi::frontPanel() const {
    const auto front =
        std::ranges::find_if(panels_, [](const auto& made) { return made.second->isVisible(); });
    return front == panels_.end() ? nullptr : front->second;
}

Panel* RuleSetUi::panel(const PageId& id) {
    Panel*& made = panels_[id];
    if (made == nullptr) {
        const Chart* own = ownChartOn(id);
        made = own == nullptr ? makePanel(id) : nullptr;
        if (made == nullptr) {
            const Chart& chart = own != nullptr ? *own : *findChart(document_.game(), {id.text});
            made = new RulingPanel(document_, chart, layoutFor(chart.id()));
        }
        made->setObjectName(QString::fromStdString(id.text));
        Q_EMIT panelMade(made);
    }
    return made;
}

PageId RuleSetUi::pageOf(const ChartId& chart) const {
    // The user's chart may have the id of a page that is no chart.
    return {own::findChart(*document_.game().charts(), chart) != nullptr ? "own/" + chart.text
                                                                         : chart.text};
}

const Chart* RuleSetUi::ownChartOn(const PageId& id) const {
    const auto& charts = document_.game().charts()->ownCharts;
    const auto found =
        std::ranges::find(charts, id, [this](const auto& chart) { return pageOf(chart->id()); });
    return found == charts.end() ? nullptr : found->get();
}

std::vector<Page> RuleSetUi::pages() const {
    constexpr int mostKeys = 9;
    std::vector<Page> all = rulePages();
    const QString modifier = all.empty() ? "Ctrl" : "Alt";
    for (int number = 1; const auto& chart : document_.game().charts()->ownCharts) {
        all.push_back({pageOf(chart->id()), qs(chart->facts().title),
                       number > mostKeys ? QKeySequence()
                                         : QKeySequence(modifier + "+" + QString::number(number)),
                       qs(chart->facts().title)});
        ++number;
    }
    all.push_back({pageOf(plainDice), tr("Plain dice"), QKeySequence("Ctrl+R"), tr("Dice")});
    return all;
}

RulingPanelModel& RuleSetUi::open(const ChartId& chart) {
    Q_EMIT pageAsked(pageOf(chart));
    return qobject_cast<RulingPanel*>(panel(pageOf(chart)))->model();
}

void RuleSetUi::pickUnit(UnitId id, bool joins) {
    if (!maySeeUnits()) {
        return;
    }
    const Game& game = document_.game();
    auto* front = qobject_cast<RulingPanel*>(frontPanel());
    const auto unit = (front == nullptr ? game.board() : front->model().board()).unit(id);
    if (!unit || !unit->inPlay()) {
        return;
    }
    const Chart* needed = chartNeeded(game, *unit);
    if (front != nullptr) {
        RulingPanelModel& model = front->model();
        const PendingRoll& pending = model.pending();
        const auto part = pending.partFor(*unit);
        const bool stays = pending.amending() || chosenIn_ == game.moment() || needed == nullptr ||
                           needed == &model.chart();
        const bool isAimedAt = part == Part::Target &&
                               (pending.isAimed() || pending.lacksTarget()) &&
                               (model.request().participants.has(Part::Actor) ||
                                model.chart().facts().unitsAreOptional);
        front->setFocus();
        bool taken = false;
        model.change([&](PendingRoll& roll) {
            taken = joins && roll.join(id);
            if (!taken && part && (stays || isAimedAt)) {
                roll.pick(*unit, *part);
                taken = true;
            }
        });
        if (taken || pending.amending()) {
            return;
        }
    }
    if (needed != nullptr) {
        chosenIn_.reset();
        open(needed->id()).change([&](PendingRoll& roll) {
            roll.pick(*unit, roll.partFor(*unit).value_or(Part::Actor));
        });
    }
}

bool RuleSetUi::maySeeUnits() const {
    return document_.report(checkHasUmpire(document_.game()));
}

void RuleSetUi::openTask(const Task& task) {
    if (task.check && task.check->summary.isReminder) {
        return;
    }
    // With no umpire, what a unit is to roll is its player's to open.
    if (!document_.game().hasUmpire() &&
        (task.unit ||
         (task.check && (task.check->demand.division || task.check->demand.calledBy)))) {
        return;
    }
    chosenIn_.reset();
    opened_ = task.check ? task.check->summary : OwedCheck{};
    if (task.check && task.check->demand.kind == Demand::Kind::Share) {
        open(task.chart->id()).change([&](PendingRoll& roll) {
            roll.show(*task.check->demand.calledBy);
        });
    } else if (auto request = requestFor(document_.game(), task); document_.report(request)) {
        open(task.chart->id()).change([&](PendingRoll& roll) { roll.load(std::move(*request)); });
    }
}

void RuleSetUi::openNextTask() {
    const Game& game = document_.game();
    const auto tasks = tasksOf(game);
    auto* front = qobject_cast<RulingPanel*>(frontPanel());
    const auto opened = std::ranges::find_if(tasks, [this](const Task& task) {
        return task.check && task.check->demand.calledBy && task.check->summary == opened_;
    });
    if (opened != tasks.end() && front != nullptr && &front->model().chart() == opened->chart) {
        openTask(std::next(opened) == tasks.end() ? tasks.front() : *std::next(opened));
    } else if (!tasks.empty()) {
        openTask(front == nullptr ? tasks.front()
                                  : *nextTask(tasks, &front->model().chart(),
                                              front->model().request().participants));
    } else if (const auto checks = stepsOwed(game); !checks.empty()) {
        openTask(taskFor(game, checks.front()));
    }
}

void RuleSetUi::followPhase() {
    const Game& game = document_.game();
    if (const Phase* phase = findPhase(*game.charts(), game.moment().phase);
        phase != nullptr && !phase->charts.empty()) {
        Q_EMIT pageAsked(pageOf(phase->charts.front()));
    }
    // Where the user picks a target too, the user also picks who goes first.
    if (const auto tasks = tasksOf(game);
        !tasks.empty() && tasks.front().chart->unitsIn(Part::Target) == nullptr) {
        openTask(tasks.front());
    }
}

void RuleSetUi::addEntryActions(QMenu& menu, EntryNumber number) {
    const Game& game = document_.game();
    const Ruled* ruled = rulingInForce(game, number);
    if (ruled == nullptr || (!game.hasUmpire() && ruled->request.participants != Participants{})) {
        return;
    }
    const EntryNumber original = amendable(game, number).value();
    menu.addAction(tr("&Amend…\tF2"), this, [this, number] { amend(number); });
    menu.addAction(tr("&Resolve again with its dice"), this,
                   [this, number] { resolveAgain(number); });
    menu.addAction(tr("&Overrule…"), this, [this, original, parent = menu.parentWidget()] {
        showOverruleDialog(document_, original, parent);
    });
    if (const auto* shared = facet<SharedOut>(ruled->request.chart);
        shared != nullptr && !shared->shareOffers(game.board(), *ruled).empty()) {
        menu.addAction(tr("&Share the hits"), this,
                       [this, chart = ruled->request.chart->id(), original] {
                           open(chart).change([&](PendingRoll& roll) { roll.show(original); });
                       });
    }
}

RulingPanelModel* RuleSetUi::openAmendment(EntryNumber number) {
    auto past = reopen(document_.game(), number);
    if (!document_.report(past) ||
        (past->request.participants != Participants{} && !maySeeUnits())) {
        return nullptr;
    }
    // A roll on a chart that the game does not keep borrows the panel of plain dice.
    RulingPanelModel& model = open(past->request.ownTables ? plainDice : past->request.chart->id());
    model.change([&](PendingRoll& roll) { roll.amend(std::move(*past)); });
    return &model;
}

void RuleSetUi::amend(EntryNumber number) {
    openAmendment(number);
}

void RuleSetUi::resolveAgain(EntryNumber number) {
    // If it now needs more dice, the panel stays open and asks for them.
    if (RulingPanelModel* model = openAmendment(number);
        model != nullptr && model->pending().ruling().value_or(Ruling{}).outcome) {
        model->submit();
    }
}

bool RuleSetUi::importFile(const Path& path) {
    if (document_.game().rules().rosters() == nullptr) {
        return false;
    }
    if (const auto bytes = readFile(path, largestRoster); document_.report(bytes)) {
        bringUnits(*bytes);
    }
    return true;
}

void RuleSetUi::importUnits() {
    if (const auto path = askFileToOpen(window(), tr("Import an order of battle"),
                                        tr("Workbooks and tables (%1)").arg(sheetPatterns))) {
        importFile(*path);
    }
}

void RuleSetUi::pasteUnits() {
    bringUnits(clipboardBytes());
}

void RuleSetUi::bringUnits(std::string bytes) {
    showRosterPreview(document_, std::move(bytes), window());
}

QWidget* RuleSetUi::window() const {
    return panels_.empty() ? nullptr : panels_.begin()->second->window();
}

} // namespace adjutant::ui
