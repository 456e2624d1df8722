#include "ui/window/history/history_model.h"

#include "core/dice/trace.h"
#include "core/game/turn.h"
#include "core/game/views/change_views.h"
#include "core/tables/display.h"
#include "ui/widgets/qt_text.h"

#include <numeric>

namespace adjutant::ui {
namespace {

/// An index's id holds its level, and its parent's group or pile. Neither ever changes.
enum class Level : quintptr { Phase, Card, Line };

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
        cards_.clear();
        // A correction may change what befell the units in later phases.
        if (const Entry& entry = document_.game().entry(first); entry.refersTo || entry.scenario) {
            headings_.clear();
        }
        take(first, true);
    });
}

void HistoryModel::setFilter(const HistoryFilter& filter) {
    beginResetModel();
    filter_ = filter;
    groups_.clear();
    piles_.clear();
    pileOf_.clear();
    cards_.clear();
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
    if (filter_.unit && !entry.concerns(*filter_.unit)) {
        return false;
    }
    if (!game.hasUmpire()) {
        const auto view = viewEntry(game, number, game.laptop());
        if (!view || (filter_.unit && !view->whole)) {
            return false;
        }
    }
    return filter_.text.isEmpty() ||
           qs(viewAtLaptop(game, number).sentence).contains(filter_.text, Qt::CaseInsensitive);
}

/// Only within the newest phase, where a new entry is seen to land.
std::optional<int> HistoryModel::pileFor(const Entry& entry) const {
    const Game& game = document_.game();
    const auto& cards = groups_.back().cards;
    if (const auto earlier =
            entry.settles ? pileOf_.end()
                          : pileOf_.find(entry.follows ? EntryNumber{toInt(entry.number) - 1}
                                                       : entry.refersTo.value_or(EntryNumber{}));
        earlier != pileOf_.end()) {
        return piles_[earlier->second].group + 1 == std::ssize(groups_)
                   ? std::optional(earlier->second)
                   : std::nullopt;
    }
    const bool follows =
        !cards.empty() &&
        ((game.hasUmpire() &&
          followsInSideRoll(game.entry(piles_[cards.back()].entries.front()), entry)) ||
         goTogether(game, game.entry(piles_[cards.back()].entries.front()), entry));
    return follows ? std::optional(cards.back()) : std::nullopt;
}

void HistoryModel::take(EntryNumber first, bool announce) {
    const Game& game = document_.game();
    const auto insertOnTop = [&](const QModelIndex& parent, std::size_t count, const auto& insert) {
        if (announce) {
            beginInsertRows(parent, 0, static_cast<int>(count) - 1);
        }
        insert();
        if (announce) {
            endInsertRows();
        }
    };
    for (int i = toInt(first); i <= game.size(); ++i) {
        const EntryNumber number{i};
        const Entry& entry = game.entry(number);
        if (!passes(number)) {
            continue;
        }
        if (groups_.empty() || groups_.back().moment != entry.moment) {
            insertOnTop({}, 1, [&] { groups_.push_back({entry.moment, number}); });
        }
        if (entry.kind == EntryKind::NextPhase) {
            continue;
        }
        Group& group = groups_.back();
        const auto known = pileFor(entry);
        pileOf_.emplace_hint(pileOf_.end(), number,
                             known.value_or(static_cast<int>(piles_.size())));
        if (!known) {
            insertOnTop(index(0, 0), 1, [&] {
                piles_.push_back({static_cast<int>(groups_.size()) - 1,
                                  static_cast<int>(group.cards.size()),
                                  {number}});
                group.cards.push_back(static_cast<int>(piles_.size()) - 1);
            });
            continue;
        }
        Pile& pile = piles_[*known];
        if (!pile.lines.empty()) {
            const auto added = linesOf(number);
            insertOnTop(indexOfPile(*known), added.size(),
                        [&] { pile.lines.insert(pile.lines.begin(), added.begin(), added.end()); });
        }
        pile.entries.push_back(number);
    }
}

int HistoryModel::pileAt(const QModelIndex& card) const {
    const auto& cards = groups_.at(ownerOf(card)).cards;
    return cards.at(mirrored(cards, card.row()));
}

QModelIndex HistoryModel::indexOfPile(int pile) const {
    const Pile& found = piles_.at(pile);
    return createIndex(mirrored(groups_.at(found.group).cards, found.place), 0,
                       makeId(Level::Card, found.group));
}

std::optional<EntryNumber> HistoryModel::entryAt(const QModelIndex& index) const {
    if (!index.isValid() || levelOf(index) == Level::Phase) {
        return std::nullopt;
    }
    return levelOf(index) == Level::Card ? cardOf(pileAt(index)).view.number
                                         : linesOf(piles_.at(ownerOf(index))).at(index.row()).entry;
}

std::optional<EntryNumber> HistoryModel::soleEntryAt(const QModelIndex& index) const {
    return index.isValid() && levelOf(index) == Level::Card && cardOf(pileAt(index)).isOfSide
               ? std::nullopt
               : entryAt(index);
}

std::vector<EntryNumber> HistoryModel::entriesAt(const QModelIndex& index) const {
    if (levelOf(index) != Level::Phase) {
        return levelOf(index) == Level::Card ? piles_[pileAt(index)].entries
                                             : std::vector{*entryAt(index)};
    }
    const Group& group = groups_.at(mirrored(groups_, index.row()));
    std::vector<EntryNumber> all{group.first};
    for (const int pile : group.cards) {
        std::ranges::copy(piles_[pile].entries, std::back_inserter(all));
    }
    return all;
}

QModelIndex HistoryModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    if (!parent.isValid()) {
        return createIndex(row, 0, makeId(Level::Phase, 0));
    }
    return createIndex(row, 0,
                       levelOf(parent) == Level::Phase
                           ? makeId(Level::Card, mirrored(groups_, parent.row()))
                           : makeId(Level::Line, pileAt(parent)));
}

QModelIndex HistoryModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || levelOf(child) == Level::Phase) {
        return {};
    }
    return levelOf(child) == Level::Card
               ? createIndex(mirrored(groups_, ownerOf(child)), 0, makeId(Level::Phase, 0))
               : indexOfPile(ownerOf(child));
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    if (levelOf(parent) == Level::Phase) {
        return static_cast<int>(groups_.at(mirrored(groups_, parent.row())).cards.size());
    }
    return levelOf(parent) == Level::Card ? static_cast<int>(linesOf(piles_[pileAt(parent)]).size())
                                          : 0;
}

/// Answers without reading the traces, as a view asks this of every row.
bool HistoryModel::hasChildren(const QModelIndex& parent) const {
    return parent.isValid() ? levelOf(parent) != Level::Line : !groups_.empty();
}

std::vector<HistoryModel::Line> HistoryModel::linesOf(EntryNumber number) const {
    Trace trace = viewTrace(document_.game(), viewAtLaptop(document_.game(), number));
    if (!trace.standIns.empty()) {
        std::ranges::transform(trace.steps, trace.steps.begin(), withoutMarks);
        trace.steps.push_back("Rests on " +
                              counted(static_cast<int>(trace.standIns.size()), "stand-in"));
    }
    std::erase(trace.steps, "");
    std::vector<Line> lines{{number}};
    std::ranges::transform(trace.steps, std::back_inserter(lines),
                           [&](const std::string& step) { return Line{number, step}; });
    return lines;
}

const std::vector<HistoryModel::Line>& HistoryModel::linesOf(const Pile& pile) const {
    for (auto entry = pile.lines.empty() ? pile.entries.rbegin() : pile.entries.rend();
         entry != pile.entries.rend(); ++entry) {
        std::ranges::move(linesOf(*entry), std::back_inserter(pile.lines));
    }
    return pile.lines;
}

const HistoryCard& HistoryModel::cardOf(int pile) const {
    if (!cards_.contains(pile)) {
        cards_.emplace(pile, historyCard(document_.game(), piles_.at(pile).entries));
    }
    return cards_.at(pile);
}

/// With what befell the units as the phase changed, and the checks that were left.
QString HistoryModel::headingOf(const Group& group) const {
    const Game& game = document_.game();
    const Entry& first = game.entry(group.first);
    auto& known = headings_[first.number];
    if (known.isEmpty()) {
        const Moment& moment = group.moment;
        Strings lines{join({turnText(game, moment.turn), moment.side,
                            moment.phase.text.empty() ? "" : first.charts->labels.of(moment.phase)},
                           " · ")};
        if (first.kind == EntryKind::NextPhase) {
            lines.push_back(phaseAside(game, first, game.laptop()));
            const Strings left = game.standing(first.number).counts() && game.hasUmpire()
                                     ? first.trace.read().steps
                                     : Strings{};
            lines.push_back(left.size() > 2
                                ? fmt::format("Moved on with {} checks owed", left.size())
                                : join(left, "\n"));
        }
        known = qs(join(lines, "\n"));
    }
    return known;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && levelOf(index) == Level::Card) {
        return cardData(pileAt(index), role);
    }
    if (!index.isValid() || (role != Qt::DisplayRole && role < StruckRole)) {
        return {};
    }
    const Game& game = document_.game();
    if (levelOf(index) == Level::Phase) {
        const Group& group = groups_.at(mirrored(groups_, index.row()));
        if (role == CountRole) {
            return std::transform_reduce(
                group.cards.begin(), group.cards.end(), 0, std::plus(),
                [this](int pile) { return static_cast<int>(piles_[pile].entries.size()); });
        }
        const bool undone = game.entry(group.first).kind == EntryKind::NextPhase &&
                            !game.standing(group.first).counts();
        return role == StruckRole ? QVariant(undone)
                                  : (role == Qt::DisplayRole ? headingOf(group) : QVariant());
    }
    const Line& line = linesOf(piles_.at(ownerOf(index))).at(index.row());
    if (role == StruckRole) {
        return !game.standing(line.entry).counts() || standingOnShow(game, line.entry).amendedBy;
    }
    if (role != Qt::DisplayRole) {
        return role == ReasonRole ? QVariant(!line.reason.empty()) : QVariant();
    }
    return qs(line.reason.empty() ? entryText(game, viewAtLaptop(game, line.entry)) : line.reason);
}

QVariant HistoryModel::cardData(int pile, int role) const {
    if (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole && role < ResultRole) {
        return {};
    }
    const HistoryCard& told = cardOf(pile);
    switch (role) {
    case Qt::DisplayRole:
        return qs(told.card.who);
    case ResultRole:
        return qs(told.card.brief);
    case DiceRole:
        return qs(told.dice);
    case FootnoteRole:
        return qs(told.footnote);
    case StruckRole:
        return told.view.isStruck();
    case FlaggedRole:
        return told.stale;
    case SideRole:
        return qs(told.view.moment.side);
    default:
        return qs(join({told.card.brief, told.dice, told.footnote}));
    }
}

} // namespace adjutant::ui
