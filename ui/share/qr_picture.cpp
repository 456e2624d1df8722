#include "ui/share/qr_picture.h"

#include "core/report/qr_code.h"

#include <QImage>

namespace adjutant::ui {

QPixmap qrPicture(const std::string& link, int pixels) {
    const QrCode code = qrCodeOf(link);
    const auto side = static_cast<int>(code.size());
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixelColor(x, y, code[y][x] ? Qt::black : Qt::white);
        }
    }
    return QPixmap::fromImage(image.scaledToWidth(pixels / side * side));
}

} // namespace adjutant::ui
