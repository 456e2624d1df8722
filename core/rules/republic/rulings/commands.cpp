#include "core/rules/republic/rulings/commands.h"

#include "core/game/commands.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/play/consequences.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/rulings/tasks.h"
#include "core/rules/republic/tables/modifiers.h"
#include "core/rules/republic/units/participants.h"

namespace adjutant::republic {
namespace {

/// The units that took part, and those whose hits called for a leader's or a division's check.
std::vector<Basis> basisOf(const Board& board, const Participants& participants) {
    UnitIds units = participants.involved();
    units.insert(units.end(), participants.nearby.begin(), participants.nearby.end());
    std::vector<Basis> basis;
    for (const UnitId id : units) {
        if (const Unit* unit = board.find(id)) {
            basis.push_back(Basis::of(*unit));
        }
    }
    if (participants.division) {
        for (const Unit* unit : unitsThatTest(board.units(), *participants.division)) {
            basis.push_back(Basis::of(*unit));
        }
    }
    return basis;
}

/// The ruling as the dice made it.
Ruled rolled(const Charts& charts, const Request& request, const Ruling& ruling) {
    const auto* fought = facet<FoughtInRounds>(request.chart);
    return {request, *ruling.outcome,
            fought == nullptr ? Spreads{} : fought->spreadsOf(charts, request, ruling.dice)};
}

Result<Entry> entryFor(const Charts& charts, const Board& board, const Ruled& ruled, Dice dice,
                       Trace trace) {
    const Request& request = ruled.request;
    ADJ_CHECK(checkParticipants(board, request));
    ADJ_CHECK(checkShares(ruled));
    auto record = std::make_shared<Record>();
    record->ruled = ruled;
    record->basis = basisOf(board, request.participants);
    Consequences consequences(charts, board, Tracer(trace));
    request.chart->apply(ruled, consequences);
    record->effects = consequences.take();
    record->names = namesOf(board, request.participants);
    return Entry{.kind = EntryKind::Ruling,
                 .refersTo = request.continues,
                 .chart = request.chart->id(),
                 .dice = std::move(dice),
                 .detail = std::move(record),
                 .trace = StoredTrace(trace)};
}

/// Once hits are shared, the reasons must not speak as if the first unit took them all.
Trace reasonsFor(const Charts& charts, const Request& request, const Ruling& ruling) {
    const auto* fought = facet<FoughtInRounds>(request.chart);
    return request.shares.empty() || fought == nullptr
               ? ruling.trace
               : fought->traceOfScores(charts, request, ruling.dice);
}

Result<Entry> resolvedEntry(const Charts& charts, const Board& board, const Request& request,
                            const Dice& dice) {
    ADJ_CHECK(checkParticipants(board, request));
    if (request.continues) {
        ADJ_CHECK(nextRoundOf(charts, board, *request.continues));
    }
    ADJ_TRY(const Ruling ruling, resolveWhole(charts, request, dice));
    Trace reasons = reasonsFor(charts, request, ruling);
    if (const std::string warning = warningAbout(charts, board, request); !warning.empty()) {
        Tracer(reasons).warn("{}", warning);
    }
    ADJ_TRY(Entry entry, entryFor(charts, board, rolled(charts, request, ruling), ruling.dice,
                                  std::move(reasons)));
    if (!dice.empty()) {
        ADJ_TRY(const auto chances, odds(charts, request));
        entry.chance =
            std::ranges::find(chances, *ruling.outcome, &Chance<Outcome>::outcome)->probability;
    }
    return entry;
}

Result<Entry> asReplacement(Entry entry, EntryKind kind, EntryNumber number,
                            std::string_view reason) {
    entry.kind = kind;
    entry.refersTo = number;
    ADJ_TRY(entry.text, checkedReason(reason));
    return entry;
}

} // namespace

Result<Entry> rulingEntry(const Game& game, const Request& request, const Dice& dice) {
    return resolvedEntry(chartsOf(game.charts()), boardOf(game), request, dice);
}

Result<Request> nextRoundOf(const Charts& charts, const Board& board, EntryNumber earlier) {
    const auto open = board.assaults().find(earlier);
    if (open == board.assaults().end() || !open->second.goesOn) {
        return badInput("entry {} leaves no assault open", toInt(earlier));
    }
    const Ruled& ruled = *open->second.record->ruled;
    Request request{ruled.request.chart,
                    facet<FoughtInRounds>(ruled.request.chart)->nextRound(ruled),
                    ruled.request.participants,
                    {},
                    earlier};
    for (UnitIds* side : {&request.participants.actors, &request.participants.targets}) {
        // The next unit takes the lead from one that was destroyed.
        const auto lost = [&](UnitId id) {
            return board.find(id) == nullptr || !board.find(id)->inPlay();
        };
        if (!side->empty() && std::ranges::all_of(*side, lost)) {
            return badInput("one side of the assault of entry {} is destroyed", toInt(earlier));
        }
        std::erase_if(*side, lost);
    }
    fillIn(charts, board, request);
    return request;
}

std::vector<EntryNumber> roundsCutBy(const Game& game, const Entry& correction) {
    const Entry& subject = game.subjectOf(correction);
    std::vector<EntryNumber> rounds{subject.replacesAnother() ? *subject.refersTo : subject.number};
    for (int number = toInt(rounds.front()) + 1; number <= game.size(); ++number) {
        const Entry& later = game.entry(EntryNumber{number});
        if (later.kind == EntryKind::Ruling && later.refersTo == rounds.back() &&
            game.standing(later.number).counts()) {
            rounds.push_back(later.number);
        }
    }
    if (rounds.size() == 1) {
        return {};
    }
    const Game corrected = game.with(correction);
    const auto lastFought =
        std::ranges::adjacent_find(rounds, [&](EntryNumber earlier, EntryNumber round) {
            return !nextRoundOf(chartsOf(game.charts()), boardOf(*corrected.boardBefore(round)),
                                earlier);
        });
    return lastFought == rounds.end() ? std::vector<EntryNumber>{}
                                      : std::vector(lastFought + 1, rounds.end());
}

Result<Reopened> reopen(const Game& game, EntryNumber number) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    const Entry& version = game.inForce(original);
    const Ruled* ruled = ruledOf(version);
    if (ruled == nullptr) {
        return badInput("entry {} is not the result of a chart, so it can only be voided",
                        toInt(original));
    }
    const Charts& charts = chartsOf(game.charts());
    Reopened reopened{original,
                      std::dynamic_pointer_cast<const Board>(
                          std::shared_ptr<const AbstractBoard>(game.boardBefore(original))),
                      ruled->request, version.dice};
    Request& request = reopened.request;
    if (const auto followed =
            request.chart->reopen(charts, *reopened.board, *recordOf(version), request);
        !followed) {
        return badInput("{}, so void entry {}", followed.error().message, toInt(original));
    }
    for (const Input& each : request.chart->facts().inputs) {
        if (const auto* modifiers = each.as<input::Modifiers>()) {
            pickable(charts, request.chart->id()).dropUnknown(modifiers->picks(request));
        }
    }
    fillIn(charts, *reopened.board, request);
    return reopened;
}

Result<Entry> amendEntry(const Game& game, const Reopened& changed, std::string_view reason) {
    ADJ_CHECK(amendable(game, changed.number));
    const Charts& charts = chartsOf(game.charts());
    Request request = changed.request;
    ADJ_TRY(const Dice dice, diceUsed(charts, request, changed.dice));
    ADJ_TRY(const Ruling ruling, resolveWhole(charts, request, dice));
    // Shares of hits that have changed are asked for again.
    if (request.shares == ruledOf(game.inForce(changed.number))->request.shares &&
        !checkShares(rolled(charts, request, ruling))) {
        request.shares.clear();
    }
    ADJ_TRY(Entry entry, resolvedEntry(charts, *changed.board, request, dice));
    return asReplacement(std::move(entry), EntryKind::Amend, changed.number, reason);
}

Result<Entry> overruleEntry(const Game& game, EntryNumber number, const Outcome& outcome,
                            std::string_view reason) {
    if (trimmed(reason).empty()) {
        return badInput("give a reason for overruling the chart");
    }
    ADJ_TRY(Reopened past, reopen(game, number));
    if (!outcome.isLike(ruledOf(game.inForce(past.number))->outcome)) {
        return badInput("that result belongs to another chart");
    }
    past.request.shares.clear();
    const Entry& version = game.inForce(past.number);
    const Ruled& was = *ruledOf(version);
    const Names& names = recordOf(version)->names;
    const Verdict said = verdictOn(chartsOf(version.charts), was.request, was.outcome, names);
    Trace trace{.steps = {fmt::format("It was: {}: {}",
                                      actionText(chartsOf(version.charts), was.request, names),
                                      join({said.headline, said.detail}, "; "))}};
    ADJ_TRY(Entry entry, entryFor(chartsOf(game.charts()), *past.board, {past.request, outcome},
                                  past.dice, std::move(trace)));
    return asReplacement(std::move(entry), EntryKind::Overrule, past.number, reason);
}

Result<Entry> shareEntry(const Game& game, EntryNumber number, const std::vector<Share>& shares) {
    ADJ_TRY(const Reopened past, reopen(game, number));
    const Entry& version = game.inForce(past.number);
    Ruled ruled = *ruledOf(version);
    ruled.request.shares = shares;
    Trace reasons = version.trace.read();
    if (const auto ruling = resolveWhole(chartsOf(version.charts), ruled.request, past.dice);
        ruling && version.kind != EntryKind::Overrule) {
        reasons = reasonsFor(chartsOf(version.charts), ruled.request, *ruling);
    } else {
        reasons.steps.resize(std::min<std::size_t>(reasons.steps.size(), 1));
    }
    ADJ_TRY(Entry entry,
            entryFor(chartsOf(game.charts()), *past.board, ruled, past.dice, std::move(reasons)));
    entry.chance = version.chance;
    return asReplacement(std::move(entry),
                         version.kind == EntryKind::Overrule ? version.kind : EntryKind::Amend,
                         past.number, version.text);
}

} // namespace adjutant::republic
