#include "core/report/printouts.h"
#include "core/report/sections.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace adjutant {

namespace {

using Weight = Episode::Weight;

constexpr const char* amendedMark = "†";
constexpr const char* staleMark = "‡";

Words wordsOf(const Scene& scene) {
    const Episode& told = scene.episode;
    const std::string sentence = told.sentence();
    const bool isEnded =
        sentence.empty() || std::string_view(".!?").find(sentence.back()) != std::string_view::npos;
    Words words{{told.lead + (told.lead.empty() || told.outcome.empty() ? "" : " ")},
                {told.outcome, told.importance > 0 && told.weight == Weight::Major},
                {isEnded || scene.note ? "" : "."},
                {.text = scene.amended ? amendedMark : "", .aside = true},
                {.text = scene.stale ? staleMark : "", .aside = true}};
    std::erase_if(words, [](const Run& run) { return run.text.empty(); });
    return words;
}

block::Box cardOf(const Scoreboard& board) {
    block::Box box{board.title};
    block::Table armies;
    for (const Contender& side : board.contenders) {
        Strings gauges;
        for (const Gauge& gauge : side.gauges) {
            gauges.push_back(gauge.figure + " " + gauge.words);
        }
        armies.rows.push_back(cellsOf({side.name, side.detail, side.stance, join(gauges, " · ")}));
        armies.rows.back().front().bold = true;
    }
    box.parts.emplace_back(std::move(armies));
    block::Table rounds{.centred = true};
    for (const ScoreLine& line : board.lines) {
        block::Cells cells;
        for (const ScoreCell& cell : line) {
            cells.push_back({cell.value.text, false, cell.value.standIn});
        }
        (&line == &board.lines.front() ? rounds.headings : rounds.rows.emplace_back()) =
            std::move(cells);
    }
    if (!rounds.rows.empty()) {
        box.parts.emplace_back(std::move(rounds));
    }
    return box;
}

block::Boxes battleOf(const Scene& scene) {
    block::Boxes days{block::Boxes::Layout::Stacked};
    std::ranges::transform(scene.episode.boards, std::back_inserter(days.boxes), cardOf);
    auto& parts = days.boxes.back().parts;
    Scene ending = scene;
    ending.episode.lead.clear();

    parts.emplace_back(block::Paragraph{wordsOf(ending)});
    if (!scene.episode.details.empty()) {
        parts.emplace_back(paragraphOf(join(scene.episode.details, ". ") + "."));
    }
    if (scene.stale) {
        parts.emplace_back(paragraphOf("Out of date: something before this battle was put right, "
                                       "and it has not been fought again.",
                                       true));
    }
    return days;
}

/// "Routine: maneuver 23, artillery 9."
std::string routineOf(std::span<const Scene> turn) {
    std::vector<std::pair<std::string, int>> counts;
    for (const Scene& scene : turn) {
        if (scene.episode.weight == Weight::Routine) {
            const auto known =
                std::ranges::find(counts, scene.title, &std::pair<std::string, int>::first);
            (known == counts.end() ? counts.emplace_back(scene.title, 0) : *known).second +=
                scene.entries;
        }
    }
    Strings parts;
    parts.reserve(counts.size());
    for (const auto& [title, count] : counts) {
        parts.push_back(fmt::format("{} ×{}", title, count));
    }
    return join(parts);
}

void addTurn(const Report& report, std::span<const Scene> scenes, Blocks& blocks) {
    const int turn = scenes.front().moment.turn;
    blocks.emplace_back(block::Heading{3, report.turns.at(turn)});
    std::optional<Moment> labelled;
    bool goesOn = false;
    for (const Scene& scene : scenes) {
        const Weight weight = scene.episode.weight;
        if (weight == Weight::Routine) {
            continue;
        }
        const bool isMinor = weight == Weight::Minor && !scene.note;
        Words words = wordsOf(scene);
        if (!scene.episode.boards.empty()) {
            blocks.emplace_back(battleOf(scene));
        } else if (scene.note) {
            blocks.emplace_back(block::Item{"Note", std::move(words), true});
        } else if (goesOn && isMinor && labelled == scene.moment) {
            Words& earlier = std::get<block::Item>(blocks.back()).words;
            earlier.push_back({" "});
            std::ranges::move(words, std::back_inserter(earlier));
        } else {
            blocks.emplace_back(block::Item{
                std::exchange(labelled, scene.moment) == scene.moment ? "" : scene.phase,
                std::move(words)});
        }
        goesOn = isMinor;
    }
    std::vector asides{std::pair<std::string, std::string>("Routine rolls", routineOf(scenes))};
    for (const Score& score : report.scores.contains(turn) ? report.scores.at(turn) : Scores{}) {
        asides.emplace_back(score.name, score.text);
    }
    for (const auto& [label, text] : asides) {
        if (!text.empty()) {
            blocks.emplace_back(block::Item{label, {{.text = text, .aside = true}}});
        }
    }
}

void addStory(const Report& report, const Story& story, Blocks& blocks) {
    blocks.emplace_back(block::Heading{2, "The story"});
    Words key;
    if (const auto resting = std::ranges::count_if(story.scenes, &Scene::standIns); resting > 0) {
        const auto results = std::ranges::count_if(story.scenes, [](const Scene& scene) {
            return scene.standIns || !scene.title.empty();
        });
        key.push_back(
            {fmt::format("{} on stand-ins: chart values that are not the publisher's. ",
                         results == 1 ? "The one result rests"
                                      : fmt::format("Of its {} results, {} {}", results, resting,
                                                    resting == 1 ? "rests" : "rest"))});
    }
    if (std::ranges::any_of(story.scenes, [](const Scene& scene) {
            return scene.standIns && !scene.episode.boards.empty();
        })) {
        std::ranges::move(standInKey("In a battle's table, what is"), std::back_inserter(key));
    }
    if (std::ranges::any_of(story.scenes, &Scene::amended)) {
        key.push_back(
            {fmt::format("{} marks a result that was put right afterwards.", amendedMark)});
    }
    if (std::ranges::any_of(story.scenes, &Scene::stale)) {
        key.push_back({fmt::format(
            " {} marks one that is out of date, as what it started from was put right later.",
            staleMark)});
    }
    if (story.scenes.empty()) {
        key.push_back({"Nothing has happened yet."});
    }
    if (!key.empty()) {
        blocks.emplace_back(block::Paragraph{std::move(key), true});
    }
    for (auto first = story.scenes.begin(); first != story.scenes.end();) {
        const auto end = std::find_if(first, story.scenes.end(), [&](const Scene& scene) {
            return scene.moment.turn != first->moment.turn;
        });
        addTurn(report, {first, end}, blocks);
        first = end;
    }
}

} // namespace

Document battleReport(const Report& report, const Story& story) {
    Document document{report.title, report.readers};
    Blocks& blocks = document.blocks;
    addTitle(report, blocks);
    addVerdict(report, blocks);
    addLosses(report, blocks);
    if (!report.course.empty() && std::ranges::any_of(story.scenes, &Scene::stale)) {
        blocks.emplace_back(paragraphOf(
            fmt::format(
                "The story may give other losses where it has {}: those results are out of date.",
                staleMark),
            true));
    }
    addCourse(report, story, blocks);
    addHonours(report, story, blocks);
    addStory(report, story, blocks);
    addUnits(report, blocks);
    addDice(report, blocks);
    return document;
}

} // namespace adjutant
