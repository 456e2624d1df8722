#pragma once

#include "ui/chart/roll_model.h"
#include "ui/game/panel.h"

class QLineEdit;

namespace adjutant::ui {

class Banner;
class NameField;
class RollForm;
class ThrowRow;

/// The panel of one of the user's charts, or of plain dice.
class RollPanel : public Panel {
    Q_OBJECT

public:
    RollPanel(GameDocument& document, const ChartId& chart);

    /// Shows the past roll with its dice, until it is amended or the user backs out.
    void amend(PastRoll past);
    /// False if this chart cannot hit the unit.
    bool takeTarget(UnitId unit);
    Picked picked() const override;

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Amendment {
        PastRoll past;
        /// What the panel had been set up for.
        own::Query former;
    };

    /// A roll that landed on an empty cell.
    struct Question {
        CellRef cell;
        own::Query query;
        Throw thrown;
    };

    void makeForm();
    QWidget* makeQuestionRow();
    void take(const Throw& thrown);
    void submit(const own::Query& query, const Throw& thrown);
    void logged(EntryNumber number);
    Result<> answer(const std::string& text);
    void endAmendment();
    void setTarget(std::optional<UnitId> unit);
    void showTargets();
    void showQuestion(bool atFoot);
    void showAmendment();
    void showResult(const std::optional<Throw>& held);
    void redraw();

    RollModel model_;
    Moment moment_;
    QVBoxLayout* body_ = nullptr;
    QPointer<RollForm> form_;
    QPointer<QLineEdit> purpose_;
    QPointer<NameField> target_;
    UnitIds targetIds_;
    Banner* amendmentBanner_;
    QLabel* questionLabel_;
    QLineEdit* answer_;
    QWidget* questionRow_;
    ThrowRow* dice_;
    ResultView* result_;
    const QWidget* lastHome_ = nullptr;

    std::optional<Amendment> amendment_;
    std::optional<Question> question_;
    std::optional<EntryNumber> shown_;
    std::optional<Error> refusal_;
    bool waits_ = false;
};

} // namespace adjutant::ui
