#include "ui/editor/newer_values_dialog.h"

#include "core/game/newer_values.h"
#include "core/tables/editing/pack_compare.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>
#include <QListWidget>

namespace adjutant::ui {

void showNewerValues(GameDocument& document, QWidget* parent) {
    const auto entry = newerValuesEntry(document.game());
    if (!document.report(entry)) {
        return;
    }
    auto* dialog = new FormDialog(QObject::tr("Newer values"), QObject::tr("Take them"), parent);
    dialog->resize(em(dialog) * 44, em(dialog) * 26);
    dialog->form().addRow(
        plainLabel(QObject::tr("Only stand-ins change. Your own values, the phases and all past "
                               "results stay as they are, and Undo takes it back."),
                   true));
    auto* list = new QListWidget;
    list->setAccessibleName(QObject::tr("Differences"));
    for (const std::string& change :
         differences(document.game().charts()->pack, entry->charts->pack)) {
        list->addItem(qs(change));
    }
    dialog->form().addRow(list);
    dialog->run([&document] { return document.submit(newerValuesEntry); });
}

} // namespace adjutant::ui
