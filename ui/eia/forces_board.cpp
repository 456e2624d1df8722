#include "ui/eia/forces_board.h"

#include "core/rules/eia/units/muster.h"
#include "core/rules/eia/units/unit_text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace adjutant::ui {

using namespace eia;

namespace {

enum ItemRole { UnitRole = Qt::UserRole, PowerRole, RowRole, TotalRole, ColumnsRole };

/// Of infantry and of cavalry, which stand at the right.
int troopsWidth(const QWidget* board) {
    return em(board) * 2;
}

class TroopsHeader : public QHeaderView {
public:
    TroopsHeader() : QHeaderView(Qt::Horizontal) {}

    QSize sizeHint() const override { return {1, em(this) + space::tight}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(viewport());
        QRect area = viewport()->rect().adjusted(0, 0, -space::tight, 0);
        painter.fillRect(viewport()->rect(), palette().base());
        painter.setFont(scaled(font(), text_size::small));
        painter.setPen(coloursFor(palette()).quiet);
        for (const QString& title :
             {ForcesBoard::tr("Cav"), ForcesBoard::tr("Inf"), ForcesBoard::tr("Other")}) {
            painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, title);
            area.setRight(area.right() - troopsWidth(this));
        }
    }
};

UnitId unitOf(const QTreeWidgetItem* item) {
    return UnitId{item == nullptr ? 0 : item->data(0, UnitRole).toInt()};
}

/// As opposed to a kept army, and to a row that is no unit.
bool isOfCampaign(UnitId id) {
    return id > UnitId{};
}

QString powerOf(const QTreeWidgetItem* item) {
    return item == nullptr ? QString() : item->data(0, PowerRole).toString();
}

bool fitsLetters(const std::string& power, const std::string& name, const QString& letters) {
    return std::ranges::all_of(letters.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return qs(power + " " + name).contains(word, Qt::CaseInsensitive);
    });
}

/// "flank", "marching", or nothing.
std::string partIn(const Battle* battle, const eia::Unit& unit) {
    for (const Role role : bothRoles) {
        if (battle == nullptr || battle->isDayOver() ||
            std::ranges::count(unitsOf(battle->situation.armies[role]), unit.id) == 0) {
            continue;
        }
        const auto lines = battle->roll(role);
        const auto line = std::ranges::find(lines, unit.id, &Contingent::unit);
        if (line == lines.end()) {
            return {};
        }
        const bool splits = battle->state && battle->state->fronts[role].flank > 0;
        return line->factors == 0
                   ? "marching"
                   : (splits && std::ranges::count(battle->orders[role]->corps, line->corps) > 0
                          ? "flank"
                          : "");
    }
    return {};
}

} // namespace

ForcesBoard::ForcesBoard() {
    setAccessibleName(tr("Armies"));
    setHeader(new TroopsHeader);
    setColumnCount(2);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setAllColumnsShowFocus(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

QSize ForcesBoard::minimumSizeHint() const {
    return {em(this) * 17, em(this) * 4};
}

QTreeWidgetItem* ForcesBoard::addRow(Row row, const std::string& power, UnitId unit,
                                     const std::string& name, const std::string& strength) {
    auto* item = new QTreeWidgetItem(this, {qs(name), qs(strength)});
    item->setData(0, UnitRole, toInt(unit));
    item->setData(0, PowerRole, qs(power));

    item->setData(0, RowRole, toInt(row));

    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

void ForcesBoard::addPower(const Charts& charts, const Board& board, const Award& power,
                           const QString& letters, const IsKnown& isKnown) {
    const Campaign& campaign = board.campaign();
    std::vector<const eia::Unit*> own;
    UnitIds leaders{UnitId{}};
    // Who stands with whom is as secret as their strength.
    const auto leaderOf = [&](const eia::Unit& unit) {
        const UnitId leader = unit.kind == UnitKind::Leader ? unit.id : unit.leader;
        return isKnown(unit.id) && isKnown(leader) ? leader : UnitId{};
    };
    for (const eia::Unit& unit : campaign.units()) {
        if (unit.power == power.power && fitsLetters(unit.power, unit.name, letters)) {
            own.push_back(&unit);
            if (const UnitId leader = leaderOf(unit); std::ranges::count(leaders, leader) == 0) {
                leaders.push_back(leader);
            }
        }
    }
    if (own.empty() && !letters.isEmpty()) {
        return;
    }
    // The order in which they were entered would tell it too.
    std::ranges::stable_sort(own, {}, [&](const eia::Unit* unit) {
        return isKnown(unit->id) ? std::tuple(false, UnitKind{}, std::string())
                                 : std::tuple(true, unit->kind, unit->name);
    });
    const bool areKnown = std::ranges::all_of(own, isKnown, &eia::Unit::id);
    addRow(Row::Power, power.power, {}, power.power, pointsText(power.points))
        ->setData(0, TotalRole, qs(areKnown && letters.isEmpty() ? totalText(own) : ""));
    const auto add = [&](const eia::Unit& unit) {
        const bool leads = unit.kind == UnitKind::Leader;
        if (!isKnown(unit.id)) {
            addRow(Row::Unit, unit.power, unit.id, (leads ? "★ " : "") + unit.name, "");
            return;
        }
        const std::string part = partIn(board.battle(), unit);
        auto* item =
            addRow(leads ? Row::Leader : Row::Unit, unit.power, unit.id,
                   (leads ? "★ " : "") +
                       join({unit.name, unit.place == unit.name ? "" : unit.place}, " · ") +
                       (part.empty() ? "" : " (" + part + ")"),
                   strengthText(charts, unit));
        item->setToolTip(
            0, plainTip(qs(
                   join({unit.name, unit.nation == unit.owner ? "" : charts.labels.of(unit.nation),
                         unit.notes},
                        "\n"))));
        item->setToolTip(1, plainTip(tr("%1. Click the strength to change it").arg(item->text(1))));
        if (unit.hasTroops()) {
            const auto [infantry, cavalry, others, inWords] = strengthColumns(charts, unit);
            const auto figure = [](int factors) {
                return factors == 0 ? QString() : QString::number(factors);
            };
            item->setData(0, ColumnsRole,
                          QStringList{figure(cavalry), unit.troops.empty() ? "0" : figure(infantry),
                                      figure(others), qs(inWords)});
        }
    };
    for (const UnitId id : leaders) {
        if (const eia::Unit* leader = campaign.find(id);
            leader != nullptr && std::ranges::count(own, leader) > 0) {
            add(*leader);
        } else if (leader != nullptr) {
            addRow(Row::Heading, power.power, id, "With " + leader->name, "");
        }
        for (const eia::Unit* unit : own) {
            if (unit->id != id && unit->kind != UnitKind::Garrison && leaderOf(*unit) == id) {
                add(*unit);
            }
        }
    }
    for (bool headed = false; const eia::Unit* unit : own) {
        if (unit->kind == UnitKind::Garrison) {
            if (!std::exchange(headed, true)) {
                addRow(Row::Heading, power.power, {}, "Garrisons", "");
            }
            add(*unit);
        }
    }
}

void ForcesBoard::present(const Charts& charts, const Board& board, const QString& letters,
                          const SideColours& colours, const IsKnown& isKnown) {
    const int scrolled = verticalScrollBar()->value();
    const int current = indexOfTopLevelItem(currentItem());
    clear();
    colours_ = colours;
    isSearched_ = !letters.isEmpty();
    for (const Award& power : board.campaign().powers()) {
        addPower(charts, board, power, letters, isKnown);
    }
    for (bool headed = false; const Army& army : board.armies()) {
        if (!fitsLetters(army.side, army.name, letters)) {
            continue;
        }
        if (!std::exchange(headed, true)) {
            addRow(Row::Heading, "", {}, "Armies that were typed in", "")
                ->setFirstColumnSpanned(true);
        }
        const bool known = isKnown(unitIdOf(army.id));
        addRow(Row::Army, army.side, unitIdOf(army.id), army.name,
               known ? counted(army.factors(), "factor") : "")
            ->setToolTip(
                0, plainTip(qs(join({army.name, known ? strengthText(charts, army) : ""}, "\n"))));
    }
    setHeaderHidden(board.campaign().units().empty());
    dress();
    setCurrentItem(topLevelItem(current));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ForcesBoard::setPicked(const Picked& picked) {
    if (std::exchange(picked_, picked) != picked) {
        dress();
    }
}

void ForcesBoard::dress() {
    for (int i = 0; i < topLevelItemCount(); ++i) {
        QTreeWidgetItem* item = topLevelItem(i);
        const auto part = partOf(item);
        item->setData(0, Qt::AccessibleDescriptionRole,
                      part ? (part == PickedAs::Actor ? tr("attacks") : tr("defends")) : QString());
        item->setSizeHint(0, {1, em(this) * 13 / 10 + 1});
        item->setHidden(rowOf(item) != Row::Power && rowOf(item) != Row::Army && isFolded(item));
    }
    viewport()->update();
}

ForcesBoard::Row ForcesBoard::rowOf(const QTreeWidgetItem* item) {
    return static_cast<Row>(item->data(0, RowRole).toInt());
}

bool ForcesBoard::isFolded(const QTreeWidgetItem* item) const {
    return !isSearched_ && folded_.contains(powerOf(item));
}

void ForcesBoard::toggle(const QTreeWidgetItem* power) {
    if (!folded_.remove(powerOf(power))) {
        folded_.insert(powerOf(power));
    }
    dress();
}

std::optional<PickedAs> ForcesBoard::partOf(const QTreeWidgetItem* item) const {
    const auto isAmong = [&](const UnitIds& units) {
        return rowOf(item) != Row::Heading && std::ranges::count(units, unitOf(item)) > 0;
    };
    if (isAmong(picked_.actors)) {
        return PickedAs::Actor;
    }
    return isAmong(picked_.targets) ? std::optional(PickedAs::Target) : std::nullopt;
}

/// Returns the room that is left for the name.
QRect ForcesBoard::drawStrength(QPainter& painter, QRect area, const QTreeWidgetItem* item) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const QStringList columns = item->data(0, ColumnsRole).toStringList();
    QString last = item->text(1);
    if (!columns.isEmpty()) {
        for (const QString& figure : columns.first(2)) {
            painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, figure);
            area.setRight(area.right() - troopsWidth(this));
        }
        last = metrics.horizontalAdvance(item->text(0) + "  " + columns[3]) <= area.width()
                   ? columns[3]
                   : columns[2];
    }
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, last);
    return area.adjusted(0, 0, -metrics.horizontalAdvance(last + ' '), 0);
}

void ForcesBoard::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const QTreeWidgetItem* item = itemFromIndex(index);
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    painter->save();
    painter->setFont(font());
    painter->setPen(palette().color(QPalette::Active, QPalette::Text));
    if (rowOf(item) == Row::Power) {
        const Tint tint = tintOfSide(colours_, powerOf(item).toStdString());
        const QString total = item->data(0, TotalRole).toString();
        drawSideHeading(*painter, row, item->text(0),
                        total + (total.isEmpty() ? "" : "   ") + item->text(1), tint, em(this) + 2);
        drawArrow(*painter, {2, row.top(), em(this), row.height()},
                  isFolded(item) ? Qt::RightArrow : Qt::DownArrow, tint.ink);
        painter->setPen(tint.ink);
    } else {
        const bool heads = rowOf(item) == Row::Leader || rowOf(item) == Row::Heading;
        painter->fillRect(row,
                          heads ? coloursFor(palette()).heading : palette().color(QPalette::Base));
        if (const auto part = partOf(item)) {
            drawPicked(*painter, row, palette(), *part);
        }
        const QRect rest = drawStrength(
            *painter, row.adjusted(heads ? space::tight : em(this) + 2, 0, -space::tight, 0), item);
        painter->setFont(scaled(font(), heads ? text_size::small : text_size::body, heads));
        drawFitted(*painter, rest, item->text(0));
    }
    if (hasFocus() && item == currentItem()) {
        painter->setPen(QPen(painter->pen().color(), 1, Qt::DotLine));
        painter->drawRect(row.adjusted(0, 0, -1, -1));
    }
    painter->restore();
}

void ForcesBoard::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        dress();
    }
}

QTreeWidgetItem* ForcesBoard::bestFit(const QString& letters) const {
    const QString last = letters.section(' ', -1);
    QTreeWidgetItem* best = nullptr;
    for (int i = topLevelItemCount(), least = 2; i-- > 0;) {
        QTreeWidgetItem* item = topLevelItem(i);
        const QString name = item->text(0).remove("★ ");
        const int misfit = name.startsWith(letters, Qt::CaseInsensitive) ||
                                   name.split(' ').contains(last, Qt::CaseInsensitive)
                               ? 0
                               : (name.startsWith(last, Qt::CaseInsensitive) ? 1 : 2);
        if (unitOf(item) != UnitId{} && rowOf(item) != Row::Heading && misfit <= least) {
            best = item;
            least = misfit;
        }
    }
    return best;
}

void ForcesBoard::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? unitOf(itemAt(event->pos())) : UnitId{};
    pressedAt_ = event->pos();
    dragging_ = false;
    if (const QTreeWidgetItem* item = itemAt(event->pos());
        event->button() == Qt::LeftButton && isOnArrow(item, event->pos())) {
        toggle(item);
    }
}

void ForcesBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!isOfCampaign(pressed_) || (!dragging_ && unitOf(itemAt(event->pos())) == pressed_)) {
        return;
    }
    dragging_ = dragging_ ||
                (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
    viewport()->setCursor(dragging_ ? Qt::DragMoveCursor : Qt::ArrowCursor);
    if (const int y = event->pos().y(); y < em(this) || y > viewport()->height() - em(this)) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + (y < em(this) ? -1 : 1));
    }
}

void ForcesBoard::mouseReleaseEvent(QMouseEvent* event) {
    const UnitId unit = std::exchange(pressed_, {});
    viewport()->unsetCursor();
    if (QTreeWidgetItem* item = itemAt(event->pos());
        event->button() == Qt::LeftButton && !isKeptArmy(unit) && unit == unitOf(item) &&
        !dragging_ && isOnStrength(item, event->pos())) {
        change(item, true);
        return;
    }
    if (unit != UnitId{} && !std::exchange(dragging_, false)) {
        Q_EMIT unitClicked(
            unit, event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
        return;
    }
    // A drop among a leader's corps is a drop on him.
    QTreeWidgetItem* over = itemAt(event->pos());
    if (unit == UnitId{} || over == nullptr || unitOf(over) == unit || isKeptArmy(unitOf(over))) {
        return;
    }
    while (rowOf(over) == Row::Unit) {
        over = itemAbove(over);
    }
    Q_EMIT dragged(unit, unitOf(over));
}

bool ForcesBoard::isOnStrength(const QTreeWidgetItem* item, QPoint at) const {
    if (item == nullptr || item->text(1).isEmpty()) {
        return false;
    }
    const QStringList columns = item->data(0, ColumnsRole).toStringList();
    const int width = columns.isEmpty()
                          ? fontMetrics().horizontalAdvance(item->text(1)) + space::gap
                          : troopsWidth(this) * (columns[2].isEmpty() ? 2 : 3);
    return at.x() >= viewport()->width() - width;
}

bool ForcesBoard::isOnArrow(const QTreeWidgetItem* item, QPoint at) const {
    return item != nullptr && rowOf(item) == Row::Power && at.x() <= em(this) + space::tight;
}

/// A unit takes it for one click.
void ForcesBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (QTreeWidgetItem* item = itemAt(event->pos());
        !isOfCampaign(unitOf(item)) && !isOnArrow(item, event->pos())) {
        change(item, false);
    }
}

void ForcesBoard::change(QTreeWidgetItem* item, bool inPlace) {
    if (inPlace && item != nullptr && !isKeptArmy(unitOf(item)) && !item->text(1).isEmpty()) {
        Q_EMIT changeAsked(powerOf(item), unitOf(item),
                           viewport()->mapToGlobal(
                               QPoint(viewport()->width() / 2, visualItemRect(item).bottom())));
    } else if (item != nullptr) {
        Q_EMIT cardAsked(powerOf(item), unitOf(item));
    }
}

void ForcesBoard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;

    if (enters && unitOf(currentItem()) != UnitId{}) {
        Q_EMIT unitClicked(unitOf(currentItem()), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (enters || key == Qt::Key_F2) {
        change(currentItem(), true);
    } else if (currentItem() != nullptr && rowOf(currentItem()) == Row::Power &&
               key == (isFolded(currentItem()) ? Qt::Key_Right : Qt::Key_Left)) {
        toggle(currentItem());
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void ForcesBoard::contextMenuEvent(QContextMenuEvent* event) {
    const QTreeWidgetItem* item =
        event->reason() == QContextMenuEvent::Keyboard ? currentItem() : itemAt(event->pos());
    Q_EMIT menuAsked(powerOf(item), unitOf(item), event->globalPos());
}

} // namespace adjutant::ui
