#include "ui/share/my_units_dialog.h"

#include "core/game/views/report_maker.h"
#include "core/game/views/unit_views.h"
#include "core/game/views/view.h"
#include "ui/game/change_form.h"
#include "ui/game/curtain.h"
#include "ui/share/qr_picture.h"
#include "ui/widgets/qt_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace adjutant::ui {

namespace {

/// The side's own line comes first, for its points.
void listUnits(QTreeWidget& list, const Game& game, const std::string& side) {
    const QVariant current =
        list.currentItem() == nullptr ? QVariant() : list.currentItem()->data(0, Qt::UserRole);
    const QSignalBlocker quiet(list);
    list.clear();
    const auto add = [&](UnitId id, const QStringList& cells) {
        auto* item = new QTreeWidgetItem(&list, cells);
        item->setData(0, Qt::UserRole, toInt(id));
        if (current == toInt(id) || list.currentItem() == nullptr) {
            list.setCurrentItem(item);
        }
    };
    Strings figures;
    for (const Stat& stat : game.stats()) {
        if (const auto value = game.board().stat({stat.id, {}, side})) {
            figures.push_back(lowercase(stat.name) + " " + stat.text(*value));
        }
    }
    add({}, {qs(side), {}, qs(join(figures))});
    for (const UnitView& unit : viewUnits(game, Viewer::ofSide(side))) {
        if (unit.side == side) {
            add(unit.id, {qs(unit.name), qs(unit.kind), qs(join({unit.state, unit.notes}, " · "))});
        }
    }
}

QWidget* unitsPage(GameDocument& document, const std::string& side) {
    auto* page = new QWidget;
    auto* list = new QTreeWidget;
    list->setAccessibleName(QObject::tr("My units"));
    list->setHeaderLabels(
        {QObject::tr("Unit"), QObject::tr("What it is"), QObject::tr("How it stands")});
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->setRootIsDecorated(false);
    list->setMinimumSize(em(page) * 36, em(page) * 14);
    auto* form = new ChangeForm(document, Seat{side});
    QLabel* notes = plainLabel({}, true);
    notes->setAccessibleName(QObject::tr("My notes"));
    auto* column = new QVBoxLayout(page);
    column->addWidget(list, 1);
    column->addWidget(form);
    column->addWidget(notes);
    const auto follow = [=] {
        const UnitId id{list->currentItem()->data(0, Qt::UserRole).toInt()};
        form->setHolder({.unit = id, .side = id == UnitId{} ? side : ""});
    };
    const auto refresh = [=, &document] {
        listUnits(*list, document.game(), side);
        Strings lines = notesFor(document.game(), side);
        for (const OwedCheck& check : asSteps(viewOwed(document.game(), Viewer::ofSide(side)))) {
            lines.push_back(check.side == side ? "Owed: " + check.text : "");
        }
        notes->setText(qs(join(lines, "\n")));
        follow();
    };
    QObject::connect(list, &QTreeWidget::currentItemChanged, form, follow);
    QObject::connect(list, &QTreeWidget::itemClicked, form, qOverload<>(&QWidget::setFocus));
    QObject::connect(&document, &GameDocument::grew, page, refresh, Qt::QueuedConnection);
    refresh();
    return page;
}

} // namespace

void showMyUnits(GameDocument& document, const std::map<Seat, std::string>& links,
                 QWidget* parent) {
    auto* dialog = new FormDialog(QObject::tr("My units"), QObject::tr("Done"), parent);
    whenAlone(dialog, document.game().board().sides(),
              [&document, dialog, links](const std::string& side) {
                  auto* tabs = new QTabWidget;
                  tabs->addTab(unitsPage(document, side), QObject::tr("Units"));
                  for (const auto& [seat, link] : links) {
                      if (seat.side == side) {
                          QLabel* code = plainLabel();
                          code->setAccessibleName(QObject::tr("QR code"));
                          code->setAccessibleDescription(qs(link));
                          code->setAlignment(Qt::AlignCenter);
                          code->setPixmap(qrPicture(link, em(dialog) * 18));
                          tabs->addTab(code, withoutMnemonic(
                                                 QObject::tr("Code of %1").arg(qs(seat.title()))));
                      }
                  }
                  dialog->form().addRow(tabs);
                  dialog->buttons().button(QDialogButtonBox::Cancel)->hide();
              });
    dialog->run([] { return Result<>(); });
}

} // namespace adjutant::ui
