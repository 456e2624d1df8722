#pragma once

#include "core/game/players/appeals.h"
#include "ui/widgets/banner.h"

namespace adjutant::ui {

class GameDocument;
class RuleSetUi;

/// The oldest of the players' rolls that wait for the umpire, with the click that settles it.
class AppealBanner : public Banner {
    Q_OBJECT

public:
    AppealBanner(GameDocument& document, RuleSetUi& rulesUi);

private:
    void refresh();
    void take(const Appeal& appeal);

    GameDocument& document_;
    RuleSetUi& rulesUi_;
    std::vector<Appeal> appeals_;
};

} // namespace adjutant::ui
