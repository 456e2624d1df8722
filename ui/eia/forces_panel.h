#pragma once

#include "core/rules/eia/play/board.h"
#include "ui/eia/lineup.h"
#include "ui/game/panel.h"

class QHBoxLayout;

namespace adjutant::ui {

class DieRow;

/// A panel on which the units of a campaign fight, and a past battle is opened again.
class ForcesPanel : public Panel {
    Q_OBJECT

public:
    explicit ForcesPanel(GameDocument& document);

    /// False while the panel has no use for picks.
    virtual bool pick(UnitId id, bool ally) = 0;
    /// The battle of this entry, as it now stands.
    virtual void open(EntryNumber number) = 0;
    /// Opens it, and asks for the entry's die.
    virtual void amend(EntryNumber number) = 0;
    /// With its own dice, from this entry on.
    virtual void fightAgain(EntryNumber number) = 0;

protected:
    const eia::Charts& charts() const { return eia::chartsOf(game().charts()); }

    const eia::Board& board() const { return eia::boardOf(game()); }

    /// With its warnings, and whether it rests on what has since changed, as what to heed.
    ResultView::Content battleCardFor(EntryNumber number, bool stale);

    ActionRow& actionRow() const { return *actions_; }

    /// The line that holds them.
    QHBoxLayout& actionLine() const { return *actionLine_; }

    DieRow& dice() const { return *dice_; }

    ResultView& result() const { return *result_; }

    virtual void takeDie(Die die) = 0;
    /// Space, or Roll.
    virtual void rollDie();

private:
    QHBoxLayout* actionLine_;
    ActionRow* actions_;
    DieRow* dice_;
    ResultView* result_;
    Roller roller_;
};

} // namespace adjutant::ui
