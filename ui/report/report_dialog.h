#pragma once

#include "core/base/files/files.h"
#include "ui/export/export.h"
#include "ui/game/game_document.h"

#include <QDialog>
#include <QPrinter>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPrintPreviewWidget;
class QPushButton;
class QSpinBox;

namespace adjutant::ui {

/// Chooses what to print, previews it, and prints or exports it. It works on a snapshot of the
/// game.
class ReportDialog : public QDialog {
    Q_OBJECT
public:
    /// `links` are the phones', if the game is being shared.
    ReportDialog(GameDocument& document, std::map<Seat, std::string> links, QWidget* parent);
    ~ReportDialog() override;

    Result<> exportTo(const Path& path, Format format);
    void done(int result) override;

private:
    void addChoices(QFormLayout& form);
    void addButtons(QFormLayout& form);
    void listSubjects();

    PrintJob job() const;
    /// Returns whether there is a document.
    bool refresh();
    void print();
    void copy();
    Options verdict() const;
    /// The snapshot, with the verdict as it is typed.
    Result<Game> judged() const;
    /// Logs the verdict if it has changed.
    Result<> keepVerdict();
    void tell(const Result<>& done, const QString& success);

    GameDocument& live_;
    const Game game_;
    std::map<Seat, std::string> links_;
    QPrinter previewPaper_;
    Document document_;
    QComboBox* printout_;
    QLineEdit* title_;
    QComboBox* winner_;
    QPlainTextEdit* summary_;
    QCheckBox* codes_;
    QCheckBox* reasons_;
    QCheckBox* undone_;
    QSpinBox* firstTurn_;
    QSpinBox* lastTurn_;
    QComboBox* subject_;
    QComboBox* viewer_;
    QComboBox* paper_;
    QLabel* message_;
    QFormLayout* form_ = nullptr;
    bool warnedOfLoss_ = false;
    QPrintPreviewWidget* preview_;
    std::map<Format, QPushButton*> exports_;
};

} // namespace adjutant::ui
