#include "core/base/numbers.h"
#include "core/report/sections.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace adjutant {

namespace {

block::Cells lossesRow(const CorpsTotals& corps, bool bold) {
    const int all = corps.losses + corps.strength + corps.withdrawn;
    return cellsOf(
        {corps.name.empty() ? "Unattached" : corps.name, std::to_string(corps.losses),
         std::to_string(corps.strength) +
             (corps.withdrawn > 0 ? fmt::format(", and {} withdrawn", corps.withdrawn) : ""),
         fmt::format("{}%", (corps.losses * 100 + all / 2) / std::max(1, all))},
        bold);
}

block::Box lossesBox(const SideTotals& side, const std::string& noun) {
    constexpr std::size_t mostCorps = 8;
    block::Table table{cellsOf({"", capitalized(noun) + " lost", "Left", "Share lost"}), {}, true};
    std::vector<CorpsTotals> corps = side.corps;
    if (corps.size() > mostCorps) {
        std::ranges::stable_sort(corps, std::greater(), &CorpsTotals::losses);
        for (; corps.size() > mostCorps; corps.pop_back()) {
            CorpsTotals& rest = corps[corps.size() - 2];
            rest = {"The others", rest.strength + corps.back().strength,
                    rest.losses + corps.back().losses, rest.withdrawn + corps.back().withdrawn};
        }
    }
    for (const CorpsTotals& each : corps) {
        if (corps.size() > 1) {
            table.rows.push_back(lossesRow(each, false));
        }
    }
    table.rows.push_back(lossesRow({"In all", side.strength, side.losses, side.withdrawn}, true));
    return {side.side, {table}};
}

/// A row for each side, where they are too many for a box each.
block::Table lossesTable(const std::vector<SideTotals>& sides, const std::string& noun) {
    block::Table table{cellsOf({"", "Political points", capitalized(noun) + " lost",
                                capitalized(noun) + " left", "Where they fell"})};
    const bool atSea = std::ranges::any_of(
        sides, [](const SideTotals& side) { return side.ships + side.shipsLost > 0; });
    if (atSea) {
        table.headings.insert(table.headings.end() - 1, {{"Ships lost"}, {"Ships left"}});
    }
    for (const SideTotals& side : sides) {
        Strings where;
        for (const CorpsTotals& corps : side.corps) {
            where.push_back(corps.losses == 0 ? ""
                                              : fmt::format("{} {}", corps.name, corps.losses));
        }
        table.rows.push_back(
            cellsOf({side.side, side.politicalPoints ? signedText(*side.politicalPoints) : "",
                     std::to_string(side.losses), std::to_string(side.strength), join(where)}));
        table.rows.back().front().bold = true;
        if (atSea) {
            table.rows.back().insert(table.rows.back().end() - 1, {{std::to_string(side.shipsLost)},
                                                                   {std::to_string(side.ships)}});
        }
    }
    if (std::ranges::none_of(
            sides, [](const SideTotals& side) { return side.politicalPoints.has_value(); })) {
        table.headings.erase(table.headings.begin() + 1);
        for (block::Cells& row : table.rows) {
            row.erase(row.begin() + 1);
        }
    }
    return table;
}

/// Of two sides, or of those among more whose strength changed. It has no curves if none did.
block::Graph strengthGraph(const Report& report) {
    block::Graph graph{.title = "Strength, in " + report.strengthNoun};
    std::ranges::transform(report.course, std::back_inserter(graph.labels), &Snapshot::label);
    std::vector<double> all;
    bool moves = false;
    for (const SideTotals& last : report.course.back().sides) {
        block::Curve curve{last.side};
        std::vector<double> known;
        for (const Snapshot& snapshot : report.course) {
            const auto side = std::ranges::find(snapshot.sides, last.side, &SideTotals::side);
            curve.values.push_back(side == snapshot.sides.end()
                                       ? std::nullopt
                                       : std::optional(known.emplace_back(side->strength)));
        }
        const bool changed = std::ranges::min(known) < std::ranges::max(known);
        moves = moves || changed;
        if (changed || report.course.back().sides.size() <= 2) {
            graph.curves.push_back(std::move(curve));
            all.insert(all.end(), known.begin(), known.end());
        }
    }
    if (!moves) {
        return {};
    }
    graph.bottom = std::max(0.0, std::floor((std::ranges::min(all) - 1) / 10) * 10);
    graph.top = std::floor(std::ranges::max(all) / 10) * 10 + 10;
    return graph;
}

std::string foremost(std::vector<Deed> deeds, int Deed::* count, const std::string& noun) {
    constexpr std::size_t most = 3;
    std::erase_if(deeds, [&](const Deed& deed) { return deed.*count == 0; });
    std::ranges::stable_sort(deeds, std::greater(), count);
    Strings names;
    for (std::size_t i = 0; i < std::min(most, deeds.size()); ++i) {
        names.push_back(
            fmt::format("{}{}, {}", deeds[i].name,
                        deeds[i].name == deeds[i].side ? "" : " (" + deeds[i].side + ")",
                        i == 0 ? counted(deeds[i].*count, noun) : std::to_string(deeds[i].*count)));
    }
    return join(names, "; ");
}

} // namespace

void addTitle(const Report& report, Blocks& blocks) {
    blocks.emplace_back(block::Heading{1, report.title});
    for (const auto& [caption, text] : report.facts) {
        blocks.emplace_back(block::Item{caption, {{text}}});
    }
}

void addVerdict(const Report& report, Blocks& blocks) {
    if (!report.verdict.empty()) {
        blocks.emplace_back(block::Heading{2, report.verdict});
    }
    for (const std::string& paragraph : split(report.summary, "\n")) {
        blocks.emplace_back(paragraphOf(paragraph));
    }
}

void addLosses(const Report& report, Blocks& blocks) {
    if (report.course.empty()) {
        return;
    }
    const auto& sides = report.course.back().sides;
    blocks.emplace_back(block::Heading{2, "Losses"});
    if (sides.size() > 2 || sides.front().politicalPoints) {
        blocks.emplace_back(lossesTable(sides, report.strengthNoun));
        if (sides.front().politicalPoints) {
            blocks.emplace_back(paragraphOf(
                "Losses are those of battle. Changes by hand show only in what is left.", true));
        }
        return;
    }
    block::Boxes boxes;
    for (const SideTotals& side : sides) {
        boxes.boxes.push_back(lossesBox(side, report.strengthNoun));
    }
    blocks.emplace_back(std::move(boxes));
}

void addCourse(const Report& report, const Story& story, Blocks& blocks) {
    block::Graph graph = report.course.size() < 2 ? block::Graph{} : strengthGraph(report);
    if (graph.curves.empty()) {
        return;
    }
    Blocks points;
    for (const Scene* scene : story.turningPoints()) {
        const auto snapshot = std::ranges::lower_bound(
            report.course.begin(), report.course.end() - 1, scene->last, {}, &Snapshot::upTo);
        const auto place = static_cast<std::size_t>(snapshot - report.course.begin());
        const auto curve =
            std::ranges::find(graph.curves, scene->episode.loser, &block::Curve::name);
        const auto number = static_cast<int>(points.size()) + 1;
        graph.marks.push_back({number, place,
                               (curve == graph.curves.end() ? graph.curves.front() : *curve)
                                   .values[place]
                                   .value_or(graph.bottom)});
        const std::string& when = scene->when;
        points.emplace_back(
            block::Item{fmt::format("({}) {}", number,
                                    when.empty() ? report.turns.at(scene->moment.turn) : when),
                        {{scene->episode.sentence() + "."}}});
    }
    blocks.emplace_back(block::Heading{2, points.empty() ? "The course of it" : "Turning points"});
    blocks.emplace_back(std::move(graph));
    std::ranges::move(points, std::back_inserter(blocks));
}

void addHonours(const Report& report, const Story& story, Blocks& blocks) {
    Strings fallen;
    for (const UnitView& unit : report.units) {
        const auto fellIn = [&](const Scene& scene) {
            return std::ranges::count(scene.episode.fallen, unit.name) > 0;
        };
        if (unit.isLeader && unit.lost &&
            (!report.isPart || std::ranges::any_of(story.scenes, fellIn))) {
            fallen.push_back(fmt::format("{} ({})", unit.name, unit.side));
        }
    }
    const std::vector<Deed> deeds = story.deeds();
    std::vector<std::pair<std::string, std::string>> lines{
        {"Did the most", foremost(deeds, &Deed::dealt, story.harmNoun)},
        {"Took the most", foremost(deeds, &Deed::taken, story.harmNoun)},
        {"Leaders lost", listed(fallen)}};
    std::erase_if(lines, [](const auto& line) { return line.second.empty(); });
    if (!lines.empty()) {
        blocks.emplace_back(block::Heading{2, "Mentioned in dispatches"});
    }
    for (const auto& [caption, text] : lines) {
        blocks.emplace_back(block::Item{caption, {{text}}});
    }
}

} // namespace adjutant
