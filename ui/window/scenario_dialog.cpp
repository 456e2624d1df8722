#include "ui/window/scenario_dialog.h"

#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>
#include <QLineEdit>

namespace adjutant::ui {

FormDialog* showScenarioDialog(const QString& caption, const QString& verb,
                               const Scenario& scenario, const ChartSet& charts,
                               const std::function<Result<>(const Options&)>& take,
                               QWidget* parent) {
    auto* dialog = new FormDialog(caption, verb, parent);
    const auto number = [](const std::optional<int>& value) {
        return value ? QString::number(*value) : QString();
    };
    const bool byMonth = charts.phases.empty();
    QLineEdit* title = dialog->addText(QObject::tr("Title"), qs(scenario.title));
    QLineEdit* start = dialog->addText(QObject::tr("Start"), qs(whenText(scenario, charts, 1)));
    QLineEdit* minutes =
        dialog->addText(QObject::tr("Minutes a turn"), number(scenario.minutesATurn));
    QLineEdit* last = dialog->addText(QObject::tr("Last turn"), number(scenario.lastTurn));
    title->setPlaceholderText(QObject::tr("All of this can be left empty, or set later"));
    start->setPlaceholderText(byMonth ? QObject::tr("Such as October 1805")
                                      : QObject::tr("Such as 10:00"));
    minutes->setPlaceholderText(number(charts.minutesATurn));
    last->setPlaceholderText(byMonth ? QObject::tr("Such as 12, or December 1815")
                                     : QObject::tr("Such as 12, or 18:00"));
    const auto offerMinutes = [=] {
        dialog->form().setRowVisible(minutes, !byMonth || !minutes->text().isEmpty() ||
                                                  parseTimeOfDay(start->text().toStdString()));
    };
    offerMinutes();
    QObject::connect(start, &QLineEdit::textChanged, dialog, offerMinutes);
    dialog->run([=] {
        return take({{"title", title->text().toStdString()},
                     {"start", start->text().toStdString()},
                     {"minutes-a-turn", minutes->text().toStdString()},
                     {"last-turn", last->text().toStdString()}});
    });
    return dialog;
}

} // namespace adjutant::ui
