#pragma once

#include "core/rules/eia/play/board.h"
#include "ui/eia/lineup.h"
#include "ui/game/game_document.h"
#include "ui/widgets/action_row.h"

#include <QWidget>

class QLineEdit;

namespace adjutant::ui {

class ArmyForm;
class BigButton;
class ChoiceRow;
class ScoreboardView;

/// The two armies, picked on the board or typed in, the ground and the optional rules.
class BattleSetup : public QWidget {
    Q_OBJECT

public:
    /// Takes over what `old` held before the charts changed.
    BattleSetup(GameDocument& document, eia::BattleKind kind, const BattleSetup* old);

    const Lineup& picks() const { return lineup_; }

    void pick(UnitId id, bool ally);
    void load(eia::Role role, const eia::Army& kept);
    /// None while the game has an umpire.
    std::vector<ActionRow::Action> privatePicks();

    const eia::Ground& ground() const { return ground_; }

    bool isBlank() const;
    Result<eia::Both<eia::Army>> armies() const;

    void followGame();
    /// The next battle is between others and on other ground, under the same rules.
    void startAfresh();

Q_SIGNALS:
    void edited();

private:
    QWidget* makeGroundRow();
    void clearPicks();
    BigButton* addButton(QLayout& row, const QString& caption, bool isTick,
                         const std::function<void()>& act);
    bool isTyped(eia::Role role) const;

    GameDocument& document_;
    Lineup lineup_{eia::UnitKind::Corps};
    eia::Ground ground_;
    /// In a campaign: a side that has no picks is typed in.
    bool typing_ = false;

    ScoreboardView* cards_;
    QWidget* formRows_;
    eia::Both<ArmyForm*> forms_;
    ChoiceRow* terrain_ = nullptr;
    QLineEdit* place_ = nullptr;
    /// Each tick with what it shows.
    std::vector<std::pair<BigButton*, std::function<bool()>>> ticks_;
    QWidgetList ofCampaign_;
};

} // namespace adjutant::ui
