#pragma once

#include "ui/game/panel.h"

class QMenu;

namespace adjutant::ui {

using PageId = Id<struct PageTag>;

struct Page {
    PageId id;
    QString title;
    QKeySequence shortcut;
};

/// What one rule set puts in the window.
class RuleSetUi : public QObject {
    Q_OBJECT

public:
    explicit RuleSetUi(GameDocument& document) : document_(document) {}

    virtual std::vector<Page> pages() const = 0;
    /// Made at the first call; the window takes it.
    Panel* panel(const PageId& id);

    /// The content of the units dock, and of the dock of checks owed if the rules have any.
    virtual QWidget* makeUnitsView() = 0;

    virtual QWidget* makeOwedView() { return nullptr; }

    virtual void addUnitActions(QMenu& /*menu*/) {}

    virtual void addEntryActions(QMenu& /*menu*/, EntryNumber /*number*/) {}

    virtual void amend(EntryNumber /*number*/) {}

    /// Resolves an entry again, with its own dice, on the present charts.
    virtual void resolveAgain(EntryNumber /*number*/) {}

    virtual void openFirstOwed() {}

    /// A dropped file that is neither a game nor a chart set.
    virtual void importFile(const Path& path) = 0;

Q_SIGNALS:
    void panelMade(adjutant::ui::Panel* panel);
    void pageAsked(const adjutant::ui::PageId& id);
    /// The units dock should come into sight.
    void unitsAsked();
    /// The history should show only the entries that concern this unit.
    void storyAsked(const QString& name, int unit);
    /// The user chose an entry in the history, or none.
    void entryChosen(std::optional<adjutant::EntryNumber> number);

protected:
    virtual Panel* makePanel(const PageId& id) = 0;

    GameDocument& document() const { return document_; }

    Panel* frontPanel() const;

private:
    GameDocument& document_;
    std::map<PageId, Panel*> panels_;
};

} // namespace adjutant::ui
