#pragma once

#include "core/base/options.h"
#include "core/charts/request.h"
#include "core/tables/inches.h"
#include "core/tables/modifier_menu.h"

#include <functional>
#include <variant>

namespace adjutant {

/// One part of a request's situation.
template <class T>
class Bound {
public:
    /// From the members that lead to it: Bound<GradeId>(&Rally::troops, &Troops::grade).
    template <class Given, class First, class... Rest>
    explicit Bound(First Given::* first, Rest... rest)
        : find_([=](Situation& situation) -> T& {
              return ((situation.as<Given>().*first).*....*rest);
          }) {}

    T& operator()(Request& request) const { return find_(request.situation); }

    const T& operator()(const Request& request) const {
        return find_(const_cast<Situation&>(request.situation));
    }

private:
    std::function<T&(Situation&)> find_;
};

struct Offer {
    std::string id;
    std::string label;
    std::string note;
};

using Offers = std::vector<Offer>;

/// Which headings of the chart's table an input stands for.
enum class Headings { Either, Rows, Columns };

namespace input {

struct Choice {
    /// What the window has on until the user chooses.
    enum class Usual { First, Middle, None };

    std::function<Offers(const ChartSet&)> offers;
    std::function<std::string(const ChartSet&, const Request&)> get;
    std::function<void(Request&, const std::string&)> set;
    Usual usual = Usual::None;
    /// Another choice means other troops, to whom the last roll's modifiers do not apply.
    bool saysWho = false;
    /// Goes before `usual`, if it is offered.
    std::string usualId;
    /// It says what the unit is, which is not for its player to choose.
    bool describesUnit = false;
};

struct Count {
    Bound<int> value;
    int most = 1;
};

struct Distance {
    Bound<std::optional<Inches>> value;
    bool needed = false;
};

/// A number or two strengths, as typed, that finds a heading.
struct Figure {
    Bound<std::string> text;
    Offers headings;
    std::function<Result<std::string>(const std::string&)> headingFor;
    /// "17:6"; empty for a plain number.
    std::string example;
};

/// A whole number, as typed.
struct Number {
    std::function<std::string(const Request&)> get;
    std::function<void(Request&, const std::string&)> set;
    /// False while the units, or the roll before, say it.
    std::function<bool(const Request&)> isNeeded;
    /// What it counts as while it is empty.
    std::string usual;
};

struct Text {
    Bound<std::string> value;
    int longest = 0;
};

/// Such as "2d6".
struct WhichDice {
    Bound<std::string> text;
};

struct Flag {
    Bound<bool> value;
};

/// Request::isPublic.
struct Public {};

struct Modifiers {
    /// A modifier that counts the bases of those who act together, from two up.
    struct Massed {
        ModifierId modifier;
        /// The option that gives all of a unit's bases.
        std::string option;
        int (*bases)(const UnitList&, const UnitIds&) = nullptr;
        /// Those that have yet to act in this phase.
        int (*basesLeft)(const UnitList&, const UnitIds&) = nullptr;
    };

    Bound<Picks> picks;
    std::optional<Massed> massed;
    /// They are those of the target's own die.
    bool ofTarget = false;
    /// Null where it offers all of the chart's.
    std::function<ModifierMenu()> only;

    Picks& filled(Request& request) const {
        return ofTarget ? request.targetFilled : request.filled;
    }

    bool isMassed(const ModifierId& id) const { return massed && massed->modifier == id; }
};

struct Units {
    /// A unit with the caption of its tick.
    using Ticks = std::vector<std::pair<UnitId, std::string>>;

    Part part = Part::Actor;
    std::function<bool(const UnitList&, UnitId)> accepts;
    bool several = false;
    /// They may be of any side, whoever else takes part.
    bool ofAnySide = false;
    /// For units that are ticked from a list, and not picked on the board.
    Ticks (*ticks)(const UnitList&, const Participants&) = nullptr;
};

/// A division, which acts as one.
struct Formation {};

/// The entry whose next round this is.
struct EarlierRound {};

/// Only on the command line, and taken by Input::read.
struct Words {
    OptionKind kind = OptionKind::Flag;
};

} // namespace input

/// Something that the user tells a chart. Its option, control and amendment follow from this.
struct Input {
    /// The option, without its dashes.
    std::string name;
    /// Empty for one that the window and the phones do not show.
    std::string label;
    std::string help;
    std::variant<input::Flag, input::Choice, input::Count, input::Distance, input::Figure,
                 input::Number, input::Text, input::WhichDice, input::Public, input::Modifiers,
                 input::Units, input::Formation, input::EarlierRound, input::Words>
        kind;
    /// A unit in this part gives the value, and the user then cannot.
    std::optional<Part> givenBy;
    /// It does not pass on to the next troops that roll.
    bool lastsOneRoll = false;
    /// In place of the way in which its kind is read from the command line.
    std::function<Result<>(const ChartSet&, const UnitList&, const Options&, Request&)> read;
    /// The unit that acts tells it, so the window does not ask; the command line may still say
    /// otherwise.
    bool onCard = false;
    Headings axis = Headings::Either;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&kind);
    }
};

} // namespace adjutant
