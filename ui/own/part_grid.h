#pragma once

#include "core/charts/own/scale.h"
#include "core/tables/import/part_edit.h"

#include <QWidget>

#include <functional>

class QTableWidget;

namespace adjutant::ui {

/// The cells of a table or a list as they were read, with the means to mend them.
class PartGrid : public QWidget {
    Q_OBJECT

public:
    PartGrid();

    /// `roll` is the way that the die is read, if the cells are a table with one.
    void present(CsvRows rows, bool isTable, std::optional<own::Direction> roll);

Q_SIGNALS:
    void mended(const adjutant::CsvRows& rows);
    /// The first column or the top row of these is the die.
    void dieMarked(const adjutant::CsvRows& rows, adjutant::own::Direction way);
    /// Another table or list starts at this row.
    void cutAsked(std::size_t row);

private:
    Marked marked() const;
    void addTool(const QString& caption, const QString& tip, const std::function<void()>& act);
    void addMending(const QString& caption, const QString& tip,
                    const std::function<void(CsvRows&, Marked)>& mend);
    void addTools();

    CsvRows rows_;
    bool keepsItems_ = false;
    QTableWidget* cells_;
    QWidget* tools_;
};

} // namespace adjutant::ui
