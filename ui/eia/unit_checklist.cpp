#include "ui/eia/unit_checklist.h"

#include "core/rules/eia/play/board.h"
#include "core/rules/eia/units/unit_text.h"
#include "ui/game/curtain.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>

#include <algorithm>
#include <memory>

namespace adjutant::ui {

using namespace eia;

namespace {

UnitId unitListedAs(const QListWidgetItem* item) {
    return UnitId{item->data(Qt::UserRole).toInt()};
}

void showPrivatePicks(GameDocument& document, Lineup& lineup, Role role,
                      const std::function<void()>& picked, QWidget* parent) {
    auto* dialog = new FormDialog(QObject::tr("Units of the %1").arg(qs(nameOf(role))),
                                  QObject::tr("Pick"), parent);
    const auto chosen = std::make_shared<std::pair<std::string, UnitChecklist*>>();
    whenAlone(dialog, document.game().board().sides(),
              [=, &document, &lineup](const std::string& power) {
                  const Game& game = document.game();
                  *chosen = {power, dialog->add(QObject::tr("Who fights"), new UnitChecklist)};
                  chosen->second->offer(chartsOf(game.charts()), boardOf(game).campaign(),
                                        lineup.kind(), lineup[role], power,
                                        [&](const Unit& unit) { return unit.power == power; });
              });
    dialog->run([=, &document, &lineup]() -> Result<> {
        if (chosen->second == nullptr) {
            return badInput("say who is at the laptop");
        }
        lineup.choose(boardOf(document.game()).campaign(), role, chosen->first,
                      chosen->second->ticked());
        picked();
        return {};
    });
}

} // namespace

void UnitChecklist::offer(const Charts& charts, const Campaign& campaign, UnitKind kind,
                          const UnitIds& ticked, const std::string& power,
                          const std::function<bool(const Unit&)>& isOffered) {
    std::vector<Unit> units = campaign.units();
    std::erase_if(units, [&](const Unit& unit) {
        return !isOffered(unit) ||
               (unit.kind != UnitKind::Leader && unit.hasTroops() != (kind == UnitKind::Corps)) ||
               (unit.isEmpty() && std::ranges::count(ticked, unit.id) == 0);
    });
    std::ranges::stable_sort(units, {}, [&](const Unit& unit) {
        return std::pair(std::ranges::find(ticked, unit.id), unit.power != power);
    });
    clear();
    for (const Unit& unit : units) {
        auto* item = new QListWidgetItem(
            qs(fmt::format("{}: {}{}, {}", unit.power, unit.kind == UnitKind::Leader ? "★ " : "",
                           unit.name, strengthText(charts, unit))),
            this);
        item->setData(Qt::UserRole, toInt(unit.id));
        item->setSelected(std::ranges::count(ticked, unit.id) > 0);
    }
    disconnect(this, &QListWidget::itemClicked, this, nullptr);
    connect(this, &QListWidget::itemClicked, this,
            [this, campaign, kind](const QListWidgetItem* clicked) {
                const UnitIds party = campaign.withFollowers(unitListedAs(clicked), kind);
                for (int row = 0; row < count(); ++row) {
                    if (std::ranges::count(party, unitListedAs(item(row))) > 0) {
                        item(row)->setSelected(clicked->isSelected());
                    }
                }
            });
}

UnitIds UnitChecklist::ticked() const {
    UnitIds ids;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->isSelected()) {
            ids.push_back(unitListedAs(item(row)));
        }
    }
    return ids;
}

std::vector<ActionRow::Action> privatePicks(GameDocument& document, Lineup& lineup,
                                            const std::function<void()>& picked, QWidget* parent) {
    std::vector<ActionRow::Action> actions;
    for (const Role role :
         document.game().hasUmpire() ? std::span<const Role>() : std::span<const Role>(bothRoles)) {
        actions.push_back(
            {QObject::tr("Pick for the %1…").arg(qs(nameOf(role))), [=, &document, &lineup] {
                 showPrivatePicks(document, lineup, role, picked, parent);
             }});
    }
    return actions;
}

} // namespace adjutant::ui
