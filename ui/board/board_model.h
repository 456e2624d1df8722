#pragma once

#include "core/view/unit_view.h"

#include <QAbstractTableModel>

namespace adjutant::ui {

/// A unit, or the heading of a formation with its leader.
struct BoardLine {
    std::optional<UnitView> unit;
    bool isHeading = false;
    QString text;
    /// At its right: a unit's strength, or when it is due.
    QString tail;
    bool isDue = false;
    /// Of a heading: its corps and division. It is a corps if the second is empty.
    std::pair<std::string, std::string> formation;

    /// Where the sides stand one above the other: the place of the one that this line heads.
    std::optional<std::size_t> headsSide;
    /// It names the columns of stats.
    bool namesFigures = false;

    bool operator==(const BoardLine&) const = default;
};

/// "2 victory points" by side, and "Weather: mud" under no side.
using SideNotes = std::map<std::string, std::string>;

/// A column for each side, with its units by formation. Units that have stats to show need the
/// width, so their sides stand one above the other.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// With `letters`, only the units whose name or formation has them.
    void present(const Strings& sides, const std::vector<UnitView>& units, const QString& letters,
                 const SideNotes& notes = {});

    /// The names of the columns of stats; none where the sides stand side by side.
    const Strings& figures() const { return figures_; }

    const Strings& sides() const { return sides_; }

    /// Blank below the end of a side's column.
    const BoardLine& lineAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rows_;
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Strings sides_;
    Strings figures_;
    std::vector<std::vector<BoardLine>> columns_;
    int rows_ = 0;
};

} // namespace adjutant::ui
