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
    refold(EntryNumber{});
}

Game::Game(const Game& other)
    : rules_(other.rules_), entries_(other.entries_), standings_(other.standings_),
      undoable_(other.undoable_), undos_(other.undos_), corrections_(other.corrections_),
      board_(other.board_->clone()), charts_(other.charts_), moment_(other.moment_),
      secrecy_(other.secrecy_), scenario_(other.scenario_), checkpoints_(other.checkpoints_),
      lastCorrection_(other.lastCorrection_) {}

Moment Game::moment() const {
    if (!moment_) {
        return firstMoment(*charts_, board_->sidesInTurn(1, clock()));
    }
    const Strings sides = board_->sides();
    Moment now = *moment_;
    // An order of battle that came after the turn began may have other sides.
    if (!now.side.empty() && !sides.empty() && std::ranges::count(sides, now.side) == 0) {
        now.side = sides.front();
    }
    return now;
}

const Scenario& Game::scenario() const {
    static const Scenario none;
    return scenario_ ? *scenario_ : none;
}

const Entry& Game::subjectOf(const Entry& link) const {
    const Entry* subject = &link;
    while (actsOnAnother(*subject) && !subject->replacesAnother()) {
        subject = &entry(*subject->refersTo);
    }
    return *subject;
}

EntryNumber Game::firstStepOf(EntryNumber number) const {
    const Entry* first = &entry(number);
    while ((first->kind == EntryKind::Ruling || first->replacesAnother()) && first->refersTo) {
        first = &entry(*first->refersTo);
    }
    return first->number;
}

std::optional<EntryNumber> Game::nextUndo() const {
    for (auto last = undoable_.rbegin(); last != undoable_.rend(); ++last) {
        if (!entry(*last).sender) {
            return *last;
        }
    }
    return std::nullopt;
}

std::optional<EntryNumber> Game::nextRedo() const {
    for (auto last = undos_.rbegin(); last != undos_.rend(); ++last) {
        if (const auto undone = entry(*last).refersTo; !entry(*undone).sender) {
            return undone;
        }
    }
    return std::nullopt;
}

std::unique_ptr<AbstractBoard> Game::boardBefore(EntryNumber number) const {
    auto board = rules_->emptyBoard();
    for (int i = 0; i < toInt(number) && i <= size(); ++i) {
        if (standings_[i].counts() && !actsOnAnother(*entries_[i])) {
            board->apply(*entries_[i], inForce(EntryNumber{i}));
        }
    }
    return board;
}

void Game::replay(const std::function<void(const Entry&, const AbstractBoard&)>& visit) const {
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
    const EntryNumber first{size() + 1};
    EntryNumber earliestChanged = first;
    bool pastChanged = false;
    for (Entry& added : entries) {
        const Entry* reached =
            entries_.emplace_back(std::make_shared<const Entry>(std::move(added))).get();
        standings_.emplace_back();
        file(*reached);
        for (; actsOnAnother(*reached); pastChanged = true) {
            reached = &entry(*reached->refersTo);
        }
        earliestChanged = std::min(earliestChanged, reached->number);
    }
    if (pastChanged) {
        std::shared_ptr<const AbstractBoard> before = std::move(board_);
        refold(earliestChanged);
        if (toInt(first) > 1) {
            lastCorrection_ = {first, EntryNumber{size()}, std::move(before), board_->clone()};
        }
        return;
    }
    for (int number = toInt(first); number <= size(); ++number) {
        fold(EntryNumber{number});
        keepCheckpoint(EntryNumber{number});
    }
}

EntryNumber Game::addDraft(Entry draft) {
    add({stamp(std::move(draft), currentTime())});
    return EntryNumber{size()};
}

Game Game::with(Entry draft) const {
    Game next(*this);
    next.addDraft(std::move(draft));
    return next;
}

/// From this entry on, for as long as each follows from the one before.
void Game::setUndone(EntryNumber first, bool undone) {
    int number = toInt(first);
    do {
        standings_[number++].undone = undone;
    } while (number <= size() && entries_[number]->follows);
}

/// Keeps the undo and redo stacks, and the list of corrections. Entries from phones are on the
/// stacks too, as saved games hold undos of them.
void Game::file(const Entry& added) {
    if (added.kind == EntryKind::Undo) {
        if (const auto found = std::ranges::find(undoable_, added.refersTo);
            found != undoable_.end()) {
            setUndone(*found, true);
            undoable_.erase(found);
            undos_.push_back(added.number);
        }
    } else if (added.kind == EntryKind::Redo) {
        const auto undo = std::ranges::find(
            undos_, added.refersTo, [this](EntryNumber number) { return entry(number).refersTo; });
        if (undo != undos_.end()) {
            if (const EntryNumber after{toInt(*undo) + 1}; entry(after).follows) {
                setUndone(after, true);
            }
            setUndone(*added.refersTo, false);
            undoable_.push_back(*added.refersTo);
            undos_.erase(undo);
        }
    } else if (!added.follows) {
        undoable_.push_back(added.number);
        if (!added.sender) {
            undos_.clear();
        }
    }
    if (added.replacesAnother() || added.kind == EntryKind::Void) {
        corrections_.push_back(added.number);
    }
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
    secrecy_ = secrecyAfter(next.kind).value_or(secrecy_);
    if (next.scenario) {
        scenario_ = next.scenario;
    }
    board_->apply(next, inForce(number));
}

/// Only the last two are kept: undo reaches the recent past, and a board may be large.
void Game::keepCheckpoint(EntryNumber after) {
    constexpr int spacing = 64;
    const auto isOld = [&](EntryNumber number) { return toInt(number) <= size() - 2 * spacing; };
    if (toInt(after) % spacing != 0 || isOld(after)) {
        return;
    }
    std::erase_if(checkpoints_, [&](const Checkpoint& kept) { return isOld(kept.after); });
    checkpoints_.push_back({after, board_->clone(), charts_, moment_, secrecy_, scenario_});
}

void Game::refold(EntryNumber from) {
    for (const EntryNumber number : corrections_) {
        Standing& corrected = standings_[toInt(*entry(number).refersTo)];
        corrected = {.undone = corrected.undone};
    }
    // Backwards, so that the latest amendment wins and a voided one, or a voided void, is skipped.
    for (auto number = corrections_.rbegin(); number != corrections_.rend(); ++number) {
        const Entry& later = entry(*number);
        if (!standing(*number).counts()) {
            continue;
        }
        Standing& earlier = standings_[toInt(*later.refersTo)];
        auto& link = later.kind == EntryKind::Void ? earlier.voidedBy : earlier.amendedBy;
        link = link.value_or(later.number);
    }
    std::erase_if(checkpoints_, [&](const Checkpoint& kept) { return kept.after >= from; });
    const Checkpoint start =
        checkpoints_.empty()
            ? Checkpoint{EntryNumber{-1}, rules_->emptyBoard(), entries_.front()->charts}
            : checkpoints_.back();
    board_ = start.board->clone();
    charts_ = start.charts;
    moment_ = start.moment;
    secrecy_ = start.secrecy;
    scenario_ = start.scenario;
    for (int i = toInt(start.after) + 1; i <= size(); ++i) {
        fold(EntryNumber{i});
        keepCheckpoint(EntryNumber{i});
    }
}

Entry setUpEntry(ChartSetPtr charts, DetailPtr units, const Scenario& scenario) {
    return {.kind = EntryKind::Change,
            .detail = std::move(units),
            .scenario =
                scenario == Scenario{} ? nullptr : std::make_shared<const Scenario>(scenario),
            .time = currentTime(),
            .charts = std::move(charts)};
}

std::optional<Secrecy> secrecyAfter(EntryKind kind) {
    if (kind == EntryKind::Fog || kind == EntryKind::Umpire) {
        return Secrecy::Fog;
    }
    if (kind == EntryKind::NoUmpire) {
        return Secrecy::NoUmpire;
    }
    return kind == EntryKind::Reveal ? std::optional(Secrecy::Open) : std::nullopt;
}

Timestamp currentTime() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

} // namespace adjutant
