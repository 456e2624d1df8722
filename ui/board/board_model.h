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

    bool operator==(const BoardLine&) const = default;
};

/// A column for each side, with its units by formation.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// With `letters`, only the units whose name or formation has them.
    void present(const Strings& sides, const std::vector<UnitView>& units, const QString& letters);
    /// Blank below the end of a side's column.
    const BoardLine& lineAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rows_;
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(sides_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Strings sides_;
    std::vector<std::vector<BoardLine>> columns_;
    int rows_ = 0;
};

} // namespace adjutant::ui
