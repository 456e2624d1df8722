#include "ui/republic/umpire_dialogs.h"

#include "core/game/views/view.h"
#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/rulings/ruling.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace adjutant::ui {
using namespace republic;

namespace {
FormDialog* dialogAbout(const Game& game, EntryNumber number, const QString& title,
                        const QString& verb, QWidget* parent) {
    auto* dialog = new FormDialog(title.arg(toInt(number)), verb, parent);
    dialog->form().addRow(plainLabel(
        qs(viewEntry(game, game.inForce(number).number, Viewer::umpire())->sentence), true));
    return dialog;
}
} // namespace

void showOverruleDialog(GameDocument& document, EntryNumber number, QWidget* parent) {
    const Game& game = document.game();
    auto* dialog = dialogAbout(game, number, QObject::tr("Overrule entry %1"),
                               QObject::tr("Overrule"), parent);
    auto* result = dialog->add(QObject::tr("Result instead"), new QComboBox);
    result->setEditable(true);
    for (const auto& text :
         suggestedOutcomes(chartsOf(game.charts()), ruledOf(game.inForce(number))->request)) {
        result->addItem(qs(text));
    }
    auto* reason = dialog->addText(QObject::tr("Reason"));
    dialog->run([=, &document] {
        return document.submit(
            [number, typed = chosenIn(result),
             why = reason->text().toStdString()](const Game& now) -> Result<Entry> {
                ADJ_TRY(const Reopened past, reopen(now, number));
                ADJ_TRY(const Outcome outcome,
                        readOutcome(chartsOf(now.charts()), past.request, typed));
                return overruleEntry(now, number, outcome, why);
            });
    });
}

} // namespace adjutant::ui
