#include "ui/chart/stats_form.h"

#include "core/game/commands.h"
#include "core/game/players/no_umpire.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace adjutant::ui {

namespace {

std::string nameOfHolder(const Game& game, const Figure& holder) {
    return holder.unit != UnitId{} ? game.board().unit(holder.unit)->nameOnTable()
                                   : nameOr(holder.side, "The game");
}

std::function<StatValue()> addControl(FormDialog& dialog, const Stat& stat,
                                      const StatValue& value) {
    const QString caption = withoutMnemonic(qs(stat.name));
    if (stat.kind == Stat::Kind::Number) {
        const int now = std::get<int>(value);
        const QSpinBox* box = dialog.addNumber(
            caption, now, stat.of == Stat::Holder::Unit ? std::min(0, now) : -stat.most, stat.most);
        return [box] { return box->value(); };
    }
    if (stat.kind == Stat::Kind::Flag) {
        QCheckBox* box = dialog.add(caption, new QCheckBox);
        box->setChecked(std::get<bool>(value));
        return [box] { return box->isChecked(); };
    }
    std::vector<std::pair<std::string, std::string>> words;
    std::ranges::transform(stat.words, std::back_inserter(words),
                           [](const Stat::Word& word) { return std::pair(word.label, word.id); });
    const QComboBox* box = dialog.addChoice(caption, words, std::get<std::string>(value));
    return [box] { return chosenIn(box); };
}

} // namespace

StatChanges addStatControls(FormDialog& dialog, const Game& game, const Figure& holder) {
    const own::Rulebook& book = *game.charts()->rulebook;
    std::vector<std::pair<StatChange, std::function<StatValue()>>> controls;
    for (std::size_t place = 0; place < book.stats.size(); ++place) {
        const Stat& stat = book.stats[place];
        const Figure figure{stat.id, holder.unit, holder.side};
        const auto value = book.rules[place].isClubs ? game.board().stat(figure) : std::nullopt;
        if (value && (stat.is.empty() || place == book.lost)) {
            controls.emplace_back(StatChange{figure, *value}, addControl(dialog, stat, *value));
        } else if (value) {
            dialog.add(withoutMnemonic(qs(stat.name)),
                       plainLabel(qs(fmt::format("{}, as {}", stat.text(*value), stat.is)), true));
        }
    }
    return [controls] {
        std::vector<StatChange> changes;
        for (auto [change, valueNow] : controls) {
            if (change.now = valueNow(); change.now != change.was) {
                changes.push_back(change);
            }
        }
        return changes;
    };
}

void showStatsDialog(GameDocument& document, const Figure& holder, QWidget* parent) {
    if (hasSecrets(document.game(), holder) && !document.report(checkHasUmpire(document.game()))) {
        return;
    }
    auto* dialog =
        new FormDialog(qs(nameOfHolder(document.game(), holder)), QObject::tr("Keep"), parent);
    const StatChanges changed = addStatControls(*dialog, document.game(), holder);
    dialog->run([&document, changed, reason = dialog->addText(QObject::tr("Reason"))] {
        const auto changes = changed();
        return changes.empty() ? Result<>()
                               : document.submit([changes, why = reason->text().toStdString()](
                                                     const Game& game) {
                                     return changesEntry(game, changes, why);
                                 });
    });
}

void showStatsOfAnyone(GameDocument& document, QWidget* parent) {
    const Game& game = document.game();
    std::vector<Figure> holders(1);
    for (const std::string& side : game.board().sides()) {
        holders.push_back({.side = side});
    }
    for (const UnitId id : game.hasUmpire() ? game.board().unitIds() : UnitIds{}) {
        holders.push_back({.unit = id});
    }
    std::vector<std::pair<std::string, std::string>> names;
    std::ranges::transform(holders, std::back_inserter(names), [&](const Figure& holder) {
        return std::pair(nameOfHolder(game, holder), "");
    });
    auto* dialog = new FormDialog(QObject::tr("Stats of your own"), QObject::tr("Open"), parent);
    dialog->run(
        [&document, holders, parent, whose = dialog->addChoice(QObject::tr("Of"), names, "")] {
            showStatsDialog(document, holders.at(whose->currentIndex()), parent);
            return Result<>();
        });
}

} // namespace adjutant::ui
