#include "core/rules/eia/play/naval_chart.h"

#include "core/base/json.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/text/wording.h"
#include "core/rules/eia/units/army_text.h"
#include "core/rules/eia/units/muster.h"

namespace adjutant::eia {

namespace {

Part partOf(Role role) {
    return role == Role::Attacker ? Part::Actor : Part::Target;
}

const Fleets& fleetsOf(const Request& request) {
    return request.situation.as<Fleets>();
}

Input typedNavyInput(Role role) {
    const std::string name = nameOf(role);
    return {.name = name,
            .help = "ships=25,fleets=1,nation=spain,admiral=yes,name=…",
            .kind = input::Words{OptionKind::Value},
            .givenBy = partOf(role),
            .read = [role, name](const ChartSet& charts, const UnitList&, const Options& options,
                                 Request& request) -> Result<> {
                ADJ_TRY(Options words, readPairs(options.get(name).value_or(""),
                                                 {"ships", "fleets", "nation", "admiral", "name"}));
                if (!words.has("name")) {
                    words.add("name", capitalized(name));
                }
                ADJ_TRY(request.situation.as<Fleets>().navies[role],
                        readNavy(chartsOf(charts), words));
                return {};
            }};
}

std::vector<Input> navalInputs() {
    std::vector<Input> inputs;
    for (const Role role : bothRoles) {
        inputs.push_back(
            {nameOf(role) + "-unit", capitalized(nameOf(role)),
             "Power:Name of a fleet or leader of the campaign; the first leader commands",
             input::Units{.part = partOf(role), .several = true, .ofAnySide = true}});
        inputs.push_back(typedNavyInput(role));
    }
    inputs.push_back({.name = "place",
                      .help = "Where the battle is fought, for its name",
                      .kind = input::Words{OptionKind::Value},
                      .read = [](const ChartSet&, const UnitList&, const Options& options,
                                 Request& request) -> Result<> {
                          ADJ_TRY(request.situation.as<Fleets>().place,
                                  readPlace(options.get("place").value_or("")));
                          return {};
                      }});
    // Whoever lists the dice lists them all, though the window passes over those that cannot
    // matter.
    inputs.push_back({.name = "dice",
                      .help = "The dice in the order rolled, such as 4,2,5,3",
                      .kind = input::Words{OptionKind::Value},
                      .read = [](const ChartSet&, const UnitList&, const Options&,
                                 Request& request) -> Result<> {
                          request.situation.as<Fleets>().needless = NeedlessDice::Rolled;
                          return {};
                      }});
    return inputs;
}

Result<NavalBattle> battleFor(const ChartSet& charts, const Request& request) {
    const Fleets& fleets = fleetsOf(request);
    for (const Role role : bothRoles) {
        if (fleets.navies[role].squadrons.empty()) {
            return badInput(
                "give either --{0}, such as ships=25,fleets=1,nation=spain, or --{0}-unit",
                nameOf(role));
        }
        ADJ_CHECK(checkNavy(fleets.navies[role]));
    }
    return NavalBattle(chartsOf(charts), fleets.navies, fleets.needless);
}

void warnOfNavies(const Both<Navy>& navies, Tracer tracer) {
    for (const Role role : bothRoles) {
        if (const std::string& name = navies[role].admiralsName;
            !name.empty() && matchKey(name).find("nelson") == std::string::npos) {
            tracer.warn("{} counts as an admiral, which in the rules only Nelson is", name);
        }
    }
    if (!navies.attacker.units.empty() && navies.attacker.side == navies.defender.side) {
        tracer.warn("{} is on both sides", navies.attacker.side);
    }
}

class NavalChart final : public Chart {
public:
    NavalChart()
        : Chart({.id = navalChart,
                 .title = "Naval battle",
                 .inputs = navalInputs(),
                 .die = DieSize::D6,
                 .players = PlayersMay::Nothing,
                 .oddsOrder = OddsOrder::AsCounted}) {}

    Result<> checkUnits(const UnitList& board, const Request& request) const override {
        for (const Role role : bothRoles) {
            if (const UnitIds units = request.participants.in(partOf(role)); !units.empty()) {
                ADJ_CHECK(navyOf(boardOf(board).campaign(), units));
            }
        }
        return {};
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        for (const Role role : bothRoles) {
            if (const UnitIds units = request.participants.in(partOf(role)); !units.empty()) {
                Navy& navy = request.situation.as<Fleets>().navies[role];
                navy = navyOf(boardOf(board).campaign(), units).value_or(navy);
            }
        }
        return {};
    }

    Result<Ruling> playDice(const ChartSet& charts, const Request& request,
                            const Dice& dice) const override {
        ADJ_TRY(const NavalBattle battle, battleFor(charts, request));
        Ruling ruling{.dice = dice};
        warnOfNavies(battle.navies(), Tracer(ruling.trace));
        NavalBattle::State state;
        // The dice after an empty cell wait until it is entered.
        std::size_t used = 0;
        for (; used < dice.size() && battle.needs(state); ++used) {
            state = battle.advance(state, dice[used], {});
        }
        ADJ_TRY(state, play(battle, std::span(dice).first(state.unfilled ? used : dice.size()),
                            Tracer(ruling.trace)));
        ruling.needs = battle.needs(state);
        ruling.missing = state.unfilled;
        if (!ruling.needs) {
            ruling.outcome = Outcome(battle.outcome(state, Tracer(ruling.trace)));
        }
        return ruling;
    }

    Result<Odds> countOdds(const ChartSet& charts, const Request& request,
                           const Dice& soFar) const override {
        ADJ_TRY(const NavalBattle battle, battleFor(charts, request));
        ADJ_TRY(const auto state, play(battle, soFar, Tracer()));
        Odds all;
        for (const auto& [result, probability] : exactOdds(battle, state)) {
            all.push_back({Outcome(result), probability});
        }
        return all;
    }

    /// With cells yet to be entered, other dice might have given the same.
    std::optional<double> chanceOf(const ChartSet& charts, const Request& request,
                                   const Outcome& outcome) const override {
        const auto all = countOdds(charts, request, {});
        return all && all->front().outcome.as<NavalBattle::Outcome>()
                   ? Chart::chanceOf(charts, request, outcome)
                   : std::nullopt;
    }

    Strings rollers(const ChartSet& charts, const UnitList& /*board*/, const Request& request,
                    const Dice& dice) const override {
        const NavalBattle battle(chartsOf(charts), fleetsOf(request).navies,
                                 fleetsOf(request).needless);
        Strings sides;
        for (NavalBattle::State state; sides.size() < dice.size() && battle.next(state);) {
            sides.push_back(battle.navies()[battle.next(state)->role].side);
            state = battle.advance(state, dice[sides.size() - 1], {});
        }
        sides.resize(dice.size());
        return sides;
    }

    Result<DetailPtr> record(const ChartSet& charts, const UnitList& /*board*/, const Ruled& ruled,
                             Tracer tracer) const override {
        const auto& [navies, place, needless] = fleetsOf(ruled.request);
        auto made = std::make_shared<Record>();
        made->event = Event::Naval;
        SeaFight& fight =
            made->naval.emplace(SeaFight{.navies = navies,
                                         .place = place,
                                         .result = ruled.outcome.as<NavalBattle::Outcome>().value(),
                                         .needless = needless});
        fight.awards = fight.rules(chartsOf(charts)).awards(fight.result, tracer);
        for (const Role role : bothRoles) {
            sink(fight.navies[role], fight.result.losses[role]);
        }
        made->ruled = ruled;
        return made;
    }

    Json json(const Outcome& outcome) const override {
        const auto& result = outcome.as<NavalBattle::Outcome>();
        return result ? Json::parse(resultJson(*result)) : Json();
    }

    std::string sayAction(const ChartSet& /*charts*/, const Request& request,
                          const Names& /*names*/) const override {
        const Both<Navy>& navies = fleetsOf(request).navies;
        return navies.attacker.name + " attacks " + navies.defender.name + " at sea";
    }

    Verdict sayOutcome(const ChartSet& /*charts*/, const Request& request, const Outcome& outcome,
                       const Names& /*names*/) const override {
        const auto& result = outcome.as<NavalBattle::Outcome>();
        if (!result) {
            return {"not entered", "not entered"};
        }
        const Both<Navy>& navies = fleetsOf(request).navies;
        const auto victor = victorOf(result->outcome);
        const std::string headline =
            victor ? navies[*victor].name + " wins" : "both navies are sunk";
        return {headline, headline,
                fmt::format("{} loses {}, {} {}", navies.attacker.name,
                            counted(result->losses.attacker, "ship"), navies.defender.name,
                            result->losses.defender)};
    }

    std::string oddsInSum(const Request& request, const Odds& odds) const override {
        std::vector<Chance<NavalBattle::Outcome>> results;
        for (const auto& [outcome, probability] : odds) {
            results.push_back({outcome.as<NavalBattle::Outcome>(), probability});
        }
        const Both<Navy>& navies = fleetsOf(request).navies;
        return oddsText(results, {navies.attacker.name, navies.defender.name});
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {transposed(displayTable(charts, "naval"))};
    }

    Strings method(const ChartSet& /*charts*/) const override {
        return {"Each side rolls for the wind gauge, and the higher fires first. Its die gives the "
                "share of its ships that each sink an enemy."};
    }

private:
    Situation blankSituation() const override { return Situation(Fleets{}); }
};

} // namespace

const Chart& navalBattleChart() {
    static const NavalChart chart;
    return chart;
}

Request navalRequest(Fleets fleets) {
    Request request = navalBattleChart().blank();
    request.participants = {fleets.navies.attacker.units, fleets.navies.defender.units};
    request.situation = Situation(std::move(fleets));
    return request;
}

Ruled ruledOf(const SeaFight& fight) {
    Fleets fleets{fight.navies, fight.place, fight.needless};
    for (const Role role : bothRoles) {
        for (Squadron& fleet : fleets.navies[role].squadrons) {
            fleet.sunk = 0;
        }
    }
    return {navalRequest(std::move(fleets)), Outcome(NavalBattle::Outcome(fight.result))};
}

} // namespace adjutant::eia
