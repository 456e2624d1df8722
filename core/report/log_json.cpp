#include "core/report/log_json.h"
#include "core/base/json.h"

namespace adjutant {
std::string logJson(const Game& game, const Viewer& viewer) {
    Json entries = Json::array();
    for (int number = 1; number <= game.size(); ++number) {
        if (const auto view = viewEntry(game, EntryNumber{number}, viewer)) {
            entries.push_back({{"number", number}, {"turn", view->moment.turn}, {"text", view->sentence}, {"dice", toJson(view->dice)}, {"undone", view->standing.undone}});
        }
    }
    return jsonText({{"entries", entries}}) + "\n";
}
} // namespace adjutant
