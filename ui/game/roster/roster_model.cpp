#include "ui/game/roster/roster_model.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>

namespace adjutant::ui {

RosterModel::RosterModel(std::vector<RosterField> fields, Labels labels, QObject* parent)
    : QAbstractTableModel(parent), fields_(std::move(fields)), labels_(std::move(labels)) {}

void RosterModel::present(const RosterTable& table) {
    std::set<FieldId> used;
    for (const RosterRow& row : table.rows) {
        for (const auto& cell : row.cells) {
            used.insert(cell.first);
        }
        std::ranges::transform(row.faults, std::inserter(used, used.end()), &RosterFault::field);
    }
    beginResetModel();
    table_ = table;
    columns_.clear();
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        if (used.contains(fields_[i].id) || fields_[i].shown) {
            columns_.push_back(i);
        }
    }
    endResetModel();
}

QModelIndex RosterModel::indexOf(std::size_t row, const FieldId& field) const {
    const auto column =
        std::ranges::find(columns_, field, [this](std::size_t place) { return fields_[place].id; });
    return index(static_cast<int>(row), static_cast<int>(column - columns_.begin()));
}

QString RosterModel::labelOf(const std::string& id) const {
    return qs(labels_.of(id));
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    const RosterRow& row = table_.rows.at(index.row());
    const RosterField& field = fieldAt(index.column());
    const auto fault = std::ranges::find(row.faults, field.id, &RosterFault::field);
    const bool faulty = fault != row.faults.end();
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        const std::string text = row.cells.contains(field.id) ? row.cells.at(field.id) : "";
        return (faulty && role == Qt::DisplayRole ? "✗ " : "") +
               (std::ranges::count(field.choices, text) > 0 ? labelOf(text) : qs(oneLine(text)));
    }
    if (faulty && role == Qt::BackgroundRole) {
        return coloursFor(QApplication::palette()).warningTint;
    }
    if (faulty && role == Qt::ToolTipRole) {
        return plainTip(qs(capitalized(fault->message)));
    }
    return {};
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Horizontal ? QVariant(qs(asWords(fieldAt(section).id.text)))
                                         : QVariant(table_.rows.at(section).line);
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    Q_EMIT mended(table_.rows.at(index.row()).line, fieldAt(index.column()).id,
                  value.toString().trimmed().toStdString());
    return true;
}

} // namespace adjutant::ui
