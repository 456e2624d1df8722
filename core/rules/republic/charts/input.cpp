#include "core/rules/republic/charts/input.h"

#include "core/rules/republic/play/board.h"
#include "core/tables/display.h"

namespace adjutant::republic {

Offers rowsOf(const ChartSet& charts, const std::string& table) {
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

input::Units unitsOfKind(Part part, bool (*accepts)(const Profile&), bool several) {
    return {part,
            [accepts](const UnitList& board, UnitId id) {
                const Unit* unit = boardOf(board).find(id);
                return unit != nullptr && accepts(unit->profile);
            },
            several};
}

int basesOf(const UnitList& board, const UnitIds& units) {
    int bases = 0;
    for (const UnitId id : units) {
        const Unit* unit = boardOf(board).find(id);
        bases += unit != nullptr ? unit->condition.bases : 0;
    }
    return bases;
}

Input unitInput(const std::string& label, bool (*accepts)(const Profile&)) {
    return {"unit", label, fmt::format("The {} that acts, by name", lowercase(label)),
            unitsOfKind(Part::Actor, accepts)};
}

Input targetInput() {
    return {"target", "Target", "The unit that is hit, by name",
            unitsOfKind(Part::Target, isTroops)};
}

Input gradeInput(const Bound<GradeId>& grade, const std::string& side, Part part) {
    const std::string name = join({side, "grade"}, "-");
    return {name, asWords(name), "Troop grade",
            rowChoice("grades", grade, input::Choice::Usual::Middle), part};
}

Input moraleInput(const Bound<Morale>& morale, const std::string& side, Part part) {
    const std::string name = join({side, "morale"}, "-");
    return {name, asWords(name), "formed (the default) to demoralized", enumChoice(morale), part};
}

Input modifiersInput(const Bound<Picks>& picks, const std::string& side,
                     std::optional<input::Modifiers::Massed> massed) {
    return {.name = join({side, "with"}, "-"),
            .label = side.empty() ? "Modifiers" : asWords(side),
            .help = "ID[=N]: a modifier, N times",
            .kind = input::Modifiers{picks, std::move(massed), side == "defender"},
            .lastsOneRoll = true};
}

} // namespace adjutant::republic
