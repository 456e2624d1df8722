#include "ui/republic/unit_editor.h"

#include "core/republic/play/unit_commands.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace adjutant::ui {
using namespace republic;

namespace {
const Unit* unitAt(const Game& game, const QModelIndex& index) {
    return boardOf(game).find(UnitId{index.siblingAtColumn(0).data(unitIdRole).toInt()});
}
} // namespace

QWidget* UnitEditor::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                  const QModelIndex& index) const {
    const Unit* unit = unitAt(document_.game(), index);
    const auto column = static_cast<UnitColumn>(index.column());
    if (unit == nullptr || (unit->profile.isLeader() && column != UnitColumn::Name)) {
        return nullptr;
    }
    if (column == UnitColumn::Name) {
        return new QLineEdit(qs(unit->profile.name), parent);
    }
    if (column == UnitColumn::Morale) {
        auto* box = new QComboBox(parent);
        for (const Morale state : valuesOf<Morale>()) {
            box->addItem(qs(document_.game().charts()->labels.of(nameOf(state))));
        }
        box->setCurrentIndex(toInt(unit->condition.morale));
        connect(box, &QComboBox::activated, box, &QWidget::clearFocus);
        return box;
    }
    auto* number = new QSpinBox(parent);
    number->setRange(0, mostBases);
    number->setValue(column == UnitColumn::Bases ? unit->condition.bases
                                                 : unit->condition.panicHits);
    return number;
}

void UnitEditor::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                              const QModelIndex& index) const {
    const Unit* unit = unitAt(document_.game(), index);
    if (unit == nullptr) {
        return;
    }
    const UnitId id = unit->id;
    if (const auto* name = qobject_cast<QLineEdit*>(editor)) {
        RosterLine line = toLine(unit->profile);
        line[RosterColumn::Name] = name->text().toStdString();
        if (name->text() != qs(unit->profile.name)) {
            document_.perform([=](const Game& game) { return editUnitEntry(game, id, line); });
        }
        return;
    }
    Condition now = unit->condition;
    if (const auto* box = qobject_cast<QComboBox*>(editor)) {
        now.morale = static_cast<Morale>(box->currentIndex());
    } else if (auto* number = qobject_cast<QSpinBox*>(editor)) {
        number->interpretText();
        (index.column() == toInt(UnitColumn::Bases) ? now.bases : now.panicHits) = number->value();
    }
    if (now != unit->condition) {
        document_.perform([=](const Game& game) {
            return setStateEntry(game, id, [&](Condition& state) { state = now; }, "");
        });
    }
}

void UnitEditor::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const {
    QRect area = option.rect;
    // The columns are a character or two wide, so the editor grows to the left.
    if (index.column() != toInt(UnitColumn::Name)) {
        area.setLeft(area.right() - editor->sizeHint().width());
    }
    editor->setGeometry(area.adjusted(0, -2, 0, 2));
}

} // namespace adjutant::ui
