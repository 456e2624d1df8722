#pragma once

#include "core/game/rolls/checks.h"
#include "ui/game/game_document.h"

#include <QListWidget>

namespace adjutant::ui {

/// The checks owed. It takes no room while there are none.
class OwedView : public QListWidget {
    Q_OBJECT
public:
    explicit OwedView(GameDocument& document);

    QSize sizeHint() const override;

    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void opened(const adjutant::Check& check);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void openCurrent();
    void waiveCurrent();

    GameDocument& document_;
    std::vector<Check> checks_;
};

} // namespace adjutant::ui
