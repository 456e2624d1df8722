#include "server/feed.h"

#include "core/base/json_reader.h"
#include "server/page_json.h"

namespace adjutant::server {
namespace {

Json logJson(std::span<const ReportEntry> log) {
    Json all = Json::array();
    for (const ReportEntry& entry : log) {
        all.push_back({{"number", toInt(entry.view.number)},
                       {"moment", entry.moment},
                       {"text", entry.view.sentence},
                       {"footnote", footnoteText(entry.view, entry.standing)},
                       {"struck", entry.view.isStruck()},
                       {"reasons", entry.reasons}});
    }
    return all;
}

Json sealsJson(const std::vector<ChitChoice>& choices) {
    Json seals = Json::array();
    for (const ChitChoice& choice : choices) {
        Json chits = Json::array();
        for (const auto& [id, label, flank] : choice.chits) {
            chits.push_back({{"id", id}, {"label", label}, {"flank", flank}});
        }
        seals.push_back({{"role", nameOf(choice.role)},
                         {"army", choice.army},
                         {"enemy", choice.enemy},
                         {"day", choice.day},
                         {"factors", choice.factors},
                         {"chits", chits},
                         {"battle", choice.battle},
                         {"flanks", {choice.smallestFlank, choice.largestFlank}}});
    }
    return seals;
}

Json openingsJson(const std::vector<Opening>& openings, const std::vector<UnitView>& units) {
    static constexpr auto calls = nameList("due", "offered", "on-request");
    std::map<UnitId, std::size_t> places;
    for (std::size_t i = 0; i < units.size(); ++i) {
        places[units[i].id] = i;
    }
    Json all = Json::array();
    for (const Opening& opening : openings) {
        Json& json = all.emplace_back(Json{{"chart", opening.chart.text},
                                           {"title", opening.title},
                                           {"label", opening.label},
                                           {"options", optionsJson(opening.options)},
                                           {"call", calls.at(toInt(opening.call))},
                                           {"units", Json::array()},
                                           {"settles", opening.settles}});
        for (const UnitId id : opening.units) {
            json["units"].push_back(places.at(id));
        }
    }
    return all;
}

Json resultJson(const std::optional<ShownResult>& result) {
    if (!result) {
        return {};
    }
    Json json = cardJson(result->card);
    json.update(Json{{"id", result->sentAs},
                     {"struck", result->struck},
                     {"footnote", result->footnote},
                     {"correctable", result->correctable.text}});
    return json;
}

} // namespace

Feed::Feed(const SharedGame& game, const Seat& seat, int logLength)
    : game_(game), view_(game.view(seat, logLength + 1)) {
    const auto log = std::exchange(view_.log, {});
    Json common{{"moment", view_.momentText},
                {"more", std::ssize(log) > logLength && logLength < longestLog}};
    common["log"] = logJson(std::span(log).first(std::min<std::size_t>(log.size(), logLength)));
    common["score"] = scoreJson(view_.scoreboard.value_or(Scoreboard{}));
    common["points"] = scoresText(view_.scores, WithReasons::Yes);
    Json& units = common["units"] = Json::array();
    for (const UnitView& unit : view_.units) {
        units.push_back({{"name", unit.name},
                         {"side", unit.side},
                         {"kind", unit.kind},
                         {"state", unit.state},
                         {"lost", unit.lost}});
    }
    common_ = jsonText(common);
}

std::string Feed::stateFor(const Seat& seat, bool playersRoll) const {
    std::vector<UnitView> own;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < view_.units.size(); ++i) {
        const UnitView& unit = view_.units[i];
        if (seat.owns(unit.side, unit.player)) {
            own.push_back(unit);
            places.push_back(i);
        }
    }
    Strings owed;
    for (const OwedCheck& check : view_.owed) {
        if (seat.side.empty() || isOwedBy(check, own)) {
            owed.push_back(check.text);
        }
    }
    // Two objects joined as one: the comma takes the place of their braces.
    std::string state = jsonText({{"seat", seat.title()},
                                  {"mine", places},
                                  {"owed", owed},
                                  {"seals", sealsJson(game_.chitsToSeal(seat))},
                                  {"rolls", playersRoll && !seat.side.empty()
                                                ? openingsJson(game_.openings(seat), view_.units)
                                                : Json()},
                                  {"battle", game_.standingOf(seat)},
                                  {"result", resultJson(game_.lastRoll(seat))}});
    state.back() = ',';
    return state.append(common_, 1);
}

Result<SealRequest> readSealRequest(std::string_view body) {
    const auto request = parseJson<SealRequest>(body);
    return request ? request : badInput("a chit is sealed with its role, chit and flank");
}

} // namespace adjutant::server
