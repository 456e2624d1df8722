#pragma once

#include "core/base/files/files.h"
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
    /// An evening of small changes, such as one value each, keeps one earlier version between them.
    enum class Change { Large, Small };
    /// These two keep the set as it was, among the earlier versions.
    Result<> save(const std::string& name, const ChartSet& charts,
                  Change change = Change::Large) const;
    Result<> remove(const std::string& name) const;

    struct EarlierVersion {
        std::string name;
        /// When it was replaced or deleted.
        std::chrono::sys_seconds until;
        Path file;
    };

    /// The latest first.
    std::vector<EarlierVersion> earlierVersions() const;
    Result<ChartSetPtr> load(const EarlierVersion& version) const;
    std::string defaultName() const;
    Result<> setDefault(const std::string& name) const;

private:
    Path fileOf(const std::string& name) const;
    Result<> keepEarlier(const Path& file, std::string_view replacement) const;
    Result<ChartSetPtr> loadFile(const Path& file) const;

    Path folder_;
    const RuleSet& rules_;
};

} // namespace adjutant
