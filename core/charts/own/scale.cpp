#include "core/charts/own/scale.h"

#include "core/base/numbers.h"
#include "core/charts/own/heading.h"
#include "core/tables/labels.h"

#include <cmath>

namespace adjutant::own {

namespace {

/// Reads a heading, and leaves it as it was written.
template <class T>
Sourced<T> headingAs(TableReader& table, Direction direction, std::size_t place,
                     const std::function<std::optional<T>(std::string_view)>& parse,
                     const std::string& example) {
    const CellFormat<T> format{
        parse, {}, example, [](std::string_view text) { return std::string(text); }};
    return direction == Direction::Down ? table.at(place, 0, format)
                                        : table.heading(place + 1, format);
}

Band inSteps(const Band& band) {
    return {band.least ? std::optional(d66Step(*band.least - 1) + 1) : std::nullopt,
            band.most ? std::optional(d66Step(*band.most)) : std::nullopt};
}

void readBands(Scale& scale, TableReader& table, const DiceCode& dice) {
    bool readable = true;
    for (std::size_t place = 0; place < scale.headings.size(); ++place) {
        auto bands = headingAs<std::vector<Band>>(table, scale.direction, place, parseBands,
                                                  "a band such as 3, 1-5, 9+ or 2 or less")
                         .value;
        readable = readable && !bands.empty();
        for (Band band : bands) {
            if (dice.text() == "1d100" && scale.headings[place].value.starts_with("00") &&
                band.least == 0 && band.most > 0) {
                // A table from 00 to 99 reads its highest face as the lowest.
                scale.countsFromZero = true;
            }
            if (dice.text() == "1d10" && band == Band{0, 0} && !scale.bands.empty() &&
                scale.bands.back().most == 9) {
                band = {10, 10};
            }
            band = dice.isD66() ? inSteps(band) : band;
            if (band.least && band.most && band.least > band.most) {
                table.error(scale.headings[place].ref, "d66 shows no number of this band");
                readable = false;
            }
            scale.bands.push_back(band);
            scale.bandPlaces.push_back(place);
        }
    }
    auto clash = readable ? firstClash(scale.bands) : std::nullopt;
    if (!clash) {
        return;
    }
    for (auto* end : {&clash->numbers.least, &clash->numbers.most}) {
        *end = *end && dice.isD66() ? d66Total(**end) : *end;
    }
    const auto& upper = scale.headings[scale.bandPlaces[clash->upper]];
    table.object(upper.ref, clashText(*clash, scale.headings[scale.bandPlaces[clash->lower]].value,
                                      upper.value));
}

/// False unless the headings are such words.
bool readMargins(Scale& scale, TableReader& table) {
    for (std::size_t place = 0; place < scale.headings.size(); ++place) {
        if (const auto margin = enumNamed<Margin>(lowercase(scale.headings[place].value))) {
            scale.margins.emplace(*margin, place);
        }
    }
    if (scale.margins.empty()) {
        return false;
    }
    for (const auto& heading : scale.headings) {
        if (!enumNamed<Margin>(lowercase(heading.value))) {
            table.error(heading.ref,
                        "write Doubles, Wins, Ties, Loses or Doubled; or make every heading a band "
                        "of the difference");
        }
    }
    return true;
}

void readValues(Scale& scale, TableReader& table) {
    const auto parse =
        [kind = scale.kind](std::string_view text) -> std::optional<std::optional<double>> {
        const auto span = parseSpan(text);
        const auto value =
            kind == ScaleKind::Odds
                ? parseRatio(text)
                : (span ? std::optional(kind == ScaleKind::UpTo ? span->most : span->least)
                        : std::nullopt);
        return value ? std::make_optional(value) : std::nullopt;
    };
    for (std::size_t place = 0; place < scale.headings.size(); ++place) {
        const auto value = headingAs<std::optional<double>>(table, scale.direction, place, parse,
                                                            scale.kind == ScaleKind::Odds
                                                                ? "odds such as 3:2"
                                                                : "a number such as 6 or 10.5")
                               .value;
        if (value) {
            scale.values.push_back(*value);
        }
    }
    const auto& values = scale.values;
    for (std::size_t place = 1; values.size() == scale.headings.size() && place < values.size();
         ++place) {
        if (values[place] == values[place - 1] ||
            (values[place] > values[place - 1]) != (values[1] > values[0])) {
            table.object(scale.headings[place].ref,
                         fmt::format("the headings must rise or fall throughout, but {} follows {}",
                                     inQuotes(scale.headings[place].value),
                                     inQuotes(scale.headings[place - 1].value)));
        }
    }
}

Result<std::size_t> findChoice(const Scale& scale, const std::string& given) {
    Strings names;
    std::ranges::transform(scale.headings, std::back_inserter(names), &Sourced<std::string>::value);
    if (given.empty()) {
        return names.size() == 1 ? Result<std::size_t>(0)
                                 : badInput("choose the {}: {}", scale.noun(), join(names));
    }
    ADJ_TRY(const std::string name, Labels().pick(scale.noun(), Cell::verbatim(given).text, names));
    return std::ranges::find(names, name) - names.begin();
}

Result<double> figureFor(const Scale& scale, const std::string& given) {
    const bool odds = scale.kind == ScaleKind::Odds;
    const char* const wanted = odds ? "two strengths, such as 17:6" : "a number";
    if (given.empty()) {
        return badInput("give {} for the {}", wanted, scale.noun());
    }
    const auto span = parseSpan(given);
    const auto heading = std::ranges::find(scale.headings, given, &Sourced<std::string>::value);
    if (heading != scale.headings.end() && scale.kind != ScaleKind::Band) {
        return scale.values[heading - scale.headings.begin()];
    }
    if (const auto figure = odds ? parseRatio(given)
                                 : (span && span->least == span->most ? std::optional(span->least)
                                                                      : std::nullopt)) {
        return *figure;
    }
    return badInput("the {} takes {}, not {}", scale.noun(), wanted, inQuotes(given));
}

} // namespace

Scale Scale::read(TableReader& table, Direction direction, ScaleKind kind,
                  const std::optional<DiceCode>& dice, bool isOpposed) {
    Scale scale{direction, kind};
    const std::size_t count =
        direction == Direction::Down ? table.rowCount() : table.columnCount() - 1;
    for (std::size_t place = 0; place < count; ++place) {
        scale.headings.push_back(headingAs<std::string>(
            table, direction, place, [](std::string_view text) { return std::string(text); }, ""));
    }
    if (kind == ScaleKind::Roll && isOpposed && readMargins(scale, table)) {
        return scale;
    }
    if ((kind == ScaleKind::Roll && dice) || kind == ScaleKind::Band) {
        readBands(scale, table, kind == ScaleKind::Band ? DiceCode{} : *dice);
    } else if (scale.takesFigures()) {
        readValues(scale, table);
    }
    return scale;
}

Result<std::size_t> Scale::find(const std::string& given, Tracer tracer) const {
    if (!takesFigures()) {
        return findChoice(*this, given);
    }
    const auto heading = std::ranges::find(headings, given, &Sourced<std::string>::value);
    if (heading != headings.end() && kind == ScaleKind::Band) {
        return heading - headings.begin();
    }
    if (const auto strengths = kind == ScaleKind::Odds && heading == headings.end()
                                   ? parseStrengths(given)
                                   : std::nullopt) {
        return findOdds(strengths->first, strengths->second, given, tracer);
    }
    ADJ_TRY(const double figure, figureFor(*this, given));
    return find(figure, given, tracer);
}

Result<std::size_t> Scale::findOdds(double first, double second, const std::string& given,
                                    Tracer tracer) const {
    if (first <= 0) {
        return find(0, given, tracer);
    }
    return find(second <= 0 ? std::ranges::max(values) : first / second, given, tracer);
}

std::size_t Scale::findMargin(int first, int second) const {
    const auto [plain, doubled] = first > second ? std::pair(Margin::Wins, Margin::Doubles)
                                                 : std::pair(Margin::Loses, Margin::Doubled);
    const bool isTwice = std::max(first, second) >= 2 * std::min(first, second);
    const auto found = margins.find(
        first == second ? Margin::Ties : (isTwice && margins.contains(doubled) ? doubled : plain));
    return found == margins.end() ? headings.size() : found->second;
}

Result<std::size_t> Scale::find(double figure, const std::string& given, Tracer tracer) const {
    if (kind == ScaleKind::Band) {
        const std::size_t place = bandPlaces[bandFor(bands, static_cast<int>(std::floor(figure)))];
        tracer.say("{} reads the {} {}", given, noun(), headings[place].value);
        return place;
    }
    if (figure < 0 && std::ranges::min(values) >= 0) {
        return badInput("the {} takes no number under 0", noun());
    }
    // 3.3:1.1 must reach 3:1.
    constexpr double slack = 1e-9;
    const double sign = kind == ScaleKind::UpTo ? -1 : 1;
    std::optional<std::size_t> best;
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (sign * values[place] <= sign * figure + slack &&
            (!best || sign * values[place] > sign * values[*best])) {
            best = place;
        }
    }
    if (best) {
        // The heading that the figure just missed decides as much as the one that it reads.
        if (const std::size_t missed =
                (values.back() > values.front()) == (sign > 0) ? *best + 1 : *best - 1;
            missed < headings.size()) {
            tracer.use(headings[missed]);
        }
        tracer.say("{} reads the {} {}", given, noun(), headings[*best].value);
        return *best;
    }
    const std::size_t end =
        std::ranges::min_element(values, {}, [&](double value) { return sign * value; }) -
        values.begin();
    if (kind == ScaleKind::Odds) {
        tracer.say("{} is under the lowest odds, and reads {}", given, headings[end].value);
        return end;
    }
    return badInput("{} is {} {}, {}", inQuotes(given),
                    kind == ScaleKind::UpTo ? "beyond the last" : "under the first", noun(),
                    inQuotes(headings[end].value));
}

std::size_t Scale::find(const DiceCode& dice, int total) const {
    return bandPlaces[bandFor(bands, dice.isD66() ? d66Step(total) : total)];
}

} // namespace adjutant::own
