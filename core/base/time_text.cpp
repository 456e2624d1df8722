#include "core/base/time_text.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace adjutant {

std::string dateText(std::chrono::sys_seconds time) {
    return QLocale::c()
        .toString(QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count()).date(),
                  u"d MMMM yyyy")
        .toStdString();
}

std::string isoText(std::chrono::sys_seconds time) {
    return QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc())
        .toString(u"yyyy-MM-dd'T'HH:mm:ss'Z'")
        .toStdString();
}

} // namespace adjutant
