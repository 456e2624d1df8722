#pragma once

#include "core/eia/charts/battle.h"
#include "ui/eia/odds_worker.h"
#include "ui/game/panel.h"
#include "ui/widgets/result_view.h"

#include <QPointer>

class QLabel;

namespace adjutant::ui {

class ActionRow;
class ArmyStatus;
class BattleSetup;
class BigButton;
class DieRow;
class OddsProgress;

/// A battle from the entry of the armies to the pursuit, around the tactics matrix.
class BattlePanel : public Panel {
    Q_OBJECT
public:
    explicit BattlePanel(GameDocument& document);

    void loadArmy(eia::Role role, const eia::Army& army);

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;

private:
    const eia::Charts& charts() const { return eia::chartsOf(game().charts()); }

    const eia::Battle* battle() const;
    const eia::Terrain& terrain() const;
    void pickCell(const CellRef& cell);
    void askForOdds();
    void showOdds();
    void showPlanning();
    void showFighting(const eia::Battle& battle);
    void offerActions();
    void begin(bool openly);
    void roll(Die die);
    ResultView::Content lookUp() const;
    ResultView::Content lastStep() const;

    QPointer<BattleSetup> setup_;
    eia::Both<ArmyStatus*> status_;
    ChartGrid* matrix_ = nullptr;
    QLabel* outlook_ = nullptr;
    DieRow* dice_;
    ActionRow* actions_;
    BigButton* oddsSwitch_;
    ResultView* result_;
    OddsWorker odds_;
    OddsProgress* progress_ = nullptr;
    /// Either chit may be empty: one alone is what the user expects of that side.
    eia::Both<eia::ChitId> picked_;
    std::optional<EntryNumber> seenStep_;
    Roller roller_;
};

} // namespace adjutant::ui
