#include "ui/eia/battle/battle_dialogs.h"

#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/units/flank.h"
#include "core/rules/eia/units/muster.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/rules/eia/units/who_dies.h"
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

/// Covers a window for as long as a dialog over it lives.
class Curtain : public QWidget {
public:
    Curtain(QWidget* window, QDialog* dialog) : QWidget(window) {
        setAccessibleName(QObject::tr("Curtain"));
        setAutoFillBackground(true);
        setGeometry(window->rect());
        window->installEventFilter(this);
        connect(dialog, &QDialog::finished, this, &QWidget::hide);
        connect(dialog, &QObject::destroyed, this, &QObject::deleteLater);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }
};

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

/// Those of the side's own powers come first.
void listReserves(QListWidget& list, const Game& game, Role role) {
    const Both<Army>& armies = boardOf(game).battle()->situation.armies;
    const Campaign& campaign = boardOf(game).campaign();
    const auto isOn = [&](Role side, const std::string& power) {
        return std::ranges::count(armies[side].contingents, power, &Contingent::power) > 0;
    };
    list.clear();
    for (const bool own : {true, false}) {
        for (const Unit& unit : campaign.units()) {
            const bool isFree = std::ranges::count(unitsOf(armies.attacker), unit.id) +
                                    std::ranges::count(unitsOf(armies.defender), unit.id) ==
                                0;
            if (isFree && unit.kind != UnitKind::Fleet && !unit.isEmpty() &&
                isOn(role, unit.power) == own && (own || !isOn(enemyOf(role), unit.power))) {
                auto* item = new QListWidgetItem(
                    qs(fmt::format("{}: {}{}, {}", unit.power,
                                   unit.kind == UnitKind::Leader ? "★ " : "", unit.name,
                                   strengthText(chartsOf(game.charts()), unit))),
                    &list);
                item->setData(Qt::UserRole, toInt(unit.id));
            }
        }
    }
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
    scaleText(warning, largeText, true);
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
    new Curtain(parent->window(), dialog);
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
    scaleText(tally, 1, true);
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
    auto* list = dialog->add(QObject::tr("Who marches"), new QListWidget);
    list->setSelectionMode(QAbstractItemView::MultiSelection);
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
            listReserves(*list, document.game(), role());
        }
    };
    QObject::connect(side, &QComboBox::currentIndexChanged, dialog, followSide);
    followSide();
    // A leader brings his corps.
    QObject::connect(
        list, &QListWidget::itemClicked, dialog, [list, &document](const QListWidgetItem* clicked) {
            const UnitIds party =
                boardOf(document.game())
                    .campaign()
                    .withFollowers(UnitId{clicked->data(Qt::UserRole).toInt()}, UnitKind::Corps);
            for (int row = 0; row < list->count(); ++row) {
                if (std::ranges::count(party, UnitId{list->item(row)->data(Qt::UserRole).toInt()}) >
                    0) {
                    list->item(row)->setSelected(clicked->isSelected());
                }
            }
        });

    dialog->run([=, &document]() -> Result<> {
        Column column{numbers[0]->value(), numbers[1]->value(), numbers[2]->value(),
                      numbers[3]->value()};
        if (!armies[role()].units.empty()) {
            UnitIds ids;
            for (const QListWidgetItem* item : list->selectedItems()) {
                ids.push_back(UnitId{item->data(Qt::UserRole).toInt()});
            }
            ADJ_TRY(column, columnOf(chartsOf(document.game().charts()),
                                     boardOf(document.game()).campaign(), ids, armies[role()]));
        }
        column.terrain = {chosenIn(terrain)};
        column.river = river->isChecked();
        return document.submit(withoutNeedlessDice([column, caller = role()](const Game& game) {
            return callEntry(game, caller, column);
        }));
    });
}

} // namespace adjutant::ui
