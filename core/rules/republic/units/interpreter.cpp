#include "core/rules/republic/units/interpreter.h"

#include "core/base/numbers.h"
#include "core/units/roster/sheet.h"

namespace adjutant::republic {

RosterLine Interpreter::read(RosterRow& row) {
    using enum RosterColumn;
    number_ = row.line;
    const auto written = [&](const FieldId& field) {
        const auto found = row.cells.find(field);
        return found == row.cells.end() ? std::string() : found->second;
    };
    for (const RosterColumn column : valuesOf<RosterColumn>()) {
        const bool isName = column == Side || column == Name || column == Notes;
        cell(column) = written(fieldOf(column));
        if (!isName && isDash(cell(column))) {
            cell(column).clear();
        }
    }
    men_ = isDash(written(menField)) ? "" : written(menField);
    guns_ = isDash(written(gunsField)) || written(gunsField) == "0" ? "" : written(gunsField);
    for (const RosterColumn column : {Side, Player, Corps, Division, Arrives, Entry, Notes}) {
        supply(column);
    }
    for (const RosterColumn column : {Side, Player, Corps, Division, Name}) {
        if (dateLikeness(cell(column)) == DateLikeness::Perhaps) {
            tell(fmt::format("the {} {} looks like a date, and was kept as it is; check that no "
                             "spreadsheet made it",
                             nameOf(column), inQuotes(cell(column))));
        }
    }
    for (const RosterColumn column : {Corps, Entry}) {
        if (charactersIn(cell(column)) > longestName ||
            (column == Corps && dateLikeness(cell(column)) == DateLikeness::Surely)) {
            keepAsNote(cell(column),
                       fmt::format("the {} is too long, or a spreadsheet made a date of it",
                                   nameOf(column)));
        }
    }
    readSide();
    sortStrengths();
    readKind();
    if (const auto kind = enumNamed<UnitKind>(cell(Kind)); kind == UnitKind::Leader) {
        readLeader();
    } else if (kind) {
        readTroops({.kind = *kind}, row);
    } else {
        translate(Grade);
    }
    readArrives();
    return line_;
}

void Interpreter::keepAsNote(std::string& text, const std::string& why) {
    if (!text.empty()) {
        tell(why + ", so it is kept as a note");
        cell(RosterColumn::Notes) =
            join({cell(RosterColumn::Notes), std::exchange(text, {})}, "; ");
    }
}

void Interpreter::supply(RosterColumn column) {
    if (const auto value = choices_.values.find(fieldOf(column));
        value != choices_.values.end() && cell(column).empty()) {
        cell(column) = value->second;
    }
}

void Interpreter::translate(RosterColumn column) {
    std::string& word = cell(column);
    if (const auto& meaning = words_.meaning(column, word)) {
        if (meaning->guessed) {
            tell(fmt::format("{} was read as {}", inQuotes(word), replaced(meaning->id, "-", " ")));
        }
        word = meaning->id;
    } else {
        word = words_.given(word);
    }
}

void Interpreter::readSide() {
    using enum RosterColumn;
    const std::string given = words_.given(cell(Side));
    if (given != cell(Side) &&
        std::ranges::none_of(std::array{Kind, Grade, Gun, Leader, Morale},
                             [&](RosterColumn other) { return words_.knows(other, given); })) {
        cell(Side) = given;
    } else if (!setting_.confederate.empty() && matchKey(replaced(cell(Side), ".", "")) == "csa") {
        tell(fmt::format("{} was read as {}", inQuotes(cell(Side)), setting_.confederate));
        cell(Side) = setting_.confederate;
    }
}

/// A cell may say what it counts, and one of guns may hold their number, their kind or both.
void Interpreter::sortStrengths() {
    std::string& bases = cell(RosterColumn::Bases);
    const std::map<FieldId, std::string*> homes{
        {menField, &men_}, {gunsField, &guns_}, {fieldOf(RosterColumn::Bases), &bases}};
    std::string& gun = cell(RosterColumn::Gun);
    for (std::string* text : {&guns_, &bases, &men_, &gun}) {
        if (const auto battery = parseGuns(*text);
            battery && !parseStrength(battery->kind) &&
            (guns_.empty() || text == &guns_ || text == &gun)) {
            text->clear();
            guns_ = std::to_string(battery->count);
            gun = nameOr(gun, battery->kind);
        }
    }
    for (std::string* text : {&bases, &men_, &guns_}) {
        const auto strength = text->empty() ? std::nullopt : parseStrength(*text);
        if (strength && !strength->field.text.empty() &&
            (homes.at(strength->field) == text || homes.at(strength->field)->empty())) {
            text->clear();
            *homes.at(strength->field) = std::to_string(strength->count);
        }
    }
    if (guns_.empty() || parseCount(guns_) || !gun.empty()) {
        return;
    }
    gun = std::exchange(guns_, {});
    const auto digits = gun.find_first_not_of("0123456789");
    const std::string rest = gun.substr(std::min(digits, gun.size()));
    if (digits > 0 && !words_.knows(RosterColumn::Gun, gun) &&
        words_.knows(RosterColumn::Gun, std::string(trimmed(rest)))) {
        guns_ = gun.substr(0, digits);
        gun = trimmed(rest);
    }
}

void Interpreter::readKind() {
    using enum RosterColumn;
    const bool hasStrength = !join({cell(Bases), men_, guns_, cell(Gun)}).empty();
    if (cell(Name).empty() && !hasStrength && !cell(Leader).empty() &&
        !words_.knows(Leader, cell(Leader))) {
        tell("a row with a commander and no unit is that leader");
        cell(Name) = std::exchange(cell(Leader), {});
        cell(Kind) = nameOf(UnitKind::Leader);
    }
    supply(Kind);
    if (!cell(Kind).empty()) {
        translate(Kind);
        return;
    }
    auto kind = kindInName(cell(Name));
    if (!hasStrength && words_.knows(Leader, cell(Leader))) {
        kind = UnitKind::Leader;
    } else if (!kind && (words_.knows(Gun, cell(Gun)) ||
                         (!guns_.empty() && men_.empty() && cell(Bases).empty()))) {
        kind = UnitKind::FootArtillery;
    } else if (!kind) {
        kind = kindInName(cell(Division));
    }
    cell(Kind) = nameOf(kind.value_or(UnitKind::Infantry));
    tell("with no kind given, it was taken for " +
         std::string(kind == UnitKind::Leader ? "a " : "") + replaced(cell(Kind), "-", " "));
}

void Interpreter::readLeader() {
    using enum RosterColumn;
    if (cell(Leader).empty() && words_.knows(Leader, cell(Grade))) {
        cell(Leader) = std::exchange(cell(Grade), {});
    }
    if (!setting_.hasLeaderColumn && !words_.knows(Leader, cell(Leader))) {
        keepAsNote(cell(Leader), "it is not energetic, ordinary or a rating such as E3");
    }
    supply(Leader);
    translate(Leader);
    if (!setting_.hasGunColumn || !words_.knows(Gun, cell(Gun))) {
        keepAsNote(cell(Gun), "a leader has no guns");
    }
    for (std::string* unused : {&men_, &guns_, &cell(Morale), &cell(Damage)}) {
        keepAsNote(*unused, "a leader has no strength or morale");
    }
    if (!join({std::exchange(cell(Grade), {}), std::exchange(cell(Bases), {})}).empty()) {
        tell("a leader has no grade or bases, so they were left out");
    }
}

void Interpreter::readTroops(const Profile& kind, RosterRow& row) {
    using enum RosterColumn;
    if (cell(Grade).empty() && words_.knows(Grade, cell(Morale))) {
        tell("the morale was read as the grade");
        cell(Grade) = std::exchange(cell(Morale), {});
    }
    if (!words_.knows(Morale, cell(Morale))) {
        keepAsNote(cell(Morale), fmt::format("{} is no state of morale", inQuotes(cell(Morale))));
    }
    if (!setting_.hasLeaderColumn || !enumNamed<Leadership>(cell(Leader))) {
        keepAsNote(cell(Leader), "a unit has no leader or rating of its own");
    }
    if (kind.isArtillery()) {
        if (!setting_.hasGunColumn && choices_.values.contains(fieldOf(Gun)) &&
            !words_.knows(Gun, cell(Gun))) {
            keepAsNote(cell(Gun), "the charts have no such gun");
        }
        supply(Gun);
    } else if (!setting_.hasGunColumn || !words_.knows(Gun, cell(Gun))) {
        keepAsNote(cell(Gun), "only artillery has guns");
    }
    if (const int damage = parseInteger(cell(Damage)).value_or(-1);
        !kind.isArtillery() || damage < 0 || damage > mostBases) {
        keepAsNote(cell(Damage), "damage is the base hits on a battery");
    }
    supply(Grade);
    supply(Morale);
    for (const RosterColumn column : {Grade, Gun, Morale}) {
        translate(column);
    }
    readBases(kind, row);
}

void Interpreter::readBases(const Profile& kind, RosterRow& row) {
    std::string& bases = cell(RosterColumn::Bases);
    const bool byGuns = kind.isArtillery() && (parseCount(guns_) || men_.empty());
    std::string& count = byGuns ? guns_ : men_;
    const FieldId& field = byGuns ? gunsField : menField;
    if (bases.empty() && count.empty()) {
        supply(RosterColumn::Bases);
        count = bases.empty() && choices_.values.contains(field) ? choices_.values.at(field) : "";
    }
    if (bases.empty() && !count.empty()) {
        const int troops =
            kind.kind == UnitKind::Cavalry ? charts_.menAHorseBase : charts_.menAFootBase;
        const int each = byGuns ? charts_.gunsABase : troops;
        const int number = parseCount(count).value_or(0);
        bases = std::to_string(std::max(1, (number + each / 2) / each));
        if (number == 0) {

            row.faults.push_back(
                {fieldOf(RosterColumn::Bases),
                 fmt::format("{} must be a number above 0, not {}", field.text, inQuotes(count))});
        }
        tell(fmt::format("{} were turned into bases, at {} a base", field.text, each));
        count.clear();
    } else if (bases.empty() && kind.isArtillery()) {
        tell("a battery with no strength is one base");
        bases = "1";
    }
    keepAsNote(men_, "the number of men is not its strength");
    keepAsNote(guns_, "the number of guns is not its strength");
}

void Interpreter::readArrives() {
    static const std::set<std::string> atOnce{"0", "start", "atstart", "ontable", "deployed"};
    std::string& text = cell(RosterColumn::Arrives);
    if (text.empty() || atOnce.contains(matchKey(text))) {
        text.clear();
        return;
    }
    const auto arrival = parseArrival(text);
    if (!arrival) {
        keepAsNote(text, inQuotes(text) + " is no turn or time of arrival");
    } else if (arrival->time && !setting_.clock) {
        needsStart_ = true;
        keepAsNote(text, "there is no start time to turn a time of arrival into a turn");
    } else if (arrival->time) {
        const TimeOfDay meant = *readArrival(text, setting_.clock).value().time;
        if (meant != arrival->time) {
            tell("a time before the start was read as in the afternoon");
            text = timeText(meant);
        }
        if (meant < setting_.clock->start) {
            tell(setting_.clock->isBeforeStart(meant)
                     ? "the time of arrival is before the start, so it comes on in turn 1"
                     : "the time of arrival was read as on the next day");
        }
    }
}

} // namespace adjutant::republic
