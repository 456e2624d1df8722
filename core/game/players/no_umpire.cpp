#include "core/game/players/no_umpire.h"

#include "core/game/views/view.h"

#include <algorithm>

namespace adjutant {

namespace {

bool isPublicFigure(const Game& game, const Figure& figure) {
    const auto stat = std::ranges::find(game.stats(), figure.stat, &Stat::id);
    return figure.unit == UnitId{} && stat != game.stats().end() && stat->seenByAll;
}

Result<> checkChanges(const Game& game, const Entry& draft) {
    std::vector<Figure> holders;
    for (const UnitId id : draft.detail ? draft.detail->unitsChanged() : UnitIds{}) {
        // Anybody may bring new ones.
        if (game.board().unit(id)) {
            holders.push_back({.unit = id});
        }
    }
    for (const StatChange& change : draft.promised.empty() ? draft.changes : draft.promised) {
        if (game.board().stat(change.figure) && !isPublicFigure(game, change.figure)) {
            holders.push_back(change.figure);
        }
    }
    for (const Figure& holder : holders) {
        ADJ_CHECK(draft.sender ? checkOwns(game, {draft.sender->side, draft.sender->player}, holder)
                               : checkHasUmpire(game));
    }
    return {};
}

} // namespace

Result<> checkAllowed(const Game& game, const Entry& draft) {
    // A battle that is fought again may void a chit, but nothing voids a player's own change.
    if (game.hasUmpire() ||
        (draft.follows &&
         (!draft.refersTo || game.entry(*draft.refersTo).kind == EntryKind::Ruling))) {
        return {};
    }
    if ((draft.kind == EntryKind::Undo || draft.kind == EntryKind::Void) &&
        game.subjectOf(draft).kind == EntryKind::NoUmpire) {
        return forbidden(
            "that would show every secret; to mend a slip in your units, make the opposite change");
    }
    if (draft.settles && draft.audience.scope == Scope::Side &&
        (!draft.sender || draft.sender->side != draft.audience.side)) {
        return forbidden("with no umpire, only its own side strikes that note off, on a phone");
    }
    if (draft.kind == EntryKind::Undo || draft.kind == EntryKind::Redo ||
        draft.kind == EntryKind::Void || draft.replacesAnother()) {
        return isPublic(game, *draft.refersTo)
                   ? Result<>()
                   : forbidden("entry {} is not known to everybody, and with no umpire only such "
                               "entries are taken back or amended",
                               toInt(*draft.refersTo));
    }
    if (draft.kind == EntryKind::Note && draft.audience.scope == Scope::Umpire) {
        return forbidden("the game has no umpire to read that note");
    }
    if (draft.kind == EntryKind::Ruling) {
        return !draft.sender && draft.ruling() != nullptr &&
                       draft.ruling()->request.participants != Participants{}
                   ? forbidden("with no umpire, players roll for their units on their phones")
                   : Result<>();
    }
    return draft.kind == EntryKind::Change || draft.kind == EntryKind::Note
               ? checkChanges(game, draft)
               : Result<>();
}

bool isPublic(const Game& game, EntryNumber number) {
    const Entry& subject = game.subjectOf(game.entry(number));
    const auto view = viewEntry(game, subject.number, Viewer::spectator());
    return subject.kind == EntryKind::NextPhase || (view && view->whole);
}

Result<> checkOwns(const Game& game, const Seat& seat, const Figure& holder) {
    const BoardUnit unit =
        game.board()
            .unit(holder.unit)
            .value_or(BoardUnit{.side = holder.side, .name = nameOr(holder.side, "the game")});
    // A side with no player named is all of its players together.
    return unit.side == seat.side && (seat.player.empty() || seat.owns(unit.side, unit.player))
               ? Result<>()
               : forbidden("{} is not yours to change", unit.nameOnTable());
}

bool hasSecrets(const Game& game, const Figure& holder) {
    return holder.unit != UnitId{} || std::ranges::any_of(game.stats(), [&](const Stat& stat) {
               return !stat.seenByAll && game.board().stat({stat.id, {}, holder.side});
           });
}

Result<> checkHasUmpire(const Game& game) {
    return game.hasUmpire() ? Result<>()
                            : forbidden("with no umpire, only its own player sees or changes a "
                                        "unit: on their phone, or under Units → My units");
}

std::shared_ptr<const AbstractBoard> publicBoard(const Game& game) {
    Entry setUp = setUpEntry(game.charts(), nullptr, game.scenario());
    Strings holders = game.board().sides();
    holders.emplace_back();
    for (const Stat& stat : game.stats()) {
        for (const std::string& side : holders) {
            const Figure figure{stat.id, {}, side};
            if (const auto value = game.board().stat(figure);
                value && isPublicFigure(game, figure)) {
                setUp.changes.push_back({figure, *value, *value});
            }
        }
    }
    std::shared_ptr<AbstractBoard> board = game.rules().emptyBoard();
    board->apply(setUp, setUp);
    return board;
}

} // namespace adjutant
