#pragma once

#include "core/republic/play/board.h"
#include "ui/game/game_document.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace adjutant::ui {

class Banner;

/// The order of battle as a tree of sides, players, divisions and units, edited in place.
class UnitsView : public QWidget {
    Q_OBJECT
public:
    explicit UnitsView(GameDocument& document);

    /// Shows the units as that entry left them, or with none as they are.
    void showAfter(std::optional<EntryNumber> number);
    void focusSearch();

Q_SIGNALS:
    void unitClicked(adjutant::republic::UnitId id);
    void pasteAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const republic::Board& board);
    void rebuild(const republic::Board& board);
    void fill(QTreeWidgetItem& item, const republic::Unit& unit) const;
    void fitColumns();
    bool applySearch(QTreeWidgetItem& item, bool parentMatches);
    void showMenu(const QPoint& at);

    GameDocument& document_;
    QLineEdit* search_;
    Banner* past_;
    QTreeWidget* tree_;
    std::vector<republic::Unit> shown_;
    ChartSetPtr shownCharts_;
    std::map<republic::UnitId, QTreeWidgetItem*> items_;
};

} // namespace adjutant::ui
