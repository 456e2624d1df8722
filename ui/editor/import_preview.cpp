#include "ui/editor/import_preview.h"

#include "core/tables/editing/pack_compare.h"
#include "ui/widgets/dialogs/encoding_box.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace adjutant::ui {

namespace {

/// Fills the list, and returns the charts if they can be used.
ChartSetPtr previewImport(const PackDraft& draft, const Result<Bundle>& bundle, QLabel& summary,
                          QListWidget& list) {
    list.clear();
    list.setAccessibleName(QObject::tr("Faults"));
    summary.setText(QObject::tr("Nothing was imported. Mend these and try again:"));
    if (!bundle) {
        list.addItem(messageOf(bundle.error()));
        return nullptr;
    }
    Faults faults = bundle->notices;
    // One table on its own joins the charts being edited; a set stands on the built-in ones.
    const Pack pack = overlay(bundle->name.empty() ? draft.pack() : draft.builtIn(),
                              draft.rules().shapes(), bundle->files, faults, bundle->author);
    ChartSetPtr charts = draft.rules().compile(pack, faults);
    for (const Fault& fault : faults) {
        list.addItem(qs(asWords(nameOf(fault.severity)) + ": " + fault.text()));
    }
    if (!charts || hasErrors(faults)) {
        return nullptr;
    }
    list.setAccessibleName(QObject::tr("Differences"));
    const Strings changes = differences(draft.pack(), charts->pack);
    for (const auto& change : changes) {
        list.addItem(qs(change));
    }
    summary.setText(qs(fmt::format(
        "{} {}; {} left.",
        compareRevisions(draft.charts() ? draft.charts()->info : ChartInfo{}, charts->info),
        counted(static_cast<int>(changes.size()), "difference"),
        counted(charts->standIns(), "stand-in"))));
    return charts;
}

} // namespace

Result<> showImportPreview(PackDraft& draft, const Path& path, QWidget* parent,
                           const std::function<void(const std::string&)>& onTaken) {
    ADJ_TRY(const Bundle bundle, readBundleFor(draft.rules().id(), path));
    auto* dialog = new FormDialog(QObject::tr("Import charts"), QObject::tr("Import"), parent);
    dialog->resize(em(dialog) * 48, em(dialog) * 28);
    QLabel* summary = plainLabel({}, true);
    dialog->form().addRow(summary);
    auto* encoding = dialog->add(QObject::tr("Encoding"), new EncodingBox);
    dialog->form().setRowVisible(encoding, !bundle.notices.empty());
    auto* list = new QListWidget;
    list->setWordWrap(true);
    dialog->form().addRow(list);
    const auto charts = std::make_shared<ChartSetPtr>();
    const auto show = [=, &draft](const Result<Bundle>& read) {
        *charts = previewImport(draft, read, *summary, *list);
        dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(*charts != nullptr);
    };
    show(bundle);
    QObject::connect(encoding, &QComboBox::currentIndexChanged, dialog, [=, &draft] {
        show(readBundleFor(draft.rules().id(), path, {encoding->chosen()}));
    });
    dialog->run([&draft, charts, onTaken, name = bundle.name]() -> Result<> {
        draft.change(QObject::tr("importing"), (*charts)->pack);
        onTaken(name);
        return {};
    });
    return {};
}

} // namespace adjutant::ui
