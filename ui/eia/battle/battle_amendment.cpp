// The part of BattlePanel that puts a die, the ground or an army right.

#include "core/game/commands.h"
#include "core/rules/eia/text/wording.h"
#include "ui/eia/battle/battle_dialogs.h"
#include "ui/eia/battle/battle_panel.h"
#include "ui/widgets/results/die_row.h"
#include "ui/widgets/results/scoreboard_view.h"

namespace adjutant::ui {

using namespace eia;

void BattlePanel::amend(EntryNumber number) {
    const auto original = amendable(game(), number);
    if (!document().report(original)) {
        return;
    }
    open(number);
    const auto throws = battleDiceOf(game(), stepsOfBattle(game(), number));
    const auto own = std::ranges::find_if(throws, [&](const BattleDie& thrown) {
        return thrown.die && thrown.entry == &game().inForce(*original);
    });
    if (own != throws.end()) {
        amendDie(own - throws.begin());
    } else {
        document().report(Result<>(
            badInput("that step has no die; click the one to put right in the table of rounds")));
    }
}

void BattlePanel::amendDie(std::size_t die) {
    const BattleDie thrown = battleDiceOf(game(), stepsOfBattle(game(), *shownStep())).at(die);
    amendment_ = {thrown.entry->number, {}, thrown.battle(), die};
    amendment_->at.state = *thrown.before;
    bringUpToDate();
    setFocus();
}

void BattlePanel::recast(EntryNumber begun) {
    showRecastDialog(
        game(), begun,
        [this, begun](const Recast& wanted) {
            return replayBattle(game(), begun, {}, wanted).map([&](const Replay& /*tried*/) {
                replay({.from = begun, .recast = wanted});
            });
        },
        this);
}

void BattlePanel::fightAgain(EntryNumber number) {
    open(number);
    replay({number});
}

void BattlePanel::showAmendment() {
    askForDie(amendment_->at);
    // The rounds on show are those that are being replaced.
    score_->setVisible(amendment_->replaces.has_value());
    ResultView::Content content{ResultView::Tone::Ready,
                                "the battle now needs a die that it never had",
                                "roll it; the dice after it are kept"};
    if (const auto die = amendment_->replaces) {
        const BattleDie thrown = battleDiceOf(game(), stepsOfBattle(game(), *shownStep())).at(*die);
        score_->markDie(*die);
        dice().showRolled(thrown.die);
        content.headline = fmt::format("what did the die show, if not {}?", thrown.die->face);
        content.detail = "the rest of the battle is fought again with its own dice";
    }
    result().present(content);
    actionRow().offer({{tr("Leave it as it was (Esc)"), [this] {
                            amendment_.reset();
                            bringUpToDate();
                        }}});
}

void BattlePanel::replay(Amendment amendment) {
    const auto again = replayBattle(game(), amendment.from, amendment.dice, amendment.recast);
    amendment_.reset();
    if (document().report(again) && again->stuck) {
        amendment_ = {amendment.from, std::move(amendment.dice), *again->stuck, std::nullopt,
                      amendment.recast};
    } else if (again && !again->entries.empty()) {
        document().performTogether(commandsOf(game(), *again));
    }
    // It may have become the battle in progress again.
    if (past_ && !amendment_) {
        open(*past_);
    }
    bringUpToDate();
    setFocus();
}

} // namespace adjutant::ui
