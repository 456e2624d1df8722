#pragma once

#include "core/charts/bundle.h"
#include "ui/editor/pack_draft.h"

class QWidget;

namespace adjutant::ui {

/// Lists every fault of the incoming charts, or else what differs and which revision is newer.
void showImportPreview(PackDraft& draft, const Bundle& bundle, QWidget* parent,
                       const std::function<void()>& onTaken);

} // namespace adjutant::ui
