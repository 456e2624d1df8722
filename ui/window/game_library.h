#pragma once

#include "core/rules/own/samples.h"
#include "core/session/session.h"

#include <QStringList>

// Where the window's games come from.
namespace adjutant::ui {

/// A game for the window, and what the user must be told of it.
struct Opening {
    Session session;
    QString notice;
    /// It is not in the games folder, which cannot be written.
    bool misplaced = false;
};

/// Named by its rules and the date, with the user's default charts or else the built-in ones.
Result<Opening> startGame(const RuleSet& rules, const Options& scenario = {},
                          const std::optional<std::string>& chartSet = {});
/// The saved set that a new game has unless another is chosen; empty for the built-in charts.
std::string usualChartSet(const RuleSet& rules);
Result<Opening> startFrom(const Game& game);
/// Stands for its rules where the name of a chart set is taken.
std::string sampleChartSet(const own::SampleGame& sample);
Result<Opening> startSampleGame(const RuleSet& rules);

/// The latest first.
QStringList recentGames();
/// Puts it first, with what the start page says of it.
void rememberGame(const Session& session);

struct RecentGame {
    QString path;
    QString title;
    /// "Republic · turn 4 of 12 · Thursday"
    QString detail;
};

/// Those whose files are there. None is opened, so that the start page comes at once.
std::vector<RecentGame> recentGamesAtHand();
/// The last game if its evening may still be going on, or else nothing.
QString gameInProgress();

/// A new game from a scenario, or from any game, which is left as it is.
Result<Opening> startScenario(const Path& file);

} // namespace adjutant::ui
