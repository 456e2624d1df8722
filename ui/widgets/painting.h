#pragma once

#include "ui/widgets/look/scale.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace adjutant::ui {

/// Centred, in the painter's pen and font. A stand-in has a dotted line under it.
void drawValue(QPainter& painter, const QRect& area, const QString& text, bool standIn);

/// Rounded, and wholly within the area.
void drawBox(QPainter& painter, const QRect& area, const QColor& fill, const QPen& edge,
             double radius = space::corner);
void drawTick(QPainter& painter, const QRectF& area, const QColor& ink);
/// A small chevron in the middle of the area.
void drawArrow(QPainter& painter, const QRect& area, Qt::ArrowType way, const QColor& ink);
void drawChip(QPainter& painter, const QRect& area, const QString& text, const Tint& tint,
              const QColor& outline);

/// On one line: a little smaller where it is too long, and only then cut short.
void drawFitted(QPainter& painter, const QRect& area, const QString& text);

/// A bar in a side's colour, with its name and at the right a note.
void drawSideHeading(QPainter& painter, const QRect& area, const QString& name, const QString& note,
                     const Tint& tint, int indent = space::gap);

enum class PickedAs { Actor, Target };

/// The ground of a picked row. A target's edge is dashed, so that colour is not all that tells.
void drawPicked(QPainter& painter, const QRect& row, const QPalette& palette, PickedAs part);

/// For the tooltip of a stand-in.
QString standInTip();

} // namespace adjutant::ui
