#include "ui/own/own_rules_ui.h"

#include "core/rules/own/rules.h"
#include "ui/game/user_library.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace adjutant::ui {

void OwnRulesUi::addChartActions(QMenu& menu) {
    menu.addAction(tr("&Sides and phases…"), this, [this, parent = menu.parentWidget()] {
        showOutlineDialog(document(), parent->window());
    });
}

void showOutlineDialog(GameDocument& document, QWidget* parent) {
    const ChartSet& charts = *document.game().charts();
    Strings labels;
    for (const Phase& phase : charts.phases) {
        labels.push_back(charts.labels.of(phase.id));
    }
    auto* dialog = new FormDialog(QObject::tr("Sides and phases"), QObject::tr("Keep"), parent);
    const QLineEdit* title =
        dialog->addText(QObject::tr("Name of the rules"), qs(charts.info.title));
    const QLineEdit* sides =
        dialog->addText(QObject::tr("Sides"), qs(join(document.game().board().sides(), "; ")));
    QLineEdit* phases =
        dialog->addText(QObject::tr("Phases of a side's turn"), qs(join(labels, "; ")));
    phases->setPlaceholderText(QObject::tr("Move; Fire; Melee"));
    phases->setMinimumWidth(em(dialog) * 22);
    QCheckBox* keep = keepForNewGamesBox(document.game());
    dialog->form().addRow(keep);
    dialog->run([=, &document] {
        return changeCharts(document, keep->isChecked(), [&](Pack pack) {
            return own::withOutline(std::move(pack), oneLine(title->text().toStdString()),
                                    oneLine(sides->text().toStdString()),
                                    split(oneLine(phases->text().toStdString()), ";,"));
        });
    });
}

} // namespace adjutant::ui
