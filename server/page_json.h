#pragma once

#include "core/base/json_fwd.h"
#include "core/view/card.h"
#include "core/view/form.h"
#include "core/view/scoreboard.h"

namespace adjutant::server {

// Core's values as the page reads them.

Json optionsJson(const Options& options);
Json formJson(const Form& form);
Json cardJson(const Card& card);
/// Null if it has no sides.
Json scoreJson(const Scoreboard& board);

} // namespace adjutant::server
