#pragma once

#include "ui/republic/ruling_panel_model.h"
#include "ui/widgets/chart_grid.h"
#include "ui/widgets/choice_row.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace adjutant::ui {

class Panel;

/// Makes the controls of a chart's panel, each tied to a part of the model.
class Controls {
public:
    using Test = std::function<bool()>;
    using OnCell = std::function<void(const CellRef&)>;
    using Cells = std::function<std::vector<CellRef>()>;

    Controls(Panel& panel, RulingPanelModel& model) : panel_(panel), model_(model) {}

    RulingPanelModel& model() const { return model_; }

    const republic::Charts& charts() const { return model_.charts(); }

    Panel& panel() const { return panel_; }

    /// Replaces choices that the charts do not offer with their defaults.
    void mendChoices() const;

    void onMend(std::function<void()> mender) { menders_.push_back(std::move(mender)); }

    void refresh(const std::vector<PathPoint>& path) const;

    void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }

    /// Later rows go into a new form in this layout.
    void startForm(QBoxLayout& layout, BigButton::Look look = BigButton::Look::Choice);
    /// The row shows only while `visible` holds.
    void addRow(const QString& caption, QWidget* control, const Test& visible = {});
    /// The holder of a row of small controls that wraps.
    static QWidget* flow(const std::vector<QWidget*>& controls = {});

    ChoiceRow* choice(const QString& name, const std::vector<Choice>& choices,
                      const std::function<std::string()>& current,
                      const std::function<void(const std::string&)>& choose);
    /// A button for each row of a table, `fallback` being the row that is on at first.
    ChoiceRow* rowChoice(const QString& name, const std::string& table, std::string& id,
                         std::size_t fallback = 0);
    ChoiceRow* grade(const QString& name, republic::GradeId& grade);
    ChoiceRow* morale(const QString& name, republic::Morale& morale);
    QWidget* tick(const QString& caption, bool& value);
    QWidget* count(const QString& caption, int& value, int most);
    QWidget* modifiers(republic::Picks& picks, const QString& owner = {});
    QWidget* inches(const QString& name,
                    const std::function<std::optional<republic::Inches>()>& current,
                    const std::function<void(std::optional<republic::Inches>)>& set);
    /// Shows only in a game that has units for the role.
    void addUnitRow(const QString& caption, republic::Role role, bool several = false,
                    const Test& visible = {});
    QWidget* unitPicker(const QString& name, republic::Role role, bool several = false);
    bool hasUnitsFor(republic::Role role) const;
    /// Grade and morale, locked while a unit gives them.
    void addTroopRows(republic::Troops& troops, const republic::UnitIds& units,
                      const QString& owner = {});
    void lockWhile(QWidget* control, const Test& locked);

    ChartGrid* grid(const std::string& table, const Strings& columns = {},
                    const OnCell& onPick = {}, const Cells& chosen = {});
    /// The values of these settings, as a small table.
    ChartGrid* settings(const Strings& ids);
    /// Sets the grade, unless a unit gives it or `id` is no grade.
    void pickGrade(republic::GradeId& grade, const std::string& id) const;

    std::vector<Choice> rowChoices(const std::string& table) const;
    std::vector<Choice> moraleChoices() const;

private:
    Panel& panel_;
    RulingPanelModel& model_;
    QFormLayout* form_ = nullptr;
    BigButton::Look look_ = BigButton::Look::Choice;
    std::vector<std::function<void()>> menders_;
    std::vector<std::function<void()>> refreshers_;
    std::vector<ChartGrid*> grids_;
};

/// "Deep target +1", with the mark of a stand-in.
QString modifierCaption(const republic::Modifier& modifier);

// The bodies of the ten panels.
void layOutArtillery(Controls& controls, QVBoxLayout& body);
void layOutAssault(Controls& controls, QVBoxLayout& body);
void layOutChart(Controls& controls, QVBoxLayout& body);

} // namespace adjutant::ui
