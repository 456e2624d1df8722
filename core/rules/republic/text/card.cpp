#include "core/rules/republic/text/card.h"

#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/charts/rally.h"
#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/play/reactions.h"
#include "core/rules/republic/text/casualty.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/units/stats.h"

namespace adjutant::republic {

namespace {

std::string briefOf(const Charts& charts, const Casualty& unit) {
    const std::string hits = unit.hits.any() ? hitsText(unit.hits) : "";
    if (unit.lost || unit.reaction) {
        return join({hits, unit.lost ? (unit.isLeader ? "hors de combat" : "destroyed")
                                     : reactionVerb(charts, *unit.reaction)});
    }
    return hits.empty()
               ? moraleText(charts, unit.was.morale) + " → " + moraleText(charts, unit.morale)
               : join({hits, unit.moraleIsKnown ? moraleText(charts, unit.morale) : ""});
}

std::string orderFor(const Charts& charts, const Casualty& unit) {
    if (unit.lost) {
        return fmt::format("Take {} off the table", unit.name);
    }
    Strings parts;
    const auto it = [&] { return parts.empty() ? unit.name : "it"; };
    if (unit.hits.bases > 0) {
        parts.push_back(
            unit.isBattery
                ? fmt::format("mark {} on {}",
                              unit.whole ? counted(unit.hits.bases, "base hit") : "the damage",
                              it())
                : fmt::format("take {} off {}", basesText(unit.hits.bases), it()));
    }
    if (unit.morale != unit.was.morale) {

        parts.push_back(unit.morale == Morale::Formed
                            ? "take the marker off " + it()
                            : fmt::format("put a {} marker on {}",
                                          nameOf(chipOf(charts, unit.morale).marker), it()));
    }
    if (const std::string retreat = unit.reaction ? retreatText(charts, *unit.reaction) : "";
        !retreat.empty()) {
        parts.push_back(fmt::format("move {} {}", it(), retreat));
    }
    return capitalized(listed(parts));
}

UnitChange changeOf(const Charts& charts, const Casualty& unit) {
    UnitChange change{.name = unit.name, .unit = unit.was.unit, .order = orderFor(charts, unit)};
    if (unit.isLeader) {
        change.note = unit.lost ? "hors de combat" : "unhurt";
        return change;
    }
    change.hits = unit.hits.any() && (unit.whole || !unit.isBattery) ? hitsText(unit.hits) : "";
    if (unit.moraleIsKnown) {
        change.before = chipOf(charts, unit.was.morale);
        change.after = chipOf(charts, unit.morale);
    }
    if (unit.hits.bases > 0 && !unit.isBattery && unit.whole) {
        change.note = fmt::format("{} → {} bases", unit.was.bases,
                                  std::max(0, unit.was.bases - unit.hits.bases));
    }
    return change;
}

/// In the brief: of two parties, either might have been hit.
enum class Whom { Understood, Named };

/// The headline names those whom it struck hardest.
void tellCasualties(const Charts& charts, const std::vector<Casualty>& units, Whom whom,
                    Card& card) {
    const auto worst = std::ranges::max_element(units, {}, &Casualty::fate);
    if (worst == units.end() || worst->fate() == Fate::Unhurt) {
        return;
    }
    Strings names;
    for (const Casualty& unit : units) {
        if (unit.fate() == worst->fate() &&
            fateText(charts, unit, true) == fateText(charts, *worst, true)) {
            names.push_back(unit.name);
        }
        if (const std::string order = orderFor(charts, unit); !order.empty()) {
            card.orders.push_back(order);
        }
    }
    card.headline = listed(names) + " " + fateText(charts, *worst, names.size() > 1);
    card.brief = join({whom == Whom::Named ? listed(names) : "", briefOf(charts, *worst)}, ": ");
    card.harm = worst->lost ? Harm{worstHarm} : std::max(card.harm, harmOf(worst->hits));
}

std::string shortName(const Board& board, const UnitIds& party) {
    const Unit* lead = board.leadOf(party);
    return lead == nullptr
               ? ""
               : lead->label + (party.size() > 1 ? fmt::format(" +{}", party.size() - 1) : "");
}

} // namespace

Card rulingCard(const Game& game, const EntryView& view, const Viewer& viewer) {
    const Board& board = boardOf(game);
    const Entry& entry = game.entry(view.number);
    const Charts& charts = chartsOf(entry.charts);
    const Record& record = *recordOf(entry);
    std::vector<Casualty> units = casualtiesSeen(game, view, viewer);
    Card card;
    if (!view.whole) {
        for (const Casualty& unit : units) {
            if (unit.fate() != Fate::Unhurt) {
                card.orders.push_back(card.units.emplace_back(changeOf(charts, unit)).order);
            }
        }
        std::erase(card.orders, "");
        return card;
    }
    if (!record.ruled) {
        std::ranges::transform(units, std::back_inserter(card.units),
                               [&](const Casualty& unit) { return changeOf(charts, unit); });
        tellCasualties(charts, units, Whom::Understood, card);
        return card;
    }
    const Request& request = record.ruled->request;
    const Participants& parties = request.participants;
    const Names names = namesIn(board, record);
    const Verdict said = verdictOn(charts, request, record.ruled->outcome, names);
    const auto* fought = facet<Melee>(request.chart);
    const std::string actor = shortName(board, parties.actors);
    const std::string target = shortName(board, parties.targets);
    card = {.who = actor.empty() || target.empty() ? actionText(charts, request, names)
                                                   : actor + " → " + target,
            .brief = said.headline,
            .harm = said.harm};

    // A division moves as one, and those who only fired or stood near are not touched.
    std::erase_if(units, [&](const Casualty& unit) {
        const bool fights =
            fought != nullptr || std::ranges::count(parties.targets, unit.was.unit) > 0;
        return parties.division || (unit.fate() == Fate::Unhurt && !fights);
    });
    tellCasualties(charts, units, actor.empty() || target.empty() ? Whom::Understood : Whom::Named,
                   card);
    const bool toldByUnits = !card.headline.empty();
    if (request.chart.get() == &rallyChart() && !actor.empty() &&
        std::ranges::none_of(units,
                             [](const Casualty& unit) { return unit.morale < unit.was.morale; })) {
        card.who = actor + " fails to rally";
    }
    if (!toldByUnits) {
        card.headline = nameOr(said.fate, capitalized(said.headline));
        card.headline = said.fate.starts_with(names.actor) && !names.actor.empty()
                            ? card.headline
                            : capitalized(card.headline);
    }
    if (!said.detail.empty() &&
        (!toldByUnits || (fought != nullptr && (actor.empty() || target.empty())))) {
        card.orders.push_back(capitalized(said.detail));
    }
    if (fought != nullptr && toldByUnits) {
        const auto standing = fought->stateAfter(record.ruled->outcome);
        if (standing.breakthrough) {
            card.orders.push_back(parties.actors.size() > 1
                                      ? "The attackers break through"
                                      : nameOr(actor, "The attacker") + " breaks through");
        } else if (std::ranges::count(units, Fate::Panicked, &Casualty::fate) +
                       std::ranges::count(units, Fate::Lost, &Casualty::fate) ==
                   0) {
            card.headline += "; " + said.headline;
            card.brief += standing.goesOn ? "; fight on" : "";
        }
    }
    std::ranges::stable_sort(units, std::greater(), &Casualty::fate);
    for (const Casualty& unit : units) {
        if (unit.fate() != Fate::Unhurt) {
            card.units.push_back(changeOf(charts, unit));
        } else if (!card.units.empty() && card.units.back().note == "unhurt") {
            card.units.back().name += ", " + unit.name;
        } else {
            card.units.push_back({.name = unit.name, .note = "unhurt"});
        }
    }
    return card;
}

Card sideCard(const Game& game, std::span<const EntryView> entries) {
    std::map<Harm, std::map<std::string, Strings>, std::greater<>> heldBack;
    int count = 0;
    for (const EntryView& view : entries) {
        const Entry& entry = game.entry(view.number);
        const Ruled& ruled = *ruledOf(entry);
        const std::string name = nameOr(namesIn(boardOf(game), *recordOf(entry)).actor, "a unit");
        if (const Verdict said =
                verdictOn(chartsOf(entry.charts), ruled.request, ruled.outcome, {name});
            said.harm != Harm{}) {
            heldBack[said.harm][said.fate.substr(name.size())].push_back(name);
            ++count;
        }
    }
    const std::string& struck =
        ruledOf(game.entry(entries.front().number))->request.chart->facts().once.struck;
    Card card{.who = counted(static_cast<int>(entries.size()), "unit") + " rolled",
              .headline = count == 0 ? "Nobody is " + struck
                                     : fmt::format("{} of {} {} {}", count, entries.size(),
                                                   count == 1 ? "is" : "are", struck),
              .harm = heldBack.empty() ? Harm{} : heldBack.begin()->first};
    for (const auto& [harm, fates] : heldBack) {
        for (const auto& [fate, names] : fates) {
            card.orders.push_back(listed(names) + fate);
        }
    }
    card.brief = card.orders.size() == 1 ? card.orders.front() : card.headline;
    return card;
}

} // namespace adjutant::republic
