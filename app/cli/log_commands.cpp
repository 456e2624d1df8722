#include "app/cli/common.h"
#include "core/report/log_json.h"
namespace adjutant::cli {
Commands logCommands() {
    return {{"log", "The log", {"GAME"}, {{"format", "json"}}, [](const Call& call) -> Result<> {
        ADJ_TRY(const Session session, openGame(call));
        call.out << logJson(session.game(), Viewer::umpire());
        return {};
    }}};
}
} // namespace adjutant::cli
