#include "core/rules/republic/charts/hors_de_combat.h"
#include "core/rules/republic/play/board.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace adjutant::ui {

using namespace republic;

QWidget* makeLeaderList(Controls& controls) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 4, 0, 0);
    QLabel* hint = plainLabel({}, true);
    QWidget* ticks = Controls::flow();
    column->addWidget(hint);
    column->addWidget(ticks);
    column->addStretch();
    RulingPanelModel& model = controls.model();
    controls.onRefresh([&model, hint, ticks, listed = UnitIds{}]() mutable {
        const std::vector<Check> checks =
            model.pending().amending() ? std::vector<Check>{} : model.pending().step();
        UnitIds leaders;
        std::ranges::transform(checks, std::back_inserter(leaders),
                               [](const Check& check) { return *check.demand.unit; });
        // Those who have rolled keep their place, so that no tick moves under the pointer.
        if (leaders.empty() || !std::ranges::all_of(leaders, [&](UnitId id) {
                return std::ranges::count(listed, id) > 0;
            })) {
            clearLayout(ticks->layout());
            listed = leaders;
            for (const UnitId id : listed) {
                auto* tick = new BigButton({}, BigButton::Look::Tick);
                ticks->layout()->addWidget(tick);
                QObject::connect(tick, &BigButton::clicked, &model, [&model, id] {
                    model.change([id](PendingRoll& roll) { roll.toggleInStep(id); });
                });
            }
        }
        for (int i = 0; i < std::ssize(listed); ++i) {
            auto* tick = static_cast<BigButton*>(ticks->layout()->itemAt(i)->widget());
            const auto check = std::ranges::find(checks, listed[i],
                                                 [](const Check& one) { return one.demand.unit; });
            if (const Unit* leader = boardOf(model.board()).find(listed[i])) {
                const int hits = baseHitsUnder(boardOf(model.board()), *leader);
                tick->setCaption(qs(leader->label + (hits > 0 ? fmt::format(" ({}B)", hits) : "")));
            }
            tick->setEnabled(check != checks.end());
            tick->setChecked(check != checks.end() && check->summary.proposed);
        }
        hint->setText(
            leaders.empty()
                ? (model.pending().amending() || boardOf(model.board()).units().empty()
                       ? QString()
                       : QObject::tr("No check is owed until a roll costs a base. Click a leader "
                                     "to roll for him anyway."))
                : QObject::tr("Those whose formations lost bases are ticked. Tick whoever was "
                              "near, and give their dice one after another."));
    });
    return holder;
}

} // namespace adjutant::ui
