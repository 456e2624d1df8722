#include "ui/board/board_model.h"

#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

namespace {

/// Under its formation's heading a unit needs no more than its own name.
QString nameOnBoard(const UnitView& unit) {
    const QString name = qs(unit.whole ? unit.bareName : unit.name);
    return (unit.acted ? "✓ " : "") + (unit.hidden ? "(" + name + ")" : name);
}

using Members = std::vector<const UnitView*>;
using Formation = std::pair<std::string, std::string>;

/// Where all are due together, only the heading says when.
void addFormation(const Formation& formation, Members members, std::vector<BoardLine>& lines) {
    const std::string& name = formation.second.empty() ? formation.first : formation.second;
    BoardLine heading{.isHeading = true, .text = qs(name), .formation = formation};
    const bool together =
        !members.empty() && std::ranges::all_of(members, [&](const UnitView* unit) {
            return unit->due == members.front()->due;
        });
    heading.tail = together ? qs(members.front()->due) : QString();
    if (const auto leader = std::ranges::find_if(members, &UnitView::isLeader);
        leader != members.end()) {
        heading.unit = **leader;
        heading.tail = qs((*leader)->due);
        // "Heth's Division" needs no second Heth.
        const bool isNamedForHim = name.starts_with((*leader)->bareName + "'") &&
                                   nameOnBoard(**leader) == qs((*leader)->bareName);
        heading.text +=
            isNamedForHim ? QString() : (name.empty() ? "★ " : " · ") + nameOnBoard(**leader);
        members.erase(leader);
    } else if (name.empty() && !lines.empty()) {
        heading.text = QObject::tr("Others");
    }
    heading.isDue = !heading.tail.isEmpty();
    const bool headed = !heading.text.isEmpty();
    if (headed) {
        lines.push_back(heading);
    }
    for (const UnitView* unit : members) {
        lines.push_back({*unit, false, (unit->isLeader ? "★ " : "") + nameOnBoard(*unit),
                         qs(unit->due.empty() || (together && headed) ? unit->strength : unit->due),
                         !unit->due.empty()});
    }
}

std::vector<BoardLine> linesOf(const std::string& side, const std::vector<UnitView>& units,
                               const QString& letters) {
    Strings corps;
    std::map<std::string, Strings> divisions;
    std::map<Formation, Members> formations;
    for (const UnitView& unit : units) {
        if (unit.side != side ||
            (!letters.isEmpty() && !qs(join({unit.name, unit.division, unit.corps}, "\n"))
                                        .contains(letters, Qt::CaseInsensitive))) {
            continue;
        }
        if (!divisions.contains(unit.corps)) {
            corps.push_back(unit.corps);
            // A corps' own leader and troops come first.
            divisions[unit.corps] = unit.corps.empty() ? Strings{} : Strings{""};
        }
        Members& members = formations[{unit.corps, unit.division}];
        if (members.empty() && (unit.corps.empty() || !unit.division.empty())) {
            divisions[unit.corps].push_back(unit.division);
        }
        members.push_back(&unit);
    }
    std::vector<BoardLine> lines;
    for (const std::string& above : corps) {
        for (const std::string& name : divisions.at(above)) {
            addFormation({above, name}, formations[{above, name}], lines);
        }
    }
    return lines;
}

/// The first few that any unit shows. A rule set's own board has no columns.
Strings figuresOf(const std::vector<UnitView>& units) {
    constexpr std::size_t mostColumns = 5;
    Strings names;
    for (const UnitView& unit : units) {
        if (!unit.morale.text.empty()) {
            return {};
        }
        for (const auto& [name, text] : unit.figures) {
            if (names.size() < mostColumns && std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    }
    return names;
}

} // namespace

void BoardModel::present(const Strings& sides, const std::vector<UnitView>& units,
                         const QString& letters, const SideNotes& notes) {
    const Strings figures = figuresOf(units);
    std::vector<std::vector<BoardLine>> columns(figures.empty() ? sides.size() : 1);
    const auto noteOf = [&](const std::string& side) {
        return notes.contains(side) ? qs(notes.at(side)) : QString();
    };
    if (!figures.empty() && notes.contains("")) {
        columns[0].push_back({.isHeading = true, .text = noteOf(""), .headsSide = sides.size()});
    }
    int rows = 0;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        std::vector<BoardLine>& column = columns[figures.empty() ? side : 0];
        if (!figures.empty()) {
            column.insert(column.end(), {{.isHeading = true,
                                          .text = qs(sides[side]),
                                          .tail = noteOf(sides[side]),
                                          .headsSide = side},
                                         {.namesFigures = true}});
        }
        std::ranges::move(linesOf(sides[side], units, letters), std::back_inserter(column));
        rows = std::max(rows, static_cast<int>(column.size()));
    }
    if (sides != sides_ || figures != figures_ ||
        !std::ranges::equal(columns, columns_, {}, std::ranges::size, std::ranges::size)) {
        beginResetModel();
        sides_ = sides;
        figures_ = figures;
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
        return line.headsSide && !line.tail.isEmpty() ? line.text + ", " + line.tail : line.text;
    }
    Strings stats;
    for (const auto& [name, text] : line.unit->figures) {
        stats.push_back(lowercase(name) + " " + text);
    }
    for (const Chip& marker : line.unit->markers) {
        stats.push_back(lowercase(marker.text));
    }
    return qs(
        join({line.text.toStdString(), lowercase(line.unit->morale.text),
              line.unit->lost ? "lost"
                              : join({figures_.empty() ? line.unit->strength : "", join(stats)}),
              line.unit->due.empty() ? "" : "due " + line.unit->due}));
}

QVariant BoardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole && section < columnCount()
               ? qs(sides_.at(section))
               : QVariant();
}

} // namespace adjutant::ui
