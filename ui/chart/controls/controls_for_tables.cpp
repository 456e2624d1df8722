// A chart's tables, on which its choices can be clicked.

#include "ui/chart/controls/controls.h"
#include "ui/game/panel.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

namespace adjutant::ui {

namespace {

/// The user's cells may be whole sentences.
DisplayTable wrappedToFit(DisplayTable table) {
    constexpr int lettersAcross = 90;
    constexpr int narrowestColumn = 12;
    const int width =
        std::max(narrowestColumn, lettersAcross / static_cast<int>(table.front().size()));
    for (auto& row : table) {
        for (DisplayCell& cell : row) {
            cell.text = wrapped(qs(cell.text), width).toStdString();
        }
    }
    return table;
}

bool isHeadingOf(const CellRef& cell, Headings axis, const std::string& id) {
    return !id.empty() && ((axis != Headings::Columns && id == cell.row) ||
                           (axis != Headings::Rows && id == cell.column));
}

} // namespace

ChartGrid* Controls::grid(const DisplayTable& table) {
    ChartGrid* made =
        grids_.emplace_back(panel_.makeGrid(chart().facts().isOwn ? wrappedToFit(table) : table));
    QObject::connect(made, &ChartGrid::picked, &model_,
                     [this](const CellRef& cell) { pickCell(cell); });
    made->setHarm([this](const DisplayCell& cell) { return chart().harmIn(charts(), cell); });
    onRefresh([this, made] { made->setChosen(chosenIn(made->table())); });
    return made;
}

void Controls::pickCell(const CellRef& cell) {
    const Table& table = charts().pack.tables.at(cell.table);
    for (const Input& input : chart().facts().inputs) {
        const auto* choice = model_.pending().isGiven(input) ? nullptr : input.as<input::Choice>();
        for (const Offer& offer : choice == nullptr ? Offers{} : choice->offers(charts())) {
            if (isHeadingOf(cell, input.axis, offer.id)) {
                model_.change([&](PendingRoll& roll) { roll.choose(*choice, offer.id); });
            }
        }
        const auto* figure = input.as<input::Figure>();
        for (const Offer& heading : figure == nullptr ? Offers{} : figure->headings) {
            if (isHeadingOf(cell, input.axis, heading.id)) {
                model_.edit([&](Request& request) { figure->text(request) = heading.id; });
            }
        }
        if (const auto* flag = input.as<input::Flag>();
            flag != nullptr && table.findColumn(input.name) && table.findColumn(cell.column) > 0) {
            model_.edit(
                [&](Request& request) { flag->value(request) = cell.column == input.name; });
        }
    }
}

std::vector<CellRef> Controls::chosenIn(const DisplayTable& table) const {
    Strings ids;
    std::set<Headings> given;
    for (const Input& input : chart().facts().inputs) {
        if (input.axis != Headings::Either && input.as<input::Words>() == nullptr) {
            given.insert(input.axis);
        } else if (const auto* choice = input.as<input::Choice>()) {
            ids.push_back(choice->get(charts(), model_.request()));
        }
    }
    std::vector<CellRef> chosen;
    for (const auto& row : table) {
        for (const DisplayCell& cell : row) {
            // A shift may move an axis from the heading that was given to another.
            const bool isRead =
                cell.heading &&
                given.contains(cell.ref.row.empty() ? Headings::Columns : Headings::Rows) &&
                std::ranges::count(path_, PathPoint{Mark::Read, cell.ref}) > 0;
            if (isRead || (cell.heading &&
                           std::ranges::count(ids, cell.ref.row.empty() ? cell.ref.column
                                                                        : cell.ref.row) > 0)) {
                chosen.push_back(cell.ref);
            }
        }
    }
    return chosen;
}

} // namespace adjutant::ui
