#include "core/game/views/view.h"

#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/game/ledger/reminders.h"
#include "core/game/rolls/checks.h"
#include "core/game/turn.h"
#include "core/game/views/chain_views.h"
#include "core/game/views/change_views.h"
#include "core/game/views/correction.h"
#include "core/game/views/history.h"
#include "core/game/views/storyteller.h"

namespace adjutant {
namespace {

bool admits(const Audience& audience, const Viewer& viewer) {
    return audience.scope == Scope::Everyone || viewer.role == Viewer::Role::Umpire ||
           (audience.scope == Scope::Side && viewer.knowsSecretsOf(audience.side));
}

std::string noteSentence(const Entry& entry) {
    switch (entry.audience.scope) {
    case Scope::Side:
        return fmt::format("For {}: {}", entry.audience.side, entry.text);
    case Scope::Umpire:
        return "For the umpire: " + entry.text;
    case Scope::Everyone:
        break;
    }
    return entry.text;
}

std::string andReason(const std::string& sentence, const Entry& entry, bool whole) {
    return entry.text.empty() || !whole ? sentence
                                        : fmt::format("{} (reason: {})", sentence, entry.text);
}

std::optional<Description> describe(const Game& game, const Entry& entry, const Viewer& viewer);

/// An undo, redo or void is known to those who know of the entry that it acts on.
std::optional<Description> describeLink(const Game& game, const Entry& entry,
                                        const Viewer& viewer) {
    const auto target = describe(game, game.subjectOf(entry), viewer);
    if (!target) {
        return std::nullopt;
    }
    const auto* const done = entry.kind == EntryKind::Undo
                                 ? "undone"
                                 : (entry.kind == EntryKind::Redo ? "redone" : "voided");
    return Description{
        andReason(fmt::format("Entry {} {}", toInt(*entry.refersTo), done), entry, target->whole)};
}

/// Of a roll by or at a unit that the viewer may not know all about, only the effects are told.
std::optional<Description> describeRoll(const Game& game, const Entry& entry,
                                        const Viewer& viewer) {
    const Request& request = entry.ruling()->request;
    const bool knowsRoller = viewer.role == Viewer::Role::Umpire ||
                             std::ranges::all_of(request.participants.actors, [&](UnitId id) {
                                 const auto unit = boardOfRoll(game, entry)->unit(id);
                                 return unit && sightOf(game, viewer, *unit) == Sight::Full;
                             });
    const auto effects = entry.effects() != nullptr
                             ? game.rules().storyteller().describe(game, entry, viewer)
                             : Description{};
    if (!effects || (!knowsRoller && effects->sentence.empty())) {
        return std::nullopt;
    }
    if (!effects->whole || !knowsRoller) {
        return Description{request.chart->titleOf(request) + ": " + effects->sentence, false};
    }
    const std::string told = askedIn(game, entry) + ": " +
                             verdictOn(*entry.charts, request, entry.ruling()->outcome).headline;
    return Description{andReason(join({told, effects->sentence}, "; "), entry, true)};
}

std::optional<Description> describeDetail(const Game& game, const Entry& entry,
                                          const Viewer& viewer) {
    if (isOfWholeGame(entry)) {
        auto step = describeStep(game, entry, viewer);
        if (step) {
            step->sentence = andReason(step->sentence, entry, step->whole);
        }
        return step;
    }
    if (isOwnRoll(entry)) {
        return describeRoll(game, entry, viewer);
    }
    if (const auto* waiver = dynamic_cast<const own::Waiver*>(entry.detail.get())) {
        const Check check{.demand = {.unit = waiver->unit == UnitId{} ? std::nullopt
                                                                      : std::optional(waiver->unit),
                                     .calledBy = waiver->calledBy}};
        return isOwedInSight(game, viewer, check)
                   ? std::optional(Description{"Not needed: " + waiver->text})
                   : std::nullopt;
    }
    if (!entry.detail && entry.changes.empty()) {
        // It may have been taken back because it went to the wrong readers.
        return Description{viewer.role == Viewer::Role::Umpire || isInForce(game, entry.number)
                               ? noteSentence(entry) +
                                     (entry.due ? " (due " + dueWords(game, *entry.due) + ")" : "")
                               : "A note that was taken back"};
    }
    if (const auto moved = describeMove(game, entry, viewer)) {
        return Description{andReason(*moved, entry, true)};
    }
    auto description =
        entry.detail ? game.rules().storyteller().describe(game, entry, viewer) : std::nullopt;
    if (const auto changes =
            entry.changes.empty() ? std::nullopt : describeChanges(game, entry, viewer)) {
        const Description rest = description.value_or(Description{.whole = !entry.detail});
        description = {join({rest.sentence, changes->sentence}, "; "),
                       rest.whole && changes->whole};
    }
    // An addition that has fallen due is the doing of whoever promised it.
    const auto& player =
        entry.settles && entry.refersTo ? game.entry(*entry.refersTo).sender : entry.sender;
    if (entry.kind == EntryKind::Change && player &&
        !description.value_or(Description{.whole = false}).whole) {
        return Description{player->side + " changes its units", false};
    }
    if (description) {
        description->sentence = andReason(description->sentence, entry, description->whole);
    }
    return description;
}

std::optional<Description> describe(const Game& game, const Entry& entry, const Viewer& viewer) {
    // What the umpire's own roll does to the weather is there for all to see.
    if (!admits(entry.audience, viewer) && !isOfWholeGame(entry)) {
        return std::nullopt;
    }
    switch (entry.kind) {
    case EntryKind::NextPhase:
        // Its reasons list the checks left owed.
        return Description{
            join({momentText(game, entry.moment) + " begins", phaseAside(game, entry, viewer)},
                 "; "),
            viewer.role == Viewer::Role::Umpire};
    case EntryKind::Charts:
        return Description{join({"Charts changed", entry.text}, ": ")};
    case EntryKind::Scenario:
        return Description{!entry.text.empty()
                               ? entry.text
                               : "Scenario: " + (entry.scenario
                                                     ? scenarioText(*entry.scenario, *entry.charts)
                                                     : "")};
    case EntryKind::Fog:
        return Description{"Fog of war falls"};
    case EntryKind::Reveal:
        return Description{"Fog of war lifts"};
    case EntryKind::NoUmpire:
        return Description{
            "The game has no umpire: the laptop shows only what a spectator may know"};
    case EntryKind::Umpire:
        return Description{"The game has an umpire again: the laptop shows every secret"};
    case EntryKind::Void:
    case EntryKind::Undo:
    case EntryKind::Redo:
        return describeLink(game, entry, viewer);
    case EntryKind::Amend:
    case EntryKind::Overrule: {
        auto description = describeDetail(game, entry, viewer);
        if (description) {
            description->sentence = fmt::format(
                "Entry {} {}: {}", toInt(*entry.refersTo),
                entry.kind == EntryKind::Amend ? "amended" : "overruled", description->sentence);
        }
        return description;
    }
    case EntryKind::Note:
    case EntryKind::Ruling:
    case EntryKind::Change:
        break;
    }
    return describeDetail(game, entry, viewer);
}

} // namespace

Standing standingOnShow(const Game& game, EntryNumber number) {
    Standing standing = game.standing(number);
    if (const Entry& entry = game.entry(number); entry.replacesAnother() && standing.counts()) {
        const auto latest = game.standing(*entry.refersTo).amendedBy;
        standing.amendedBy = latest > number ? latest : std::nullopt;
    }
    return standing;
}

std::string phaseAside(const Game& game, const Entry& entry, const Viewer& viewer) {
    return entry.detail ? game.rules()
                              .storyteller()
                              .describe(game, entry, viewer)
                              .value_or(Description{})
                              .sentence
                        : "";
}

std::optional<EntryView> viewEntry(const Game& game, EntryNumber number, const Viewer& viewer) {
    const Entry& entry = game.entry(number);
    auto description = describe(game, entry, viewer);
    if (!description) {
        return std::nullopt;
    }
    EntryView view{number,
                   entry.kind,
                   entry.refersTo,
                   entry.time,
                   entry.moment,
                   entry.chart,
                   std::move(description->sentence),
                   standingOnShow(game, number),
                   description->whole};
    if (entry.sender &&
        (viewer.knowsSecretsOf(entry.sender->side) || (view.whole && !game.hasFog()))) {
        view.sender = entry.sender->name();
        view.sentence += " (by " + view.sender + ")";
    }
    if (entry.kind == EntryKind::NextPhase) {
        view.underHeading =
            join({entry.moment.phase.text.empty() ? "The turn begins" : "The phase begins",
                  phaseAside(game, entry, viewer)},
                 "; ");
    }
    if (view.whole) {
        view.dice = entry.dice;
        view.total = entry.ruling() != nullptr ? entry.ruling()->request.total : std::nullopt;
        view.chance = entry.chance;
        view.standIns = entry.trace.hasStandIns();
        view.stale = view.standing.counts() && game.board().isStale(number);
    }
    return view;
}

EntryView viewAtLaptop(const Game& game, EntryNumber number) {
    const Entry& entry = game.entry(number);
    return viewEntry(game, number, game.laptop())
        .value_or(EntryView{.number = number,
                            .time = entry.time,
                            .moment = entry.moment,
                            .sentence = "Logged, with nothing to be seen",
                            .whole = false});
}

std::optional<EntryView> viewInForce(const Game& game, EntryNumber original, const Viewer& viewer) {
    const Entry& version = game.inForce(original);
    auto view = viewEntry(game, version.number, viewer);
    if (view && (version.replacesAnother() || version.sender)) {
        view->sentence = describeDetail(game, version, viewer).value().sentence;
        view->moment = game.entry(original).moment;
    }
    return view;
}

Card viewCard(const Game& game, const EntryView& view, const Viewer& viewer) {
    const Entry& entry = game.entry(view.number);
    const bool isResult = entry.kind == EntryKind::Ruling || entry.replacesAnother();
    Card card = (isResult && !isOfWholeGame(entry)
                     ? game.rules().storyteller().cardOf(game, {&view, 1}, viewer)
                     : std::nullopt)
                    .value_or(Card{});
    if (isResult && isOfWholeGame(entry)) {
        card = chainCard(game, entry, viewer);
    } else if (isResult && view.whole && isOwnRoll(entry)) {
        const std::string reading =
            verdictOn(*entry.charts, entry.ruling()->request, entry.ruling()->outcome).headline;
        const std::string asked = askedIn(game, entry);
        card.who = card.units.empty() ? asked : asked + " → " + card.units.front().name;
        if (card.headline.empty()) {
            card.headline = card.brief = reading;
        }
    } else if (card.headline.empty()) {
        card.who = card.headline = view.sentence;
    }
    return entry.replacesAnother() ? asCorrected(std::move(card), game, view.number, viewer) : card;
}

Trace viewTrace(const Game& game, const EntryView& view) {
    return view.whole ? game.entry(view.number).trace.read() : Trace{};
}

bool isOwedInSight(const Game& game, const Viewer& viewer, const Check& check) {
    if (check.demand.unit) {
        const auto unit = game.board().unit(*check.demand.unit);
        return viewer.role == Viewer::Role::Umpire ||
               (unit && sightOf(game, viewer, *unit) == Sight::Full);
    }
    return !check.demand.calledBy || admits(game.inForce(*check.demand.calledBy).audience, viewer);
}

std::vector<OwedCheck> viewOwed(const Game& game, const Viewer& viewer) {
    std::vector<OwedCheck> owed;
    for (const Check& check : checksOwed(game)) {
        if (auto seen = !isOfOwnChart(game, check) && !check.summary.isReminder
                            ? game.rules().storyteller().viewCheck(game, viewer, check)
                            : (isOwedInSight(game, viewer, check) ? std::optional(check.summary)
                                                                  : std::nullopt)) {
            owed.push_back(std::move(*seen));
        }
    }
    return owed;
}

std::string standingText(const Game& game, const EntryView& view) {
    if (view.standing.undone) {
        return "undone";
    }
    if (view.standing.voidedBy) {
        return fmt::format("voided by entry {}", toInt(*view.standing.voidedBy));
    }
    std::string stale = view.stale ? "started from a state that has changed" : "";
    if (const auto by = view.standing.amendedBy) {
        return join({fmt::format("{} by entry {}",
                                 game.entry(*by).kind == EntryKind::Amend ? "amended" : "overruled",
                                 toInt(*by)),
                     stale},
                    "; ");
    }
    return stale;
}

std::string entryText(const Game& game, const EntryView& view) {
    return entryLine(view, standingText(game, view));
}

} // namespace adjutant
