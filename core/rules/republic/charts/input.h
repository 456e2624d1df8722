#pragma once

#include "core/base/options.h"
#include "core/rules/republic/rulings/request.h"
#include "core/rules/republic/tables/charts.h"

#include <functional>
#include <variant>

namespace adjutant::republic {

class Board;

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

Offers rowsOf(const Charts& charts, const std::string& table);

namespace input {

struct Choice {
    /// What the window has on until the user chooses.
    enum class Usual { First, Middle, None };

    std::function<Offers(const Charts&)> offers;
    std::function<std::string(const Charts&, const Request&)> get;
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

struct Flag {
    Bound<bool> value;
};

struct Modifiers {
    Bound<Picks> picks;
    /// One that counts the bases of those who act, from two up.
    std::optional<ModifierId> ofBases;
};

struct Units {
    Role role = Role::Actor;
    bool (*accepts)(const Profile&) = nullptr;
    bool several = false;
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
    /// Empty for one that the window does not show.
    std::string label;
    std::string help;
    std::variant<input::Flag, input::Choice, input::Count, input::Distance, input::Modifiers,
                 input::Units, input::Formation, input::EarlierRound, input::Words>
        kind;
    /// A unit in this role gives the value, and the user then cannot.
    std::optional<Role> givenBy;
    /// It does not pass on to the next troops that roll.
    bool lastsOneRoll = false;
    /// In place of the way in which its kind is read from the command line.
    std::function<Result<>(const Board&, const Options&, Request&)> read;
    /// The unit that acts tells it, so the window does not ask; the command line may still say
    /// otherwise.
    bool onCard = false;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&kind);
    }
};

template <class Tag>
input::Choice rowChoice(const std::string& table, const Bound<Id<Tag>>& id,
                        input::Choice::Usual usual = input::Choice::Usual::First) {
    return {[table](const Charts& charts) { return rowsOf(charts, table); },
            [id](const Charts&, const Request& request) { return id(request).text; },
            [id](Request& request, const std::string& chosen) { id(request).text = chosen; }, usual,
            true};
}

template <NamedEnum E>
Offers offersOf(const Charts& charts) {
    Offers offers;
    for (const E value : valuesOf<E>()) {
        offers.push_back({nameOf(value), charts.labels.of(nameOf(value))});
    }
    return offers;
}

template <NamedEnum E>
input::Choice enumChoice(const Bound<E>& value) {
    return {offersOf<E>,
            [value](const Charts&, const Request& request) { return nameOf(value(request)); },
            [value](Request& request, const std::string& chosen) {
                value(request) = enumNamed<E>(chosen).value();
            }};
}

bool isTroops(const Profile& profile);
/// Infantry or cavalry.
bool isBrigade(const Profile& profile);

// The inputs that many charts have. `side` is "attacker" or "defender" where there are two.
Input unitInput(const std::string& label, bool (*accepts)(const Profile&));
Input targetInput();
Input gradeInput(const Bound<GradeId>& grade, const std::string& side = {},
                 Role role = Role::Actor);
Input moraleInput(const Bound<Morale>& morale, const std::string& side = {},
                  Role role = Role::Actor);
Input modifiersInput(const Bound<Picks>& picks, const std::string& side = {},
                     std::optional<ModifierId> ofBases = {});

} // namespace adjutant::republic
