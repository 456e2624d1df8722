#pragma once

#include "core/view/unit_view.h"

#include <QAbstractTableModel>

namespace adjutant::ui {

/// A unit, or the heading of a formation with its leader.
struct BoardLine {
    /// A corps, a division, or the units of either that are still to come.
    enum class Heads { Nothing, Corps, Division, Latecomers };

    std::optional<UnitView> unit;
    Heads heads = Heads::Nothing;
    QString text;
    /// At its right: a strength or a total, or when it is due.
    QString tail;
    bool isDue = false;
    /// Its corps and division, either of which may be empty.
    std::pair<std::string, std::string> formation;
    /// Of a heading: the units under it, and whether they are out of sight.
    UnitIds members;
    bool isFolded = false;
    /// Where the sides stand one above the other: the place of the one that this line heads.
    std::optional<std::size_t> headsSide;
    /// It names the columns of stats.
    bool namesFigures = false;
    std::string side;

    bool isHeading() const { return heads != Heads::Nothing; }

    bool operator==(const BoardLine&) const = default;
};

/// "2 victory points" by side, and "Weather: mud" under no side.
using SideNotes = std::map<std::string, std::string>;

/// A column for each side, with its units by formation. Units that have stats to show need the
/// width, so their sides stand one above the other.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Of a side, beside its name in the header.
    static constexpr int totalRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// With `letters`, only the units whose name or formation has them.
    void present(const Strings& sides, const std::vector<UnitView>& units, const QString& letters,
                 const SideNotes& notes = {});

    /// Folds or opens a heading.
    void toggle(const QModelIndex& heading);

    /// With nothing folded.
    int mostRows() const { return mostRows_; }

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
    using HeadingKey =
        std::tuple<std::string, std::pair<std::string, std::string>, BoardLine::Heads>;

    std::vector<BoardLine> inSight(const std::vector<BoardLine>& lines) const;
    void setColumns(bool reset);

    Strings sides_;
    QStringList totals_;
    Strings figures_;
    /// Every line, and those that are not folded away.
    std::vector<std::vector<BoardLine>> whole_;
    std::vector<std::vector<BoardLine>> columns_;
    /// Whether it is folded, where the user has said. Otherwise those that are due are.
    std::map<HeadingKey, bool> chosen_;

    int rows_ = 0;
    int mostRows_ = 0;
};

} // namespace adjutant::ui
