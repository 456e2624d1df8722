#include "core/charts/own/play/position.h"

#include <boost/container/small_vector.hpp>

#include <bit>
#include <limits>

namespace adjutant::own {

namespace {

constexpr int absent = std::numeric_limits<int>::min();

Party alone(std::size_t unit) {
    return Party{1} << unit;
}

/// Within this, no step of a sum can overflow.
bool isWithinBounds(const Fraction& number) {
    constexpr std::int64_t bound = 1'000'000'000;
    return std::abs(number.numerator()) <= bound && number.denominator() <= bound;
}

} // namespace

std::vector<std::size_t> membersOf(Party party) {
    std::vector<std::size_t> members;
    for (; party != 0; party &= party - 1) {
        members.push_back(std::countr_zero(party));
    }
    return members;
}

Party Viewpoint::partyOf(Owner owner) const {
    if (owner == Owner::Winner || owner == Owner::Loser) {
        if (roll == nullptr || !roll->isOpposed || roll->total == 0) {
            return 0;
        }
        return (roll->total > 0) == (owner == Owner::Winner) ? roles.actors : roles.targets;
    }
    return owner == Owner::Subject ? subject
                                   : (owner == Owner::Actor ? roles.actors : roles.targets);
}

Position Position::of(const Rulebook& book, const UnitList& board, const Participants& units,
                      const std::vector<std::size_t>* only) {
    auto cast = std::make_shared<Cast>();
    for (const auto& [ids, party] :
         {std::pair(&units.actors, &cast->roles.actors), {&units.targets, &cast->roles.targets}}) {
        const std::size_t room =
            ids == &units.actors ? mostInRoll : mostInRoll + 1 - cast->units.size();
        for (std::size_t i = 0; i < std::clamp<std::size_t>(ids->size(), 1, room); ++i) {
            const UnitId id = ids->empty() ? UnitId{} : (*ids)[i];
            // A roll of no unit is that of the side to move, against the other.
            const bool needsSide = ids->empty() && only == nullptr && book.hasStats;
            const std::string usual =
                !needsSide ? ""
                           : (cast->sides.empty() ? board.movingSide()
                                                  : board.opponentOf(cast->sides.front()));
            const std::string blanks =
                ids == &units.actors && units.division ? units.division->side : usual;
            const std::string side = ids->empty() ? blanks : board.sideOf(id).value_or("");
            const auto known =
                side.empty() ? cast->sides.end() : std::ranges::find(cast->sides, side);
            cast->sideOf.push_back(known - cast->sides.begin());
            cast->sides.insert(cast->sides.end(), known == cast->sides.end() ? 1 : 0, side);
            *party |= Party{1} << cast->units.size();
            cast->units.push_back(id);
        }
    }
    Position position;
    position.book_ = &book;
    position.cast_ = cast;
    position.values_.assign((cast->units.size() + cast->sides.size() + 1) * book.stats.size(),
                            absent);
    cast->starting = position.values_;
    for (std::size_t i = 0; i < (only == nullptr ? book.stats.size() : only->size()); ++i) {
        const std::size_t place = only == nullptr ? i : (*only)[i];
        const Stat& stat = book.stats[place];
        for (std::size_t unit = 0;
             (!book.rules[place].formula || place == book.lost) && unit < cast->units.size();
             ++unit) {
            const Figure figure = position.figureOf(unit, place);
            const bool isOfGame = stat.of == Stat::Holder::Game;
            if (isOfGame || figure.unit != UnitId{} || !figure.side.empty()) {
                const int otherwise = isOfGame ? book.rules[place].start.value_or(0) : absent;
                const auto read = [&](const std::optional<StatValue>& value) {
                    return value ? stat.numberOf(*value).value_or(otherwise) : otherwise;
                };
                position.keep(unit, place, read(board.stat(figure)));
                cast->starting[position.placeOf(unit, place)] = read(board.startingStat(figure));
            }
        }
    }
    return position;
}

std::size_t Position::placeOf(std::size_t unit, std::size_t stat) const {
    const Stat::Holder of = book_->stats[stat].of;
    const std::size_t row =
        of == Stat::Holder::Unit
            ? unit
            : unitCount() + (of == Stat::Holder::Side ? cast_->sideOf[unit] : cast_->sides.size());
    return row * book_->stats.size() + stat;
}

UnitIds Position::idsOf(Party party) const {
    UnitIds ids;
    for (const std::size_t unit : membersOf(party)) {
        ids.push_back(idOf(unit));
    }
    std::erase(ids, UnitId{});
    return ids;
}

bool Position::isBlank(Party party) const {
    return party == 0 || idOf(std::countr_zero(party)) == UnitId{};
}

Figure Position::figureOf(std::size_t unit, std::size_t stat) const {
    const Stat& which = book_->stats[stat];
    return {which.id, which.of == Stat::Holder::Unit ? idOf(unit) : UnitId{},
            which.of == Stat::Holder::Side ? cast_->sides[cast_->sideOf[unit]] : ""};
}

bool Position::isUnknown(std::size_t unit, std::size_t stat) const {
    const Stat::Holder of = book_->stats[stat].of;
    return idOf(unit) == UnitId{} &&
           (of == Stat::Holder::Unit ||
            (of == Stat::Holder::Side && cast_->sides[cast_->sideOf[unit]].empty()));
}

std::optional<int> Position::kept(std::size_t unit, std::size_t stat) const {
    const int value = values_[placeOf(unit, stat)];
    return value == absent || isUnknown(unit, stat) ? std::nullopt : std::optional(value);
}

Result<int> Position::valueOf(std::size_t unit, std::size_t stat, bool atStart) const {
    const Stat& which = book_->stats[stat];
    const StatRule& rule = book_->rules[stat];
    const int held =
        (atStart && !isUnknown(unit, stat) ? cast_->starting : values_)[placeOf(unit, stat)];
    if (isUnknown(unit, stat)) {
        return held != absent ? Result<int>(held)
                              : badInput("pick the units, or give the {}",
                                         book_->nameOf({stat, (alone(unit) & roles().targets) != 0
                                                                  ? Owner::Target
                                                                  : Owner::Actor}));
    }
    if (!rule.formula || (stat == book_->lost && held == 1)) {
        return held != absent ? held : (which.words.empty() ? 0 : -1);
    }
    // A leader has no bases, and is not lost for that.
    if (stat == book_->lost &&
        std::ranges::any_of(rule.reads, [&](std::size_t read) { return !kept(unit, read); })) {
        return 0;
    }
    const Viewpoint own{.roles = {alone(unit), alone(unit)}, .atStart = atStart};
    ADJ_TRY(const bool met, rule.formula->condition ? holds(*rule.formula->condition, own) : true);
    if (which.kind == Stat::Kind::Flag) {
        return met ? 1 : 0;
    }
    return total(met ? rule.formula->sum : rule.formula->otherwise, own);
}

Result<int> Position::valueOf(const StatOf& stat, const Viewpoint& from) const {
    const Stat& which = book_->stats[stat.stat];
    Party party = which.of == Stat::Holder::Game ? 1 : from.partyOf(stat.owner);
    if (party == 0) {
        return which.words.empty() ? 0 : -1;
    }
    if (which.kind != Stat::Kind::Number || which.of != Stat::Holder::Unit) {
        return valueOf(std::countr_zero(party), stat.stat, from.atStart);
    }
    int sum = 0;
    for (; party != 0; party &= party - 1) {
        ADJ_TRY(const int one, valueOf(std::countr_zero(party), stat.stat, from.atStart));
        sum += one;
    }
    return sum;
}

Result<Fraction> Position::operandOf(const Sum::Term& term, const Viewpoint& from) const {
    using Kind = Sum::Term::Kind;
    if (term.kind == Kind::Stat || term.kind == Kind::Starting) {
        Viewpoint then = from;
        then.atStart = from.atStart || term.kind == Kind::Starting;
        ADJ_TRY(const int value, valueOf(term.of, then));
        return value;
    }
    if (term.kind == Kind::Number || from.roll == nullptr) {
        return term.number;
    }
    const Rolled& roll = *from.roll;
    if (term.kind == Kind::ThatMany) {
        return roll.isOpposed ? std::abs(roll.total) : std::max(0, roll.total);
    }
    if (term.kind == Kind::Natural) {
        return roll.isOpposed && from.subject == from.roles.targets ? roll.natural.second
                                                                    : roll.natural.first;
    }
    const auto face = static_cast<std::size_t>(term.number.numerator());
    if (face >= roll.natural.faces.size() || roll.natural.faces[face] < 0) {
        return badInput("say how many dice show {}", face);
    }
    return roll.natural.faces[face];
}

Result<Fraction> Position::exact(const Sum& sum, const Viewpoint& from) const {
    using Kind = Sum::Term::Kind;
    boost::container::small_vector<Fraction, 4> stack;
    for (const Sum::Term& term : sum.terms) {
        if (term.kind < Kind::Add) {
            ADJ_TRY(stack.emplace_back(), operandOf(term, from));
        } else if (term.kind == Kind::Negate) {
            stack.back() = -stack.back();
        } else {
            const Fraction right = stack.back();
            stack.pop_back();
            Fraction& left = stack.back();
            if (term.kind == Kind::Divide && right.numerator() == 0) {
                return badInput("{} divides by 0", inQuotes(sum.text));
            }
            if (term.kind == Kind::Add || term.kind == Kind::Subtract) {
                left += term.kind == Kind::Add ? right : -right;
            } else {
                left = term.kind == Kind::Multiply ? left * right : left / right;
            }
        }
        if (!isWithinBounds(stack.back())) {
            return fail(Cause::TooLarge, "{} grows too large", inQuotes(sum.text));
        }
    }
    return stack.empty() ? Fraction() : stack.back();
}

Result<int> Position::total(const Sum& sum, const Viewpoint& from) const {
    constexpr int largest = 1'000'000;
    ADJ_TRY(const Fraction number, exact(sum, from));
    const int whole = sum.roundsUp ? roundedUp(number) : roundedDown(number);
    return std::abs(whole) <= largest
               ? Result<int>(whole)
               : fail(Cause::TooLarge, "{} grows too large", inQuotes(sum.text));
}

Result<bool> Position::passes(const Condition::Test& test, const Viewpoint& from) const {
    using Kind = Condition::Test::Kind;
    if (test.kind == Kind::Ticked) {
        const bool isSeconds =
            from.roll != nullptr && from.roll->isOpposed && from.subject == from.roles.targets;
        const bool isTicked = from.roll != nullptr &&
                              (from.roll->picks->contains(test.modifier) ||
                               (isSeconds && from.roll->targetPicks->contains(test.modifier)));
        return isTicked != test.negated;
    }
    if (test.kind == Kind::Is) {
        bool isAny = false;
        for (const auto& [stat, word] : test.anyOf) {
            ADJ_TRY(const int value, valueOf(stat, from));
            isAny = isAny || value == word;
        }
        return isAny != test.negated;
    }
    ADJ_TRY(Fraction left, exact(test.left, from));
    ADJ_TRY(Fraction right, exact(test.right, from));
    left = test.left.roundsUp ? Fraction(roundedUp(left)) : left;
    right = test.right.roundsUp ? Fraction(roundedUp(right)) : right;
    const std::int64_t lead = (left - right).numerator();
    if (lead == 0) {
        return test.kind == Kind::Equal || test.kind == Kind::AtMost || test.kind == Kind::AtLeast;
    }
    return lead < 0 ? test.kind == Kind::Less || test.kind == Kind::AtMost
                    : test.kind == Kind::More || test.kind == Kind::AtLeast;
}

Result<bool> Position::holds(const Condition& condition, const Viewpoint& from) const {
    for (const Condition::Test& test : condition.tests) {
        ADJ_TRY(const bool passed, passes(test, from));
        if (!passed) {
            return false;
        }
    }
    return true;
}

Picks Position::ticked(const ModifierMenu& menu, Roles roles) const {
    Picks picks;
    for (const ChartModifier* modifier : menu.offered) {
        if (const Condition* when = book_->conditionOf(*modifier);
            when != nullptr && holds(*when, {roles}).value_or(false)) {
            menu.pick(picks, *modifier, 1);
        }
    }
    return picks;
}

bool Position::lacksUnits(const std::vector<StatOf>& stats, const Viewpoint& from) const {
    return std::ranges::any_of(stats, [&](const StatOf& stat) {
        return book_->stats[stat.stat].of != Stat::Holder::Game &&
               isBlank(from.partyOf(stat.owner));
    });
}

Party Position::withoutLost(Party party) const {
    for (Party left = party; left != 0; left &= left - 1) {
        if (const std::size_t unit = std::countr_zero(left);
            idOf(unit) != UnitId{} && valueOf(unit, book_->lost).value_or(0) == 1) {
            party &= ~alone(unit);
        }
    }
    return party;
}

Picks selfTicked(const ChartSet& charts, const UnitList& board, const Participants& units,
                 const ModifierMenu& menu, bool swapped) {
    if (!charts.rulebook || charts.rulebook->conditions.empty()) {
        return {};
    }
    const Position position = Position::of(*charts.rulebook, board, units);
    return position.ticked(menu, swapped ? position.roles().swapped() : position.roles());
}

} // namespace adjutant::own
