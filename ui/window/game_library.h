#pragma once

#include "core/session/session.h"

#include <QStringList>

// Where the window's games come from.
namespace adjutant::ui {

inline constexpr auto gameEnding = ".adjutant";

/// Named by its rules and the date, in the games folder, with the user's default charts.
/// If those cannot be read, it has the built-in ones and `notice` says so.
Result<Session> startGame(const RuleSet& rules, QString& notice);
Result<Session> startSampleGame(const RuleSet& rules);
/// A name like this one at which there is no file yet.
Path freePath(const QString& folder, const QString& name);

/// The latest first.
QStringList recentGames();
void rememberGame(const Path& path);

} // namespace adjutant::ui
