#include "ui/game/board/board_model.h"

#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

namespace {

QString nameOnBoard(const BoardUnit& unit) {
    return (unit.acted ? "✓ " : "") + (unit.hidden ? "(" + qs(unit.name) + ")" : qs(unit.name));
}

std::vector<BoardLine> linesOf(const std::string& side, const std::vector<BoardUnit>& units,
                               const QString& letters) {
    Strings order;
    std::map<std::string, std::vector<const BoardUnit*>> formations;
    for (const BoardUnit& unit : units) {
        if (unit.side != side ||
            (!letters.isEmpty() &&
             !qs(unit.name + "\n" + unit.formation).contains(letters, Qt::CaseInsensitive))) {
            continue;
        }
        if (!formations.contains(unit.formation)) {
            order.push_back(unit.formation);
        }
        formations[unit.formation].push_back(&unit);
    }
    std::vector<BoardLine> lines;
    for (const std::string& name : order) {
        auto& members = formations.at(name);
        BoardLine heading{.isHeading = true, .text = qs(name)};
        if (const auto leader = std::ranges::find_if(members, &BoardUnit::isLeader);
            leader != members.end()) {
            heading.unit = **leader;
            heading.text += (name.empty() ? "★ " : " · ") + nameOnBoard(**leader);
            members.erase(leader);
        } else if (name.empty() && !lines.empty()) {
            heading.text = QObject::tr("Others");
        }
        if (!heading.text.isEmpty()) {
            lines.push_back(heading);
        }
        for (const BoardUnit* unit : members) {
            lines.push_back({*unit, false, (unit->isLeader ? "★ " : "") + nameOnBoard(*unit)});
        }
    }
    return lines;
}

} // namespace

void BoardModel::present(const Strings& sides, const std::vector<BoardUnit>& units,
                         const QString& letters) {
    std::vector<std::vector<BoardLine>> columns;
    int rows = 0;
    for (const std::string& side : sides) {
        rows = std::max(
            rows, static_cast<int>(columns.emplace_back(linesOf(side, units, letters)).size()));
    }
    if (sides != sides_ ||
        !std::ranges::equal(columns, columns_, {}, std::ranges::size, std::ranges::size)) {
        beginResetModel();
        sides_ = sides;
        columns_ = std::move(columns);
        rows_ = rows;
        endResetModel();
        return;
    }
    columns.swap(columns_);
    for (int column = 0; column < columnCount(); ++column) {
        for (int row = 0; row < std::ssize(columns[column]); ++row) {
            if (columns[column][row] != columns_[column][row]) {
                Q_EMIT dataChanged(index(row, column), index(row, column));
            }
        }
    }
}

const BoardLine& BoardModel::lineAt(const QModelIndex& index) const {
    static const BoardLine blank;
    return index.isValid() && index.row() < std::ssize(columns_.at(index.column()))
               ? columns_[index.column()][index.row()]
               : blank;
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    const BoardLine& line = lineAt(index);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    if (!line.unit) {
        return line.text;
    }
    return qs(join({line.text.toStdString(), lowercase(line.unit->morale.text),
                    line.unit->lost ? "lost" : line.unit->strength}));
}

QVariant BoardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole && section < columnCount()
               ? qs(sides_.at(section))
               : QVariant();
}

} // namespace adjutant::ui
