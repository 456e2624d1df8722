#pragma once

#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/rulings/owed.h"
#include "core/rules/republic/units/participants.h"
#include "ui/game/game_document.h"

namespace adjutant::ui {

/// The ruling that a panel is putting together: the choices, the dice so far, and the entry that
/// they amend, if any.
class RulingPanelModel : public QObject {
    Q_OBJECT
public:
    RulingPanelModel(GameDocument& document, const republic::Chart& chart);

    const republic::Chart& chart() const { return *request_.chart; }

    const republic::Charts& charts() const { return republic::chartsOf(document_.game().charts()); }

    /// As it stands, or as the entry being amended found it.
    const republic::Board& board() const;

    republic::Request& request() { return request_; }

    const republic::Request& request() const { return request_; }

    /// Whether a unit, or the last round, gives the input's value.
    bool isGiven(const republic::Input& input) const;

    const Dice& dice() const { return dice_; }

    std::optional<EntryNumber> amending() const;
    /// The entry just made, until the user starts on the next.
    std::optional<EntryNumber> shown() const;

    const std::optional<Error>& refusal() const { return refusal_; }

    /// The rolls just made for a whole side, while they all count.
    std::vector<EntryNumber> shownOfSide() const;
    /// The request and dice that the table is to show: the last ruling's, or else the present ones.
    std::pair<const republic::Request*, Dice> onShow() const;
    /// In a game with units, a die counts only once the user has said whom or what it is for.
    bool isAimed() const;
    /// A unit is picked, and nothing yet says what it is to strike.
    bool lacksTarget() const;

    /// Whether its last ruling waits to be saved.
    bool waits() const { return waits_; }

    /// Call after changing the request.
    void edited();

    void choose(const republic::input::Choice& choice, const std::string& id);
    void setUnits(republic::Role role, const UnitIds& units);
    void setDivision(const std::optional<republic::Division>& division);
    /// The role that a click on the unit most likely means, if it can have one.
    std::optional<republic::Role> roleFor(const republic::Unit& unit) const;
    void pick(const republic::Unit& unit, republic::Role role);
    /// Adds the unit to its friends, or takes it from them. False if it cannot join any.
    bool join(const republic::Unit& unit);
    void show(EntryNumber number);
    void load(republic::Request request);
    void startAfresh();
    void amend(republic::Reopened past);
    void cancelAmendment();

    void enter(Die die);
    void roll();
    bool canRollForSide() const;
    void rollForSide();
    /// The checks of this chart that are made in one step, each proposed if it is ticked.
    std::vector<republic::Check> step() const;
    void toggleInStep(UnitId id);
    void takeBackDie();
    /// Logs the ruling with the dice that it has.
    void submit();
    /// Drops what the game no longer has, and fills in from the units.
    void followGame();

Q_SIGNALS:
    void changed();

private:
    void logged(EntryNumber number);
    void dropSpentModifiers();
    /// Drops the modifiers, range and dice of one roll, logged or not.
    void forgetChoices();
    /// And its target too.
    void forgetRoll();
    void walkOn();
    /// Those who have yet to roll, of the step or else of the side to move.
    std::vector<republic::Request> stillToRoll() const;
    void dismissFinished();
    /// Replaces choices that the charts do not offer with the usual ones.
    void mendChoices();
    void leavePhase();
    void restoreUndone();
    bool isComplete() const;

    GameDocument& document_;
    republic::Request request_;
    Moment moment_;
    Dice dice_;
    std::optional<republic::Reopened> past_;

    /// What the panel held before an amendment took it over.
    struct SetAside {
        republic::Request request;
        std::optional<republic::Request> lastLogged;
    };

    std::optional<SetAside> setAside_;
    std::optional<EntryNumber> shown_;
    std::vector<EntryNumber> ofSide_;
    /// Those whom the umpire ticked, or unticked, against the proposal.
    std::set<UnitId> toggled_;
    std::optional<republic::Request> lastLogged_;
    std::optional<Error> refusal_;
    bool waits_ = false;
    bool touched_ = false;
    /// The units of a finished fight stay on the panel until the user starts on the next.
    bool over_ = false;
    Roller roller_;
};

} // namespace adjutant::ui
