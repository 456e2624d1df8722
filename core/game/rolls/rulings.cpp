#include "core/game/rolls/rulings.h"

#include "core/charts/facets.h"
#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/rolls/tasks.h"

namespace adjutant {

namespace {

/// The ruling as the dice made it.
Ruled rolled(const ChartSet& charts, const Request& request, const Ruling& ruling) {
    const auto* shared = facet<SharedOut>(request.chart);
    return {request, *ruling.outcome,
            shared == nullptr ? Workings() : shared->workingsOf(charts, request, ruling.dice)};
}

Result<> checkSharing(const Ruled& ruled) {
    const auto* shared = facet<SharedOut>(ruled.request.chart);
    return shared == nullptr ? Result<>() : shared->checkSharing(ruled);
}

/// No side owns a roll that names no unit, so fog cannot tell whose secret it is.
bool isForUmpireAlone(const Request& request) {
    return request.chart->input("public") != nullptr && !request.isPublic &&
           request.participants == Participants{};
}

Result<Entry> entryFor(const Game& game, const UnitList& board, Ruled ruled, Dice dice,
                       Trace trace) {
    Request& request = ruled.request;
    ADJ_CHECK(checkParticipants(board, request));
    ADJ_CHECK(checkSharing(ruled));
    Entry entry{.kind = EntryKind::Ruling,
                .refersTo = request.continues,
                .chart = request.chart->id(),
                .audience = {game.secrecy() == Secrecy::Fog && isForUmpireAlone(request)
                                 ? Scope::Umpire
                                 : Scope::Everyone},
                .dice = std::move(dice),
                .charts = request.ownTables};
    // The audience keeps that.
    request.isPublic = false;
    ADJ_TRY(entry.detail,
            request.chart->record(chartsFor(game, request), board, ruled, Tracer(trace)));
    entry.changes = entry.detail->changes();
    entry.trace = StoredTrace(trace);
    return entry;
}

Trace reasonsFor(const ChartSet& charts, const Request& request, const Ruling& ruling) {
    return request.sharing.isEmpty()
               ? ruling.trace
               : facet<SharedOut>(request.chart)->reasonsOnceShared(charts, request, ruling.dice);
}

Result<Entry> resolvedEntry(const Game& game, const UnitList& board, const Request& request,
                            const Dice& dice, EmptyCell empty = EmptyCell::Refused) {
    const ChartSet& charts = chartsFor(game, request);
    const Chart& chart = *request.chart;
    ADJ_CHECK(checkParticipants(board, request));
    if (request.continues) {
        ADJ_CHECK(chart.requestFor(charts, board,
                                   {.kind = Demand::Kind::AtOnce, .calledBy = request.continues}));
    }
    ADJ_TRY(const Ruling ruling, resolveWhole(charts, request, dice));
    if (ruling.missing && empty == EmptyCell::Refused) {
        return badInput(
            "{}: the cell is empty; enter what the sheet says, and roll again with the same dice{}",
            placeOf(*ruling.missing), dice.empty() ? "" : " (" + diceText(dice) + ")");
    }
    Trace reasons = reasonsFor(charts, request, ruling);
    if (const std::string warning = warningAbout(charts, board, request); !warning.empty()) {
        Tracer(reasons).warn("{}", warning);
    }
    ADJ_TRY(Entry entry, entryFor(game, board, rolled(charts, request, ruling), ruling.dice,
                                  std::move(reasons)));
    if (!dice.empty() || request.total) {
        entry.chance = chart.chanceOf(charts, request, *ruling.outcome);
    }
    return entry;
}

Result<Entry> asReplacement(const Game& game, Entry entry, EntryKind kind, const Reopened& past,
                            std::string_view reason) {
    entry.kind = kind;
    entry.refersTo = past.number;
    // What was the umpire's stays so after the fog has lifted.
    if (const Audience& was = game.inForce(past.number).audience;
        was.scope == Scope::Umpire && isForUmpireAlone(past.request)) {
        entry.audience = was;
    }
    ADJ_TRY(entry.text, checkedReason(reason));
    return entry;
}

/// Whether an amendment of one of the user's rolls changes its words or its readers, and not what
/// the chart says.
bool onlyRelabels(const Game& game, const Reopened& changed, const Request& request,
                  const Ruling& ruling) {
    const auto past = reopen(game, changed.number);
    if (!request.chart->facts().isOwn || !past ||
        (past->request.situation == request.situation &&
         past->request.isPublic == request.isPublic)) {
        return false;
    }
    const auto was = resolveWhole(chartsFor(game, request), past->request, past->dice);
    return was && was->outcome == ruling.outcome &&
           past->request.participants == request.participants;
}

} // namespace

Result<Entry> rulingEntry(const Game& game, const Request& request, const Dice& dice,
                          EmptyCell empty) {
    return resolvedEntry(game, game.board(), request, dice, empty);
}

const Ruled* rulingInForce(const Game& game, EntryNumber number) {
    const auto original = amendable(game, number);
    return original ? game.inForce(*original).ruling() : nullptr;
}

Result<Reopened> reopen(const Game& game, EntryNumber number) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    const Entry& version = game.inForce(original);
    if (version.ruling() == nullptr) {
        return badInput("entry {} is not the result of a chart, so it can only be voided",
                        toInt(original));
    }
    Reopened reopened{original, game.boardBefore(original), version.ruling()->request,
                      version.dice};
    Request& request = reopened.request;
    if (findChart(game, version.chart) == nullptr) {
        request.ownTables = version.charts;
    }
    ADJ_TRY(request, onPresentCharts(game, request));
    request.isPublic = version.audience.scope == Scope::Everyone && isForUmpireAlone(request);
    const ChartSet& charts = chartsFor(game, request);
    if (const auto followed =
            request.chart->reopen(charts, *reopened.board, *version.detail, request);
        !followed) {
        return badInput("{}, so void entry {}", followed.error().message, toInt(original));
    }
    fillIn(charts, *reopened.board, request);
    return reopened;
}

Result<Entry> amendEntry(const Game& game, const Reopened& changed, std::string_view reason) {
    ADJ_CHECK(amendable(game, changed.number));
    ADJ_TRY(Request request, onPresentCharts(game, changed.request));
    const ChartSet& charts = chartsFor(game, request);
    ADJ_TRY(const Dice dice, diceUsed(charts, request, changed.dice));
    ADJ_TRY(const Ruling ruling, resolveWhole(charts, request, dice));
    // Shares of a result that has changed are asked for again.
    if (request.sharing == game.inForce(changed.number).ruling()->request.sharing &&
        !checkSharing(rolled(charts, request, ruling))) {
        request.sharing = {};
    }
    if (const Entry& version = game.inForce(changed.number);
        version.kind == EntryKind::Overrule && onlyRelabels(game, changed, request, ruling)) {
        ADJ_TRY(Entry entry, entryFor(game, *changed.board, {request, version.ruling()->outcome},
                                      dice, version.trace.read()));
        return asReplacement(game, std::move(entry), EntryKind::Overrule, changed,
                             nameOr(std::string(reason), version.text));
    }
    ADJ_TRY(Entry entry, resolvedEntry(game, *changed.board, request, dice));
    return asReplacement(game, std::move(entry), EntryKind::Amend, changed, reason);
}

Result<Entry> overruleEntry(const Game& game, EntryNumber number, std::string_view result,
                            std::string_view reason) {
    ADJ_TRY(Reopened past, reopen(game, number));
    const Chart& chart = *past.request.chart;
    const ChartSet& charts = chartsFor(game, past.request);
    const Entry& version = game.inForce(past.number);
    const Ruled& was = *version.ruling();
    ADJ_CHECK(checkedReason(result));
    // The user's own result is plain text, which stands whatever has become of the table.
    if (!chart.facts().isOwn) {
        ADJ_CHECK(resolve(charts, past.request, {}));
    }
    ADJ_TRY(const Outcome outcome, chart.readOutcome(charts, past.request, was.outcome, result));
    if (trimmed(reason).empty() && !chart.facts().isOwn) {
        return badInput("give a reason for overruling the chart");
    }
    past.request.sharing = {};
    const Names names = namesOf(*past.board, was.request.participants);
    const Verdict said = verdictOn(*version.charts, was.request, was.outcome, names);
    Trace trace{
        .steps = {fmt::format("It was: {}: {}", actionText(*version.charts, was.request, names),
                              join({said.headline, said.detail}, "; "))}};
    ADJ_TRY(Entry entry,
            entryFor(game, *past.board, {past.request, outcome}, past.dice, std::move(trace)));
    return asReplacement(game, std::move(entry), EntryKind::Overrule, past, reason);
}

Result<Entry> shareEntry(const Game& game, EntryNumber number, const Sharing& sharing) {
    ADJ_TRY(const Reopened past, reopen(game, number));
    const Entry& version = game.inForce(past.number);
    Ruled ruled = *version.ruling();
    if (facet<SharedOut>(ruled.request.chart) == nullptr) {
        return badInput("entry {} has nothing to share", toInt(number));
    }
    ruled.request.sharing = sharing;
    Trace reasons = version.trace.read();
    if (ruled.request.chart->facts().isOwn) {
        // Its reasons do not say on whom it fell.
        ruled.request.chart = past.request.chart;
    } else if (const auto ruling = resolveWhole(*version.charts, ruled.request, past.dice);
               ruling && version.kind != EntryKind::Overrule) {
        reasons = reasonsFor(*version.charts, ruled.request, *ruling);
    } else {
        reasons.steps.resize(std::min<std::size_t>(reasons.steps.size(), 1));
    }
    ADJ_TRY(Entry entry,
            entryFor(game, *past.board, std::move(ruled), past.dice, std::move(reasons)));
    entry.chance = version.chance;
    return asReplacement(game, std::move(entry),
                         version.kind == EntryKind::Overrule ? version.kind : EntryKind::Amend,
                         past, version.text);
}

std::vector<EntryNumber> roundsCutBy(const Game& game, const Entry& correction) {
    const Entry& subject = game.subjectOf(correction);
    std::vector<EntryNumber> rounds{subject.replacesAnother() ? *subject.refersTo : subject.number};
    for (int number = toInt(rounds.front()) + 1; number <= game.size(); ++number) {
        const Entry& later = game.entry(EntryNumber{number});
        if (later.kind == EntryKind::Ruling && later.refersTo == rounds.back() &&
            later.ruling() != nullptr && game.standing(later.number).counts()) {
            rounds.push_back(later.number);
        }
    }
    if (rounds.size() == 1) {
        return {};
    }
    const Game corrected = game.with(correction);
    const auto lastFought =
        std::ranges::adjacent_find(rounds, [&](EntryNumber earlier, EntryNumber round) {
            return !game.entry(round).ruling()->request.chart->requestFor(
                *game.charts(), *corrected.boardBefore(round),
                {.kind = Demand::Kind::AtOnce, .calledBy = earlier});
        });
    return lastFought == rounds.end() ? std::vector<EntryNumber>{}
                                      : std::vector(lastFought + 1, rounds.end());
}

} // namespace adjutant
