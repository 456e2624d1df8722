#pragma once

#include "core/tables/files/bundle.h"
#include "ui/editor/pack_draft.h"

class QWidget;

namespace adjutant::ui {

/// Lists every fault of the charts at the path, or else what differs and which revision is newer.
/// `onTaken` gets the name of the set, if it has one.
Result<> showImportPreview(PackDraft& draft, const Path& path, QWidget* parent,
                           const std::function<void(const std::string&)>& onTaken);

} // namespace adjutant::ui
