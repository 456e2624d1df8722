#include "ui/chart/controls/layout.h"

#include "core/charts/own/table_chart.h"
#include "ui/chart/chain_view.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

#include <QBoxLayout>

namespace adjutant::ui {

static bool isCard(const Input& input) {
    const auto* units = input.as<input::Units>();
    return input.as<input::Formation>() != nullptr || (units != nullptr && units->ticks == nullptr);
}

void addCards(Controls& controls, QVBoxLayout& body, QWidget* beside) {
    RulingPanelModel& model = controls.model();
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    Strings cards;
    for (const Input& input : model.chart().facts().inputs) {
        if (isCard(input) && !input.label.empty()) {
            row->addWidget(controls.control(cards.emplace_back(input.name)), 1);
        }
    }
    if (model.chart().facts().once.bySide) {
        auto* all = new BigButton(!model.chart().facts().isDemanded
                                      ? QObject::tr("Roll for the whole side")
                                      : QObject::tr("Roll for all who are ticked"));
        all->setCheckable(false);
        row->addWidget(all);
        QObject::connect(all, &BigButton::clicked, &model, &RulingPanelModel::rollForSide);
        QObject::connect(all, &BigButton::clicked, all, dropSecondHalfOfDoubleClick);
        controls.onRefresh([all, &model] { all->setEnabled(model.pending().canRollForSide()); });
    }
    if (beside != nullptr) {
        row->addWidget(beside);
    }
    body.addWidget(holder);
    controls.onRefresh([&controls, holder, cards] {
        holder->setVisible(!cards.empty() && controls.offers(cards.front()));
    });
}

void addOtherInputs(Controls& controls) {
    QWidget* ticks = nullptr;
    // Numbers are few and small, and go on from the modifiers.
    QWidget* besideModifiers = nullptr;
    for (const Input& input : controls.model().chart().facts().inputs) {
        if (input.label.empty() || isCard(input)) {
            continue;
        }
        if (input.as<input::Number>() != nullptr) {
            besideModifiers->layout()->addWidget(controls.control(input.name));
            continue;
        }
        if (const auto* modifiers = input.as<input::Modifiers>()) {
            QWidget* made =
                controls.addInput(modifiers->only ? QObject::tr("Target") : QString(), input.name);
            besideModifiers = besideModifiers == nullptr ? made : besideModifiers;
            continue;
        }
        if (input.as<input::Flag>() == nullptr && input.as<input::Count>() == nullptr) {
            controls.addInput(input.as<input::Public>() == nullptr ? qs(input.label) : QString(),
                              input.name);
            continue;
        }
        if (ticks == nullptr) {
            controls.addRow({}, ticks = Controls::flow());
        }
        ticks->layout()->addWidget(controls.control(input.name));
    }
}

void layOutPlainly(Controls& controls, QVBoxLayout& body) {
    addCards(controls, body);
    addInputsAndTables(controls, body);
}

void addInputsAndTables(Controls& controls, QVBoxLayout& body) {
    constexpr std::size_t mostRowsBelow = 7;
    const Chart& chart = controls.model().chart();
    auto tables = chart.grids(controls.charts());
    auto* across = new QHBoxLayout;
    if (!chart.facts().isOwn && tables.front().size() > mostRowsBelow) {
        // A long table stands beside its controls, and alone.
        tables.resize(1);
        auto* left = new QVBoxLayout;
        across->addLayout(left, static_cast<int>(tables.front().front().size()));
        controls.startForm(*left);
        left->addStretch();
    } else {
        controls.startForm(body);
    }
    addOtherInputs(controls);
    body.addLayout(across, 1);
    for (const DisplayTable& table : tables) {
        auto* column = new QVBoxLayout;
        ChartGrid* grid = controls.grid(table);
        grid->setRowScale(2);
        column->addWidget(grid, 1);
        column->addStretch();
        across->addLayout(column, static_cast<int>(table.front().size()));
    }
    if (const own::Definition* own = own::definitionOf(controls.model().request());
        own != nullptr && own->book->readsClauses && own->actors != own::Crowd::None) {
        auto* chain = new ChainView;
        across->addWidget(chain,
                          std::max(2, static_cast<int>(tables.front().front().size()) * 2 / 3));
        controls.onRefresh([chain, &model = controls.model()] { chain->present(model.pending()); });
    }
}

} // namespace adjutant::ui
