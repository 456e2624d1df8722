#pragma once

#include "ui/game/panel.h"

class QMenu;

namespace adjutant::ui {

using PageId = Id<struct PageTag>;

struct Page {
    PageId id;
    QString title;
    QKeySequence shortcut;
    /// Empty for a page that only the menu offers.
    QString tab;
};

/// What one rule set puts in the window, beside the user's own charts and plain dice.
class RuleSetUi : public QObject {
    Q_OBJECT

public:
    explicit RuleSetUi(GameDocument& document) : document_(document) {}

    std::vector<Page> pages() const;
    PageId pageOf(const ChartId& chart) const;
    /// The user's chart on this page, or null.
    const own::Chart* ownChartOn(const PageId& id) const;
    /// Made at the first call; the window takes it.
    Panel* panel(const PageId& id);

    /// The contents of the docks of units and of checks owed, if the rules have any.
    virtual QWidget* makeUnitsView() { return nullptr; }

    virtual QWidget* makeOwedView() { return nullptr; }

    virtual void addUnitActions(QMenu& /*menu*/) {}

    virtual void addChartActions(QMenu& /*menu*/) {}

    void addEntryActions(QMenu& menu, EntryNumber number);

    void amend(EntryNumber number);

    /// Resolves an entry again, with its own dice, on the present charts.
    void resolveAgain(EntryNumber number);

    /// Whether choosing the entry in the history shows it whole on a panel.
    virtual bool showsWhenChosen(const Entry& /*entry*/) const { return false; }

    /// Opens the next thing to do in this phase, or else the next that is owed.
    virtual void openNextTask() {}

    /// Brings up the chart of the present phase.
    virtual void followPhase();

    /// For a game that has not been open before.
    virtual PageId firstPage() const { return pages().front().id; }

    /// The user, and no rule, brought up the page in front.
    virtual void pageChosen() {}

    /// A dropped file that is neither a game nor a chart set. False if the rules have no use for
    /// it.
    virtual bool importFile(const Path& /*path*/) { return false; }

Q_SIGNALS:
    void panelMade(adjutant::ui::Panel* panel);
    void pageAsked(const adjutant::ui::PageId& id);
    /// The units dock should come into sight.
    void unitsAsked();
    /// The history should show only the entries that concern this unit.
    void storyAsked(const QString& name, adjutant::UnitId unit);
    /// The user chose an entry in the history, or none.
    void entryChosen(std::optional<adjutant::EntryNumber> number);

protected:
    virtual std::vector<Page> rulePages() const { return {}; }

    virtual Panel* makePanel(const PageId& /*id*/) { return nullptr; }

    /// These three are for the entries of the rule set's own charts.
    virtual void addRulingActions(QMenu& /*menu*/, EntryNumber /*number*/) {}

    virtual void amendRuling(EntryNumber /*number*/) {}

    virtual void resolveRulingAgain(EntryNumber /*number*/) {}

    GameDocument& document() const { return document_; }

    Panel* frontPanel() const;

private:
    void overruleRoll(EntryNumber number, QWidget* parent);

    GameDocument& document_;
    std::map<PageId, Panel*> panels_;
};

} // namespace adjutant::ui
