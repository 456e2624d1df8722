#include "core/charts/own/heading.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

#include <limits>

namespace adjutant::own {

std::optional<double> parseRatio(std::string_view text) {
    const auto [first, second] = parseStrengths(text).value_or(std::pair(0.0, 0.0));
    return first > 0 && second > 0 ? std::optional(first / second) : std::nullopt;
}

std::optional<std::pair<double, double>> parseStrengths(std::string_view text) {
    static const QRegularExpression form(
        R"(^[≥≤<>]?=? ?([\d.,½]+) ?(?:[-–—:/]|to) ?([\d.,½]+) ?(?:[-+]|(?:or|and) [a-z]+)?$)");
    const auto match = form.match(QString::fromStdString(lowercase(trimmed(text))));
    const auto first = parseDecimal(match.captured(1).toStdString());
    const auto second = parseDecimal(match.captured(2).toStdString());
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

std::optional<Span> parseSpan(std::string_view text) {
    static const QRegularExpression unit(
        R"((?<=[\d½¼¾]) ?(?:["”″%]|''|(?:inch(?:es)?|in|[cmk]?m|yds?|yards|paces|hex(?:es)?)\b\.?))");
    const std::string plain =
        QString::fromStdString(lowercase(trimmed(text))).remove(unit).toStdString();
    if (const auto number = parseDecimal(plain)) {
        return Span{*number, *number};
    }
    constexpr double endless = std::numeric_limits<double>::infinity();
    const auto band = parseBand(plain);
    return band ? std::optional(Span{band->least ? *band->least : -endless,
                                     band->most ? *band->most : endless})
                : std::nullopt;
}

} // namespace adjutant::own
