#pragma once

#include "tests/support/games.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace adjutant::test {

/// Uses a real window as a player would, finding controls by their accessible names. While a
/// dialog is open, everything goes to it.
class Player {
public:
    /// With fresh settings.
    explicit Player(const Game& game);
    explicit Player(std::unique_ptr<ui::MainWindow> window);

    ui::MainWindow& window() const { return *window_; }

    const Game& game() const { return window_->document().game(); }

    QWidget* front() const;

    /// The control in sight with this name, or else the first whose name or caption starts so.
    QWidget* find(const QString& name) const;

    template <class Widget>
    Widget* find(const QString& name) const {
        return qobject_cast<Widget*>(find(name));
    }

    bool sees(const QString& name) const { return search(name) != nullptr; }

    void click(const QString& name) const;
    /// As the window system sends it, so each half goes to whatever is under the pointer by then.
    void doubleClick(const QWidget* widget, QPoint at = {8, 8}) const;
    void clickCell(const QString& table, const CellRef& cell) const;
    /// The first row of a list or tree whose text holds this.
    void clickRow(const QString& list, const QString& text, Qt::KeyboardModifiers held = {}) const;
    void clickInches(int inches) const;
    void clickUnit(const QString& name, Qt::KeyboardModifiers held = {}) const;
    /// On the board of either kind, which opens the form for a change.
    void clickNumberOf(const QString& name, const QString& side = {}) const;
    /// Types all of it, and Enter, as one action. A tab goes to the next field.
    void say(const QString& phrase) const;
    /// Opens its card.
    void rightClickUnit(const QString& name) const;

    void open(const QString& tab) const { click("Chart: " + tab); }

    void die(int face) const { click(QStringLiteral("Die: %1").arg(face)); }

    /// Replaces the text of a field, and presses no Enter.
    void fill(const QString& name, const QString& text) const;
    void choose(const QString& name, const QString& item) const;
    void pickUnit(const QString& name, const QString& letters) const;
    void type(const QString& text) const;
    void press(const QString& keys) const;
    void menu(const QString& caption) const;
    void drop(const Path& file) const;

    /// Presses this button of the question that the next action asks.
    void answerNext(const QString& button) const;

    /// The clicks and keys so far.
    int actions() const { return actions_; }

    void resize(QSize size) const;

    QString result() const;

    /// What the scoreboard says of this side.
    QString card(const QString& name) const {
        return find("Card of " + name)->accessibleDescription();
    }

    /// Its line on the army board: "Texas, rattled, 4".
    QString unit(const QString& name) const;

    QString moment() const { return find("Turn and phase")->accessibleDescription(); }

    /// Every row of a list or tree, and every label in sight.
    QString rows(const QString& list) const;
    QString labels() const;

    /// Kept in the folder named by ADJUTANT_SHOTS, if that is set, and in the dark theme below it.
    void shoot(const QString& name) const { shoot(front(), name); }

    static void shoot(QWidget* widget, const QString& name);

private:
    QWidget* search(const QString& name) const;
    void settle() const;
    QModelIndex lineOf(const QString& name) const;

    std::unique_ptr<ui::MainWindow> window_;
    mutable int actions_ = 0;
};

} // namespace adjutant::test
