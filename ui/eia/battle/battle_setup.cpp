#include "ui/eia/battle/battle_setup.h"

#include "core/game/ledger/sides.h"
#include "core/rules/eia/text/scoreboard.h"
#include "ui/eia/battle/army_form.h"
#include "ui/eia/unit_checklist.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/scoreboard_view.h"

#include <QGridLayout>
#include <QLineEdit>

namespace adjutant::ui {

using namespace eia;

BattleSetup::BattleSetup(GameDocument& document, BattleKind kind, const BattleSetup* old)
    : document_(document), ground_{.kind = kind}, cards_(new ScoreboardView),
      formRows_(new QWidget) {
    const Game& game = document.game();
    if (old != nullptr) {
        lineup_ = old->lineup_;
        ground_ = old->ground_;
        typing_ = old->typing_;
        ground_.terrain = findById("terrain", chartsOf(game.charts()).terrains, ground_.terrain)
                              ? ground_.terrain
                              : Ground{}.terrain;
    } else if (const auto last = lastBattleEntry(game);
               last && recordOf(game.entry(*last))->battle && isInTheField(kind)) {
        ground_.rules = recordOf(game.entry(*last))->battle->situation.ground.rules;
    }

    auto* grid = new QGridLayout(formRows_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    ArmyForm::addHeadings(*grid);
    const auto& kept = boardOf(game).armies();
    for (const Role role : bothRoles) {
        forms_[role] = new ArmyForm(document, role, *grid);
        if (old != nullptr && old->forms_[role]->plan()) {
            forms_[role]->load(old->forms_[role]->plan()->army);
        } else if (toInt(role) < std::ssize(kept) && game.hasUmpire()) {
            forms_[role]->load(kept[toInt(role)]);
        }
        connect(forms_[role], &ArmyForm::edited, this, &BattleSetup::edited);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(cards_);
    column->addWidget(formRows_);
    column->addWidget(makeGroundRow());
}

BigButton* BattleSetup::addButton(QLayout& row, const QString& caption, bool isTick,
                                  const std::function<void()>& act) {
    auto* button =
        new BigButton(caption, isTick ? BigButton::Look::Tick : BigButton::Look::Compact);
    button->setCheckable(isTick);
    row.addWidget(button);
    connect(button, &BigButton::clicked, this, [this, act] {
        act();
        Q_EMIT edited();
    });
    return button;
}

QWidget* BattleSetup::makeGroundRow() {
    const Charts& charts = chartsOf(document_.game().charts());
    auto* holder = new QWidget;
    auto* row = new FlowLayout(holder);
    const auto addTick = [&](const QString& caption, const std::function<bool()>& isOn,
                             const std::function<void()>& flip) {
        return ticks_.emplace_back(addButton(*row, caption, true, flip), isOn).first;
    };

    std::vector<Choice> terrains;
    std::ranges::transform(charts.terrains, std::back_inserter(terrains),
                           [&](const Terrain& terrain) {
                               return Choice{terrain.id.text, qs(charts.labels.of(terrain.id))};
                           });
    row->addWidget(terrain_ = new ChoiceRow(tr("Terrain"), terrains, BigButton::Look::Compact));
    terrain_->setVisible(ground_.kind != BattleKind::SiegeAssault);
    connect(terrain_, &ChoiceRow::chosen, this, [this](const std::string& id) {
        ground_.terrain = {id};
        Q_EMIT edited();
    });
    if (isInTheField(ground_.kind)) {
        addTick(
            tr("River"), [this] { return ground_.river; },
            [this] { ground_.river = !ground_.river; });
        addTick(
            tr("Limited"), [this] { return ground_.kind == BattleKind::Limited; },
            [this] {
                ground_.kind =
                    ground_.kind == BattleKind::Limited ? BattleKind::Field : BattleKind::Limited;
            })
            ->setToolTip(tr("A limited field combat, to relieve a siege: one day only"));
    }
    row->addWidget(place_ = new QLineEdit(qs(ground_.place)));
    place_->setAccessibleName(tr("Place"));
    place_->setPlaceholderText(tr("Place, if you like"));
    place_->setMaxLength(longestName);
    connect(place_, &QLineEdit::textEdited, this, [this](const QString& text) {
        ground_.place = readPlace(text.toStdString()).value_or("");
    });
    for (const OptionalRule rule : valuesOf<OptionalRule>()) {
        addTick(
            qs(asWords(nameOf(rule))), [this, rule] { return ground_.has(rule); },
            [this, rule] {
                if (std::erase(ground_.rules, rule) == 0) {
                    ground_.rules.push_back(rule);
                }
            });
    }
    ofCampaign_ = {
        addTick(
            tr("Type totals"), [this] { return typing_; }, [this] { typing_ = !typing_; }),
        addButton(*row, tr("Swap sides"), false, [this] { lineup_.swap(); }),
        addButton(*row, tr("Clear the picks"), false, [this] { clearPicks(); })};
    ofCampaign_.front()->setToolTip(tr("For a side that is not on the board"));
    return holder;
}

void BattleSetup::pick(UnitId id, bool ally) {
    lineup_.toggle(boardOf(document_.game()).campaign(), id, ally);
}

std::vector<ActionRow::Action> BattleSetup::privatePicks() {
    return ui::privatePicks(document_, lineup_, [this] { Q_EMIT edited(); }, this);
}

void BattleSetup::load(Role role, const Army& kept) {
    typing_ = true;
    forms_[role]->load(kept);
}

bool BattleSetup::isTyped(Role role) const {
    return lineup_[role].empty() && document_.game().hasUmpire() &&
           (typing_ || boardOf(document_.game()).campaign().units().empty());
}

bool BattleSetup::isBlank() const {
    return std::ranges::any_of(bothRoles, [this](Role role) {
        return isTyped(role) ? forms_[role]->isBlank() : lineup_[role].empty();
    });
}

Result<Both<Army>> BattleSetup::armies() const {
    Both<Army> both;
    for (const Role role : bothRoles) {
        if (!document_.game().hasUmpire() &&
            !armyOf(boardOf(document_.game()).campaign(), lineup_[role])) {
            return badInput("a power has yet to pick troops for the {}", nameOf(role));
        }
        if (!isTyped(role) && lineup_[role].empty()) {
            return badInput("click the {}'s leader or corps on the board", nameOf(role));
        }
        ADJ_TRY(both[role], isTyped(role)
                                ? forms_[role]->plan(ground_.kind).map(&Plan::army)
                                : armyOf(boardOf(document_.game()).campaign(), lineup_[role]));
        ADJ_CHECK(checkArmy(chartsOf(document_.game().charts()), both[role]));
    }
    return both;
}

void BattleSetup::followGame() {
    const Charts& charts = chartsOf(document_.game().charts());
    const Board& board = boardOf(document_.game());
    lineup_.follow(board.campaign());
    for (const Role role : bothRoles) {
        forms_[role]->followGame();
        forms_[role]->setShown(isTyped(role));
    }
    formRows_->setVisible(isTyped(Role::Attacker) || isTyped(Role::Defender));
    cards_->setVisible(!isTyped(Role::Attacker) || !isTyped(Role::Defender));
    Scoreboard cards = lineup_.cards([&](const UnitIds& ids) {
        return armyOf(board.campaign(), ids).map([&](const Army& army) {
            return Contender{.side = army.side,
                             .name = army.name,
                             .detail =
                                 fmt::format("{} · {} corps · {} · morale {}", commanderText(army),
                                             army.corps(), counted(army.factors(), "factor"),
                                             tenthsText(moraleOf(charts, army)))};
        });
    });
    for (const Role role : bothRoles) {
        if (isTyped(role)) {
            cards.contenders[toInt(role)].detail = "Typed in below";
        }
    }
    cards_->present(document_.game().hasUmpire() ? cards : lineup_.blindCards(board.campaign()),
                    sideColours(document_.game()));
    for (QWidget* control : ofCampaign_) {
        control->setVisible(!board.campaign().units().empty());
    }
    ofCampaign_.front()->setVisible(!board.campaign().units().empty() &&
                                    document_.game().hasUmpire());
    terrain_->setChosen(ground_.terrain.text);
    for (const auto& [tick, isOn] : ticks_) {
        tick->setChecked(isOn());
    }
}

void BattleSetup::startAfresh() {
    const Game& game = document_.game();
    const auto last = lastBattleEntry(game);
    const Record* record = last ? recordOf(game.inForce(*last)) : nullptr;
    for (const Role role : bothRoles) {
        // An army that was typed in is now kept, and the form follows its losses.
        if (const Army* kept =
                record != nullptr && record->battle && isTyped(role) && !forms_[role]->isBlank()
                    ? boardOf(game).find(record->battle->situation.armies[role].id)
                    : nullptr) {
            forms_[role]->load(*kept);
        }
    }
    clearPicks();
}

/// The ground goes with the armies that were to fight on it.
void BattleSetup::clearPicks() {
    lineup_.clear();
    place_->clear();
    ground_ = {.rules = ground_.rules,
               .kind = isInTheField(ground_.kind) ? BattleKind::Field : ground_.kind};
}

} // namespace adjutant::ui
