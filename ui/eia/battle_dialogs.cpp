#include "ui/eia/battle_dialogs.h"

#include "core/eia/play/commands.h"
#include "core/eia/units/who_dies.h"
#include "core/game/view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

namespace adjutant::ui {
using namespace eia;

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
    auto* flank = dialog->addNumber(QObject::tr("Flank, if you outflank"), 0, 0,
                                    battle.situation.armies[role].factors());
    auto picked = std::make_shared<ChitId>();
    QObject::connect(chits, &ChoiceRow::chosen, dialog, [chits, picked](const std::string& id) {
        chits->setChosen(picked->text = id);
    });
    chits->setFocus();
    // Over the foot of the panel, so that the odds stay in sight.
    dialog->adjustSize();
    dialog->move(parent->mapToGlobal(QPoint((parent->width() - dialog->width()) / 2,
                                            parent->height() - dialog->height() - em(dialog) * 4)));
    dialog->run([=, &document]() -> Result<> {
        if (picked->text.empty()) {
            return badInput("pick a chit");
        }
        return document.submit([role, order = Order{*picked, flank->value()}](const Game& game) {
            return sealEntry(game, role, order);
        });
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
        return document.submit([=](const Game& game) { return whoDiesEntry(game, role, chosen); });
    });
}

void showAmendDieDialog(GameDocument& document, EntryNumber number, QWidget* parent) {
    const Entry& entry = document.game().inForce(number);
    if (!document.report(amendStepEntry(document.game(), number,
                                        entry.dice.empty() ? Die{1} : entry.dice.front()))) {
        return;
    }
    auto* dialog = new FormDialog(QObject::tr("Amend entry %1").arg(toInt(number)),
                                  QObject::tr("Amend"), parent);
    dialog->form().addRow(
        plainLabel(qs(viewEntry(document.game(), entry.number, Viewer::umpire())->sentence), true));
    auto* face = dialog->addNumber(QObject::tr("The die showed"), entry.dice.front().face, 1,
                                   facesOf(DieSize::D6));
    dialog->run([=, &document] {
        return document.submit([number, die = Die{face->value()}](const Game& game) {
            return amendStepEntry(game, number, die);
        });
    });
}

} // namespace adjutant::ui
