#include "ui/chart/rule_set_ui.h"

#include "core/game/turn.h"
#include "ui/chart/roll_panel.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QLineEdit>
#include <QMenu>

namespace adjutant::ui {

Panel* RuleSetUi::frontPanel() const {
    const auto front =
        std::ranges::find_if(panels_, [](const auto& made) { return made.second->isVisible(); });
    return front == panels_.end() ? nullptr : front->second;
}

Panel* RuleSetUi::panel(const PageId& id) {
    Panel*& made = panels_[id];
    if (made == nullptr) {
        const own::Chart* chart = ownChartOn(id);
        if (chart != nullptr || id == pageOf(own::plainDice)) {
            made = new RollPanel(document_, chart != nullptr ? chart->id : own::plainDice);
        } else {
            made = makePanel(id);
        }
        made->setObjectName(QString::fromStdString(id.text));
        Q_EMIT panelMade(made);
    }
    return made;
}

PageId RuleSetUi::pageOf(const ChartId& chart) const {
    // The user's chart may have the id of a page that is no chart.
    return {own::findChart(*document_.game().charts(), chart) != nullptr ? "own/" + chart.text
                                                                         : chart.text};
}

const own::Chart* RuleSetUi::ownChartOn(const PageId& id) const {
    const auto& charts = document_.game().charts()->ownCharts;
    const auto found =
        std::ranges::find(charts, id, [this](const auto& chart) { return pageOf(chart->id); });
    return found == charts.end() ? nullptr : found->get();
}

std::vector<Page> RuleSetUi::pages() const {
    constexpr int mostKeys = 9;
    std::vector<Page> all = rulePages();
    const QString modifier = all.empty() ? "Ctrl" : "Alt";
    for (int number = 1; const auto& chart : document_.game().charts()->ownCharts) {
        all.push_back({pageOf(chart->id), qs(chart->label),
                       number > mostKeys ? QKeySequence()
                                         : QKeySequence(modifier + "+" + QString::number(number)),
                       qs(chart->label)});
        ++number;
    }
    all.push_back({pageOf(own::plainDice), tr("Plain dice"), QKeySequence("Ctrl+R"), tr("Dice")});
    return all;
}

void RuleSetUi::addEntryActions(QMenu& menu, EntryNumber number) {
    if (!isRoll(document_.game(), number)) {
        addRulingActions(menu, number);
        return;
    }
    menu.addAction(tr("&Amend…\tF2"), this, [this, number] { amend(number); });
    menu.addAction(tr("&Resolve again with its dice"), this,
                   [this, number] { resolveAgain(number); });
    menu.addAction(tr("&Overrule…"), this,
                   [this, number, parent = menu.parentWidget()] { overruleRoll(number, parent); });
}

void RuleSetUi::amend(EntryNumber number) {
    if (!isRoll(document_.game(), number)) {
        amendRuling(number);
    } else if (auto past = reopenRoll(document_.game(), number); document_.report(past)) {
        // A roll on a chart that the game does not keep borrows the panel of plain dice.
        const bool kept = past->charts == document_.game().charts();
        const PageId page = pageOf(kept ? past->query.chart : own::plainDice);
        Q_EMIT pageAsked(page);
        qobject_cast<RollPanel*>(panel(page))->amend(std::move(*past));
    }
}

void RuleSetUi::resolveAgain(EntryNumber number) {
    if (!isRoll(document_.game(), number)) {
        resolveRulingAgain(number);
        return;
    }
    document_.perform([number](const Game& game) {
        return reopenRoll(game, number).and_then([&](const PastRoll& past) {
            return amendRollEntry(game, past, "");
        });
    });
}

void RuleSetUi::overruleRoll(EntryNumber number, QWidget* parent) {
    auto* dialog =
        new FormDialog(tr("Overrule entry %1").arg(toInt(number)), tr("Overrule"), parent);
    const QLineEdit* result = dialog->addText(tr("Result"));
    const QLineEdit* reason = dialog->addText(tr("Reason"));
    dialog->run([this, number, result, reason] {
        return document_.submit([number, text = result->text().toStdString(),
                                 why = reason->text().toStdString()](const Game& game) {
            return overruleRollEntry(game, number, text, why);
        });
    });
}

void RuleSetUi::followPhase() {
    const Phase* phase = findPhase(*document_.game().charts(), document_.game().moment().phase);
    if (phase != nullptr && !phase->charts.empty()) {
        Q_EMIT pageAsked(pageOf(phase->charts.front()));
    }
}

} // namespace adjutant::ui
