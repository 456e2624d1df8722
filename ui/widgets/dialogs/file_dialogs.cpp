#include "ui/widgets/dialogs/file_dialogs.h"

#include "core/base/files/user_folders.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QSettings>

namespace adjutant::ui {
namespace {
Result<Path> runDialog(QFileDialog& dialog, const QString& suggestion = {}) {
    QSettings settings;
    dialog.setDirectory(
        settings.value("lastFolder", qs(textOf(userFolder(UserFolder::Games)))).toString());
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return fail(Cause::Cancelled, "cancelled");
    }
    const QString chosen = dialog.selectedFiles().front();
    settings.setValue("lastFolder", QFileInfo(chosen).absolutePath());
    return toPath(chosen);
}
} // namespace

Result<Path> askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runDialog(dialog);
}

Result<Path> askFileToSave(QWidget* parent, const QString& title, const QString& name,
                           const QString& ending, const QString& kind, Replacing replacing) {
    QFileDialog dialog(parent, title, {}, QStringLiteral("%1 (*%2)").arg(kind, ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, replacing == Replacing::Never);
    dialog.setDefaultSuffix(ending);
    ADJ_TRY(Path path, runDialog(dialog, qs(fileNameFor(name.toStdString())) + ending));
    // The dialog takes whatever follows a dot for an ending, as in "St. Privat".
    if (qs(textOf(path)).endsWith(ending, Qt::CaseInsensitive)) {
        return path;
    }
    path += toPath(ending);
    if (replacing == Replacing::IfConfirmed && QFileInfo::exists(qs(textOf(path))) &&
        !confirm(parent,
                 QObject::tr("%1 already exists. Replace it?").arg(qs(textOf(path.filename()))),
                 QObject::tr("Replace"))) {
        return fail(Cause::Cancelled, "cancelled");
    }
    return path;
}

Result<Path> askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runDialog(dialog);
}

} // namespace adjutant::ui
