#include "ui/republic/unit_dialogs.h"

#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/units/formations.h"
#include "ui/republic/formation_dialog.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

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
    return labelled(charts, idsOf<E>());
}

QComboBox* addGroupBox(FormDialog& dialog, const QString& caption, const Board& board,
                       std::string Profile::* group, const std::string& chosen) {
    std::set<std::string> known;
    for (const Unit& unit : board.units()) {
        known.insert(unit.profile.*group);
    }
    if (group == &Profile::side) {
        std::ranges::copy(board.sides(), std::inserter(known, known.end()));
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

void showSuccessorDialog(GameDocument& document, UnitId fallen, QWidget* parent) {
    auto* dialog =
        new FormDialog(QObject::tr("Who takes his place?"), QObject::tr("Replace"), parent);
    const QLineEdit* name = dialog->addText(QObject::tr("Name"));
    const QComboBox* leader = dialog->addChoice(
        QObject::tr("Leader"), labelled<Leadership>(chartsOf(document.game().charts())),
        nameOf(Leadership::Ordinary));
    dialog->run([=, &document] {
        return document.submit([fallen, heir = name->text().toStdString(),
                                how = *enumNamed<Leadership>(chosenIn(leader))](const Game& game) {
            return replaceLeaderEntry(game, fallen, heir, how);
        });
    });
}

} // namespace

void showUnitDialog(GameDocument& document, std::optional<UnitId> id, QWidget* parent) {
    const Charts& charts = chartsOf(document.game().charts());
    const Board& board = boardOf(document.game());
    Profile was = id ? board.find(*id)->profile
                     : Profile{.side = board.sides().front(),
                               .grade = charts.grades[charts.grades.size() / 2].id,
                               .bases = 4};
    if (!id && !board.units().empty()) {
        const Profile& last = board.units().back().profile;
        std::tie(was.side, was.player, was.corps, was.division) =
            std::tie(last.side, last.player, last.corps, last.division);
    }
    auto* dialog = new FormDialog(id ? QObject::tr("Edit the unit") : QObject::tr("Add a unit"),
                                  id ? QObject::tr("Change") : QObject::tr("Add"), parent);
    auto* name = dialog->addText(QObject::tr("Name"), qs(was.name));
    auto* side = addGroupBox(*dialog, QObject::tr("Side"), board, &Profile::side, was.side);
    auto* player = addGroupBox(*dialog, QObject::tr("Player"), board, &Profile::player, was.player);
    auto* corps = addGroupBox(*dialog, QObject::tr("Corps"), board, &Profile::corps, was.corps);
    auto* division =
        addGroupBox(*dialog, QObject::tr("Division"), board, &Profile::division, was.division);
    auto* kind =
        dialog->addChoice(QObject::tr("Kind"), labelled<UnitKind>(charts), nameOf(was.kind));
    auto* grade = dialog->addChoice(QObject::tr("Grade"), labelled(charts, idsOf(charts.grades)),
                                    was.grade.text);
    auto* bases = dialog->addNumber(QObject::tr("Bases"), was.bases, 1, mostBases);
    auto* gun = dialog->addChoice(QObject::tr("Gun"), labelled(charts, charts.guns), was.gun.text);
    auto* leader = dialog->addChoice(QObject::tr("Leader"), labelled<Leadership>(charts),
                                     nameOf(was.leader.value_or(Leadership::Ordinary)));
    auto* arrives = dialog->addText(QObject::tr("Arrives"), qs(toLine(was)[RosterColumn::Arrives]));
    arrives->setPlaceholderText(QObject::tr("A turn or a time; empty for the start"));
    auto* entry = dialog->addText(QObject::tr("Comes on at"), qs(was.entry));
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
        RosterLine line{{chosenIn(side), chosenIn(player), chosenIn(division),
                         name->text().toStdString(), chosenIn(kind), ifOpen(grade),
                         bases->isEnabled() ? std::to_string(bases->value()) : "", ifOpen(gun),
                         ifOpen(leader), notes->text().toStdString(), chosenIn(corps),
                         arrives->text().toStdString(), entry->text().toStdString(),
                         nameOf(was.morale), std::to_string(was.damage)}};
        if (!was.rating.empty() &&
            line[RosterColumn::Leader] == nameOf(was.leader.value_or(Leadership::Ordinary))) {
            line[RosterColumn::Leader] = was.rating;
        }
        return document.submit([=, unseen = hidden->isChecked()](const Game& game) {
            return id ? editUnitEntry(game, *id, line) : addUnitEntry(game, line, unseen);
        });
    });
}

void showUnitCard(GameDocument& document, UnitId id, const std::function<void()>& showStory,
                  QWidget* parent) {
    const Unit unit = *boardOf(document.game()).find(id);
    const Condition was = unit.condition;
    auto* dialog = new FormDialog(qs(unit.profile.name), QObject::tr("Set"), parent);
    const Charts& charts = chartsOf(document.game().charts());
    const Profile& profile = unit.profile;

    dialog->form().addRow(plainLabel(
        qs(join({join({fullNameOf(profile.formation()), profile.player}, " · "),
                 kindText(charts, profile) + " · " + stateText(charts, unit), profile.notes},
                "\n")),
        true));
    auto* morale =
        dialog->addChoice(QObject::tr("Morale"), labelled<Morale>(charts), nameOf(was.morale));
    auto* bases = dialog->addNumber(QObject::tr("Bases"), was.bases, 0, mostBases);
    auto* panic = dialog->addNumber(QObject::tr("Panic hits"), was.panicHits, 0, mostBases);
    auto* damage = dialog->addNumber(QObject::tr("Battery damage"), was.damage, 0, mostBases);
    auto* lost = dialog->add(QObject::tr("Hors de combat"), new QCheckBox);
    lost->setChecked(was.leaderLost);
    auto* saved = dialog->add(QObject::tr("Saved fire"), new QCheckBox);
    saved->setChecked(was.savedFire);
    dialog->form().setRowVisible(saved, profile.isArtillery());
    auto* hidden = dialog->add(QObject::tr("Hidden from the enemy"), new QCheckBox);
    hidden->setChecked(was.hidden);
    const QLineEdit* arrives = addArrival(*dialog, document.game(), {id});
    auto* reason = dialog->addText(QObject::tr("Reason"));
    for (QWidget* control : std::initializer_list<QWidget*>{morale, bases, panic}) {
        dialog->form().setRowVisible(control, !unit.profile.isLeader());
    }
    dialog->form().setRowVisible(damage, unit.profile.isArtillery());
    dialog->form().setRowVisible(lost, unit.profile.isLeader());
    const auto set = [=, &document]() -> Result<> {
        Condition now{*enumNamed<Morale>(chosenIn(morale)),
                      bases->value(),
                      damage->value(),
                      panic->value(),
                      saved->isChecked(),
                      lost->isChecked(),
                      hidden->isChecked(),
                      was.awaited,
                      was.arrives};
        if (!arrives->text().trimmed().isEmpty()) {
            ADJ_TRY(now, withArrival(document.game(), unit, now, arrives->text().toStdString()));
        }
        if (now == was) {
            return reason->text().trimmed().isEmpty()
                       ? Result<>()
                       : badInput(
                             "nothing is changed, so there is no entry for the reason to go in");
        }
        return document.submit([=, why = reason->text().toStdString()](const Game& game) {
            return setStateEntry(
                game, id, [&](Condition& state) { state.takeChanges(was, now); }, why);
        });
    };
    // What was entered on the card is set before another dialog takes its place.
    const auto addButton = [dialog, set](const QString& caption, const std::function<void()>& act,
                                         bool setsFirst = true) {
        QPushButton* button = dialog->buttons().addButton(caption, QDialogButtonBox::ActionRole);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, dialog, [=] {
            if (const auto done = setsFirst ? set() : Result<>(); !done) {
                dialog->showError(messageOf(done.error()));
                return;
            }
            dialog->reject();
            act();
        });
    };
    if (profile.isLeader() && was.leaderLost) {
        addButton(QObject::tr("Re&place him…"),
                  [&document, id, parent] { showSuccessorDialog(document, id, parent); });
    }
    addButton(QObject::tr("&Edit…"),
              [&document, id, parent] { showUnitDialog(document, id, parent); });
    addButton(QObject::tr("&Formation…"), [&document, formation = profile.formation(), parent] {
        showFormationDialog(document, formation, parent);
    });
    addButton(QObject::tr("Its s&tory"), showStory);
    addButton(
        QObject::tr("&Remove"),
        [&document, id, reason] {
            document.perform([id, why = reason->text().toStdString()](const Game& game) {
                return removeUnitEntry(game, id, why);
            });
        },
        false);
    dialog->run(set);
}

} // namespace adjutant::ui
