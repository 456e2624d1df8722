#pragma once

#include "ui/widgets/big_button.h"

namespace adjutant::ui {

/// A modifier: a tick if it counts at most once, else a count with minus and plus.
class Counter : public QWidget {
    Q_OBJECT

public:
    /// The first click gives `least`; counts between 0 and that are skipped.
    Counter(const Cell& caption, int most, int least = 1);
    void setCount(int count);
    /// Tells apart, for a screen reader, the counters of two sides.
    void setOwner(const QString& owner);

Q_SIGNALS:
    void counted(int count);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void step(int direction);

    QString caption_;
    int most_;
    int least_;
    int count_ = 0;
    BigButton* main_;
};

} // namespace adjutant::ui
