#pragma once

#include "core/game/rule_set.h"
#include "core/rules/own/samples.h"

#include <QScrollArea>

#include <functional>

namespace adjutant::ui {

class Banner;

/// What the window shows while no game is open: recent games, and a way into every rule set.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage();

    Banner& notice() const { return *notice_; }

Q_SIGNALS:
    void recentAsked(const QString& path);
    void openAsked();
    /// With its title and clock asked for first.
    void newGameAsked(const adjutant::RuleSet* rules);
    /// With nothing to set up.
    void chartsAsked(const adjutant::RuleSet* rules);
    void sampleAsked(const adjutant::RuleSet* rules);
    void pasteAsked();
    void sheetAsked();
    void ownSampleAsked(const adjutant::own::SampleGame* sample);
    void ownRulesAsked(const adjutant::own::SampleGame* sample);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeRecentGames();
    QLayout* makeRuleSets();
    QWidget* makeSheetCard();
    QLayout* makeOwnSamples();

    Banner* notice_;
};

} // namespace adjutant::ui
