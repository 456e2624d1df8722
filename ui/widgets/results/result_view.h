#pragma once

#include "core/view/card.h"
#include "ui/widgets/action_row.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace adjutant::ui {

class ChangeLine;

/// The result card: what befell whom, what to do on the table, and last the reasons. Its height
/// never changes, so the die faces above it stay where the hand expects them.
class ResultView : public QWidget {
    Q_OBJECT

public:
    /// Ready is a roll that is set up: its headline is a whole sentence, and smaller.
    enum class Tone { Result, LongResult, Ready, Preview, Refusal };

    struct Content {
        Tone tone = Tone::Preview;
        std::string headline;
        std::string detail;
        Strings reasons;
        std::vector<CellRef> standIns;
        /// The headline starts with the user's text, in which d and D may differ.
        bool verbatim = false;
        std::vector<UnitChange> units;
        Strings orders;
        Harm harm{};
        /// "Entry 3 · die 9 · 10% chance"
        std::string footnote;
        /// What the result leaves to decide.
        std::vector<ActionRow::Action> choices;
        std::function<void()> amend;
        std::function<void()> undo;

        static Content of(const Card& card);
    };

    ResultView();

    void present(const Content& content);
    QString text() const;
    /// Whether it holds more than it can show without scrolling.
    bool overflows() const;
    QSize sizeHint() const override;

    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void standInsClicked(const std::vector<adjutant::CellRef>& cells);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    BigButton* addLink(QBoxLayout& row, const QString& name, std::function<void()> act);
    void dress();

    QScrollArea* scroller_;
    QLabel* headline_;
    ChangeLine* changes_;
    QLabel* orders_;
    QLabel* detail_;
    ActionRow* choices_;
    QLabel* reasons_;
    QLabel* footnote_;
    BigButton* check_ = nullptr;
    BigButton* amend_ = nullptr;
    BigButton* undo_ = nullptr;
    Content content_;
    double shrink_ = 1;
};

} // namespace adjutant::ui
