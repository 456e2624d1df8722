#pragma once

#include "core/report/qr_code.h"
#include "core/report/words.h"
#include "core/view/unit_view.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace adjutant {

// A report or sheet laid out as blocks, which paper, HTML and Markdown each render in their way.
namespace block {

struct Heading {
    /// 1 is the title.
    int level = 2;
    std::string text;
    bool onNewPage = false;
    /// From this heading on, in place of Document::readers.
    std::string readers;
};

struct Paragraph {
    Words words;
    bool quiet = false;
};

/// A paragraph of the story, with its phase or the like in the margin.
struct Item {
    std::string label;
    Words words;
    /// The umpire's, which stands out.
    bool note = false;
};

struct LogEntry {
    int number = 0;
    std::string sentence;
    /// Dice, chance and standing.
    std::string footnote;
    Words reasons;
    bool struck = false;
    bool note = false;
    bool standIn = false;
};

struct TableCell {
    std::string text;
    bool bold = false;
    bool standIn = false;
    /// Boxes in place of the text.
    std::optional<Track> track;
};

using Cells = std::vector<TableCell>;

/// A row of one cell runs across the table.
struct Table {
    /// May be none.
    Cells headings;
    std::vector<Cells> rows;
    /// All columns but the first.
    bool centred = false;

    std::size_t columns() const;
};

/// A framed chart, battle or formation.
struct Box {
    std::string title;
    std::vector<std::variant<Paragraph, Table>> parts;
};

struct Boxes {
    enum class Layout {
        Stacked,
        SideBySide,
        /// Side by side, and a later box may fill a gap on an earlier page.
        Packed,
    };

    Layout layout = Layout::SideBySide;
    std::vector<Box> boxes;
};

struct Curve {
    std::string name;
    /// One for each label; none where the side was not yet in the game.
    std::vector<std::optional<double>> values;
};

/// A numbered turning point.
struct Mark {
    int number = 0;
    std::size_t place = 0;
    double value = 0;
};

struct Graph {
    std::string title;
    /// Some may be empty.
    Strings labels;
    std::vector<Curve> curves;
    std::vector<Mark> marks;
    double bottom = 0;
    double top = 1;

    /// The labels that there is room for.
    std::vector<std::size_t> labelled() const;
};

struct Code {
    QrCode squares;
    std::string caption;
    std::string link;
};

} // namespace block

using Block = std::variant<block::Heading, block::Paragraph, block::Item, block::LogEntry,
                           block::Table, block::Boxes, block::Graph, block::Code>;
using Blocks = std::vector<Block>;

struct Document {
    std::string title;
    /// Whom it is for, if it holds secrets. Every page says so.
    std::string readers;
    Blocks blocks;
    /// It is read at arm's length, so its type grows as far as it can without taking another page.
    bool fillsPages = false;
};

block::Cells cellsOf(const Strings& texts, bool bold = false);
block::Paragraph paragraphOf(std::string text, bool quiet = false);
/// Explains the mark of a stand-in by showing it.
Words standInKey(const std::string& subject);
/// Boxes as text: "☒☒☐☐", or "2 of 40" where they are many.
std::string trackText(const Track& track);

} // namespace adjutant
