#include "ui/republic/controls.h"

#include "core/base/numbers.h"
#include "core/republic/tables/modifiers.h"
#include "ui/game/panel.h"
#include "ui/republic/unit_picker.h"
#include "ui/widgets/counter.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"

#include <QLabel>
#include <QLineEdit>

namespace adjutant::ui {
using namespace republic;

QString modifierCaption(const Modifier& modifier) {
    return qs(modifier.label + " " + modifier.value.mark(signedText(modifier.value.value)));
}

void Controls::mendChoices() const {
    for (const auto& mend : menders_) {
        mend();
    }
}

void Controls::refresh(const std::vector<PathPoint>& path) const {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
    for (ChartGrid* table : grids_) {
        table->setPath(path);
    }
}

void Controls::startForm(QBoxLayout& layout, BigButton::Look look) {
    form_ = Panel::addForm(layout);
    look_ = look;
}

void Controls::addRow(const QString& caption, QWidget* control, const Test& visible) {
    if (caption.isEmpty()) {
        form_->addRow(control);
    } else {
        form_->addRow(plainLabel(caption), control);
    }
    if (!visible) {
        return;
    }
    onRefresh([form = form_, control, visible] {
        if (form->isRowVisible(control) != visible()) {
            form->setRowVisible(control, visible());
        }
    });
}

QWidget* Controls::flow(const std::vector<QWidget*>& controls) {
    auto* holder = new QWidget;
    auto* layout = new FlowLayout(holder);
    for (QWidget* control : controls) {
        layout->addWidget(control);
    }
    return holder;
}

ChoiceRow* Controls::choice(const QString& name, const std::vector<Choice>& choices,
                            const std::function<std::string()>& current,
                            const std::function<void(const std::string&)>& choose) {
    auto* row = new ChoiceRow(name, choices, look_);
    QObject::connect(row, &ChoiceRow::chosen, &model_, [this, choose](const std::string& id) {
        choose(id);
        model_.edited();
    });
    onRefresh([row, current] { row->setChosen(current()); });
    return row;
}

std::vector<Choice> Controls::rowChoices(const std::string& table) const {
    std::vector<Choice> choices;
    for (const auto& row : displayTable(charts(), table)) {
        if (!row.front().ref.row.empty()) {
            choices.push_back({row.front().ref.row, qs(row.front().text)});
        }
    }
    return choices;
}

std::vector<Choice> Controls::moraleChoices() const {
    std::vector<Choice> choices;
    for (const Morale state : valuesOf<Morale>()) {
        choices.push_back({nameOf(state), qs(charts().labels.of(nameOf(state)))});
    }
    return choices;
}

ChoiceRow* Controls::rowChoice(const QString& name, const std::string& table, std::string& id,
                               std::size_t fallback) {
    const auto choices = rowChoices(table);
    menders_.emplace_back([&id, choices, fallback] {
        if (std::ranges::count(choices, id, &Choice::id) == 0) {
            id = choices.at(fallback).id;
        }
    });
    return choice(
        name, choices, [&id] { return id; },
        [this, &id](const std::string& chosen) {
            if (std::exchange(id, chosen) != chosen) {
                model_.partiesChanged();
            }
        });
}

ChoiceRow* Controls::grade(const QString& name, GradeId& grade) {
    return rowChoice(name, "grades", grade.text, charts().grades.size() / 2);
}

ChoiceRow* Controls::morale(const QString& name, Morale& morale) {
    return choice(
        name, moraleChoices(), [&morale] { return nameOf(morale); },
        [&morale](const std::string& id) { morale = *enumNamed<Morale>(id); });
}

QWidget* Controls::tick(const QString& caption, bool& value) {
    auto* button = new BigButton(caption, BigButton::Look::Tick);
    QObject::connect(button, &BigButton::clicked, &model_, [this, &value] {
        value = !value;
        model_.edited();
    });
    onRefresh([button, &value] { button->setChecked(value); });
    return button;
}

QWidget* Controls::count(const QString& caption, int& value, int most) {
    auto* counter = new Counter(caption, most);
    QObject::connect(counter, &Counter::counted, &model_, [this, &value](int count) {
        value = count;
        model_.edited();
    });
    onRefresh([counter, &value] { counter->setCount(value); });
    return counter;
}

QWidget* Controls::modifiers(Picks& picks, const QString& owner) {
    menders_.emplace_back([this, &picks] { dropUnknownPicks(charts(), model_.chart(), picks); });
    QWidget* holder = flow();
    for (const Modifier* offered : pickable(charts(), model_.chart())) {
        const bool joint = offered->id == modifier::jointBattery;
        auto* counter = new Counter(modifierCaption(*offered), offered->most, joint ? 2 : 1);
        counter->setOwner(owner);
        holder->layout()->addWidget(counter);
        panel_.offerCorrection(counter, offered->value.ref);
        QObject::connect(
            counter, &Counter::counted, &model_, [this, &picks, offered, joint](int count) {
                // Joint fire starts with every base of the batteries picked.
                if (joint && countOf(picks, offered->id) == 0 && count > 0) {
                    count =
                        std::clamp(basesOf(model_.board(), model_.request().participants.actors),
                                   count, offered->most);
                }
                pickExclusively(charts(), model_.chart(), picks, *offered, count);
                model_.edited();
            });
        onRefresh([counter, &picks, offered] { counter->setCount(countOf(picks, offered->id)); });
    }
    return holder;
}

QWidget* Controls::inches(const QString& name,
                          const std::function<std::optional<Inches>()>& current,
                          const std::function<void(std::optional<Inches>)>& set) {
    auto* edit = new NumberField(name, QObject::tr("inches"));
    QObject::connect(edit, &QLineEdit::textEdited, &model_, [this, set](const QString& text) {
        set(parseInches(text.toStdString()));
        model_.edited();
    });
    onRefresh([edit, current] {
        const auto typed = parseInches(edit->text().toStdString());
        if (typed != current()) {
            edit->setText(current() ? qs(decimalText(current()->value)) : QString());
        }
        edit->setFaulty(!typed && !current() && !edit->text().isEmpty());
    });
    return edit;
}

bool Controls::hasUnitsFor(Role role) const {
    return std::ranges::any_of(model_.board().units(), [&](const Unit& unit) {
        return !unit.removed && canPlay(model_.chart(), role, unit.profile);
    });
}

QWidget* Controls::unitPicker(const QString& name, Role role, bool several) {
    auto* picker =
        new UnitPicker(name, several ? UnitPicker::Count::Several : UnitPicker::Count::One);
    QObject::connect(picker, &UnitPicker::picked, &model_,
                     [this, role](const UnitIds& units) { model_.setUnits(role, units); });
    onRefresh([this, picker, role] {
        const Participants& participants = model_.request().participants;
        const UnitIds tandem = participants.tandem ? UnitIds{*participants.tandem} : UnitIds{};
        picker->present(model_.board(),
                        candidatesFor(model_.board(), model_.chart(), participants, role),
                        role == Role::Tandem
                            ? tandem
                            : (role == Role::Actor ? participants.actors : participants.targets));
        picker->setEnabled(!model_.request().continues);
    });
    return picker;
}

void Controls::addUnitRow(const QString& caption, Role role, bool several, const Test& visible) {
    addRow(caption, unitPicker(caption, role, several),
           [this, role, visible] { return hasUnitsFor(role) && (!visible || visible()); });
}

void Controls::lockWhile(QWidget* control, const Test& locked) {
    onRefresh([control, locked] { control->setEnabled(!locked()); });
}

void Controls::addTroopRows(Troops& troops, const UnitIds& units, const QString& owner) {
    const Test given = [this, &units] { return !units.empty() || model_.request().continues; };
    const auto add = [&](const QString& caption, ChoiceRow* row) {
        addRow(owner.isEmpty() ? caption : QString(), row);
        lockWhile(row, given);
    };
    add(QObject::tr("Grade"),
        grade(owner.isEmpty() ? QObject::tr("Grade") : QObject::tr("%1 grade").arg(owner),
              troops.grade));
    add(QObject::tr("Morale"),
        morale(owner.isEmpty() ? QObject::tr("Morale") : QObject::tr("%1 morale").arg(owner),
               troops.morale));
}

ChartGrid* Controls::grid(const std::string& table, const Strings& columns, const OnCell& onPick,
                          const Cells& chosen) {
    ChartGrid* made = grids_.emplace_back(panel_.makeGrid(table, columns));
    if (onPick) {
        QObject::connect(made, &ChartGrid::picked, &model_, [this, onPick](const CellRef& cell) {
            onPick(cell);
            model_.edited();
        });
    }
    if (chosen) {
        onRefresh([made, chosen] { made->setChosen(chosen()); });
    }
    return made;
}

ChartGrid* Controls::settings(const Strings& ids) {
    ChartGrid* made = grid("settings");
    DisplayTable table = displayTable(charts(), "settings");
    std::erase_if(
        table, [&](const auto& row) { return std::ranges::count(ids, row.front().ref.row) == 0; });
    made->setTable(transposed(table));
    return made;
}

void Controls::pickGrade(GradeId& grade, const std::string& id) const {
    const Participants& participants = model_.request().participants;
    if (!participants.actors.empty() || participants.division || grade.text == id ||
        !findById("grade", charts().grades, GradeId{id})) {
        return;
    }
    grade.text = id;
    model_.partiesChanged();
}

} // namespace adjutant::ui
