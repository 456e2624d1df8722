#pragma once

#include <QPixmap>

#include <string>

namespace adjutant::ui {

/// The link as a code to scan, of at most this many pixels a side.
QPixmap qrPicture(const std::string& link, int pixels);

} // namespace adjutant::ui
