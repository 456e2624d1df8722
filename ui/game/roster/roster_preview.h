#pragma once

#include "core/units/roster/roster_table.h"
#include "ui/game/game_document.h"

namespace adjutant::ui {

/// What a rule set does with one order of battle.
struct RosterImport {
    std::vector<RosterField> fields;
    std::function<RosterTable(const Game&, const RosterChoices&)> read;
    std::function<Result<Entry>(const Game&, const RosterChoices&, bool hidden)> join;
    bool canHide = false;
};

/// Shows the order of battle as it will stand, to be mended in place and then imported whole.
void showRosterPreview(GameDocument& document, RosterImport import, QWidget* parent);

/// The clipboard's text, or a table copied from a web page with its merged cells filled in.
std::string pastedRoster();

} // namespace adjutant::ui
