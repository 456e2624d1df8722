#pragma once

#include "core/report/report.h"

#include <variant>

// A report or sheet laid out as blocks, which paper, HTML and Markdown each render in their way.
// All text is plain.
namespace adjutant {

namespace block {

struct Heading {
    /// 1 is the title.
    int level = 2;
    std::string text;
    bool onNewPage = false;
};

struct Paragraph {
    std::string text;
    bool quiet = false;
};

struct LogEntry {
    int number = 0;
    std::string sentence;
    /// Dice, chance and standing.
    std::string footnote;
    Strings reasons;
    bool struck = false;
    bool note = false;
};

struct TableCell {
    std::string text;
    /// Boxes in place of the text.
    std::optional<Track> track;
    bool standIn = false;
};

struct Table {
    Strings headings;
    std::vector<std::vector<TableCell>> rows;
};

struct Curve {
    std::string name;
    /// One for each label; none where the side was not yet in the game.
    std::vector<std::optional<double>> values;
};

struct Graph {
    std::string title;
    Strings labels;
    std::vector<Curve> curves;
    /// The top of the scale, which starts at 0.
    double top = 1;
};

} // namespace block

using Block =
    std::variant<block::Heading, block::Paragraph, block::LogEntry, block::Table, block::Graph>;

struct Document {
    std::string title;
    std::vector<Block> blocks;
};

Document reportDocument(Report report);
/// A page for each player, with boxes filled in as the units stand.
Document unitSheets(const Game& game, const ReportOptions& options);
/// The charts in use, with the info strip.
Document chartSheet(const RuleSet& rules, const ChartSetPtr& chartSet);

/// Boxes as text: "☒☒☐☐", or "2 of 40" where they are many.
std::string trackText(const Track& track);

} // namespace adjutant
