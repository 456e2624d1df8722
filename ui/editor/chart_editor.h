#pragma once

#include "ui/editor/pack_draft.h"
#include "ui/game/game_document.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QMenu;
class QPushButton;

namespace adjutant::ui {

class TableEditor;

/// Every table of the game's charts with its stand-ins left, to be corrected and kept as a named
/// set. Its menus are in editor_menus.
class ChartEditor : public QDialog {
    Q_OBJECT
public:
    ChartEditor(GameDocument& document, QWidget* parent);

    /// Shows what differs, and takes the charts into the editor if the user agrees.
    void importFrom(const Path& path);
    void showTable(const std::string& name);

    void accept() override;
    void reject() override;

private:
    QWidget* makeToolBar();
    void addShapeActions(QMenu& menu, Axis axis);
    void addSetActions(QMenu& menu);
    void listEarlierVersions(QMenu& menu);
    void addTableActions(QMenu& menu);
    void addSaveRow(QBoxLayout& layout);
    void listTables();
    void refresh();
    void tell(const QString& message, bool isError);
    bool report(const Result<>& done);
    void goToStandIn(int fromTable);
    std::optional<ChartId> ownChartInSight() const;
    void addModifier();
    void removeTable();
    void add(Axis axis);
    void remove(Axis axis);
    /// With no ending, to a folder.
    Result<> exportTo(std::string_view ending);
    bool mayReplace(const std::string& name, const Pack& pack);
    Result<> save();

    GameDocument& document_;
    PackDraft draft_;
    /// What the draft is an edit of. None once it has been reset, or replaced by an import.
    std::optional<Pack> basis_;
    Strings tableNames_;
    QListWidget* tables_;
    TableEditor* table_;
    QLabel* message_;
    QListWidget* faults_;
    QLabel* left_;
    QComboBox* name_;
    QCheckBox* asDefault_;
    QCheckBox* inGame_;
    QPushButton* save_;
};

} // namespace adjutant::ui
