#pragma once

#include "core/base/files/encoding.h"

#include <QComboBox>

namespace adjutant::ui {

/// Offers other encodings for a file whose own had to be guessed.
class EncodingBox : public QComboBox {
    Q_OBJECT

public:
    EncodingBox();

    /// Nothing while the guess stands.
    std::optional<Encoding> chosen() const;
};

} // namespace adjutant::ui
