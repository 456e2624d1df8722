#include "ui/eia/campaign_dialogs.h"

#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/units/unit_text.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace adjutant::ui {

using namespace eia;

namespace {

using Items = std::vector<std::pair<std::string, std::string>>;

Items powersIn(const Campaign& campaign) {
    Items powers;
    std::ranges::transform(campaign.powers(), std::back_inserter(powers),
                           [](const Award& each) { return std::pair(each.power, each.power); });
    return powers;
}

} // namespace

void showForceDialog(GameDocument& document, const Unit& unit, QWidget* parent) {
    const Charts& charts = chartsOf(document.game().charts());
    const Campaign& campaign = boardOf(document.game()).campaign();
    const bool isNew = unit.id == UnitId{};
    auto* dialog =
        new FormDialog(isNew ? QObject::tr("Add a corps, fleet or leader") : qs(unit.name),
                       isNew ? QObject::tr("Add") : QObject::tr("Change"), parent);
    QComboBox* power = dialog->addChoice(QObject::tr("Power"), powersIn(campaign), unit.power);
    power->setEditable(true);
    const QLineEdit* name = dialog->addText(QObject::tr("Name"), qs(unit.name));
    QComboBox* kind = dialog->addChoice(
        QObject::tr("Kind"),
        {{"Corps", "corps"}, {"Garrison", "garrison"}, {"Fleet", "fleet"}, {"Leader", "leader"}},
        nameOf(unit.kind));
    kind->setEnabled(isNew || unit.isEmpty());
    QLineEdit* strength = dialog->addText(QObject::tr("Strength or ratings"),
                                          isNew ? QString() : qs(strengthText(charts, unit)));
    Items nations = isNew ? Items{{"The power's own", ""}} : Items{};
    std::ranges::transform(charts.nations, std::back_inserter(nations), [&](const Nation& nation) {
        return std::pair(charts.labels.of(nation.id), nation.id.text);
    });
    const QComboBox* nation = dialog->addChoice(QObject::tr("Nation"), nations, unit.nation.text);
    Items leaders{{"No leader", "0"}};
    for (const Unit& other : campaign.units()) {
        if (other.kind == UnitKind::Leader) {
            leaders.emplace_back(fmt::format("{} ({})", other.name, other.power),
                                 std::to_string(toInt(other.id)));
        }
    }
    QComboBox* leader =
        dialog->addChoice(QObject::tr("Stands under"), leaders, std::to_string(toInt(unit.leader)));
    QCheckBox* horse = dialog->add(QObject::tr("Cavalry leader"), new QCheckBox);
    horse->setChecked(unit.ratings.leadsCavalry);
    const QLineEdit* place = dialog->addText(QObject::tr("Place"), qs(unit.place));
    const QLineEdit* notes = dialog->addText(QObject::tr("Notes"), qs(unit.notes));

    const auto followKind = [=] {
        static constexpr auto examples =
            nameList("Such as 5.5.6", "Such as 17 inf 3 cav", "Such as 18 ships", "Such as 5 inf");
        const UnitKind now = *enumNamed<UnitKind>(chosenIn(kind));
        strength->setPlaceholderText(qs(examples.at(toInt(now))));
        dialog->form().setRowVisible(leader, now == UnitKind::Corps || now == UnitKind::Fleet);
        dialog->form().setRowVisible(horse, now == UnitKind::Leader);
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, followKind);
    followKind();

    dialog->run([=, &document]() -> Result<> {
        Unit changed = unit;
        changed.power = chosenIn(power);
        changed.name = name->text().toStdString();
        changed.kind = *enumNamed<UnitKind>(chosenIn(kind));
        changed.nation = {chosenIn(nation)};
        changed.place = place->text().toStdString();
        changed.leader = changed.kind == UnitKind::Leader || changed.kind == UnitKind::Garrison
                             ? UnitId{}
                             : UnitId{leader->currentData().toInt()};
        changed.ratings.leadsCavalry = changed.kind == UnitKind::Leader && horse->isChecked();
        changed.notes = notes->text().toStdString();
        ADJ_TRY(changed, withStrength(chartsOf(document.game().charts()), changed,
                                      strength->text().toStdString()));
        return document.submit([changed, how = howTyped(strength->text().toStdString())](
                                   const Game& game) { return unitEntry(game, changed, how); });
    });
}

void showPointsDialog(GameDocument& document, const std::string& power, QWidget* parent) {
    constexpr int most = 99;
    auto* dialog = new FormDialog(QObject::tr("Political points"), QObject::tr("Adjust"), parent);
    const QComboBox* whose = dialog->addChoice(
        QObject::tr("Power"), powersIn(boardOf(document.game()).campaign()), power);
    QSpinBox* points =
        dialog->addNumber(QObject::tr("Gains, or with a minus loses"), 1, -most, most);
    const QLineEdit* reason = dialog->addText(QObject::tr("Reason"));
    points->setFocus();
    points->selectAll();
    dialog->run([=, &document] {
        return document.submit([name = chosenIn(whose), by = points->value(),
                                why = reason->text().toStdString()](const Game& game) {
            return pointsEntry(game, name, by, why);
        });
    });
}

} // namespace adjutant::ui
