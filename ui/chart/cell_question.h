#pragma once

#include "core/tables/pack.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace adjutant::ui {

/// Asks what the sheet says in an empty cell that a roll has landed on.
class CellQuestion : public QWidget {
    Q_OBJECT

public:
    CellQuestion();

    /// With no cell it takes no room.
    void present(const std::optional<CellRef>& cell);

Q_SIGNALS:
    void answered(const std::string& text);

private:
    QLabel* question_;
    QLineEdit* answer_;
};

} // namespace adjutant::ui
