#include "ui/eia/battle/odds_progress.h"

#include "ui/eia/battle/odds_worker.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace adjutant::ui {

OddsProgress::OddsProgress(OddsWorker& odds)
    : odds_(odds), bar_(new QProgressBar), button_(new BigButton({}, BigButton::Look::Compact)) {
    bar_->setAccessibleName(tr("Counting the odds"));
    bar_->setFormat(tr("Odds: %v of %m"));
    bar_->setFixedWidth(em(this) * 9);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar_);
    row->addWidget(button_);
    hide();

    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(400));
    connect(&patience_, &QTimer::timeout, this, [this] { setVisible(odds_.isCounting()); });
    connect(button_, &BigButton::clicked, this, [this] {
        if (odds_.isCounting()) {
            odds_.cancel();
            return;
        }
        odds_.clear();
        Q_EMIT againAsked();
    });
}

void OddsProgress::refresh() {
    const bool counting = odds_.isCounting();
    const bool cancelled = odds_.error() && odds_.error()->cause == Cause::Cancelled;
    bar_->setVisible(counting);
    bar_->setRange(0, odds_.pairsToCount());
    bar_->setValue(static_cast<int>(odds_.pairs().size()));
    button_->setCaption(counting ? tr("Cancel") : tr("Count again"));
    button_->setAccessibleName(button_->caption());
    if (!counting) {
        patience_.stop();
        setVisible(cancelled);
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

} // namespace adjutant::ui
