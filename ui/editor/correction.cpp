#include "ui/editor/correction.h"

#include "core/tables/display.h"
#include "core/tables/editing/pack_edit.h"
#include "ui/game/user_library.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>

namespace adjutant::ui {
namespace {

/// The values that the user has typed, or passed with Enter.
using Answers = std::map<CellRef, std::string>;

Result<Pack> withCorrected(Pack pack, const Answers& answers) {
    for (const auto& [cell, text] : answers) {
        const auto place = locate(pack, cell);
        if (!place) {
            return badInput("these charts have no {}", placeOf(cell));
        }
        ADJ_TRY(pack, withText(std::move(pack), *place, text));
    }
    return pack;
}

QString slipIn(const RuleSet& rules, const Pack& pack, const Answers& answers,
               const std::string& table) {
    Faults faults;
    const auto sound = withCorrected(pack, answers).and_then([&](const Pack& changed) {
        rules.compile(changed, faults);
        Faults inWords = faults;
        for (Fault& fault : inWords) {
            fault.where = labelled(changed, fault.where);
        }
        return firstError(inWords);
    });
    const auto slip =
        std::ranges::find(faults, table, [](const Fault& fault) { return fault.where.table; });
    if (!sound) {
        return messageOf(sound.error());
    }
    return slip == faults.end() ? QString() : QObject::tr("Warning: ") + qs(slip->text());
}

void placeUnder(QWidget& dialog, const QRect& area) {
    dialog.adjustSize();
    const QRect screen = dialog.parentWidget()->screen()->availableGeometry();
    dialog.move(std::max(screen.left(), std::min(area.left(), screen.right() - dialog.width())),
                std::min(area.bottom() + 2, screen.bottom() - dialog.height() * 3 / 2));
}

} // namespace

void showCorrection(GameDocument& document, const Correction& correction, QWidget* parent) {
    const RuleSet& rules = document.game().rules();
    const ChartSetPtr charts = document.game().charts();
    std::vector<CellRef> cells = correction.cells;
    std::erase_if(cells, [&](const CellRef& cell) { return !locate(charts->pack, cell); });
    if (cells.empty()) {
        return;
    }
    auto* dialog =
        new FormDialog(QObject::tr("Check against your sheet"), QObject::tr("Correct"), parent);
    const QStringList origins{
        QObject::tr("From the published text."),
        QObject::tr("Type the value on your sheet, or press Enter if the stand-in agrees."),
        QObject::tr("Entered or confirmed by you.")};
    dialog->form().addRow(
        plainLabel(origins[toInt(originOf(loadCharts(rules).value()->pack, charts->pack,
                                          *locate(charts->pack, cells.front())))],
                   true));
    const auto answers = std::make_shared<Answers>();
    QList<QLineEdit*> fields;
    for (const CellRef& cell : cells) {
        auto* field = fields.emplace_back(
            new QLineEdit(qs(editableText(charts->pack, *locate(charts->pack, cell)))));
        field->setAccessibleName(QObject::tr("Value of %1").arg(qs(placeInWords(*charts, cell))));
        dialog->form().addRow(plainLabel(qs(placeInWords(*charts, cell))), field);
        QObject::connect(field, &QLineEdit::textEdited, dialog, [=, &rules](const QString& text) {
            (*answers)[cell] = text.toStdString();
            dialog->showError(slipIn(rules, charts->pack, *answers, cell.table));
        });
    }
    fields.front()->selectAll();
    QCheckBox* keep = keepForNewGamesBox(document.game());
    auto* again = new QCheckBox(QObject::tr("Resolve entry %1 again with the same dice")
                                    .arg(toInt(correction.entry.value_or(EntryNumber{}))));
    again->setChecked(true);
    dialog->form().addRow(keep);
    dialog->form().addRow(again);
    again->setVisible(correction.entry.has_value());
    if (!correction.area.isNull()) {
        placeUnder(*dialog, correction.area);
    }
    dialog->run([=, &document]() -> Result<> {
        const qsizetype at = fields.size() == 1
                                 ? 0
                                 : fields.indexOf(qobject_cast<QLineEdit*>(dialog->focusWidget()));
        if (at >= 0) {
            (*answers)[cells[at]] = fields[at]->text().toStdString();
        }
        if (at >= 0 && at + 1 < fields.size()) {
            fields[at + 1]->setFocus(Qt::TabFocusReason);
            return fail(Cause::Cancelled, "on to the next value");
        }
        const ChartSetPtr before = document.game().charts();
        ADJ_CHECK(changeCharts(document, keep->isChecked() && !answers->empty(), [&](Pack pack) {
            return withCorrected(std::move(pack), *answers);
        }));
        if (correction.entry && again->isChecked() && document.game().charts() != before) {
            correction.resolveAgain(*correction.entry);
        }
        return {};
    });
}

} // namespace adjutant::ui
