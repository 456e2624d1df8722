#pragma once

#include "core/tables/labels.h"
#include "core/units/roster/roster_table.h"

#include <QAbstractTableModel>

namespace adjutant::ui {

/// An order of battle as it will stand, with its faults marked. It has a column for each field
/// that is used or at fault.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RosterModel(std::vector<RosterField> fields, Labels labels, QObject* parent);

    void present(const RosterTable& table);

    const RosterTable& table() const { return table_; }

    const RosterField& fieldAt(int column) const { return fields_.at(columns_.at(column)); }

    QModelIndex indexOf(std::size_t row, const FieldId& field) const;
    QString labelOf(const std::string& id) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void mended(int line, const adjutant::FieldId& field, const std::string& text);

private:
    std::vector<RosterField> fields_;
    Labels labels_;
    RosterTable table_;
    std::vector<std::size_t> columns_;
};

} // namespace adjutant::ui
