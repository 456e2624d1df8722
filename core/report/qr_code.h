#pragma once

#include <string>
#include <vector>

namespace adjutant {

/// Rows of dark and light squares, with the light border that a camera needs.
using QrCode = std::vector<std::vector<bool>>;

QrCode qrCodeOf(const std::string& text);

} // namespace adjutant
