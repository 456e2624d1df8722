#include "core/view/roll_request.h"

#include "core/base/json.h"

namespace adjutant {

namespace {

std::optional<std::string> wordIn(const Json& value) {
    if (value.is_string()) {
        return oneLine(value.get_ref<const std::string&>());
    }
    return value.is_number() || value.is_boolean() ? std::optional(jsonText(value)) : std::nullopt;
}

Result<> readOptionsInto(Options& options, const Json& given) {
    if (!given.is_object()) {
        return badInput(R"(options are an object, such as {{"unit": "Iron Brigade"}})");
    }
    for (const auto& [name, value] : given.items()) {
        for (const Json& item :
             value.is_array() || value.is_null() ? value : Json::array({value})) {
            const auto word = wordIn(item);
            if (!word) {
                return badInput(
                    "the option {} takes text, a number, true or false, or a list of those",
                    inQuotes(name));
            }
            options.add(name, *word);
        }
    }
    return {};
}

} // namespace

Result<RollRequest> readRollRequest(std::string_view json) {
    const Json body = Json::parse(json, nullptr, false);
    if (!body.is_object() || !body.value("chart", Json()).is_string()) {
        return badInput("a roll is a JSON object with its id, chart, options and dice");
    }
    RollRequest request{wordIn(body.value("id", Json())).value_or(""), {*wordIn(body["chart"])}};
    request.moment = wordIn(body.value("moment", Json())).value_or("");
    request.corrects = wordIn(body.value("corrects", Json())).value_or("");
    if (charactersIn(request.id) > longestRequestId) {
        return badInput("the id is longer than the limit of {} characters", longestRequestId);
    }
    if (const Json options = body.value("options", Json()); !options.is_null()) {
        ADJ_CHECK(readOptionsInto(request.options, options));
    }
    if (const Json dice = body.value("dice", Json()); !dice.is_null()) {
        constexpr double largestFace = 1000;
        const auto isFace = [](const Json& face) {
            return face.is_number_integer() && std::abs(face.get<double>()) <= largestFace;
        };
        if (!dice.is_array() ||
            !std::ranges::all_of(dice.get_ref<const Json::array_t&>(), isFace)) {
            return badInput("dice are a list of the faces rolled, such as [9, 3]");
        }
        request.dice.emplace();
        for (const Json& face : dice) {
            request.dice->push_back({face.get<int>()});
        }
    }
    return request;
}

Result<> checkOptionNames(const Options& options, const Strings& known) {
    static const Strings umpires{"charts", "game", "seed", "throw", "rows", "columns", "encoding"};
    for (const auto& [name, values] : options.values()) {
        if (std::ranges::count(known, name) > 0) {
            continue;
        }
        if (std::ranges::count(umpires, name) > 0) {
            return forbidden("the option {} is the umpire's", name);
        }
        return badInput("unknown option {}; this chart takes {}", inQuotes(name),
                        known.empty() ? "none" : join(known));
    }
    return {};
}

} // namespace adjutant
