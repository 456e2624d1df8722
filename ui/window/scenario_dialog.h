#pragma once

#include "core/game/game.h"

#include <QWidget>

namespace adjutant::ui {

class FormDialog;

/// Asks for a title and a clock, and stays open until `take` accepts them. See scenarioOptions.
FormDialog* showScenarioDialog(const QString& caption, const QString& verb,
                               const Scenario& scenario, const ChartSet& charts,
                               const std::function<Result<>(const Options&)>& take,
                               QWidget* parent);

} // namespace adjutant::ui
