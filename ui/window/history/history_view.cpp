#include "ui/window/history/history_view.h"

#include "core/game/commands.h"
#include "core/game/ledger/reminders.h"
#include "core/game/ledger/sides.h"
#include "core/game/rolls/rulings.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/window/history/history_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTreeView>

#include <set>

namespace adjutant::ui {
namespace {

constexpr int notesOnlyRow = 1;

QHBoxLayout* sideBySide(QWidget* wide, QComboBox* narrow) {
    auto* row = new QHBoxLayout;
    narrow->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    narrow->setMinimumContentsLength(7);
    row->addWidget(wide, 1);
    row->addWidget(narrow);
    return row;
}

} // namespace

HistoryView::HistoryView(GameDocument& document, RuleSetUi& rulesUi)
    : document_(document), rulesUi_(rulesUi), model_(new HistoryModel(document, this)),
      search_(new QLineEdit), chart_(new QComboBox), story_(new Banner(tr("Story"))),
      tree_(new QTreeView), note_(new QLineEdit), due_(new QLineEdit), audience_(new QComboBox) {
    search_->setAccessibleName(tr("Filter the history"));
    search_->setPlaceholderText(tr("Filter (Ctrl+F)"));
    addClearButton(search_);
    chart_->setAccessibleName(tr("Filter by chart"));
    listCharts();
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("Add a note (F4)"));
    audience_->setAccessibleName(tr("Who may read the note"));
    listAudiences();

    tree_->setAccessibleName(tr("Turn history"));
    tree_->setModel(model_);
    tree_->setItemDelegate(new HistoryDelegate(tree_, [this](const QString& side) {
        return tintOfSide(colours_, side.toStdString()).fill;
    }));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(0);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    tree_->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 2, 3);
    column->setSpacing(4);
    column->addLayout(sideBySide(search_, chart_));
    column->addWidget(story_);
    column->addWidget(tree_, 1);
    column->addLayout(sideBySide(note_, audience_));
    column->addWidget(due_);
    due_->setAccessibleName(tr("When the note is due"));
    due_->setPlaceholderText(tr("Due in a turn, time or month, if you like"));
    due_->hide();
    connect(note_, &QLineEdit::textChanged, due_,
            [this](const QString& text) { due_->setVisible(!text.isEmpty()); });
    connect(due_, &QLineEdit::returnPressed, this, &HistoryView::addNote);

    connect(search_, &QLineEdit::textChanged, this, [this] { applyFilter(model_->filter().unit); });
    connect(chart_, &QComboBox::currentIndexChanged, this,
            [this] { applyFilter(model_->filter().unit); });
    connect(note_, &QLineEdit::returnPressed, this, &HistoryView::addNote);
    connect(tree_, &QWidget::customContextMenuRequested, this, &HistoryView::showMenu);
    connect(tree_, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const auto number = model_->entryAt(index);
        // Such a card unfolds at its second click.
        if (std::exchange(clicked_, index) == index || !number ||
            !rulesUi_.showsWhenChosen(document_.game().entry(*number))) {
            tree_->setExpanded(index, !tree_->isExpanded(index));
        }
    });
    connect(tree_, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const auto number = model_->soleEntryAt(index);
            number && !document_.game().entry(*number).dice.empty()) {
            rulesUi_.amend(*number);
        }
    });
    connect(tree_->header(), &QHeaderView::sectionResized, tree_, &QTreeView::doItemsLayout);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = tree_->selectionModel()->selectedIndexes();
        Q_EMIT rulesUi_.entryChosen(rows.size() == 1 ? model_->entryAt(rows.front())
                                                     : std::nullopt);
    });
    connect(tree_->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this](int place) { topRow_ = place == 0 ? QModelIndex() : tree_->indexAt({1, 1}); });
    connect(&document, &GameDocument::grew, this, &HistoryView::showNewest);
    connect(&document, &GameDocument::chartsChanged, this, &HistoryView::listCharts);
    connect(&rulesUi, &RuleSetUi::storyAsked, this, &HistoryView::showStory);
    constexpr int phasesOpenAtFirst = 3;
    for (int row = 0; row < phasesOpenAtFirst; ++row) {
        tree_->expand(model_->index(row, 0));
    }
}

QSize HistoryView::sizeHint() const {
    return {em(this) * 20, em(this) * 30};
}

void HistoryView::focusNote() {
    note_->setFocus();
}

void HistoryView::focusFilter() {
    search_->setFocus();
}

void HistoryView::focusNewest() {
    int phase = 0;
    while (phase + 1 < model_->rowCount() && model_->rowCount(model_->index(phase, 0)) == 0) {
        ++phase;
    }
    tree_->setCurrentIndex(model_->index(0, 0, model_->index(phase, 0)));
    tree_->setFocus();
}

void HistoryView::applyFilter(std::optional<UnitId> unit) {
    model_->setFilter({search_->text().trimmed(),
                       {chart_->currentData().toString().toStdString()},
                       chart_->currentIndex() == notesOnlyRow,
                       unit});
    story_->setVisible(unit.has_value());
    tree_->expandToDepth(0);
    Q_EMIT rulesUi_.entryChosen(std::nullopt);
}

void HistoryView::showStory(const QString& name, UnitId unit) {
    applyFilter(unit);
    const bool untold =
        model_->rowCount({}) == 0 && model_->filter().text.isEmpty() && chart_->currentIndex() == 0;
    story_->say(Banner::Tone::Notice,
                (untold ? tr("Nothing of %1 yet") : tr("The story of %1")).arg(name),
                {{tr("Show all"), [this] { applyFilter(std::nullopt); }}});
}

void HistoryView::showNewest() {
    if (document_.isNewsFromPhone() &&
        (model_->filter().unit || tree_->selectionModel()->hasSelection() || topRow_.isValid())) {
        tree_->doItemsLayout();
        tree_->scrollTo(topRow_, QAbstractItemView::PositionAtTop);
        return;
    }

    // A new entry must be seen to land, so a unit's story gives way to it.
    if (model_->filter().unit) {
        applyFilter(std::nullopt);
    }
    tree_->clearSelection();
    tree_->expand(model_->index(0, 0));
    // Undo and amendment change the footnotes, and so the heights, of older rows.
    tree_->doItemsLayout();
    tree_->scrollToTop();
    listAudiences();
}

void HistoryView::listCharts() {
    const QString chosen = chart_->currentText();
    QSignalBlocker whileListing(chart_);
    chart_->clear();
    chart_->addItems({tr("All charts"), tr("Notes")});
    for (const ChartName& chart : chartNamesOf(document_.game())) {
        chart_->addItem(qs(chart.title), qs(chart.id.text));
    }
    chart_->setCurrentText(chosen);
    whileListing.unblock();
    if (!chosen.isEmpty() && chart_->currentText() != chosen) {
        applyFilter(std::nullopt);
    }
}

void HistoryView::listAudiences() {
    QStringList readers{tr("For all"), tr("Umpire")};
    colours_ = sideColours(document_.game());
    audience_->setEnabled(document_.game().hasUmpire());
    for (const auto& side : document_.game().board().sides()) {
        readers << qs(side);
    }
    bool same = readers.size() == audience_->count();
    for (int row = 0; same && row < readers.size(); ++row) {
        same = readers[row] == audience_->itemText(row);
    }
    if (same) {
        return;
    }
    // A note meant for one side must not become public because the sides changed.
    const bool wasPrivate = audience_->currentIndex() > 0;
    audience_->clear();
    audience_->addItems(readers);
    audience_->setCurrentIndex(wasPrivate ? 1 : 0);
}

void HistoryView::addNote() {
    const int reader = audience_->currentIndex();
    const Audience audience = reader < 2
                                  ? Audience{reader == 0 ? Scope::Everyone : Scope::Umpire}
                                  : Audience{Scope::Side, audience_->currentText().toStdString()};
    const std::string text = note_->text().toStdString();
    if (text.empty() ||
        document_.report(document_.submit([=, due = due_->text().toStdString()](const Game& game) {
            return noteEntry(game, text, audience).and_then([&](const Entry& note) {
                return withDue(game, note, due);
            });
        }))) {
        due_->clear();
        note_->clear();
        Q_EMIT done();
    }
}

bool HistoryView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto number = model_->soleEntryAt(tree_->currentIndex());
    if (key->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (key->key() == Qt::Key_Escape) {
        tree_->clearSelection();
        Q_EMIT done();
    } else if ((key->key() == Qt::Key_F2 || key->key() == Qt::Key_Delete) && !number) {
        tree_->expand(tree_->currentIndex());
    } else if (key->key() == Qt::Key_F2) {
        rulesUi_.amend(*number);
    } else if (key->key() == Qt::Key_Delete) {
        voidWithReason(*number);
    } else {
        return false;
    }
    return true;
}

void HistoryView::showMenu(const QPoint& at) {
    const auto number = model_->soleEntryAt(tree_->currentIndex());
    if (!number) {
        tree_->expand(tree_->currentIndex());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Game& game = document_.game();
    if (game.standing(*number).counts()) {
        rulesUi_.addEntryActions(*menu, *number);
    }
    if (game.entry(*number).kind == EntryKind::Note && game.standing(*number).counts() &&
        viewAtLaptop(game, *number).whole) {
        menu->addAction(tr("&Edit the note…"), this, [this, number] { amendNote(*number); });
    }
    menu->addAction(tr("&Void…\tDel"), this, [this, number] { voidWithReason(*number); })
        ->setEnabled(voidEntry(game, *number, "").has_value());
    menu->addSeparator();
    menu->addAction(tr("&Copy as text\tCtrl+C"), this, &HistoryView::copySelection);
    menu->popup(tree_->viewport()->mapToGlobal(at));
}

void HistoryView::copySelection() {
    std::set<EntryNumber> numbers;
    for (const QModelIndex& index : tree_->selectionModel()->selectedIndexes()) {
        std::ranges::copy(model_->entriesAt(index), std::inserter(numbers, numbers.end()));
    }
    Strings lines;
    for (const EntryNumber number : numbers) {
        lines.push_back(entryText(document_.game(), viewAtLaptop(document_.game(), number)));
    }
    QApplication::clipboard()->setText(qs(join(lines, "\n")));
}

void HistoryView::amendNote(EntryNumber number) {
    bool accepted = false;
    const std::string text =
        QInputDialog::getText(this, tr("Edit the note"), tr("Note"), QLineEdit::Normal,
                              qs(document_.game().inForce(number).text), &accepted)
            .toStdString();
    if (accepted) {
        document_.perform([=](const Game& game) { return amendNoteEntry(game, number, text); });
    }
}

void HistoryView::voidWithReason(EntryNumber number) {
    bool accepted = false;
    const std::string reason =
        QInputDialog::getText(this, tr("Void entry %1").arg(toInt(number)), tr("Reason (optional)"),
                              QLineEdit::Normal, {}, &accepted)
            .toStdString();
    if (accepted) {
        document_.perform([=](const Game& game) { return voidEntry(game, number, reason); });
    }
}

} // namespace adjutant::ui
