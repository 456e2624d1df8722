#pragma once

#include "core/game/rolls/tasks.h"
#include "core/units/roster/roster_table.h"
#include "ui/chart/controls/layout.h"
#include "ui/game/panel.h"

class QMenu;

namespace adjutant::ui {

class UnitsView;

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
    const Chart* ownChartOn(const PageId& id) const;
    /// Made at the first call; the window takes it.
    Panel* panel(const PageId& id);

    /// The contents of the docks of units and of checks owed.
    virtual QWidget* makeUnitsView() = 0;

    QWidget* makeOwedView();

    /// For a board that makeBoard has made.
    virtual void addUnitActions(QMenu& menu);

    virtual void addChartActions(QMenu& /*menu*/) {}

    virtual void addEntryActions(QMenu& menu, EntryNumber number);

    virtual void amend(EntryNumber number);

    /// Resolves an entry again, with its own dice, on the present charts.
    virtual void resolveAgain(EntryNumber number);

    /// Whether choosing the entry in the history shows it whole on a panel.
    virtual bool showsWhenChosen(const Entry& /*entry*/) const { return false; }

    /// Opens the next thing to do in this phase, or else the next that is owed.
    virtual void openNextTask();

    /// Brings up the chart of the present phase.
    void followPhase();

    /// For a game that has not been open before.
    virtual PageId firstPage() const { return pages().front().id; }

    /// The user, and no rule, brought up the page in front.
    void pageChosen() { chosenIn_ = document_.game().moment(); }

    /// A dropped file that is neither a game nor a chart set. False if the rules have no use for
    /// it.
    virtual bool importFile(const Path& path);
    /// Shows the order of battle before it joins the game.
    virtual void bringUnits(std::string bytes);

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

    /// Null for the page of a chart that has the usual panel.
    virtual Panel* makePanel(const PageId& /*id*/) { return nullptr; }

    virtual Layout layoutFor(const ChartId& /*chart*/) const { return layOutPlainly; }

    /// Gives a unit that was clicked its part on the chart in front, or on the one that it needs.
    void pickUnit(UnitId id, bool joins);
    void openTask(const Task& task);
    void importUnits();
    void pasteUnits();

    /// The army board, which calls those below.
    UnitsView* makeBoard(std::function<std::string(UnitId)> notes);

    virtual void clickUnit(UnitId id, bool joins) { pickUnit(id, joins); }

    virtual void showCard(UnitId /*id*/) {}

    virtual void addUnit() {}

    GameDocument& document() const { return document_; }

    /// Has the window say why not.
    bool maySeeUnits() const;
    Panel* frontPanel() const;
    QWidget* window() const;

private:
    /// Brings the chart's panel to the front.
    RulingPanelModel& open(const ChartId& chart);
    /// Null if the entry cannot be amended.
    RulingPanelModel* openAmendment(EntryNumber number);
    void exportUnits(RosterExport which);

    GameDocument& document_;
    UnitsView* units_ = nullptr;
    std::map<PageId, Panel*> panels_;
    /// A chart that the user chose stays for the rest of that phase, for all who can act on it.
    std::optional<Moment> chosenIn_;
    /// Several checks may have the same units, so those cannot tell which one is open.
    OwedCheck opened_;
};

} // namespace adjutant::ui
