#include "core/rules/republic/units/roster.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

std::string spellingKey(RosterColumn column, const std::string& side, const std::string& text) {
    return fmt::format("{}\n{}\n{}", toInt(column),
                       column == RosterColumn::Side ? "" : nameKey(side), nameKey(text));
}

std::string unitKey(const Profile& profile) {
    return fmt::format("{}\n{}\n{}\n{}", nameKey(profile.side), nameKey(profile.corps),
                       nameKey(profile.division), nameKey(profile.name));
}

std::string readName(const RosterLine& line, RosterColumn column,
                     std::vector<RosterFault>& faults) {
    std::string text = oneLine(line[column]);
    if (text.empty() && (column == RosterColumn::Side || column == RosterColumn::Name)) {
        faults.push_back({.field = fieldOf(column),
                          .message = fmt::format("the {} is missing", nameOf(column)),
                          .isMissing = true});
    } else if (charactersIn(text) > longestName) {
        faults.push_back(
            {fieldOf(column), fmt::format("the {} is longer than the limit of {} characters",
                                          nameOf(column), longestName)});
    } else if (column != RosterColumn::Entry && dateLikeness(text) == DateLikeness::Surely) {
        faults.push_back({fieldOf(column),
                          fmt::format("a spreadsheet seems to have turned the {} into the date {}; "
                                      "format the column as text and type it again",
                                      nameOf(column), inQuotes(text))});
    }
    return text;
}

bool isGiven(const RosterLine& line, RosterColumn column) {
    return !line[column].empty() && !isDash(line[column]);
}

} // namespace

RosterLine toLine(const Profile& profile) {
    const std::string leader = profile.leader ? nameOf(*profile.leader) : "";
    return {{profile.side, profile.player, profile.division, profile.name, nameOf(profile.kind),
             profile.grade.text, profile.isLeader() ? "" : std::to_string(profile.bases),
             profile.gun.text, profile.rating.empty() ? leader : profile.rating, profile.notes,
             profile.corps, profile.arrives ? arrivalText(*profile.arrives) : "", profile.entry,
             profile.morale == Morale::Formed ? "" : nameOf(profile.morale),
             profile.damage == 0 ? "" : std::to_string(profile.damage)}};
}

bool isRating(std::string_view text) {
    const std::string key = matchKey(text);
    return key.size() == 2 && key[0] >= 'a' && key[0] <= 'z' && key[1] >= '0' && key[1] <= '9';
}

void RosterReader::remember(const Profile& profile, const std::string& where) {
    for (const auto& [column, name] : {std::pair(RosterColumn::Side, &profile.side),
                                       {RosterColumn::Player, &profile.player},
                                       {RosterColumn::Corps, &profile.corps},
                                       {RosterColumn::Division, &profile.division}}) {
        spellings_.emplace(spellingKey(column, profile.side, *name), *name);
    }
    names_.emplace(unitKey(profile), where);
}

std::string RosterReader::spelling(RosterColumn column, const std::string& side,
                                   const std::string& typed) const {
    const auto known = spellings_.find(spellingKey(column, side, typed));
    return known == spellings_.end() ? typed : known->second;
}

Result<std::string> RosterReader::player(const std::string& side, const std::string& typed) const {
    RosterLine line;
    line[RosterColumn::Player] = typed;
    std::vector<RosterFault> faults;
    std::string name =
        spelling(RosterColumn::Player, side, readName(line, RosterColumn::Player, faults));
    if (!faults.empty()) {
        return badInput("{}", faults.front().message);
    }
    return name;
}

Profile RosterReader::read(const RosterLine& line, std::vector<RosterFault>& faults) const {
    Profile profile;
    const auto named = [&](RosterColumn column) {
        return spelling(column, profile.side, readName(line, column, faults));
    };
    profile.side = named(RosterColumn::Side);
    profile.player = named(RosterColumn::Player);
    profile.corps = named(RosterColumn::Corps);
    profile.division = named(RosterColumn::Division);
    profile.name = readName(line, RosterColumn::Name, faults);
    if (const auto twin = names_.find(unitKey(profile));
        twin != names_.end() && !profile.name.empty()) {
        faults.push_back(
            {fieldOf(RosterColumn::Name),
             fmt::format("the name {} is repeated: {} already has it {}", inQuotes(profile.name),
                         join({profile.side, profile.corps, profile.division}, " / "),
                         twin->second)});
    }
    readType(line, profile, faults);
    readStart(line, profile, faults);
    profile.notes = oneLine(line[RosterColumn::Notes]);
    if (charactersIn(profile.notes) > longestUnitNotes) {
        faults.push_back(
            {notesField, fmt::format("the notes are longer than the limit of {} characters",
                                     longestUnitNotes)});
    }
    return profile;
}

void RosterReader::readType(const RosterLine& line, Profile& profile,
                            std::vector<RosterFault>& faults) const {
    const auto given = [&](RosterColumn column) { return isGiven(line, column); };
    const auto pick = [&](RosterColumn column, const Strings& ids) {
        auto id = charts_->labels.pick(nameOf(column), line[column], ids);
        if (!id && given(column)) {
            faults.push_back({fieldOf(column), id.error().message, line[column]});
        } else if (!id) {
            faults.push_back({.field = fieldOf(column),
                              .message = fmt::format("the {} is missing; choose from {}",
                                                     nameOf(column), join(ids)),
                              .isMissing = true});
        }
        return id.value_or("");
    };
    const auto refuse = [&](RosterColumn column, std::string_view whose) {
        if (given(column)) {
            faults.push_back(
                {fieldOf(column), fmt::format("the {} column is only for {}, but has {}",
                                              nameOf(column), whose, inQuotes(line[column]))});
        }
    };
    const auto kind = enumNamed<UnitKind>(pick(RosterColumn::Kind, idsOf<UnitKind>()));
    profile.kind = kind.value_or(UnitKind::Infantry);
    if (profile.isLeader()) {
        profile.leader = Leadership::Ordinary;
        if (isRating(line[RosterColumn::Leader])) {
            profile.rating = capitalized(matchKey(line[RosterColumn::Leader]));
            profile.leader =
                profile.rating.starts_with('E') ? Leadership::Energetic : Leadership::Ordinary;
        } else if (given(RosterColumn::Leader)) {
            profile.leader = enumNamed<Leadership>(pick(RosterColumn::Leader, idsOf<Leadership>()));
        }
        refuse(RosterColumn::Gun, "artillery");
        return;
    }
    if (kind || given(RosterColumn::Grade)) {
        profile.grade.text = pick(RosterColumn::Grade, idsOf(charts_->grades));
    }
    profile.bases = parseInteger(line[RosterColumn::Bases]).value_or(0);
    if ((profile.bases < 1 || profile.bases > mostBases) && (kind || given(RosterColumn::Bases))) {
        faults.push_back(
            {.field = fieldOf(RosterColumn::Bases),
             .message = given(RosterColumn::Bases)
                            ? fmt::format("bases must be a whole number from 1 to {}, not {}",
                                          mostBases, inQuotes(line[RosterColumn::Bases]))
                            : "the strength is missing; give bases or men",
             .isMissing = !given(RosterColumn::Bases)});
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

void RosterReader::readStart(const RosterLine& line, Profile& profile,
                             std::vector<RosterFault>& faults) const {
    const auto take = [&](RosterColumn column, const auto& read, auto& value) {
        if (isGiven(line, column) && read) {
            value = *read;
        } else if (isGiven(line, column)) {
            faults.push_back({fieldOf(column), read.error().message});
        }
    };
    profile.entry = readName(line, RosterColumn::Entry, faults);
    if (isGiven(line, RosterColumn::Arrives)) {
        take(RosterColumn::Arrives, readArrival(line[RosterColumn::Arrives], clock_),
             profile.arrives);
    }
    if (isGiven(line, RosterColumn::Morale) && !profile.isLeader()) {
        take(RosterColumn::Morale, pickEnum<Morale>("morale", line[RosterColumn::Morale]),
             profile.morale);
    }
    if (profile.isArtillery()) {
        const int damage = parseInteger(line[RosterColumn::Damage]).value_or(-1);
        take(RosterColumn::Damage,
             damage >= 0 && damage <= mostBases
                 ? Result<int>(damage)
                 : badInput("damage is a whole number from 0 to {}", mostBases),
             profile.damage);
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
