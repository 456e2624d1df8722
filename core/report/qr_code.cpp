#include "core/report/qr_code.h"

#include <qrcodegen/qrcodegen.hpp>

namespace adjutant {

QrCode qrCodeOf(const std::string& text) {
    constexpr int quietZone = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * quietZone;
    QrCode squares(side, std::vector<bool>(side));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            squares[y][x] = code.getModule(x - quietZone, y - quietZone);
        }
    }
    return squares;
}

} // namespace adjutant
