#include "core/rules/republic/charts/artillery.h"

#include "core/base/numbers.h"
#include "core/rules/republic/charts/chart_of.h"
#include "core/rules/republic/play/reactions.h"

namespace adjutant::republic {

static void fields(auto& io, Artillery& v) {
    io("gun", v.gun);
    io("range", v.range);
    io.optional("with", v.picks);
    io.optional("tandem", v.tandem);
    io.optional("target", v.target);
}

static void fields(auto& io, TargetResult& v) {
    io("morale", v.morale);
    io("panic_hits", v.panicHits);
    io("reaction", v.reaction);
}

static void fields(auto& io, ArtilleryResult& v) {
    io("morale_hits", v.hits.morale);
    io("base_hits", v.hits.bases);
    io.optional("tandem_morale_hits", v.tandemMoraleHits);
    io.optional("target", v.target);
}

namespace {

const ModifierId jointBattery{"joint-battery"};
const ModifierId savedFire{"saved-fire"};
const ModifierId batteryDamage{"battery-damage"};

struct Gun {
    GunId id;
    /// None is an "x": out of range.
    std::vector<Sourced<std::optional<Hits>>> cells;
};

struct ArtilleryTables {
    std::vector<Sourced<RangeColumn>> columns;
    std::vector<Gun> guns;
    Thresholds driftRolls;
    std::vector<Sourced<int>> cellsLeft;
    Sourced<Hits> tandemHit;
};

const ArtilleryTables& gunTables(const Charts& charts) {
    return charts.get<ArtilleryTables>();
}

CellFormat<RangeColumn> rangeHeading() {
    return {[](std::string_view text) -> std::optional<RangeColumn> {
                if (text.starts_with('+')) {
                    const auto shifts = wholeNumber(1, 99).parse(text);
                    return shifts ? std::optional(RangeColumn{.shifts = *shifts}) : std::nullopt;
                }
                const auto reach = parseInches(text);
                return reach ? std::optional(RangeColumn{.reach = *reach}) : std::nullopt;
            },
            [](const RangeColumn& column) {
                return column.shifts > 0 ? signedText(column.shifts)
                                         : decimalText(column.reach.value);
            },
            "a range in inches such as 12, or a shift such as +1"};
}

/// A spreadsheet saves the headings +3, +2, +1, 2, 4 as 3, 2, 1, 2, 4.
void restoreShiftSigns(Row& headings) {
    const int shifts = headings.size() > 1 ? parseInteger(headings[1].text).value_or(0) : 0;
    if (shifts < 2 || headings.size() < static_cast<std::size_t>(shifts) + 2) {
        return;
    }
    for (int column = 1; column <= shifts; ++column) {
        if (parseInteger(headings[column].text) != shifts + 1 - column) {
            return;
        }
    }
    for (int column = 1; column <= shifts; ++column) {
        headings[column].text = signedText(shifts + 1 - column);
    }
}

void readGuns(Compiler& compiler, ArtilleryTables& tables) {
    restoreShiftSigns(compiler.charts().pack.tables.at("artillery").headings);
    TableReader table = compiler.open("artillery");
    std::optional<Inches> reached;
    for (std::size_t column = 1; column < table.columnCount(); ++column) {
        const auto& heading = tables.columns.emplace_back(table.heading(column, rangeHeading()));
        if (reached && (heading.value.shifts > 0 || heading.value.reach <= *reached)) {
            table.error(heading.ref,
                        "the shift columns come first, and then the ranges from short to long");
        }
        if (heading.value.shifts == 0) {
            reached = heading.value.reach;
        }
    }
    if (!reached) {
        table.error({"artillery"}, "the table needs at least one range column");
    }
    const auto format = orWord(hitsCell(), "x");
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        auto& cells = tables.guns.emplace_back(Gun{{table.rowId(row)}}).cells;
        for (std::size_t column = 1; column < table.columnCount(); ++column) {
            const auto farther = cells.emplace_back(table.at(row, column, format)).value;
            const auto nearer = column > 1 ? cells.end()[-2].value : farther;
            compiler.warnIf(farther && (!nearer || farther->morale > nearer->morale ||
                                        farther->bases > nearer->bases),
                            cells.back().ref,
                            "fire grows with range here; the cell to its left is weaker");
        }
    }
}

std::string shiftText(int cellsLeft) {
    return cellsLeft == 0
               ? "no shift"
               : fmt::format("{} {}", std::abs(cellsLeft), cellsLeft > 0 ? "left" : "right");
}

std::string cellText(const Sourced<std::optional<Hits>>& cell) {
    return cell.value && cell.value->any() ? hitsText(*cell.value) : "no effect";
}

/// Shifts may carry a column past either end; this is the cell that stands for it on the chart.
const auto& nearestCell(const Gun& gun, int column) {
    return gun.cells[std::clamp(column, 0, static_cast<int>(gun.cells.size()) - 1)];
}

Result<int> rangeColumn(const Charts& charts, const Gun& gun, Inches range, Tracer tracer) {
    const auto heading = std::ranges::find_if(rangeColumns(charts), [&](const auto& column) {
        return column.value.shifts == 0 && column.value.reach >= range;
    });
    const auto column = heading - rangeColumns(charts).begin();
    if (heading == rangeColumns(charts).end() || !gun.cells[column].value) {
        const auto longest = longestRange(charts, gun.id);
        return badInput("{} is out of range for {}{}", inchesText(range), charts.labels.of(gun.id),
                        longest && *longest < range ? ", which reaches " + inchesText(*longest)
                                                    : "");
    }
    tracer.use(*heading, Mark::Read);
    tracer.mark(gun.cells[column].ref, Mark::Start);
    tracer.say("{} at {} reads the {} column", charts.labels.of(gun.id), inchesText(range),
               inchesText(heading->value.reach));
    return static_cast<int>(column);
}

int drift(const Charts& charts, const Picks& picks, int face, Tracer tracer) {
    const int roll =
        std::max(1, modifiedDie(charts, {"artillery-die"}, picks, Morale::Formed, face, tracer));
    const ArtilleryTables& tables = gunTables(charts);
    const std::size_t row = bandFor(tables.driftRolls.bands, roll);
    tracer.use(tables.driftRolls.cells[row]);
    const int cellsLeft = tracer.use(tables.cellsLeft[row], Mark::Read);
    tracer.say("Drift on {}: {}", roll, shiftText(cellsLeft));
    return cellsLeft;
}

Hits readFinalCell(const Gun& gun, int column, Tracer tracer) {
    const auto& cell = nearestCell(gun, column);
    if (column >= static_cast<int>(gun.cells.size())) {
        tracer.mark(cell.ref, Mark::Shift);
        tracer.say("Past the right end of the row: no effect");
        return {};
    }
    tracer.say("{}: {}", column < 0 ? "The shifts stop at the leftmost cell" : "Final cell",
               cellText(cell));
    return tracer.use(cell, Mark::Final).value_or(Hits{});
}

TargetResult hitTarget(const Charts& charts, const Grade& grade, const Troops& target,
                       const Hits& hits, Tracer tracer) {
    const auto [morale, overload] = worsen(target.morale, hits.morale);
    if (tracer && hits.morale > 0) {
        tracer.say("The target, {}, takes {}M: {}{}", moraleText(charts, target.morale),
                   hits.morale, moraleText(charts, morale),
                   overload > 0 ? fmt::format(", and {}P from the overload", overload) : "");
    }
    return {morale, overload,
            overload > 0 ? react(charts, grade, target.earlierPanic + overload, Mark::Read, tracer)
                         : std::nullopt};
}

ArtilleryResult applyFire(const Charts& charts, const Artillery& fire, const Hits& hits,
                          Tracer tracer) {
    ArtilleryResult result{hits};
    if (fire.tandem) {
        const auto& tandemHit = gunTables(charts).tandemHit;
        result.tandemMoraleHits = hits.any() ? tracer.use(tandemHit).morale : 0;
        tracer.say("The tandem target takes {}", hits.any()
                                                     ? hitsText(tandemHit.value)
                                                     : "nothing, as the front target was not hit");
    }
    if (fire.target) {
        result.target =
            hitTarget(charts, *findById("grade", charts.grades, fire.target->grade).value(),
                      *fire.target, hits, tracer);
    }
    return result;
}

} // namespace

const std::vector<Sourced<RangeColumn>>& rangeColumns(const Charts& charts) {
    return gunTables(charts).columns;
}

std::optional<Inches> longestRange(const Charts& charts, const GunId& gun) {
    const auto& cells = findById("gun", gunTables(charts).guns, gun).value()->cells;
    for (std::size_t column = cells.size(); column-- > 0;) {
        const RangeColumn& heading = rangeColumns(charts)[column].value;
        if (cells[column].value && heading.shifts == 0) {
            return heading.reach;
        }
    }
    return std::nullopt;
}

Strings shiftsOf(const Charts& charts, const Artillery& fire, std::optional<Die> die) {
    const auto label = [](int cellsLeft, const std::string& cause) {
        const std::string count =
            std::abs(cellsLeft) > 1 ? fmt::format(" ×{}", std::abs(cellsLeft)) : "";
        return cellsLeft > 0 ? "◀ " + cause + count : cause + count + " ▶";
    };
    Strings shifts;
    if (const int cellsLeft = die ? drift(charts, fire.picks, die->face, Tracer()) : 0;
        cellsLeft != 0) {
        shifts.push_back(label(cellsLeft, fmt::format("die {}", die->face)));
    }
    for (const Modifier& modifier : charts.modifiers) {
        if (const int cellsLeft = countOf(fire.picks, modifier.id) * modifier.value.value;
            cellsLeft != 0 && modifier.list.text == "artillery-column") {
            shifts.push_back(
                label(cellsLeft, lowercase(modifier.label.substr(0, modifier.label.find(" (")))));
        }
    }
    return shifts;
}

static Result<OneDie<ArtilleryResult>> prepare(const Charts& charts, const Artillery& fire,
                                               Tracer tracer) {
    ADJ_TRY(const Gun* gun, findById("gun", gunTables(charts).guns, fire.gun));
    if (!fire.range) {
        return badInput("give the range, in inches");
    }
    ADJ_CHECK(pickable(charts, artilleryChart().id()).check(fire.picks));
    if (countOf(fire.picks, jointBattery) == 1) {
        return badInput("joint fire needs two or more bases; one base fires by itself");
    }
    if (fire.target) {
        ADJ_CHECK(findById("target's grade", charts.grades, fire.target->grade));
    }
    ADJ_TRY(const int start, rangeColumn(charts, *gun, *fire.range, tracer));
    const ModifierSum shifts =
        sumModifiers(charts, {"artillery-column"}, fire.picks, Morale::Formed, tracer);
    const int shifted = start - shifts.total;
    if (!shifts.parts.empty()) {
        tracer.say("{}: {}", shifts.parts, shiftText(shifts.total));
        tracer.mark(nearestCell(*gun, shifted).ref, Mark::Shift);
    }
    return OneDie<ArtilleryResult>([&charts, fire, gun, shifted](const auto& faces, Tracer trace) {
        const int column = shifted - drift(charts, fire.picks, faces[0], trace);
        return applyFire(charts, fire, readFinalCell(*gun, column, trace), trace);
    });
}

static std::string action(const Charts& charts, const Artillery& fire, const Names& names) {
    const int bases = countOf(fire.picks, jointBattery);
    return join({nameOr(names.actor, charts.labels.of(fire.gun)), "fires",
                 bases > 0 ? fmt::format("{} bases jointly", bases) : "",
                 names.target.empty() ? "" : "on " + names.target,
                 "at " + inchesText(fire.range.value_or(Inches{}))},
                " ");
}

static Verdict verdict(const Charts& charts, const Artillery& fire, const ArtilleryResult& result,
                       const Names& names) {
    if (!result.hits.any()) {
        return {"-", "no effect", "", names.target.empty() ? "" : "no effect on " + names.target};
    }
    Strings details;
    if (fire.isAtMarker()) {
        details.emplace_back("the skirmish marker is removed");
    }
    if (const auto& target = result.target) {
        details.push_back(
            join({fmt::format("{} is {}", nameOr(names.target, "the target"),
                              moraleText(charts, target->morale)),
                  target->panicHits > 0 ? fmt::format("takes {}P", target->panicHits) : "",
                  target->reaction ? "must " + reactionText(charts, *target->reaction) : ""}));
    }
    if (result.tandemMoraleHits > 0) {
        details.push_back(fmt::format("{} takes {}M", nameOr(names.tandem, "the tandem target"),
                                      *result.tandemMoraleHits));
    }
    return {hitsText(result.hits),
            fmt::format("{} ({})", hitsInWords(result.hits), hitsText(result.hits)),
            join(details, "; "), "", harmOf(result.hits)};
}

namespace {

/// Without a unit, the target is a grade and a morale, or nothing.
std::vector<Input> looseTargetInputs() {
    const Bound<std::optional<Troops>> target(&Artillery::target);
    Input grade{"target-grade", "Target grade", "Troop grade",
                input::Choice{[](const ChartSet& charts) {
                                  Offers grades = rowsOf(charts, "grades");
                                  grades.insert(grades.begin(), {"", "Any"});
                                  return grades;
                              },
                              [=](const ChartSet&, const Request& request) {
                                  return target(request).value_or(Troops{}).grade.text;
                              },
                              [=](Request& request, const std::string& id) {
                                  target(request) =
                                      id.empty()
                                          ? std::nullopt
                                          : std::optional(Troops{
                                                {id}, target(request).value_or(Troops{}).morale});
                              },
                              input::Choice::Usual::First, true},
                Part::Target};
    Input morale{"target-morale", "Target morale", "formed (the default) to demoralized",
                 input::Choice{offersOf<Morale>,
                               [=](const ChartSet&, const Request& request) {
                                   return nameOf(target(request).value_or(Troops{}).morale);
                               },
                               [=](Request& request, const std::string& id) {
                                   target(request) =
                                       Troops{target(request).value_or(Troops{}).grade,
                                              *enumNamed<Morale>(id)};
                               }},
                 Part::Target};
    return {std::move(grade), std::move(morale)};
}

int basesToFire(const UnitList& board, const UnitIds& batteries) {
    int bases = basesOf(board, batteries);
    for (const UnitId id : batteries) {
        bases -= boardOf(board).find(id)->tally.basesFired;
    }
    return bases;
}

std::vector<Input> artilleryInputs() {
    const Bound<Picks> picks(&Artillery::picks);
    const Bound<bool> tandem(&Artillery::tandem);
    const auto readTandem = [=](const ChartSet&, const UnitList&, const Options& options,
                                Request& request) -> Result<> {
        ADJ_CHECK(options.read("tandem", tandem(request)));
        request.participants.tandem = tandem(request) ? request.participants.tandem : std::nullopt;
        return {};
    };
    const auto readJoint = [=](const ChartSet&, const UnitList& board, const Options& options,
                               Request& request) -> Result<> {
        bool joint = false;
        ADJ_CHECK(options.read("joint", joint));
        if (joint && request.participants.actors.empty()) {
            return badInput("--joint needs --unit; without units, give --with joint-battery=N");
        }
        setCount(picks(request), jointBattery,
                 joint ? basesOf(board, request.participants.actors) : 0);
        return {};
    };
    std::vector<Input> inputs{
        {"unit", "Battery", "A battery, by name; several fire jointly",
         unitsOfKind(
             Part::Actor, [](const Profile& profile) { return profile.isArtillery(); }, true)},
        targetInput(),
        {"tandem-target",
         "Tandem target unit",
         "The unit behind the target, by name",
         unitsOfKind(Part::Tandem, isTroops),
         {},
         true},
        {.name = "gun",
         .label = "Gun",
         .help = "The type of gun",
         .kind = rowChoice("artillery", Bound<GunId>(&Artillery::gun)),
         .onCard = true},
        {"range",
         "Range in inches",
         "In inches",
         input::Distance{Bound<std::optional<Inches>>(&Artillery::range), true},
         {},
         true},
        {.name = "joint",
         .help = "All bases of the battery fire jointly",
         .kind = input::Words{},
         .read = readJoint},
        modifiersInput(picks, {}, {{jointBattery, "joint", basesOf, basesToFire}}),
        {"tandem",
         "Tandem target",
         "A second target stands behind the first",
         input::Flag{tandem},
         {},
         true,
         readTandem}};
    std::ranges::move(looseTargetInputs(), std::back_inserter(inputs));
    return inputs;
}

/// The gun that has the most bases among these batteries, and of equals the lower in the table.
GunId mainGun(const Charts& charts, const Board& board, const UnitIds& batteries) {
    std::map<GunId, int> bases;
    for (const UnitId id : batteries) {
        if (const Unit* battery = board.find(id)) {
            bases[battery->profile.gun] += battery->condition.bases;
        }
    }
    const auto rank = [&](const auto& kind) {
        const auto& guns = gunTables(charts).guns;
        return std::pair(kind.second, std::ranges::find(guns, kind.first, &Gun::id) - guns.begin());
    };
    return std::ranges::max_element(bases, {}, rank)->first;
}

class ArtilleryChart final : public ChartOf<Artillery, ArtilleryResult> {
public:
    ArtilleryChart()
        : ChartOf(
              {.id = {"artillery"},
               .title = "Artillery",
               .once = {"has fired in this phase", "battery yet to fire", "batteries yet to fire"},
               .deed = {"fires on", "fire on"},
               .inputs = artilleryInputs()},
              {.modifierLists = {{{"artillery-column"}, "Columns to the left"},
                                 {{"artillery-die"}}},
               .namedModifiers = {jointBattery, savedFire, batteryDamage},
               .shapes = {{"artillery", {true, true}}, {"drift", {true, false, {"less"}}}}}) {}

    void readTables(Compiler& compiler) const override {
        auto& tables = compiler.charts().add<ArtilleryTables>();
        readGuns(compiler, tables);
        compiler.charts().guns = idsOf(tables.guns);
        TableReader table = compiler.open("drift");
        tables.driftRolls = compiler.thresholds(table, 0);
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            tables.cellsLeft.push_back(table.at(row, "cells-left", numberCell()));
        }
        tables.tandemHit = compiler.setting("tandem-hit", moraleHitsCell());
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "artillery"), transposed(displayTable(charts, "drift"))};
    }

    Strings method(const ChartSet& charts) const override {
        return {fmt::format(
            "Start in the first column that reaches the range, and shift by the column modifiers "
            "and the die's drift. A tandem target takes {} if the front one is hit.",
            settingText(chartsOf(charts), "tandem-hit"))};
    }

    void unitsChanged(const ChartSet& charts, const UnitList& anyBoard, Part part,
                      Request& request) const override {
        const Board& board = boardOf(anyBoard);
        Artillery& fire = given(request);
        const Participants& units = request.participants;
        if (part == Part::Tandem) {
            fire.tandem = units.tandem.has_value();
            return;
        }
        if (part == Part::Target && units.targets.empty()) {
            fire.target.reset();
        }
        const Unit* battery = board.leadOf(units.actors);
        if (battery == nullptr || (part != Part::Actor && units.actors.size() == 1)) {
            return;
        }
        fire.gun = mainGun(chartsOf(charts), board, units.actors);
        if (units.actors.size() > 1 || countOf(fire.picks, jointBattery) > 0) {
            const int bases = basesOf(board, units.actors);
            setCount(fire.picks, jointBattery, bases > 1 ? bases : 0);
        }
        pickable(chartsOf(charts), id()).dropUnknown(fire.picks);
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        Artillery& fire = given(request);
        if (const Unit* target = boardOf(board).leadOf(request.participants.targets)) {
            fire.target = fire.isAtMarker() ? std::nullopt : std::optional(target->troops());
        }
        fire.tandem = fire.tandem || request.participants.tandem;
        int damage = 0;
        bool saved = !request.participants.actors.empty();
        for (const UnitId id : request.participants.actors) {
            if (const Unit* battery = boardOf(board).find(id)) {
                damage = std::max(damage, battery->condition.damage);
                saved = saved && (battery->condition.savedFire || battery->tally.firesSavedVolley);
            }
        }
        return {{batteryDamage, damage}, {savedFire, saved ? 1 : 0}};
    }

    Result<> checkUnits(const UnitList& /*board*/, const Request& request) const override {
        if (request.participants.actors.size() > 1 &&
            countOf(given(request).picks, jointBattery) == 0) {
            return badInput("several batteries fire together only jointly; otherwise each base has "
                            "its own die");
        }
        return {};
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        const Artillery& fire = given(ruled.request);
        const Participants& units = ruled.request.participants;
        const ArtilleryResult& result = found(ruled.outcome);
        for (const UnitId id : units.actors) {
            consequences.add(effect::Fired{id, countOf(fire.picks, jointBattery) > 0
                                                   ? consequences.board().find(id)->condition.bases
                                                   : 1});
        }
        for (const UnitId id : fire.isAtMarker() ? UnitIds{} : units.targets) {
            consequences.strike(id, result.hits, true, Tracer());
        }
        if (units.tandem) {
            consequences.strike(*units.tandem, {.morale = result.tandemMoraleHits.value_or(0)},
                                true, consequences.tracer());
        }
    }

    NamedOutcomes namedOutcomes(const ChartSet& charts, const Request& request) const override {
        NamedOutcomes named;
        for (const auto& cell :
             findById("gun", gunTables(chartsOf(charts)).guns, given(request).gun).value()->cells) {
            const Hits hits = cell.value.value_or(Hits{});
            named.emplace_back(hitsText(hits), outcome(applyFire(chartsOf(charts), given(request),
                                                                 hits, Tracer())));
        }
        return named;
    }

    Result<Outcome> readOutcome(const ChartSet& charts, const Request& request,
                                const Outcome& /*was*/, std::string_view typed) const override {
        ADJ_TRY(const Hits hits, readAs(hitsCell(), typed));
        return outcome(applyFire(chartsOf(charts), given(request), hits, Tracer()));
    }

    bool sitsOut(const UnitList& board, UnitId id) const override {
        const Unit* battery = boardOf(board).find(id);
        return battery != nullptr && battery->tally.savesFire && battery->condition.savedFire;
    }

    bool hasHadTurn(const Unit& battery) const override {
        return battery.tally.basesFired >= battery.condition.bases;
    }

    Harm harmIn(const ChartSet& /*charts*/, const DisplayCell& cell) const override {
        return cell.ref.table == id().text
                   ? harmOf(parseHits(Cell::fromMarked(cell.text).text).value_or(Hits{}))
                   : Harm{};
    }

    std::string prompt(const ChartSet& /*charts*/, const UnitList& board,
                       const Request& request) const override {
        const Unit* battery = boardOf(board).leadOf(request.participants.actors);
        return battery == nullptr || hasHadTurn(*battery) || battery->condition.bases == 1 ||
                       countOf(given(request).picks, jointBattery) > 0
                   ? ""
                   : fmt::format("Base {} of {}.", battery->tally.basesFired + 1,
                                 battery->condition.bases);
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& seen) const override {
        return fmt::format("{} fires on {}", nameOr(seen.actor, "A unit"),
                           nameOr(seen.target, "the enemy"));
    }

    /// A battery with no name could be anybody's too.
    bool hasUnownedSecrets(const Request& request) const override {
        const Participants& units = request.participants;
        return (given(request).target && units.targets.empty()) ||
               (units.actors.empty() && !units.involved().empty());
    }
};

} // namespace

const RepublicChart& artilleryChart() {
    static const ArtilleryChart chart;
    return chart;
}

} // namespace adjutant::republic
