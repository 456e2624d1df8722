#pragma once

#include "core/game/rule_set.h"

#include <functional>

namespace adjutant {

/// The board on either side of amendments, voids, undos or redos that were logged together.
struct Correction {
    EntryNumber first{};
    EntryNumber last{};
    std::shared_ptr<const AbstractBoard> before;
    std::shared_ptr<const AbstractBoard> after;
};

/// Whom the sides' secrets are kept from: nobody, the other sides, or the laptop as well.
enum class Secrecy { Open, Fog, NoUmpire };

/// A history that only grows, and the state that it folds to. A copy is an independent snapshot.
class Game {
public:
    /// The set-up holds the first charts and the starting units.
    Game(const RuleSet& rules, Entry setUp);
    Game(const Game& other);
    Game(Game&&) = default;
    Game& operator=(Game&&) = default;
    Game& operator=(const Game&) = delete;
    ~Game() = default;

    const RuleSet& rules() const { return *rules_; }

    const ChartSetPtr& charts() const { return charts_; }

    const AbstractBoard& board() const { return *board_; }

    const std::vector<Stat>& stats() const { return charts_->rulebook->stats; }

    /// Whether its rules have units, be there any yet or not.
    bool tracksUnits() const {
        return charts_->rulebook->hasStats || !rules_->charts().empty() ||
               !board_->unitIds().empty();
    }

    Moment moment() const;

    Secrecy secrecy() const { return secrecy_; }

    bool hasFog() const { return secrecy_ != Secrecy::Open; }

    bool hasUmpire() const { return secrecy_ != Secrecy::NoUmpire; }

    /// Whose view the laptop shows.
    Viewer laptop() const { return hasUmpire() ? Viewer::umpire() : Viewer::spectator(); }

    const Scenario& scenario() const;

    std::optional<Clock> clock() const { return clockOf(scenario(), *charts_); }

    int size() const { return static_cast<int>(entries_.size()) - 1; }

    bool has(EntryNumber number) const { return toInt(number) >= 1 && toInt(number) <= size(); }

    const Entry& entry(EntryNumber number) const { return *entries_.at(toInt(number)); }

    const Standing& standing(EntryNumber number) const { return standings_.at(toInt(number)); }

    /// The entry, or the amendment that replaces it.
    const Entry& inForce(EntryNumber number) const {
        return entry(standing(number).amendedBy.value_or(number));
    }

    /// What an undo, redo or void comes down to; any other entry is its own subject.
    const Entry& subjectOf(const Entry& link) const;

    /// The first roll of the chain or the fight that this entry is part of, be the steps between
    /// undone or not.
    EntryNumber firstStepOf(EntryNumber number) const;
    /// Of the entries that were made at the laptop. A phone's is taken back only by a void.
    std::optional<EntryNumber> nextUndo() const;
    std::optional<EntryNumber> nextRedo() const;

    /// None until one is made after the game was opened.
    const std::optional<Correction>& lastCorrection() const { return lastCorrection_; }

    /// The board as the entry found it.
    std::unique_ptr<AbstractBoard> boardBefore(EntryNumber number) const;
    /// Folds the game afresh, showing the board after the set-up and after each entry that counts.
    void replay(const std::function<void(const Entry&, const AbstractBoard&)>& visit) const;

    /// Makes a draft the next entry in all but being added.
    Entry stamp(Entry draft, Timestamp now) const;
    /// Whether a stored entry can have the place that it claims.
    static Result<> checkLinks(const Entry& entry);
    void add(std::vector<Entry> entries);
    /// Stamps the draft with the time and adds it. Nothing is written: see Session.
    EntryNumber addDraft(Entry draft);
    /// A copy with the draft added.
    Game with(Entry draft) const;

private:
    /// The fold as it stood after an entry, so that an undo need not start from the set-up.
    struct Checkpoint {
        EntryNumber after{};
        std::shared_ptr<const AbstractBoard> board;
        ChartSetPtr charts;
        std::optional<Moment> moment;
        Secrecy secrecy = Secrecy::Open;
        std::shared_ptr<const Scenario> scenario;
    };

    void file(const Entry& added);
    void setUndone(EntryNumber first, bool undone);
    void fold(EntryNumber number);
    void keepCheckpoint(EntryNumber after);
    void refold(EntryNumber from);

    const RuleSet* rules_;
    std::vector<std::shared_ptr<const Entry>> entries_;
    std::vector<Standing> standings_;
    std::vector<EntryNumber> undoable_;
    /// The undos themselves, as the voids that follow one go with it.
    std::vector<EntryNumber> undos_;
    /// Every amendment, overruling and void.
    std::vector<EntryNumber> corrections_;

    std::unique_ptr<AbstractBoard> board_;
    ChartSetPtr charts_;
    std::optional<Moment> moment_;
    Secrecy secrecy_ = Secrecy::Open;
    std::shared_ptr<const Scenario> scenario_;
    std::vector<Checkpoint> checkpoints_;
    std::optional<Correction> lastCorrection_;
};

/// Drafts an entry from the game as it stands under the write lock. It may run again after a
/// failed write, so it owns what it captures, and its dice are already rolled.
using Command = std::function<Result<Entry>(const Game&)>;

/// The set-up of a new game.
Entry setUpEntry(ChartSetPtr charts, DetailPtr units = nullptr, const Scenario& scenario = {});
/// Nothing for an entry that leaves it as it is.
std::optional<Secrecy> secrecyAfter(EntryKind kind);
Timestamp currentTime();

} // namespace adjutant
