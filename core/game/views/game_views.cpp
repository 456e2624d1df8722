#include "core/game/views/game_views.h"

#include "core/game/ledger/sides.h"
#include "core/game/turn.h"
#include "core/game/views/change_views.h"
#include "core/game/views/history.h"
#include "core/game/views/storyteller.h"

namespace adjutant {

namespace {

GameView viewGame(const Game& game, const Viewer& viewer, Depth depth) {
    return {.moment = game.moment(),
            .momentText = momentText(game, game.moment()),
            .sides = viewSides(game, viewer),
            .units = viewUnits(game, viewer, depth),
            .owed = viewOwed(game, viewer),
            .scoreboard = game.rules().storyteller().scoreboard(game, viewer),
            .scores = viewScores(game, game.board(), WithReasons::Yes),
            .colours = sideColours(game)};
}

std::optional<ShownResult> lastResult(const Game& game, const Viewer& viewer) {
    for (int number = game.size(); number > 0; --number) {
        const Entry& entry = game.entry(EntryNumber{number});
        const bool isResult = entry.kind == EntryKind::Ruling || entry.replacesAnother() ||
                              entry.kind == EntryKind::Note;
        const auto view = isResult && isInForce(game, entry.number)
                              ? viewEntry(game, entry.number, viewer)
                              : std::nullopt;
        if (!view) {
            continue;
        }
        if (auto ofSide = sideRollCard(game, entry.number, viewer)) {
            return ShownResult{std::move(*ofSide)};
        }
        return ShownResult{
            viewCard(game, *view, viewer),
            capitalized(
                footnoteText(*view, entry.replacesAnother() ? "corrects an earlier result" : ""))};
    }
    return std::nullopt;
}

} // namespace

GameView viewForPhone(const Game& game, const Viewer& viewer, int logLength) {
    GameView seen = viewGame(game, viewer, Depth::Words);

    for (int number = game.size(); number > 0 && std::ssize(seen.log) < logLength; --number) {
        if (const auto view = viewEntry(game, EntryNumber{number}, viewer)) {
            seen.log.push_back({.view = *view,
                                .moment = momentText(game, view->moment),
                                .standing = standingText(game, *view),
                                .reasons = viewTrace(game, *view).steps});
        }
    }
    return seen;
}

GameView viewForDisplay(const Game& game) {
    GameView seen = viewGame(game, Viewer::spectator(), Depth::Board);
    seen.lastResult = lastResult(game, Viewer::spectator());
    return seen;
}

} // namespace adjutant
