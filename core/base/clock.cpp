#include "core/base/clock.h"

#include "core/base/ids.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace adjutant {

std::optional<TimeOfDay> parseTimeOfDay(std::string_view text) {
    static const QRegularExpression form(
        R"(^(\d\d?)(?:([:.h]?)(\d\d)(?::\d\d)?)? ?(?:([ap])\.? ?m\.?|h|hrs|hours)?$)");
    const std::string typed = lowercase(oneLine(text));
    if (typed == "noon" || typed == "midday" || typed == "midnight") {
        return TimeOfDay{typed == "midnight" ? 0 : minutesADay / 2};
    }
    const auto parts = form.match(QString::fromStdString(typed));
    const QString half = parts.captured(4);
    const int hour = parts.captured(1).toInt();
    const int minute = parts.captured(3).toInt();
    // A bare number of under four digits is a turn.
    const bool isBare = half.isEmpty() && parts.captured(2).isEmpty() && typed.size() < 4;
    if (!parts.hasMatch() || isBare || minute > 59 || hour > (half.isEmpty() ? 23 : 12)) {
        return std::nullopt;
    }
    return TimeOfDay{(half.isEmpty() ? hour : hour % 12 + (half == "p" ? 12 : 0)) * 60 + minute};
}

std::string timeText(TimeOfDay time) {
    return fmt::format("{:02}:{:02}", toInt(time) / 60, toInt(time) % 60);
}

std::optional<Month> parseMonth(std::string_view text) {
    for (const char* form : {"MMMM yyyy", "MMM yyyy", "yyyy-M", "M/yyyy"}) {
        const QDate date = QLocale::c().toDate(QString::fromStdString(oneLine(text)), form);
        if (date.isValid() && date.year() > 0) {
            return Month{date.year() * 12 + date.month() - 1};
        }
    }
    return std::nullopt;
}

std::string monthText(Month month) {
    return fmt::format("{} {}", QLocale::c().monthName(toInt(month) % 12 + 1).toStdString(),
                       toInt(month) / 12);
}

} // namespace adjutant
