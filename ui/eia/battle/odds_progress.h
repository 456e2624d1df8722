#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace adjutant::ui {

class BigButton;
class OddsWorker;

/// How far long odds have come, with Cancel. Odds that take a moment never show it.
class OddsProgress : public QWidget {
    Q_OBJECT

public:
    explicit OddsProgress(OddsWorker& odds);

    /// Call when the worker has a new request or new results.
    void refresh();

Q_SIGNALS:
    void againAsked();

private:
    OddsWorker& odds_;
    QProgressBar* bar_;
    BigButton* button_;
    QTimer patience_;
};

} // namespace adjutant::ui
