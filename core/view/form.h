#pragma once

#include "core/base/options.h"
#include "core/dice/die.h"
#include "core/dice/face.h"
#include "core/tables/chart_set.h"
#include "core/tables/modifier_menu.h"

namespace adjutant {

// A chart as a phone shows it. The page holds what the player has chosen; each button says only
// which value of which option it stands for, so that the page needs to know no rule.

struct FormButton {
    enum class Kind {
        /// It takes the place of the option's other values.
        One,
        /// It is put on and off beside them.
        Some,
        /// It is given as VALUE=N, from 0 to `most`.
        Count
    };

    Cell label;
    Kind kind = Kind::One;
    std::string option;
    std::string value;
    /// How many times it counts, as the options that were sent have it.
    int count = 0;
    int most = 1;
    /// Buttons of one group exclude each other.
    std::string group;
};

struct FormField {
    std::string label;
    std::vector<FormButton> buttons;
    /// The option that can be typed, if there is one.
    std::string typed;
    /// Seldom needed, and so out of the way.
    bool folded = false;
    /// Once one is chosen only that shows, and a tap takes it back.
    bool collapses = false;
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
    /// The check that it makes, in the words of the list of those owed.
    std::string settles;
};

/// A button for each value, of which one can be on.
FormField choiceField(const std::string& label, const std::string& name,
                      const std::vector<std::pair<Cell, std::string>>& offers,
                      const std::string& chosen);
/// `open` are the modifiers that the player may change.
FormField modifiersField(const ModifierMenu& open, const Picks& picks, const std::string& name);

} // namespace adjutant
