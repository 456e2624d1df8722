#pragma once

#include "core/game/game.h"
#include "core/game/import/sheet_import.h"
#include "ui/game/user_library.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace adjutant::ui {

class EncodingBox;
class PartGrid;
class PieceForm;
class TrialPanel;

/// Takes a pasted or opened sheet, and shows each table, list and key of it as it was read, beside
/// the panel that it would make. Every cell and every guess can be changed.
class AddChartDialog : public QDialog {
    Q_OBJECT

public:
    using Taker = std::function<Result<>(const PackChange&)>;

    /// Starts from the clipboard. `pack` is what the sheet is tried with, and `inSight` the chart
    /// that a list with no table is for.
    AddChartDialog(Game game, Pack pack, ChartId inSight, Taker take, QWidget* parent);

    /// Beside the buttons.
    void addOption(QWidget* option);
    void openFile(const Path& path);
    void accept() override;

Q_SIGNALS:
    void added(const adjutant::ChartId& chart);
    /// The workbook that was added has an order of battle too.
    void unitsFound(const std::string& bytes);

private:
    QLayout* makeSources();
    QLayout* makeTrial();
    void followMending();
    void take(std::string bytes, std::string name);
    void read();

    Piece& piece() { return sheet_.pieces.at(place_); }

    /// One step of undo.
    void change(const std::function<void()>& step);
    void cutAt(std::size_t row);
    void rebuild();
    void listPieces();
    void tell(const QString& text, bool isFault);

    Game game_;
    Pack pack_;
    ChartId inSight_;
    Taker take_;
    std::string bytes_;
    std::string name_;
    bool hasUnits_ = false;
    /// It has at least one piece, which may be blank.
    SheetImport sheet_;
    std::vector<SheetImport> earlier_;
    std::size_t place_ = 0;
    ImportTrial trial_;
    EncodingBox* encoding_;
    QListWidget* pieces_;
    PartGrid* grid_;
    PieceForm* form_;
    QLabel* message_;
    QPushButton* confirm_;
    QPushButton* undo_;
    TrialPanel* panel_;
    QHBoxLayout* foot_;
    QPushButton* add_;
};

} // namespace adjutant::ui
