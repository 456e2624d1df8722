#include "core/republic/text/reference.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

class ReferenceWriter {
public:
    explicit ReferenceWriter(const Charts& charts) : charts_(charts) {}

    Reference all() const {
        return {turn(),     rally(),   maneuver(),     movement(), artillery(),
                skirmish(), assault(), horsDeCombat(), panic()};
    }

private:
    std::string setting(const std::string& id) const { return charts_.pack.setting(id).marked(); }

    std::string modifiers(std::string_view heading, ModifierList list) const {
        Strings parts;
        for (const Modifier& each : charts_.modifiers) {
            if (each.list == list) {
                parts.push_back(join({each.label, each.value.mark(signedText(each.value.value)),
                                      each.group.empty() ? "" : "[" + each.group + "]"},
                                     " "));
            }
        }
        return parts.empty() ? "" : fmt::format("{}: {}.", heading, join(parts, "; "));
    }

    DisplayTable table(const std::string& name, const Strings& columns = {}) const {
        return displayTable(charts_, name, columns);
    }

    ReferenceSection turn() const {
        std::map<PhaseTime, Strings> phases;
        for (const Phase& phase : charts_.phases) {
            phases[phase.when].push_back(Cell{charts_.labels.of(phase.id), phase.standIn}.marked());
        }
        const Strings& last = phases[PhaseTime::EndOfTurn];
        return {"Turn sequence",
                {"Each side in turn: " + join(phases[PhaseTime::PlayerTurn]) +
                     (last.empty() ? "" : "; then, once: " + join(last)),
                 "M is a morale hit, B a base hit and P a panic hit. From artillery or an assault, "
                 "each M past "
                 "demoralized is a P. Dice are D10. Of modifiers with the same [word], only one "
                 "counts."}};
    }

    ReferenceSection rally() const {
        return {"Rally",
                {"The present morale's number plus the modified die gives the best state that it "
                 "reaches.",
                 modifiers("Die", ModifierList::Rally)},
                {table("rally")}};
    }

    ReferenceSection maneuver() const {
        return {"Maneuver",
                {"The modified die allows every action whose number it reaches.",
                 modifiers("Die", ModifierList::Maneuver)},
                {table("maneuver")}};
    }

    ReferenceSection movement() const {
        Strings changes;
        for (const auto& row : table("grades", {"formation-change"})) {
            if (!row.front().ref.row.empty()) {
                changes.push_back(row.front().text + " " + row.back().text);
            }
        }
        return {
            "Movement",
            {fmt::format(
                 "In inches. An assault move costs {} at the end of the player turn. A battery "
                 "loses {} percent for each base hit. "
                 "Then take off any change of formation; each inch of rough costs the rough cost.",
                 setting("assault-move-fatigue"), setting("battery-damage-percent")),
             "Change of formation: " + join(changes) + ".",
             charts_.settings.dismountedNote.mark(charts_.settings.dismountedNote.value)},
            {table("movement")}};
    }

    ReferenceSection artillery() const {
        return {"Artillery",
                {fmt::format("Start in the first column that reaches the range, and shift by the "
                             "column modifiers and the die's drift. "
                             "A tandem target takes {} if the front one is hit.",
                             setting("tandem-hit")),
                 modifiers("Columns to the left", ModifierList::ArtilleryColumn),
                 modifiers("Die", ModifierList::ArtilleryDie)},
                {table("artillery"), transposed(table("drift"))}};
    }

    ReferenceSection skirmish() const {
        return {"Skirmishing",
                {"An attack at or below Flee removes the marker, and at or above Hit gives the "
                 "target 1M; with - under Hit, never. A block succeeds at or above Block.",
                 modifiers("Attack", ModifierList::SkirmishAttack),
                 modifiers("Block", ModifierList::SkirmishBlock)},
                {table("skirmish")}};
    }

    ReferenceSection assault() const {
        Strings notes{
            fmt::format("Each side adds its die, grade and modifiers. Read the first row that the "
                        "attacker's score less the defender's reaches, "
                        "under the attacker's arm. Every unit with the lower natural die also "
                        "takes 1M for each "
                        "whole step of its grade's points in the gap. "
                        "Any P ends the assault; rounds at most: {}.",
                        setting("assault-rounds")),
            fmt::format(
                "All-out: a side that the cell panics also takes {}. A break-off stands: {}.",
                setting("all-out-loser"), setting("all-out-breaks-off")),
            modifiers("Score", ModifierList::Assault)};
        for (const AssaultColumn& column : charts_.assaultColumns) {
            if (const auto note = charts_.labels.note(column.id.text); !note.value.empty()) {
                notes.push_back(
                    fmt::format("{}: {}", charts_.labels.of(column.id), note.mark(note.value)));
            }
        }
        return {"Assault",
                notes,
                {table("assault"),
                 transposed(table("grades", {"assault-modifier", "points-per-morale-hit"}))}};
    }

    ReferenceSection horsDeCombat() const {
        return {"Hors de combat",
                {fmt::format("Roll two dice; only doubles count. The leader is lost if the doubled "
                             "number, modified, reaches {}.",
                             setting("hors-de-combat-casualty")),
                 modifiers("Modifiers", ModifierList::HorsDeCombat)}};
    }

    ReferenceSection panic() const {
        return {"Panic",
                {fmt::format("A unit reacts to its total of P this turn. A division in which a "
                             "unit has reached {} P tests at the end of the turn, "
                             "on its majority grade: below its pass number, every unit makes the "
                             "division reaction. P are then cleared: {}.",
                             setting("division-panic-hits"), setting("panic-hits-clear-each-turn")),
                 modifiers("Division's die", ModifierList::DivisionPanic)},
                {table("panic"), transposed(table("reactions"))}};
    }

    const Charts& charts_;
};

} // namespace

Reference referenceOf(const Charts& charts) {
    return ReferenceWriter(charts).all();
}

} // namespace adjutant::republic
