#pragma once

#include "core/rules/eia/units/campaign.h"
#include "ui/eia/lineup.h"
#include "ui/game/game_document.h"
#include "ui/widgets/action_row.h"

#include <QListWidget>

#include <functional>

namespace adjutant::ui {

/// Units of a campaign to tick for a battle. A leader brings those who stand under him.
class UnitChecklist : public QListWidget {
public:
    UnitChecklist() { setSelectionMode(MultiSelection); }

    /// Corps or fleets. Those that are ticked come first, in their order, and then the rest of
    /// `power`.
    void offer(const eia::Charts& charts, const eia::Campaign& campaign, eia::UnitKind kind,
               const UnitIds& ticked, const std::string& power,
               const std::function<bool(const eia::Unit&)>& isOffered);

    UnitIds ticked() const;
};

/// With no umpire: for each side, a button by which a power picks its own units behind a blank
/// screen.
std::vector<ActionRow::Action> privatePicks(GameDocument& document, Lineup& lineup,
                                            const std::function<void()>& picked, QWidget* parent);

} // namespace adjutant::ui
