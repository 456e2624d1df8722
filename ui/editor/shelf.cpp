#include "ui/editor/shelf.h"

#include "ui/widgets/qt_text.h"

#include <QStandardPaths>

namespace adjutant::ui {

ChartShelf shelfFor(const RuleSet& rules) {
    return {toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
                "Adjutant" / "chart-sets",
            rules};
}

std::string ownSetName(const ChartShelf& shelf) {
    const std::string name = shelf.defaultName();
    return name.empty() ? "My charts" : name;
}

} // namespace adjutant::ui
