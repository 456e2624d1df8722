#pragma once

#include "core/base/files.h"
#include "ui/print/export.h"

#include <QDialog>
#include <QPrinter>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPrintPreviewWidget;
class QSpinBox;

namespace adjutant::ui {

/// Chooses what to print, previews it, and prints or exports it. It works on a snapshot of the
/// game.
class ReportDialog : public QDialog {
    Q_OBJECT
public:
    ReportDialog(const Game& game, const QString& title, QWidget* parent);
    ~ReportDialog() override;

    Result<> exportTo(const Path& path, Format format);

private:
    void addChoices(QFormLayout& form);
    void addButtons(QFormLayout& form);
    void listSubjects();
    void keepSecretsFromSubject();
    PrintJob job() const;
    void refresh();
    void print();
    void tell(const Result<>& done, const QString& success);

    const Game game_;
    QPrinter previewPaper_;
    Document document_;
    QComboBox* printout_;
    QLineEdit* title_;
    QCheckBox* reasons_;
    QCheckBox* undone_;
    QSpinBox* firstTurn_;
    QSpinBox* lastTurn_;
    QComboBox* subject_;
    QComboBox* viewer_;
    QComboBox* paper_;
    QLabel* message_;
    QPrintPreviewWidget* preview_;
    std::map<Format, QWidget*> exports_;
};

} // namespace adjutant::ui
