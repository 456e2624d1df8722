#pragma once

#include "core/game/rolls/pending_roll.h"

#include <QFutureWatcher>
#include <QWidget>

namespace adjutant::ui {

/// The rolls that may follow from the one being set up, and the exact chances of what they all do
/// to its units.
class ChainView : public QWidget {
    Q_OBJECT

public:
    ChainView();

    /// A long count goes on in the background.
    void present(const PendingRoll& pending);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Share {
        QString caption;
        double chance = 0;
        Harm harm{};
    };

    /// One stat of one unit.
    struct Line {
        QString title;
        /// None for a marker, whose chance is in its title.
        std::vector<Share> shares;
    };

    struct Outlook {
        QString steps;
        std::vector<Line> lines;
        QString note;
        /// It would have taken longer than it was given.
        bool gaveUp = false;
    };

    static Outlook count(const Request& request, const Dice& dice,
                         const std::map<UnitId, std::string>& names, std::size_t mostWork);
    void show(Outlook outlook);
    void paintShares(QPainter& painter, const QRect& bar, const std::vector<Share>& shares) const;

    /// What the outlook is of.
    std::optional<std::pair<Request, Dice>> counted_;
    Outlook outlook_;
    QFutureWatcher<Outlook> background_;
    bool waits_ = false;
};

} // namespace adjutant::ui
