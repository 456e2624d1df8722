// The controls that say who takes part in a roll.

#include "core/charts/facets.h"
#include "core/charts/participants.h"
#include "core/units/formations.h"
#include "ui/chart/controls/controls.h"
#include "ui/chart/controls/unit_picker.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/name_field.h"
#include "ui/widgets/qt_text.h"

#include <QLayout>

namespace adjutant::ui {

namespace {

QString hintFor(const Chart& chart, const input::Units& units) {
    if (units.part == Part::Tandem) {
        return QObject::tr("Shift+click it");
    }
    if (chart.facts().unitsAreOptional) {
        const Input* target = chart.inputFor(Part::Target);
        return units.part == Part::Actor && target != nullptr && !target->label.empty()
                   ? QObject::tr("If you like, click it before its target")
                   : QObject::tr("Click a unit, if you like");
    }
    const QString hint =
        units.part == Part::Actor ? QObject::tr("Click a unit") : QObject::tr("Click an enemy");
    return units.several ? QObject::tr("%1; Shift adds").arg(hint) : hint;
}

} // namespace

bool Controls::hasUnitsFor(Part part) const {
    const AbstractBoard& board = model_.board();
    return std::ranges::any_of(board.unitIds(),
                               [&](UnitId id) { return canPlay(chart(), part, board, id); });
}

QWidget* Controls::make(const Input& input, const input::Units& units) {
    const Part part = units.part;
    if (units.ticks != nullptr) {
        QWidget* holder = tickedUnits(units);
        offers_[input.name] = [holder] { return holder->layout()->count() > 0; };
        return holder;
    }
    auto* picker = new UnitPicker(qs(input.label), hintFor(chart(), units));
    QObject::connect(picker, &UnitPicker::picked, &model_, [this, part](const UnitIds& picked) {
        model_.change([&](PendingRoll& roll) { roll.setUnits(part, picked); });
    });
    onRefresh([this, picker, part] {
        const Participants& participants = model_.request().participants;
        picker->present(candidatesFor(model_.board(), chart(), participants, part),
                        participants.in(part),
                        qs(model_.board().partyText(model_.game(), participants.in(part))));
        picker->setEnabled(!model_.request().continues);
    });
    offers_[input.name] = [this, part] { return hasUnitsFor(part); };
    return picker;
}

QWidget* Controls::tickedUnits(const input::Units& units) {
    QWidget* holder = flow();
    const auto toggle = [this, &units](UnitId unit) {
        model_.edit([&](Request& request) {
            UnitIds party = request.participants.in(units.part);
            if (std::erase(party, unit) == 0) {
                party.push_back(unit);
            }
            request.participants.set(units.part, party);
        });
    };
    onRefresh([this, holder, &units, toggle, shown = input::Units::Ticks(),
               ticks = std::vector<BigButton*>()]() mutable {
        const Participants& participants = model_.request().participants;
        if (const auto offered = units.ticks(model_.board(), participants);
            std::exchange(shown, offered) != offered) {
            clearLayout(holder->layout());
            ticks.clear();
            for (const auto& [id, caption] : offered) {
                holder->layout()->addWidget(
                    ticks.emplace_back(new BigButton(qs(caption), BigButton::Look::Tick)));
                QObject::connect(ticks.back(), &BigButton::clicked, &model_,
                                 [toggle, unit = id] { toggle(unit); });
            }
        }
        for (std::size_t i = 0; i < ticks.size(); ++i) {
            ticks[i]->setChecked(std::ranges::count(participants.in(units.part), shown[i].first) >
                                 0);
        }
    });
    return holder;
}

QWidget* Controls::make(const Input& input, const input::Formation& /*formation*/) {
    auto* field = new NameField(qs(input.label), QObject::tr("Click one of its units"));
    const auto divisions = std::make_shared<std::vector<Division>>();
    QObject::connect(
        field, &NameField::chosen, &model_, [this, divisions](std::optional<qsizetype> index) {
            model_.change([&](PendingRoll& roll) {
                roll.setDivision(index ? std::optional(divisions->at(*index)) : std::nullopt);
            });
        });
    onRefresh([this, field, divisions] {
        *divisions = divisionsOf(model_.board().boardUnits());
        QStringList names;
        std::optional<qsizetype> current;
        for (const Division& division : *divisions) {
            current = division == model_.request().participants.division ? names.size() : current;
            names << qs(division.name + " (" + join({division.corps, division.side}) + ")");
        }
        field->present(names, current);
    });
    offers_[input.name] = [divisions] { return !divisions->empty(); };
    return field;
}

QWidget* Controls::make(const Input& input, const input::EarlierRound& /*round*/) {
    auto* row = new ChoiceRow(qs(input.label), {}, look_);
    QObject::connect(row, &ChoiceRow::chosen, &model_, [this](const std::string& id) {
        model_.change([&](PendingRoll& roll) {
            if (id.empty()) {
                roll.startAfresh();
            } else if (auto next = rollCalledFor(model_.game(), EntryNumber{std::stoi(id)})) {
                roll.load(std::move(*next));
            }
        });
    });
    const auto choices = [this, &input] {
        std::vector<Choice> all{{"", QObject::tr("New %1").arg(qs(lowercase(input.label)))}};
        for (const auto& [number, caption] :
             facet<FoughtInRounds>(chart_)->openFights(model_.board())) {
            all.push_back({std::to_string(toInt(number)), qs(caption)});
        }
        return all;
    };
    onRefresh([this, row, choices] {
        const auto& continues = model_.request().continues;
        row->setChoices(choices());
        row->setChosen(continues ? std::to_string(toInt(*continues)) : "");
    });
    offers_[input.name] = [this, choices] {
        return choices().size() > 1 && !model_.pending().amending();
    };
    return row;
}

} // namespace adjutant::ui
