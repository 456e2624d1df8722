#include "ui/editor/import_preview.h"

#include "core/charts/pack_compare.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace adjutant::ui {

void showImportPreview(PackDraft& draft, const Bundle& bundle, QWidget* parent,
                       const std::function<void()>& onTaken) {
    Faults faults;
    // One table on its own joins the charts being edited; a set stands on the built-in ones.
    const Pack pack =
        overlay(bundle.name.empty() ? draft.pack() : draft.builtIn(), bundle.files, faults);
    const ChartSetPtr charts = draft.rules().compile(pack, faults);
    const bool usable = charts && !hasErrors(faults);

    auto* dialog = new FormDialog(QObject::tr("Import charts"), QObject::tr("Import"), parent);
    dialog->resize(em(dialog) * 48, em(dialog) * 28);
    auto* list = new QListWidget;
    list->setAccessibleName(usable ? QObject::tr("Differences") : QObject::tr("Faults"));
    for (const Fault& fault : faults) {
        list->addItem((fault.isError() ? QObject::tr("Error: ") : QObject::tr("Warning: ")) +
                      qs(fault.text()));
    }
    QString summary = QObject::tr("Nothing was imported. Mend these and try again:");
    if (usable) {
        const Strings changes = differences(draft.pack(), charts->pack);
        for (const auto& change : changes) {
            list->addItem(qs(change));
        }
        summary = qs(fmt::format(
            "{} {}; {} left.",
            compareRevisions(draft.charts() ? draft.charts()->info : ChartInfo{}, charts->info),
            counted(static_cast<int>(changes.size()), "difference"),
            counted(charts->pack.standIns(), "stand-in")));
    }
    dialog->form().addRow(plainLabel(summary, true));
    dialog->form().addRow(list);
    dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(usable);
    dialog->run([&draft, charts, onTaken]() -> Result<> {
        draft.change(QObject::tr("importing"), charts->pack);
        onTaken();
        return {};
    });
}

} // namespace adjutant::ui
