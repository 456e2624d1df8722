#include "ui/republic/player_grid.h"

#include "core/charts/participants.h"
#include "core/game/turn.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/tables/modifiers.h"
#include "ui/chart/controls/controls.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/die_row.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableWidget>

namespace adjutant::ui {
using namespace republic;

namespace {
constexpr int firstModifierColumn = 2;
}

PlayerGrid::PlayerGrid(GameDocument& document)
    : Panel(document), dice_(new DieRow(DieSize::D10)),
      rollAll_(new BigButton(tr("Roll for all the rest"))) {
    rollAll_->setCheckable(false);
    foot().addWidget(dice_);
    foot().addWidget(rollAll_);
    setHome(dice_);
    connect(dice_, &DieRow::entered, this, &PlayerGrid::enter);
    connect(dice_, &DieRow::rollAsked, this, [this] {
        if (dieRow_ >= 0 && !entryOf(rows_.at(dieRow_))) {
            enter(roller_.roll(DieSize::D10));
        }
    });
    connect(rollAll_, &BigButton::clicked, this, &PlayerGrid::rollAll);
    connect(&document, &GameDocument::waitEnded, this, [this] {
        if (table_ != nullptr) {
            moveOn();
        }
    });
}

void PlayerGrid::build(QVBoxLayout& body) {
    requests_.clear();
    rows_.clear();
    charts_ = inOrderOfPlay(game().rules(), *game().charts());
    std::erase_if(charts_, [](const Chart* chart) { return chart->facts().testsEach == nullptr; });
    chart_ = chart_ == nullptr ? charts_.front() : chart_;
    std::vector<Choice> tests;
    tests.reserve(charts_.size());
    for (const Chart* chart : charts_) {
        tests.push_back({chart->id().text, qs(chart->facts().title)});
    }
    chartRow_ = new ChoiceRow(tr("Test"), tests);
    playerRow_ = new ChoiceRow(tr("Player"), {});
    QFormLayout* form = addForm(body);
    form->addRow(tr("Test"), chartRow_);
    form->addRow(tr("Player"), playerRow_);
    table_ = new QTableWidget;
    table_->setAccessibleName(tr("Units to test"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->installEventFilter(this);
    body.addWidget(table_, 1);
    connect(chartRow_, &ChoiceRow::chosen, this, [this](const std::string& id) { choose({id}); });
    connect(playerRow_, &ChoiceRow::chosen, this, [this](const std::string& id) {
        player_ = players_.at(std::stoul(id));
        refresh();
    });
    connect(table_, &QTableWidget::cellClicked, this, [this](int row, int column) {
        press(row, column);
        setFocus();
    });
}

void PlayerGrid::choose(const ChartId& chart) {
    chart_ = findChart(chart);
    requests_.clear();
    rows_.clear();
    bringUpToDate();
}

void PlayerGrid::followPhase() {
    const Moment now = game().moment();
    if (std::exchange(moment_, now) == now) {
        return;
    }
    requests_.clear();
    rows_.clear();
    if (player_.first != now.side) {
        player_ = {now.side, ""};
    }
    if (const Phase* phase = findPhase(*game().charts(), now.phase)) {
        const auto played = std::ranges::find_first_of(charts_, phase->charts, {}, &Chart::id);
        chart_ = played == charts_.end() ? chart_ : *played;
    }
}

void PlayerGrid::listPlayers() {
    players_.clear();
    std::vector<Choice> choices;
    for (const Unit& unit : boardOf(game()).units()) {
        const Player player{unit.profile.side, unit.profile.player};
        if (unit.removed || unit.profile.isLeader() || std::ranges::count(players_, player) > 0) {
            continue;
        }
        choices.push_back({std::to_string(players_.size()), qs(nameOr(player.second, player.first)),
                           player.second.empty() ? QString() : qs(player.first)});
        players_.push_back(player);
    }
    auto chosen = std::ranges::find(players_, player_);
    if (chosen == players_.end()) {
        chosen = std::ranges::find(players_, player_.first, &Player::first);
    }
    if (chosen == players_.end()) {
        chosen = players_.begin();
    }
    if (chosen != players_.end()) {
        player_ = *chosen;
    }
    playerRow_->setChoices(choices);
    playerRow_->setChosen(std::to_string(chosen - players_.begin()));
}

void PlayerGrid::refresh() {
    followPhase();
    listPlayers();
    chartRow_->setChosen(chart_->id().text);
    UnitIds rows;
    for (const Unit& unit : boardOf(game()).units()) {
        const bool tests = chart_->facts().testsEach(game().board(), unit.id) || entryOf(unit.id);
        if (unit.inPlay() && !unit.profile.isLeader() &&
            Player(unit.profile.side, unit.profile.player) == player_ && tests) {
            rows.push_back(unit.id);
        }
    }
    const bool otherUnits = std::exchange(rows_, rows) != rows;
    QStringList headings{tr("Unit"), tr("Morale")};
    for (const ChartModifier* offered : pickable(chartsOf(game().charts()), chart_->id()).offered) {
        headings << wrapped(qs(modifierCaption(*offered).text), 11);
    }
    headings << tr("Die") << tr("Result");
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setRowCount(static_cast<int>(rows_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        fillRow(row, *boardOf(game()).find(rows_[row]));
    }
    for (int column = 0; column + 1 < table_->columnCount(); ++column) {
        table_->resizeColumnToContents(column);
    }
    if (otherUnits) {
        dieRow_ = -1;
        moveOn();
    }
    returnToUndoneRow();
    rollAll_->setEnabled(std::ranges::any_of(rows_, [&](UnitId id) { return !entryOf(id); }));
    setDieRow(dieRow_);
}

/// After an undo, the next die is for the unit whose roll was taken back.
void PlayerGrid::returnToUndoneRow() {
    const Entry& last = game().entry(EntryNumber{game().size()});
    if (std::exchange(lastSeen_, last.number) == last.number || last.kind != EntryKind::Undo) {
        return;
    }
    const Ruled* undone = ruledOf(game().subjectOf(last));
    if (undone == nullptr || undone->request.chart.get() != chart_) {
        return;
    }
    const auto row = std::ranges::find_first_of(rows_, undone->request.participants.actors);
    if (row != rows_.end()) {
        setDieRow(static_cast<int>(row - rows_.begin()));
    }
}

std::optional<EntryNumber> PlayerGrid::entryOf(UnitId id) const {
    const Unit* unit = boardOf(game()).find(id);
    return unit != nullptr && unit->tally.rulings.contains(chart_->id())
               ? std::optional(unit->tally.rulings.at(chart_->id()))
               : std::nullopt;
}

Request PlayerGrid::requestOf(UnitId id) {
    if (const auto number = entryOf(id)) {
        return ruledOf(game().inForce(*number))->request;
    }
    Request& request = requests_.try_emplace(id, chart_->blank()).first->second;
    request.participants.actors = {id};
    fillIn(chartsOf(game().charts()), boardOf(game()), request);
    return request;
}

void PlayerGrid::fillRow(int row, const Unit& unit) {
    const Charts& charts = chartsOf(game().charts());
    Request request = requestOf(unit.id);
    QStringList cells{qs(unit.label), qs(moraleText(charts, unit.condition.morale))};
    for (const ChartModifier* offered : pickable(charts, chart_->id()).offered) {
        const int count = countOf(*picksOf(request), offered->id);
        cells << (count == 0 ? QStringLiteral("☐")
                             : (offered->most == 1 ? QStringLiteral("☑")
                                                   : QStringLiteral("×%1").arg(count)));
    }
    bool standIn = false;
    if (const auto number = entryOf(unit.id)) {
        const Entry& entry = game().inForce(*number);
        const Verdict said = verdictOn(chartsOf(entry.charts), request, ruledOf(entry)->outcome);
        cells << qs(diceText(entry.dice)) << qs(capitalized(said.headline));
        standIn = entry.trace.hasStandIns();
    }
    for (int column = 0; column < table_->columnCount(); ++column) {
        auto* item = new QTableWidgetItem(cells.value(column));
        if (column >= firstModifierColumn && column + 1 < table_->columnCount()) {
            item->setTextAlignment(Qt::AlignCenter);
        }
        if (column + 1 == table_->columnCount()) {
            QFont type = table_->font();
            type.setItalic(standIn);
            item->setFont(type);
            item->setToolTip(
                plainTip(item->text() + (standIn ? tr("\nThis rests on stand-ins") : QString())));
        }
        table_->setItem(row, column, item);
    }
}

void PlayerGrid::setDieRow(int row) {
    const QModelIndex first = table_->model()->index(row, 0);
    if (std::exchange(dieRow_, row) != row) {
        table_->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    }
    table_->selectionModel()->select(first, QItemSelectionModel::ClearAndSelect |
                                                QItemSelectionModel::Rows);
    askForDie();
}

void PlayerGrid::askForDie() {
    const int row = dieRow_;
    if (row < 0 || row >= std::ssize(rows_)) {
        const bool hasUnits = !players_.empty();
        dice_->ask(!hasUnits ? tr("The grid needs an order of battle: see the Units menu")
                             : tr("This player has no more units to test"),
                   {});
        return;
    }
    const QString name = table_->item(row, 0)->text();
    dice_->ask(entryOf(rows_[row]) ? tr("%1 has rolled. Another die corrects that roll").arg(name)
                                   : tr("The die for %1 (↑ and ↓ choose another unit)").arg(name),
               chart_->facePreviews(*game().charts(), requestOf(rows_[row]), {})
                   .value_or(std::vector<FacePreview>{}));
}

void PlayerGrid::amendRow(EntryNumber number, const std::function<void(Reopened&)>& change) {
    document().perform([=](const Game& now) -> Result<Entry> {
        ADJ_TRY(Reopened past, reopen(now, number));
        change(past);
        return amendEntry(now, past);
    });
}

void PlayerGrid::press(int row, int column) {
    const ChartSetPtr charts = game().charts();
    const ModifierMenu menu = pickable(chartsOf(charts), chart_->id());
    if (row < 0 || column < firstModifierColumn ||
        column - firstModifierColumn >= std::ssize(menu.offered)) {
        setDieRow(row);
        return;
    }
    const auto step = [charts, menu,
                       picked = menu.offered[column - firstModifierColumn]](Request& request) {
        Picks& picks = *picksOf(request);
        menu.pick(picks, *picked, (countOf(picks, picked->id) + 1) % (picked->most + 1));
    };
    if (const auto number = entryOf(rows_[row])) {
        amendRow(*number, [step](Reopened& past) { step(past.request); });
    } else {
        step(requests_.at(rows_[row]));
    }
    refresh();
}

void PlayerGrid::enter(Die die) {
    if (dieRow_ < 0) {
        return;
    }
    const UnitId id = rows_.at(dieRow_);
    if (const auto number = entryOf(id)) {
        amendRow(*number, [die](Reopened& past) { past.dice = {die}; });
    } else if (!document().perform([request = requestOf(id), die](const Game& now) {
                   return rulingEntry(now, request, {die});
               })) {
        return;
    }
    moveOn();
}

void PlayerGrid::rollAll() {
    moveOn();
    for (int before = -1; dieRow_ >= 0 && std::exchange(before, game().size()) != game().size();) {
        enter(roller_.roll(DieSize::D10));
    }
}

void PlayerGrid::moveOn() {
    const int count = static_cast<int>(rows_.size());
    const int from = dieRow_ >= 0 && entryOf(rows_.at(dieRow_)) ? dieRow_ : 0;
    for (int step = 0; step < count; ++step) {
        if (const int row = (from + step) % count; !entryOf(rows_[row])) {
            setDieRow(row);
            return;
        }
    }
    setDieRow(-1);
}

void PlayerGrid::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && !rows_.empty()) {
        setDieRow(
            std::clamp(dieRow_ + (event->key() == Qt::Key_Up ? -1 : 1), 0, table_->rowCount() - 1));
    } else {
        Panel::keyPressEvent(event);
    }
}

bool PlayerGrid::eventFilter(QObject* /*watched*/, QEvent* event) {

    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Space) {
        press(table_->currentRow(), table_->currentColumn());
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        QApplication::sendEvent(dice_, event);
    } else {
        return false;
    }
    return true;
}

} // namespace adjutant::ui
