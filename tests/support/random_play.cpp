#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/rolls/checks.h"
#include "core/game/rolls/rulings.h"
#include "core/game/undo.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/naval_chart.h"
#include "core/rules/eia/rules.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/tables/modifiers.h"
#include "core/units/formations.h"
#include "tests/support/campaigns.h"
#include "tests/support/games.h"
#include "tests/support/random_situation.h"

namespace adjutant::test {
namespace {

int below(std::mt19937& random, auto count) {
    return static_cast<int>(random() % std::max<std::size_t>(1, count));
}

const auto& anyOf(std::mt19937& random, const auto& items) {
    return items[below(random, items.size())];
}

Command randomBattleStep(const Game& game, std::mt19937& random) {
    using namespace eia;
    const Battle* now = boardOf(game).battle();
    const Role role = anyOf(random, bothRoles);
    if (now == nullptr) {
        return battle(randomBattle(random));
    }
    if (!now->state) {
        return [role, order = Order{anyOf(random, chartsOf(game.charts()).chits[role]), 1}](
                   const Game& later) { return sealEntry(later, role, order); };
    }
    if (now->isDayOver()) {
        return now->state->outcome == Ending::Undecided ? anotherDayEntry : endBattleEntry;
    }
    if (below(random, 8) == 0) {
        return [role](const Game& later) { return guardEntry(later, role, 1); };
    }
    return [die = Die{below(random, 6) + 1}](const Game& later) { return rollEntry(later, die); };
}

} // namespace

Request randomRequest(const ChartSet& charts, const Chart& chart, std::mt19937& random) {
    Request request = chart.blank();
    const Overloaded fill{
        [&](const input::Choice& choice) {
            Offers offers = choice.offers(charts);
            std::erase_if(offers, [](const Offer& offer) { return offer.id.empty(); });
            choice.set(request, anyOf(random, offers).id);
        },
        [&](const input::Count& count) { count.value(request) = below(random, count.most + 1); },
        [&](const input::Distance& distance) {
            distance.value(request) = Inches{below(random, 30) / 2.0};
        },
        [&](const input::Flag& flag) { flag.value(request) = below(random, 2) == 0; },
        [&](const input::Modifiers& modifiers) {
            for (const ChartModifier* offered : chart.menu(charts).offered) {
                const int count = std::min(offered->most, 2 + below(random, 3));
                if (below(random, 4) == 0 && (count > 1 || !modifiers.isMassed(offered->id))) {
                    chart.menu(charts).pick(modifiers.picks(request), *offered, count);
                }
            }
        },
        [&](const input::Figure& figure) {
            figure.text(request) = anyOf(random, figure.headings).id;
        },
        [&](const input::Text& text) {
            text.value(request) = anyOf(random, Strings{"", "the ford"});
        },
        [&](const input::WhichDice& dice) {
            dice.text(request) = anyOf(random, Strings{"1d6", "3d6", "d66", "d0-9", "1d20"});
        },
        [](const auto&) {}};
    for (const Input& each : chart.facts().inputs) {
        std::visit(fill, each.kind);
    }
    return request;
}

Command randomRuling(const Game& game, const Chart& chart, std::mt19937& random) {
    const ChartSet& charts = *game.charts();
    const AbstractBoard& board = game.board();
    const BoardUnits units = board.boardUnits();
    Request request = randomRequest(charts, chart, random);
    for (const Part part : {Part::Actor, Part::Target}) {
        UnitIds party;
        for (int tries = 0; tries < 4 && !units.empty(); ++tries) {
            const BoardUnit& unit = anyOf(random, units);
            if (unit.inPlay() && canPlay(chart, part, board, unit.id) &&
                (party.empty() || (chart.unitsIn(part)->several && tries == 3))) {
                party.push_back(unit.id);
            }
        }
        request.participants.set(part, party);
    }
    for (const Check& check : chart.input("continue") != nullptr && below(random, 3) > 0
                                  ? checksOwed(game)
                                  : std::vector<Check>{}) {
        if (check.demand.kind == Demand::Kind::AtOnce) {
            request = need(requestFor(game, check));
        }
    }
    if (const auto divisions = divisionsOf(units);
        chart.input("unit") != nullptr && chart.input("unit")->as<input::Formation>() != nullptr &&
        !divisions.empty()) {
        request.participants.division = anyOf(random, divisions);
    }
    fillIn(charts, board, request);
    Roller roller(random());
    return [request, dice = rollRest(charts, request, {}, roller).value_or(Dice{})](
               const Game& now) { return rulingEntry(now, request, dice); };
}

std::string randomBattle(std::mt19937& random) {
    std::string line = fmt::format(
        "--terrain {}", anyOf(random, Strings{"clear", "forest", "mountain", "desert", "marsh"}));
    for (const char* option :
         {" --river", " --rule cavalry-superiority", " --rule bombardment", " --rule guard"}) {
        line += below(random, 2) == 0 ? option : "";
    }
    for (const char* side : {"attacker", "defender"}) {
        const int factors = 3 + below(random, anyOf(random, std::array{8, 30, 90}));
        line += fmt::format(" --{} "
                            "factors={},cavalry={},artillery={},guard={},flank={},morale={}.{},"
                            "strategic={},tactical={},corps=2,max-corps={},nation={}",
                            side, factors, below(random, factors / 2), below(random, factors / 4),
                            below(random, factors / 4), 1 + below(random, factors - 1),
                            1 + below(random, 4), below(random, 10), below(random, 6),
                            below(random, 6), 1 + below(random, 3),
                            anyOf(random, Strings{"france", "austria", "russia", "turkey"}));
        if (below(random, 3) == 0) {
            line += fmt::format(" --{}-column factors={},cavalry={},strategic={}", side,
                                4 + below(random, 20), below(random, 5), below(random, 6));
        }
    }
    return line;
}

Command randomCommand(const Game& game, std::mt19937& random) {
    const bool battles = &game.rules() == &eia::rules();
    const EntryNumber past{1 + below(random, game.size())};
    switch (below(random, 16)) {
    case 0:
    case 1:
        return nextPhaseEntry;
    case 2:
        return undoEntry;
    case 3:
        return redoEntry;
    case 4:
        return note(fmt::format("Note {}", random()));
    case 5:
        return [past](const Game& now) { return voidEntry(now, past, "at random"); };
    case 6:
        if (battles) {
            return amendmentOfOneStep(toInt(past), Die{1 + below(random, 6)});
        }
        return amendment(toInt(past),
                         fmt::format("--dice {},{}", 1 + below(random, 10), 1 + below(random, 10)));
    case 7:
        if (battles) {
            return [](const Game& now) { return fogEntry(now, !now.hasFog()); };
        }
        return [id = UnitId{1 + below(random, republic::boardOf(game).units().size())}](
                   const Game& now) {
            return republic::setStateEntry(
                now, id, [](republic::Condition& state) { state = {.bases = 6}; }, "rested");
        };
    default:
        return battles ? randomBattleStep(game, random)
                       : randomRuling(game, *anyOf(random, republic::allCharts()), random);
    }
}

} // namespace adjutant::test
