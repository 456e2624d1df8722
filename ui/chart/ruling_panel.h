#pragma once

#include "ui/chart/controls/layout.h"
#include "ui/game/panel.h"

namespace adjutant::ui {

class Banner;
class CellQuestion;
class ThrowRow;

/// The panel of any chart.
class RulingPanel : public Panel {
    Q_OBJECT

public:
    RulingPanel(GameDocument& document, const Chart& chart, Layout layOut = layOutPlainly);

    RulingPanelModel& model() { return model_; }

    Picked picked() const override;

protected:
    void build(QVBoxLayout& body) override;

    bool needsBuilding() const override { return &controls_->chart() != &model_.chart(); }

    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const PendingRoll& pending() const { return model_.pending(); }

    void showDice(const Result<Ruling>& ruling);
    QString promptFor(const Ruling& ruling) const;
    std::optional<Die> litFace(const Ruling& ruling,
                               const std::vector<FacePreview>& previews) const;
    void showQuestion(bool keysAreAtFoot);
    void showAmendment(bool complete);
    // These are in ruling_panel_card.cpp.
    ResultView::Content content(const Result<Ruling>& ruling);
    ResultView::Content preview(const Ruling& ruling) const;
    ResultView::Content resultOf(EntryNumber number);
    ResultView::Content resultOf(const std::vector<EntryNumber>& ofSide);

    RulingPanelModel model_;
    Layout layOut_;
    std::shared_ptr<Controls> controls_;
    Banner* amendment_;
    CellQuestion* question_;
    ThrowRow* dice_;
    ResultView* result_;
    const QWidget* lastHome_ = nullptr;
};

} // namespace adjutant::ui
