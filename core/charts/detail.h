#pragma once

#include "core/base/ids.h"
#include "core/units/stat.h"

#include <algorithm>
#include <memory>

namespace adjutant {

struct Ruled;

/// What an entry is about: a ruling, if it has one, and the effects on units.
struct Detail {
    Detail() = default;
    Detail(const Detail&) = default;
    Detail& operator=(const Detail&) = default;
    virtual ~Detail() = default;
    virtual std::string json() const = 0;

    /// Who reads it back: the rule set, or what knows the user's charts. A whole game's needs a
    /// newer Adjutant than a plain roll.
    enum class Form { OfRules, PlainRoll, OfWholeGame };

    virtual Form form() const { return Form::OfRules; }

    /// Those that its entry is to have.
    virtual std::vector<StatChange> changes() const { return {}; }

    /// Null unless a chart was played.
    virtual const Ruled* ruling() const { return nullptr; }

    /// The part that the rule set's board applies; may be null.
    virtual const Detail* effects() const { return this; }

    /// Those that acted, and those whose state or whose battle it changed.
    virtual UnitIds unitsChanged() const = 0;

    /// Whether it is part of the unit's story.
    virtual bool concerns(UnitId unit) const {
        return std::ranges::count(unitsChanged(), unit) > 0;
    }
};

using DetailPtr = std::shared_ptr<const Detail>;

} // namespace adjutant
