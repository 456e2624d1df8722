#include "core/rules/republic/charts/movement.h"

#include "core/base/numbers.h"
#include "core/rules/republic/charts/chart_of.h"
#include "core/rules/republic/charts/maneuver.h"

namespace adjutant::republic {

static void fields(auto& io, Movement& v) {
    io("mover", v.mover);
    io.optional("assault", v.assault);
    io.optional("formation_change", v.formationChange);
    io.optional("grade", v.grade);
    io.optional("base_hits", v.baseHits);
    io.optional("rough", v.rough);
}

static void fields(auto& io, MovementResult& v) {
    io("inches", v.inches);
    io("fatigue_morale_hits", v.fatigueMoraleHits);
}

namespace {

/// A distance, or the mover whose distance to use. Neither means that the mode is not open.
struct Allowance {
    std::optional<Inches> inches;
    std::optional<MoverId> sameAs;
};

struct Mover {
    MoverId id;
    Sourced<Allowance> normal;
    Sourced<Allowance> assault;
    Sourced<double> roughCost;
};

struct MovementTables {
    std::vector<Mover> movers;
    Sourced<Hits> assaultMoveFatigue;
    Sourced<int> batteryDamagePercent;
    Sourced<std::string> dismountedNote;
};

CellFormat<double> roughCostCell() {
    return {[](std::string_view text) {
                const auto cost = parseDecimal(text);
                return cost && *cost >= 1 && *cost <= 99 ? cost : std::nullopt;
            },
            decimalText, "what an inch costs, such as 2"};
}

CellFormat<Allowance> allowanceCell(const Labels& labels, const Strings& movers) {
    return {[&labels, movers](std::string_view text) -> std::optional<Allowance> {
                if (isDash(text)) {
                    return Allowance{};
                }
                if (const auto inches = parseInches(text)) {
                    return Allowance{.inches = inches};
                }
                const auto mover = labels.match(text, movers);
                return mover ? std::optional(Allowance{.sameAs = MoverId{*mover}}) : std::nullopt;
            },
            [](const Allowance& cell) {
                if (cell.inches) {
                    return decimalText(cell.inches->value);
                }
                return cell.sameAs ? cell.sameAs->text : std::string("-");
            },
            "inches such as 10, another mover such as foot, or - where the mode is not open"};
}

std::vector<Mover> readMovers(Compiler& compiler) {
    TableReader table = compiler.open("movement");
    const Strings ids = table.table().rowIds();
    const auto format = allowanceCell(compiler.charts().labels, ids);
    std::vector<Mover> movers;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto& [id, normal, assault, rough] =
            movers.emplace_back(Mover{{ids[row]},
                                      table.at(row, "normal", format),
                                      table.at(row, "assault", format),
                                      table.at(row, "rough-cost", roughCostCell())});
        compiler.warnIf(assault.value.inches && assault.value.inches < normal.value.inches,
                        assault.ref, "an assault move is shorter than a normal one");
    }
    for (const Mover& mover : movers) {
        for (const auto mode : {&Mover::normal, &Mover::assault}) {
            const Mover* reached = &mover;
            for (std::size_t hops = 0; hops < ids.size() && (reached->*mode).value.sameAs; ++hops) {
                reached = *findById("mover", movers, *(reached->*mode).value.sameAs);
            }
            if ((reached->*mode).value.sameAs) {
                table.error((mover.*mode).ref,
                            "these movers name each other in a circle; give one of them inches");
            }
        }
    }
    return movers;
}

Result<double> readAllowance(const Charts& charts, const Mover& mover, bool assault,
                             Tracer tracer) {
    const auto mode = assault ? &Mover::assault : &Mover::normal;
    const auto* cell = &(mover.*mode);
    while (const auto& other = cell->value.sameAs) {
        tracer.use(*cell, Mark::Read);
        cell = &(*findById("mover", charts.get<MovementTables>().movers, *other).value().*mode);
    }
    const auto* const modeName = assault ? "assault" : "normal";
    if (!cell->value.inches) {
        return badInput("{} movement is not open to {}", modeName, midSentence(charts, mover.id));
    }
    const Inches inches = *tracer.use(*cell, Mark::Final).inches;
    tracer.say("{}, {} move: {}", charts.labels.of(mover.id), modeName, inchesText(inches));
    return inches.value;
}

double afterDamage(const Charts& charts, const Movement& move, double inches, Tracer tracer) {
    if (move.baseHits == 0) {
        return inches;
    }
    if (move.mover.text == "foot" || move.mover.text == "horse") {
        tracer.say("Base hits slow only artillery");
        return inches;
    }
    const auto& percent = charts.get<MovementTables>().batteryDamagePercent;
    const double left = inches * std::max(0, 100 - tracer.use(percent) * move.baseHits) / 100;
    tracer.say("{} at {}% each: {}", counted(move.baseHits, "base hit"), percent.value,
               inchesText({left}));
    return left;
}

double afterRough(const Mover& mover, Inches rough, double inches, Tracer tracer) {
    if (rough.value == 0) {
        return inches;
    }
    const double cost = tracer.use(mover.roughCost, Mark::Read);
    const bool clears = inches > rough.value * cost;
    const double reached = clears ? rough.value + inches - rough.value * cost : inches / cost;
    tracer.say("{} of rough at {} to the inch: {}, {}", inchesText(rough), decimalText(cost),
               inchesText({reached}), clears ? "clear of it" : "all in the rough");
    return reached;
}

} // namespace

static Result<LookUp<MovementResult>> prepare(const Charts& charts, const Movement& move,
                                              Tracer tracer) {
    ADJ_TRY(const Mover* mover, findById("mover", charts.get<MovementTables>().movers, move.mover));
    if (move.baseHits < 0) {
        return badInput("base hits are 0 or more, not {}", move.baseHits);
    }
    ADJ_TRY(double inches, readAllowance(charts, *mover, move.assault, tracer));
    inches = afterDamage(charts, move, inches, tracer);
    if (move.formationChange) {
        ADJ_TRY(const Grade* grade, findById("grade", charts.grades, move.grade));
        const Inches cost = tracer.use(grade->formationChange, Mark::Read);
        inches = std::max(0.0, inches - cost.value);
        tracer.say("A change of formation costs {} {}: {}", midSentence(charts, grade->id),
                   inchesText(cost), inchesText({inches}));
    }
    MovementResult result{{afterRough(*mover, move.rough.value_or(Inches{}), inches, tracer)}};
    if (move.assault && inches > 0) {
        const auto& fatigue = charts.get<MovementTables>().assaultMoveFatigue;
        result.fatigueMoraleHits = tracer.use(fatigue).morale;
        tracer.say("Using any of the assault bonus costs {} at the end of the player turn",
                   hitsText(fatigue.value));
    }
    return LookUp<MovementResult>{result};
}

static std::string action(const Charts& charts, const Movement& move, const Names& names) {
    return nameOr(names.actor, charts.labels.of(move.mover)) +
           (move.assault ? " makes an assault move" : " moves");
}

static Verdict verdict(const Charts& /*charts*/, const Movement& /*move*/,
                       const MovementResult& result, const Names& names) {
    return {
        inchesText(result.inches),
        result.inches.value > 0 ? "up to " + inchesText(result.inches) : "cannot move",
        result.fatigueMoraleHits > 0
            ? fmt::format("{}M of fatigue at the end of the player turn", result.fatigueMoraleHits)
            : "",
        ofUnit(names.actor, result.inches.value > 0 ? "may move up to " + inchesText(result.inches)
                                                    : "cannot move")};
}

namespace {

input::Choice moverChoice() {
    input::Choice choice = rowChoice("movement", Bound<MoverId>(&Movement::mover));
    choice.describesUnit = true;
    return choice;
}

class MovementChart final : public ChartOf<Movement, MovementResult> {
public:
    MovementChart()
        : ChartOf({.id = {"movement"},
                   .title = "Movement",
                   .tab = "Move",
                   .inputs = {unitInput("Unit", [](const Profile&) { return true; }),
                              {"mover", "Mover", "foot, horse, foot-artillery and so on",
                               moverChoice()},
                              {"assault",
                               "Assault move",
                               "Use the assault bonus",
                               input::Flag{Bound<bool>(&Movement::assault)},
                               {},
                               true},
                              {"formation-change",
                               "Change of formation",
                               "Change formation; needs the grade",
                               input::Flag{Bound<bool>(&Movement::formationChange)},
                               {},
                               true},
                              {"base-hits", "Base hits on the battery", "Base hits on a battery",
                               input::Count{Bound<int>(&Movement::baseHits), 4}, Part::Actor},
                              gradeInput(Bound<GradeId>(&Movement::grade)),
                              {"rough",
                               "Rough ahead",
                               "Inches of rough ahead",
                               input::Distance{Bound<std::optional<Inches>>(&Movement::rough)},
                               {},
                               true}},
                   .rollers = {}},
                  {.shapes = {
                       {"movement",
                        {true, false, {"foot", "horse", "foot-artillery", "horse-artillery"}}}}}) {}

    void readTables(Compiler& compiler) const override {
        auto& tables = compiler.charts().add<MovementTables>();
        tables = {readMovers(compiler), compiler.setting("assault-move-fatigue", moraleHitsCell()),
                  compiler.setting("battery-damage-percent", wholeNumber(0, 100)),
                  compiler.setting("dismounted-note", anyText())};
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "movement"),
                displayTable(charts, "grades", {"formation-change"})};
    }

    Strings method(const ChartSet& anyCharts) const override {
        const Charts& charts = chartsOf(anyCharts);
        const auto& note = charts.get<MovementTables>().dismountedNote;
        return {fmt::format("In inches. An assault move costs {} at the end of the player turn. A "
                            "battery loses {} percent for each base hit. Then take off any change "
                            "of formation; each inch of rough costs the rough cost.",
                            settingText(charts, "assault-move-fatigue"),
                            settingText(charts, "battery-damage-percent")),
                note.mark(note.value)};
    }

    void unitsChanged(const ChartSet& /*charts*/, const UnitList& board, Part part,
                      Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.in(part))) {
            const UnitKind kind = unit->profile.kind;
            given(request).mover.text = unit->profile.isArtillery()
                                            ? nameOf(kind)
                                            : (kind == UnitKind::Infantry ? "foot" : "horse");
        }
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.actors)) {
            Movement& move = given(request);
            move.grade = unit->profile.isLeader() ? move.grade : unit->profile.grade;
            move.baseHits = unit->condition.damage;
        }
        return {};
    }

    std::string objection(const ChartSet& charts, const UnitList& board,
                          const Request& request) const override {
        return maneuverObjection(chartsOf(charts), boardOf(board), request.participants.actors,
                                 given(request).assault ? Intent::Assault : Intent::Move);
    }

    std::string objectionToPlayer(const UnitList& board, const Request& request) const override {
        const Unit* unit = boardOf(board).leadOf(request.participants.actors);
        return given(request).assault && unit != nullptr && !unit->tally.allowed &&
                       canPlay(maneuverChart(), Part::Actor, board, unit->id)
                   ? unit->label + " rolls for maneuver before it makes an assault move"
                   : "";
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        const int fatigue = found(ruled.outcome).fatigueMoraleHits;
        for (const UnitId id : ruled.request.participants.actors) {
            if (fatigue > 0 && !consequences.board().find(id)->profile.isLeader()) {
                consequences.add(effect::Tire{id, fatigue});
            }
        }
    }

    Result<Outcome> readOutcome(const ChartSet& charts, const Request& request,
                                const Outcome& /*was*/, std::string_view typed) const override {
        ADJ_TRY(const Inches inches, readAs(inchesCell(), typed));
        return outcome(
            {inches, prepare(chartsOf(charts), given(request), Tracer())->value.fatigueMoraleHits});
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& seen) const override {
        return nameOr(seen.actor, "A unit") + " moves";
    }
};

} // namespace

const RepublicChart& movementChart() {
    static const MovementChart chart;
    return chart;
}

} // namespace adjutant::republic
