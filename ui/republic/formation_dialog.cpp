#include "ui/republic/formation_dialog.h"

#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/units/formations.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace adjutant::ui {

using namespace republic;

QLineEdit* addArrival(FormDialog& dialog, const Game& game, const UnitIds& units) {
    QLineEdit* field = dialog.addText(QObject::tr("Arrives"));
    field->setPlaceholderText(QObject::tr("A turn, a time, or now"));
    if (std::ranges::none_of(
            units, [&](UnitId id) { return boardOf(game).find(id)->condition.awaited; })) {
        return field;
    }
    auto* row = new QHBoxLayout;
    for (const auto& [caption, when] : {std::pair(QObject::tr("&Bring on now"), QString("now")),
                                        {QObject::tr("&Hold back a turn"), QString("later")}}) {
        auto* button = new QPushButton(caption);
        button->setAutoDefault(false);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&dialog, field, typed = when] {
            field->setText(typed);
            dialog.accept();
        });
    }
    dialog.form().addRow(QString(), row);
    return field;
}

void showFormationDialog(GameDocument& document, const Division& formation, QWidget* parent) {
    const BoardUnits units = document.game().board().boardUnits();
    const std::vector<Division> all = formationsOf(units);
    if (all.empty()) {
        document.report(Result<>(badInput("the game has no units yet")));
        return;
    }
    auto* dialog = new FormDialog(QObject::tr("Formation"), QObject::tr("Set"), parent);
    auto* which = dialog->add(QObject::tr("Formation"), new QComboBox);
    for (const Division& each : all) {
        which->addItem(qs(fullNameOf(each)));
    }
    which->setCurrentIndex(
        static_cast<int>((std::ranges::find(all, formation) - all.begin()) % std::ssize(all)));
    auto* sight =
        dialog->addChoice(QObject::tr("To the enemy"),
                          {{"As it is", ""}, {"Hidden", "hidden"}, {"Revealed", "revealed"}}, "");
    auto* player = dialog->add(QObject::tr("Give to player"), new QComboBox);
    std::set<std::string> players{""};
    for (const BoardUnit& unit : units) {
        players.insert(unit.player);
    }
    for (const std::string& name : players) {
        player->addItem(qs(name));
    }
    player->setEditable(true);
    const QLineEdit* arrives =
        addArrival(*dialog, document.game(), unitsUnder(units, all.at(which->currentIndex())));
    dialog->run([=, &document] {
        const auto given = [](const std::string& text) {
            return trimmed(text).empty() ? std::nullopt : std::optional(text);
        };
        const FormationChange change{
            chosenIn(sight).empty() ? std::nullopt : std::optional(chosenIn(sight) == "hidden"),
            given(chosenIn(player)), given(arrives->text().toStdString())};
        return document.submit([change, chosen = all.at(which->currentIndex())](const Game& game) {
            return formationEntry(game, chosen, change);
        });
    });
}

} // namespace adjutant::ui
