#include "ui/republic/umpire_dialogs.h"

#include "core/game/view.h"
#include "core/republic/play/commands.h"
#include "core/republic/play/ruling.h"
#include "core/republic/play/shares.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace adjutant::ui {
using namespace republic;

namespace {
FormDialog* dialogAbout(const Game& game, EntryNumber number, const QString& title,
                        const QString& verb, QWidget* parent) {
    auto* dialog = new FormDialog(title.arg(toInt(number)), verb, parent);
    dialog->form().addRow(plainLabel(
        qs(viewEntry(game, game.inForce(number).number, Viewer::umpire())->sentence), true));
    return dialog;
}
} // namespace

void showOverruleDialog(GameDocument& document, EntryNumber number, QWidget* parent) {
    const Game& game = document.game();
    auto* dialog = dialogAbout(game, number, QObject::tr("Overrule entry %1"),
                               QObject::tr("Overrule"), parent);
    auto* result = dialog->add(QObject::tr("Result instead"), new QComboBox);
    result->setEditable(true);
    for (const auto& text :
         suggestedOutcomes(chartsOf(game.charts()), ruledOf(game.inForce(number))->request)) {
        result->addItem(qs(text));
    }
    auto* reason = dialog->addText(QObject::tr("Reason"));
    dialog->run([=, &document] {
        return document.submit(
            [number, typed = chosenIn(result),
             why = reason->text().toStdString()](const Game& now) -> Result<Entry> {
                ADJ_TRY(const Reopened past, reopen(now, number));
                ADJ_TRY(const Outcome outcome,
                        readOutcome(chartsOf(now.charts()), past.request, typed));
                return overruleEntry(now, number, outcome, why);
            });
    });
}

void showShareDialog(GameDocument& document, EntryNumber number, QWidget* parent) {
    const Game& game = document.game();
    const Ruled& ruled = *ruledOf(game.inForce(number));
    auto* dialog = dialogAbout(game, number, QObject::tr("Share the hits of entry %1"),
                               QObject::tr("Confirm"), parent);
    const std::vector<Share> proposed =
        ruled.request.shares.empty() ? leadTakesAll(ruled) : ruled.request.shares;
    constexpr std::array kinds{std::pair(&Hits::morale, " M"), std::pair(&Hits::bases, " B"),
                               std::pair(&Hits::panic, " P")};
    if (ruled.spreads.attacker || ruled.spreads.defender) {
        dialog->form().addRow(
            plainLabel(QObject::tr("These are the hits of the chart's cell. The morale hits of the "
                                   "natural dice fall on every unit besides."),
                       true));
    }
    std::vector<QSpinBox*> boxes;
    for (const Share& share : proposed) {
        const Unit* unit = boardOf(game).find(share.unit);
        const QString name = unit == nullptr ? QObject::tr("A unit") : qs(unit->profile.name);
        auto* row = new QHBoxLayout;
        for (const auto& [kind, letter] : kinds) {
            auto* box = boxes.emplace_back(new QSpinBox);
            box->setSuffix(letter);
            box->setAccessibleName(name + letter);
            box->setValue(share.hits.*kind);
            row->addWidget(box);
        }
        dialog->form().addRow(plainLabel(name), row);
    }
    dialog->run([=, &document] {
        std::vector<Share> shares = proposed;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            shares[i / kinds.size()].hits.*kinds.at(i % kinds.size()).first = boxes[i]->value();
        }
        return document.submit([=](const Game& now) { return shareEntry(now, number, shares); });
    });
}

} // namespace adjutant::ui
