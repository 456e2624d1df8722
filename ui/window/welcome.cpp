#include "ui/window/welcome.h"

#include "core/session/rule_sets.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QLabel>

namespace adjutant::ui {

Welcome::Welcome() {
    setAccessibleName(tr("Welcome"));
    auto* column = new QVBoxLayout;
    auto* across = new QHBoxLayout(this);
    across->addStretch(1);
    across->addLayout(column, 4);
    across->addStretch(1);
    QLabel* title = plainLabel(tr("What shall it be tonight?"), true);
    scaleText(title, 1.8, true);
    column->addStretch(1);
    column->addWidget(title);
    const auto offer = [](QBoxLayout& layout, const QString& caption, const QString& meaning) {
        auto* button = new QCommandLinkButton(withoutMnemonic(caption), meaning);
        button->setAutoDefault(true);
        layout.addWidget(button);
        return button;
    };
    QPushButton* charts = offer(*column, tr("Just the charts"),
                                tr("Click the situation and the die. There is nothing to set up."));
    connect(charts, &QPushButton::clicked, this, &Welcome::chartsAsked);
    connect(
        offer(*column, tr("The sample battle"), tr("The first day at Gettysburg, ready to play.")),
        &QPushButton::clicked, this, &Welcome::sampleAsked);
    QPushButton* fresh =
        offer(*column, tr("A new game"), tr("With your own order of battle, or your own charts."));
    auto* rulesRow = new QWidget;
    auto* row = new QHBoxLayout(rulesRow);
    for (const RuleSet* rules : ruleSets()) {
        auto* button = new QPushButton(qs(titleOf(*rules)));
        button->setAutoDefault(true);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, rules] { Q_EMIT newGameAsked(rules); });
    }
    QSizePolicy keepsRoom;
    keepsRoom.setHorizontalPolicy(QSizePolicy::Preferred);
    keepsRoom.setRetainSizeWhenHidden(true);
    rulesRow->setSizePolicy(keepsRoom);
    column->addWidget(rulesRow);
    rulesRow->hide();
    connect(fresh, &QPushButton::clicked, this, [rulesRow, row] {
        rulesRow->show();
        row->itemAt(0)->widget()->setFocus();
    });
    column->addWidget(
        plainLabel(tr("Many values of Republic are stand-ins, shown with a dotted line, until you "
                      "check them against your sheet. wtj.com has the rules."),
                   true));
    column->addStretch(2);
    setFocusProxy(charts);
}

} // namespace adjutant::ui
