#pragma once

#include "core/game/rule_set.h"

#include <QWidget>

namespace adjutant::ui {

/// What a first start offers, in place of the panels.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome();

Q_SIGNALS:
    void chartsAsked();
    void sampleAsked();
    void newGameAsked(const adjutant::RuleSet* rules);
};

} // namespace adjutant::ui
