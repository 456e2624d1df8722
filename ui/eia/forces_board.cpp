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

enum ItemRole { UnitRole = Qt::UserRole, PowerRole, NameRole, RowRole };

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
    setColumnCount(2);
    setHeaderHidden(true);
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
    item->setData(0, NameRole, qs(name));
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
    addRow(Row::Power, power.power, {}, power.power, pointsText(power.points));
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
        item->setToolTip(1, tr("Click the strength to change it"));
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
    const Colours colours = coloursFor(palette());
    for (int i = 0; i < topLevelItemCount(); ++i) {
        QTreeWidgetItem* item = topLevelItem(i);
        const auto row = static_cast<Row>(item->data(0, RowRole).toInt());
        const bool attacks =
            row != Row::Heading && std::ranges::count(picked_.actors, unitOf(item)) > 0;
        const bool defends =
            row != Row::Heading && std::ranges::count(picked_.targets, unitOf(item)) > 0;
        Tint tint{palette().color(QPalette::Active, QPalette::Base),
                  palette().color(QPalette::Active, QPalette::Text)};
        if (row == Row::Power) {
            tint = tintOfSide(colours_, powerOf(item).toStdString());
        } else if (attacks || defends) {
            tint.fill = attacks ? colours.tint : colours.warningTint;
        } else if (row == Row::Leader || row == Row::Heading) {
            tint.fill = colours.heading;
        }
        QFont type = font();
        type.setBold(row == Row::Power || row == Row::Leader);
        type.setItalic(row == Row::Heading);
        item->setText(0, (attacks ? "▶ " : (defends ? "◀ " : "")) +
                             item->data(0, NameRole).toString());
        item->setData(0, Qt::AccessibleDescriptionRole,
                      attacks ? tr("attacks") : (defends ? tr("defends") : QString()));
        item->setSizeHint(0, {1, em(this) * 13 / 10});
        item->setBackground(0, tint.fill);
        item->setForeground(0, tint.ink);
        item->setFont(0, type);
    }
}

/// A name has all the room that its own strength leaves.
void ForcesBoard::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const QTreeWidgetItem* item = itemFromIndex(index);
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    const QRect area = row.adjusted(4, 0, -4, 0);
    const QFontMetrics metrics(item->font(0));
    painter->save();
    painter->fillRect(row, item->background(0));
    painter->setFont(item->font(0));
    painter->setPen(item->foreground(0).color());
    painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, item->text(1));
    painter->drawText(
        area, Qt::AlignVCenter,
        metrics.elidedText(item->text(0), Qt::ElideRight,
                           area.width() - metrics.horizontalAdvance(item->text(1) + ' ')));
    if (hasFocus() && item == currentItem()) {
        painter->setPen(QPen(item->foreground(0), 1, Qt::DotLine));
        painter->drawRect(row.adjusted(0, 0, -1, -1));
    }
    painter->restore();
}

void ForcesBoard::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        dress();
    }
}

QTreeWidgetItem* ForcesBoard::bestFit(const QString& letters) const {
    const QString last = letters.section(' ', -1);
    QTreeWidgetItem* best = nullptr;
    for (int i = topLevelItemCount(), least = 2; i-- > 0;) {
        QTreeWidgetItem* item = topLevelItem(i);
        const QString name = item->data(0, NameRole).toString().remove("★ ");
        const int misfit = name.startsWith(letters, Qt::CaseInsensitive) ||
                                   name.split(' ').contains(last, Qt::CaseInsensitive)
                               ? 0
                               : (name.startsWith(last, Qt::CaseInsensitive) ? 1 : 2);
        if (unitOf(item) != UnitId{} && item->data(0, RowRole) != toInt(Row::Heading) &&
            misfit <= least) {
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
    while (over->data(0, RowRole) == toInt(Row::Unit)) {
        over = itemAbove(over);
    }
    Q_EMIT dragged(unit, unitOf(over));
}

bool ForcesBoard::isOnStrength(const QTreeWidgetItem* item, QPoint at) const {
    return item != nullptr && !item->text(1).isEmpty() &&
           at.x() >= viewport()->width() -
                         QFontMetrics(item->font(0)).horizontalAdvance(item->text(1)) -
                         em(this) / 2;
}

/// A unit takes it for one click.
void ForcesBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (QTreeWidgetItem* item = itemAt(event->pos()); !isOfCampaign(unitOf(item))) {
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
