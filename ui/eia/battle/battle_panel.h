#pragma once

#include "core/rules/eia/play/replay.h"
#include "ui/eia/forces_panel.h"

namespace adjutant::ui {

class BattleOdds;
class BattleSetup;
class LossesView;
class ScoreboardView;

/// A battle on land, from the choice of the armies to its result.
class BattlePanel : public ForcesPanel {
    Q_OBJECT

public:
    BattlePanel(GameDocument& document, eia::BattleKind kind);

    bool pick(UnitId id, bool ally) override;
    void open(EntryNumber number) override;
    void amend(EntryNumber number) override;
    void fightAgain(EntryNumber number) override;
    void loadArmy(eia::Role role, const eia::Army& army);
    Picked picked() const override;

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;
    void takeDie(Die die) override;
    void rollDie() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A battle being replayed, which waits for a die.
    struct Amendment {
        EntryNumber from{};
        eia::DiceByPlace dice;
        eia::Battle at;
        /// Its place among the battle's dice, if it is one that was rolled before.
        std::optional<std::size_t> replaces;
        eia::Recast recast;
    };

    /// The step whose battle is on show; none while the next is being set up.
    std::optional<EntryNumber> shownStep() const;
    bool isFighting() const;
    bool leaveBattle();
    void followEntries(EntryNumber first);
    void showSetup();
    void showBattle(EntryNumber step);
    void showAmendment();
    void askForDie(const eia::Battle& battle);
    std::vector<ActionRow::Action> actionsIn(const eia::Battle& battle);
    std::vector<ActionRow::Action> offersIn(const eia::Battle& battle);
    void begin(bool openly);
    void log(const Command& step);
    void amendDie(std::size_t die);
    void recast(EntryNumber begun);
    void showLosses(const std::vector<EntryNumber>& steps, EntryNumber step);
    void replay(Amendment amendment);
    void backToPresent();

    eia::BattleKind kind_;
    ActionRow* offers_;
    QPointer<BattleSetup> setup_;
    QLabel* pastTitle_ = nullptr;
    ScoreboardView* score_ = nullptr;
    LossesView* losses_ = nullptr;
    BattleOdds* odds_ = nullptr;

    /// A step of a battle that was opened from the history.
    std::optional<EntryNumber> past_;
    /// The user has gone on from the last battle to the next.
    bool movedOn_ = false;
    bool showsMatrix_ = false;
    std::optional<Amendment> amendment_;
};

} // namespace adjutant::ui
