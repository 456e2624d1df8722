#include "core/rules/own/rosters.h"

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/charts/own/sheet/stats.h"
#include "core/game/turn.h"
#include "core/rules/own/board.h"
#include "core/tables/cell_format.h"
#include "core/tables/own_tables.h"
#include "core/units/roster/merged_cells.h"

namespace adjutant::own {

namespace {

constexpr std::size_t longestUnitName = 100;
const FieldId arrivesField{"arrives"};
const std::array namingFields{
    std::pair("side", &Profile::side), std::pair("player", &Profile::player),
    std::pair("corps", &Profile::corps), std::pair("division", &Profile::division),
    std::pair("name", &Profile::name)};

/// Those that each unit has a value of its own for.
std::vector<const Stat*> typedStats(const Rulebook& book) {
    std::vector<const Stat*> stats;
    for (const Stat& stat : book.stats) {
        if (stat.of == Stat::Holder::Unit && stat.is.empty() && stat.id != lostStat().id) {
            stats.push_back(&stat);
        }
    }
    return stats;
}

bool isOfStat(const Rulebook& book, const FieldId& field) {
    return std::ranges::count(typedStats(book), StatId{field.text}, &Stat::id) > 0;
}

std::vector<RosterField> fieldsFor(const Rulebook& book) {
    std::vector<RosterField> fields{{{"side"}, {"army", "force", "faction"}, {}, true},
                                    {{"player"}, {"commander", "owner"}},
                                    {{"corps"}, {"wing"}},
                                    {{"division"}, {"brigade", "formation", "command", "div"}},
                                    {{"name"}, {"unit", "unit name", "regiment"}, {}, true},
                                    {arrivesField, {"arrival", "turn"}}};
    std::erase_if(fields, [&](const RosterField& field) { return isOfStat(book, field.id); });
    for (const Stat* stat : typedStats(book)) {
        Strings words;
        std::ranges::transform(stat->words, std::back_inserter(words), &Stat::Word::label);
        fields.push_back(
            {{stat->id.text},
             {stat->name, stat->name + "s",
              stat->name.substr(0, stat->name.size() - (stat->name.ends_with('s') ? 1 : 0))},
             words,
             true});
    }
    fields.push_back({notesField});
    return fields;
}

/// Reads the rows of one order of battle into a game.
class ProfileReader {
public:
    ProfileReader(const Game& game, const RosterChoices& choices)
        : game_(game), book_(*game.charts()->rulebook), choices_(choices) {
        for (const std::string& side : game.board().sides()) {
            spellings_.emplace(nameKey(side), side);
        }
        for (const Profile& profile : boardOf(game.board()).profiles()) {
            if (!profile.removed) {
                names_.insert(keyOf(profile));
            }
        }
    }

    Profile read(RosterRow& row) {
        Profile profile;
        for (const auto& [name, member] : namingFields) {
            profile.*member = isOfStat(book_, {name}) || isDash(cell(row, {name}))
                                  ? ""
                                  : oneLine(cell(row, {name}));
        }
        profile.side = spellings_.emplace(nameKey(profile.side), profile.side).first->second;
        for (const auto& [name, member] : namingFields) {
            if ((member == &Profile::side || member == &Profile::name) &&
                (profile.*member).empty()) {
                row.faults.push_back({.field = {name},
                                      .message = fmt::format("the {} is missing", name),
                                      .isMissing = true});
            } else if (charactersIn(profile.*member) > longestUnitName) {
                row.faults.push_back(
                    {{name},
                     fmt::format("the {} is longer than the limit of {} characters", name,
                                 longestUnitName)});
            }
        }
        if (!profile.name.empty() && !names_.insert(keyOf(profile)).second) {
            row.faults.push_back(
                {{"name"},
                 fmt::format("the name {} is repeated in {}", inQuotes(profile.name),
                             join({profile.side, profile.corps, profile.division}, " / "))});
        }
        profile.notes = oneLine(cell(row, notesField));
        if (const std::string when = isOfStat(book_, arrivesField) ? "" : cell(row, arrivesField);
            !when.empty() && !isDash(when)) {
            const auto arrival = readArrival(when, game_.clock());
            profile.arrives = arrival.value_or(Arrival{});
            if (!arrival) {
                row.faults.push_back({arrivesField, arrival.error().message});
            }
        }
        for (const Stat* stat : typedStats(book_)) {
            const std::string typed = cell(row, {stat->id.text});
            const auto meant = choices_.words.find(matchKey(typed));
            if (const auto value =
                    readValue(*stat, meant == choices_.words.end() ? typed : meant->second);
                value && !typed.empty()) {
                profile.stats[stat->id] = stat->valueOf(*value);
            } else if (!typed.empty() && !isDash(typed)) {
                row.faults.push_back(
                    {{stat->id.text}, value.error().message, stat->words.empty() ? "" : typed});
            }
        }
        return profile;
    }

private:
    static std::string keyOf(const Profile& unit) {
        return fmt::format("{}\n{}\n{}\n{}", nameKey(unit.side), nameKey(unit.corps),
                           nameKey(unit.division), nameKey(unit.name));
    }

    std::string cell(RosterRow& row, const FieldId& field) const {
        if (const auto usual = choices_.values.find(field);
            usual != choices_.values.end() && row.cells[field].empty()) {
            row.cells[field] = usual->second;
        }
        return row.cells.contains(field) ? row.cells.at(field) : "";
    }

    const Game& game_;
    const Rulebook& book_;
    const RosterChoices& choices_;
    std::map<std::string, std::string> spellings_;
    std::set<std::string> names_;
};

Result<> readProfiles(const Game& game, std::string_view bytes, const RosterChoices& choices,
                      RosterTable& table, std::vector<Profile>& units) {
    const Rulebook& book = *game.charts()->rulebook;
    ADJ_TRY(const Worksheet file, readRosterFile(bytes, fieldsFor(book), choices, table));
    ADJ_TRY(const RosterSheet sheet, readRosterSheet(file, fieldsFor(book), choices, table));
    ADJ_CHECK(settleLayout(sheet, choices, table));
    const auto usual = [&](const FieldId& field) {
        return isOfStat(book, field) ? FieldId{} : field;
    };
    LineNotices notices;
    std::vector<RosterRow> rows = unmergedRows(sheet,
                                               {{"side"},
                                                {usual({"corps"}), usual({"division"})},
                                                usual({"player"}),
                                                {usual(arrivesField)}},
                                               choices, notices);
    if (rows.empty()) {
        return badInput("the order of battle has no units");
    }
    if (game.board().unitIds().size() + rows.size() > mostUnits) {
        return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
    }
    std::ranges::for_each(rows, [&](RosterRow& row) { mend(row, choices); });
    unifySides(rows, {"side"}, notices);
    ProfileReader reader(game, choices);
    // A column that is mostly empty is meant so.
    std::set<FieldId> usuallyGiven;
    for (const FieldId& field : sheet.layout) {
        if (std::ranges::count_if(rows,
                                  [&](const RosterRow& row) { return row.cells.contains(field); }) *
                2 >
            std::ssize(rows)) {
            usuallyGiven.insert(field);
        }
    }
    for (RosterRow& row : rows) {
        if (const auto when = row.cells.find(usual(arrivesField));
            when != row.cells.end() && !game.clock() &&
            parseArrival(when->second).value_or(Arrival{}).time) {
            table.needsStart = true;
            notices.add(row.line, "there is no start time to turn a time of arrival into a turn");
            row.cells.erase(when);
        }
        units.push_back(reader.read(row));
        for (const Stat* stat : typedStats(book)) {
            if (usuallyGiven.contains({stat->id.text}) && row.cells[{stat->id.text}].empty() &&
                !book.typeStat && stat->kind == Stat::Kind::Number &&
                !book.rules[stat - book.stats.data()].start) {
                notices.add(row.line, stat->name + " is empty, and was read as 0");
            }
        }
        table.addRow(std::move(row));
    }
    notices.appendTo(table.notices);
    return {};
}

DetailPtr musterOf(const Game& game, std::vector<Profile> units, bool hidden) {
    // An undone entry may be redone, so its ids stay taken.
    int lastId = 0;
    for (int number = 0; number <= game.size(); ++number) {
        if (const auto* earlier =
                dynamic_cast<const Muster*>(game.entry(EntryNumber{number}).detail.get());
            earlier != nullptr && !earlier->units.empty()) {
            lastId = std::max(lastId, toInt(std::ranges::max(earlier->units, {}, &Profile::id).id));
        }
    }
    const Strings sides = game.board().sides();
    for (Profile& unit : units) {
        unit.id = UnitId{++lastId};
        unit.hidden = hidden;
        unit.awaited =
            unit.arrives && unit.arrives->turnBy(game.clock()) > 1 &&
            isStillToCome(unit.arrives->turnBy(game.clock()), unit.side, sides, game.moment());
    }
    auto muster = std::make_shared<Muster>();
    muster->deed = units.size() == 1 ? "joins" : "join";
    muster->units = std::move(units);
    return muster;
}

Result<> checkName(const Board& board, const Profile& unit, UnitId self) {
    const auto isNamesake = [&](const Profile& other) {
        return other.id != self && !other.removed &&
               std::tie(other.side, other.corps, other.division) ==
                   std::tie(unit.side, unit.corps, unit.division) &&
               nameKey(other.name) == nameKey(unit.name);
    };
    if (unit.name.empty() ||
        std::max(charactersIn(unit.name), charactersIn(unit.player)) > longestUnitName ||
        std::ranges::any_of(board.profiles(), isNamesake)) {
        return badInput("give the unit a name of its own, of at most {} characters",
                        longestUnitName);
    }
    return {};
}

class OwnRosters : public Rosters {
public:
    std::vector<RosterField> fields(const ChartSet& charts) const override {
        return fieldsFor(*charts.rulebook);
    }

    Roster read(const Game& game, std::string_view bytes,
                const RosterChoices& choices) const override {
        RosterTable table;
        const auto units = std::make_shared<std::vector<Profile>>();
        table.finish(readProfiles(game, bytes, choices, table, *units));
        return {
            std::move(table),
            [units](const Game& now, bool hidden) {
                return Entry{.kind = EntryKind::Change, .detail = musterOf(now, *units, hidden)};
            },
            [units](const Game& empty) { return musterOf(empty, *units, false); },
            [units](const Game& now) {
                std::vector<Roster::Line> lines;
                for (const Profile& unit : *units) {
                    Json json = profileJson(unit);
                    json["stats"] = Json::object();
                    Strings said;
                    for (const Stat* stat : typedStats(*now.charts()->rulebook)) {
                        if (const auto given = unit.stats.find(stat->id);
                            given != unit.stats.end()) {
                            json["stats"][stat->name] = toJson(stat->written(given->second));
                            said.push_back(lowercase(stat->name) + " " + stat->text(given->second));
                        }
                    }
                    lines.push_back(
                        {jsonText(json),
                         join({join({unit.side, unit.player, unit.corps, unit.division, unit.name},
                                    " / "),
                               join(said)},
                              ": ")});
                }
                return lines;
            }};
    }

    Result<Entry> change(const Game& game, UnitId id, const Options& options) const override {
        const Profile& was = *boardOf(game.board()).find(id);
        Profile now = was;
        now.name = oneLine(options.get("name").value_or(now.name));
        now.player = oneLine(options.get("player").value_or(now.player));
        ADJ_CHECK(options.read("hidden", now.hidden));
        ADJ_CHECK(options.read("removed", now.removed));
        ADJ_CHECK(checkName(boardOf(game.board()), now, id));
        if (const auto when = options.get("arrives");
            when && (when->empty() || lowercase(*when) == "now")) {
            now.awaited = false;
        } else if (when) {
            ADJ_TRY(now.arrives, readArrival(*when, game.clock()));
            now.awaited = isStillToCome(now.arrives->turnBy(game.clock()), now.side,
                                        game.board().sides(), game.moment());
        }
        if (now == was) {
            return badInput("that changes nothing about {}", was.name);
        }
        auto muster = std::make_shared<Muster>();
        const std::string arrival = now.awaited ? "is due " + dueText(*now.arrives) : "arrives";
        muster->deed =
            now.removed
                ? "is removed"
                : listed(
                      {now.hidden == was.hidden ? "" : (now.hidden ? "is hidden" : "is revealed"),
                       now.awaited == was.awaited && now.arrives == was.arrives ? "" : arrival,
                       now.player == was.player ? "" : "goes to " + nameOr(now.player, "no player"),
                       now.name == was.name ? "" : "is renamed"});
        muster->units = {std::move(now)};
        return Entry{.kind = EntryKind::Change, .detail = std::move(muster)};
    }

    Result<Entry> removal(const Game& game, UnitId unit) const override {
        return change(game, unit, {{"removed", "true"}});
    }

    Result<Entry> detachment(const Game& game, UnitId like,
                             const Detachment& wanted) const override {
        const Board& board = boardOf(game.board());
        const Rulebook& book = *game.charts()->rulebook;
        ADJ_CHECK(wanted.sort.empty() ? board.checkOnTable(like)
                                      : badInput("these rules have no {}", wanted.sort));
        Profile unit = *board.find(like);
        unit.name = wanted.name;
        ADJ_CHECK(checkName(board, unit, {}));
        unit.notes.clear();
        unit.arrives.reset();
        for (const Stat* stat : typedStats(book)) {
            const bool isMoved = book.isStrength(stat - book.stats.data()) ||
                                 std::ranges::count(wanted.moved, stat->id) > 0;
            // A number that play has changed, such as hits taken, stays with the unit that it
            // befell.
            unit.stats[stat->id] =
                isMoved ? 0
                        : (stat->kind == Stat::Kind::Number ? board.startingStat({stat->id, like})
                                                            : board.stat({stat->id, like}))
                              .value();
        }
        return Entry{.kind = EntryKind::Change, .detail = musterOf(game, {unit}, unit.hidden)};
    }

    Result<std::string> csv(const Game& game, RosterExport which) const override {
        const Board& board = boardOf(game.board());
        const Rulebook& book = *game.charts()->rulebook;
        const bool isStart = which == RosterExport::Starting;
        std::vector<Strings> lines(1);
        for (const RosterField& field : fieldsFor(book)) {
            lines[0].push_back(isOfStat(book, field.id) ? field.headings.front() : field.id.text);
        }
        for (const Profile& unit : board.profiles()) {
            if (isStart ? !board.isOfStart(unit.id) : unit.removed || board.unit(unit.id)->lost) {
                continue;
            }
            std::map<std::string, std::string> cells{
                {notesField.text, unit.notes},
                {arrivesField.text, isStart && unit.arrives ? arrivalText(*unit.arrives) : ""}};
            for (const auto& [name, member] : namingFields) {
                cells[name] = unit.*member;
            }
            for (const Stat* stat : typedStats(book)) {
                StatValue value = (isStart ? board.startingStat({stat->id, unit.id})
                                           : board.stat({stat->id, unit.id}))
                                      .value();
                if (int* number = std::get_if<int>(&value); number != nullptr && isStart) {
                    *number -= board.movedTo({stat->id, unit.id});
                }
                cells[stat->id.text] =
                    stat->words.empty() ? stat->text(value) : stat->wordOf(value)->label;
            }
            Strings& line = lines.emplace_back();
            std::ranges::transform(fieldsFor(book), std::back_inserter(line),
                                   [&](const RosterField& field) { return cells[field.id.text]; });
        }
        std::string text;
        for (const Strings& line : lines) {
            text += csvLine(line);
        }
        return forSpreadsheets(text);
    }
};

/// The kind and the words of a stat that has these cells.
std::pair<std::string, std::string> guessKind(const Strings& cells) {
    const auto fits = [&](Stat::Kind kind) {
        return std::ranges::all_of(cells, [&](const std::string& cell) {
            return readValue({.kind = kind, .most = 999'999}, cell).has_value();
        });
    };
    if (fits(Stat::Kind::Number) || fits(Stat::Kind::Flag)) {
        return {fits(Stat::Kind::Number) ? "number" : "marker", ""};
    }
    Strings words;
    for (const std::string& cell : cells) {
        if (!isDash(cell) && std::ranges::count(words, matchKey(cell), matchKey) == 0) {
            words.push_back(replaced(cell, ";", " "));
        }
    }
    return {"word", join(words, "; ")};
}

} // namespace

const Rosters& rosters() {
    static const OwnRosters all;
    return all;
}

Result<Table> proposeStats(const Rulebook& book, std::string_view bytes) {
    RosterTable table;
    ADJ_TRY(const Worksheet file, readRosterFile(bytes, fieldsFor(book), {}, table));
    ADJ_TRY(const RosterSheet sheet, readRosterSheet(file, fieldsFor(book), {}, table));
    Table stats = withHeadings({statsTable}, statHeadings);
    for (std::size_t column = 0; column < sheet.layout.size(); ++column) {
        const std::string& heading = sheet.header.cells[column];
        if (sheet.layout[column] != notesField || matchKey(heading).starts_with("note") ||
            heading.starts_with("Column ") || pickStat(book.stats, heading) ||
            (column == 0 && !sheet.has({"name"}))) {
            continue;
        }
        Strings cells;
        for (const CsvRow& row : sheet.rows) {
            if (column < row.cells.size() && !row.cells[column].empty()) {
                cells.push_back(oneLine(row.cells[column]));
            }
        }
        const auto [kind, words] = guessKind(cells);
        stats.rows.emplace_back(Row{{heading}, {kind}, {words}}).resize(statHeadings.size());
    }
    return stats;
}

} // namespace adjutant::own
