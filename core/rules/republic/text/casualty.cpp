#include "core/rules/republic/text/casualty.h"

#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/text/wording.h"

#include <fmt/format.h>

#include <variant>

namespace adjutant::republic {

void Casualty::take(const Effect& change) {
    std::visit(Overloaded{[&](const effect::TakeHits& taken) {
                              const auto [worse, overload] = worsen(morale, taken.hits.morale);
                              morale = worse;
                              hits += taken.overload
                                          ? Hits{taken.hits.morale - overload, taken.hits.bases,
                                                 taken.hits.panic + overload}
                                          : taken.hits;
                          },
                          [&](const effect::Rallied& rallied) { morale = rallied.morale; },
                          [&](const effect::React& reacted) { reaction = reacted.reaction; },
                          [&](const effect::Destroyed&) { lost = true; },
                          [&](const effect::LoseLeader&) { lost = true; }, [](const auto&) {}},
               change);
}

std::vector<Casualty> casualtiesOf(const Board& board, const Record& record) {
    std::vector<Casualty> all;
    for (const Basis& basis : record.basis) {
        const Unit* unit = board.find(basis.unit);
        Casualty& one =
            all.emplace_back(Casualty{.name = unit == nullptr ? "a unit" : unit->label,
                                      .was = basis,
                                      .isBattery = unit != nullptr && unit->profile.isArtillery(),
                                      .isLeader = unit != nullptr && unit->profile.isLeader(),
                                      .morale = basis.morale});
        for (const Effect& change : record.effects) {
            if (unitOf(change) == basis.unit) {
                one.take(change);
            }
        }
    }
    return all;
}

std::vector<Casualty> casualtiesSeen(const Game& game, const EntryView& view,
                                     const Viewer& viewer) {
    const Board& board = boardOf(game);
    std::vector<Casualty> seen;
    for (Casualty& unit : casualtiesOf(board, *recordOf(game.entry(view.number)))) {
        const Unit* known = board.find(unit.was.unit);
        const Sight sight = view.whole
                                ? Sight::Full
                                : (known == nullptr ? Sight::None : sightOf(game, viewer, *known));
        unit.whole = sight == Sight::Full;
        unit.moraleIsKnown = unit.whole && !(view.stale && unit.hits.morale > 0);
        if (!unit.whole) {
            unit.hits = {.bases = unit.isBattery ? std::min(1, unit.hits.bases) : unit.hits.bases};
        }
        if (!unit.moraleIsKnown) {
            unit.morale = unit.was.morale = Morale::Formed;
        }
        if (sight != Sight::None) {
            seen.push_back(std::move(unit));
        }
    }
    return seen;
}

std::string retreatText(const Charts& charts, const ReactionId& reaction) {
    const auto row = findById("reaction", charts.reactions, reaction);
    return row ? fmt::format("back {}, facing {}", inchesText((*row)->inches.value),
                             (*row)->facing.value == Facing::Enemy ? "the enemy" : "away")
               : "";
}

std::string basesText(int count) {
    return count == 1 ? "one base" : counted(count, "base");
}

std::string reactionVerb(const Charts& charts, const ReactionId& reaction) {
    return replaced(midSentence(charts, reaction), "fallback", "fall back");
}

std::string fateText(const Charts& charts, const Casualty& unit, bool several) {
    const std::string is = several ? "are " : "is ";
    const std::string ending = several ? "" : "s";
    std::string loss;
    if (unit.hits.bases > 0) {
        loss = unit.isBattery ? is + "damaged" : "lose" + ending + " " + basesText(unit.hits.bases);
    }
    switch (unit.fate()) {
    case Fate::Lost:
        return is + (unit.isLeader ? "hors de combat" : "destroyed");
    case Fate::Panicked:
        return fmt::format("panic{} and must {}", ending, reactionVerb(charts, *unit.reaction));
    case Fate::Shaken:
        return listed(
            {(unit.morale < unit.was.morale ? (several ? "rally, and " : "rallies, and ") + is
                                            : is) +
                 moraleText(charts, unit.morale),
             loss});
    case Fate::Hit:
    case Fate::Unhurt:
        break;
    }
    return loss.empty() ? "take" + ending + " " + hitsText(unit.hits) : loss;
}

} // namespace adjutant::republic
