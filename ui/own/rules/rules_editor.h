#pragma once

#include "core/charts/own/sheet/editing.h"
#include "ui/editor/pack_draft.h"
#include "ui/game/game_document.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QScrollArea;

namespace adjutant::ui {

class RulesPage;
class TrialPanel;

/// Writes a game: a page for its stats and for each chart, beside that chart's working panel. The
/// game changes only at Done.
class RulesEditor : public QDialog {
    Q_OBJECT

public:
    RulesEditor(GameDocument& document, QWidget* parent);

    /// Adds the columns of this order of battle as stats. Its units are offered at Done.
    void proposeFrom(std::string roster);
    void showChart(const ChartId& chart);
    void accept() override;
    void reject() override;

private:
    /// The sheet of the pack that a page shows.
    std::string chosenSheet() const;
    void choose(const std::string& sheet);
    QLayout* makeHead();
    QPushButton* makeAddButton();
    void addChart(own::Proposal proposal, const Table& table);
    void addCopied();
    void showNewChart(const ChartId& chart);
    void listPages();
    void showPage();
    void refresh();
    void tryOut();
    void showFirstFault();
    void saveAs(std::string_view ending);
    void tell(const QString& text);

    GameDocument& document_;
    PackDraft draft_;
    /// The rules are all the user's.
    bool isWholeGame_;
    std::string roster_;
    QListWidget* pages_;
    QScrollArea* scroller_;
    RulesPage* page_ = nullptr;
    std::string shownSheet_;
    QWidget* trialColumn_;
    QLabel* trialNote_;
    TrialPanel* trial_;
    QPushButton* check_;
    QLabel* message_;
    QCheckBox* keep_;
};

} // namespace adjutant::ui
