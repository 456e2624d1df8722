#pragma once

#include "core/base/text.h"
#include "ui/widgets/dialogs/form_dialog.h"

#include <functional>

namespace adjutant::ui {

/// Blanks the window behind the dialog for as long as that lives.
void drawCurtain(QDialog* dialog);

/// Draws the curtain, and asks which of these sides is at the laptop. Only then does `show` add
/// what is for that side's eyes.
void whenAlone(FormDialog* dialog, const Strings& sides,
               const std::function<void(const std::string& side)>& show);

} // namespace adjutant::ui
