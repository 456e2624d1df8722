#pragma once

#include "core/base/files.h"
#include "core/game/rule_set.h"

namespace adjutant {

/// The user's named chart sets for one rule set, a file each, and which is the default for new
/// games.
class ChartSetLibrary {
public:
    ChartSetLibrary(const Path& root, const RuleSet& rules)
        : folder_(root / rules.id()), rules_(rules) {}

    Strings names() const;
    /// An empty name is the built-in set.
    Result<ChartSetPtr> load(const std::string& name) const;
    Result<> save(const std::string& name, const ChartSet& charts) const;
    Result<> remove(const std::string& name) const;
    std::string defaultName() const;
    Result<> setDefault(const std::string& name) const;

private:
    Path fileOf(const std::string& name) const;

    Path folder_;
    const RuleSet& rules_;
};

} // namespace adjutant
