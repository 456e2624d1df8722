#include "ui/eia/battle/losses_view.h"

#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/text/losses.h"
#include "ui/eia/battle/battle_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableWidget>

namespace adjutant::ui {

using namespace eia;

namespace {

enum LossesColumn { CorpsColumn, BattleColumn, PursuitColumn, LeftColumn, LossesColumns };

} // namespace

LossesView::LossesView(GameDocument& document)
    : document_(document), hint_(plainLabel(tr("Click a loss to move it to another corps."))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(6);
    for (const Role role : bothRoles) {
        QTableWidget* table = tables_[role] = new QTableWidget(0, LossesColumns);
        table->setAccessibleName(tr("Losses of the %1").arg(qs(nameOf(role))));
        table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table->setSelectionMode(QAbstractItemView::NoSelection);
        table->setTabKeyNavigation(false);

        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        table->verticalHeader()->hide();
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table->horizontalHeader()->setSectionResizeMode(CorpsColumn, QHeaderView::Stretch);
        grid->addWidget(table, 0, toInt(role));
        grid->setColumnStretch(toInt(role), 1);
        for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
            connect(table, signal, this,
                    [this, role](int row, int column) { offerMoves(role, row, column); });
        }
    }
    grid->addWidget(hint_, 1, 0, 1, 2);
    grid->setRowStretch(0, 100);
    grid->setRowStretch(2, 1);
}

void LossesView::present(const Battle& battle, bool isInProgress) {
    hint_->setVisible(isInProgress_ = isInProgress);
    const int rowHeight = em(this) * 5 / 4;
    for (const Role role : bothRoles) {
        QTableWidget* table = tables_[role];
        const auto rows = lossesByCorps(chartsOf(document_.game().charts()), battle, role);
        table->setHorizontalHeaderLabels(
            {qs(battle.name(role)), tr("Battle"), tr("Pursuit"), tr("Left")});
        table->setColumnHidden(
            PursuitColumn, std::ranges::all_of(rows, &std::string::empty, &LossesRow::inPursuit));
        table->verticalHeader()->setMinimumSectionSize(rowHeight);
        table->verticalHeader()->setDefaultSectionSize(rowHeight);
        table->setRowCount(static_cast<int>(rows.size()));
        for (int row = 0; const auto& [corps, inBattle, inPursuit, left] : rows) {
            for (int column = 0;
                 const std::string& text : {corps, inBattle, inPursuit, std::to_string(left)}) {
                table->setItem(row, column++, new QTableWidgetItem(qs(text)));
            }
            ++row;
        }
    }
    // On a low screen they scroll by themselves, and the rounds stay in sight.
    const int rows = std::max(tables_.attacker->rowCount(), tables_.defender->rowCount());
    for (QTableWidget* table : {tables_.attacker, tables_.defender}) {
        const int heading =
            table->horizontalHeader()->sizeHint().height() + 2 * table->frameWidth();
        table->setMinimumHeight(heading + std::min(2, rows) * rowHeight);
        table->setMaximumHeight(heading + rows * rowHeight);
    }
}

void LossesView::offerMoves(Role role, int row, int column) {
    const Game& game = document_.game();
    const Battle* battle = boardOf(game).battle();
    const QTableWidget* table = tables_[role];
    if (!isInProgress_ || battle == nullptr ||
        (column != BattleColumn && column != PursuitColumn) ||
        table->item(row, column)->text().isEmpty() || findChild<QMenu*>() != nullptr) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const LossMove& move :
         lossMoves(chartsOf(game.charts()), *battle, role,
                   table->item(row, CorpsColumn)->text().toStdString(),
                   column == BattleColumn ? &Fallen::inBattle : &Fallen::inPursuit)) {
        const Command choice = withoutNeedlessDice([role, fallen = move.fallen](const Game& now) {
            return whoDiesEntry(now, role, fallen);
        });
        if (choice(game)) {
            menu->addAction(withoutMnemonic(qs(move.words)), this,
                            [this, choice] { document_.perform(choice); });
        }
    }
    menu->addSeparator();
    menu->addAction(tr("Choose them all…"), this,
                    [this, role] { showWhoDiesDialog(document_, role, this); });
    menu->popup(table->viewport()->mapToGlobal(
        table->visualItemRect(table->item(row, column)).bottomLeft()));
}

} // namespace adjutant::ui
