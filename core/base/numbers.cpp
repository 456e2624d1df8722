#include "core/base/numbers.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <cmath>

namespace adjutant {
namespace {

constexpr double largestNumber = 1e6;

std::optional<double> parseDigits(std::string_view text) {
    // A spreadsheet may have written 3 as 3E+00.
    if (text.find_first_of("0123456789.") != 0 ||
        text.find_first_not_of("0123456789.Ee+-") != std::string_view::npos) {
        return std::nullopt;
    }
    bool read = false;
    const double value = QByteArray::fromStdString(std::string(text)).toDouble(&read);
    return read ? std::optional(value) : std::nullopt;
}

std::optional<double> parseFraction(std::string_view text) {
    const auto slash = text.find('/');
    if (slash == std::string_view::npos) {
        return std::nullopt;
    }
    const auto top = parseDigits(text.substr(0, slash));
    const auto bottom = parseDigits(text.substr(slash + 1));
    return top && bottom && *top < *bottom ? std::optional(*top / *bottom) : std::nullopt;
}

std::optional<double> parseUnsigned(std::string_view text) {
    const Strings parts = split(text, " ");
    if (parts.size() == 1) {
        const auto plain = parseDigits(parts[0]);
        return plain ? plain : parseFraction(parts[0]);
    }
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const auto whole = parseDigits(parts[0]);
    const auto fraction = parseFraction(parts[1]);
    return whole && fraction ? std::optional(*whole + *fraction) : std::nullopt;
}

} // namespace

std::string doubtAbout(std::string_view text) {
    // 1,000 is one in one country and a thousand in the next. 10,125 is an eighth of an inch.
    static const QRegularExpression grouped(
        R"(^\D{0,2}([1-9]\d{0,2}),(?![16]25|[38]75)(\d{3})(?![\dEe]))");
    if (text.find(',') == std::string_view::npos) {
        return {};
    }
    const auto match = grouped.match(QString::fromStdString(std::string(trimmed(text))));
    return match.hasMatch()
               ? fmt::format("{0} could mean {1}{2} or {1}.{2}; write it without the comma",
                             inQuotes(text), match.captured(1).toStdString(),
                             match.captured(2).toStdString())
               : "";
}

std::optional<double> parseDecimal(std::string_view text) {
    if (!doubtAbout(text).empty()) {
        return std::nullopt;
    }
    std::string plain(trimmed(text));
    for (const auto& [from, to] : {std::pair{"½", " 1/2"},
                                   {"¼", " 1/4"},
                                   {"¾", " 3/4"},
                                   {",", "."},
                                   {"−", "-"},
                                   {"–", "-"}}) {
        plain = replaced(std::move(plain), from, to);
    }
    const bool negative = plain.starts_with('-');
    const auto value =
        parseUnsigned(std::string_view(plain).substr(negative || plain.starts_with('+') ? 1 : 0));
    if (!value || *value > largestNumber) {
        return std::nullopt;
    }
    return negative ? -*value : *value;
}

std::optional<int> parseInteger(std::string_view text) {
    // 10,000 is ten in one country and ten thousand in the next.
    text = trimmed(text);
    if (const auto mark = text.find_last_of(",.");
        mark != std::string_view::npos && text.size() - mark == 4) {
        return std::nullopt;
    }
    const auto value = parseDecimal(text);
    if (!value || std::floor(*value) != *value) {
        return std::nullopt;
    }
    return static_cast<int>(*value);
}

std::string decimalText(double value) {
    std::string text = fmt::format("{:.2f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string signedText(int value) {
    return value == 0 ? "0" : fmt::format("{:+}", value);
}

std::string percentText(double chance) {
    constexpr double rounding = 1e-12;
    if (chance > rounding && chance <= 0.005) {
        return "<1%";
    }
    if (chance < 1 - rounding && chance >= 0.995) {
        return ">99%";
    }
    return fmt::format("{:.0f}%", std::abs(chance) * 100);
}

std::string finePercentText(double chance, bool isOneOfSeveral) {
    const std::string text = fmt::format("{:.3f}%", chance * 100);
    if (isOneOfSeveral && text == "100.000%") {
        return ">99.999%";
    }
    return isOneOfSeveral && text == "0.000%" ? "<0.001%" : text;
}

DateLikeness dateLikeness(std::string_view text) {
    static const QString month = QStringLiteral(
        R"((jan|januar|january|janv|ene|feb|februar|february|févr|mar|march|mars|mär|märz|mrz|apr|)"
        R"(april|avr|abr|may|mai|jun|june|juni|juin|jul|july|juli|juil|aug|august|août|ago|sep|sept|)"
        R"(september|oct|october|okt|nov|november|dec|december|dez|déc|dic)\.?)");
    static const QRegularExpression date(
        QStringLiteral(R"(^(\d{1,2}[-./ ]+%1([-./ ]+\d{2,4})?|%1[-./ ]+\d{1,4}|)"
                       R"(\d{4}-\d\d-\d\d|\d{1,2}([./-])\d{1,2}\g{-1}(\d\d|\d{4}))([ T][\d:]+)?$)")
            .arg(month),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression shortFigures(R"(^\d{1,2}[./-]\d{1,2}[./-]\d\d$)");
    const QString words = QString::fromStdString(std::string(trimmed(text)));
    if (!date.match(words).hasMatch()) {
        return DateLikeness::None;
    }
    return shortFigures.match(words).hasMatch() ? DateLikeness::Perhaps : DateLikeness::Surely;
}

} // namespace adjutant
