#pragma once

#include "ui/chart/ruling_panel_model.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/results/chart_grid.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace adjutant::ui {

class Panel;

/// Makes the controls of a chart's panel from its inputs, each tied to a part of the model.
class Controls {
public:
    using Test = std::function<bool()>;

    Controls(Panel& panel, RulingPanelModel& model)
        : panel_(panel), model_(model), chart_(model.request().chart) {}

    RulingPanelModel& model() const { return model_; }

    const ChartSet& charts() const { return model_.charts(); }

    const Chart& chart() const { return *chart_; }

    Panel& panel() const { return panel_; }

    void refresh(std::vector<PathPoint> path);

    void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }

    /// Later rows go into a new form in this layout.
    void startForm(QBoxLayout& layout, BigButton::Look look = BigButton::Look::Compact);
    /// The row shows only while `visible` holds.
    void addRow(const QString& caption, QWidget* control, const Test& visible = {});
    /// The input's control in a row that shows while it has something to offer, and no unit tells
    /// it.
    QWidget* addInput(const QString& caption, std::string_view name);
    /// The holder of a row of small controls that wraps.
    static QWidget* flow();

    /// The control of the chart's input of this name.
    QWidget* control(std::string_view name);
    /// A click on it chooses the row and the column, where these are choices of the chart.
    ChartGrid* grid(const DisplayTable& table);
    /// Whether the input, whose control has been made, has anything to offer.
    bool offers(std::string_view name) const;
    bool hasUnitsFor(Part part) const;

private:
    QWidget* make(const Input& input, const input::Choice& choice);
    QWidget* make(const Input& input, const input::Count& count);
    QWidget* make(const Input& input, const input::Distance& distance);
    QWidget* make(const Input& input, const input::Flag& flag);
    QWidget* make(const Input& input, const input::Modifiers& modifiers);
    QWidget* make(const Input& input, const input::Units& units);
    QWidget* make(const Input& input, const input::Formation& formation);
    QWidget* make(const Input& input, const input::EarlierRound& round);
    QWidget* make(const Input& input, const input::Figure& figure);
    QWidget* make(const Input& input, const input::Number& number);
    QWidget* make(const Input& input, const input::Text& text);
    QWidget* make(const Input& input, const input::WhichDice& dice);
    QWidget* make(const Input& input, const input::Public& flag);
    QWidget* tickedUnits(const input::Units& units);
    void pickCell(const CellRef& cell);
    std::vector<CellRef> chosenIn(const DisplayTable& table) const;

    Panel& panel_;
    RulingPanelModel& model_;
    /// Keeps alive the inputs that the controls point into.
    ChartPtr chart_;
    std::vector<PathPoint> path_;
    QFormLayout* form_ = nullptr;
    BigButton::Look look_ = BigButton::Look::Choice;
    std::vector<std::function<void()>> refreshers_;
    std::vector<ChartGrid*> grids_;
    /// By input: whether it has anything to offer, where it may not.
    std::map<std::string, Test, std::less<>> offers_;
};

} // namespace adjutant::ui
