// How a query settles a chart before any die.

#include "core/base/numbers.h"
#include "core/charts/own/heading.h"
#include "core/charts/own/lookup.h"

namespace adjutant::own {

namespace {

constexpr int largestAmount = 10'000'000;

/// "How many show 3 or more?"
std::string questionFor(const Counting& counting) {
    Strings faces;
    for (std::size_t face = 1; face < counting.size(); ++face) {
        if (counting[face]) {
            faces.push_back(std::to_string(face));
        }
    }
    if (faces.empty() || faces.size() + 1 == counting.size()) {
        return faces.empty() ? "No face counts." : "Every face counts.";
    }
    const bool isRun = faces.size() > 1 &&
                       std::stoul(faces.back()) - std::stoul(faces.front()) + 1 == faces.size();
    if (isRun && (counting.back() || counting[1])) {
        return fmt::format("How many show {} or {}?",
                           counting.back() ? faces.front() : faces.back(),
                           counting.back() ? "more" : "less");
    }
    return fmt::format("How many show {}?", listed(faces, "or"));
}

/// The figures that the user typed, where modifiers must change them.
std::optional<std::vector<double>> figuresIn(const Axis& axis, const std::string& given) {
    if (axis.kind == ScaleKind::Odds) {
        const auto strengths = parseStrengths(given);
        return strengths ? std::optional(std::vector{strengths->first, strengths->second})
                         : std::nullopt;
    }
    const auto span = parseSpan(given);
    return span && span->least == span->most ? std::optional(std::vector{span->least})
                                             : std::nullopt;
}

} // namespace

int Lookup::Amount::of(int number) const {
    const std::int64_t sum = std::clamp(number, -largestAmount, largestAmount) + added;
    if (factor.numerator() == factor.denominator()) {
        return static_cast<int>(sum);
    }
    const Fraction exact =
        std::clamp(factor * sum, Fraction(-largestAmount), Fraction(largestAmount));
    return roundsUp ? roundedUp(exact) : roundedDown(exact);
}

Result<Lookup> Lookup::of(const Definition* chart, const Query& query) {
    if (chart == nullptr) {
        if (!query.row.empty() || !query.column.empty() || !query.picks.empty()) {
            return badInput("plain dice take no row, column or modifier");
        }
        Lookup lookup;
        ADJ_TRY(lookup.alone_, query.dice.empty() ? badInput("say which dice, such as 2d6")
                                                  : DiceCode::parse(query.dice));
        lookup.handful_ = {{{*lookup.alone_}}};
        return lookup;
    }
    if (chart->table.rows.empty()) {
        return badInput("the table of {} is lost", chart->label);
    }
    ADJ_TRY(const Position position, positionOf(*chart, query));
    return of(*chart, query, position, position.roles(), true);
}

Result<Lookup> Lookup::of(const Definition& chart, const Query& query, const Position& position,
                          Roles roles, bool told) {
    Lookup lookup;
    lookup.chart_ = &chart;
    lookup.found_.standIns = told ? chart.doubts : std::vector<CellRef>{};
    if (const auto settled =
            lookup.settle({query, position, {roles}, told ? Tracer(lookup.found_) : Tracer()});
        !settled) {
        return fail(settled.error().cause, "{}: {}", chart.label, settled.error().message);
    }
    return lookup;
}

Result<> Lookup::settle(const Setting& setting) {
    ADJ_CHECK(chart_->menu().check(setting.query.picks));
    ADJ_CHECK(chart_->targetsMenu().check(setting.query.targetPicks));
    for (const Modifier& modifier : chart_->modifiers) {
        const Condition* when = chart_->book->conditionOf(modifier);
        for (const Roles roles : {setting.from.roles, modifier.applies.value == Applies::EachDie
                                                          ? setting.from.roles.swapped()
                                                          : setting.from.roles}) {
            if (const auto met = when == nullptr ? true : setting.position.holds(*when, {roles});
                !met && !setting.position.lacksUnits(when->stats(), {roles})) {
                return Failure(met.error());
            }
        }
    }
    ADJ_CHECK(addModifiers(rowShift_, Applies::Row, setting));
    ADJ_CHECK(addModifiers(columnShift_, Applies::Column, setting));
    ADJ_CHECK(settleAxis(chart_->rows, setting, row_));
    ADJ_CHECK(settleAxis(chart_->columns, setting, column_));
    return chart_->dice ? settleScores(setting) : Result<>();
}

Result<> Lookup::addModifiers(Amount& amount, Applies applies, const Setting& setting,
                              bool ofTarget) const {
    constexpr std::int64_t largestFactor = 1'000'000;
    for (const Modifier& modifier : chart_->modifiers) {
        const int count =
            modifier.applies.value == applies
                ? countOf(ofTarget ? setting.query.targetPicks : setting.query.picks, modifier.id)
                : 0;
        if (count == 0) {
            continue;
        }
        ADJ_TRY(const int value,
                modifier.sum ? setting.position.total(
                                   *modifier.sum, ofTarget ? Viewpoint{setting.from.roles.swapped()}
                                                           : setting.from)
                             : modifier.value.value);
        amount.added = std::clamp(amount.added + count * value, -largestAmount, largestAmount);
        for (int times = 0; modifier.factor && times < count; ++times) {
            amount.factor *= *modifier.factor;
            if (std::max(amount.factor.numerator(), amount.factor.denominator()) > largestFactor) {
                return fail(Cause::TooLarge, "its factors grow too large");
            }
        }
        amount.roundsUp = amount.roundsUp || modifier.roundsUp;
        setting.tracer.use(modifier.value);
        setting.tracer.use(modifier.applies);
        if (setting.tracer) {
            amount.parts =
                join({amount.parts, modifier.sum ? modifier.label + " " + signedText(count * value)
                                                 : modifierText(modifier, count)});
        }
    }
    return {};
}

Result<std::size_t> Lookup::findFigures(const Axis& axis, const Setting& setting,
                                        const std::vector<double>& figures) const {
    std::vector<double> changed = figures;
    Strings said;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        Amount amount;
        ADJ_CHECK(&axis == chart_->strengthAxis()
                      ? addModifiers(amount, i == 0 ? Applies::Strength : Applies::TargetsStrength,
                                     setting)
                      : Result<>());
        changed[i] = amount.factor.numerator() == amount.factor.denominator()
                         ? figures[i] + amount.added
                         : amount.of(static_cast<int>(figures[i]));
        said.push_back(decimalText(changed[i]));
        if (!amount.parts.empty()) {
            setting.tracer.say("{} {}, {}: {}",
                               i == 0 ? nameOr(axis.label, "Strength") : "The target's",
                               decimalText(figures[i]), amount.parts, said.back());
        }
    }
    if (axis.kind == ScaleKind::Odds) {
        return axis.findOdds(changed[0], changed[1], join(said, ":"), setting.tracer);
    }
    return axis.takesFigures()
               ? axis.find(changed[0], join({axis.label, said[0]}, " "), setting.tracer)
               : axis.find(said[0], setting.tracer);
}

Result<> Lookup::settleAxis(const Axis& axis, const Setting& setting, Place& place) const {
    const std::string& given =
        axis.direction == Direction::Down ? setting.query.row : setting.query.column;
    if (axis.kind == ScaleKind::Roll || axis.kind == ScaleKind::Result ||
        axis.kind == ScaleKind::WholeRow) {
        return given.empty() ? Result<>()
                             : badInput("it takes no {}, as {}", axis.noun(),
                                        axis.kind == ScaleKind::WholeRow ? "the whole row is read"
                                                                         : "the dice find that");
    }
    const Position& position = setting.position;
    const bool isKnown =
        !axis.from.isEmpty() && !position.lacksUnits(axis.from.stats(), setting.from);
    if (isKnown && axis.from.word) {
        const Stat& stat = chart_->book->stats[axis.from.word->stat];
        ADJ_TRY(const int word, position.valueOf(*axis.from.word, setting.from));
        const auto found =
            word < 0 ? Failure(Error{}) : axis.find(stat.words.at(word).label, setting.tracer);
        ADJ_TRY(place, found ? found
                             : badInput("the table has no {} for {}", axis.noun(),
                                        word < 0 ? "a unit with no " + stat.name
                                                 : stat.words.at(word).label));
        setting.tracer.say("{} reads the {} {}", capitalized(chart_->book->nameOf(*axis.from.word)),
                           axis.noun(), axis.headings[*place].value);
        return {};
    }
    std::optional<std::vector<double>> figures;
    const bool isModified =
        &axis == chart_->strengthAxis() &&
        std::ranges::any_of(chart_->modifiers, [&](const Modifier& each) {
            return each.applies.value >= Applies::Strength && setting.query.picks.contains(each.id);
        });
    if (isKnown) {
        for (figures.emplace(); const Sum& sum : axis.from.sums) {
            ADJ_TRY(figures->emplace_back(), position.total(sum, setting.from));
        }
    } else if (isModified && !given.empty()) {
        figures = figuresIn(axis, given);
        ADJ_CHECK(
            figures
                ? Result<>()
                : badInput("a modifier changes the strength, so give that as a number, and not {}",
                           inQuotes(given)));
    } else if (given.empty() && axis.direction == Direction::Across && columnShift_.added == 0 &&
               chart_->canReadWholeRow()) {
        return {};
    }
    ADJ_TRY(place,
            figures ? findFigures(axis, setting, *figures) : axis.find(given, setting.tracer));
    return {};
}

Result<> Lookup::settleScores(const Setting& setting) {
    const DiceRule& rule = *chart_->dice;
    alone_ = rule.alone();
    const auto add = [&](Amount& amount, const std::string& label, int value) {
        amount.added += value;
        if (setting.tracer) {
            amount.parts = join({amount.parts, join({label, signedText(value)}, " ")});
        }
    };
    for (const auto& [score, amount] :
         {std::pair(&rule.first, &first_), {rule.second ? &*rule.second : nullptr, &second_}}) {
        if (score != nullptr && score->sum) {
            ADJ_TRY(const int value, setting.position.total(*score->sum, setting.from));
            add(*amount,
                score->sum->stats().empty() ? ""
                                            : std::string(trimmed(score->sum->text.substr(
                                                  score->sum->text.starts_with('+') ? 1 : 0))),
                value);
        }
    }
    ADJ_CHECK(addModifiers(first_, Applies::Die, setting));
    ADJ_CHECK(addModifiers(first_, Applies::EachDie, setting));
    ADJ_CHECK(addModifiers(second_, Applies::TargetsDie, setting));
    ADJ_CHECK(addModifiers(second_, Applies::EachDie, setting, true));
    ADJ_TRY(const auto other, setting.query.number(otherModifier));
    for (const auto& [label, value] :
         {std::pair("Called for at", setting.query.calledPlus), {"Other", other.value_or(0)}}) {
        if (value != 0) {
            add(first_, label, value);
        }
    }
    handful_ = rule.handful();
    return rule.pool ? settlePool(setting) : Result<>();
}

Result<> Lookup::settlePool(const Setting& setting) {
    const DiceRule::Pool& pool = *chart_->dice->pool;
    ADJ_TRY(const auto typed, setting.query.number(diceInPool));
    std::optional<int> count = setting.query.calledCount;
    if (!count && pool.count) {
        const auto own = setting.position.total(*pool.count, setting.from);
        ADJ_CHECK(own || setting.position.isBlank(setting.from.roles.actors) ||
                          setting.position.isBlank(setting.from.roles.targets)
                      ? Result<>()
                      : Failure(own.error()));
        count = own ? std::optional(*own) : std::nullopt;
    }
    if (!count && typed.value_or(-1) < 0) {
        return badInput("say how many dice are rolled");
    }
    if (count && typed && count != typed) {
        return badInput("it has {} here, and not {}", counted(*count, "die", "dice"), *typed);
    }
    count = count ? count : typed;
    ADJ_TRY(const int score, setting.position.total(pool.score, setting.from));
    counting_.assign(facesOf(pool.size) + 1, false);
    for (int face = 1; face <= facesOf(pool.size); ++face) {
        const int modified = first_.of(face);
        const bool reaches = face != pool.never &&
                             (face == pool.always ||
                              (modified >= score && modified <= pool.highest.value_or(modified)));
        counting_[face] = reaches != pool.under;
    }
    ADJ_CHECK(addModifiers(pool_, Applies::Dice, setting));
    ADJ_CHECK(setPool(*count));
    if (setting.tracer) {
        handful_->question = questionFor(counting_);
        setting.tracer.say(
            "{}{} {} {}{}",
            pool_.parts.empty()
                ? ""
                : fmt::format("{}, {}: ", counted(*count, "die", "dice"), pool_.parts),
            counted(handful_->count(), "die", "dice"), pool.under ? "under" : "at",
            std::to_string(score) +
                (pool.under ? "" : (pool.highest ? fmt::format("-{}", *pool.highest) : "+")),
            first_.parts.empty() ? "" : ", each with " + first_.parts);
    }
    return {};
}

Result<> Lookup::setPool(int count) {
    const int dice = std::max(0, pool_.of(count));
    if (dice > mostInPool) {
        return fail(Cause::TooLarge, "that makes {} dice, and a pool takes at most {}", dice,
                    mostInPool);
    }
    handful_->parts.front().code = DiceCode::of(dice, chart_->dice->pool->size);
    return {};
}

} // namespace adjutant::own
