#include "ui/chart/controls/unit_picker.h"

#include "ui/widgets/name_field.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QLabel>

namespace adjutant::ui {

UnitPicker::UnitPicker(const QString& name, QString hint)
    : hint_(std::move(hint)), lead_(new NameField(name, name)), description_(plainLabel()) {
    lead_->setFrame(false);
    QFont bold;
    bold.setBold(true);
    lead_->setFont(bold);
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    description_->setIndent(2);
    description_->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 3, 4, 3);
    column->setSpacing(0);
    column->addWidget(lead_);
    column->addWidget(description_);
    connect(lead_, &NameField::chosen, this, [this](std::optional<qsizetype> index) {
        Q_EMIT picked(index ? UnitIds{ids_.at(*index)} : UnitIds{});
    });
}

void UnitPicker::present(const BoardUnits& candidates, const UnitIds& picked,
                         const QString& description) {
    said_ = picked.empty() ? hint_ : description;
    fitDescription();
    std::map<std::string_view, int> uses;
    for (const BoardUnit& unit : candidates) {
        ++uses[unit.name];
    }
    QStringList names;
    UnitIds ids;
    for (const BoardUnit& unit : candidates) {
        names << qs(uses[unit.name] > 1 ? unit.side + ": " + unit.name : unit.name);
        ids.push_back(unit.id);
    }
    if (names == names_ && ids == ids_ && picked == picked_) {
        return;
    }
    names_ = names;
    ids_ = ids;
    picked_ = picked;
    lead_->present(names_, picked.empty() ? std::nullopt
                                          : std::optional(std::ranges::find(ids_, picked.front()) -
                                                          ids_.begin()));
}

/// A second line would push the controls from under the pointer.
void UnitPicker::fitDescription() {
    description_->setText(
        description_->fontMetrics().elidedText(said_, Qt::ElideRight, width() - em(this)));
    description_->setToolTip(description_->text() == said_ ? QString() : plainTip(said_));
}

void UnitPicker::resizeEvent(QResizeEvent* /*event*/) {
    fitDescription();
}

void UnitPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(coloursFor(palette()).line);
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace adjutant::ui
