#pragma once

#include "core/game/rule_set.h"
#include "core/tables/editing/pack_edit.h"

#include <QObject>
#include <QUndoStack>

namespace adjutant::ui {

/// The pack in the editor. It is checked after every change, and may have faults until it is saved.
class PackDraft : public QObject {
    Q_OBJECT
public:
    PackDraft(const RuleSet& rules, const Pack& pack);

    const RuleSet& rules() const { return rules_; }

    const Pack& pack() const { return pack_; }

    const Pack& builtIn() const { return builtIn_->pack; }

    const Faults& faults() const { return faults_; }

    /// Null while the pack has errors.
    const ChartSetPtr& charts() const { return charts_; }

    /// What the cell shows: a label, or a threshold as the band that paper has. No stand-in mark.
    std::string shownText(const Place& place) const;
    /// To type what the cell shows is to confirm it.
    Result<Pack> withTyped(const Place& place, const std::string& text) const;
    /// False where another table has replaced the cell.
    bool isRead(const Place& place) const;
    /// Those that a rule reads, in the order of reading.
    std::vector<Place> standInsOf(const std::string& table) const;
    int standIns() const;

    QUndoStack& undoStack() { return undoStack_; }

    /// One step of undo, unless nothing differs.
    void change(const QString& what, Pack pack);
    /// The first fault that the pack has and the draft does not, errors before warnings.
    std::optional<Fault> newFault(const Pack& pack) const;

Q_SIGNALS:
    void changed();

private:
    class Step;
    void show(const Pack& pack);

    const RuleSet& rules_;
    ChartSetPtr builtIn_;
    Pack pack_;
    Faults faults_;
    ChartSetPtr charts_;
    /// The last charts without errors, so that a slip in one cell does not change how others look.
    ChartSetPtr lastSound_;
    QUndoStack undoStack_;
};

} // namespace adjutant::ui
