#include "core/game/commands.h"

#include "core/game/ledger/reminders.h"
#include "core/game/players/appeals.h"
#include "core/game/rolls/chains.h"
#include "core/game/rolls/rulings.h"
#include "core/game/turn.h"
#include "core/game/views/view.h"

namespace adjutant {
namespace {

Result<> checkCounts(const Game& game, EntryNumber number) {
    if (!game.has(number)) {
        return badInput("there is no entry {}; the game has {}", toInt(number),
                        counted(game.size(), "entry", "entries"));
    }
    if (!game.standing(number).counts()) {
        return badInput("entry {} is {}", toInt(number),
                        game.standing(number).undone ? "undone" : "void");
    }
    return {};
}

Result<std::string> checkedNote(std::string_view text) {
    ADJ_CHECK(checkedReason(text));
    Strings lines = split(text, "\r\n");
    std::ranges::transform(lines, lines.begin(), oneLine);
    std::string note = join(lines, "\n");
    if (note.empty()) {
        return badInput("the note is empty");
    }
    return note;
}

} // namespace

Result<std::string> checkedReason(std::string_view text) {
    if (charactersIn(text) > longestNote) {
        return fail(Cause::TooLarge, "the text is longer than the limit of {} characters",
                    longestNote);
    }
    return oneLine(text);
}

Result<Entry> withReason(Entry draft, std::string_view reason) {
    ADJ_TRY(draft.text, checkedReason(reason));
    return draft;
}

Result<std::string> pickSide(const Game& game, std::string_view typed) {
    const Strings sides = game.board().sides();
    if (sides.empty()) {
        return badInput("unknown side {}; the game has no sides yet", inQuotes(typed));
    }
    return Labels().pick("side", typed, sides);
}

Result<Entry> noteEntry(const Game& game, std::string_view text, const Audience& audience) {
    Entry entry{.kind = EntryKind::Note, .audience = audience};
    ADJ_TRY(entry.text, checkedNote(text));
    if (audience.scope == Scope::Side) {
        ADJ_TRY(entry.audience.side, pickSide(game, audience.side));
    }
    return entry;
}

Result<Entry> nextPhaseEntry(const Game& game) {
    const Moment next = nextMoment(game);
    Trace trace;
    for (const OwedCheck& check : asSteps(viewOwed(game, Viewer::umpire()))) {
        if (check.due) {
            trace.steps.push_back("Moved on with this owed: " + check.text);
        }
    }
    return Entry{.kind = EntryKind::NextPhase,
                 .detail = game.rules().phaseChange(game, next),
                 .trace = StoredTrace(trace),
                 .moment = next};
}

Result<EntryNumber> amendable(const Game& game, EntryNumber number) {
    ADJ_CHECK(checkCounts(game, number));
    const Entry& entry = game.entry(number);
    const EntryNumber original = entry.replacesAnother() ? *entry.refersTo : number;
    ADJ_CHECK(checkCounts(game, original));
    return original;
}

Result<Entry> voidEntry(const Game& game, EntryNumber number, std::string_view reason) {
    ADJ_CHECK(checkCounts(game, number));
    const EntryKind kind = game.entry(number).kind;
    if (kind == EntryKind::Undo || kind == EntryKind::Redo) {
        return badInput("entry {} is {} and cannot be voided", toInt(number),
                        kind == EntryKind::Undo ? "an undo" : "a redo");
    }
    Entry entry{.kind = EntryKind::Void, .refersTo = number};
    ADJ_TRY(entry.text, checkedReason(reason));
    if (game.subjectOf(entry).kind == EntryKind::Charts) {
        ADJ_CHECK(game.board().checkChartsFit(game, game.with(entry).charts()));
    }
    return entry;
}

Result<Entry> amendNoteEntry(const Game& game, EntryNumber number, std::string_view text) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    if (game.entry(original).kind != EntryKind::Note) {
        return badInput("entry {} is not a note", toInt(number));
    }
    Entry entry{
        .kind = EntryKind::Amend, .refersTo = original, .audience = game.entry(original).audience};
    ADJ_TRY(entry.text, checkedNote(text));
    return entry;
}

Strings statsDropped(const Game& game, const ChartSet& charts) {
    const own::Rulebook& book = *game.charts()->rulebook;
    std::vector<Figure> holders(1);
    for (const UnitId id : book.hasStats ? game.board().unitIds() : UnitIds{}) {
        holders.push_back({.unit = id});
    }
    for (const std::string& side : game.board().sides()) {
        holders.push_back({.side = side});
    }
    Strings dropped;
    for (std::size_t place = 0; place < book.stats.size(); ++place) {
        const Stat& stat = book.stats[place];
        const auto kept = charts.rulebook->placeOf(stat.id);
        const Stat* next = kept ? &charts.rulebook->stats[*kept] : nullptr;
        const auto losesIt = [&](Figure figure) {
            figure.stat = stat.id;
            const auto value = game.board().stat(figure);
            const bool isBlank =
                !value || (stat.numberOf(*value) == 0 && (next == nullptr || stat.words.empty()));
            return !isBlank && (next == nullptr || next->of != stat.of || !next->numberOf(*value));
        };
        if (book.rules[place].isClubs && !book.rules[place].formula &&
            std::ranges::any_of(holders, losesIt)) {
            dropped.push_back(stat.name);
        }
    }
    return dropped;
}

Result<Entry> chartsEntry(const Game& game, const ChartSetPtr& edited, std::string_view what,
                          Dropping dropping) {
    ADJ_TRY(ChartSetPtr charts, asStored(game.rules(), *edited));
    if (charts->pack == game.charts()->pack) {
        return badInput("the game already uses these charts");
    }
    ADJ_CHECK(game.board().checkChartsFit(game, charts));
    if (const Strings dropped = statsDropped(game, *charts);
        !dropped.empty() && dropping == Dropping::Unasked) {
        return badInput("the game has values of {} that these rules could not hold; remove a stat "
                        "or one of its words under Charts > Rules of the game, which asks first",
                        listed(dropped));
    }
    Entry entry{.kind = EntryKind::Charts, .charts = std::move(charts)};
    ADJ_TRY(entry.text, checkedReason(what));
    return entry;
}

bool liftsFog(const Game& game, const Entry& draft) {
    return secrecyAfter(game.subjectOf(draft).kind) && game.with(draft).secrecy() < game.secrecy();
}

Result<Entry> secrecyEntry(const Game& game, Secrecy secrecy) {
    if (game.secrecy() == secrecy) {
        return secrecy == Secrecy::NoUmpire
                   ? badInput("the game has no umpire already")
                   : badInput("fog of war is already {}", game.hasFog() ? "on" : "off");
    }
    if (secrecy == Secrecy::Fog) {
        return Entry{.kind = game.hasUmpire() ? EntryKind::Fog : EntryKind::Umpire};
    }
    return Entry{.kind = secrecy == Secrecy::Open ? EntryKind::Reveal : EntryKind::NoUmpire};
}

Result<Entry> scenarioEntry(const Game& game, const Options& options) {
    ADJ_TRY(const Scenario scenario, withOptions(game.scenario(), *game.charts(), options));
    if (scenario == game.scenario()) {
        return badInput("that changes nothing about the scenario");
    }
    ADJ_TRY(DetailPtr detail, game.rules().clockChange(game, scenario));
    return Entry{.kind = EntryKind::Scenario,
                 .detail = std::move(detail),
                 .scenario = std::make_shared<const Scenario>(scenario)};
}

Result<std::vector<StatChange>> readStatChanges(const Game& game, const Figure& holder,
                                                const Options& options) {
    std::vector<Stat> stats = game.stats();
    std::erase_if(stats, [&](const Stat& stat) {
        return !game.board().stat({stat.id, holder.unit, holder.side});
    });
    std::vector<StatChange> changes;
    for (const bool adds : {false, true}) {
        for (const std::string& typed : options.all(adds ? "add" : "stat")) {
            const auto equals = typed.find('=');
            if (equals == std::string::npos) {
                return badInput("write NAME=VALUE, not {}", inQuotes(typed));
            }
            ADJ_TRY(const Stat* stat, pickStat(stats, typed.substr(0, equals)));
            const Figure figure{stat->id, holder.unit, holder.side};
            if (std::ranges::count(changes, figure, &StatChange::figure) > 0) {
                return badInput("{} is given twice", stat->name);
            }
            const StatValue was = game.board().stat(figure).value();
            ADJ_TRY(StatValue now,
                    readStatValue(*stat, was, trimmed(std::string_view(typed).substr(equals + 1)),
                                  adds));
            changes.push_back({figure, was, std::move(now), adds});
        }
    }
    std::erase_if(changes, [](const StatChange& change) { return change.was == change.now; });
    return changes;
}

Result<Entry> changesEntry(const Game& game, std::vector<StatChange> changes,
                           std::string_view reason) {
    if (changes.empty()) {
        return badInput("that changes nothing");
    }
    for (const StatChange& change : changes) {
        if (game.board().stat(change.figure) != change.was) {
            return badInput("that figure has changed meanwhile");
        }
        const own::Rulebook& book = *game.charts()->rulebook;
        const std::size_t place = book.placeOf(change.figure.stat).value_or(book.lost);
        if (!book.rules[place].isClubs) {
            ADJ_CHECK(game.board().checkChange(change));
        } else if (const Stat& stat = book.stats[place];
                   !stat.is.empty() &&
                   (place != book.lost || game.with({.kind = EntryKind::Change, .changes = changes})
                                                  .board()
                                                  .stat(change.figure) != change.now)) {
            return badInput("{} is worked out, as {}; change that instead", stat.name,
                            inQuotes(stat.is));
        }
    }
    return withReason({.kind = EntryKind::Change, .changes = std::move(changes)}, reason);
}

std::vector<Entry> followersOf(const Game& game, const Entry& draft) {
    if (draft.kind == EntryKind::NextPhase) {
        return promisesKept(game, draft);
    }
    if (draft.kind == EntryKind::Void &&
        (game.entry(*draft.refersTo).due ||
         game.entry(*draft.refersTo).kind == EntryKind::NextPhase)) {
        return promisesTakenBack(game, *draft.refersTo);
    }
    if (draft.sender && draft.sender->right && !game.hasUmpire()) {
        return grantedAtOnce(game, draft);
    }
    if (draft.kind == EntryKind::Ruling && draft.refersTo && own::rollOf(draft.detail) != nullptr) {
        return lookUpsAfter(game, draft);
    }
    std::vector<Entry> voids;
    if (!draft.follows && (draft.replacesAnother() || draft.kind == EntryKind::Void)) {
        if (own::rollOf(game.subjectOf(draft).detail) != nullptr) {
            return replayChain(game, draft);
        }
        for (const EntryNumber round : roundsCutBy(game, draft)) {
            voids.push_back({.kind = EntryKind::Void,
                             .refersTo = round,
                             .text = "it no longer happens",
                             .follows = true});
        }
    }
    return voids;
}

} // namespace adjutant
