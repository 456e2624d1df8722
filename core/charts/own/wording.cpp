#include "core/charts/own/wording.h"

#include "core/charts/own/table_chart.h"

namespace adjutant::own {

namespace {

std::string scaleText(const Scale& scale) {
    switch (scale.kind) {
    case ScaleKind::Roll:
        return "the " + scale.noun() + " of the total";
    case ScaleKind::Choice:
        return "the " + scale.noun() + " that applies";
    case ScaleKind::UpTo:
        return "the first " + scale.noun() + " at or above your number";
    case ScaleKind::AtLeast:
        return "the last " + scale.noun() + " at or below your number";
    case ScaleKind::Odds:
        return "the " + scale.noun() + " of the highest odds reached";
    case ScaleKind::WholeRow:
        break;
    }
    return {};
}

} // namespace

std::string readingText(const Reading& reading) {
    if (reading.text) {
        return isDash(Cell::verbatim(*reading.text).text) ? "no effect" : *reading.text;
    }
    return reading.row ? "not entered" : std::to_string(reading.total.value_or(0));
}

std::string methodOf(const Definition& chart) {
    return join({chart.dice ? "Roll " + chart.dice->text() + "." : "",
                 "Read " + listed({scaleText(chart.rows), scaleText(chart.columns)}) + "."},
                " ");
}

Reference referenceOf(const ChartSet& charts) {
    Reference sheet;
    for (const auto& each : charts.ownCharts) {
        const Definition* chart = each->definition();
        ReferenceSection& section = sheet.emplace_back(ReferenceSection{
            chart->label, {methodOf(*chart)}, {displayTable(charts, chart->id.text)}});
        for (const auto& [applies, heading] : {std::pair(Applies::Die, "To the roll"),
                                               {Applies::Column, "Columns to the right"},
                                               {Applies::Row, "Rows down"}}) {
            std::vector<const ChartModifier*> those;
            for (const Modifier& modifier : chart->modifiers) {
                if (modifier.applies.value == applies) {
                    those.push_back(&modifier);
                }
            }
            addModifiers(section, heading, those);
        }
    }
    return sheet;
}

} // namespace adjutant::own
