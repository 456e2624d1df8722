#include "core/game/rolls/chains.h"

#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/game/rolls/rulings.h"
#include "core/game/turn.h"

namespace adjutant {

namespace {

/// It names no target, whom the unit's player may not know of.
Check checkFor(const Game& game, const own::Definition& chart, const UnitIds& units,
               const std::string& how, Demand demand) {
    const auto lead = units.empty() ? std::nullopt : game.board().unit(units.front());
    demand.unit = lead ? std::optional(lead->id) : std::nullopt;
    return {{chart.id, lead ? lead->name : "", lead ? lead->side : game.moment().side,
             join({join({chart.label, namesOf(game.board(), {units}).actor}, ": "), how}), true,
             units},
            demand};
}

/// Nothing if the roll comes out as it did.
Result<std::optional<Entry>> playedAgain(const Game& game, EntryNumber number) {
    const own::Roll& was = *own::rollOf(game.inForce(number).detail);
    ADJ_TRY(Reopened past, reopen(game, number));
    // Dice that an earlier correction left over may be wanted again.
    if (const Dice& first = game.entry(number).dice;
        !past.request.total && past.dice.size() < first.size() &&
        std::ranges::equal(past.dice, std::span(first).first(past.dice.size()))) {
        past.dice = first;
    }
    const auto& [before, now] = std::tie(was.ruled.request.situation.as<own::Query>(),
                                         past.request.situation.as<own::Query>());
    // How many of three dice failed says nothing of two.
    if (past.request.total && before.calledCount != now.calledCount) {
        return badInput("its dice no longer fit");
    }
    const Entry& version = game.inForce(number);
    ADJ_TRY(Entry entry, version.kind == EntryKind::Overrule
                             ? overruleEntry(game, number,
                                             was.ruled.outcome.as<own::Reading>().text.value_or(""),
                                             version.text)
                             : amendEntry(game, past, "played again"));
    return entry.detail->json() == was.json() && entry.dice == version.dice
               ? std::nullopt
               : std::optional(std::move(entry));
}

} // namespace

std::vector<Check> rollsCalledFor(const Game& game) {
    std::vector<Check> checks;
    for (const auto& [call, calledBy] : game.board().rollsOwed()) {
        const std::string how = join({call.count ? counted(*call.count, "die", "dice") : "",
                                      call.plus == 0 ? "" : "at " + signedText(call.plus)},
                                     " ");
        checks.push_back(checkFor(game, *game.charts()->rulebook->chart(call.chart), call.actors,
                                  how, {.kind = Demand::Kind::AtOnce, .calledBy = calledBy}));
    }
    return checks;
}

std::vector<Check> rollsOfPhase(const Game& game) {
    const own::Rulebook& book = *game.charts()->rulebook;
    std::vector<Check> checks;
    for (const own::Definition& chart : book.charts) {
        if (chart.owed == own::Owed::Nobody) {
            continue;
        }
        const Moment now = game.moment();
        const AbstractBoard& board = game.board();
        if (const Phase* phase = findPhase(*game.charts(), now.phase);
            phase != nullptr && std::ranges::count(phase->charts, chart.id) == 0) {
            continue;
        }
        if (chart.owed == own::Owed::OnceATurn && !board.hasRolled(chart.id, {}) &&
            (now.side.empty() || now.side == board.sidesInTurn(now.turn, game.clock()).front())) {
            checks.push_back(checkFor(game, chart, {}, "", {}));
        }
        for (const BoardUnit& unit :
             chart.owed == own::Owed::EachUnit ? board.boardUnits() : BoardUnits{}) {
            if (!unit.inPlay() || (!now.side.empty() && unit.side != now.side) ||
                board.hasRolled(chart.id, unit.id)) {
                continue;
            }
            if (const auto position = own::Position::of(book, board, {{unit.id}});
                !chart.owedIf ||
                position.holds(*chart.owedIf, {position.roles()}).value_or(false)) {
                checks.push_back(checkFor(game, chart, {unit.id}, "", {}));
            }
        }
    }
    return checks;
}

std::vector<Check> restOfChain(const Game& game, EntryNumber number) {
    std::vector<Check> checks = rollsCalledFor(game);
    std::erase_if(checks, [&](const Check& check) {
        return game.firstStepOf(*check.demand.calledBy) != game.firstStepOf(number);
    });
    return checks;
}

std::vector<Entry> lookUpsAfter(const Game& game, const Entry& roll) {
    constexpr std::size_t mostInARow = 20;
    const auto readsItself = [&](const ChartId& id) {
        const own::Definition* chart = game.charts()->rulebook->chart(id);
        return chart != nullptr && chart->readsItself();
    };
    if (std::ranges::none_of(game.board().rollsOwed(), [&](const own::OwedRoll& owed) {
            return readsItself(owed.call.chart);
        })) {
        return {};
    }
    std::vector<Entry> followers;
    Game ahead = game.with(roll);
    for (auto next = rollCalledFor(ahead, EntryNumber{ahead.size()});
         next && readsItself(next->chart->id()) && followers.size() < mostInARow;
         next = rollCalledFor(ahead, EntryNumber{ahead.size()})) {
        auto read = rulingEntry(ahead, *next, {});
        if (!read) {
            break;
        }
        read->follows = true;
        ahead.addDraft(followers.emplace_back(std::move(*read)));
    }
    return followers;
}

std::vector<Entry> replayChain(const Game& game, const Entry& correction) {
    const Entry& subject = game.subjectOf(correction);
    const EntryNumber corrected = subject.replacesAnother() ? *subject.refersTo : subject.number;
    std::vector<Entry> followers;
    std::optional<Game> ahead;
    for (EntryNumber number{toInt(corrected) + 1}; toInt(number) <= game.size();
         number = EntryNumber{toInt(number) + 1}) {
        const Entry& later = game.entry(number);
        if (later.kind != EntryKind::Ruling || !later.refersTo || !game.standing(number).counts() ||
            game.firstStepOf(number) != game.firstStepOf(corrected)) {
            continue;
        }
        if (!ahead) {
            ahead.emplace(game.with(correction));
        }
        auto again = playedAgain(*ahead, number)
                         .value_or(Entry{.kind = EntryKind::Void,
                                         .refersTo = number,
                                         .text = "it is no longer called for with those dice"});
        if (again) {
            again->follows = true;
            ahead->addDraft(followers.emplace_back(std::move(*again)));
        }
    }
    return followers;
}

} // namespace adjutant
