#include "ui/game/history_model.h"

#include "core/charts/display.h"
#include "core/game/turn.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {
namespace {

/// An index's id holds its level, and its parent's group or entry number. Neither ever changes.
enum class Level : quintptr { Phase, Entry, Reason };

quintptr makeId(Level level, int owner) {
    return static_cast<quintptr>(owner) << 2U | static_cast<quintptr>(level);
}

Level levelOf(const QModelIndex& index) {
    return static_cast<Level>(index.internalId() & 3U);
}

int ownerOf(const QModelIndex& index) {
    return static_cast<int>(index.internalId() >> 2U);
}

/// Turns a row into a place in a list that is kept oldest first, and back.
int mirrored(const auto& list, std::ptrdiff_t row) {
    return static_cast<int>(std::ssize(list) - 1 - row);
}

} // namespace

HistoryModel::HistoryModel(GameDocument& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document) {
    take(EntryNumber{1}, false);
    connect(&document, &GameDocument::grew, this, [this](EntryNumber first) {
        views_.clear();
        take(first, true);
    });
}

void HistoryModel::setFilter(const HistoryFilter& filter) {
    beginResetModel();
    filter_ = filter;
    groups_.clear();
    groupOf_.clear();
    take(EntryNumber{1}, false);
    endResetModel();
}

bool HistoryModel::passes(EntryNumber number) const {
    const Game& game = document_.game();
    const Entry& entry = game.entry(number);
    if ((filter_.notesOnly && entry.kind != EntryKind::Note) ||
        (!filter_.chart.text.empty() && entry.chart != filter_.chart)) {
        return false;
    }
    if (filter_.unit && !game.rules().concerns(entry, *filter_.unit)) {
        return false;
    }
    return filter_.text.isEmpty() || qs(viewEntry(game, number, Viewer::umpire())->sentence)
                                         .contains(filter_.text, Qt::CaseInsensitive);
}

void HistoryModel::take(EntryNumber first, bool announce) {
    const Game& game = document_.game();
    for (int i = toInt(first); i <= game.size(); ++i) {
        const EntryNumber number{i};
        if (!passes(number)) {
            continue;
        }
        const Moment& moment = game.entry(number).moment;
        const bool newGroup = groups_.empty() || groups_.back().moment != moment;
        if (announce) {
            beginInsertRows(newGroup ? QModelIndex() : index(0, 0), 0, 0);
        }
        if (newGroup) {
            groups_.push_back({moment});
        }
        groups_.back().entries.push_back(number);
        groupOf_.emplace_hint(groupOf_.end(), number, static_cast<int>(groups_.size()) - 1);
        if (announce) {
            endInsertRows();
        }
    }
}

std::optional<EntryNumber> HistoryModel::entryAt(const QModelIndex& index) const {
    if (!index.isValid() || levelOf(index) == Level::Phase) {
        return std::nullopt;
    }
    if (levelOf(index) == Level::Reason) {
        return EntryNumber{ownerOf(index)};
    }
    const auto& entries = groups_.at(ownerOf(index)).entries;
    return entries.at(mirrored(entries, index.row()));
}

QModelIndex HistoryModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    if (!parent.isValid()) {
        return createIndex(row, 0, makeId(Level::Phase, 0));
    }
    if (levelOf(parent) == Level::Phase) {
        return createIndex(row, 0, makeId(Level::Entry, mirrored(groups_, parent.row())));
    }
    return createIndex(row, 0, makeId(Level::Reason, toInt(*entryAt(parent))));
}

QModelIndex HistoryModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || levelOf(child) == Level::Phase) {
        return {};
    }
    if (levelOf(child) == Level::Entry) {
        return createIndex(mirrored(groups_, ownerOf(child)), 0, makeId(Level::Phase, 0));
    }
    const EntryNumber number{ownerOf(child)};
    const int group = groupOf_.at(number);
    const auto& entries = groups_[group].entries;
    return createIndex(
        mirrored(entries, std::ranges::lower_bound(entries, number) - entries.begin()), 0,
        makeId(Level::Entry, group));
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    if (levelOf(parent) == Level::Phase) {
        return static_cast<int>(groups_.at(mirrored(groups_, parent.row())).entries.size());
    }
    return levelOf(parent) == Level::Entry ? static_cast<int>(reasonsOf(*entryAt(parent)).size())
                                           : 0;
}

/// Answers without reading the trace, as a view asks this of every row.
bool HistoryModel::hasChildren(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return !groups_.empty();
    }
    if (levelOf(parent) == Level::Entry) {
        return !document_.game().entry(*entryAt(parent)).trace.isEmpty();
    }
    return levelOf(parent) == Level::Phase;
}

const Strings& HistoryModel::reasonsOf(EntryNumber number) const {
    const auto [found, isNew] = reasons_.try_emplace(number);
    if (isNew) {
        const Entry& entry = document_.game().entry(number);
        const Trace trace = entry.trace.read();
        found->second = trace.steps;
        if (!trace.standIns.empty()) {
            found->second.push_back(standInNote(*entry.charts, trace.standIns));
        }
    }
    return found->second;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (levelOf(index) == Level::Entry) {
        return entryData(*entryAt(index), role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (levelOf(index) == Level::Reason) {
        return qs(reasonsOf(*entryAt(index)).at(index.row()));
    }
    const Group& group = groups_.at(mirrored(groups_, index.row()));
    return qs(momentText(*document_.game().entry(group.entries.front()).charts, group.moment));
}

QVariant HistoryModel::entryData(EntryNumber number, int role) const {
    if (role == NumberRole) {
        return toInt(number);
    }
    if (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole && role < FootnoteRole) {
        return {};
    }
    const Game& game = document_.game();
    const auto [found, isNew] = views_.try_emplace(number);
    if (isNew) {
        found->second = *viewEntry(game, number, Viewer::umpire());
    }
    const EntryView& view = found->second;
    switch (role) {
    case Qt::DisplayRole:
        return qs(view.underHeading.value_or(view.sentence));
    case StruckRole:
        return view.isStruck();
    case FlaggedRole:
        return view.stale;
    default:
        return qs(join(
            {rollText(view), view.standIns ? "stand-in ?" : "", standingText(game, view)}, " · "));
    }
}

} // namespace adjutant::ui
