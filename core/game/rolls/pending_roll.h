#pragma once

#include "core/game/rolls/checks.h"
#include "core/game/rolls/rulings.h"

#include <set>

namespace adjutant {

/// The roll that an umpire is putting together on one chart: the choices, the dice so far, and the
/// entry that they amend, if any. It knows what is spent by a roll and who rolls next, and logs
/// nothing.
class PendingRoll {
public:
    /// The game must outlive it.
    PendingRoll(const Game& game, const Chart& chart);

    const Chart& chart() const { return *request_.chart; }

    const ChartSet& charts() const { return chartsFor(game_, request_); }

    /// As it stands, or as the entry being amended found it.
    /// With no umpire it has no units, so nothing of theirs can show.
    const AbstractBoard& board() const {
        return past_ ? *past_->board : (public_ ? *public_ : game_.board());
    }

    const Request& request() const { return request_; }

    const Dice& dice() const { return dice_; }

    /// As far as its dice go.
    Result<Ruling> ruling() const;
    /// Whether a unit, or the last round, gives the input's value.
    bool isGiven(const Input& input) const;
    /// In a game with units, a die counts only once the user has said whom or what it is for.
    bool isAimed() const;
    /// A unit is picked, and nothing yet says what it is to strike.
    bool lacksTarget() const;

    /// Whether a result has called for it, on one of the user's charts.
    bool isInChain() const { return request_.continues && !past_ && chart().facts().isOwn; }

    std::optional<EntryNumber> amending() const;

    /// The entry just made, until the user starts on the next.
    std::optional<EntryNumber> shown() const;
    /// Whether that entry is still about the units that are picked.
    bool isShownOnTable() const;
    /// The rolls just made for a whole side, while they all count.
    std::vector<EntryNumber> shownOfSide() const;
    /// The request and dice that the table is to show: the last ruling's, or else the present ones.
    std::pair<const Request*, Dice> onShow() const;

    void edit(const std::function<void(Request&)>& change);
    void choose(const input::Choice& choice, const std::string& id);
    void setUnits(Part part, const UnitIds& units);
    void setDivision(const std::optional<Division>& division);
    /// The part that a click on the unit most likely means, if it can have one.
    std::optional<Part> partFor(const BoardUnit& unit) const;
    void pick(const BoardUnit& unit, Part part);
    /// Adds the unit to its friends, or takes it from them. False if it cannot join any.
    bool join(UnitId unit);

    void show(EntryNumber number);
    void load(Request request);
    void startAfresh();
    void amend(Reopened past);
    void cancelAmendment();

    // These three say whether the roll is now to be logged.
    bool enter(Die die);
    Result<bool> enterTyped(std::string_view typed);
    bool rollWhatIsLacking();
    void takeBackDie();
    void dropDice();

    /// Logs the roll, or the amendment.
    Command command() const;
    /// Goes on to whatever comes after that entry.
    void logged(EntryNumber number);

    /// The checks of this chart that are made in one step, each proposed if it is ticked.
    std::vector<Check> step() const;
    void toggleInStep(UnitId id);
    bool canRollForSide() const;
    /// A roll for each who has yet to make it.
    std::vector<Command> rollForSide();
    void loggedForSide(int count);

    /// Call after each entry: a new phase clears the roll, and an undo brings it back.
    void gameGrew();
    /// Drops what the game no longer has, and fills in from the units.
    void followGame();

private:
    struct SetAside {
        Request request;
        std::optional<Request> lastLogged;
    };

    Request blank() const;
    bool isFight() const;
    bool isComplete() const;
    void edited();
    void dropSpentChoices();
    /// Drops the modifiers, range and dice of one roll, logged or not.
    void forgetChoices();
    /// And its target too.
    void forgetRoll();
    /// Replaces choices that the charts do not offer with the usual ones.
    void mendChoices();
    void walkOn();
    /// Those who have yet to roll, of the step or else of the side to move.
    std::vector<Request> stillToRoll() const;
    void dismissFinished();
    void leavePhase();
    void restoreUndone();

    const Game& game_;
    std::shared_ptr<const AbstractBoard> public_;
    /// An amendment may borrow the panel for a table that the game does not keep.
    ChartPtr home_;
    Request request_;
    Moment moment_;
    Dice dice_;
    std::optional<Reopened> past_;
    /// What was being set up before an amendment took over.
    std::optional<SetAside> setAside_;
    std::optional<EntryNumber> shown_;
    std::vector<EntryNumber> ofSide_;
    /// Those whom the umpire ticked, or unticked, against the proposal.
    std::set<UnitId> toggled_;
    std::optional<Request> lastLogged_;
    bool touched_ = false;
    /// The units of a finished fight stay picked until the user starts on the next.
    bool over_ = false;
    Roller roller_;
};

} // namespace adjutant
