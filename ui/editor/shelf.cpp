#include "ui/editor/shelf.h"

#include "core/base/user_folders.h"

namespace adjutant::ui {

ChartShelf shelfFor(const RuleSet& rules) {
    return {userFolder(UserFolder::ChartSets), rules};
}

std::string ownSetName(const ChartShelf& shelf) {
    const std::string name = shelf.defaultName();
    return name.empty() ? "My charts" : name;
}

} // namespace adjutant::ui
