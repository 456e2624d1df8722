#include "ui/own/own_rules_ui.h"

#include "core/rules/own/board.h"
#include "core/rules/own/rosters.h"
#include "core/rules/own/rules.h"
#include "ui/chart/units_view.h"
#include "ui/game/user_library.h"
#include "ui/own/own_unit_dialogs.h"
#include "ui/own/rules/rules_editor.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace adjutant::ui {

QWidget* OwnRulesUi::makeUnitsView() {
    return makeBoard(
        [this](UnitId id) { return own::boardOf(document().game().board()).find(id)->notes; });
}

/// Any other table is taken for a chart.
bool OwnRulesUi::importFile(const Path& path) {
    const Roster roster =
        own::rosters().read(document().game(), readFile(path, largestRoster).value_or(""), {});
    const auto has = [&](const char* field) {
        return std::ranges::count(roster.columns, FieldId{field},
                                  [](const auto& column) { return column.second; }) > 0;
    };
    return has("side") && has("name") && RuleSetUi::importFile(path);
}

void OwnRulesUi::bringUnits(std::string bytes) {
    if (own::proposeStats(*document().game().charts()->rulebook, bytes)
            .value_or(Table{})
            .rows.empty()) {
        RuleSetUi::bringUnits(std::move(bytes));
        return;
    }
    auto* editor = new RulesEditor(document(), window());
    editor->proposeFrom(std::move(bytes));
    editor->open();
}

void OwnRulesUi::clickUnit(UnitId id, bool joins) {
    if (const auto unit = document().game().board().unit(id); unit && unit->awaited) {
        showCard(id);
    } else {
        pickUnit(id, joins);
    }
}

void OwnRulesUi::showCard(UnitId id) {
    if (const auto unit = document().game().board().unit(id)) {
        showOwnUnitCard(
            document(), id, [this, id, name = qs(unit->name)] { Q_EMIT storyAsked(name, id); },
            window());
    }
}

void OwnRulesUi::addUnit() {
    if (!maySeeUnits()) {
        return;
    }
    showNewOwnUnit(document(), [this](UnitId id) { showCard(id); }, window());
}

void OwnRulesUi::addChartActions(QMenu& menu) {
    menu.addAction(tr("&Sides and phases…"), this, [this, parent = menu.parentWidget()] {
        showOutlineDialog(document(), parent->window());
    });
}

void showOutlineDialog(GameDocument& document, QWidget* parent) {
    const ChartSet& charts = *document.game().charts();
    Strings labels;
    for (const Phase& phase : charts.phases) {
        labels.push_back(charts.labels.of(phase.id));
    }
    auto* dialog = new FormDialog(QObject::tr("Sides and phases"), QObject::tr("Keep"), parent);
    const QLineEdit* title =
        dialog->addText(QObject::tr("Name of the rules"), qs(charts.info.title));
    const QLineEdit* sides =
        dialog->addText(QObject::tr("Sides"), qs(join(document.game().board().sides(), "; ")));
    QLineEdit* phases =
        dialog->addText(QObject::tr("Phases of a side's turn"), qs(join(labels, "; ")));
    phases->setPlaceholderText(QObject::tr("Move; Fire; Melee"));
    phases->setMinimumWidth(em(dialog) * 22);
    QCheckBox* keep = keepForNewGamesBox(document.game());
    dialog->form().addRow(keep);
    dialog->run([=, &document] {
        return changeCharts(document, keep->isChecked(), [&](Pack pack) {
            return own::withOutline(std::move(pack), oneLine(title->text().toStdString()),
                                    oneLine(sides->text().toStdString()),
                                    split(oneLine(phases->text().toStdString()), ";,"));
        });
    });
}

} // namespace adjutant::ui
