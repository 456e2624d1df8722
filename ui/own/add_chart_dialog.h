#pragma once

#include "core/charts/own/proposal.h"
#include "ui/game/game_document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace adjutant::ui {

class TrialPanel;

/// Takes a pasted or opened table, and shows the panel that it would make, with each guess
/// changeable.
class AddChartDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the clipboard, if that holds a table.
    AddChartDialog(GameDocument& document, QWidget* parent);

    void openFile(const Path& path);
    void accept() override;

Q_SIGNALS:
    void added(const adjutant::ChartId& chart);

private:
    QLayout* makeGuesses();
    void readText();
    own::Proposal proposal() const;
    Result<ChartSetPtr> trialCharts(Strings& warnings) const;
    void rebuild();
    void tell(const QString& text, bool isFault);

    GameDocument& document_;
    Result<Grid> grid_;
    own::Proposal guessed_;
    std::string fileName_;
    Strings notices_;
    ChartId tried_;

    QPlainTextEdit* text_;
    QLineEdit* name_;
    QLineEdit* dice_;
    QComboBox* rows_;
    QComboBox* columns_;
    QComboBox* phase_;
    QLabel* message_;
    TrialPanel* trial_;
    QCheckBox* keep_;
    QPushButton* add_;
};

} // namespace adjutant::ui
