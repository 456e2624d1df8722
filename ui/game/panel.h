#pragma once

#include "core/tables/display.h"
#include "core/tables/pack.h"
#include "ui/board/picked.h"
#include "ui/game/game_document.h"
#include "ui/widgets/results/result_view.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QFormLayout;
class QScrollArea;
class QVBoxLayout;

namespace adjutant::ui {

class ChartGrid;

/// A page of the window: a body that scrolls, over a foot that stays in sight.
/// Tab goes round its controls, and a letter to the next one whose name starts so.
/// Enter, and any click on a button or a table, puts the focus on the panel's home.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(GameDocument& document);

    /// Rows of "Caption: controls".
    static QFormLayout* addForm(QBoxLayout& layout);
    /// A table of the charts whose values can be corrected where they stand.
    ChartGrid* makeGrid(DisplayTable table);
    /// Lets a right click on the widget correct the value that it shows.
    void offerCorrection(QWidget* widget, const CellRef& cell);

    /// Puts it between the body and the foot, where it moves neither as it grows.
    void carry(QWidget* news);

    /// Lets Tab and the letters reach the controls of a widget outside the panel.
    void alsoReach(QWidget* outside) { outside_ << outside; }

    virtual Picked picked() const { return {}; }

    /// Whether the body must be scrolled to be seen whole.
    bool overflows() const;

    bool focusNextPrevChild(bool next) override;

Q_SIGNALS:
    void refreshed();
    /// For the grid in which a player rolls this chart for all his units.
    void gridAsked(const adjutant::ChartId& chart);
    void amendmentAsked(adjutant::EntryNumber number);
    /// `globalArea` is where the values stand, or null. `thenAmend` rested on them.
    void correctionAsked(const std::vector<adjutant::CellRef>& cells, const QRect& globalArea,
                         std::optional<adjutant::EntryNumber> thenAmend);

protected:
    /// Builds the body for the game's charts. Runs at the first showing, and when they change.
    virtual void build(QVBoxLayout& body) = 0;
    /// Shows the present state. Runs after build, and after each entry while the panel is in sight.
    virtual void refresh() = 0;

    /// Whether the body must be built anew, though the charts are the same.
    virtual bool needsBuilding() const { return false; }

    /// Builds if need be, and refreshes.
    void bringUpToDate();

    /// The card of an entry in force, with its reasons and its links.
    ResultView::Content cardFor(EntryNumber number);
    /// Just after an undo, a void or an amendment, with what that changes on the table.
    ResultView::Content withCorrection(ResultView::Content content);

    GameDocument& document() const { return document_; }

    const Game& game() const { return document_.game(); }

    QVBoxLayout& foot() const { return *foot_; }

    /// Where the focus goes when the panel is given it. A focus proxy would do the same, but Tab
    /// would then jump over the body to it.
    void setHome(QWidget* home) { home_ = home; }

    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidgetList stopsFromHome();
    bool focusByInitial(QChar initial);
    bool focusNext(const QWidgetList& stops, int step, QChar initial = {});

    GameDocument& document_;
    QWidgetList outside_;
    QScrollArea* scroller_;
    QVBoxLayout* news_;
    QVBoxLayout* foot_;
    QPointer<QWidget> home_;
    /// Keeps alive the charts that the body's widgets point into.
    ChartSetPtr builtFor_;
};

} // namespace adjutant::ui
