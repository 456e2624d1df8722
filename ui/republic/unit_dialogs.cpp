#include "ui/republic/unit_dialogs.h"

#include "core/republic/field.h"
#include "core/republic/roster_file.h"
#include "core/republic/unit_commands.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace adjutant::ui {
using namespace republic;

namespace {
using Items = std::vector<std::pair<std::string, std::string>>;

Items labelled(const Charts& charts, const Strings& ids) {
    Items items;
    for (const auto& id : ids) {
        items.emplace_back(charts.labels.of(id), id);
    }
    return items;
}

template <NamedEnum E>
Items labelled(const Charts& charts) {
    constexpr auto names = namesOf(E{});
    return labelled(charts, {names.begin(), names.end()});
}

QComboBox* addGroupBox(FormDialog& dialog, const QString& caption, const Field& field,
                       std::string Profile::* group, const std::string& chosen) {
    std::set<std::string> known;
    for (const Unit& unit : field.units()) {
        known.insert(unit.profile.*group);
    }
    if (group == &Profile::side) {
        std::ranges::copy(field.sides(), std::inserter(known, known.end()));
    }
    Items items;
    for (const auto& name : known) {
        items.emplace_back(name, name);
    }
    QComboBox* box = dialog.addChoice(caption, items, chosen);
    box->setEditable(true);
    box->setEditText(qs(chosen));
    return box;
}

QTableWidget* previewOf(const std::vector<Profile>& units) {
    constexpr std::size_t mostShown = 500;
    const auto columns = valuesOf<RosterColumn>();
    auto* table = new QTableWidget(static_cast<int>(std::min(units.size(), mostShown)),
                                   static_cast<int>(columns.size()));
    table->setAccessibleName(QObject::tr("Units read"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    for (const RosterColumn column : columns) {
        table->setHorizontalHeaderItem(toInt(column),
                                       new QTableWidgetItem(qs(asWords(nameOf(column)))));
    }
    for (int row = 0; row < table->rowCount(); ++row) {
        const RosterLine line = toLine(units[row]);
        for (const RosterColumn column : columns) {
            table->setItem(row, toInt(column), new QTableWidgetItem(qs(line[column])));
        }
    }
    table->resizeColumnsToContents();
    return table;
}
} // namespace

void showUnitDialog(GameDocument& document, std::optional<UnitId> id, QWidget* parent) {
    const Charts& charts = chartsOf(document.game().charts());
    const Field& field = fieldOf(document.game());
    Profile was = id ? field.find(*id)->profile
                     : Profile{.side = field.sides().front(),
                               .grade = charts.grades[charts.grades.size() / 2].id,
                               .bases = 4};
    if (!id && !field.units().empty()) {
        const Profile& last = field.units().back().profile;
        std::tie(was.side, was.player, was.division) =
            std::tie(last.side, last.player, last.division);
    }
    auto* dialog = new FormDialog(id ? QObject::tr("Edit the unit") : QObject::tr("Add a unit"),
                                  id ? QObject::tr("Change") : QObject::tr("Add"), parent);
    auto* name = dialog->addText(QObject::tr("Name"), qs(was.name));
    auto* side = addGroupBox(*dialog, QObject::tr("Side"), field, &Profile::side, was.side);
    auto* player = addGroupBox(*dialog, QObject::tr("Player"), field, &Profile::player, was.player);
    auto* division =
        addGroupBox(*dialog, QObject::tr("Division"), field, &Profile::division, was.division);
    auto* kind =
        dialog->addChoice(QObject::tr("Kind"), labelled<UnitKind>(charts), nameOf(was.kind));
    auto* grade = dialog->addChoice(QObject::tr("Grade"), labelled(charts, idsOf(charts.grades)),
                                    was.grade.text);
    auto* bases = dialog->addNumber(QObject::tr("Bases"), was.bases, 1, mostBases);
    auto* gun =
        dialog->addChoice(QObject::tr("Gun"), labelled(charts, idsOf(charts.guns)), was.gun.text);
    auto* leader = dialog->addChoice(QObject::tr("Leader"), labelled<Leadership>(charts),
                                     nameOf(was.leader.value_or(Leadership::Ordinary)));
    auto* notes = dialog->addText(QObject::tr("Notes"), qs(was.notes));
    auto* hidden = new QCheckBox(QObject::tr("Hidden from the enemy until revealed"));
    dialog->form().addRow(hidden);
    hidden->setVisible(!id);
    const auto followKind = [=] {
        const Profile chosen{.kind = *enumNamed<UnitKind>(chosenIn(kind))};
        grade->setEnabled(!chosen.isLeader());
        bases->setEnabled(!chosen.isLeader());
        gun->setEnabled(chosen.isArtillery());
        leader->setEnabled(chosen.isLeader());
    };
    followKind();
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, followKind);
    dialog->run([=, &document] {
        const auto ifOpen = [](const QComboBox* box) {
            return box->isEnabled() ? chosenIn(box) : "";
        };
        const RosterLine line{{chosenIn(side), chosenIn(player), chosenIn(division),
                               name->text().toStdString(), chosenIn(kind), ifOpen(grade),
                               bases->isEnabled() ? std::to_string(bases->value()) : "",
                               ifOpen(gun), ifOpen(leader), notes->text().toStdString()}};
        return document.submit([=, unseen = hidden->isChecked()](const Game& game) {
            return id ? editUnitEntry(game, *id, line) : joinEntry(game, {line}, unseen);
        });
    });
}

void showStateDialog(GameDocument& document, UnitId id, QWidget* parent) {
    const Unit unit = *fieldOf(document.game()).find(id);
    const Condition was = unit.condition;
    auto* dialog = new FormDialog(QObject::tr("Set the state of %1").arg(qs(unit.profile.name)),
                                  QObject::tr("Set"), parent);
    auto* morale =
        dialog->addChoice(QObject::tr("Morale"),
                          labelled<Morale>(chartsOf(document.game().charts())), nameOf(was.morale));
    auto* bases = dialog->addNumber(QObject::tr("Bases"), was.bases, 0, mostBases);
    auto* panic = dialog->addNumber(QObject::tr("Panic hits"), was.panicHits, 0, mostBases);
    auto* damage = dialog->addNumber(QObject::tr("Battery damage"), was.damage, 0, mostBases);
    auto* lost = dialog->add(QObject::tr("Hors de combat"), new QCheckBox);
    lost->setChecked(was.leaderLost);
    auto* reason = dialog->addText(QObject::tr("Reason"));
    for (QWidget* control : std::initializer_list<QWidget*>{morale, bases, panic}) {
        dialog->form().setRowVisible(control, !unit.profile.isLeader());
    }
    dialog->form().setRowVisible(damage, unit.profile.isArtillery());
    dialog->form().setRowVisible(lost, unit.profile.isLeader());
    dialog->run([=, &document] {
        const Condition now{*enumNamed<Morale>(chosenIn(morale)),
                            bases->value(),
                            damage->value(),
                            panic->value(),
                            was.savedFire,
                            lost->isChecked(),
                            was.hidden};
        return document.submit([=, why = reason->text().toStdString()](const Game& game) {
            return setStateEntry(game, id, [&](Condition& state) { state = now; }, why);
        });
    });
}

void showImportDialog(GameDocument& document, std::string_view bytes, QWidget* parent) {
    const RosterReading reading =
        readRoster(chartsOf(document.game().charts()), bytes, fieldOf(document.game()).units());
    auto* dialog = new FormDialog(QObject::tr("Import units"), QObject::tr("Import"), parent);
    dialog->resize(em(dialog) * 56, em(dialog) * 30);
    auto* hidden = new QCheckBox(QObject::tr("Hidden from the enemy until revealed"), dialog);
    if (reading.faults.empty()) {
        dialog->form().addRow(
            plainLabel(QObject::tr("%1 read. Nothing joins the game until you import.")
                           .arg(qs(counted(static_cast<int>(reading.units.size()), "unit")))));
        dialog->form().addRow(previewOf(reading.units));
        dialog->form().addRow(hidden);
    } else {
        auto* faults = new QListWidget;
        faults->setAccessibleName(QObject::tr("Faults"));
        faults->setWordWrap(true);
        for (const auto& fault : reading.faults) {
            faults->addItem(qs(capitalized(fault)));
        }
        dialog->form().addRow(
            plainLabel(QObject::tr("Nothing was imported. Mend these and try again:")));
        dialog->form().addRow(faults);
        dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
        hidden->hide();
    }
    std::vector<RosterLine> lines;
    std::ranges::transform(reading.units, std::back_inserter(lines), toLine);
    dialog->run([=, &document] {
        return document.submit([=, unseen = hidden->isChecked()](const Game& game) {
            return joinEntry(game, lines, unseen);
        });
    });
}

} // namespace adjutant::ui
