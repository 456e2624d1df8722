#include "core/republic/text/describe.h"
#include "ui/game/panel.h"
#include "ui/republic/controls.h"
#include "ui/widgets/qt_text.h"

#include <QLabel>

namespace adjutant::ui {
using namespace republic;

namespace {

std::string initials(const std::string& words) {
    QString letters;
    for (const QString& word : qs(words).split(' ', Qt::SkipEmptyParts)) {
        letters += word.front().toUpper();
    }
    return letters.toStdString();
}

void addOpenAssaults(Controls& controls) {
    RulingPanelModel& model = controls.model();
    const auto current = [&] {
        return model.request().continues ? std::to_string(toInt(*model.request().continues)) : "";
    };
    auto* open = controls.choice(QObject::tr("Assault"), {}, current, [&](const std::string& id) {
        if (id.empty()) {
            model.startAfresh();
        } else if (auto next =
                       nextRoundOf(model.charts(), model.board(), EntryNumber{std::stoi(id)})) {
            model.load(std::move(*next));
        }
    });
    const auto choices = [&] {
        std::vector<Choice> all{{"", QObject::tr("New assault")}};
        for (const auto& [number, assault] : model.board().assaults()) {
            if (!assault.goesOn) {
                continue;
            }
            const std::string& lead = assault.record->names.actor;
            const int round = std::get<AssaultResult>(assault.record->ruled->outcome).rounds + 1;
            all.push_back(
                {std::to_string(toInt(number)),
                 QObject::tr("Round %1: %2")
                     .arg(QString::number(round),
                          lead.empty() ? QObject::tr("entry %1").arg(toInt(number)) : qs(lead))});
        }
        return all;
    };
    controls.onRefresh([open, choices, current] {
        open->setChoices(choices());
        open->setChosen(current());
    });
    controls.addRow({}, open,
                    [&model, choices] { return choices().size() > 1 && !model.amending(); });
}

void addColumnRow(Controls& controls, Assault& assault) {
    const Charts& charts = controls.charts();
    std::vector<Choice> columns;
    for (const AssaultColumn& column : charts.assaultColumns) {
        const auto note = charts.labels.note(column.id.text);
        columns.push_back({column.id.text, qs(charts.labels.of(column.id)),
                           qs(note.value.empty() ? "" : note.mark(note.value))});
    }
    controls.onMend([&assault, columns] {
        if (std::ranges::count(columns, assault.column.text, &Choice::id) == 0) {
            assault.column.text = columns.at(columns.size() / 2).id;
        }
    });
    auto* row = controls.choice(
        QObject::tr("Column"), columns, [&] { return assault.column.text; },
        [&](const std::string& id) { assault.column.text = id; });
    controls.addRow({}, row);
}

void addSide(Controls& controls, QBoxLayout& parent, AssaultSide& side, Role role) {
    const QString name = role == Role::Actor ? QObject::tr("Attacker") : QObject::tr("Defender");
    const Participants& participants = controls.model().request().participants;
    auto* column = new QVBoxLayout;
    parent.addLayout(column, 1);
    QLabel* title = plainLabel(name);
    scaleText(title, 1.1, true);
    column->addWidget(title);
    controls.startForm(*column, BigButton::Look::Compact);
    controls.addRow({}, controls.unitPicker(name, role, true),
                    [&controls, role] { return controls.hasUnitsFor(role); });
    controls.addTroopRows(side.troops,
                          role == Role::Actor ? participants.actors : participants.targets, name);
    controls.addRow({}, controls.modifiers(side.picks, name));
    column->addStretch();
}

} // namespace

void layOutAssault(Controls& controls, QVBoxLayout& body) {
    auto& assault = controls.model().as<Assault>();
    const Charts& charts = controls.charts();
    controls.startForm(body, BigButton::Look::Compact);
    addOpenAssaults(controls);
    addColumnRow(controls, assault);

    auto* across = new QHBoxLayout;
    body.addLayout(across);
    addSide(controls, *across, assault.attacker, Role::Actor);
    auto* middle = new QVBoxLayout;
    across->addLayout(middle);
    addSide(controls, *across, assault.defender, Role::Target);

    std::vector<Choice> arms;
    for (const Arm arm : valuesOf<Arm>()) {
        arms.push_back({nameOf(arm), qs(charts.labels.of(nameOf(arm)))});
    }
    auto* manner = new QHBoxLayout;
    manner->addWidget(controls.choice(
                          QObject::tr("Arm"), arms, [&] { return nameOf(assault.arm); },
                          [&](const std::string& id) { assault.arm = *enumNamed<Arm>(id); }),
                      1);
    QWidget* allOut = controls.tick(QObject::tr("All-out"), assault.allOut);
    controls.panel().offerCorrection(allOut, charts.settings.allOutLoser.ref);
    manner->addWidget(allOut);
    middle->addLayout(manner);

    const auto pick = [&](const CellRef& cell) {
        if (findById("column", charts.assaultColumns, AssaultColumnId{cell.column})) {
            assault.column.text = cell.column;
        }
    };
    ChartGrid* table = controls.grid("assault", {}, pick, [&] {
        return std::vector<CellRef>{{"assault", "", assault.column.text}};
    });
    table->setRowScale(1.35);
    controls.onRefresh([&, table, drawn = std::optional<Arm>()]() mutable {
        if (std::exchange(drawn, assault.arm) == assault.arm) {
            return;
        }
        Strings columns = idsOf(charts.assaultColumns);
        columns.push_back(nameOf(assault.arm));
        DisplayTable shown = displayTable(charts, "assault", columns);
        // The buttons above carry the columns' full names.
        for (DisplayCell& heading : shown.front()) {
            if (!enumNamed<Arm>(heading.ref.column)) {
                heading.text = initials(heading.text) + (heading.standIn ? "?" : "");
            }
        }
        table->setTable(std::move(shown));
    });
    middle->addWidget(table);
    middle->addStretch();
}

} // namespace adjutant::ui
