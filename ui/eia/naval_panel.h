#pragma once

#include "core/rules/eia/charts/naval_dice.h"
#include "ui/eia/forces_panel.h"

class QLineEdit;

namespace adjutant::ui {

class ScoreboardView;

/// A naval battle: two navies, picked on the board or typed in, and up to four dice.
class NavalPanel : public ForcesPanel {
    Q_OBJECT

public:
    explicit NavalPanel(GameDocument& document);

    bool pick(UnitId id, bool ally) override;
    void open(EntryNumber number) override;
    void amend(EntryNumber number) override;
    void fightAgain(EntryNumber number) override;

    Picked picked() const override {
        return game().hasUmpire()
                   ? Picked{lineup_[eia::Role::Attacker], lineup_[eia::Role::Defender]}
                   : Picked{};
    }

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;
    void takeDie(Die die) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Outlives the fields, which are built anew when a cell is entered.
    struct Typed {
        QString ships;
        QString fleets;
        std::string nation;
        bool admiral = false;
    };

    QWidget* makeRow(eia::Role role);
    void startOver();
    Result<eia::Both<eia::Navy>> navies() const;
    void showResult();
    void showBattle(const eia::NavalBattle& battle);
    void offerActions();
    void amendDie(std::size_t die);
    /// Logs the battle once it has all its dice.
    void goOn();
    void askForCell(const CellRef& cell, eia::NavalDie landed);

    Lineup lineup_{eia::UnitKind::Fleet};
    eia::Both<Typed> typed_;
    QString place_;
    eia::NavalDice rolled_;
    /// The battle whose result is on show, or that is being amended.
    std::optional<EntryNumber> shown_;
    bool amending_ = false;
    /// With no umpire: the powers have picked, and have agreed to show their fleets.
    bool areShown_ = false;

    eia::Both<QWidget*> rows_;
    QLineEdit* placeField_ = nullptr;
    ScoreboardView* score_ = nullptr;
    ChartGrid* table_ = nullptr;
    QLabel* outlook_ = nullptr;
};

} // namespace adjutant::ui
