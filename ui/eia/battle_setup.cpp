#include "ui/eia/battle_setup.h"

#include "core/eia/play/record.h"
#include "ui/eia/army_form.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>

namespace adjutant::ui {
using namespace eia;

BattleSetup::BattleSetup(GameDocument& document)
    : document_(document), groundRow_(new QWidget),
      river_(new BigButton(tr("River"), BigButton::Look::Tick)) {
    const Charts& charts = chartsOf(document.game().charts());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    column->addLayout(grid);
    ArmyForm::addHeadings(*grid);
    const auto& kept = boardOf(document.game()).armies();
    for (const Role role : bothRoles) {
        forms_[role] = new ArmyForm(document, role, *grid);
        if (toInt(role) < std::ssize(kept)) {
            forms_[role]->load(kept[toInt(role)]);
        }
        connect(forms_[role], &ArmyForm::edited, this, &BattleSetup::edited);
    }

    std::vector<Choice> terrains;
    terrains.reserve(charts.terrains.size());
    for (const Terrain& terrain : charts.terrains) {
        terrains.push_back({terrain.id.text, qs(charts.labels.of(terrain.id))});
    }
    terrain_ = new ChoiceRow(tr("Terrain"), terrains, BigButton::Look::Compact);
    auto* row = new FlowLayout(groundRow_);
    row->addWidget(terrain_);
    row->addWidget(river_);
    const auto changed = [this] {
        showGround();
        Q_EMIT edited();
    };
    connect(terrain_, &ChoiceRow::chosen, this, [this, changed](const std::string& id) {
        ground_.terrain = {id};
        changed();
    });
    connect(river_, &BigButton::clicked, this, [this, changed] {
        ground_.river = !ground_.river;
        changed();
    });
    for (const OptionalRule rule : valuesOf<OptionalRule>()) {
        row->addWidget(rules_[rule] =
                           new BigButton(qs(asWords(nameOf(rule))), BigButton::Look::Tick));
        connect(rules_[rule], &BigButton::clicked, this, [this, changed, rule] {
            if (std::erase(ground_.rules, rule) == 0) {
                ground_.rules.push_back(rule);
            }
            changed();
        });
    }
    column->addWidget(groundRow_);
    showGround();
}

bool BattleSetup::isBlank() const {
    return forms_.attacker->isBlank() || forms_.defender->isBlank();
}

Result<Both<Plan>> BattleSetup::plans() const {
    Both<Plan> both;
    for (const Role role : bothRoles) {
        ADJ_TRY(both[role], forms_[role]->plan());
    }
    return both;
}

void BattleSetup::followGame() {
    const Battle* battle = boardOf(document_.game()).battle();
    for (const Role role : bothRoles) {
        if (battle != nullptr && (!battle->state || isHidden())) {
            forms_[role]->load(battle->survivors(role));
        }
        forms_[role]->followGame();
        forms_[role]->setLocked(battle != nullptr);
        if (const auto lowered = battle != nullptr ? battle->loweredMorale(role) : std::nullopt) {
            forms_[role]->showMorale(*lowered);
        }
    }
    // The next battle is on other ground, under the same rules. An undone one is still to be
    // fought.
    const Game& game = document_.game();
    if (std::exchange(showsBattle_, battle != nullptr) && battle == nullptr &&
        game.entry(EntryNumber{game.size()}).kind != EntryKind::Undo) {
        ground_ = {.rules = ground_.rules};
    }
    if (battle != nullptr) {
        ground_ = battle->situation.ground;
    }
    groundRow_->setEnabled(battle == nullptr);
    showGround();
}

void BattleSetup::takeOver(const BattleSetup& old) {
    ground_ = old.ground_;
    showsBattle_ = old.showsBattle_;
    if (!findById("terrain", chartsOf(document_.game().charts()).terrains, ground_.terrain)) {
        ground_.terrain = Ground{}.terrain;
    }
    for (const Role role : bothRoles) {
        if (const auto plan = old.forms_[role]->plan()) {
            forms_[role]->load(plan->army);
        }
    }
}

void BattleSetup::showGround() {
    terrain_->setChosen(ground_.terrain.text);
    river_->setChecked(ground_.river);
    for (const auto& [rule, button] : rules_) {
        button->setChecked(ground_.has(rule));
    }
}

} // namespace adjutant::ui
