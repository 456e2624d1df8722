#include "server/page_json.h"

#include "core/base/json.h"

namespace adjutant::server {

Json optionsJson(const Options& options) {
    Json json = Json::object();
    for (const auto& [name, values] : options.values()) {
        json[name] = values;
    }
    return json;
}

Json formJson(const Form& form) {
    Json fields = Json::array();
    for (const FormField& field : form.fields) {
        Json buttons = Json::array();
        for (const auto& [label, kind, option, value, count, most, group] : field.buttons) {
            static constexpr auto kinds = nameList("one", "some", "count");
            buttons.push_back({{"label", label.text},
                               {"stand_in", label.standIn},
                               {"kind", kinds.at(toInt(kind))},
                               {"option", option},
                               {"value", value},
                               {"count", count},
                               {"most", most},
                               {"group", group}});
        }
        fields.push_back({{"label", field.label},
                          {"buttons", buttons},
                          {"typed", field.typed},
                          {"folded", field.folded},
                          {"collapses", field.collapses}});
    }
    Json faces = Json::array();
    for (const auto& [die, preview, last, isTotal] : form.faces) {
        faces.push_back({{"face", die.face},
                         {"label", preview.brief.text},
                         {"stand_in", preview.brief.standIn},
                         {"harm", toInt(preview.harm)},
                         {"last", last},
                         {"total", isTotal}});
    }
    return {{"title", form.title},  {"detail", form.detail},
            {"fields", fields},     {"prompt", capitalized(form.prompt)},
            {"ready", form.ready},  {"faces", faces},
            {"moment", form.moment}};
}

Json cardJson(const Card& card) {
    Strings lines;
    std::ranges::transform(card.units, std::back_inserter(lines), changeText);
    std::ranges::copy(card.details, std::back_inserter(lines));
    return {{"who", card.who == card.headline ? "" : card.who},
            {"headline", card.headline},
            {"lines", lines},
            {"orders", join(card.orders, ". ")},
            {"harm", toInt(card.harm)}};
}

Json scoreJson(const Scoreboard& board) {
    if (board.contenders.empty()) {
        return {};
    }
    Json sides = Json::array();
    for (const Contender& side : board.contenders) {
        Json gauges = Json::array();
        for (const Gauge& gauge : side.gauges) {
            gauges.push_back({{"text", gauge.figure + " " + gauge.words},
                              {"left", gauge.left},
                              {"whole", gauge.whole}});
        }
        sides.push_back({{"name", side.name}, {"stance", side.stance}, {"gauges", gauges}});
    }
    return {{"title", board.title}, {"sides", sides}};
}

} // namespace adjutant::server
