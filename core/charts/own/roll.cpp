#include "core/charts/own/roll.h"

#include "core/base/json_reader.h"

namespace adjutant::own {

// These names are the file format.

void fields(auto& io, Reading& v) {
    io.optional("total", v.total);
    io.optional("row", v.row);
    io.optional("column", v.column);
    io.optional("text", v.text);
}

void fields(auto& io, Roll& v) {
    io("chart", v.query.chart);
    io.optional("row", v.query.row);
    io.optional("column", v.query.column);
    io.optional("with", v.query.picks);
    io.optional("for", v.query.purpose);
    io.optional("target", v.query.target);
    io.optional("of_file", v.query.ofFile);
    io.optional("rolled", v.rolled);
    io("result", v.reading);
}

Json rollJson(const Roll& roll) {
    Json json = toJson(roll);
    if (roll.query.dice) {
        json["dice"] = roll.query.dice->text();
    }
    return json;
}

Roll readRoll(const Json& json) {
    Roll roll;
    codec::read(json, roll);
    if (json.contains("dice")) {
        const auto& text = json.at("dice").get_ref<const std::string&>();
        const auto dice = DiceCode::parse(text);
        if (!dice) {
            throw codec::Unknown("the dice " + inQuotes(text));
        }
        roll.query.dice = *dice;
    }
    return roll;
}

Json resultJson(const Reading& reading) {
    Json json{{"total", toJson(reading.total)}};
    if (reading.row) {
        json.update(Json{{"row", *reading.row},
                         {"column", toJson(reading.column)},
                         {"text", toJson(reading.text)}});
    }
    return json;
}

} // namespace adjutant::own
