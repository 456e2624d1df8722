#include "ui/own/own_unit_dialogs.h"

#include "core/base/files/csv.h"
#include "core/game/commands.h"
#include "core/rules/own/board.h"
#include "core/rules/own/rosters.h"
#include "ui/chart/stats_form.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace adjutant::ui {

void showOwnUnitCard(GameDocument& document, UnitId id, const std::function<void()>& showStory,
                     QWidget* parent) {
    const own::Profile was = *own::boardOf(document.game().board()).find(id);
    auto* dialog = new FormDialog(qs(was.name), QObject::tr("Keep"), parent);
    const StatChanges changed = addStatControls(*dialog, document.game(), {.unit = id});
    const QLineEdit* name = dialog->addText(QObject::tr("Name"), qs(was.name));
    const QLineEdit* player = dialog->addText(QObject::tr("Player"), qs(was.player));
    const QString due = was.awaited && was.arrives ? qs(arrivalText(*was.arrives)) : QString();
    QLineEdit* arrives = dialog->addText(QObject::tr("Arrives"), due);
    arrives->setPlaceholderText(QObject::tr("It is on the table"));
    QCheckBox* hidden = dialog->add(QObject::tr("Hidden from the enemy"), new QCheckBox);
    hidden->setChecked(was.hidden);
    if (!was.notes.empty()) {
        dialog->add(QObject::tr("Notes"), plainLabel(qs(was.notes), true));
    }
    const auto change = [id](const Options& options) {
        return Command([=](const Game& game) { return own::rosters().change(game, id, options); });
    };
    const auto addButton = [dialog](const QString& caption, const std::function<bool()>& act) {
        QPushButton* button = dialog->buttons().addButton(caption, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, act] {
            if (act()) {
                dialog->reject();
            }
        });
    };
    addButton(QObject::tr("Its &story"), [showStory] {
        showStory();
        return true;
    });
    addButton(QObject::tr("&Remove"),
              [&document, change] { return document.perform(change({{"removed", "true"}})); });
    dialog->run([=, &document] {
        std::vector<Command> commands;
        if (const auto changes = changed(); !changes.empty()) {
            commands.emplace_back(
                [changes](const Game& game) { return changesEntry(game, changes, ""); });
        }
        Options line{{"name", name->text().toStdString()},
                     {"player", player->text().toStdString()},
                     {"hidden", hidden->isChecked() ? "true" : "false"}};
        line = line.with("arrives", arrives->text() == due
                                        ? Strings{}
                                        : Strings{arrives->text().trimmed().toStdString()});
        if (name->text() != qs(was.name) || player->text() != qs(was.player) ||
            hidden->isChecked() != was.hidden || line.has("arrives")) {
            commands.push_back(change(line));
        }
        return commands.empty() ? Result<>() : document.submitTogether(commands);
    });
}

void showNewOwnUnit(GameDocument& document, const std::function<void(UnitId)>& added,
                    QWidget* parent) {
    auto* dialog = new FormDialog(QObject::tr("Add a unit"), QObject::tr("Add"), parent);
    std::vector<std::pair<std::string, std::string>> sides;
    for (const std::string& side : document.game().board().sides()) {
        sides.emplace_back(side, side);
    }
    const QLineEdit* name = dialog->addText(QObject::tr("Name"));
    const QComboBox* side =
        dialog->addChoice(QObject::tr("Side"), sides, document.game().moment().side);
    dialog->run([=, &document]() -> Result<> {
        const std::string line =
            csvLine({"side", "name"}) + csvLine({chosenIn(side), name->text().toStdString()});
        ADJ_CHECK(document.submit([line](const Game& game) {
            const Roster roster = own::rosters().read(game, line, {});
            return roster.check().and_then([&] { return roster.join(game, false); });
        }));
        if (!document.entryWaits()) {
            added(document.game().board().unitIds().back());
        }
        return {};
    });
}

} // namespace adjutant::ui
