#include "core/rules/eia/text/campaign_wording.h"

#include "core/base/numbers.h"
#include "core/rules/eia/units/unit_text.h"

namespace adjutant::eia {

namespace {

std::string enlistment(const Charts& charts, const Record& record, bool whole) {
    const Unit& unit = record.units.front();
    if (!record.former.empty()) {
        const Unit& was = record.former.front();
        const std::string before = strengthText(charts, was);
        const std::string now = strengthText(charts, unit);
        return join(
            {fmt::format("{} of {} is changed", was.name, was.power),
             join({unit.name == was.name && unit.power == was.power
                       ? ""
                       : fmt::format("now {} of {}", unit.name, unit.power),
                   whole && before != now ? before + " → " + now : "",
                   whole && unit.place != was.place
                       ? (unit.place.empty() ? "nowhere in particular" : "now at " + unit.place)
                       : ""})},
            ": ");
    }
    if (record.units.size() == 1) {
        return join({fmt::format("{} joins {}", unit.name, unit.power),
                     whole ? strengthText(charts, unit) : ""},
                    ": ");
    }
    Strings powers;
    for (const Unit& each : record.units) {
        if (std::ranges::count(powers, each.power) == 0) {
            powers.push_back(each.power);
        }
    }
    return fmt::format("{} corps, fleets and leaders of {} join the campaign", record.units.size(),
                       listed(powers));
}

} // namespace

Told tellChange(const Charts& charts, const Record& record, Telling telling) {
    const bool whole = telling == Telling::Whole;
    Strings parts;
    for (const Army& army : record.armies) {
        const bool leaves = record.event == Event::Disband;
        parts.push_back(join({army.name + (leaves ? " is disbanded" : " takes the field"),
                              leaves || !whole ? "" : strengthText(charts, army)},
                             ": "));
    }
    if (record.event == Event::Enlist && !record.units.empty()) {
        parts.push_back(enlistment(charts, record, whole));
    }
    for (const Unit& unit : record.event == Event::Enlist ? std::vector<Unit>{} : record.units) {
        const std::string under = record.leadersName.empty() ? "no leader" : record.leadersName;
        parts.push_back(fmt::format("{} of {} {}", unit.name, unit.power,
                                    record.event == Event::Remove
                                        ? "leaves the game"
                                        : (whole ? "stands under " + under : "is moved")));
    }
    for (const auto& [power, points] :
         record.event == Event::Points ? record.awards : std::vector<Award>{}) {
        parts.push_back(fmt::format("{} {} {}", power, points < 0 ? "loses" : "gains",
                                    counted(std::abs(points), "political point")));
    }
    return {join(parts, "; ")};
}

std::string navalTitle(const std::string& place) {
    return join({"Naval battle", place}, " off ");
}

Told tellNaval(const SeaFight& fight, Telling telling) {
    const auto victor = victorOf(fight.result.outcome);
    Strings losses;
    for (const Role role : bothRoles) {
        losses.push_back(fmt::format("{} loses {}", fight.navies[role].name,
                                     counted(fight.result.losses[role], "ship")));
    }
    const bool hasPoints = victor && fight.awards.empty() && telling == Telling::Whole;
    return {navalTitle(fight.place) + ": " +
                (victor ? fight.navies[*victor].name + " wins" : "neither side has a ship left"),
            join({join(losses),
                  hasPoints ? "the loser loses " +
                                  counted(fight.result.politicalPoints, "political point")
                            : "",
                  fight.awards.empty() ? "" : "political points: " + awardsText(fight.awards)},
                 "; ")};
}

} // namespace adjutant::eia
