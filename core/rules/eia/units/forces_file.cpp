#include "core/rules/eia/units/forces_file.h"

#include "core/base/numbers.h"
#include "core/base/options.h"
#include "core/units/roster/merged_cells.h"

#include <set>

namespace adjutant::eia {

namespace {

namespace column {
const FieldId power{"power"};
const FieldId name{"name"};
const FieldId nation{"nation"};
const FieldId ships{"ships"};
const FieldId strategic{"strategic"};
const FieldId tactical{"tactical"};
const FieldId limit{"max-corps"};
const FieldId cavalryLeader{"cavalry-leader"};
const FieldId leader{"leader"};
const FieldId points{"political-points"};
const FieldId kind{"kind"};
const FieldId place{"place"};
} // namespace column

class ForcesReader {
public:
    ForcesReader(const Charts& charts, const RosterChoices& choices, const Campaign& present,
                 UnitId firstId)
        : charts_(charts), choices_(choices), nextId_(toInt(firstId)), all_(present.units()) {
        for (const Unit& unit : all_) {
            remember(unit);
        }
    }

    void read(std::vector<RosterRow> rows, ForcesReading& reading, LineNotices& notices) {
        const std::size_t first = all_.size();
        for (RosterRow& row : rows) {
            row_ = &row;
            mend(row, choices_);
            followed_.insert(nameKey(text(column::leader)));
        }
        for (RosterRow& row : rows) {
            row_ = &row;
            const Unit unit = readUnit();
            if (unit.isEmpty() && row.faults.empty()) {
                notices.add(row.line, "with no troops, ships or ratings, this is an empty " +
                                          nameOf(unit.kind));
            } else if (unit.kind == UnitKind::Leader && text(column::strategic).empty() &&
                       row.faults.empty()) {
                notices.add(row.line, "this was read as a leader, with ratings of 0");
            }
            if (const auto points = number(column::points, -mostFactors, mostFactors)) {
                addPoints(reading.forces, {unit.power, *points});
            }
            remember(all_.emplace_back(unit));
        }
        // A leader may stand below his corps.
        for (std::size_t i = 0; i < rows.size(); ++i) {
            row_ = &rows[i];
            Unit& unit = reading.forces.units.emplace_back(all_[first + i]);
            unit.leader = readLeader(unit);
            reading.addRow(std::move(rows[i]));
        }
    }

private:
    void remember(const Unit& unit) {
        const std::size_t place = &unit - all_.data();
        powers_.emplace(nameKey(unit.power), place);
        names_.emplace(std::pair(nameKey(unit.power), nameKey(unit.name)), place);
        if (unit.kind == UnitKind::Leader) {
            leaders_.enlist(unit);
        }
    }

    void fault(const FieldId& field, std::string message, std::string word = {}) {
        row_->faults.push_back({field, std::move(message), std::move(word), text(field).empty()});
    }

    std::string text(const FieldId& field) {
        const auto cell = row_->cells.find(field);
        if (cell != row_->cells.end() && !cell->second.empty()) {
            return isDash(cell->second) ? "" : oneLine(cell->second);
        }
        return choices_.values.contains(field) ? row_->cells[field] = choices_.values.at(field)
                                               : "";
    }

    std::optional<int> number(const FieldId& field, int least, int most) {
        const std::string typed = text(field);
        const auto value = parseInteger(typed);
        if (!typed.empty() && (!value || *value < least || *value > most)) {
            fault(field, fmt::format("{} is a whole number from {} to {}, not {}", field.text,
                                     least, most, inQuotes(typed)));
            return least;
        }
        return value;
    }

    NationId nationMeant(const std::string& word) const {
        const auto taught = choices_.words.find(matchKey(word));
        return {charts_.labels
                    .match(taught == choices_.words.end() ? word : taught->second,
                           idsOf(charts_.nations))
                    .value_or("")};
    }

    void readNames(Unit& unit) {
        unit.power = text(column::power);
        unit.name = text(column::name);
        for (const FieldId& field : {column::power, column::name}) {
            if (text(field).empty() || charactersIn(text(field)) > longestName) {
                fault(field, fmt::format("it needs a {} of at most {} characters", field.text,
                                         longestName));
            }
        }
        unit.owner = nationMeant(unit.power);
        if (const auto known = powers_.find(nameKey(unit.power)); known != powers_.end()) {
            unit.power = all_[known->second].power;
            unit.owner = all_[known->second].owner;
        }
        if (const auto same = names_.find({nameKey(unit.power), nameKey(unit.name)});
            same != names_.end() && !unit.name.empty()) {
            fault(column::name,
                  fmt::format("{} already has {}", unit.power, inQuotes(all_[same->second].name)));
        }
        const std::string nation = text(column::nation);
        unit.nation = nation.empty() ? unit.owner : nationMeant(nation);
        if (unit.nation.text.empty() && !unit.power.empty()) {
            const std::string& word = nation.empty() ? unit.power : nation;
            fault(column::nation,
                  fmt::format("{} is no nation of the charts; give one of {}", inQuotes(word),
                              join(idsOf(charts_.nations))),
                  word);
        }
        unit.owner = unit.owner.text.empty() ? unit.nation : unit.owner;
    }

    void readRatings(Unit& leader) {
        for (const auto& [field, rating] : {std::pair(column::strategic, &leader.ratings.strategic),
                                            {column::tactical, &leader.ratings.tactical}}) {
            *rating = number(field, 0, highestRating).value_or(0);
            if (text(field).empty()) {
                fault(field, fmt::format("a leader needs a {} rating", field.text));
            }
        }
        leader.ratings.mostCorps = number(column::limit, 1, mostCorps);
        const std::string horse = text(column::cavalryLeader);
        leader.ratings.leadsCavalry = parseYesNo(horse).value_or(false);
        if (!horse.empty() && !parseYesNo(horse)) {
            fault(column::cavalryLeader, "cavalry-leader is yes or no, not " + inQuotes(horse));
        }
    }

    /// Only a garrison, and a unit with nothing in it, cannot be told by its figures.
    void readKind(Unit& unit) {
        const auto kind = enumNamed<UnitKind>(lowercase(text(column::kind)));
        if (kind && unit.kind == UnitKind::Corps &&
            (kind == UnitKind::Garrison || unit.troops.empty())) {
            unit.kind = *kind;
        } else if (!text(column::kind).empty() && kind != unit.kind) {
            fault(column::kind, kind ? fmt::format("its figures are those of a {}, and not of a {}",
                                                   nameOf(unit.kind), nameOf(*kind))
                                     : "the kind is corps, garrison, fleet or leader, not " +
                                           inQuotes(text(column::kind)));
        }
        if (charactersIn(unit.place) > longestName) {
            fault(column::place, fmt::format("a place has at most {} characters", longestName));
        }
    }

    Unit readUnit() {
        Unit unit{.id = UnitId{nextId_++}, .notes = text(notesField), .place = text(column::place)};
        readNames(unit);
        for (const Troop& kind : charts_.troops) {
            if (const int factors = number({kind.id.text}, 0, mostFactors).value_or(0);
                factors > 0) {
                unit.troops[kind.id] = factors;
            }
        }
        const auto ships = number(column::ships, 0, mostShips);
        unit.ships = ships.value_or(0);
        // A spreadsheet may show its empty cells as 0.
        const auto isGiven = [&](const FieldId& field) {
            return !text(field).empty() &&
                   (text(field) != "0" || (unit.troops.empty() && unit.ships == 0));
        };
        const bool isRated = isGiven(column::strategic) || isGiven(column::tactical);
        if (isRated) {
            unit.kind = UnitKind::Leader;
            readRatings(unit);
        } else if (unit.ships > 0 || (ships && unit.troops.empty())) {
            unit.kind = UnitKind::Fleet;
        } else if (unit.troops.empty() &&
                   (followed_.contains(nameKey(unit.name)) ||
                    (startsWithRank(unit.name) && !lowercase(unit.name).ends_with("reserve")) ||
                    matchKey(unit.notes) == "admiral")) {
            // An admiral has no ratings.
            unit.kind = UnitKind::Leader;
        }
        readKind(unit);
        if ((isRated || unit.ships > 0) && !unit.troops.empty()) {
            fault(isRated ? column::strategic : column::ships,
                  fmt::format("it has both troops and {}; a {} takes a row of its own",
                              isRated ? "ratings" : "ships", nameOf(unit.kind)));
        } else if (isRated && unit.ships > 0) {
            fault(column::ships, "it has both ships and ratings; a leader takes a row of its own");
        }
        return unit;
    }

    /// One of its own power comes before a namesake.
    UnitId readLeader(const Unit& unit) {
        const std::string typed = text(column::leader);
        if (typed.empty() || unit.kind == UnitKind::Leader || !row_->faults.empty()) {
            return {};
        }
        if (const auto own = names_.find({nameKey(unit.power), nameKey(typed)});
            own != names_.end() && all_[own->second].kind == UnitKind::Leader) {
            return all_[own->second].id;
        }
        const auto id = pickUnit(leaders_, unit.power + ":" + typed).or_else([&](const Error&) {
            return pickUnit(leaders_, typed);
        });
        if (!id) {
            fault(column::leader, fmt::format("there is no leader {}", inQuotes(typed)));
            return {};
        }
        return *id;
    }

    /// They may be written on every row of the power.
    void addPoints(Forces& forces, const Award& own) {
        const auto known = std::ranges::find(forces.points, own.power, &Award::power);
        if (known == forces.points.end()) {
            forces.points.push_back(own);
        } else if (known->points != own.points) {
            fault(column::points, fmt::format("{} has {} political points on an earlier line",
                                              own.power, known->points));
        }
    }

    const Charts& charts_;
    const RosterChoices& choices_;
    int nextId_;
    std::vector<Unit> all_;
    /// Places in `all_`, by the nameKey of a power, and of a power and a unit.
    std::map<std::string, std::size_t> powers_;
    std::map<std::pair<std::string, std::string>, std::size_t> names_;
    Campaign leaders_;
    /// The nameKey of each whom some row stands under.
    std::set<std::string> followed_;
    RosterRow* row_ = nullptr;
};

Result<> readForceRows(const Charts& charts, std::string_view bytes, const RosterChoices& choices,
                       const Campaign& present, UnitId firstId, ForcesReading& reading) {
    ADJ_TRY(const Worksheet file, readRosterFile(bytes, forcesFields(charts), choices, reading));
    ADJ_TRY(const RosterSheet sheet, readRosterSheet(file, forcesFields(charts), choices, reading));
    ADJ_CHECK(settleLayout(sheet, choices, reading));
    LineNotices notices;
    auto rows = unmergedRows(sheet, {column::power}, choices, notices);
    if (rows.empty()) {
        return badInput("the order of battle has no units");
    }
    if (present.units().size() + rows.size() > mostForces) {
        return fail(Cause::TooLarge,
                    "that makes more than the limit of {} corps, fleets and leaders", mostForces);
    }
    ForcesReader(charts, choices, present, firstId).read(std::move(rows), reading, notices);
    notices.appendTo(reading.notices);
    return {};
}

std::map<FieldId, std::string> cellsOf(const Unit& unit, const Forces& forces) {
    std::map<FieldId, std::string> cells{
        {column::power, unit.power},
        {column::name, unit.name},
        {notesField, unit.notes},
        {column::place, unit.place},
        {column::kind, unit.kind == UnitKind::Garrison ? nameOf(unit.kind) : ""}};
    if (unit.nation != unit.owner || matchKey(unit.power) != matchKey(unit.nation.text)) {
        cells[column::nation] = unit.nation.text;
    }
    for (const auto& [kind, factors] : unit.troops) {
        cells[{kind.text}] = std::to_string(factors);
    }
    if (unit.kind == UnitKind::Fleet) {
        cells[column::ships] = std::to_string(unit.ships);
    } else if (unit.kind == UnitKind::Leader) {
        cells[column::strategic] = std::to_string(unit.ratings.strategic);
        cells[column::tactical] = std::to_string(unit.ratings.tactical);
        cells[column::limit] =
            unit.ratings.mostCorps ? std::to_string(*unit.ratings.mostCorps) : "";
        cells[column::cavalryLeader] = unit.ratings.leadsCavalry ? "yes" : "";
    }
    if (const auto leader = std::ranges::find(forces.units, unit.leader, &Unit::id);
        leader != forces.units.end()) {
        cells[column::leader] =
            (leader->power == unit.power ? "" : leader->power + ":") + leader->name;
    }
    const auto power = std::ranges::find(forces.points, unit.power, &Award::power);
    if (power != forces.points.end() && power->points != 0 &&
        std::ranges::find(forces.units, unit.power, &Unit::power)->id == unit.id) {
        cells[column::points] = std::to_string(power->points);
    }
    return cells;
}

} // namespace

std::vector<RosterField> forcesFields(const Charts& charts) {
    std::vector<RosterField> fields{
        {column::power, {"major power", "side", "country", "owner"}, {}, true},
        {column::name, {"unit", "corps", "counter", "force"}, {}, true},
        {column::nation, {"nationality", "minor"}, idsOf(charts.nations), true}};
    const std::map<TroopId, Strings> brief{{troop::infantry, {"inf", "I"}},
                                           {troop::cavalry, {"cav", "C"}},
                                           {troop::guard, {"gd", "G"}},
                                           {troop::artillery, {"art", "arty", "A"}},
                                           {troop::militia, {"mil", "M"}},
                                           {{"feudal-infantry"}, {"feudal inf", "fd inf", "FI"}},
                                           {{"feudal-cavalry"}, {"feudal cav", "fd cav", "FC"}}};
    for (const Troop& kind : charts.troops) {
        Strings headings = brief.contains(kind.id) ? brief.at(kind.id) : Strings{};
        headings.insert(headings.end(), {charts.labels.of(kind.id), kind.id.text + "s"});
        fields.push_back({{kind.id.text},
                          headings,
                          {},
                          kind.id == troop::infantry || kind.id == troop::cavalry});
    }
    fields.insert(fields.end(), {{column::ships, {"ship"}},
                                 {column::strategic, {"strategic rating", "strat", "strategy"}},
                                 {column::tactical, {"tactical rating", "tact", "tac", "tactics"}},
                                 {column::limit,
                                  {"corps limit", "limit", "max", "tactical maximum", "tac max",
                                   "tact max", "tactical max", "max tac"}},
                                 {column::cavalryLeader},
                                 {column::leader, {"under", "commander", "stands under"}},
                                 {column::points, {"pp", "points"}},
                                 {column::kind},
                                 {column::place, {"location", "area", "where"}},
                                 {notesField, {"note", "remarks", "comments"}}});
    return fields;
}

ForcesReading readForces(const Charts& charts, std::string_view bytes, const RosterChoices& choices,
                         const Campaign& present, UnitId firstId) {
    ForcesReading reading;
    reading.finish(readForceRows(charts, bytes, choices, present, firstId, reading));
    return reading;
}

bool holdsForces(const Charts& charts, std::string_view bytes, const FileChoices& choices) {
    RosterTable table;
    const auto sheet = readRosterFile(bytes, forcesFields(charts), {.file = choices}, table)
                           .and_then([&](const Worksheet& file) {
                               return readRosterSheet(file, forcesFields(charts), {}, table);
                           });
    return sheet && std::ranges::count(sheet->header.cells, column::power.text, matchKey) > 0 &&
           (sheet->has({troop::infantry.text}) || sheet->has(column::ships));
}

std::string forcesCsv(const Charts& charts, const Forces& forces) {
    std::vector<std::map<FieldId, std::string>> rows;
    std::ranges::transform(forces.units, std::back_inserter(rows),
                           [&](const Unit& unit) { return cellsOf(unit, forces); });
    Strings headings;
    for (const RosterField& field : forcesFields(charts)) {
        if (field.shown ||
            std::ranges::any_of(rows, [&](auto& row) { return !row[field.id].empty(); })) {
            headings.push_back(field.id.text);
        }
    }
    std::string csv = csvLine(headings);
    for (auto& row : rows) {
        Strings cells;
        std::ranges::transform(headings, std::back_inserter(cells),
                               [&](const std::string& heading) { return row[{heading}]; });
        csv += csvLine(cells);
    }
    return forSpreadsheets(csv);
}

} // namespace adjutant::eia
