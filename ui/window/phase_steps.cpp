#include "ui/window/phase_steps.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace adjutant::ui {

PhaseSteps::PhaseSteps() {
    setAccessibleName(tr("Phases"));
    setAttribute(Qt::WA_Hover);
}

void PhaseSteps::present(std::vector<Step> steps) {
    if (steps != steps_) {
        steps_ = std::move(steps);
        update();
    }
}

QRect PhaseSteps::areaOf(std::size_t step) const {
    const QFontMetrics bold(scaled(font(), text_size::body, true));
    std::vector<int> edges{0};
    for (const Step& each : steps_) {
        edges.push_back(edges.back() + bold.horizontalAdvance(each.name) + em(this) * 7 / 4);
    }
    const bool fits = edges.back() <= width();
    if (!fits && !steps_[step].isPresent) {
        return {};
    }
    const int tall = em(this) * 9 / 5;
    return {fits ? (width() - edges.back()) / 2 + edges[step] : 0, (height() - tall) / 2,
            edges[step + 1] - edges[step], tall};
}

const PhaseSteps::Step* PhaseSteps::buttonAt(QPoint at) const {
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        if (!steps_[i].chart.text.empty() && areaOf(i).contains(at)) {
            return &steps_[i];
        }
    }
    return nullptr;
}

bool PhaseSteps::event(QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        pointer_ = static_cast<QHoverEvent*>(event)->position().toPoint();
        const bool onButton = buttonAt(pointer_) != nullptr;
        setCursor(onButton ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setToolTip(onButton ? tr("Show its chart. The turn moves on only with Next phase")
                            : QString());
        update();
    }
    return QWidget::event(event);
}

void PhaseSteps::paintEvent(QPaintEvent* /*event*/) {
    const QColor ink = palette().color(QPalette::WindowText);
    const QColor paper = palette().color(QPalette::Window);
    const bool areButtons =
        std::ranges::any_of(steps_, [](const Step& step) { return !step.chart.text.empty(); });
    const Step* pointedAt = buttonAt(pointer_);
    QPainter painter(this);
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        const Step& step = steps_[i];
        const QRect area = areaOf(i);
        const bool filled = areButtons && step.isPresent;
        if (area.isEmpty()) {
            continue;
        }
        if (filled || &step == pointedAt) {
            drawBox(painter, area, filled ? ink : paper, ink, area.height() / 2.0);
        }
        if (!areButtons && i > 0) {
            drawArrow(painter, {area.left() - 5, area.top(), 10, area.height()}, Qt::RightArrow,
                      mix(ink, paper, 0.4));
        }
        painter.setFont(scaled(font(), text_size::body, step.isPresent));
        painter.setPen(filled ? paper : mix(ink, paper, step.isPresent ? 0 : 0.14));
        painter.drawText(area, Qt::AlignCenter, step.name);
    }
}

void PhaseSteps::mousePressEvent(QMouseEvent* event) {
    if (const Step* step = buttonAt(event->pos());
        step != nullptr && event->button() == Qt::LeftButton) {
        Q_EMIT chartAsked(step->chart);
    }
}

} // namespace adjutant::ui
