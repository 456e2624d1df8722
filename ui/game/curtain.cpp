#include "ui/game/curtain.h"

#include "ui/widgets/choice_row.h"
#include "ui/widgets/qt_text.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <memory>

namespace adjutant::ui {

namespace {

class Curtain : public QWidget {
public:
    Curtain(QWidget* window, QDialog* dialog) : QWidget(window) {
        setAccessibleName(QObject::tr("Curtain"));
        setAutoFillBackground(true);
        setGeometry(window->rect());
        window->installEventFilter(this);
        connect(dialog, &QDialog::finished, this, &QWidget::hide);
        connect(dialog, &QObject::destroyed, this, &QObject::deleteLater);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }
};

} // namespace

void drawCurtain(QDialog* dialog) {
    new Curtain(dialog->parentWidget()->window(), dialog);
}

void whenAlone(FormDialog* dialog, const Strings& sides,
               const std::function<void(const std::string& side)>& show) {
    std::vector<Choice> choices;
    std::ranges::transform(sides, std::back_inserter(choices),
                           [](const std::string& side) { return Choice{side, qs(side)}; });
    QLabel* warning =
        plainLabel(QObject::tr("Who is at the laptop? Everybody else, look away."), true);
    scaleText(warning, text_size::heading, true);
    auto* who = new ChoiceRow(QObject::tr("Who is at the laptop"), choices);
    who->setMinimumHeight(em(dialog) * 3);
    // A second click, so that a slip shows nobody's secrets.
    auto* go = new QPushButton(QObject::tr("Show my secrets"));
    go->setEnabled(false);
    go->setAutoDefault(false);
    dialog->setMinimumWidth(em(dialog) * 34);
    dialog->form().insertRow(0, warning);
    dialog->form().insertRow(1, who);
    dialog->form().insertRow(2, go);
    dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
    const auto chosen = std::make_shared<std::string>();
    QObject::connect(who, &ChoiceRow::chosen, go, [=](const std::string& side) {
        who->setChosen(*chosen = side);
        go->setText(withoutMnemonic(QObject::tr("Show the secrets of %1").arg(qs(side))));
        go->setEnabled(true);
    });
    QObject::connect(go, &QPushButton::clicked, dialog, [=] {
        warning->setText(QObject::tr("For %1 only").arg(qs(*chosen)));
        dialog->form().setRowVisible(who, false);
        dialog->form().setRowVisible(go, false);
        dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(true);
        show(*chosen);
        dialog->adjustSize();
    });
    who->setFocus();
    drawCurtain(dialog);
}

} // namespace adjutant::ui
