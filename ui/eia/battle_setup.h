#pragma once

#include "core/eia/charts/battle.h"
#include "core/eia/units/army_text.h"
#include "ui/game/game_document.h"

#include <QWidget>

namespace adjutant::ui {

class ArmyForm;
class BigButton;
class ChoiceRow;

/// The two armies, the terrain and the optional rules, before a battle.
class BattleSetup : public QWidget {
    Q_OBJECT
public:
    explicit BattleSetup(GameDocument& document);

    ArmyForm& army(eia::Role role) const { return *forms_[role]; }

    const eia::Ground& ground() const { return ground_; }

    bool isBlank() const;
    Result<eia::Both<eia::Plan>> plans() const;
    /// While a battle is on, the form shows it and is locked.
    void followGame();
    /// Carries over what the form held before the charts changed.
    void takeOver(const BattleSetup& old);

Q_SIGNALS:
    void edited();

private:
    void showGround();

    GameDocument& document_;
    eia::Both<ArmyForm*> forms_;
    eia::Ground ground_;
    bool showsBattle_ = false;
    QWidget* groundRow_;
    ChoiceRow* terrain_;
    BigButton* river_;
    std::map<eia::OptionalRule, BigButton*> rules_;
};

} // namespace adjutant::ui
