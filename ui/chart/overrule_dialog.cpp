#include "ui/chart/overrule_dialog.h"

#include "core/game/rolls/rulings.h"
#include "core/game/views/view.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace adjutant::ui {

void showOverruleDialog(GameDocument& document, EntryNumber number, QWidget* parent) {
    const Game& game = document.game();
    const Entry& version = game.inForce(number);
    const Request& request = version.ruling()->request;
    auto* dialog = new FormDialog(QObject::tr("Overrule entry %1").arg(toInt(number)),
                                  QObject::tr("Overrule"), parent);
    dialog->form().addRow(
        plainLabel(qs(viewEntry(game, version.number, Viewer::umpire())->sentence), true));
    auto* result = dialog->add(QObject::tr("Result instead"), new QComboBox);
    result->setEditable(true);
    for (const auto& text : suggestedOutcomes(chartsFor(game, request), request)) {
        result->addItem(qs(text));
    }
    const QLineEdit* reason = dialog->addText(QObject::tr("Reason"));
    dialog->run([=, &document] {
        return document.submit([number, typed = chosenIn(result),
                                why = reason->text().toStdString()](const Game& now) {
            return overruleEntry(now, number, typed, why);
        });
    });
}

} // namespace adjutant::ui
