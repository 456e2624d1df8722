#include "ui/editor/user_library.h"

#include "core/base/user_folders.h"

namespace adjutant::ui {

ChartSetLibrary libraryFor(const RuleSet& rules) {
    return {userFolder(UserFolder::ChartSets), rules};
}

std::string ownSetName(const ChartSetLibrary& library) {
    const std::string name = library.defaultName();
    return name.empty() ? "My charts" : name;
}

} // namespace adjutant::ui
