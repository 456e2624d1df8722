#pragma once

#include "ui/own/rules/rules_page.h"

namespace adjutant::ui {

/// The name of the game, its sides and its phases.
class OutlinePage : public RulesPage {
    Q_OBJECT

public:
    explicit OutlinePage(PackDraft& draft);
};

class StatsPage : public RulesPage {
    Q_OBJECT

public:
    /// With `takesUnits`, it offers to paste an order of battle.
    StatsPage(PackDraft& draft, bool takesUnits);

Q_SIGNALS:
    void pasteAsked();
};

/// The stats that each kind of unit has unless its own line says otherwise.
class TypesPage : public RulesPage {
    Q_OBJECT

public:
    explicit TypesPage(PackDraft& draft);

private:
    /// Null if no stat is a word.
    const Stat* typeStat() const;
    std::vector<const Stat*> otherStats() const;

    std::string chosen_;
};

} // namespace adjutant::ui
