#pragma once

#include <QString>

class QWidget;

namespace adjutant::ui {

/// Opens a page of docs/ at the heading with this text, if it has one.
void showManual(QWidget* parent, const QString& page, const QString& heading = {});
bool isManual(const QWidget& window);
void showAbout(QWidget* parent);

} // namespace adjutant::ui
