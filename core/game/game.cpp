#include "core/game/game.h"

#include "core/game/turn.h"

namespace adjutant {
namespace {

bool actsOnAnother(const Entry& entry) {
    return entry.replacesAnother() || entry.kind == EntryKind::Void ||
           entry.kind == EntryKind::Undo || entry.kind == EntryKind::Redo;
}

} // namespace

Game::Game(const RuleSet& rules, Entry setUp)
    : rules_(&rules), entries_{std::make_shared<const Entry>(std::move(setUp))}, standings_(1) {
    refold();
}

Game::Game(const Game& other)
    : rules_(other.rules_), entries_(other.entries_), standings_(other.standings_),
      undoable_(other.undoable_), redoable_(other.redoable_), board_(other.board_->clone()),
      charts_(other.charts_), moment_(other.moment_), fog_(other.fog_) {}

Moment Game::moment() const {
    const Strings sides = board_->sides();
    if (!moment_) {
        return firstMoment(*charts_, sides);
    }
    Moment now = *moment_;
    // An order of battle that came after the turn began may have other sides.
    if (!now.side.empty() && !sides.empty() && std::ranges::count(sides, now.side) == 0) {
        now.side = sides.front();
    }
    return now;
}

const Entry& Game::subjectOf(const Entry& link) const {
    const Entry* subject = &link;
    while (actsOnAnother(*subject) && !subject->replacesAnother()) {
        subject = &entry(*subject->refersTo);
    }
    return *subject;
}

std::optional<EntryNumber> Game::nextUndo() const {
    return undoable_.empty() ? std::nullopt : std::optional(undoable_.back());
}

std::optional<EntryNumber> Game::nextRedo() const {
    return redoable_.empty() ? std::nullopt : std::optional(redoable_.back());
}

std::unique_ptr<Board> Game::boardBefore(EntryNumber number) const {
    auto board = rules_->emptyBoard();
    for (int i = 0; i < toInt(number) && i <= size(); ++i) {
        if (standings_[i].counts() && !actsOnAnother(*entries_[i])) {
            board->apply(*entries_[i], inForce(EntryNumber{i}));
        }
    }
    return board;
}

void Game::replay(const std::function<void(const Entry&, const Board&)>& visit) const {
    const auto board = rules_->emptyBoard();
    for (const auto& entry : entries_) {
        if (standing(entry->number).counts() && !actsOnAnother(*entry)) {
            board->apply(*entry, inForce(entry->number));
            visit(*entry, *board);
        }
    }
}

Entry Game::stamp(Entry draft, Timestamp now) const {
    draft.number = EntryNumber{size() + 1};
    draft.time = now;
    if (draft.kind != EntryKind::NextPhase) {
        draft.moment = moment();
    }
    if (!draft.charts) {
        draft.charts = charts_;
    }
    return draft;
}

Result<> Game::checkLinks(const Entry& entry) {
    const bool linked = entry.refersTo
                            ? toInt(*entry.refersTo) >= 1 && *entry.refersTo < entry.number
                            : !actsOnAnother(entry);
    if (!linked) {
        return fail(Cause::Damaged, "it refers to an entry that is not there");
    }
    return {};
}

void Game::add(std::vector<Entry> entries) {
    bool pastChanged = false;
    for (Entry& entry : entries) {
        entries_.push_back(std::make_shared<const Entry>(std::move(entry)));
        standings_.emplace_back();
        pastChanged = file(*entries_.back()) || pastChanged;
        if (!pastChanged) {
            fold(entries_.back()->number);
        }
    }
    if (pastChanged) {
        refold();
    }
}

Game Game::with(Entry draft) const {
    Game next(*this);
    next.add({stamp(std::move(draft), currentTime())});
    return next;
}

/// Keeps the undo and redo stacks. Returns whether the entry reaches into the past.
bool Game::file(const Entry& entry) {
    if (entry.kind == EntryKind::Undo || entry.kind == EntryKind::Redo) {
        const bool undo = entry.kind == EntryKind::Undo;
        auto& from = undo ? undoable_ : redoable_;
        if (!from.empty() && from.back() == entry.refersTo) {
            standings_[toInt(from.back())].undone = undo;
            (undo ? redoable_ : undoable_).push_back(from.back());
            from.pop_back();
        }
    } else {
        undoable_.push_back(entry.number);
        redoable_.clear();
    }
    return actsOnAnother(entry);
}

void Game::fold(EntryNumber number) {
    const Entry& next = entry(number);
    if (!standing(number).counts() || actsOnAnother(next)) {
        return;
    }
    if (next.kind == EntryKind::NextPhase) {
        moment_ = next.moment;
    }
    if (next.kind == EntryKind::Charts) {
        charts_ = next.charts;
    }
    if (next.kind == EntryKind::Fog || next.kind == EntryKind::Reveal) {
        fog_ = next.kind == EntryKind::Fog;
    }
    board_->apply(next, inForce(number));
}

void Game::refold() {
    for (Standing& standing : standings_) {
        standing = {.undone = standing.undone};
    }
    // Backwards, so that the latest amendment wins and a voided one, or a voided void, is skipped.
    for (int i = size(); i > 0; --i) {
        const Entry& later = *entries_[i];
        if (!standings_[i].counts() ||
            !(later.replacesAnother() || later.kind == EntryKind::Void)) {
            continue;
        }
        Standing& earlier = standings_[toInt(*later.refersTo)];
        auto& link = later.kind == EntryKind::Void ? earlier.voidedBy : earlier.amendedBy;
        link = link.value_or(later.number);
    }
    board_ = rules_->emptyBoard();
    charts_ = entries_.front()->charts;
    moment_.reset();
    fog_ = false;
    for (int i = 0; i <= size(); ++i) {
        fold(EntryNumber{i});
    }
}

Entry setUpEntry(ChartSetPtr charts, DetailPtr units) {
    return {.kind = EntryKind::Change,
            .detail = std::move(units),
            .time = currentTime(),
            .charts = std::move(charts)};
}

Timestamp currentTime() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

} // namespace adjutant
