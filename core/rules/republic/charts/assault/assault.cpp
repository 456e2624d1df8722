#include "core/rules/republic/charts/assault/assault.h"

#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/game/rolls/rulings.h"
#include "core/rules/republic/charts/assault/assault_rounds.h"
#include "core/rules/republic/charts/chart_of.h"
#include "core/rules/republic/charts/maneuver.h"
#include "core/rules/republic/play/reactions.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/tables/modifiers.h"

#include <map>

namespace adjutant::republic {

static void fields(auto& io, AssaultSide& v) {
    fields(io, v.troops);
    io.optional("with", v.picks);
    io.optional("supports", v.supports);
}

static void fields(auto& io, Assault& v) {
    io("column", v.column);
    io("arm", v.arm);
    io.optional("all_out", v.allOut);
    io("attacker", v.attacker);
    io("defender", v.defender);
    io.optional("rounds_fought", v.roundsFought);
    io.optional("one_round", v.oneRound);
}

static void fields(auto& io, AssaultSideResult& v) {
    io("morale", v.morale);
    io("base_hits", v.baseHits);
    io("panic_hits", v.panicHits);
    io("reaction", v.reaction);
    io.optional("support_panics", v.supportPanics);
}

static void fields(auto& io, AssaultResult& v) {
    io("rounds", v.rounds);
    io("end", v.end);
    io("breakthrough", v.breakthrough);
    io("attacker", v.attacker);
    io("defender", v.defender);
}

/// What its first unit took, with morale hits past demoralized already counted as panic hits.
static Hits hitsTaken(const AssaultSide& side, const AssaultSideResult& result) {
    return {std::max(0, toInt(result.morale) - toInt(side.troops.morale)), result.baseHits,
            result.panicHits};
}

static std::string action(const Charts& charts, const Assault& assault, const Names& names) {
    const auto who = [&](const std::string& name, const AssaultSide& side, std::string_view what) {
        return nameOr(name, fmt::format("{} {}", midSentence(charts, side.troops.grade), what));
    };
    const std::string attacker = who(names.actor, assault.attacker, nameOf(assault.arm));
    return fmt::format("{} assaults {}{}{}", names.actor.empty() ? capitalized(attacker) : attacker,
                       who(names.target, assault.defender, "troops"),
                       assault.allOut ? " all out" : "",
                       assault.oneRound ? fmt::format(", round {}", assault.roundsFought + 1) : "");
}

static Verdict verdict(const Charts& charts, const Assault& assault, const AssaultResult& result,
                       const Names& names) {
    const Hits onAttacker = hitsTaken(assault.attacker, result.attacker);
    const Hits onDefender = hitsTaken(assault.defender, result.defender);
    const auto sideText = [&](const std::string& name, const Hits& hits,
                              const AssaultSideResult& side) {
        if (!hits.any()) {
            return std::string();
        }
        return listed({fmt::format("{} takes {}", name, hitsText(hits)),
                       hits.morale > 0 ? "is " + moraleText(charts, side.morale) : "",
                       side.reaction ? "must " + reactionText(charts, *side.reaction) : ""});
    };
    Verdict said;
    said.detail =
        join({sideText(nameOr(names.actor, "the attacker"), onAttacker, result.attacker),
              sideText(nameOr(names.target, "the defender"), onDefender, result.defender)},
             "; ");
    if (!result.end) {
        said.brief = "Fight on";
        said.harm = Harm{(onDefender.any() ? 1 : 0) - (onAttacker.any() ? 1 : 0)};
        said.headline = "the fight goes on";
    } else if (result.end == AssaultEnd::BreakOff) {
        said.brief = "Break off";
        said.headline = "the assault breaks off";
    } else if (result.attacker.panics() && result.defender.panics()) {
        said.brief = "Both panic";
        said.harm = Harm{2};
        said.headline = "both sides panic";
    } else {
        const bool attacker = result.attacker.panics();
        const Hits& hits = attacker ? onAttacker : onDefender;
        said.brief = (attacker ? "A " : "D ") +
                     (hits.panic > 0 ? hitsText({0, hits.bases, hits.panic}) : "panics");
        said.headline = attacker ? "the attacker panics" : "the defender panics";
        said.harm = Harm{(attacker ? -1 : 1) * std::max(2, toInt(harmOf(hits)))};
    }
    if (result.breakthrough) {
        said.headline += ", with a breakthrough";
    }
    return said;
}

namespace {

/// The option for each ShareOf.
constexpr auto shareOptions = nameList("share", "share-total", "share-each");

Result<> readShares(const ChartSet& /*charts*/, const UnitList& board, const Options& options,
                    Request& request) {
    Shares shares;
    for (const ShareOf kind : valuesOf<ShareOf>()) {
        for (const auto& typed : options.all(std::string(shareOptions.at(toInt(kind))))) {
            const auto equals = typed.rfind('=');
            const auto hits = equals == std::string::npos
                                  ? std::nullopt
                                  : parseHits(trimmed(typed.substr(equals + 1)));
            if (!hits) {
                return badInput("write a share as UNIT=HITS, such as 'Iron Brigade=1P 1B', not {}",
                                inQuotes(typed));
            }
            ADJ_TRY(const UnitId unit, board.pickUnit(typed.substr(0, equals)));
            shares.push_back({unit, *hits, kind});
        }
    }
    request.sharing = asSharing(std::move(shares));
    return {};
}

Input shareInput(ShareOf kind, const std::string& help) {
    return {.name = std::string(shareOptions.at(toInt(kind))),
            .help = "UNIT=HITS: " + help,
            .kind = input::Words{OptionKind::Repeatable},
            .read = readShares};
}

Offers kindsOfAssault(const ChartSet& anyCharts) {
    const Charts& charts = chartsOf(anyCharts);
    Offers kinds;
    for (const AssaultColumn& column : charts.get<AssaultTables>().columns) {
        const auto note = charts.labels.note(column.id.text);
        kinds.push_back({column.id.text, charts.labels.of(column.id),
                         note.value.empty() ? "" : note.mark(note.value)});
    }
    return kinds;
}

std::vector<Input> assaultInputs() {
    input::Choice kind =
        rowChoice({}, Bound<AssaultColumnId>(&Assault::column), input::Choice::Usual::Middle);
    kind.offers = kindsOfAssault;
    kind.saysWho = false;
    std::vector<Input> inputs{
        {"continue", "Assault", "Fight the next round of the assault left open by this entry",
         input::EarlierRound{}},
        {"column", "Column", "attacker-advantage, pitched-battle or defender-advantage", kind},
        {"arm", "Arm", "The attacker's arm: infantry or cavalry",
         enumChoice(Bound<Arm>(&Assault::arm))},
        {"all-out", "All-out", "An all-out assault", input::Flag{Bound<bool>(&Assault::allOut)}},
        {"one-round", "", "Fight one round and leave the assault open",
         input::Flag{Bound<bool>(&Assault::oneRound)}},
        shareInput(ShareOf::Cell, "a unit's share of the cell's hits on its side"),
        shareInput(ShareOf::Total, "the same, with the first unit's hits from the natural dice"),
        shareInput(ShareOf::Each, "every unit takes the cell's M and P, and its share of the B")};
    for (const Part part : {Part::Actor, Part::Target}) {
        const bool attacks = part == Part::Actor;
        const std::string name = attacks ? "attacker" : "defender";
        const auto side = attacks ? &Assault::attacker : &Assault::defender;
        inputs.insert(
            inputs.end(),
            {{name, asWords(name), "A unit on this side; the first leads",
              unitsOfKind(part, attacks ? isBrigade : isTroops, true)},
             gradeInput(Bound<GradeId>(side, &AssaultSide::troops, &Troops::grade), name, part),
             moraleInput(Bound<Morale>(side, &AssaultSide::troops, &Troops::morale), name, part),
             modifiersInput(Bound<Picks>(side, &AssaultSide::picks), name)});
    }
    return inputs;
}

Shapes assaultShapes() {
    Shapes shapes{{"assault", {true, true, {"less"}, {"infantry", "cavalry"}}}};
    for (const std::string kind : {"attacker-advantage", "pitched-battle", "defender-advantage"}) {
        shapes["assault-" + kind] = {.openRows = true,
                                     .openColumns = true,
                                     .fixedColumns = {"infantry", "cavalry"},
                                     .optionalHeadings = {"difference", "infantry", "cavalry"}};
    }
    return shapes;
}

void fillInSide(const Board& board, const UnitIds& units, AssaultSide& side) {
    if (const Unit* lead = board.leadOf(units)) {
        side.troops = lead->troops();
    }
    side.supports.clear();
    for (std::size_t i = 1; i < units.size() && board.find(units[i]) != nullptr; ++i) {
        side.supports.push_back(board.find(units[i])->troops());
    }
}

/// The next unit takes the lead from one that was destroyed.
Result<> dropDestroyed(const Board& board, Request& round) {
    const auto lost = [&](UnitId id) {
        return board.find(id) == nullptr || !board.find(id)->inPlay();
    };
    for (UnitIds* side : {&round.participants.actors, &round.participants.targets}) {
        if (!side->empty() && std::ranges::all_of(*side, lost)) {
            return badInput("one side of the assault of entry {} is destroyed",
                            toInt(*round.continues));
        }
        std::erase_if(*side, lost);
    }
    return {};
}

/// What the side adds to its die: "+2".
std::string netModifier(const Charts& charts, const AssaultSide& side) {
    const auto grade = findById("grade", charts.grades, side.troops.grade);
    return fmt::format(
        "{:+}",
        (grade ? (*grade)->assaultModifier.value : 0) +
            sumModifiers(charts, {"assault"}, side.picks, side.troops.morale, Tracer()).total);
}

/// The highest of the chart's outnumber-N-1 that so many bases to one reach.
void tickOutnumbers(const Charts& charts, int toOne, Picks& picks) {
    constexpr int highest = 9;
    const ModifierMenu menu = pickable(charts, assaultChart().id());
    bool isTicked = false;
    for (int ratio = highest; ratio > 1; --ratio) {
        if (const ModifierId id{fmt::format("outnumber-{}-1", ratio)}; menu.check({{id, 1}})) {
            setCount(picks, id, toOne >= ratio && !std::exchange(isTicked, true) ? 1 : 0);
        }
    }
}

class AssaultChart final : public ChartOf<Assault, AssaultResult>, public Melee {
public:
    AssaultChart()
        : ChartOf({.id = {"assault"},
                   .title = "Assault",
                   .deed = {"assaults", "assault"},
                   .inputs = assaultInputs(),
                   .rollers = {Part::Actor, Part::Target},
                   .players = PlayersMay::Nothing},
                  {.modifierLists = {{{"assault"}, "Score", true}}, .shapes = assaultShapes()}) {}

    void readTables(Compiler& compiler) const override {
        compiler.charts().add<AssaultTables>() = readAssaultTables(compiler);
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        std::vector<DisplayTable> tables;
        for (const AssaultColumn& column : chartsOf(charts).get<AssaultTables>().columns) {
            DisplayTable table = assaultGrid(chartsOf(charts), column, {});
            if (column.table != "assault") {
                table[0][0].text = charts.labels.of(column.id);
            }
            tables.push_back(std::move(table));
        }
        tables.push_back(transposed(
            displayTable(charts, "grades", {"assault-modifier", "points-per-morale-hit"})));
        return tables;
    }

    Harm harmIn(const ChartSet& charts, const DisplayCell& shown) const override {
        const AssaultCell* cell = findAssaultCell(chartsOf(charts), shown.ref);
        return cell == nullptr
                   ? Harm{}
                   : Harm{toInt(harmOf(cell->defender)) - toInt(harmOf(cell->attacker))};
    }

    Pack optionalTables(const Charts& charts) const override { return tablesByKind(charts); }

    Strings method(const ChartSet& anyCharts) const override {
        const Charts& charts = chartsOf(anyCharts);
        Strings notes{fmt::format(
            "Each side adds its die, grade and modifiers. Read the row that the attacker's score "
            "less the defender's reaches, under the attacker's arm. Hits with no A or D fall on "
            "the loser. Every unit with the lower natural die also takes 1M for each whole step of "
            "its grade's points in the gap. Any P ends the assault; rounds at most: {}.",
            settingText(charts, "assault-rounds"))};
        if (std::ranges::any_of(charts.get<AssaultTables>().columns,
                                [](const auto& column) { return column.allOutCells.empty(); })) {
            const Cell breaksOff = charts.pack.setting("all-out-breaks-off");
            notes.push_back(
                fmt::format("All-out: a side that the cell panics also takes {}, and {} break off.",
                            settingText(charts, "all-out-loser"),
                            Cell{matchKey(breaksOff.text) == "no" ? "the two sides never"
                                                                  : "the two sides can still",
                                 breaksOff.standIn}
                                .marked()));
        }
        for (const Offer& kind : kindsOfAssault(charts)) {
            notes.push_back(kind.note.empty() ? "" : kind.label + ": " + kind.note);
        }
        return notes;
    }

    void unitsChanged(const ChartSet& /*charts*/, const UnitList& board, Part part,
                      Request& request) const override {
        Assault& assault = given(request);
        (part == Part::Actor ? assault.attacker : assault.defender).troops.earlierPanic = 0;
        if (const Unit* lead = boardOf(board).leadOf(request.participants.actors);
            lead != nullptr && part == Part::Actor) {
            assault.arm = lead->profile.kind == UnitKind::Cavalry ? Arm::Cavalry : Arm::Infantry;
        }
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        fillInSide(boardOf(board), request.participants.actors, given(request).attacker);
        fillInSide(boardOf(board), request.participants.targets, given(request).defender);
        return {};
    }

    Result<> reopen(const ChartSet& charts, const UnitList& board, const Detail& /*past*/,
                    Request& request) const override {
        if (request.continues) {
            ADJ_TRY(const Request next,
                    requestFor(charts, board,
                               {.kind = Demand::Kind::AtOnce, .calledBy = request.continues}));
            given(request).attacker.troops = given(next).attacker.troops;
            given(request).defender.troops = given(next).defender.troops;
        }
        return {};
    }

    std::string objection(const ChartSet& charts, const UnitList& board,
                          const Request& request) const override {
        return request.continues ? ""
                                 : maneuverObjection(chartsOf(charts), boardOf(board),
                                                     request.participants.actors, Intent::Assault);
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        for (const UnitId id : ruled.request.participants.involved()) {
            if (const Unit& unit = *consequences.board().find(id); unit.condition.hidden) {
                Condition revealed = unit.condition;
                revealed.hidden = false;
                consequences.add(effect::SetState{id, unit.condition, revealed});
                consequences.tracer().warn("{} was hidden, and is revealed by joining the assault",
                                           unit.label);
            }
        }
        strikeSides(ruled, consequences);
    }

    NamedOutcomes namedOutcomes(const ChartSet& charts, const Request& request) const override {
        const Assault& assault = given(request);
        const AssaultRounds rounds = prepare(chartsOf(charts), assault, Tracer()).value();
        NamedOutcomes named;
        for (const auto& row :
             findById("column", chartsOf(charts).get<AssaultTables>().columns, assault.column)
                 .value()
                 ->cells) {
            const AssaultCell& cell = row.at(toInt(assault.arm)).value;
            named.emplace_back(assaultCell().show(cell), outcome(rounds.decreed(cell)));
        }
        return named;
    }

    Result<Outcome> readOutcome(const ChartSet& charts, const Request& request,
                                const Outcome& /*was*/, std::string_view typed) const override {
        ADJ_TRY(const AssaultCell cell, readAs(assaultCell(), typed));
        return outcome(prepare(chartsOf(charts), given(request), Tracer())->decreed(cell));
    }

    std::string prompt(const ChartSet& charts, const UnitList& /*board*/,
                       const Request& request) const override {
        const Assault& assault = given(request);
        return fmt::format("Round {}: attacker {}, defender {}.", assault.roundsFought + 1,
                           netModifier(chartsOf(charts), assault.attacker),
                           netModifier(chartsOf(charts), assault.defender));
    }

    void propose(const ChartSet& charts, const UnitList& board, Request& request) const override {
        const int attack = basesOf(board, request.participants.actors);
        const int defence = basesOf(board, request.participants.targets);
        if (attack > 0 && defence > 0) {
            tickOutnumbers(chartsOf(charts), attack / defence, given(request).attacker.picks);
            tickOutnumbers(chartsOf(charts), defence / attack, given(request).defender.picks);
        }
    }

    std::string oddsInBrief(const Odds& odds) const override {
        return "win " + percentText(chanceThat(odds, [](const AssaultResult& result) {
                   return result.defender.panics() && !result.attacker.panics();
               }));
    }

    std::optional<std::string> plainSight(const Charts& charts, const Ruled& ruled,
                                          const Names& seen) const override {
        return fmt::format("{} assaults {}: {}", nameOr(seen.actor, "A unit"),
                           nameOr(seen.target, "the enemy"),
                           sayOutcome(charts, ruled.request, ruled.outcome, {}).headline);
    }

    bool hasUnownedSecrets(const Request& request) const override {
        return request.participants.actors.empty() || request.participants.targets.empty();
    }

    State stateAfter(const Outcome& result) const override {
        return {found(result).rounds, !found(result).end, found(result).breakthrough};
    }

    Result<Request> requestFor(const ChartSet& charts, const UnitList& anyBoard,
                               const Demand& demand) const override {
        if (!demand.calledBy) {
            return Chart::requestFor(charts, anyBoard, demand);
        }
        const Board& board = boardOf(anyBoard);
        const bool isRound = demand.kind == Demand::Kind::AtOnce;
        const auto open = board.assaults().find(*demand.calledBy);
        if (open == board.assaults().end() || (isRound && !open->second.goesOn)) {
            return badInput("entry {} leaves no assault open", toInt(*demand.calledBy));
        }
        const Ruled& ruled = *open->second.record->ruled;
        Request request = blank();
        Assault& assault = given(request) = given(ruled.request);
        assault.roundsFought = isRound ? found(ruled.outcome).rounds : 0;
        assault.attacker.troops.morale = found(ruled.outcome).attacker.morale;
        assault.defender.troops.morale = found(ruled.outcome).defender.morale;
        request.participants.actors = ruled.request.participants.actors;
        if (isRound) {
            request.participants = ruled.request.participants;
            request.continues = demand.calledBy;
            ADJ_CHECK(dropDestroyed(board, request));
        } else {
            assault.attacker.picks.clear();
            assault.defender = {{assault.defender.troops.grade}};
            request.breaksThrough = demand.calledBy;
        }
        adjutant::fillIn(charts, board, request);
        return request;
    }

    std::vector<std::pair<EntryNumber, std::string>>
    openFights(const UnitList& board) const override {
        std::vector<std::pair<EntryNumber, std::string>> fights;
        for (const auto& [number, open] : boardOf(board).assaults()) {
            if (open.goesOn) {
                fights.emplace_back(number,
                                    fmt::format("Round {}: {}", open.rounds + 1,
                                                nameOr(open.record->names.actor,
                                                       fmt::format("entry {}", toInt(number)))));
            }
        }
        return fights;
    }

    Result<> checkSharing(const Ruled& ruled) const override { return checkShares(ruled); }

    std::vector<ShareOffer> shareOffers(const UnitList& board, const Ruled& ruled) const override {
        return offersToShare(boardOf(board), ruled);
    }

    Situation afresh(const Situation& last) const override {
        const auto& was = last.as<Assault>();
        return Situation(Assault{.arm = was.arm,
                                 .attacker = {{was.attacker.troops.grade}},
                                 .defender = {{was.defender.troops.grade}}});
    }

    void stopAfterRound(Request& request) const override { given(request).oneRound = true; }

    bool followsOn(const Ruled& earlier, const Request& request) const override {
        const AssaultResult& left = found(earlier.outcome);
        return (request.participants.has(Part::Actor) ||
                left.attacker.morale == given(request).attacker.troops.morale) &&
               (request.participants.has(Part::Target) ||
                left.defender.morale == given(request).defender.troops.morale);
    }

    Workings workingsOf(const ChartSet& charts, const Request& request,
                        const Dice& dice) const override {
        return Workings(prepare(chartsOf(charts), given(request), Tracer())->spreadsOf(dice));
    }

    Trace reasonsOnceShared(const ChartSet& charts, const Request& request,
                            const Dice& dice) const override {
        Trace trace;
        prepare(chartsOf(charts), given(request), Tracer())->spreadsOf(dice, Tracer(trace));
        return trace;
    }

    Hits hitsOn(const Ruled& ruled, Part side) const override {
        return side == Part::Actor
                   ? hitsTaken(given(ruled.request).attacker, found(ruled.outcome).attacker)
                   : hitsTaken(given(ruled.request).defender, found(ruled.outcome).defender);
    }
};

} // namespace

const RepublicChart& assaultChart() {
    static const AssaultChart chart;
    return chart;
}

DisplayTable assaultGrid(const Charts& charts, const AssaultColumn& column, Strings results) {
    if (column.table != "assault") {
        return displayTable(charts, column.table, results);
    }
    if (results.empty()) {
        results = {nameOf(Arm::Infantry), nameOf(Arm::Cavalry)};
    }
    for (const AssaultColumn& other : charts.get<AssaultTables>().columns) {
        results.push_back(other.table == column.table ? other.id.text : "");
    }
    DisplayTable table = displayTable(charts, column.table, results);
    for (auto& row : table) {
        std::erase_if(row, [&](const DisplayCell& cell) {
            return std::ranges::count(results, cell.ref.column) == 0;
        });
    }
    return table;
}

} // namespace adjutant::republic
