#include "ui/widgets/file_dialogs.h"

#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace adjutant::ui {
namespace {
Result<Path> runDialog(QFileDialog& dialog, const QString& suggestion = {}) {
    QSettings settings;
    dialog.setDirectory(settings.value("lastFolder", gamesFolder()).toString());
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

Result<Path> askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                           const QString& filter, bool mayReplace) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !mayReplace);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return runDialog(dialog, suggestion);
}

Result<Path> askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runDialog(dialog);
}

QString gamesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Adjutant";
}

} // namespace adjutant::ui
