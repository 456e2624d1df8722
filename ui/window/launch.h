#pragma once

#include "ui/window/main_window.h"

namespace adjutant::ui {

/// All that the program does between making its QApplication and showing its window.
std::unique_ptr<MainWindow> launch(const QString& gamePath);

} // namespace adjutant::ui
