#include "ui/window/side_dialogs.h"

#include "core/game/ledger/phrase.h"
#include "core/game/ledger/sides.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPixmap>
#include <QSpinBox>

namespace adjutant::ui {

void showSidesDialog(GameDocument& document, QWidget* parent) {
    const Game& game = document.game();
    const Strings sides = inOrder(game.board().sides(), game.scenario().order);
    const SideColours colours = sideColours(game);
    auto* dialog =
        new FormDialog(QObject::tr("Colours and order of play"), QObject::tr("Keep"), parent);
    std::vector<std::pair<QComboBox*, QComboBox*>> boxes;
    for (const std::string& side : sides) {
        auto* row = new QHBoxLayout(dialog->add(withoutMnemonic(qs(side)), new QWidget));
        row->setContentsMargins(0, 0, 0, 0);
        const auto [colour, place] = boxes.emplace_back(new QComboBox, new QComboBox);
        colour->setAccessibleName(QObject::tr("Colour of %1").arg(qs(side)));
        place->setAccessibleName(QObject::tr("Place of %1").arg(qs(side)));
        for (const SideColour each : valuesOf<SideColour>()) {
            QPixmap swatch(em(dialog), em(dialog));
            swatch.fill(tintOfSide(each).fill);
            colour->addItem(swatch, qs(capitalized(nameOf(each))));
        }
        for (std::size_t number = 1; number <= sides.size(); ++number) {
            place->addItem(QObject::tr("Plays as number %1").arg(number));
        }
        colour->setCurrentIndex(toInt(colours.at(side)));
        place->setCurrentIndex(static_cast<int>(boxes.size()) - 1);
        row->addWidget(colour);
        row->addWidget(place);
    }
    // The side that had the place takes the one that has come free.
    for (const auto& [colour, place] : boxes) {
        QObject::connect(place, &QComboBox::currentIndexChanged, dialog,
                         [boxes, moved = place](int taken) {
                             int free = 0;
                             while (std::ranges::any_of(boxes, [&](const auto& each) {
                                 return each.second->currentIndex() == free;
                             })) {
                                 ++free;
                             }
                             for (const auto& each : boxes) {
                                 if (each.second != moved && each.second->currentIndex() == taken) {
                                     each.second->setCurrentIndex(free);
                                 }
                             }
                         });
    }
    dialog->run([=, &document] {
        Strings order(sides.size());
        SideColours chosen;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            order.at(boxes[i].second->currentIndex()) = sides[i];
            chosen[sides[i]] = static_cast<SideColour>(boxes[i].first->currentIndex());
        }
        const Command change = [order, chosen](const Game& now) {
            return sidesEntry(now, order, chosen);
        };
        return change(document.game()) ? document.submit(change) : Result<>();
    });
}

void showVictoryPointsDialog(GameDocument& document, QWidget* parent) {
    constexpr int most = 9999;
    std::vector<std::pair<std::string, std::string>> sides;
    for (const std::string& side : document.game().board().sides()) {
        sides.emplace_back(side, side);
    }
    auto* dialog = new FormDialog(QObject::tr("Victory points"), QObject::tr("Award"), parent);
    const QComboBox* side =
        dialog->addChoice(QObject::tr("Side"), sides, document.game().moment().side);
    QSpinBox* points =
        dialog->addNumber(QObject::tr("Gains, or with a minus loses"), 1, -most, most);
    const QLineEdit* reason = dialog->addText(QObject::tr("For"));
    points->setFocus();
    points->selectAll();
    dialog->run([=, &document] {
        return document.submit([holder = Figure{victoryPointsStat().id, {}, chosenIn(side)},
                                by = fmt::format("{:+}", points->value()),
                                why = reason->text().toStdString()](const Game& game) {
            return phraseEntry(game, holder, by, why);
        });
    });
}

} // namespace adjutant::ui
