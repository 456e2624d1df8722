#pragma once

#include "core/rules/republic/units/roster.h"

namespace adjutant::republic {

/// These two only serve to work out the bases.
inline const FieldId menField{"men"};
inline const FieldId gunsField{"guns"};

/// In the order in which a preview shows them.
std::vector<RosterField> rosterFields(const Charts& charts);

/// A number with what it counts: "1,400 men", "5 bases", "6 guns".
struct Strength {
    int count = 0;
    /// Empty for a bare number.
    FieldId field;
};

std::optional<Strength> parseStrength(std::string_view text);

/// The words that people use for kinds, grades, guns, leaders and morale.
class Vocabulary {
public:
    Vocabulary(const Charts& charts, const RosterChoices& choices)
        : charts_(charts), choices_(choices) {}

    struct Meaning {
        std::string id;
        /// Neither the charts nor the user say so.
        bool guessed = false;
    };

    const std::optional<Meaning>& meaning(RosterColumn column, const std::string& word) const;

    bool knows(RosterColumn column, const std::string& word) const {
        return meaning(column, word).has_value();
    }

    /// What the user says that it means, or else the word itself.
    std::string given(const std::string& word) const;

private:
    std::optional<std::string> idIn(RosterColumn column, const std::string& word) const;

    const Charts& charts_;
    const RosterChoices& choices_;
    mutable std::map<std::pair<RosterColumn, std::string>, std::optional<Meaning>> known_;
};

/// By what its name says; none if it says nothing.
std::optional<UnitKind> kindInName(const std::string& name);

} // namespace adjutant::republic
