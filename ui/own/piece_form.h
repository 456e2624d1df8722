#pragma once

#include "core/game/import/sheet_import.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace adjutant::ui {

/// What one thing on a sheet is, and how it is read: each guess, to be changed.
class PieceForm : public QWidget {
    Q_OBJECT

public:
    /// `pack` has the phases, and the charts that a list can be for.
    explicit PieceForm(const Pack& pack);

    void present(const SheetImport& sheet, std::size_t place);
    /// The piece with what the form now says.
    Piece applied(Piece piece) const;
    void selectName();

Q_SIGNALS:
    void changed();

private:
    std::vector<std::pair<QString, ChartId>> charts_;
    std::vector<decltype(Piece::owner)> owners_;
    QFormLayout* form_;
    QComboBox* kind_;
    QComboBox* owner_;
    QLineEdit* name_;
    QLineEdit* dice_;
    QComboBox* rows_;
    QComboBox* columns_;
    QComboBox* phase_;
};

} // namespace adjutant::ui
