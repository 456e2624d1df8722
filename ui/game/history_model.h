#pragma once

#include "core/game/view.h"
#include "ui/game/game_document.h"

#include <QAbstractItemModel>

namespace adjutant::ui {

struct HistoryFilter {
    QString text;
    /// Empty for every entry.
    ChartId chart;
    bool notesOnly = false;
    std::optional<int> unit;
};

/// Phases, newest first; under each its entries, newest first; under each entry its reasons.
class HistoryModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role { FootnoteRole = Qt::UserRole, StruckRole, FlaggedRole, NumberRole };

    explicit HistoryModel(GameDocument& document, QObject* parent = nullptr);

    const HistoryFilter& filter() const { return filter_; }

    void setFilter(const HistoryFilter& filter);
    /// Of an entry's row, or of one of its reasons.
    std::optional<EntryNumber> entryAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }

    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Group {
        Moment moment;
        std::vector<EntryNumber> entries;
    };

    void take(EntryNumber first, bool announce);
    bool passes(EntryNumber number) const;
    const Strings& reasonsOf(EntryNumber number) const;
    QVariant entryData(EntryNumber number, int role) const;

    const GameDocument& document_;
    HistoryFilter filter_;
    std::vector<Group> groups_;
    /// The group of each entry that is shown.
    std::map<EntryNumber, int> groupOf_;
    mutable std::map<EntryNumber, Strings> reasons_;
    /// Of the rows asked for since the game last grew.
    mutable std::map<EntryNumber, EntryView> views_;
};

} // namespace adjutant::ui
