#pragma once

#include "core/game/rolls.h"
#include "ui/widgets/results/result_view.h"

#include <QObject>

namespace adjutant::ui {

/// A roll being set up on one of the user's charts, or with plain dice. It logs nothing.
class RollModel : public QObject {
    Q_OBJECT

public:
    explicit RollModel(const RuleSet& rules) : rules_(rules) {}

    Harm harmIn(std::string_view cell) const {
        return rules_.targets() == nullptr ? Harm{} : rules_.targets()->harmIn(cell);
    }

    const ChartSetPtr& charts() const { return charts_; }

    const own::Query& query() const { return query_; }

    /// Null for plain dice, and for a chart that is gone.
    const own::Chart* chart() const { return own::findChart(*charts_, query_.chart); }

    std::optional<DiceCode> dice() const;

    Result<own::Lookup> lookup() const { return own::Lookup::of(*charts_, query_); }

    /// The dice of a throw that needs more.
    const Dice& soFar() const { return soFar_; }

    /// Drops the choices and modifiers that the chart does not have.
    void load(ChartSetPtr charts, own::Query query);
    void edit(const std::function<void(own::Query&)>& change);

    /// Without what belongs to one roll: its modifiers, figures, target and purpose.
    own::Query nextQuery() const;
    void enter(Die die);
    void enterTyped(const std::string& typed);
    /// Rolls the dice that are still needed. A look-up needs none.
    void roll();
    void takeBackDie();

    /// The odds, or what is still to be given; with `thrown`, what those dice bring.
    ResultView::Content preview(const std::optional<Throw>& thrown = {}) const;
    /// What the query, and `thrown` if it is given, light on the chart.
    std::vector<PathPoint> path(const std::optional<Throw>& thrown = {}) const;

Q_SIGNALS:
    /// The user changed the query or began a throw, so a result on show is past.
    void touched();
    void thrown(const adjutant::Throw& thrown);

private:
    Result<own::Reading> read(const Throw& thrown, Trace& trace) const;
    void finish(const Throw& whole);

    const RuleSet& rules_;
    ChartSetPtr charts_;
    own::Query query_;
    Dice soFar_;
    std::optional<Error> mistyped_;
    Roller roller_;
};

} // namespace adjutant::ui
