#include "core/rules/republic/units/vocabulary.h"

#include "core/units/roster/sheet.h"

namespace adjutant::republic {
namespace {

/// By matchKey.
const std::map<std::string, std::string>& usualWords() {
    static const auto words = [] {
        const std::vector<std::pair<std::string, std::string>> lists{
            {"infantry", "i inf foot rifles sharpshooters"},
            {"cavalry", "c cav cvy horse mounted"},
            {"foot-artillery", "a art arty artillery battery bty guns footart footarty "
                               "fieldartillery artillery(foot)"},
            {"horse-artillery", "ha horseart horsearty horsebattery artillery(horse)"},
            {"leader", "l ldr general gen commander cdr cmdr officer hq"},
            {"veteran", "vet vets veterans"},
            {"average", "avg ave av"},
            {"green", "grn"},
            {"elite", "élite"},
            {"demoralized", "demoralised"}};
        std::map<std::string, std::string> all;
        for (const auto& [id, list] : lists) {
            for (const std::string& word : split(list, " ")) {
                all[word] = id;
            }
        }
        return all;
    }();
    return words;
}

} // namespace

std::vector<RosterField> rosterFields(const Charts& charts) {
    using enum RosterColumn;
    return {
        {fieldOf(Side), {"Army", "Faction", "Force"}},
        {fieldOf(Player), {"Played by", "Owner"}, {}, true},
        {fieldOf(Corps), {"Wing"}},
        {fieldOf(Division), {"Div", "Formation", "Command"}, {}, true},
        {fieldOf(Name),
         {"Unit name", "Unit", "Regiment", "Regt", "Battalion", "Brigade", "Bde", "Brigade/Battery",
          "Brigade or battery"}},
        {fieldOf(Kind), {"Type", "Arm", "Unit type", "Troop type", "Branch"}, idsOf<UnitKind>()},
        {fieldOf(Grade),
         {"Quality", "Class", "Qual", "Experience", "Troop quality", "Rating"},
         idsOf(charts.grades)},
        {fieldOf(Bases), {"Stands", "Strength", "Str", "Size"}},
        {menField, {"Engaged", "Effectives", "Troops"}},
        {fieldOf(Gun), {"Gun type", "Ordnance", "Armament"}, charts.guns},
        {gunsField, {"Pieces", "Cannon"}},
        {fieldOf(Leader),
         {"Leader rating", "Leadership", "Rating", "Commander"},
         idsOf<Leadership>()},
        {fieldOf(Arrives),
         {"Arrival", "Arrival time", "Arrival turn", "Enters", "ETA", "Due", "Turn", "Time"},
         {},
         true},
        {fieldOf(Entry), {"Entry point", "Enters at", "Enters by", "Road", "Where"}},
        {fieldOf(Morale), {}, idsOf<republic::Morale>()},
        {fieldOf(Damage)},
        {notesField, {"Remarks", "Comments", "Note"}}};
}

std::optional<Strength> parseStrength(std::string_view text) {
    static const std::map<std::string, FieldId> nouns{
        {"men", menField},    {"troopers", menField}, {"guns", gunsField},   {"gun", gunsField},
        {"bases", {"bases"}}, {"base", {"bases"}},    {"stands", {"bases"}}, {"stand", {"bases"}}};
    if (const auto count = parseCount(text)) {
        return Strength{*count};
    }
    const std::string typed = lowercase(oneLine(text));
    for (const auto& [noun, field] : nouns) {
        if (const auto count = typed.ends_with(noun)
                                   ? parseCount(typed.substr(0, typed.size() - noun.size()))
                                   : std::nullopt) {
            return Strength{*count, field};
        }
    }
    return std::nullopt;
}

std::string Vocabulary::given(const std::string& word) const {
    const auto told =
        choices_.words.empty() ? choices_.words.end() : choices_.words.find(matchKey(word));
    return told == choices_.words.end() ? word : told->second;
}

std::optional<std::string> Vocabulary::idIn(RosterColumn column, const std::string& word) const {
    switch (column) {
    case RosterColumn::Kind:
        return charts_.labels.match(word, idsOf<UnitKind>());
    case RosterColumn::Grade:
        return charts_.labels.match(word, idsOf(charts_.grades));
    case RosterColumn::Gun:
        return charts_.labels.match(word, charts_.guns);
    case RosterColumn::Morale:
        return charts_.labels.match(word, idsOf<Morale>());
    default:
        return isRating(word) ? word : charts_.labels.match(word, idsOf<Leadership>());
    }
}

const std::optional<Vocabulary::Meaning>& Vocabulary::meaning(RosterColumn column,
                                                              const std::string& word) const {
    const auto [place, isNew] = known_.try_emplace({column, word});
    if (!isNew || word.empty()) {
        return place->second;
    }
    for (const std::string& sense : {given(word), word}) {
        if (const auto id = idIn(column, sense)) {
            return place->second = Meaning{*id};
        }
        const auto usual = usualWords().find(matchKey(replaced(sense, ".", "")));
        if (const auto id =
                usual == usualWords().end() ? std::nullopt : idIn(column, usual->second)) {
            return place->second = Meaning{*id, true};
        }
    }
    return place->second;
}

std::optional<UnitKind> kindInName(const std::string& name) {
    const Strings words = split(lowercase(name), " ,.()/-");
    const auto says = [&](const Strings& any) {
        return std::ranges::find_first_of(words, any) != words.end();
    };
    if (says({"battery", "batteries", "artillery", "bty", "arty"})) {
        return says({"horse"}) ? UnitKind::HorseArtillery : UnitKind::FootArtillery;
    }
    return says({"cavalry", "cav"}) ? std::optional(UnitKind::Cavalry) : std::nullopt;
}

} // namespace adjutant::republic
