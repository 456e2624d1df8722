#pragma once

#include "core/charts/chart.h"
#include "core/dice/face.h"
#include "core/rules/republic/tables/charts.h"

namespace adjutant::republic {

inline Harm harmOf(const Hits& hits) {
    constexpr int mostForMorale = 3;
    if (hits.panic > 0) {
        return Harm{std::min(worstHarm, 1 + hits.panic)};
    }
    const int more = hits.bases + (hits.morale > mostForMorale ? 1 : 0);
    return Harm{std::min(worstHarm, more > 0 ? mostForMorale + more : hits.morale)};
}

/// By its place among the reactions, which go from mild to grave.
inline Harm harmOf(const Charts& charts, const std::optional<ReactionId>& reaction) {
    const auto place =
        std::ranges::find(charts.reactions, reaction, &Reaction::id) - charts.reactions.begin();
    return Harm{reaction ? std::min(worstHarm, static_cast<int>(place) + 1) : 0};
}

/// "Iron" and "holds" make "Iron holds"; with no name there is no sentence.
inline std::string ofUnit(const std::string& name, const std::string& predicate) {
    return name.empty() ? "" : name + " " + predicate;
}

/// The unit's name, or else what it is: "Green unit".
inline std::string nameOr(const std::string& name, const Charts& charts, const GradeId& grade) {
    return name.empty() ? charts.labels.of(grade) + " unit" : name;
}

using adjutant::nameOr;

/// A label in the middle of a sentence.
template <class Tag>
std::string midSentence(const Charts& charts, const Id<Tag>& id) {
    return lowercase(charts.labels.of(id));
}

inline std::string moraleText(const Charts& charts, Morale morale) {
    return lowercase(charts.labels.of(nameOf(morale)));
}

/// With the mark of a stand-in.
inline std::string settingText(const Charts& charts, const std::string& id) {
    return charts.pack.setting(id).marked();
}

} // namespace adjutant::republic
