#include "ui/republic/republic_ui.h"

#include "core/base/files/csv.h"
#include "core/game/commands.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/rules/republic/units/vocabulary.h"
#include "core/store/format.h"
#include "ui/chart/roll_panel.h"
#include "ui/game/roster/roster_preview.h"
#include "ui/republic/formation_dialog.h"
#include "ui/republic/owed_view.h"
#include "ui/republic/player_grid.h"
#include "ui/republic/ruling_panel.h"
#include "ui/republic/turn_panel.h"
#include "ui/republic/umpire_dialogs.h"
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
    if (unit != nullptr && unit->condition.awaited) {
        // A leader stands in his formation's heading, and comes on with it.
        if (unit->profile.isLeader()) {
            showFormationDialog(document(), unit->profile.formation(), units_);
        } else {
            showCard(id);
        }
        return;
    }
    if (unit == nullptr || !unit->inPlay()) {
        return;
    }
    if (auto* own = qobject_cast<RollPanel*>(frontPanel()); own != nullptr && own->takeTarget(id)) {
        own->setFocus();
        return;
    }
    const Chart* needed = chartNeeded(game, *unit);
    if (front != nullptr) {
        RulingPanelModel& model = front->model();
        const auto role = model.roleFor(*unit);
        const bool stays = model.amending() || chosenIn_ == game.moment() || needed == nullptr ||
                           needed == &model.chart();
        const bool isAimedAt = role == Role::Target && (model.isAimed() || model.lacksTarget()) &&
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
            document(), id, [this, id, name = qs(unit->label)] { Q_EMIT storyAsked(name, id); },
            units_);
    }
}

void RepublicUi::openCheck(const Check& check) {
    openTask({findChart(check.summary.chart), check.identity.unit, check});
}

void RepublicUi::openTask(const Task& task) {
    chosenIn_.reset();
    opened_ = task.check ? task.check->summary : OwedCheck{};
    if (task.check && task.check->identity.check == CheckKind::ShareHits) {
        open(*task.chart).show(*task.check->identity.assault);
    } else if (auto request = requestFor(document().game(), task); document().report(request)) {
        open(*task.chart).load(std::move(*request));
    }
}

void RepublicUi::openNextTask() {
    const auto tasks = tasksOf(document().game());
    auto* front = qobject_cast<RulingPanel*>(frontPanel());
    const auto opened = std::ranges::find_if(tasks, [this](const Task& task) {
        return task.check && task.check->identity.assault && task.check->summary == opened_;
    });
    if (opened != tasks.end() && front != nullptr && &front->model().chart() == opened->chart) {
        openTask(std::next(opened) == tasks.end() ? tasks.front() : *std::next(opened));
    } else if (!tasks.empty()) {
        openTask(front == nullptr ? tasks.front()
                                  : *nextTask(tasks, &front->model().chart(),
                                              front->model().request().participants));
    } else if (const auto checks = stepsOwed(document().game()); !checks.empty()) {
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
                                        tr("Tables (*.csv *.tsv *.txt *.md)"))) {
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
    menu.addAction(tr("F&ormations and arrivals…"), QKeySequence("Ctrl+Shift+U"), this,
                   [this] { showFormationDialog(document(), {}, units_); });
    menu.addAction(tr("&Export the starting order of battle…"), this,
                   [this] { exportUnits(RosterExport::Starting); });
    menu.addAction(tr("Export the &survivors…"), this,
                   [this] { exportUnits(RosterExport::Survivors); });
}

bool RepublicUi::importFile(const Path& path) {
    if (const auto bytes = readFile(path, largestRoster); document().report(bytes)) {
        previewUnits(*bytes);
    }
    return true;
}

void RepublicUi::pasteUnits() {
    previewUnits(pastedRoster());
}

void RepublicUi::previewUnits(const std::string& bytes) {
    const auto read = [bytes](const Game& game, const RosterChoices& choices) {
        return readRoster(chartsOf(game.charts()), bytes,
                          {game.clock(), boardOf(game).units(), choices});
    };
    const auto join = [read](const Game& game, const RosterChoices& choices,
                             bool hidden) -> Result<Entry> {
        ADJ_TRY(const auto units, read(game, choices).whole());
        std::vector<RosterLine> lines;
        std::ranges::transform(units, std::back_inserter(lines), toLine);
        return joinEntry(game, lines, hidden);
    };
    showRosterPreview(
        document(), {rosterFields(chartsOf(document().game().charts())), read, join, true}, units_);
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
