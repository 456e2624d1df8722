#include "core/charts/own/lookup.h"

namespace adjutant::own {

Result<> Lookup::check(const Dice& dice) const {
    if (const int taken = handful_ ? handful_->count() : 0; std::ssize(dice) > taken) {
        return badInput("too many dice: this takes {}, not {}", taken, dice.size());
    }
    for (std::size_t die = 0; die < dice.size(); ++die) {
        if (const DiceCode& code = handful_->partAt(die).code;
            dice[die].face < code.lowestFace() || dice[die].face > code.highestFace()) {
            return badInput("a die shows {} to {}, not {}", code.lowestFace(), code.highestFace(),
                            dice[die].face);
        }
    }
    return {};
}

std::optional<DieRequest> Lookup::needs(const Dice& dice) const {
    if (!handful_ || std::ssize(dice) >= handful_->count()) {
        return std::nullopt;
    }
    const DiceCode& code = handful_->partAt(dice.size()).code;
    const bool turns =
        handful_->kind == Handful::Kind::Opposed && std::ssize(dice) == handful_->ofFirst;
    return DieRequest{code.size(),
                      dice.empty() ? "the die" : (turns ? "the target's die" : "the next die"),
                      code.lowestFace()};
}

Result<std::vector<Chance<Throw>>> Lookup::throws(const Dice& soFar) const {
    if (!handful_) {
        return std::vector<Chance<Throw>>{{{}, 1}};
    }
    return throwsOf(*handful_, counting_,
                    chart_ == nullptr ? std::set<int>{} : chart_->facesCounted, soFar);
}

int Lookup::mostShowing(int face, int total) const {
    if (handful_->kind != Handful::Kind::Pool) {
        return handful_->count();
    }
    return std::cmp_greater_equal(face, counting_.size())
               ? 0
               : (counting_[face] ? total : handful_->count() - total);
}

double Lookup::chanceOfEach() const {
    return static_cast<double>(std::count(counting_.begin(), counting_.end(), true)) /
           static_cast<double>(counting_.size() - 1);
}

int Lookup::scoreOf(int natural, const Amount& amount) const {
    if (alone_ && alone_->isD66()) {
        return alone_->modified(natural, amount.added);
    }
    const bool isZero = (chart_->rows.countsFromZero || chart_->columns.countsFromZero) && alone_ &&
                        natural == alone_->highestFace();
    return amount.of(isZero ? 0 : natural);
}

Lookup::Place Lookup::shifted(const Axis& axis, Place start, Tracer tracer) const {
    if (!start) {
        return start;
    }
    const Amount& shift = axis.direction == Direction::Down ? rowShift_ : columnShift_;
    const int wanted = static_cast<int>(*start) + shift.added;
    const int place = std::clamp(wanted, 0, static_cast<int>(axis.headings.size()) - 1);
    if (tracer && !shift.parts.empty()) {
        tracer.say("{}: {} {} shifts to {}{}", shift.parts, axis.noun(),
                   tracer.use(axis.headings[*start], Mark::Start), axis.headings[place].value,
                   place == wanted ? "" : ", where the chart ends");
    }
    tracer.use(axis.headings[place], Mark::Read);
    return place;
}

void Lookup::landOnResult(Landing& landing, Tracer tracer) const {
    const bool isAcross = chart_->columns.kind == ScaleKind::Result;
    const Axis& results = isAcross ? chart_->columns : chart_->rows;
    const std::size_t at =
        shifted(isAcross ? chart_->rows : chart_->columns, isAcross ? row_ : column_, tracer)
            .value();
    const ResultLine& line = chart_->resultLines[at];
    landing.isMissing = line.empty && std::ranges::none_of(line.bands, [&](const Band& band) {
                            return band.holds(landing.total);
                        });
    const std::size_t place =
        landing.isMissing
            ? *line.empty
            : shifted(results, line.places[bandFor(line.bands, landing.total)], tracer).value();
    landing.row = isAcross ? at : place;
    landing.column = isAcross ? place : at;
    landing.result = landing.isMissing ? nullptr : &results.headings[place].value;
}

Lookup::Landing Lookup::land(const Throw& rolled, Tracer tracer) const {
    const bool isPool = handful_ && handful_->kind == Handful::Kind::Pool;
    const int first = isPool || !handful_ ? rolled.first : scoreOf(rolled.first, first_);
    const int second = chart_->isOpposed() ? scoreOf(rolled.second, second_) : 0;
    Landing landing{first - second};
    if (tracer && !isPool && !first_.parts.empty()) {
        tracer.say("Roll {}, {}: {}", rolled.first, first_.parts, first);
    }
    if (tracer && chart_->isOpposed()) {
        tracer.say("{}{} against {}",
                   second_.parts.empty()
                       ? ""
                       : fmt::format("The target rolls {}, {}: ", rolled.second, second_.parts),
                   first, second);
    }
    if (!chart_->resultLines.empty()) {
        landOnResult(landing, tracer);
        return landing;
    }
    bool isOffTable = false;
    const auto find = [&](const Axis& axis, Place place) -> Place {
        if (axis.kind == ScaleKind::Roll && handful_) {
            place = axis.margins.empty() ? axis.find(alone_.value_or(DiceCode{}), landing.total)
                                         : axis.findMargin(first, second);
            if (isOffTable = place == axis.headings.size(); isOffTable) {
                return 0;
            }
            if (axis.margins.empty()) {
                tracer.say("{} reads the {} {}", landing.total, axis.noun(),
                           axis.headings[*place].value);
            }
        }
        return shifted(axis, place, tracer);
    };
    landing.column = find(chart_->columns, column_);
    landing.row = find(chart_->rows, row_).value_or(0);
    static const std::string nothing = "-";
    const Row& cells = chart_->table.rows[landing.row];
    if (isOffTable) {
        landing.result = &nothing;
        landing.row = chart_->table.rows.size();
    } else if (landing.column || cells.size() == 2) {
        const Cell& cell = cells[landing.column.value_or(0) + 1];
        landing.isMissing = cell.text.empty();
        landing.result = landing.isMissing ? nullptr : &cell.text;
    }
    return landing;
}

Reading Lookup::read(const std::optional<Throw>& rolled, Tracer tracer) const {
    Reading reading{.total = rolled ? std::optional(rolled->first) : std::nullopt,
                    .dice = alone_,
                    .rolled = rolled};
    if (rolled) {
        reading.rolled->faces.resize(
            chart_ == nullptr || chart_->facesCounted.empty()
                ? 0
                : std::min(*chart_->facesCounted.rbegin(), DiceCode::mostSides) + 1,
            -1);
    }
    if (chart_ == nullptr) {
        return reading;
    }
    for (const std::string& step : found_.steps) {
        tracer.say("{}", step);
    }
    for (const CellRef& cell : found_.standIns) {
        tracer.use(Sourced<int>{0, cell, true});
    }
    const Landing landing = land(rolled.value_or(Throw{}), tracer);
    reading.total = rolled ? std::optional(landing.total) : std::nullopt;
    const Table& table = chart_->table;
    if (landing.row == table.rows.size()) {
        reading.row = "";
        reading.text = *landing.result;
        return reading;
    }
    reading.row = table.rows[landing.row][0].marked();
    if (landing.column) {
        reading.column = table.headings[*landing.column + 1].marked();
    }
    Strings cells;
    for (std::size_t at = landing.column.value_or(0) + 1;
         at <= landing.column.value_or(table.headings.size() - 2) + 1; ++at) {
        const Cell& cell = table.rows[landing.row][at];
        cells.push_back(cell.marked());
        if (tracer) {
            tracer.use(Sourced<int>{0, table.refAt(landing.row, at), cell.standIn}, Mark::Final);
        }
        if (cell.text.empty() && !reading.missing) {
            reading.missing = table.refAt(landing.row, at);
        }
    }
    if (!reading.missing) {
        reading.text =
            chart_->resultLines.empty()
                ? join(cells, " · ")
                : (chart_->rows.kind == ScaleKind::Result ? reading.row : reading.column);
    }
    return reading;
}

Result<std::vector<Chance<Reading>>> Lookup::odds(const Dice& soFar) const {
    std::vector<Chance<Reading>> all;
    if (!handful_) {
        return std::vector<Chance<Reading>>{{read(std::nullopt), 1}};
    }
    ADJ_TRY(auto every, throwsOf(*handful_, counting_, {}, soFar));
    std::ranges::stable_sort(every, {}, [](const Chance<Throw>& each) {
        return each.outcome.first - each.outcome.second;
    });
    // Throws that land on one cell read alike, so each cell is read once.
    std::map<std::pair<std::size_t, Place>, std::size_t> byCell;
    for (const auto& [rolled, chance] : every) {
        if (chart_ == nullptr) {
            all.push_back({read(rolled), chance});
            continue;
        }
        const Landing landing = land(rolled);
        const auto [known, isNew] = byCell.try_emplace({landing.row, landing.column});
        if (isNew) {
            Reading reading = read(rolled);
            known->second = std::ranges::find(all, reading.text,
                                              [](const auto& each) { return each.outcome.text; }) -
                            all.begin();
            if (known->second == all.size()) {
                all.push_back({std::move(reading)});
            }
        }
        all[known->second].probability += chance;
    }
    return all;
}

std::optional<double> Lookup::chanceOf(const Reading& reading) const {
    double sum = 0;
    if (const std::size_t total = reading.total.value_or(0);
        handful_ && handful_->kind == Handful::Kind::Pool) {
        const auto shares = binomial(handful_->count(), chanceOfEach());
        sum = total < shares.size() ? shares[total] : 0;
    } else if (chart_ != nullptr && chart_->isOpposed()) {
        const Landing own = land(reading.rolled.value_or(Throw{}));
        for (const auto& [rolled, chance] :
             throwsOf(*handful_, counting_, {}, {}).value_or(std::vector<Chance<Throw>>{})) {
            const Landing other = land(rolled);
            const bool isAlike = own.result != nullptr && other.result != nullptr
                                     ? *own.result == *other.result
                                     : own.row == other.row;
            sum += isAlike && (own.total <=> 0) == (other.total <=> 0) ? chance : 0;
        }
    } else {
        for (const auto& [other, chance] : odds().value_or(std::vector<Chance<Reading>>{})) {
            sum += (chart_ == nullptr ? other.total == reading.total : other.text == reading.text)
                       ? chance
                       : 0;
        }
    }
    return std::min(sum, 1.0);
}

std::vector<PathPoint> Lookup::settled() const {
    Trace trace;
    if (chart_ != nullptr) {
        shifted(chart_->rows, row_, Tracer(trace));
        shifted(chart_->columns, column_, Tracer(trace));
    }
    return trace.path;
}

} // namespace adjutant::own
