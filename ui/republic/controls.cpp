#include "ui/republic/controls.h"

#include "core/base/numbers.h"
#include "core/rules/republic/tables/modifiers.h"
#include "core/rules/republic/text/card.h"
#include "ui/game/panel.h"
#include "ui/republic/unit_picker.h"
#include "ui/widgets/counter.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/name_field.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

using namespace republic;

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

void Controls::addInput(const QString& caption, std::string_view name) {
    QWidget* made = control(name);
    if (qobject_cast<NumberField*>(made) != nullptr) {
        QWidget* field = std::exchange(made, flow());
        made->layout()->addWidget(field);
    }
    const Input& input = *model_.chart().input(name);
    addRow(caption, made, [this, &input] { return !model_.isGiven(input) && offers(input.name); });
}

bool Controls::offers(std::string_view name) const {
    const auto test = offers_.find(name);
    return test == offers_.end() || test->second();
}

QWidget* Controls::flow() {
    auto* holder = new QWidget;
    new FlowLayout(holder, 3);
    return holder;
}

QWidget* Controls::control(std::string_view name) {
    const Input& input = *model_.chart().input(name);
    QWidget* made = std::visit(Overloaded{[](const input::Words&) { return new QWidget; },
                                          [&](const auto& kind) { return make(input, kind); }},
                               input.kind);
    if (input.as<input::Count>() != nullptr && input.givenBy) {
        onRefresh([this, made, &input] { made->setVisible(!model_.isGiven(input)); });
    }
    return made;
}

QWidget* Controls::make(const Input& input, const input::Choice& choice) {
    std::vector<Choice> choices;
    for (const Offer& offer : choice.offers(charts())) {
        const Cell label = Cell::fromMarked(offer.label);
        const Cell note = Cell::fromMarked(offer.note);
        choices.push_back({.id = offer.id,
                           .caption = qs(label.text),
                           .standIn = label.standIn,
                           .tip = qs(note.text + (note.standIn ? " (a stand-in)" : ""))});
    }
    auto* row = new ChoiceRow(qs(input.label), choices, look_);
    QObject::connect(row, &ChoiceRow::chosen, &model_,
                     [this, &choice](const std::string& id) { model_.choose(choice, id); });
    onRefresh([this, row, &choice] { row->setChosen(choice.get(charts(), model_.request())); });
    return row;
}

QWidget* Controls::make(const Input& input, const input::Flag& flag) {
    auto* button = new BigButton(qs(input.label), BigButton::Look::Tick);
    QObject::connect(button, &BigButton::clicked, &model_, [this, &flag] {
        flag.value(model_.request()) = !flag.value(model_.request());
        model_.edited();
    });
    onRefresh([this, button, &flag] { button->setChecked(flag.value(model_.request())); });
    return button;
}

QWidget* Controls::make(const Input& input, const input::Count& count) {
    auto* counter = new Counter({input.label}, count.most);
    QObject::connect(counter, &Counter::counted, &model_, [this, &count](int value) {
        count.value(model_.request()) = value;
        model_.edited();
    });
    onRefresh([this, counter, &count] { counter->setCount(count.value(model_.request())); });
    return counter;
}

QWidget* Controls::make(const Input& input, const input::Modifiers& modifiers) {
    QWidget* holder = flow();
    for (const ChartModifier* offered : pickable(charts(), model_.chart().id()).offered) {
        const bool ofBases = offered->id == modifiers.ofBases;
        auto* counter = new Counter(modifierCaption(*offered), offered->most, ofBases ? 2 : 1);
        counter->setOwner(input.name == "with" ? QString() : qs(input.label));
        holder->layout()->addWidget(counter);
        panel_.offerCorrection(counter, offered->value.ref);
        QObject::connect(
            counter, &Counter::counted, &model_, [this, &modifiers, offered, ofBases](int count) {
                Picks& picks = modifiers.picks(model_.request());
                if (ofBases && countOf(picks, offered->id) == 0 && count > 0) {
                    count =
                        std::clamp(basesOf(model_.board(), model_.request().participants.actors),
                                   count, offered->most);
                }
                pickable(charts(), model_.chart().id()).pick(picks, *offered, count);
                model_.edited();
            });
        onRefresh([this, counter, &modifiers, offered] {
            counter->setCount(countOf(modifiers.picks(model_.request()), offered->id));
        });
    }
    offers_[input.name] = [holder] { return holder->layout()->count() > 0; };
    return holder;
}

QWidget* Controls::make(const Input& input, const input::Distance& distance) {
    auto* edit = new NumberField(qs(input.label), QObject::tr("inches"));
    QObject::connect(edit, &QLineEdit::textEdited, &model_, [this, &distance](const QString& text) {
        distance.value(model_.request()) = parseInches(text.toStdString());
        model_.edited();
    });
    onRefresh([this, edit, &distance] {
        const auto typed = parseInches(edit->text().toStdString());
        const auto& current = distance.value(model_.request());
        if (typed != current || (!typed && !edit->hasFocus())) {
            edit->setText(current ? qs(decimalText(current->value)) : QString());
        }
        edit->setFaulty(!typed && !current && !edit->text().isEmpty());
    });
    return edit;
}

bool Controls::hasUnitsFor(Role role) const {
    return std::ranges::any_of(model_.board().units(), [&](const Unit& unit) {
        return !unit.removed && canPlay(model_.chart(), role, unit.profile);
    });
}

QWidget* Controls::make(const Input& input, const input::Units& units) {
    const Role role = units.role;
    if (role == Role::Nearby) {
        QWidget* holder = nearbyUnits();
        offers_[input.name] = [holder] { return holder->layout()->count() > 0; };
        return holder;
    }
    const QString hint =
        role == Role::Actor ? QObject::tr("Click a unit") : QObject::tr("Click an enemy");
    auto* picker = new UnitPicker(
        qs(input.label), role == Role::Tandem
                             ? QObject::tr("Shift+click it")
                             : (units.several ? QObject::tr("%1; Shift adds").arg(hint) : hint));
    QObject::connect(picker, &UnitPicker::picked, &model_,
                     [this, role](const UnitIds& picked) { model_.setUnits(role, picked); });
    onRefresh([this, picker, role] {
        const Participants& participants = model_.request().participants;
        picker->present(candidatesFor(model_.board(), model_.chart(), participants, role),
                        participants.in(role),
                        qs(partyText(charts(), model_.board(), participants.in(role))));
        picker->setEnabled(!model_.request().continues);
    });
    offers_[input.name] = [this, role] { return hasUnitsFor(role); };
    return picker;
}

QWidget* Controls::nearbyUnits() {
    QWidget* holder = flow();
    onRefresh([holder, &model = model_, listed = std::vector<std::pair<UnitId, int>>(),
               ticks = std::vector<BigButton*>()]() mutable {
        UnitIds& nearby = model.request().participants.nearby;
        const Unit* leader = model.board().leadOf(model.request().participants.actors);
        std::vector<std::pair<UnitId, int>> hit;
        for (const Unit& unit : model.board().units()) {
            if (leader != nullptr && unit.tally.baseHits > 0 &&
                unit.profile.side == leader->profile.side) {
                hit.emplace_back(unit.id, unit.tally.baseHits);
            }
        }
        if (std::exchange(listed, hit) != hit) {
            clearLayout(holder->layout());
            ticks.clear();
            for (const auto& [id, hits] : hit) {
                auto* tick = ticks.emplace_back(
                    new BigButton(qs(fmt::format("{} ({}B)", model.board().find(id)->label, hits)),
                                  BigButton::Look::Tick));
                holder->layout()->addWidget(tick);
                QObject::connect(tick, &BigButton::clicked, &model, [&model, &nearby, unit = id] {
                    if (std::erase(nearby, unit) == 0) {
                        nearby.push_back(unit);
                    }
                    model.edited();
                });
            }
        }
        for (std::size_t i = 0; i < ticks.size(); ++i) {
            ticks[i]->setChecked(std::ranges::count(nearby, hit[i].first) > 0);
        }
    });
    return holder;
}

QWidget* Controls::make(const Input& input, const input::Formation& /*formation*/) {
    auto* field = new NameField(qs(input.label), QObject::tr("Click one of its units"));
    QObject::connect(field, &NameField::chosen, &model_, [this](std::optional<qsizetype> index) {
        model_.setDivision(index ? std::optional(divisionsOf(model_.board().units()).at(*index))
                                 : std::nullopt);
    });
    onRefresh([this, field] {
        QStringList names;
        std::optional<qsizetype> current;
        for (const Division& division : divisionsOf(model_.board().units())) {
            current = division == model_.request().participants.division ? names.size() : current;
            names << qs(division.name + " (" + join({division.corps, division.side}) + ")");
        }
        field->present(names, current);
    });
    offers_[input.name] = [this] { return !divisionsOf(model_.board().units()).empty(); };
    return field;
}

QWidget* Controls::make(const Input& input, const input::EarlierRound& /*round*/) {
    auto* row = new ChoiceRow(qs(input.label), {}, look_);
    QObject::connect(row, &ChoiceRow::chosen, &model_, [this](const std::string& id) {
        if (id.empty()) {
            model_.startAfresh();
        } else if (auto next = nextRoundOf(charts(), model_.board(), EntryNumber{std::stoi(id)})) {
            model_.load(std::move(*next));
        }
    });
    const auto choices = [this, &input] {
        std::vector<Choice> all{{"", QObject::tr("New %1").arg(qs(lowercase(input.label)))}};
        for (const auto& [number, open] : model_.board().assaults()) {
            if (open.goesOn) {
                all.push_back({std::to_string(toInt(number)),
                               qs(fmt::format("Round {}: {}", open.rounds + 1,
                                              nameOr(open.record->names.actor,
                                                     fmt::format("entry {}", toInt(number)))))});
            }
        }
        return all;
    };
    onRefresh([this, row, choices] {
        const auto& continues = model_.request().continues;
        row->setChoices(choices());
        row->setChosen(continues ? std::to_string(toInt(*continues)) : "");
    });
    offers_[input.name] = [this, choices] { return choices().size() > 1 && !model_.amending(); };
    return row;
}

ChartGrid* Controls::grid(const DisplayTable& table) {
    ChartGrid* made = grids_.emplace_back(panel_.makeGrid(table));
    QObject::connect(made, &ChartGrid::picked, &model_,
                     [this](const CellRef& cell) { pickCell(cell); });
    made->setHarm(
        [this](const DisplayCell& cell) { return model_.chart().harmIn(charts(), cell); });
    onRefresh([this, made] { made->setChosen(chosenIn(made->table())); });
    return made;
}

void Controls::pickCell(const CellRef& cell) {
    const Table& table = charts().pack.tables.at(cell.table);
    for (const Input& input : model_.chart().facts().inputs) {
        const auto* choice = input.as<input::Choice>();
        for (const Offer& offer :
             choice == nullptr || model_.isGiven(input) ? Offers{} : choice->offers(charts())) {
            if (!offer.id.empty() && (offer.id == cell.row || offer.id == cell.column)) {
                model_.choose(*choice, offer.id);
            }
        }
        if (const auto* flag = input.as<input::Flag>();
            flag != nullptr && table.findColumn(input.name) && table.findColumn(cell.column) > 0) {
            flag->value(model_.request()) = cell.column == input.name;
            model_.edited();
        }
    }
}

std::vector<CellRef> Controls::chosenIn(const DisplayTable& table) const {
    Strings ids;
    for (const Input& input : model_.chart().facts().inputs) {
        if (const auto* choice = input.as<input::Choice>()) {
            ids.push_back(choice->get(charts(), model_.request()));
        }
    }
    std::vector<CellRef> chosen;
    for (const auto& row : table) {
        for (const DisplayCell& cell : row) {
            if (cell.heading && std::ranges::count(ids, cell.ref.row.empty() ? cell.ref.column
                                                                             : cell.ref.row) > 0) {
                chosen.push_back(cell.ref);
            }
        }
    }
    return chosen;
}

} // namespace adjutant::ui
