#include "ui/eia/battle/battle_dialogs.h"

#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/story.h"
#include "core/rules/eia/units/flank.h"
#include "core/rules/eia/units/muster.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/rules/eia/units/who_dies.h"
#include "ui/eia/unit_checklist.h"
#include "ui/game/curtain.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QSpinBox>

namespace adjutant::ui {
using namespace eia;

namespace {

/// Returns the order that the controls stand for, but for its chit.
std::function<Order()> addFlank(FormDialog& dialog, const Army& army,
                                const std::function<void()>& changed) {
    const QString caption = QObject::tr("Flank, if you outflank");
    const Order proposed = sensibleFlank(army);
    const auto corps = corpsOf(army);
    if (corps.size() < 2) {
        auto* flank = dialog.addNumber(caption, army.factors() / 2, 0, army.factors());
        QObject::connect(flank, &QSpinBox::valueChanged, &dialog, changed);
        return [flank] { return Order{.flank = flank->value()}; };
    }
    constexpr int across = 3;
    auto* grid = new QGridLayout(dialog.add(caption, new QWidget));
    grid->setContentsMargins(0, 0, 0, 0);
    std::vector<std::pair<std::string, QCheckBox*>> boxes;
    for (const auto& [name, factors] : corps) {
        auto* box =
            boxes
                .emplace_back(
                    name, new QCheckBox(withoutMnemonic(qs(fmt::format("{} ({})", name, factors)))))
                .second;
        box->setChecked(std::ranges::count(proposed.corps, name) > 0);
        grid->addWidget(box, grid->count() / across, grid->count() % across);
        QObject::connect(box, &QCheckBox::toggled, &dialog, changed);
    }
    auto* other = dialog.addNumber(QObject::tr("Or so many factors"), 0, 0, army.factors());
    other->setSpecialValueText(QObject::tr("those of the corps above"));
    QObject::connect(other, &QSpinBox::valueChanged, &dialog, changed);
    return [boxes, other] {
        Order order{.flank = other->value()};
        for (const auto& [name, box] : boxes) {
            if (box->isChecked() && order.flank == 0) {
                order.corps.push_back(name);
            }
        }
        return order;
    };
}

/// Those of the side's own power come first. With `only`, no other's are listed.
void listReserves(UnitChecklist& list, const Game& game, Role role,
                  const std::optional<std::string>& only) {
    const Both<Army>& armies = boardOf(game).battle()->situation.armies;
    const auto isOn = [&](Role side, const std::string& power) {
        return std::ranges::count(armies[side].contingents, power, &Contingent::power) > 0;
    };
    list.offer(chartsOf(game.charts()), boardOf(game).campaign(), UnitKind::Corps, {},
               armies[role].side, [&](const Unit& unit) {
                   const bool isFree = std::ranges::count(unitsOf(armies.attacker), unit.id) +
                                           std::ranges::count(unitsOf(armies.defender), unit.id) ==
                                       0;
                   return isFree && unit.kind != UnitKind::Garrison &&
                          only.value_or(unit.power) == unit.power &&
                          (isOn(role, unit.power) || !isOn(enemyOf(role), unit.power));
               });
}

} // namespace

Command withoutNeedlessDice(Command step) {
    return [step = std::move(step)](const Game& game) {
        return step(game).map(
            [&](const Entry& draft) { return withNeedlessDicePassed(game, draft); });
    };
}

void showSealDialog(GameDocument& document, Role role, QWidget* parent) {
    const Charts& charts = chartsOf(document.game().charts());
    const Battle& battle = *boardOf(document.game()).battle();
    auto* dialog = new FormDialog(QObject::tr("Seal a chit"), QObject::tr("Seal"), parent);
    dialog->setMinimumWidth(em(dialog) * 34);
    QLabel* warning = plainLabel(QObject::tr("%1 picks. %2, look away.")
                                     .arg(qs(battle.name(role)), qs(battle.name(enemyOf(role)))),
                                 true);
    scaleText(warning, text_size::heading, true);
    dialog->form().addRow(warning);
    std::vector<Choice> choices;
    for (const ChitId& chit : charts.chits[role]) {
        choices.push_back({chit.text, qs(charts.labels.of(chit))});
    }
    auto* chits = dialog->add(QObject::tr("Chit"), new ChoiceRow(QObject::tr("Chit"), choices));
    chits->setMinimumHeight(em(dialog) * 4);
    QLabel* doubts = plainLabel({}, true);
    auto picked = std::make_shared<ChitId>();
    auto flank = std::make_shared<std::function<Order()>>();
    const auto order = [picked, flank] {
        Order chosen = (*flank)();
        chosen.chit = *picked;
        return chosen;
    };
    const auto showDoubts = [doubts, order, army = battle.situation.armies[role]] {
        const Strings warnings = flankWarnings(army, withFlankSettled(army, order()));
        doubts->setText(warnings.empty()
                            ? QString()
                            : QObject::tr("⚠ Against the rules, but it can be played: %1")
                                  .arg(qs(join(warnings, "; "))));
    };
    *flank = addFlank(*dialog, battle.situation.armies[role], showDoubts);
    dialog->form().addRow(doubts);
    QObject::connect(chits, &ChoiceRow::chosen, dialog,
                     [chits, picked, showDoubts](const std::string& id) {
                         chits->setChosen(picked->text = id);
                         showDoubts();
                     });
    chits->setFocus();
    if (document.game().hasUmpire()) {
        drawCurtain(dialog);
    } else {
        // The flank tells the army's size.
        const int rows = dialog->form().rowCount();
        const auto showRows = [dialog, rows](bool shown) {
            for (int row = dialog->form().rowCount() - rows; row < dialog->form().rowCount();
                 ++row) {
                dialog->form().setRowVisible(row, shown);
            }
        };
        showRows(false);
        whenAlone(dialog, {battle.situation.armies[role].side},
                  [showRows](const std::string& /*side*/) { showRows(true); });
    }
    dialog->run([=, &document]() -> Result<> {
        if (picked->text.empty()) {
            return badInput("pick a chit");
        }
        return document.submit(withoutNeedlessDice(
            [role, sealed = order()](const Game& game) { return sealEntry(game, role, sealed); }));
    });
}

void showWhoDiesDialog(GameDocument& document, Role role, QWidget* parent) {
    const Charts& charts = chartsOf(document.game().charts());
    const Battle& battle = *boardOf(document.game()).battle();
    const bool pursued = battle.isBroken(role) && battle.state->pursuit;
    auto* dialog = new FormDialog(QObject::tr("Who dies"), QObject::tr("Choose"), parent);
    dialog->form().addRow(plainLabel(
        QObject::tr("%1 has lost %2 in battle this day%3.")
            .arg(qs(battle.name(role)), qs(counted(battle.state->losses[role], "factor")),
                 pursued ? QObject::tr(", and %1 in the pursuit")
                               .arg(qs(counted(battle.state->pursuit->losses, "loss", "losses")))
                         : QString()),
        true));
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(plainLabel(QObject::tr("In battle")), 0, 1);
    if (pursued) {
        grid->addWidget(plainLabel(QObject::tr("In the pursuit")), 0, 2);
    }
    const auto lines = battle.roll(role);
    Fallen fallen = battle.fallen[role];
    std::vector<std::tuple<std::vector<int> Fallen::*, std::size_t, QSpinBox*>> boxes;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].factors == 0) {
            continue;
        }
        const QString name =
            qs(join({lines[line].corps, charts.labels.of(lines[line].troop)}, ": "));
        const int row = grid->rowCount();
        grid->addWidget(
            plainLabel(QObject::tr("%1 (of %2)").arg(name, QString::number(lines[line].factors))),
            row, 0);
        for (int column = 1; column <= (pursued ? 2 : 1); ++column) {
            const auto dead = column == 1 ? &Fallen::inBattle : &Fallen::inPursuit;
            (fallen.*dead).resize(lines.size());
            auto* box = new QSpinBox;
            box->setAccessibleName(column == 1 ? name : QObject::tr("%1 in the pursuit").arg(name));
            box->setRange(0, lines[line].factors);
            box->setValue((fallen.*dead)[line]);
            grid->addWidget(box, row, column);
            boxes.emplace_back(dead, line, box);
        }
    }
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    dialog->form().addRow(scroller);
    const auto choice = [fallen, boxes] {
        Fallen chosen = fallen;
        for (const auto& [dead, line, box] : boxes) {
            (chosen.*dead)[line] = box->value();
        }
        return chosen;
    };
    QLabel* tally = plainLabel();
    scaleText(tally, text_size::body, true);
    dialog->form().addRow(tally);
    // By value, as the game may move on while the dialog is open.
    const auto showTally = [=, kept = document.game().charts()] {
        tally->setText(qs(tallyText(chartsOf(kept), battle, role, choice())));
    };
    for (const auto& [dead, line, box] : boxes) {
        QObject::connect(box, &QSpinBox::valueChanged, tally, showTally);
    }
    showTally();
    dialog->run([=, &document]() -> Result<> {
        const Fallen chosen = choice();
        if (chosen == fallen) {
            return {};
        }
        return document.submit(withoutNeedlessDice(
            [=](const Game& game) { return whoDiesEntry(game, role, chosen); }));
    });
}

void showCallDialog(GameDocument& document, QWidget* parent) {
    const Charts& charts = chartsOf(document.game().charts());
    const Both<Army> armies = boardOf(document.game()).battle()->situation.armies;
    auto* dialog = new FormDialog(QObject::tr("Call a reinforcement"), QObject::tr("Call"), parent);
    const QComboBox* side = dialog->addChoice(
        QObject::tr("For"),
        {{armies.attacker.name, "attacker"}, {armies.defender.name, "defender"}}, "attacker");
    auto* list = dialog->add(QObject::tr("Who marches"), new UnitChecklist);
    // With no umpire, nobody's until a power is alone at the laptop.
    const auto only = std::make_shared<std::optional<std::string>>(
        document.game().hasUmpire() ? std::nullopt : std::optional<std::string>(""));
    const std::array numbers{
        dialog->addNumber(QObject::tr("Factors"), 0, 0, mostFactors),
        dialog->addNumber(QObject::tr("Of which cavalry"), 0, 0, mostFactors),
        dialog->addNumber(QObject::tr("Corps"), 1, 1, mostCorps),
        dialog->addNumber(QObject::tr("Strategic rating"), 0, 0, highestRating)};
    std::vector<std::pair<std::string, std::string>> terrains;
    std::ranges::transform(charts.terrains, std::back_inserter(terrains),
                           [&](const Terrain& terrain) {
                               return std::pair(charts.labels.of(terrain.id), terrain.id.text);
                           });
    const QComboBox* terrain =
        dialog->addChoice(QObject::tr("It stands in"), terrains, Ground{}.terrain.text);
    const QCheckBox* river = dialog->add(QObject::tr("It crosses a river"), new QCheckBox);

    const auto role = [side] { return *enumNamed<Role>(chosenIn(side)); };
    const auto followSide = [=, &document] {
        const bool isTyped = armies[role()].units.empty();
        dialog->form().setRowVisible(list, !isTyped);
        for (QSpinBox* number : numbers) {
            dialog->form().setRowVisible(number, isTyped);
        }
        if (boardOf(document.game()).battle() != nullptr) {
            listReserves(*list, document.game(), role(), *only);
        }
    };
    QObject::connect(side, &QComboBox::currentIndexChanged, dialog, followSide);
    followSide();
    if (*only) {
        whenAlone(dialog, document.game().board().sides(), [=](const std::string& power) {
            *only = power;
            followSide();
        });
    }

    dialog->run([=, &document]() -> Result<> {
        Column column{numbers[0]->value(), numbers[1]->value(), numbers[2]->value(),
                      numbers[3]->value()};
        if (!armies[role()].units.empty()) {
            ADJ_TRY(column,
                    columnOf(chartsOf(document.game().charts()),
                             boardOf(document.game()).campaign(), list->ticked(), armies[role()]));
        }
        column.terrain = {chosenIn(terrain)};
        column.river = river->isChecked();
        return document.submit(withoutNeedlessDice([column, caller = role()](const Game& game) {
            return callEntry(game, caller, column);
        }));
    });
}

void showRecastDialog(const Game& game, EntryNumber begun,
                      const std::function<Result<>(const Recast&)>& take, QWidget* parent) {
    const Charts& charts = chartsOf(game.charts());
    const Encounter was = recordOf(game.inForce(begun))->battle->situation;
    auto* dialog =
        new FormDialog(QObject::tr("Ground and armies"), QObject::tr("Fight it again"), parent);
    dialog->form().addRow(plainLabel(
        QObject::tr(
            "Put right what was wrong. The battle is fought again with its chits and dice."),
        true));
    std::vector<Choice> terrains;
    std::ranges::transform(charts.terrains, std::back_inserter(terrains),
                           [&](const Terrain& terrain) {
                               return Choice{terrain.id.text, qs(charts.labels.of(terrain.id))};
                           });
    auto* terrain =
        dialog->add(QObject::tr("Terrain"),
                    new ChoiceRow(QObject::tr("Terrain"), terrains, BigButton::Look::Compact));
    const auto chosen = std::make_shared<TerrainId>(was.ground.terrain);
    terrain->setChosen(chosen->text);
    QObject::connect(terrain, &ChoiceRow::chosen, dialog,
                     [=](const std::string& id) { terrain->setChosen(chosen->text = id); });
    QCheckBox* river = dialog->add(QObject::tr("The attacker crosses a river"), new QCheckBox);
    river->setChecked(was.ground.river);
    dialog->form().setRowVisible(terrain, was.ground.kind != BattleKind::SiegeAssault);
    dialog->form().setRowVisible(river, isInTheField(was.ground.kind));
    const auto before = game.boardBefore(begun);
    Both<UnitChecklist*> lists{};
    for (const Role role : bothRoles) {
        if (const Army& army = was.armies[role]; game.hasUmpire() && !army.units.empty()) {
            lists[role] = dialog->add(qs(capitalized(nameOf(role))), new UnitChecklist);
            lists[role]->offer(charts, boardOf(*before).campaign(), UnitKind::Corps, army.units,
                               army.side, [](const Unit& /*unit*/) { return true; });
        }
    }
    dialog->run([=]() -> Result<> {
        Recast recast{*chosen, river->isChecked()};
        for (const Role role : bothRoles) {
            if (lists[role] != nullptr && lists[role]->ticked() != was.armies[role].units) {
                recast.units[role] = lists[role]->ticked();
                ADJ_CHECK(recast.units[role].empty()
                              ? badInput("pick the units of the {}", nameOf(role))
                              : Result<>());
            }
        }
        return take(recast);
    });
}

} // namespace adjutant::ui
