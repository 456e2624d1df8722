#pragma once

#include "core/rules/eia/charts/battle.h"
#include "ui/eia/battle/odds_worker.h"
#include "ui/game/panel.h"
#include "ui/widgets/results/result_view.h"

namespace adjutant::ui {

class BigButton;
class NumberField;

/// The matrix of chits with its odds and a sentence of advice; in a battle, the chances from here.
class BattleOdds : public QWidget {
    Q_OBJECT

public:
    BattleOdds(Panel& panel, ChartSetPtr charts, eia::BattleKind kind);

    /// For the panel to place.
    QWidget* switches() const { return switches_; }

    /// Before the chits are known. Without armies, only the tables.
    void plan(const eia::Ground& ground, const std::optional<eia::Encounter>& situation);
    void follow(const eia::Battle& battle, bool withMatrix);

    /// The pair that was clicked, with the flanks of the odds.
    std::optional<eia::Both<eia::Order>> pickedOrders() const;

    void forgetPick() { picked_ = {}; }

    /// What there is to say of the chits that were clicked, or of odds that failed.
    std::optional<ResultView::Content> pickInWords() const;
    std::optional<ResultView::Content> bestMix() const;
    /// How to read the matrix while it shows tables.
    std::string key() const;

Q_SIGNALS:
    /// The user has asked for something else, or more odds are in.
    void changed();

private:
    const eia::Charts& charts() const { return eia::chartsOf(charts_); }

    const eia::Terrain& terrain() const;
    eia::Both<std::string> names() const;
    eia::Both<int> flanks() const;
    const eia::PairOdds* bestReply() const;
    QWidget* makeSwitches();
    void showChits();
    void showTwoTables();
    std::string chancesFromHere() const;

    ChartSetPtr charts_;
    bool hasChits_;
    eia::Ground ground_;
    std::optional<eia::Encounter> situation_;
    /// Either chit may be empty: one alone is what the user expects of that side.
    eia::Both<eia::ChitId> picked_;
    OddsWorker odds_;

    QLabel* advice_;
    ChartGrid* matrix_;
    QLabel* legend_;
    QWidget* switches_ = nullptr;
    BigButton* oddsSwitch_ = nullptr;
    BigButton* pursuitSwitch_ = nullptr;
    eia::Both<NumberField*> flanks_;
    /// The units of the army that each flank was typed for.
    eia::Both<UnitIds> flankOf_;
};

} // namespace adjutant::ui
