#include "core/base/files/csv.h"
#include "core/base/json.h"
#include "core/base/time_text.h"
#include "core/report/formats.h"

namespace adjutant {

std::string toCsv(const Report& report) {
    std::string csv = csvLine({"number", "turn", "side", "phase", "time", "kind", "chart", "text",
                               "dice", "chance", "stand-ins", "undone", "standing", "reasons"});
    for (const ReportEntry& entry : report.entries) {
        const EntryView& view = entry.view;
        // Spaces part the dice: a spreadsheet reads "9,3" as one number.
        csv += csvLine(
            {std::to_string(toInt(view.number)), std::to_string(view.moment.turn), view.moment.side,
             view.moment.phase.text, isoText(view.time), nameOf(view.kind), view.chart.text,
             view.sentence, join(split(diceText(view.dice), ", "), " "),
             view.chance ? fmt::format("{:.6g}", *view.chance) : "", view.standIns ? "yes" : "no",
             view.standing.undone ? "yes" : "no", entry.standing, join(entry.reasons, " · ")});
    }
    return forSpreadsheets(csv);
}

std::string toJsonLog(const Report& report) {
    Json units = Json::array();
    for (const UnitView& unit : report.units) {
        units.push_back(Json::parse(unit.json));
    }
    // Entries are written one by one, as a tree of them all takes several times the memory.
    std::string text = R"({"entries":[)";
    for (const ReportEntry& entry : report.entries) {
        const EntryView& view = entry.view;
        Json json{{"number", toInt(view.number)},
                  {"turn", view.moment.turn},
                  {"text", view.sentence},
                  {"dice", toJson(view.dice)},
                  {"undone", view.standing.undone},
                  {"side", view.moment.side},
                  {"phase", view.moment.phase.text},
                  {"time", isoText(view.time)},
                  {"kind", nameOf(view.kind)},
                  {"chart", view.chart.text},
                  {"chance", toJson(view.chance)},
                  {"refers_to", toJson(view.refersTo)},
                  {"amended_by", toJson(view.standing.amendedBy)},
                  {"voided_by", toJson(view.standing.voidedBy)},
                  {"stale", view.stale},
                  {"rests_on_stand_ins", view.standIns}};
        if (!entry.reasons.empty()) {
            json["steps"] = entry.reasons;
        }
        text += (&entry == &report.entries.front() ? "\n" : ",\n") + jsonText(json);
    }
    return fmt::format("{}\n],\"title\":{},\"units\":{}}}\n", text, jsonText(report.title),
                       jsonText(units));
}

std::string toPlainText(const Report& report) {
    std::string text;
    std::string moment;
    for (const ReportEntry& entry : report.entries) {
        if (std::exchange(moment, entry.moment) != moment) {
            text += moment + "\n";
        }
        text += "  " + entryLine(entry.view, entry.standing) + "\n";
        for (const auto& reason : entry.reasons) {
            text += "       " + reason + "\n";
        }
    }
    return text;
}

} // namespace adjutant
