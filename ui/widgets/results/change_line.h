#pragma once

#include "core/view/card.h"

#include <QWidget>

namespace adjutant::ui {

/// Each unit before and after, with its morale as a chip, in lines that wrap.
class ChangeLine : public QWidget {
    Q_OBJECT

public:
    ChangeLine();

    void present(const std::vector<UnitChange>& changes);

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override { return layOut(nullptr, width); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height, and paints if it is given a painter.
    int layOut(QPainter* painter, int width) const;

    std::vector<UnitChange> changes_;
};

} // namespace adjutant::ui
