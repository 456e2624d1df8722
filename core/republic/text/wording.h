#pragma once

#include "core/republic/tables/charts.h"

namespace adjutant::republic {

/// Who took part. A name is empty where no unit was picked.
struct Names {
    std::string actor;
    std::string target;
    std::string tandem;
};

struct Verdict {
    /// Fits under a die face: "3M 1B".
    std::string brief;
    /// "3 morale hits"
    std::string headline;
    /// "5th Texas is demoralized"
    std::string detail;
};

/// The unit's name, or else what it is: "Green unit".
inline std::string nameOr(const std::string& name, const Charts& charts, const GradeId& grade) {
    return name.empty() ? charts.labels.of(grade) + " unit" : name;
}

inline std::string nameOr(const std::string& name, std::string_view otherwise) {
    return name.empty() ? std::string(otherwise) : name;
}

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
