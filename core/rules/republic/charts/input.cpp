#include "core/rules/republic/charts/input.h"

#include "core/tables/display.h"

namespace adjutant::republic {

Offers rowsOf(const Charts& charts, const std::string& table) {
    Offers offers;
    for (const auto& row : displayTable(charts, table, {""})) {
        if (!row.front().ref.row.empty()) {
            offers.push_back({row.front().ref.row, row.front().text});
        }
    }
    return offers;
}

bool isTroops(const Profile& profile) {
    return !profile.isLeader();
}

bool isBrigade(const Profile& profile) {
    return !profile.isLeader() && !profile.isArtillery();
}

Input unitInput(const std::string& label, bool (*accepts)(const Profile&)) {
    return {"unit", label, fmt::format("The {} that acts, by name", lowercase(label)),
            input::Units{Role::Actor, accepts}};
}

Input targetInput() {
    return {"target", "Target", "The unit that is hit, by name",
            input::Units{Role::Target, isTroops}};
}

Input gradeInput(const Bound<GradeId>& grade, const std::string& side, Role role) {
    const std::string name = join({side, "grade"}, "-");
    return {name, asWords(name), "Troop grade",
            rowChoice("grades", grade, input::Choice::Usual::Middle), role};
}

Input moraleInput(const Bound<Morale>& morale, const std::string& side, Role role) {
    const std::string name = join({side, "morale"}, "-");
    return {name, asWords(name), "formed (the default) to demoralized", enumChoice(morale), role};
}

Input modifiersInput(const Bound<Picks>& picks, const std::string& side,
                     std::optional<ModifierId> ofBases) {
    return {.name = join({side, "with"}, "-"),
            .label = side.empty() ? "Modifiers" : asWords(side),
            .help = "ID[=N]: a modifier, N times",
            .kind = input::Modifiers{picks, std::move(ofBases)},
            .lastsOneRoll = true};
}

} // namespace adjutant::republic
