#include "ui/window/appeal_banner.h"

#include "core/game/commands.h"
#include "ui/chart/rule_set_ui.h"
#include "ui/game/game_document.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

AppealBanner::AppealBanner(GameDocument& document, RuleSetUi& rulesUi)
    : Banner(tr("A player asks")), document_(document), rulesUi_(rulesUi) {
    // Queued, as the button that settles one goes with it.
    connect(&document, &GameDocument::grew, this, &AppealBanner::refresh, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &AppealBanner::refresh, Qt::QueuedConnection);
}

void AppealBanner::refresh() {
    auto appeals = appealsIn(document_.game());
    if (appeals == appeals_) {
        return;
    }
    appeals_ = std::move(appeals);
    if (appeals_.empty()) {
        hide();
        return;
    }
    const Appeal appeal = appeals_.front();
    std::vector<Button> buttons{{appeal.note ? tr("Put it right") : tr("Enter the cell"),
                                 [this, appeal] { take(appeal); }}};
    if (appeal.note) {
        buttons.push_back({tr("Let it stand"), [this, note = *appeal.note] {
                               document_.perform([note](const Game& game) {
                                   return voidEntry(game, note, "the roll stands");
                               });
                           }});
    }
    say(Tone::Warning,
        qs(appeal.text) +
            (appeals_.size() > 1 ? tr(" (%1 more)").arg(appeals_.size() - 1) : QString()),
        buttons);
}

void AppealBanner::take(const Appeal& appeal) {
    if (!appeal.note) {
        rulesUi_.resolveAgain(appeal.roll);
    } else if (const auto commands = grant(document_.game(), appeal); document_.report(commands)) {
        document_.performTogether(*commands);
    } else {
        rulesUi_.amend(appeal.roll);
    }
}

} // namespace adjutant::ui
