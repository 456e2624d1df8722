#pragma once

#include <QString>

namespace adjutant::ui {

/// Sends Qt's messages, and the program's own, to a rotating file. Without a place to write, they
/// stay on stderr.
void startDiagnostics();
QString diagnosticsPath();

} // namespace adjutant::ui
