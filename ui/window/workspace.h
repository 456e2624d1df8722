#pragma once

#include "ui/chart/rule_set_ui.h"

#include <QPointer>
#include <QWidget>

class QStackedWidget;

namespace adjutant::ui {

class Banner;
class ChoiceRow;

/// The middle of the window for one game: the tabs, the panel in front, and its banners.
class Workspace : public QWidget {
    Q_OBJECT
public:
    Workspace(GameDocument& document, RuleSetUi& rulesUi);

    void showPage(const PageId& id);
    /// As showPage, by the user's own choice.
    void choosePage(const PageId& id);
    Page page() const;
    void focusPanel();

    /// Moves on; checks that were due are named but never block.
    void nextPhase();

    /// For news that goes when the game moves on.
    Banner& notice() const { return *notice_; }

    /// For where the game is kept, if that is not where the user would look.
    Banner& whereabouts() const { return *whereabouts_; }

    /// For an offer that must outlast the next entry.
    Banner& offer() const { return *offer_; }

    /// For news that stays until dismissed.
    Banner& hint() const { return *hint_; }

Q_SIGNALS:
    void saveElsewhereAsked();
    void keepBothAsked();

protected:
    /// From a banner's buttons, Tab goes on in the panel's round.
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void listPages();
    void offerToUndoAll(const QString& refusal);
    void showTrouble();

    GameDocument& document_;
    RuleSetUi& rulesUi_;
    Banner* trouble_;
    Banner* whereabouts_;
    Banner* notice_;
    Banner* offer_;
    Banner* hint_;
    Banner* appeals_;
    /// Holds the banners.
    QWidget* news_;
    QStackedWidget* panels_;
    ChoiceRow* tabs_;
    double growth_ = 1;
    PageId page_;
};

} // namespace adjutant::ui
