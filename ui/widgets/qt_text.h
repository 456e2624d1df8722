#pragma once

#include "core/base/files/files.h"
#include "ui/widgets/look/scale.h"

#include <QLabel>

class QLineEdit;

// Users' text must never be taken for markup, which Qt does by default in labels and tooltips.

namespace adjutant::ui {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline Path toPath(const QString& path) {
    return pathOf(path.toStdString());
}

/// An error as a sentence for the window.
QString messageOf(const Error& error);

QLabel* plainLabel(const QString& text = {}, bool wraps = false);
void addClearButton(QLineEdit* field);
QString plainTip(const QString& text);
/// For menus, tabs and push buttons, where "&" marks a shortcut.
QString withoutMnemonic(QString text);

/// Broken between words into lines of about this many characters.
QString wrapped(const QString& text, int width);

QFont scaled(QFont font, double factor, bool bold = false);
/// Sizes the widget's text relative to the application's, now and when that changes.
void scaleText(QWidget* widget, double factor, bool bold = false);

/// The height of a line of the widget's text, the unit of all spacing.
inline int em(const QWidget* widget) {
    return widget->fontMetrics().height();
}

} // namespace adjutant::ui
