#pragma once

#include "ui/game/game_document.h"

#include <QWidget>

class QLineEdit;

namespace adjutant::ui {

class Banner;
class ForcesBoard;

/// The board of forces under its search field; or, with none, the ways to bring some.
class ForcesView : public QWidget {
    Q_OBJECT

public:
    explicit ForcesView(GameDocument& document);

    ForcesBoard& board() const { return *board_; }

    /// Shows the forces as that entry left them, or with none as they are.
    void showAfter(std::optional<EntryNumber> number);
    void focusSearch();

Q_SIGNALS:
    void pasteAsked();
    void importAsked();
    void addAsked();
    /// By Esc.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    GameDocument& document_;
    QLineEdit* search_;
    Banner* past_;
    ForcesBoard* board_;
    QWidget* invitation_;
};

} // namespace adjutant::ui
