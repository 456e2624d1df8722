#include "core/game/players/unit_changes.h"

#include "core/game/ledger/phrase.h"
#include "core/game/ledger/reminders.h"
#include "core/game/players/no_umpire.h"
#include "core/game/views/unit_views.h"
#include "core/game/views/view.h"

#include <algorithm>

namespace adjutant {

namespace {

/// With no unit, the seat's side.
Result<Figure> holderAsked(const Game& game, const Seat& seat, const RollRequest& request) {
    if (game.hasUmpire()) {
        return forbidden("the umpire changes the units");
    }
    ADJ_CHECK(checkOptionNames(request.options, {"unit", "change", "reason", "done"}));
    if (!request.options.has("unit")) {
        return Figure{.side = seat.side};
    }
    int id = 0;
    ADJ_CHECK(request.options.read("unit", id));
    // The same words for one that is hidden as for one that never was.
    const Figure holder{.unit = UnitId{id}};
    return checkOwns(game, seat, holder) ? Result<Figure>(holder)
                                         : forbidden("that unit is not yours to change");
}

Result<Entry> changeAsked(const Game& game, const Seat& seat, const RollRequest& request) {
    ADJ_TRY(const Figure holder, holderAsked(game, seat, request));
    if (int note = 0; request.options.has("done")) {
        ADJ_CHECK(request.options.read("done", note));
        return game.has(EntryNumber{note}) && viewEntry(game, EntryNumber{note}, seat.viewer())
                   ? strikeOffEntry(game, EntryNumber{note})
                   : forbidden("that is no note of yours");
    }
    return playersChangeEntry(game, seat, holder, request.options.get("change").value_or(""),
                              request.options.get("reason").value_or(""));
}

class UnitChanges : public PlayerRolls {
public:
    std::vector<Opening> openings(const Game& game, const Seat& seat) const override {
        std::vector<Opening> all;
        if (game.hasUmpire()) {
            return all;
        }
        for (const BoardUnit& unit : game.board().boardUnits()) {
            if (seat.owns(unit.side, unit.player)) {
                all.push_back({unitChangesChart,
                               "Change it",
                               unit.name,
                               {{"unit", std::to_string(toInt(unit.id))}},
                               {unit.id},
                               Opening::Call::OnRequest});
            }
        }
        all.push_back({unitChangesChart,
                       "Your side",
                       "Change the points of " + seat.side,
                       {},
                       {},
                       Opening::Call::OnRequest});
        for (const Check& check : remindersOwed(game)) {
            if (isOwedInSight(game, seat.viewer(), check)) {
                all.push_back({unitChangesChart,
                               "Due",
                               check.summary.text,
                               {{"done", std::to_string(toInt(*check.demand.calledBy))}},
                               {},
                               Opening::Call::Due,
                               check.summary.text});
            }
        }
        return all;
    }

    Result<Form> form(const Game& game, const Seat& seat,
                      const RollRequest& request) const override {
        ADJ_TRY(const Figure holder, holderAsked(game, seat, request));
        const auto draft = changeAsked(game, seat, request);
        Form form{.title =
                      game.board().unit(holder.unit).value_or(BoardUnit{.name = seat.side}).name,
                  .detail = game.board().partyText(game, {holder.unit}),
                  .ready = draft.has_value()};
        if (draft) {
            Entry unsent = *draft;
            unsent.sender.reset();
            form.prompt = draftText(game, unsent, seat.viewer());
        } else {
            form.prompt = draft.error().message;
        }
        if (request.options.has("done")) {
            return form;
        }
        std::vector<std::pair<Cell, std::string>> usual;
        for (const char* const step : {"-2", "-1", "+1", "+2"}) {
            usual.emplace_back(Cell{step}, step);
        }
        for (const auto& [marker, isOn] : markersOf(game, holder)) {
            usual.emplace_back(Cell{marker + (isOn ? " off" : "")}, marker);
        }
        form.fields = {
            choiceField("Change", "change", usual, request.options.get("change").value_or("")),
            {.label = "Reason", .typed = "reason"}};
        form.fields.front().typed = "change";
        return form;
    }

    Result<Entry> roll(const Game& game, const Seat& seat, const RollRequest& request,
                       Roller& /*roller*/) const override {
        return changeAsked(game, seat, request);
    }

    Result<Form> rethrow(const Game& /*game*/, const Seat& /*seat*/, EntryNumber /*roll*/,
                         const Dice& /*soFar*/) const override {
        return badInput("a change has no dice");
    }

    Result<std::vector<Command>> withDice(const Game& /*game*/, EntryNumber /*roll*/,
                                          const RightDice& /*right*/) const override {
        return badInput("a change has no dice");
    }
};

} // namespace

const PlayerRolls& unitChanges() {
    static const UnitChanges changes;
    return changes;
}

Result<Entry> playersChangeEntry(const Game& game, const Seat& seat, const Figure& holder,
                                 std::string_view phrase, std::string_view reason) {
    ADJ_CHECK(checkOwns(game, seat, holder));
    ADJ_TRY(Entry entry, phraseEntry(game, holder, phrase, reason));
    entry.sender = Sender{.side = seat.side, .player = seat.player};
    ADJ_CHECK(checkAllowed(game, entry));
    return entry;
}

} // namespace adjutant
