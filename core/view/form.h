#pragma once

#include "core/base/options.h"
#include "core/dice/die.h"
#include "core/dice/face.h"
#include "core/tables/chart_set.h"
#include "core/tables/modifier_menu.h"

namespace adjutant {

// A chart as a phone shows it. Each control holds the options that it leads to, so that the page
// needs to know no rule.

struct FormButton {
    Cell label;
    bool on = false;
    Options options;
};

struct FormField {
    std::string label;
    std::vector<FormButton> buttons;
    /// The option that can be typed, if there is one.
    std::string typed;
    /// Seldom needed, and so out of the way.
    bool folded = false;
};

struct FormFace {
    Die die;
    FacePreview preview;
    /// No die follows it.
    bool last = true;
    /// It stands for the total of a pool, and for no die.
    bool isTotal = false;
};

struct Form {
    std::string title;
    std::string detail;
    std::vector<FormField> fields;
    /// What is still missing, or which die is next.
    std::string prompt;
    bool ready = false;
    /// None where the chart takes no die.
    std::vector<FormFace> faces;
    /// The turn and phase that it is for.
    std::string moment;
};

/// A roll that a seat may make now.
struct Opening {
    ChartId chart;
    /// Of the chart.
    std::string title;
    /// On its button: the unit, or the chart.
    std::string label;
    Options options;
    /// Those on whom a tap opens it.
    UnitIds units;
    enum class Call { Due, Offered, OnRequest };
    Call call = Call::Offered;
};

/// A button for each value, of which one can be on.
FormField choiceField(const std::string& label, const Options& options, const std::string& name,
                      const std::vector<std::pair<Cell, std::string>>& offers,
                      const std::string& chosen);
/// As choiceField, but once a name is chosen only that shows, and a tap takes it back.
FormField nameField(const std::string& label, const Options& options, const std::string& name,
                    const Strings& names);
/// `open` are the modifiers that the player may change.
FormField modifiersField(const ModifierMenu& open, const Picks& picks, const Options& options,
                         const std::string& name = "with");

} // namespace adjutant
