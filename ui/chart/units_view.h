#pragma once

#include "ui/game/panel.h"

class QLineEdit;

namespace adjutant::ui {

class ArmyBoard;
class Banner;

/// The army board under its search field; or, with no units, the ways to bring some.
class UnitsView : public QWidget {
    Q_OBJECT

public:
    /// Gives the notes on a unit, for its tip.
    using Notes = std::function<std::string(UnitId)>;

    UnitsView(GameDocument& document, Notes notes);

    /// Shows the units as that entry left them, or with none as they are.
    void showAfter(std::optional<EntryNumber> number);
    void setPicked(const Picked& picked);
    void focusSearch();

Q_SIGNALS:
    void unitClicked(adjutant::UnitId id, bool joins);
    void cardAsked(adjutant::UnitId id);
    void formationAsked(const adjutant::Division& formation);
    /// With no name, the game.
    void sideAsked(const QString& side);
    void pasteAsked();
    void importAsked();
    void addAsked();
    /// By Esc.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeInvitation();
    QModelIndex bestFit() const;

    GameDocument& document_;
    Notes notes_;
    QLineEdit* search_;
    Banner* past_;
    ArmyBoard* board_;
    QWidget* invitation_;
};

} // namespace adjutant::ui
