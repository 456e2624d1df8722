#include "core/republic/charts/options.h"

#include "core/base/numbers.h"
#include "core/republic/play/commands.h"
#include "core/republic/tables/modifiers.h"
#include "core/republic/units/participants.h"

namespace adjutant::republic {
namespace {

class OptionReader {
public:
    OptionReader(const Charts& charts, const Board& board, Request& request, const Options& options)
        : charts_(charts), board_(board), request_(request), participants_(request.participants),
          options_(options) {}

    Result<> readUnits() {
        const Participants before = participants_;
        if (chartOf(request_.situation) != Chart::DivisionPanic) {
            ADJ_CHECK(units("unit", participants_.actors));
        } else if (const auto name = options_.get("unit")) {
            ADJ_TRY(participants_.division, pickDivision(board_, *name));
        }
        ADJ_CHECK(units("attacker", participants_.actors));
        ADJ_CHECK(units("target", participants_.targets));
        ADJ_CHECK(units("defender", participants_.targets));
        ADJ_CHECK(units("near", participants_.nearby));
        if (const auto name = options_.get("tandem-target")) {
            ADJ_TRY(participants_.tandem, pickUnit(board_, *name));
        }
        if (participants_.actors != before.actors) {
            takeDefaults(charts_, board_, request_);
        }
        ADJ_CHECK(checkParticipants(board_, request_));
        fillIn(charts_, board_, request_);
        return {};
    }

    Result<> operator()(Artillery& fire) {
        ADJ_CHECK(id("gun", charts_.guns, fire.gun));
        if (options_.has("range")) {
            ADJ_CHECK(inches("range", fire.range.emplace()));
        }
        ADJ_CHECK(options_.read("tandem", fire.tandem));
        if (!fire.tandem) {
            participants_.tandem.reset();
        }
        if (options_.has("target-grade") || options_.has("target-morale")) {
            fire.target = fire.target.value_or(Troops{});
            ADJ_CHECK(troops("target-", participants_.targets, *fire.target));
        }
        bool joint = false;
        ADJ_CHECK(options_.read("joint", joint));
        if (joint && participants_.actors.empty()) {
            return badInput("--joint needs --unit; without units, give --with joint-battery=N");
        }
        if (options_.has("joint")) {
            setCount(fire.picks, modifier::jointBattery,
                     joint ? basesOf(board_, participants_.actors) : 0);
        }
        return picks("with", fire.picks);
    }

    Result<> operator()(Movement& move) {
        ADJ_CHECK(id("mover", charts_.movers, move.mover));
        ADJ_CHECK(options_.read("assault", move.assault));
        ADJ_CHECK(options_.read("formation-change", move.formationChange));
        ADJ_CHECK(grade("grade", participants_.actors, move.grade));
        ADJ_CHECK(refuseBesideUnit("base-hits", participants_.actors));
        ADJ_CHECK(options_.read("base-hits", move.baseHits));
        return inches("rough", move.rough);
    }

    Result<> operator()(HorsDeCombat& check) { return picks("with", check.picks); }

    Result<> operator()(Assault& assault) {
        ADJ_CHECK(id("column", charts_.assaultColumns, assault.column));
        ADJ_CHECK(options_.read("arm", assault.arm));
        ADJ_CHECK(options_.read("all-out", assault.allOut));
        ADJ_CHECK(options_.read("one-round", assault.oneRound));
        ADJ_CHECK(troops("attacker-", participants_.actors, assault.attacker.troops));
        ADJ_CHECK(troops("defender-", participants_.targets, assault.defender.troops));
        ADJ_CHECK(picks("attacker-with", assault.attacker.picks));
        ADJ_CHECK(picks("defender-with", assault.defender.picks));
        return shares();
    }

    Result<> operator()(Panic& panic) {
        ADJ_CHECK(grade("grade", participants_.actors, panic.grade));
        return options_.read("panic-hits", panic.panicHits);
    }

    Result<> operator()(DivisionPanic& test) {
        if (participants_.division && options_.has("grade")) {
            return badInput("--grade comes from the units of {}; leave it out",
                            participants_.division->name);
        }
        ADJ_CHECK(id("grade", charts_.grades, test.grade));
        return picks("with", test.picks);
    }

    /// Maneuver, rally and the two skirmish charts.
    template <class Other>
    Result<> operator()(Other& other) {
        if constexpr (requires { other.troops; }) {
            ADJ_CHECK(troops("", participants_.actors, other.troops));
        } else {
            ADJ_CHECK(id("skirmisher", charts_.skirmishers, other.skirmisher));
        }
        return picks("with", other.picks);
    }

private:
    template <class Item, class Tag>
    Result<> id(const std::string& name, const std::vector<Item>& rows, Id<Tag>& value) const {
        if (const auto typed = options_.get(name)) {
            ADJ_TRY(value.text, charts_.labels.pick(name, *typed, idsOf(rows)));
        }
        return {};
    }

    Result<> inches(const std::string& name, Inches& value) const {
        if (const auto typed = options_.get(name)) {
            const auto read = parseInches(*typed);
            if (const std::string doubt = doubtAbout(*typed); !doubt.empty()) {
                return badInput("the {} {}", name, doubt);
            }
            if (!read) {
                return badInput("{} is in inches from 0 to 1000, such as 7 or 10.5, not {}", name,
                                inQuotes(*typed));
            }
            value = *read;
        }
        return {};
    }

    Result<> units(const std::string& name, UnitIds& ids) const {
        if (options_.has(name)) {
            ids.clear();
        }
        for (const auto& typed : options_.all(name)) {
            ADJ_TRY(const UnitId unit, pickUnit(board_, typed));
            ids.push_back(unit);
        }
        return {};
    }

    Result<> refuseBesideUnit(const std::string& name, const UnitIds& picked) const {
        if (picked.empty() || !options_.has(name)) {
            return {};
        }
        return badInput("--{} comes from {}; leave it out", name,
                        board_.find(picked.front())->profile.name);
    }

    Result<> grade(const std::string& name, const UnitIds& picked, GradeId& value) const {
        ADJ_CHECK(refuseBesideUnit(name, picked));
        return id(name, charts_.grades, value);
    }

    Result<> troops(const std::string& prefix, const UnitIds& picked, Troops& value) const {
        ADJ_CHECK(grade(prefix + "grade", picked, value.grade));
        ADJ_CHECK(refuseBesideUnit(prefix + "morale", picked));
        if (const auto typed = options_.get(prefix + "morale")) {
            constexpr auto names = namesOf(Morale{});
            ADJ_TRY(const std::string name,
                    charts_.labels.pick(prefix + "morale", *typed, {names.begin(), names.end()}));
            value.morale = *enumNamed<Morale>(name);
        }
        return {};
    }

    Result<const Modifier*> findModifier(const std::string& typed) const {
        const Chart chart = chartOf(request_.situation);
        const auto offered = pickable(charts_, chart);
        const auto found = itemsNamed(
            offered, typed, [](const Modifier* one) { return Strings{one->id.text, one->label}; });
        if (!found.empty()) {
            return *found.front();
        }
        Strings ids;
        for (const Modifier* one : offered) {
            ids.push_back(one->id.text);
        }
        if (matchKey(typed) == matchKey(modifier::moraleHit.text)) {
            return badInput("morale-hit is never picked: it follows from the unit's morale");
        }
        return badInput("unknown modifier {}; {}", inQuotes(typed),
                        ids.empty() ? "the " + nameOf(chart) + " chart has none"
                                    : "choose from " + join(ids));
    }

    /// Repeats add up. What is given replaces what the entry or the unit brought, its group
    /// included.
    Result<> picks(const std::string& name, Picks& value) const {
        const Chart chart = chartOf(request_.situation);
        std::map<const Modifier*, int> counts;
        Picks given;
        for (const auto& typed : options_.all(name)) {
            const auto equals = typed.rfind('=');
            ADJ_TRY(const Modifier* picked, findModifier(typed.substr(0, equals)));
            const bool wholeBattery =
                picked->id == modifier::jointBattery && !participants_.actors.empty();
            const auto count =
                equals == std::string::npos
                    ? std::optional(wholeBattery ? basesOf(board_, participants_.actors) : 1)
                    : parseInteger(typed.substr(equals + 1));
            if (!count || *count < 0) {
                return badInput("the count in {} must be a whole number from 0 to {}",
                                inQuotes(typed), picked->most);
            }
            setCount(given, picked->id, counts[picked] += *count);
            ADJ_CHECK(checkPicks(charts_, chart, given));
        }
        for (const auto& [picked, count] : counts) {
            pickExclusively(charts_, chart, value, *picked, count);
        }
        return {};
    }

    Result<> shares() {
        if (options_.has("share")) {
            request_.shares.clear();
        }
        for (const auto& typed : options_.all("share")) {
            const auto equals = typed.rfind('=');
            const auto hits = equals == std::string::npos
                                  ? std::nullopt
                                  : parseHits(trimmed(typed.substr(equals + 1)));
            if (!hits) {
                return badInput("write a share as UNIT=HITS, such as 'Iron Brigade=1P 1B', not {}",
                                inQuotes(typed));
            }
            ADJ_TRY(const UnitId unit, pickUnit(board_, typed.substr(0, equals)));
            request_.shares.push_back({unit, *hits});
        }
        return {};
    }

    const Charts& charts_;
    const Board& board_;
    Request& request_;
    Participants& participants_;
    const Options& options_;
};

std::vector<OptionSpec> assaultOptions() {
    std::vector<OptionSpec> options{
        {"column", "attacker-advantage, pitched-battle or defender-advantage"},
        {"arm", "The attacker's arm: infantry or cavalry"},
        {"all-out", "An all-out assault", OptionKind::Flag},
        {"one-round", "Fight one round and leave the assault open", OptionKind::Flag},
        {"continue", "Fight the next round of the assault left open by this entry"},
        {"share", "UNIT=HITS: a unit's share of its side's hits", OptionKind::Repeatable}};
    for (const std::string side : {"attacker", "defender"}) {
        options.push_back({side, "A unit on this side; the first leads", OptionKind::Repeatable});
        options.push_back({side + "-grade", "Troop grade"});
        options.push_back({side + "-morale", "formed (the default) to demoralized"});
        options.push_back(
            {side + "-with", "ID[=N]: a modifier for this side", OptionKind::Repeatable});
    }
    return options;
}

} // namespace

std::vector<OptionSpec> optionsOf(Chart chart) {
    const OptionSpec with{"with", "ID[=N]: a modifier, N times", OptionKind::Repeatable};
    const OptionSpec unit{"unit", "The unit that acts, by name"};
    const OptionSpec target{"target", "The unit that is hit, by name"};
    const OptionSpec grade{"grade", "Troop grade"};
    const OptionSpec morale{"morale", "formed (the default) to demoralized"};
    const OptionSpec skirmisher{"skirmisher", "The type of skirmisher"};
    switch (chart) {
    case Chart::Artillery:
        return {{"gun", "The type of gun"},
                {"range", "In inches"},
                with,
                {"tandem", "A second target stands behind the first", OptionKind::Flag},
                {"target-grade", grade.help},
                {"target-morale", morale.help},
                {"unit", "A battery, by name; several fire jointly", OptionKind::Repeatable},
                {"joint", "All bases of the battery fire jointly", OptionKind::Flag},
                target,
                {"tandem-target", "The unit behind the target, by name"}};
    case Chart::Maneuver:
    case Chart::Rally:
        return {grade, morale, with, unit};
    case Chart::SkirmishAttack:
        return {skirmisher, with, unit, target};
    case Chart::SkirmishBlock:
        return {skirmisher, with, unit};
    case Chart::Movement:
        return {{"mover", "foot, horse, foot-artillery and so on"},
                {"assault", "Use the assault bonus", OptionKind::Flag},
                {"formation-change", "Change formation; needs the grade", OptionKind::Flag},
                grade,
                {"base-hits", "Base hits on a battery"},
                {"rough", "Inches of rough ahead"},
                unit};
    case Chart::HorsDeCombat:
        return {with,
                {"unit", "The leader, by name"},
                {"near", "A unit within 4 inches that took base hits", OptionKind::Repeatable}};
    case Chart::Assault:
        return assaultOptions();
    case Chart::Panic:
        return {grade, {"panic-hits", "Panic hits so far this turn"}, unit};
    case Chart::DivisionPanic:
        return {{"grade", "The majority grade"}, with, {"unit", "The division, by name"}};
    }
    return {};
}

Result<Request> applyOptions(const Charts& charts, const Board& board, Request request,
                             const Options& options) {
    if (options.has("continue")) {
        int earlier = 0;
        ADJ_CHECK(options.read("continue", earlier));
        ADJ_TRY(request, nextRoundOf(charts, board, EntryNumber{earlier}));
    }
    OptionReader reader(charts, board, request, options);
    ADJ_CHECK(reader.readUnits());
    ADJ_CHECK(std::visit(reader, request.situation));
    return request;
}

} // namespace adjutant::republic
