#include "ui/board/board_model.h"

#include "ui/widgets/qt_text.h"

#include <set>

namespace adjutant::ui {

namespace {

/// Under its formation's heading a unit needs no more than its own name.
QString nameOnBoard(const UnitView& unit) {
    const QString name = qs(unit.whole ? unit.bareName : unit.name);
    return (unit.acted ? "✓ " : "") + (unit.hidden ? "(" + name + ")" : name);
}

using Members = std::vector<const UnitView*>;
using Formation = std::pair<std::string, std::string>;
using Heads = BoardLine::Heads;

QString totalText(const Members& members) {
    const auto total = totalOf(members);
    return total ? QString::number(*total) : QString();
}

BoardLine headingOver(const Members& members, Heads heads, const Formation& formation) {
    BoardLine heading{.heads = heads, .tail = totalText(members), .formation = formation};
    std::ranges::transform(members, std::back_inserter(heading.members), &UnitView::id);
    if (!members.empty() && std::ranges::none_of(members, &std::string::empty, &UnitView::due)) {
        const bool together = std::ranges::all_of(
            members, [&](const UnitView* unit) { return unit->due == members.front()->due; });
        heading.tail = together ? qs(members.front()->due) : QObject::tr("to come");
        heading.isDue = true;
    }
    return heading;
}

/// "Heth's Division" needs no second Heth.
QString nameWithLeader(const std::string& name, const UnitView& leader) {
    const Strings words = split(leader.bareName, " ");
    const bool isNamedForHim =
        !leader.hidden && !words.empty() &&
        std::ranges::count(split(replaced(name, "’", "'"), " '()"), words.back()) > 0;
    return qs(name) +
           (isNamedForHim ? QString() : (name.empty() ? "★ " : " · ") + nameOnBoard(leader));
}

/// `under` are its own members, and for a corps those of its divisions too.
void addFormation(const Formation& formation, Members members, const Members& under,
                  std::vector<BoardLine>& lines) {
    const bool isCorps = !formation.first.empty() && formation.second.empty();
    const std::string& name = isCorps ? formation.first : formation.second;
    BoardLine heading = headingOver(under, isCorps ? Heads::Corps : Heads::Division, formation);
    heading.text = name.empty() && !lines.empty() ? QObject::tr("Others") : qs(name);
    if (const auto leader = std::ranges::find_if(members, &UnitView::isLeader);
        leader != members.end()) {
        heading.unit = **leader;
        heading.text = nameWithLeader(name, **leader);
        heading.tail = heading.isDue || (*leader)->due.empty() ? heading.tail : qs((*leader)->due);
        std::erase(heading.members, (*leader)->id);
        members.erase(leader);
    }
    const bool isHeaded = !heading.text.isEmpty();
    if (isHeaded) {
        lines.push_back(heading);
    }
    const auto late = std::ranges::stable_partition(members, [&](const UnitView* unit) {
        return unit->due.empty() || (isHeaded && heading.isDue);
    });
    for (const UnitView* unit : members) {
        if (!late.empty() && unit == late.front()) {
            lines.push_back(headingOver({late.begin(), late.end()}, Heads::Latecomers, formation));
            lines.back().text = QObject::tr("%1 to come").arg(late.size());
            lines.back().tail.remove(QObject::tr("to come"));
        }
        lines.push_back(
            {.unit = *unit,
             .text = (unit->isLeader ? "★ " : "") + nameOnBoard(*unit),
             .tail = qs(unit->due.empty() || qs(unit->due) == heading.tail ? unit->strength
                                                                           : unit->due),
             .isDue = !unit->due.empty(),
             .formation = formation});
    }
}

std::vector<BoardLine> linesOf(const std::string& side, const std::vector<UnitView>& units,
                               const QString& letters) {
    Strings corps;
    std::map<std::string, Strings> divisions;
    std::map<Formation, Members> formations;
    std::map<std::string, Members> ofCorps;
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
        ofCorps[unit.corps].push_back(&unit);
    }
    std::vector<BoardLine> lines;
    for (const std::string& above : corps) {
        for (const std::string& name : divisions.at(above)) {
            const Members& members = formations[{above, name}];
            addFormation({above, name}, members,
                         !above.empty() && name.empty() ? ofCorps.at(above) : members, lines);
        }
    }
    for (BoardLine& line : lines) {
        line.side = side;
        // A search leaves only some of a formation, which can be neither added up nor folded.
        if (!letters.isEmpty() && line.isHeading()) {
            line.members.clear();
            line.tail = line.isDue ? line.tail : QString();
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
    const auto noteOf = [&](const std::string& side) {
        return notes.contains(side) ? notes.at(side) : "";
    };
    whole_.assign(figures.empty() ? sides.size() : 1, {});
    if (!figures.empty() && notes.contains("")) {
        whole_[0].push_back({.text = qs(noteOf("")), .headsSide = sides.size()});
    }
    QStringList totals;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        Members own;
        for (const UnitView& unit : units) {
            if (unit.side == sides[side]) {
                own.push_back(&unit);
            }
        }
        totals << totalText(own);
        std::vector<BoardLine>& column = whole_[figures.empty() ? side : 0];
        if (!figures.empty()) {
            column.insert(
                column.end(),
                {{.text = qs(sides[side]), .tail = qs(noteOf(sides[side])), .headsSide = side},
                 {.text =
                      totals.back().isEmpty() ? QString() : tr("Strength %1").arg(totals.back()),
                  .namesFigures = true}});
        }
        std::ranges::move(linesOf(sides[side], units, letters), std::back_inserter(column));
    }

    const bool areOthers = sides != sides_ || figures != figures_;
    sides_ = sides;
    figures_ = figures;
    const bool totalsChanged = std::exchange(totals_, totals) != totals;
    setColumns(areOthers);
    if (totalsChanged && columnCount() > 0) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

void BoardModel::toggle(const QModelIndex& heading) {
    const BoardLine& line = lineAt(heading);
    const HeadingKey key{line.side, line.formation, line.heads};
    // One that is folded again while it is due still opens when it arrives.
    if (line.isFolded != line.isDue) {
        chosen_.erase(key);
    } else {
        chosen_[key] = !line.isFolded;
    }
    setColumns(false);
}

std::vector<BoardLine> BoardModel::inSight(const std::vector<BoardLine>& lines) const {
    std::vector<BoardLine> shown;
    std::set<UnitId> hidden;
    const auto isHidden = [&](UnitId id) { return hidden.contains(id); };
    for (const BoardLine& line : lines) {
        if (line.unit ? isHidden(line.unit->id)
                      : !line.members.empty() && std::ranges::all_of(line.members, isHidden)) {
            continue;
        }
        const auto choice = chosen_.find({line.side, line.formation, line.heads});
        shown.push_back(line);
        if (!line.members.empty() && (choice == chosen_.end() ? line.isDue : choice->second)) {
            shown.back().isFolded = true;
            hidden.insert(line.members.begin(), line.members.end());
        }
    }
    return shown;
}

void BoardModel::setColumns(bool reset) {
    std::vector<std::vector<BoardLine>> columns;
    int rows = 0;
    mostRows_ = 0;
    for (const auto& lines : whole_) {
        rows = std::max(rows, static_cast<int>(columns.emplace_back(inSight(lines)).size()));
        mostRows_ = std::max(mostRows_, static_cast<int>(lines.size()));
    }
    if (reset || !std::ranges::equal(columns, columns_, {}, std::ranges::size, std::ranges::size)) {
        beginResetModel();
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
    if (orientation != Qt::Horizontal || section >= std::ssize(sides_)) {
        return {};
    }
    return role == Qt::DisplayRole ? qs(sides_[section])
                                   : (role == totalRole ? totals_.value(section) : QVariant());
}

} // namespace adjutant::ui
