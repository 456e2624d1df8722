#include "ui/chart/controls/controls.h"

#include "core/base/numbers.h"
#include "ui/game/panel.h"
#include "ui/widgets/counter.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

void Controls::refresh(std::vector<PathPoint> path) {
    path_ = std::move(path);
    for (const auto& refresher : refreshers_) {
        refresher();
    }
    for (ChartGrid* table : grids_) {
        table->setPath(path_);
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

QWidget* Controls::addInput(const QString& caption, std::string_view name) {
    QWidget* made = control(name);
    if (qobject_cast<NumberField*>(made) != nullptr) {
        QWidget* field = std::exchange(made, flow());
        made->layout()->addWidget(field);
    }
    const Input& input = *chart().input(name);
    addRow(caption, made,
           [this, &input] { return !model_.pending().isGiven(input) && offers(input.name); });
    return made;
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
    const Input& input = *chart().input(name);
    QWidget* made = std::visit(Overloaded{[](const input::Words&) { return new QWidget; },
                                          [&](const auto& kind) { return make(input, kind); }},
                               input.kind);
    if (input.as<input::Count>() != nullptr && input.givenBy) {
        onRefresh([this, made, &input] { made->setVisible(!model_.pending().isGiven(input)); });
    }
    return made;
}

QWidget* Controls::make(const Input& input, const input::Choice& choice) {
    std::vector<Choice> choices;
    for (const Offer& offer : choice.offers(charts())) {
        const Cell label = Cell::fromMarked(offer.label);
        const Cell note = Cell::fromMarked(offer.note);
        constexpr int longestCaption = 40;
        choices.push_back({.id = offer.id,
                           .caption = qs(label.text).left(longestCaption),
                           .standIn = label.standIn,
                           .tip = qs(note.text + (note.standIn ? " (a stand-in)" : ""))});
    }
    auto* row = new ChoiceRow(qs(input.label), choices, look_);
    QObject::connect(row, &ChoiceRow::chosen, &model_, [this, &choice](const std::string& id) {
        model_.change([&](PendingRoll& roll) { roll.choose(choice, id); });
    });
    onRefresh([this, row, &choice] { row->setChosen(choice.get(charts(), model_.request())); });
    return row;
}

QWidget* Controls::make(const Input& input, const input::Flag& flag) {
    auto* button = new BigButton(qs(input.label), BigButton::Look::Tick);
    QObject::connect(button, &BigButton::clicked, &model_, [this, &flag] {
        model_.edit([&](Request& request) { flag.value(request) = !flag.value(request); });
    });
    onRefresh([this, button, &flag] { button->setChecked(flag.value(model_.request())); });
    return button;
}

QWidget* Controls::make(const Input& input, const input::Count& count) {
    auto* counter = new Counter({input.label}, count.most);
    QObject::connect(counter, &Counter::counted, &model_, [this, &count](int value) {
        model_.edit([&](Request& request) { count.value(request) = value; });
    });
    onRefresh([this, counter, &count] { counter->setCount(count.value(model_.request())); });
    return counter;
}

QWidget* Controls::make(const Input& input, const input::Modifiers& modifiers) {
    QWidget* holder = flow();
    for (const ChartModifier* offered : chart().menuOf(charts(), modifiers).offered) {
        const bool ofBases = modifiers.isMassed(offered->id);
        auto* counter = new Counter(modifierCaption(*offered), offered->most, ofBases ? 2 : 1);
        counter->setOwner(input.name == "with" ? QString() : qs(input.label));
        holder->layout()->addWidget(counter);
        panel_.offerCorrection(counter, offered->value.ref);
        QObject::connect(
            counter, &Counter::counted, &model_, [this, &modifiers, offered, ofBases](int count) {
                model_.edit([&](Request& request) {
                    Picks& picks = modifiers.picks(request);
                    if (ofBases && countOf(picks, offered->id) == 0 && count > 0) {
                        count = std::clamp(
                            modifiers.massed->bases(model_.board(), request.participants.actors),
                            count, offered->most);
                    }
                    chart().menu(charts()).pick(picks, *offered, count);
                });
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
        model_.edit(
            [&](Request& request) { distance.value(request) = parseInches(text.toStdString()); });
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

QWidget* Controls::make(const Input& input, const input::Figure& figure) {
    auto* field = new NumberField(
        qs(input.label), figure.example.empty() ? QObject::tr("number") : qs(figure.example),
        NumberField::Width::Wide);
    QObject::connect(field, &QLineEdit::textEdited, &model_, [this, &figure](const QString& text) {
        model_.edit([&](Request& request) { figure.text(request) = text.trimmed().toStdString(); });
    });
    onRefresh([this, field, &figure] {
        const std::string& text = figure.text(model_.request());
        if (field->text().trimmed() != qs(text)) {
            field->setText(qs(text));
        }
        field->setFaulty(!text.empty() && !figure.headingFor(text));
    });
    return field;
}

QWidget* Controls::make(const Input& input, const input::Number& number) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    auto* field = new NumberField(qs(input.label), qs(number.usual), NumberField::Width::Narrow);
    row->setContentsMargins(6, 0, 0, 0);
    row->addWidget(plainLabel(qs(input.label)));
    row->addWidget(field);
    QObject::connect(field, &QLineEdit::textEdited, &model_, [this, &number](const QString& text) {
        model_.edit([&](Request& request) { number.set(request, text.trimmed().toStdString()); });
    });
    onRefresh([this, holder, field, &number] {
        holder->setVisible(number.isNeeded(model_.request()));
        if (const QString kept = qs(number.get(model_.request()));
            field->text().trimmed() != kept) {
            field->setText(kept);
        }
    });
    return holder;
}

QWidget* Controls::make(const Input& input, const input::Text& text) {
    auto* field = new QLineEdit;
    field->setAccessibleName(qs(input.label));
    field->setPlaceholderText(QObject::tr("A word for the history, if you like"));
    field->setMaxLength(text.longest);
    QObject::connect(field, &QLineEdit::textEdited, &model_, [this, &text](const QString& typed) {
        model_.edit([&](Request& request) { text.value(request) = typed.toStdString(); });
    });
    onRefresh([this, field, &text] {
        if (const QString kept = qs(text.value(model_.request())); field->text() != kept) {
            field->setText(kept);
        }
    });
    return field;
}

QWidget* Controls::make(const Input& /*input*/, const input::WhichDice& dice) {
    std::vector<Choice> usual;
    for (const char* code : {"1d6", "2d6", "3d6", "1d10", "2d10", "d0-9", "1d4", "1d8", "1d12",
                             "1d20", "1d100", "d66"}) {
        usual.push_back({code, code});
    }
    auto* holder = new QWidget;
    auto* row = new ChoiceRow(QObject::tr("Choice of dice"), usual);
    auto* other = new NumberField(QObject::tr("Other dice"), "5d6");
    auto* across = new QHBoxLayout(holder);
    across->setContentsMargins(0, 0, 0, 0);
    across->addWidget(row, 1);
    across->addWidget(other, 0, Qt::AlignTop);
    const auto choose = [this, &dice](const std::string& code) {
        model_.edit([&](Request& request) { dice.text(request) = code; });
    };
    QObject::connect(row, &ChoiceRow::chosen, other, &QLineEdit::clear);
    QObject::connect(row, &ChoiceRow::chosen, &model_, choose);
    QObject::connect(other, &QLineEdit::textEdited, &model_,
                     [choose](const QString& text) { choose(text.toStdString()); });
    onRefresh([this, row, other] {
        const auto handful = chart().handful(model_.request());
        row->setChosen(handful ? handful->text() : "");
        other->setFaulty(!handful);
    });
    return holder;
}

QWidget* Controls::make(const Input& input, const input::Public& /*flag*/) {
    auto* button = new BigButton(qs(input.label), BigButton::Look::Tick);
    QObject::connect(button, &BigButton::clicked, &model_, [this] {
        model_.edit([](Request& request) { request.isPublic = !request.isPublic; });
    });
    onRefresh([this, button] { button->setChecked(model_.request().isPublic); });
    offers_[input.name] = [this] {
        return model_.game().secrecy() == Secrecy::Fog &&
               model_.request().participants == Participants{};
    };
    QWidget* holder = flow();
    holder->layout()->addWidget(button);
    return holder;
}

} // namespace adjutant::ui
