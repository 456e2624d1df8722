#pragma once

#include "core/view/side_colour.h"
#include "ui/chart/rule_set_ui.h"
#include "ui/window/history/history_model.h"

#include <QPersistentModelIndex>

class QComboBox;
class QLineEdit;
class QTreeView;

namespace adjutant::ui {

class Banner;

/// The content of the turn history dock: filters, the tree, and a line for notes.
class HistoryView : public QWidget {
    Q_OBJECT

public:
    HistoryView(GameDocument& document, RuleSetUi& rulesUi);
    void focusNote();
    void focusFilter();
    void focusNewest();
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user has finished here, and the focus belongs on the die again.
    void done();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter(std::optional<UnitId> unit);
    void showStory(const QString& name, UnitId unit);
    void showNewest();
    void listCharts();
    void listAudiences();
    void addNote();
    void showMenu(const QPoint& at);
    void copySelection();
    void amendNote(EntryNumber number);
    void voidWithReason(EntryNumber number);

    GameDocument& document_;
    SideColours colours_;
    RuleSetUi& rulesUi_;
    HistoryModel* model_;
    QLineEdit* search_;
    QComboBox* chart_;
    Banner* story_;
    QTreeView* tree_;
    /// While the umpire has scrolled away from the newest.
    QPersistentModelIndex topRow_;
    QPersistentModelIndex clicked_;
    QLineEdit* note_;
    QLineEdit* due_;
    QComboBox* audience_;
};

} // namespace adjutant::ui
