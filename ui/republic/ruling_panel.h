#pragma once

#include "ui/game/panel.h"
#include "ui/republic/controls.h"
#include "ui/widgets/results/result_view.h"

namespace adjutant::ui {

class Banner;
class DieRow;

/// The panel of one Republic chart.
class RulingPanel : public Panel {
    Q_OBJECT
public:
    RulingPanel(GameDocument& document, const republic::Chart& chart);

    RulingPanelModel& model() { return model_; }

    Picked picked() const override;

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Die> litFace(const republic::Ruling& ruling,
                               const std::vector<FacePreview>& previews) const;
    const republic::Input* missingInput();
    void showAmendment(bool complete);
    void showDice(const Result<republic::Ruling>& ruling);
    ResultView::Content preview(const republic::Ruling& ruling);
    ResultView::Content resultOf(EntryNumber number);
    ResultView::Content resultOf(const std::vector<EntryNumber>& ofSide);
    ResultView::Content content(const Result<republic::Ruling>& ruling);

    RulingPanelModel model_;
    std::shared_ptr<Controls> controls_;
    Banner* amendment_;
    DieRow* dice_;
    ResultView* result_;
};

} // namespace adjutant::ui
