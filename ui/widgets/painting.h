#pragma once

#include "ui/widgets/theme.h"

#include <QPainter>

namespace adjutant::ui {

/// Centred, in the painter's pen and font. A stand-in has a dotted line under it.
void drawValue(QPainter& painter, const QRect& area, const QString& text, bool standIn);

void drawChip(QPainter& painter, const QRect& area, const QString& text, const Tint& tint,
              const QColor& outline);

/// For the tooltip of a stand-in.
QString standInTip();

} // namespace adjutant::ui
