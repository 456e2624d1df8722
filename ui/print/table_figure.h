#pragma once

#include "core/report/document.h"
#include "ui/print/sheet.h"

#include <vector>

namespace adjutant::ui {

/// A table set to a width.
class TableFigure {
public:
    /// The width that it needs if only its headings, and cells of long text, may wrap.
    static double snugWidth(const Sheet& sheet, const block::Table& table);

    TableFigure(const Sheet& sheet, const block::Table& table, double width);

    double height() const;
    /// A short table is kept on one page; a long one needs room for a few rows.
    double roomToStart() const;
    void paint(Sheet& sheet, QPointF at) const;
    /// Down the pages, with its headings repeated on each.
    void flow(Sheet& sheet) const;

private:
    struct Row {
        block::Cells cells;
        bool heading = false;
        std::vector<double> widths;
        std::vector<TextBox> texts;
        double height = 0;

        void paint(Sheet& sheet, QPointF at) const;
    };

    std::vector<Row> rows_;
};

} // namespace adjutant::ui
