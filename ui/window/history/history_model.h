#pragma once

#include "core/game/views/history.h"
#include "core/game/views/view.h"
#include "ui/game/game_document.h"

#include <QAbstractItemModel>

namespace adjutant::ui {

struct HistoryFilter {
    QString text;
    /// Empty for every entry.
    ChartId chart;
    bool notesOnly = false;
    std::optional<UnitId> unit;
};

/// Phases, newest first; under each its cards, newest first; under a card its entries in full,
/// with their reasons. The steps of one fight, and the corrections of an entry, share a card.
class HistoryModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// A card's own text is who did it; its result and dice stand beside that.
    enum Role {
        ResultRole = Qt::UserRole,
        DiceRole,
        FootnoteRole,
        StruckRole,
        FlaggedRole,
        SideRole,
        /// Of a phase: how many entries it holds.
        CountRole,
        /// Of a line: it is one step of the working, and no entry.
        ReasonRole
    };

    explicit HistoryModel(GameDocument& document, QObject* parent = nullptr);

    const HistoryFilter& filter() const { return filter_; }

    void setFilter(const HistoryFilter& filter);
    /// The entry that a card shows, or that a line under it belongs to.
    std::optional<EntryNumber> entryAt(const QModelIndex& index) const;
    /// As entryAt, but none for the card of a whole side's rolls.
    std::optional<EntryNumber> soleEntryAt(const QModelIndex& index) const;
    /// All those of a phase, a card or a line.
    std::vector<EntryNumber> entriesAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }

    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Group {
        Moment moment;
        /// The first entry in it, which may be the change of phase.
        EntryNumber first{};
        std::vector<int> cards;
    };

    /// An entry in full if it has no reason.
    struct Line {
        EntryNumber entry{};
        std::string reason;
    };

    struct Pile {
        int group = 0;
        int place = 0;
        std::vector<EntryNumber> entries;
        /// Read when they are first asked for.
        mutable std::vector<Line> lines;
    };

    void take(EntryNumber first, bool announce);
    std::optional<int> pileFor(const Entry& entry) const;
    bool passes(EntryNumber number) const;
    int pileAt(const QModelIndex& card) const;
    QModelIndex indexOfPile(int pile) const;
    std::vector<Line> linesOf(EntryNumber number) const;
    const std::vector<Line>& linesOf(const Pile& pile) const;
    const HistoryCard& cardOf(int pile) const;
    QVariant cardData(int pile, int role) const;
    QString headingOf(const Group& group) const;

    const GameDocument& document_;
    HistoryFilter filter_;
    std::vector<Group> groups_;
    std::vector<Pile> piles_;
    std::map<EntryNumber, int> pileOf_;
    /// Of the piles asked for since the game last grew.
    mutable std::map<int, HistoryCard> cards_;
    mutable std::map<EntryNumber, QString> headings_;
};

} // namespace adjutant::ui
