#pragma once

#include "core/base/files/files.h"

// The only way to the user's folders. With ADJUTANT_HOME set they all lie under that one, on every
// system, which is how tests keep away from the real ones.
namespace adjutant {

enum class UserFolder {
    Games,
    /// For a new game when Games cannot be written.
    SpareGames,
    ChartSets,
    Links,
    Logs
};

Path userFolder(UserFolder which);
/// Has QSettings follow ADJUTANT_HOME. Call it before any setting is read.
void placeSettings();

} // namespace adjutant
