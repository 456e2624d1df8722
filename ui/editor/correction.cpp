#include "ui/editor/correction.h"

#include "core/charts/display.h"
#include "core/charts/pack_edit.h"
#include "ui/game/user_library.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>

namespace adjutant::ui {
namespace {

Result<Pack> withCorrected(Pack pack, const CellRef& cell, const std::string& text) {
    const auto place = locate(pack, cell);
    if (!place) {
        return badInput("these charts have no {}", placeOf(cell));
    }
    return withText(std::move(pack), *place, text);
}

Result<ChartSetPtr> corrected(const RuleSet& rules, const Pack& pack, const CellRef& cell,
                              const std::string& text, Faults& faults) {
    ADJ_TRY(Pack changed, withCorrected(pack, cell, text));
    ChartSetPtr charts = rules.compile(std::move(changed), faults);
    ADJ_CHECK(firstError(faults));
    return charts;
}

} // namespace

void showCorrection(GameDocument& document, const Correction& correction, QWidget* parent) {
    const RuleSet& rules = document.game().rules();
    const ChartSetPtr charts = document.game().charts();
    const auto place = locate(charts->pack, correction.cell);
    if (!place) {
        return;
    }
    auto* dialog = new FormDialog(QObject::tr("Correct a value"), QObject::tr("Correct"), parent);
    const QStringList origins{
        QObject::tr("From the published text."),
        QObject::tr("A stand-in. Type the value on your sheet, or press Enter if it agrees."),
        QObject::tr("Entered or confirmed by you.")};
    dialog->form().addRow(plainLabel(
        qs(placeInWords(*charts, correction.cell)) + "\n" +
            origins[toInt(originOf(loadCharts(rules).value()->pack, charts->pack, *place))],
        true));
    QLineEdit* value =
        dialog->addText(QObject::tr("Value"), qs(editableText(charts->pack, *place)));
    value->selectAll();
    QCheckBox* keep = keepForNewGamesBox(rules);
    auto* again = new QCheckBox(QObject::tr("Resolve entry %1 again with the same dice")
                                    .arg(toInt(correction.entry.value_or(EntryNumber{}))));
    for (QCheckBox* box : {keep, again}) {
        box->setChecked(true);
        dialog->form().addRow(box);
    }
    again->setVisible(correction.entry.has_value());

    QObject::connect(value, &QLineEdit::textEdited, dialog, [=, &rules](const QString& text) {
        Faults faults;
        const auto tried =
            corrected(rules, charts->pack, correction.cell, text.toStdString(), faults);
        const auto slip = std::ranges::find(faults, correction.cell.table,
                                            [](const Fault& fault) { return fault.where.table; });
        dialog->showError(
            !tried
                ? messageOf(tried.error())
                : (slip == faults.end() ? QString() : QObject::tr("Warning: ") + qs(slip->text())));
    });
    if (!correction.area.isNull()) {
        dialog->adjustSize();
        const QRect screen = parent->screen()->availableGeometry();
        dialog->move(
            std::max(screen.left(),
                     std::min(correction.area.left(), screen.right() - dialog->width())),
            std::min(correction.area.bottom() + 2, screen.bottom() - dialog->height() * 3 / 2));
    }
    dialog->run([=, &document]() -> Result<> {
        const ChartSetPtr before = document.game().charts();
        ADJ_CHECK(changeCharts(document, keep->isChecked(), [&](Pack pack) {
            return withCorrected(std::move(pack), correction.cell, value->text().toStdString());
        }));
        if (correction.entry && again->isChecked() && document.game().charts() != before) {
            correction.resolveAgain(*correction.entry);
        }
        return {};
    });
}

} // namespace adjutant::ui
