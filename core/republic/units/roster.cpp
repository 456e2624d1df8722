#include "core/republic/units/roster.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

std::string spellingKey(RosterColumn column, const std::string& side, const std::string& text) {
    return fmt::format("{}\n{}\n{}", toInt(column),
                       column == RosterColumn::Side ? "" : nameKey(side), nameKey(text));
}

std::string readName(const RosterLine& line, RosterColumn column, Strings& faults) {
    std::string text = oneLine(line[column]);
    if (text.empty() && (column == RosterColumn::Side || column == RosterColumn::Name)) {
        faults.push_back(fmt::format("the {} is missing", nameOf(column)));
    } else if (charactersIn(text) > longestName) {
        faults.push_back(fmt::format("the {} is longer than the limit of {} characters",
                                     nameOf(column), longestName));
    } else if (dateLikeness(text) == DateLikeness::Surely) {
        faults.push_back(fmt::format("a spreadsheet seems to have turned the {} into the date {}; "
                                     "format the column as text and type it again",
                                     nameOf(column), inQuotes(text)));
    }
    return text;
}

} // namespace

RosterLine toLine(const Profile& profile) {
    return {{profile.side, profile.player, profile.division, profile.name, nameOf(profile.kind),
             profile.grade.text, profile.isLeader() ? "" : std::to_string(profile.bases),
             profile.gun.text, profile.leader ? nameOf(*profile.leader) : "", profile.notes}};
}

void Muster::remember(const Profile& profile, const std::string& where) {
    spellings_.emplace(spellingKey(RosterColumn::Side, profile.side, profile.side), profile.side);
    spellings_.emplace(spellingKey(RosterColumn::Player, profile.side, profile.player),
                       profile.player);
    spellings_.emplace(spellingKey(RosterColumn::Division, profile.side, profile.division),
                       profile.division);
    names_.emplace(spellingKey(RosterColumn::Name, profile.side, profile.name), where);
}

std::string Muster::spelling(RosterColumn column, const std::string& side,
                             const std::string& typed) const {
    const auto known = spellings_.find(spellingKey(column, side, typed));
    return known == spellings_.end() ? typed : known->second;
}

Profile Muster::read(const RosterLine& line, Strings& faults) const {
    Profile profile;
    profile.side = spelling(RosterColumn::Side, "", readName(line, RosterColumn::Side, faults));
    profile.player =
        spelling(RosterColumn::Player, profile.side, readName(line, RosterColumn::Player, faults));
    profile.division = spelling(RosterColumn::Division, profile.side,
                                readName(line, RosterColumn::Division, faults));
    profile.name = readName(line, RosterColumn::Name, faults);
    const auto twin = names_.find(spellingKey(RosterColumn::Name, profile.side, profile.name));
    if (twin != names_.end() && !profile.name.empty()) {
        faults.push_back(fmt::format("the name {} is repeated: {} already has it {}",
                                     inQuotes(profile.name), profile.side, twin->second));
    }
    readType(line, profile, faults);
    profile.notes = oneLine(line[RosterColumn::Notes]);
    if (charactersIn(profile.notes) > longestUnitNotes) {
        faults.push_back(
            fmt::format("the notes are longer than the limit of {} characters", longestUnitNotes));
    }
    return profile;
}

void Muster::readType(const RosterLine& line, Profile& profile, Strings& faults) const {
    const auto given = [&](RosterColumn column) {
        return !line[column].empty() && !isDash(line[column]);
    };
    const auto pick = [&](RosterColumn column, const Strings& ids) {
        auto id = charts_->labels.pick(nameOf(column), line[column], ids);
        if (!id) {
            faults.push_back(given(column) ? id.error().message
                                           : fmt::format("the {} is missing; choose from {}",
                                                         nameOf(column), join(ids)));
        }
        return id.value_or("");
    };
    const auto refuse = [&](RosterColumn column, std::string_view whose) {
        if (given(column)) {
            faults.push_back(fmt::format("the {} column is only for {}, but has {}", nameOf(column),
                                         whose, inQuotes(line[column])));
        }
    };
    constexpr auto kinds = namesOf(UnitKind{});
    const auto kind = enumNamed<UnitKind>(pick(RosterColumn::Kind, {kinds.begin(), kinds.end()}));
    profile.kind = kind.value_or(UnitKind::Infantry);
    if (profile.isLeader()) {
        constexpr auto qualities = namesOf(Leadership{});
        profile.leader = given(RosterColumn::Leader)
                             ? enumNamed<Leadership>(
                                   pick(RosterColumn::Leader, {qualities.begin(), qualities.end()}))
                             : Leadership::Ordinary;
        refuse(RosterColumn::Gun, "artillery");
        return;
    }
    if (kind || given(RosterColumn::Grade)) {
        profile.grade.text = pick(RosterColumn::Grade, idsOf(charts_->grades));
    }
    profile.bases = parseInteger(line[RosterColumn::Bases]).value_or(0);
    if ((profile.bases < 1 || profile.bases > mostBases) && (kind || given(RosterColumn::Bases))) {
        faults.push_back(fmt::format(
            "bases must be a whole number from 1 to {}, not {}", mostBases,
            given(RosterColumn::Bases) ? inQuotes(line[RosterColumn::Bases]) : "missing"));
    }
    if (profile.isArtillery()) {
        profile.gun.text = pick(RosterColumn::Gun, charts_->guns);
    } else if (kind) {
        refuse(RosterColumn::Gun, "artillery");
    }
    if (kind) {
        refuse(RosterColumn::Leader, "leaders");
    }
}

Result<> checkChartsFit(const Charts& charts, const std::vector<Unit>& units) {
    for (const Unit& unit : units) {
        const Profile& profile = unit.profile;
        if (unit.removed || profile.isLeader()) {
            continue;
        }
        if (!findById("grade", charts.grades, profile.grade)) {
            return badInput("the grade {} is still in use, by {}", inQuotes(profile.grade.text),
                            profile.name);
        }
        if (profile.isArtillery() && std::ranges::count(charts.guns, profile.gun.text) == 0) {
            return badInput("the gun {} is still in use, by {}", inQuotes(profile.gun.text),
                            profile.name);
        }
    }
    return {};
}

} // namespace adjutant::republic
