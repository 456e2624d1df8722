#include "core/republic/play/record.h"
#include "tests/support/campaigns.h"
#include "tests/ui/player.h"
#include "ui/game/user_library.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTableWidget>

namespace adjutant::test {

/// Ordinary clicks in an unlucky order must give the right result, and lose nothing.
class SlipsTest : public QObject {
    Q_OBJECT

    static bool isTicked(const Player& player, const QString& name) {
        return player.find<QAbstractButton>(name)->isChecked();
    }

private Q_SLOTS:

    void aLeadersCheckCountsWhatTheListProposes() {
        Game game = rosterGame();
        need(append(game, ruling("artillery --gun m-rifle --range 7 --with deep-target --with "
                                 "saved-fire --target Texas --dice 9")));
        nextPhases(game, 8);
        const Player player(game);
        player.press("F6");
        QVERIFY(isTicked(player, "Texas (1B)"));
        // The base makes 7-7 the 8-8 of a casualty.
        player.type("77");
        CHECK_HOLDS(player.result(), "Calloway is hors de combat");
    }

    void theReasonForRemovingAUnitIsLogged() {
        const Player player(rosterGame());
        player.rightClickUnit("Texas");
        player.fill("Reason", "sent to the rear");
        player.click("Remove");
        CHECK_HOLDS(wholeText(player.game()),
                    "leaves the order of battle (reason: sent to the rear)");
    }
};

ADJUTANT_SUITE(SlipsTest);

} // namespace adjutant::test

#include "slips_test.moc"
