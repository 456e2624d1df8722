#pragma once

#include "ui/game/panel.h"
#include "ui/republic/controls.h"
#include "ui/widgets/result_view.h"

namespace adjutant::ui {

class Banner;
class DieRow;

/// The panel of one Republic chart.
class RulingPanel : public Panel {
    Q_OBJECT
public:
    RulingPanel(GameDocument& document, const republic::Chart& chart);

    RulingPanelModel& model() { return model_; }

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;

private:
    std::optional<Die> litFace(const republic::Ruling& ruling, const Strings& previews) const;
    const republic::Input* missingInput();
    void showAmendment(bool complete);
    void showDice(const Result<republic::Ruling>& ruling);
    ResultView::Content preview(const republic::Ruling& ruling);

    RulingPanelModel model_;
    std::shared_ptr<Controls> controls_;
    Banner* amendment_;
    /// A chart has one or the other.
    DieRow* dice_ = nullptr;
    BigButton* log_ = nullptr;
    ResultView* result_;
};

/// A logged ruling as the result area shows it.
ResultView::Content resultOf(const Game& game, EntryNumber number);

} // namespace adjutant::ui
