#include "ui/republic/units_view.h"

#include "core/republic/play/unit_commands.h"
#include "core/republic/text/describe.h"
#include "ui/republic/unit_dialogs.h"
#include "ui/republic/unit_editor.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

#include <set>

namespace adjutant::ui {
using namespace republic;

namespace {
std::optional<UnitId> unitIn(const QTreeWidgetItem* item) {
    const QVariant id = item == nullptr ? QVariant() : item->data(0, unitIdRole);
    return id.isValid() ? std::optional(UnitId{id.toInt()}) : std::nullopt;
}

bool standsAlike(const Unit& a, const Unit& b) {
    return a.id == b.id && a.removed == b.removed && a.profile.player == b.profile.player &&
           a.profile.isIn({b.profile.side, b.profile.division});
}
} // namespace

UnitsView::UnitsView(GameDocument& document)
    : document_(document), search_(new QLineEdit), past_(new Banner(tr("Past units"))),
      tree_(new QTreeWidget) {
    search_->setAccessibleName(tr("Find a unit"));
    search_->setPlaceholderText(tr("Find a unit (F3)"));
    addClearButton(search_);
    search_->installEventFilter(this);
    tree_->setAccessibleName(tr("Units"));
    tree_->setHeaderLabels({tr("Unit"), tr("M"), tr("B"), tr("P")});
    const QStringList meanings{tr("Double-click a value to change it"), tr("Morale hits"),
                               tr("Bases"), tr("Panic hits")};
    for (int column = 0; column < meanings.size(); ++column) {
        tree_->headerItem()->setToolTip(column, meanings[column]);
    }
    tree_->header()->setSectionResizeMode(QHeaderView::Fixed);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(em(this));
    tree_->setIndentation(em(this) / 2);
    tree_->setUniformRowHeights(true);
    tree_->setItemDelegate(new UnitEditor(document, tree_));
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 2, 4);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(past_);
    column->addWidget(tree_, 1);

    connect(search_, &QLineEdit::textChanged, this,
            [this] { applySearch(*tree_->invisibleRootItem(), false); });
    connect(tree_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (const auto id = unitIn(item)) {
            Q_EMIT unitClicked(*id);
        }
    });
    connect(tree_, &QWidget::customContextMenuRequested, this, &UnitsView::showMenu);
    connect(&document, &GameDocument::grew, this, [this] { showAfter(std::nullopt); });
    showAfter(std::nullopt);
}

void UnitsView::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void UnitsView::showAfter(std::optional<EntryNumber> number) {
    const Game& game = document_.game();
    tree_->setEditTriggers(number ? QAbstractItemView::NoEditTriggers
                                  : QAbstractItemView::DoubleClicked |
                                        QAbstractItemView::EditKeyPressed);
    if (!number || boardOf(game).units().empty()) {
        past_->hide();
        present(boardOf(game));
        return;
    }
    past_->say(Banner::Tone::Warning, tr("As after entry %1").arg(toInt(*number)),
               {{tr("Now"), [this] { showAfter(std::nullopt); }}});
    present(boardOf(*game.boardBefore(EntryNumber{toInt(*number) + 1})));
}

void UnitsView::present(const Board& board) {
    const auto& units = board.units();
    if (std::exchange(shownCharts_, document_.game().charts()) != shownCharts_ ||
        !std::ranges::equal(units, shown_, standsAlike)) {
        rebuild(board);
        return;
    }
    bool changed = false;
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (!units[i].removed && units[i] != shown_[i]) {
            fill(*items_.at(units[i].id), shown_[i] = units[i]);
            changed = true;
        }
    }
    if (changed) {
        fitColumns();
    }
}

/// ResizeToContents would lay out every cell in sight, at the start and after each entry.
void UnitsView::fitColumns() {
    const QFontMetrics metrics = tree_->fontMetrics();
    const int roomForNames = em(this) * 17 / 2;
    int needed = roomForNames;
    for (const UnitColumn column : {UnitColumn::Morale, UnitColumn::Bases, UnitColumn::Panic}) {
        std::set<QString> texts{tree_->headerItem()->text(toInt(column))};
        for (const auto& [id, item] : items_) {
            texts.insert(item->text(toInt(column)));
        }
        int widest = 0;
        for (const QString& text : texts) {
            widest = std::max(widest, metrics.horizontalAdvance(text));
        }
        tree_->setColumnWidth(toInt(column), widest + em(this) * 2 / 3);
        needed += tree_->columnWidth(toInt(column));
    }
    tree_->setMinimumWidth(items_.empty() ? 0 : needed);
}

void UnitsView::rebuild(const Board& board) {
    tree_->clear();
    items_.clear();
    shown_ = board.units();
    std::map<std::pair<QTreeWidgetItem*, std::string>, QTreeWidgetItem*> groups;
    QTreeWidgetItem root;
    QFont bold;
    bold.setBold(true);
    for (const Unit& unit : shown_) {
        if (unit.removed) {
            continue;
        }
        QTreeWidgetItem* parent = &root;
        for (const std::string& name :
             {unit.profile.side, unit.profile.player, unit.profile.division}) {
            if (name.empty()) {
                continue;
            }
            QTreeWidgetItem*& group = groups[{parent, name}];
            if (group == nullptr) {
                group = new QTreeWidgetItem(parent, {qs(name)});
                group->setFont(0, bold);
            }
            parent = group;
        }
        auto* item = items_[unit.id] = new QTreeWidgetItem(parent);
        item->setData(0, unitIdRole, toInt(unit.id));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        fill(*item, unit);
    }
    tree_->addTopLevelItems(root.takeChildren());
    tree_->expandAll();
    for (const auto& group : groups) {
        group.second->setFirstColumnSpanned(true);
    }
    fitColumns();
    if (!search_->text().isEmpty()) {
        applySearch(*tree_->invisibleRootItem(), false);
    }
}

void UnitsView::fill(QTreeWidgetItem& item, const Unit& unit) const {
    const Charts& charts = chartsOf(shownCharts_);
    const Condition& condition = unit.condition;
    const bool troops = !unit.profile.isLeader();
    const int hits = toInt(condition.morale);
    const QString name = (troops ? "" : "★ ") + qs(unit.profile.name);
    item.setText(toInt(UnitColumn::Name), condition.hidden ? "(" + name + ")" : name);
    item.setText(toInt(UnitColumn::Morale),
                 troops ? QString(hits, u'●') + QString(toInt(Morale::Demoralized) - hits, u'·')
                        : QString());
    item.setText(toInt(UnitColumn::Bases),
                 troops ? QString::number(condition.bases) + (condition.damage > 0 ? "†" : "")
                        : QString());
    item.setText(toInt(UnitColumn::Panic),
                 condition.panicHits > 0 ? QString::number(condition.panicHits) : QString());
    const QString words = qs(join({unit.profile.name, kindText(charts, unit.profile),
                                   stateText(charts, unit), unit.profile.notes},
                                  "\n"));
    QFont struck;
    struck.setStrikeOut(true);
    item.setData(0, Qt::FontRole, unit.isLost() ? QVariant(struck) : QVariant());
    item.setData(0, Qt::AccessibleDescriptionRole, words);
    const QString tip = plainTip(words);
    for (int column = 0; column < tree_->columnCount(); ++column) {
        item.setToolTip(column, tip);
    }
}

bool UnitsView::applySearch(QTreeWidgetItem& item, bool parentMatches) {
    const bool matches =
        parentMatches || item.text(0).contains(search_->text().trimmed(), Qt::CaseInsensitive);
    bool shows = matches;
    for (int row = 0; row < item.childCount(); ++row) {
        shows = applySearch(*item.child(row), matches) || shows;
    }
    if (item.isHidden() == shows && &item != tree_->invisibleRootItem()) {
        item.setHidden(!shows);
    }
    return shows;
}

void UnitsView::showMenu(const QPoint& at) {
    const auto id = unitIn(tree_->currentItem());
    const Unit* unit = id ? boardOf(document_.game()).find(*id) : nullptr;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (unit != nullptr) {
        const auto addSwitch = [&](const QString& caption, bool Condition::* flag) {
            QAction* action = menu->addAction(caption, this, [this, id, flag](bool on) {
                document_.perform([=](const Game& game) {
                    return setStateEntry(
                        game, *id, [=](Condition& state) { state.*flag = on; }, "");
                });
            });
            action->setCheckable(true);
            action->setChecked(unit->condition.*flag);
        };
        menu->addAction(tr("Set its &state…"), this,
                        [this, id] { showStateDialog(document_, *id, this); });
        menu->addAction(tr("&Edit…"), this, [this, id] { showUnitDialog(document_, id, this); });
        if (unit->profile.isArtillery()) {
            addSwitch(tr("Saved &fire"), &Condition::savedFire);
        }
        addSwitch(tr("&Hidden from the enemy"), &Condition::hidden);
        menu->addAction(tr("&Remove"), this, [this, id] {
            document_.perform([=](const Game& game) { return removeUnitEntry(game, *id); });
        });
        menu->addSeparator();
    }
    menu->addAction(tr("&Add a unit…"), this,
                    [this] { showUnitDialog(document_, std::nullopt, this); });
    menu->addAction(tr("&Paste units…"), this, &UnitsView::pasteAsked);
    menu->popup(tree_->viewport()->mapToGlobal(at));
}

bool UnitsView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tree_ && event->type() == QEvent::FontChange) {
        fitColumns();
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (watched == search_ && (enter || key->key() == Qt::Key_Down)) {
        const auto first =
            std::ranges::find_if(items_, [](const auto& item) { return !item.second->isHidden(); });
        if (first == items_.end()) {
            return true;
        }
        tree_->setCurrentItem(first->second);
        tree_->setFocus();
    }
    if (const auto id = unitIn(tree_->currentItem()); enter && id && tree_->hasFocus()) {
        search_->clear();
        Q_EMIT unitClicked(*id);
        return true;
    }
    if (watched == tree_ && key->matches(QKeySequence::Paste)) {
        Q_EMIT pasteAsked();
    }
    return false;
}

} // namespace adjutant::ui
