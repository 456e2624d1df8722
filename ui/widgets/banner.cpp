#include "ui/widgets/banner.h"

#include "ui/widgets/flow_layout.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace adjutant::ui {

Banner::Banner(const QString& name) : label_(plainLabel({}, true)), buttons_(new QHBoxLayout) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 6, 3);
    label_->setMinimumWidth(1);
    row->addWidget(label_, 1);
    row->addLayout(buttons_);
    hide();
}

void Banner::say(Tone tone, const QString& text, const std::vector<Button>& buttons) {
    tone_ = tone;
    label_->setText(text);
    setAccessibleDescription(text);
    clearLayout(buttons_);
    for (const auto& [caption, act] : buttons) {
        auto* button = new QPushButton(caption);
        button->setFocusPolicy(Qt::TabFocus);
        buttons_->addWidget(button);
        button->show();
        connect(button, &QPushButton::clicked, this, act);
    }
    show();
    update();
}

void Banner::sayDismissible(Tone tone, const QString& text, std::vector<Button> buttons) {
    buttons.push_back({tr("Dismiss"), [this] { hide(); }});
    say(tone, text, buttons);
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursFor(palette());
    const bool warns = tone_ == Tone::Warning;
    QPainter painter(this);
    drawBox(painter, rect(), warns ? colours.warningTint : colours.tint,
            warns ? colours.warning : colours.accent);
}

} // namespace adjutant::ui
