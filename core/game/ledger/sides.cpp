#include "core/game/ledger/sides.h"

#include "core/game/turn.h"

#include <algorithm>

namespace adjutant {

namespace {

std::optional<SideColour> usualColour(const std::string& side) {
    using enum SideColour;
    static const std::vector<std::pair<std::string, SideColour>> usual{
        {"union", Blue},    {"federal", Blue}, {"usa", Blue},      {"confedera", Grey},
        {"rebel", Grey},    {"csa", Grey},     {"france", Blue},   {"french", Blue},
        {"brit", Red},      {"engl", Red},     {"austria", Grey},  {"russia", Green},
        {"prussia", Black}, {"spain", Ochre},  {"spanish", Ochre}, {"turk", Teal},
        {"ottoman", Teal},  {"german", Grey},  {"soviet", Red},    {"gray", Grey}};
    for (const std::string& word : split(lowercase(side), " -")) {
        const auto known = std::ranges::find_if(
            usual, [&](const auto& each) { return word.starts_with(each.first); });
        if (const auto named = enumNamed<SideColour>(word); named || known != usual.end()) {
            return named ? named : known->second;
        }
    }
    return std::nullopt;
}

} // namespace

SideColours sideColours(const Game& game) {
    // By name, so that a new order of play changes none.
    Strings sides = game.board().sides();
    std::ranges::sort(sides);
    SideColours colours = game.scenario().colours;
    const auto uses = [&](SideColour colour) {
        return std::ranges::count(colours, colour, &SideColours::value_type::second);
    };
    for (const std::string& side : sides) {
        if (const auto usual = usualColour(side); usual && uses(*usual) == 0) {
            colours.emplace(side, *usual);
        }
    }
    for (const std::string& side : sides) {
        colours.emplace(side, std::ranges::min(valuesOf<SideColour>(), {}, uses));
    }
    return colours;
}

Result<Entry> sidesEntry(const Game& game, const Strings& order, const SideColours& colours) {
    Scenario scenario = game.scenario();
    const SideColours present = sideColours(game);
    Strings told;
    for (const auto& [side, colour] : colours) {
        if (!present.contains(side) || present.at(side) != colour) {
            told.push_back(side + " is " + nameOf(colour));
        }
    }
    if (!told.empty()) {
        // The others keep theirs.
        scenario.colours = colours;
        scenario.colours.insert(present.begin(), present.end());
    }
    const Strings was = inOrder(game.board().sides(), scenario.order);
    if (const Strings now = inOrder(was, order); now != was) {
        scenario.order = now;
        told.push_back(fmt::format(
            "the order of play is {}{}", join(now),
            hasBegun(game) && !game.charts()->phases.empty() ? ", from the next turn" : ""));
    }
    if (told.empty()) {
        return badInput("that changes nothing about the sides");
    }
    return Entry{.kind = EntryKind::Scenario,
                 .text = capitalized(join(told, "; ")),
                 .scenario = std::make_shared<const Scenario>(scenario)};
}

} // namespace adjutant
