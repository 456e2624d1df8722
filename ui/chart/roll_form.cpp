#include "ui/chart/roll_form.h"

#include "ui/game/panel.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/counter.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

#include <QFormLayout>
#include <QLabel>

namespace adjutant::ui {

namespace {

QString captionOf(const own::Scale& scale) {
    if (scale.kind == own::ScaleKind::Odds) {
        return QObject::tr("Odds");
    }
    return scale.direction == own::Direction::Down ? QObject::tr("Row") : QObject::tr("Column");
}

} // namespace

RollForm::RollForm(RollModel& model)
    : model_(model), charts_(model.charts()), chart_(model.query().chart) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    form_ = Panel::addForm(*column);
    if (const own::Chart* chart = model.chart()) {
        for (const auto& [scale, given] :
             {std::pair(&chart->rows, &own::Query::row), {&chart->columns, &own::Query::column}}) {
            if (scale->takesFigures()) {
                addFigure(*scale, given);
            } else if (scale->kind == own::ScaleKind::Choice && scale->headings.size() > 1) {
                addChoices(*scale, given);
            }
        }
        addModifiers(*chart);
        column->addWidget(makeGrid(*chart), 1);
    } else if (chart_ == own::plainDice) {
        addDice();
    }
    column->addStretch();
}

void RollForm::addRow(const QString& caption, QWidget* control) {
    form_->addRow(plainLabel(caption), control);
}

void RollForm::refresh(const std::vector<PathPoint>& path) {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
    if (grid_ != nullptr) {
        std::vector<CellRef> headings;
        for (const auto& [mark, cell] : path) {
            const bool ofRoll =
                (cell.row.empty() ? model_.chart()->columns : model_.chart()->rows).kind ==
                own::ScaleKind::Roll;
            if (mark == Mark::Read && !ofRoll &&
                (cell.row.empty() || cell.column == model_.chart()->table.headings[0].text)) {
                headings.push_back(cell);
            }
        }
        grid_->setChosen(headings);
        grid_->setPath(path);
    }
}

void RollForm::addDice() {
    std::vector<Choice> usual;
    for (const char* dice : {"1d6", "2d6", "3d6", "1d10", "2d10", "d0-9", "1d4", "1d8", "1d12",
                             "1d20", "1d100", "d66"}) {
        usual.push_back({dice, dice});
    }
    auto* row = new ChoiceRow(tr("Choice of dice"), usual);
    auto* other = new NumberField(tr("Other dice"), "5d6");
    auto* fault = plainLabel({}, true);
    addRow(tr("Dice"), row);
    addRow(tr("Other"), other);
    addRow({}, fault);
    const auto choose = [this, fault](const std::string& text) {
        const auto dice = DiceCode::parse(text);
        fault->setText(dice || text.empty() ? QString() : messageOf(dice.error()));
        // Dice that are refused must not leave the ones from before to be rolled.
        model_.edit(
            [&](own::Query& query) { query.dice = dice ? std::optional(*dice) : std::nullopt; });
    };
    connect(row, &ChoiceRow::chosen, other, &QLineEdit::clear);
    connect(row, &ChoiceRow::chosen, this, choose);
    connect(other, &QLineEdit::textEdited, this,
            [choose](const QString& text) { choose(text.toStdString()); });
    refreshers_.emplace_back(
        [this, row] { row->setChosen(model_.dice() ? model_.dice()->text() : ""); });
}

void RollForm::addChoices(const own::Scale& scale, Given given) {
    constexpr int longestCaption = 40;
    std::vector<Choice> choices;
    choices.reserve(scale.headings.size() + 1);
    for (const auto& heading : scale.headings) {
        choices.push_back(
            {heading.value, qs(heading.value).left(longestCaption), {}, heading.standIn});
    }
    if (scale.direction == own::Direction::Across) {
        choices.push_back({"", tr("Whole row")});
    }
    auto* row = new ChoiceRow(captionOf(scale), choices);
    addRow(captionOf(scale), row);
    connect(row, &ChoiceRow::chosen, this, [this, given](const std::string& id) {
        model_.edit([&](own::Query& query) { query.*given = id; });
    });
    refreshers_.emplace_back([this, row, given] { row->setChosen(model_.query().*given); });
}

void RollForm::addFigure(const own::Scale& scale, Given given) {
    auto* field = new NumberField(captionOf(scale),
                                  scale.kind == own::ScaleKind::Odds ? "17:6" : tr("number"),
                                  NumberField::Width::Wide);
    addRow(captionOf(scale), field);
    connect(field, &QLineEdit::textEdited, this, [this, given](const QString& text) {
        model_.edit([&](own::Query& query) { query.*given = text.trimmed().toStdString(); });
    });
    refreshers_.emplace_back([this, field, &scale, given] {
        const std::string& text = model_.query().*given;
        if (field->text().trimmed() != qs(text)) {
            field->setText(qs(text));
        }
        field->setFaulty(!text.empty() && !scale.find(text, Tracer()));
    });
}

void RollForm::addModifiers(const own::Chart& chart) {
    if (chart.modifiers.empty()) {
        return;
    }
    auto* holder = new QWidget;
    new FlowLayout(holder);
    addRow(tr("Modifiers"), holder);
    for (const own::Modifier& modifier : chart.modifiers) {
        const std::string unit =
            modifier.applies.value == own::Applies::Die ? "" : nameOf(modifier.applies.value);
        Cell caption = modifierCaption(modifier);
        caption.text = join({caption.text, unit}, " ");
        auto* counter = new Counter(caption, modifier.most);
        holder->layout()->addWidget(counter);
        connect(counter, &Counter::counted, this, [this, &chart, &modifier](int count) {
            model_.edit(
                [&](own::Query& query) { chart.menu().pick(query.picks, modifier, count); });
        });
        refreshers_.emplace_back([this, counter, &modifier] {
            counter->setCount(countOf(model_.query().picks, modifier.id));
        });
    }
}

QWidget* RollForm::makeGrid(const own::Chart& chart) {
    constexpr int lettersAcross = 90;
    constexpr int narrowestColumn = 12;
    DisplayTable table = displayTable(*charts_, chart.id.text);
    const int width = std::max(narrowestColumn,
                               lettersAcross / static_cast<int>(chart.columns.headings.size() + 1));
    for (auto& row : table) {
        for (DisplayCell& cell : row) {
            cell.text = wrapped(qs(cell.text), width).toStdString();
        }
    }
    grid_ = new ChartGrid(tr("%1 table").arg(qs(chart.label)), std::move(table));
    grid_->setRowScale(2);
    grid_->setHarm([this](const DisplayCell& cell) { return model_.harmIn(cell.text); });
    connect(grid_, &ChartGrid::correctionAsked, this, &RollForm::correctionAsked);
    connect(grid_, &ChartGrid::picked, this, [this, &chart](const CellRef& cell) {
        const auto take = [](const own::Scale& scale, const std::string& heading,
                             std::string& given) {
            if ((scale.takesFigures() || scale.kind == own::ScaleKind::Choice) &&
                std::ranges::count(scale.headings, heading, &Sourced<std::string>::value) > 0) {
                given = heading;
            }
        };
        model_.edit([&](own::Query& query) {
            take(chart.rows, cell.row, query.row);
            take(chart.columns, cell.column, query.column);
        });
    });
    return grid_;
}

} // namespace adjutant::ui
