#include "ui/own/rules/rules_editor.h"

#include "core/game/commands.h"
#include "core/rules/own/rosters.h"
#include "core/store/format.h"
#include "core/tables/files/bundle.h"
#include "core/tables/files/grid_text.h"
#include "core/tables/own_tables.h"
#include "ui/chart/trial_panel.h"
#include "ui/game/roster/roster_preview.h"
#include "ui/game/user_library.h"
#include "ui/own/add_chart_dialog.h"
#include "ui/own/rules/chart_page.h"
#include "ui/own/rules/game_pages.h"
#include "ui/widgets/clipboard.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace adjutant::ui {

namespace {

const std::string outlineSheet = "settings";

QPushButton* quietButton(const QString& caption) {
    auto* button = new QPushButton(caption);
    button->setAutoDefault(false);
    return button;
}

bool isToCheck(const Fault& fault) {
    return fault.severity != Severity::Notice;
}

} // namespace

RulesEditor::RulesEditor(GameDocument& document, QWidget* parent)
    : QDialog(parent), document_(document),
      draft_(document.game().rules(), document.game().charts()->pack),
      isWholeGame_(document.game().rules().charts().empty()), pages_(new QListWidget),
      scroller_(new QScrollArea), trialColumn_(new QWidget), trialNote_(plainLabel({}, true)),
      trial_(new TrialPanel), check_(quietButton({})), message_(plainLabel({}, true)),
      keep_(keepForNewGamesBox(document.game())) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rules of the game"));
    resize(parent->window()->size());
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFixedWidth(em(this) * 9);
    pages_->setSpacing(2);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    auto* left = new QVBoxLayout;
    left->addWidget(pages_, 1);
    left->addWidget(makeAddButton());
    auto* right = new QVBoxLayout(trialColumn_);
    right->setContentsMargins(0, 0, 0, 0);
    right->addWidget(trialNote_, 0, Qt::AlignTop);
    right->addWidget(trial_, 1);
    trialColumn_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* across = new QHBoxLayout;
    across->addLayout(left);
    across->addWidget(scroller_, 4);
    across->addWidget(trialColumn_, 3);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(makeHead());
    whole->addLayout(across, 1);
    addAction(tr("Undo"), QKeySequence::Undo, &draft_.undoStack(), &QUndoStack::undo);
    addAction(tr("Redo"), QKeySequence::Redo, &draft_.undoStack(), &QUndoStack::redo);
    // Queued, as the control that made the change may go with it.
    connect(&draft_, &PackDraft::changed, this, &RulesEditor::refresh, Qt::QueuedConnection);
    connect(pages_, &QListWidget::currentRowChanged, this, &RulesEditor::showPage);
    connect(trial_, &TrialPanel::tableChanged, this, [this](const Table& table) {
        Pack filled = draft_.pack();
        filled.tables[table.name] = table;
        draft_.change(tr("the cell"), std::move(filled));
    });
    refresh();
}

QLayout* RulesEditor::makeHead() {
    auto* head = new QHBoxLayout;
    QPushButton* save = quietButton(tr("&Save as"));
    save->setMenu(new QMenu(save));
    save->menu()->addAction(tr("One file for a &friend…"), this, [this] { saveAs(bundleEnding); });
    save->menu()->addAction(tr("A &workbook, to edit in a spreadsheet…"), this,
                            [this] { saveAs(workbookEnding); });
    QPushButton* cancel = quietButton(tr("Cancel"));
    QPushButton* undo = quietButton(tr("&Undo"));
    undo->setEnabled(false);
    connect(undo, &QPushButton::clicked, &draft_.undoStack(), &QUndoStack::undo);
    connect(&draft_.undoStack(), &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    QPushButton* done = quietButton(tr("&Done"));
    message_->setAccessibleName(tr("Message"));
    check_->setAccessibleName(tr("Things to check"));
    // A club's saved Republic set is changed in the editor of its charts.
    keep_->setChecked(isWholeGame_);
    head->addWidget(message_, 1);
    for (QWidget* control :
         std::initializer_list<QWidget*>{check_, undo, keep_, save, cancel, done}) {
        head->addWidget(control);
    }
    keep_->setVisible(isWholeGame_);
    keep_->setText(tr("Keep for new games"));
    connect(check_, &QPushButton::clicked, this, &RulesEditor::showFirstFault);

    connect(cancel, &QPushButton::clicked, this, &RulesEditor::reject);
    connect(done, &QPushButton::clicked, this, &RulesEditor::accept);
    return head;
}

QPushButton* RulesEditor::makeAddButton() {
    QPushButton* add = quietButton(tr("&Add a chart"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    menu->addAction(tr("From what I have &copied"), this, &RulesEditor::addCopied);
    for (const auto& [caption, kind] : {std::pair(tr("A roll on a &table"), own::Starter::Table),
                                        {tr("One side &against the other"), own::Starter::Opposed},
                                        {tr("A &handful of dice"), own::Starter::Pool}}) {
        menu->addAction(caption, this, [this, starter = own::starterChart(kind)] {
            addChart(starter.first, starter.second);
        });
    }
    return add;
}

void RulesEditor::addChart(own::Proposal proposal, const Table& table) {
    proposal.label =
        nameOr(proposal.label, fmt::format("Chart {}", ownChartIds(draft_.pack()).size() + 1));
    const ChartId id = own::freeId(draft_.pack(), proposal.label, draft_.rules().takenIds());

    draft_.change(tr("the new chart"), own::withChart(draft_.pack(), id, proposal, table));
    showNewChart(id);
}

void RulesEditor::showNewChart(const ChartId& chart) {
    showChart(chart);
    if (auto* name = page_->findChild<QLineEdit*>()) {
        name->setFocus();
        name->selectAll();
    }
}

/// A clean table goes straight to its page. Anything in doubt is shown first.
void RulesEditor::addCopied() {
    const auto sheet = readWorkbook(clipboardBytes()).and_then([this](const Workbook& book) {
        return readSheets(draft_.rules(), draft_.pack(), book);
    });
    const ImportTrial trial = sheet && sheet->pieces.size() == 1
                                  ? tryImport(draft_.rules(), draft_.pack(), *sheet)
                                  : ImportTrial{};
    if (!trial.findings.empty() && trial.findings[0].isSettled() &&
        trial.findings[0].notices.empty()) {
        draft_.change(tr("the new chart"), trial.pack);
        showNewChart(trial.findings[0].chart);
        return;
    }
    auto* dialog = new AddChartDialog(
        document_.game(), draft_.pack(), {shownSheet_},
        [this](const PackChange& change) {
            return change(draft_.pack()).map([this](Pack pack) {
                draft_.change(tr("the sheet"), std::move(pack));
            });
        },
        this);
    connect(dialog, &AddChartDialog::added, this, &RulesEditor::showChart);
    dialog->open();
}

void RulesEditor::proposeFrom(std::string roster) {
    Faults unheard;
    Pack pack = draft_.pack();
    const auto proposed =
        own::proposeStats(*own::readRulebook(pack, {}, {}, nullptr, unheard), roster);
    if (!proposed) {
        tell(tr("Copy the units with their headings first. %1").arg(messageOf(proposed.error())));
        return;
    }
    roster_ = std::move(roster);
    Strings names;
    for (const Row& row : proposed->rows) {
        Table& stats = own::tableToEdit(pack, statsTable);
        stats.rows.emplace_back(row).resize(stats.headings.size());
        names.push_back(row.front().text);
    }
    draft_.change(tr("the stats"), std::move(pack));
    choose(statsTable);
    tell((names.empty() ? QString()
                        : tr("Taken from the columns: %1. Check each. ").arg(qs(listed(names)))) +
         tr("The units join when you press Done."));
}

void RulesEditor::showChart(const ChartId& chart) {
    listPages();
    choose(chart.text);
}

std::string RulesEditor::chosenSheet() const {
    return pages_->currentItem() == nullptr
               ? ""
               : pages_->currentItem()->data(Qt::UserRole).toString().toStdString();
}

void RulesEditor::choose(const std::string& sheet) {
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole) == qs(sheet)) {
            pages_->setCurrentRow(row);
        }
    }
}

void RulesEditor::listPages() {
    const std::string chosen = chosenSheet();
    const QSignalBlocker samePage(pages_);
    pages_->clear();
    const auto add = [this](const QString& caption, const std::string& sheet) {
        const bool isFaulty = std::ranges::any_of(draft_.faults(), [&](const Fault& fault) {
            return isToCheck(fault) &&
                   (fault.where.table == sheet || fault.where.table == modifiersTableOf(sheet) ||
                    (fault.where.table == chartIndex && fault.where.row == sheet));
        });
        (new QListWidgetItem(caption + (isFaulty ? " !" : ""), pages_))
            ->setData(Qt::UserRole, qs(sheet));
    };
    if (isWholeGame_) {
        add(tr("Sides and phases"), outlineSheet);
    }
    // A chart of an older set may have either name.
    const Strings charts = ownChartIds(draft_.pack());
    for (const auto& [caption, sheet] :
         {std::pair(tr("What units have"), statsTable), {tr("Types of unit"), typesTable}}) {
        if (std::ranges::count(charts, sheet) == 0) {
            add(caption, sheet);
        }
    }
    auto* heading = new QListWidgetItem(tr("Charts"), pages_);
    heading->setFlags({});
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setForeground(coloursFor(palette()).quiet);
    for (const std::string& chart : charts) {
        add(qs(tableTitle(draft_.pack(), chart)), chart);
    }
    pages_->setCurrentRow(0);
    choose(chosen);
}

void RulesEditor::showPage() {
    const std::string sheet = chosenSheet();
    const bool isChart = std::ranges::count(ownChartIds(draft_.pack()), sheet) > 0;
    if (std::exchange(shownSheet_, sheet) != sheet || page_ == nullptr) {
        if (QWidget* former = scroller_->takeWidget()) {
            former->hide();
            former->deleteLater();
        }
        if (isChart) {
            auto* chart = new ChartPage(draft_, {sheet});
            connect(chart, &ChartPage::removalAsked, this, [this, sheet] {
                pages_->setFocus();
                tell(tr("%1 is removed. Undo brings it back.")
                         .arg(qs(tableTitle(draft_.pack(), sheet))));
                draft_.change(tr("the removal"), own::withoutChart(draft_.pack(), {sheet}));
            });
            page_ = chart;
        } else if (sheet == statsTable) {
            auto* stats = new StatsPage(draft_, isWholeGame_);
            connect(stats, &StatsPage::pasteAsked, this, [this] { proposeFrom(clipboardBytes()); });
            page_ = stats;
        } else {
            page_ = sheet == typesTable ? static_cast<RulesPage*>(new TypesPage(draft_))
                                        : new OutlinePage(draft_);
        }
        connect(page_, &RulesPage::told, this, &RulesEditor::tell);
        scroller_->setWidget(page_);
    }
    // What can be read of a draft with faults still says how each line was taken.
    Pack pack = draft_.pack();
    Faults unheard;
    const RuleSet& rules = draft_.rules();
    page_->present(draft_.charts()
                       ? draft_.charts()->rulebook
                       : own::readRulebook(pack, rules.stats(*document_.game().charts()),
                                           rules.takenIds(), rules.targets(), unheard));
    trialColumn_->setVisible(isChart);
    tryOut();
}

void RulesEditor::tryOut() {
    const bool works =
        draft_.charts() && draft_.charts()->rulebook->chart({shownSheet_}) != nullptr;
    trial_->setVisible(works);
    trialNote_->setText(works ? tr("Try it. Nothing is logged.")
                              : tr("It can be tried once the things to check are mended."));
    if (!works) {
        return;
    }
    Game game = document_.game().with({.kind = EntryKind::Charts, .charts = draft_.charts()});
    if (const Roster roster = roster_.empty() ? Roster{} : own::rosters().read(game, roster_, {});
        roster.join && roster.check()) {
        game.addDraft(roster.join(game, false).value());
    }
    trial_->present(std::move(game), {shownSheet_});
}

void RulesEditor::refresh() {
    listPages();
    showPage();
    const auto count = static_cast<int>(std::ranges::count_if(draft_.faults(), isToCheck));
    check_->setText(tr("%1 to check").arg(qs(counted(count, "thing"))));
    check_->setVisible(count > 0);
}

void RulesEditor::showFirstFault() {
    const Faults& faults = draft_.faults();
    const auto fault = std::ranges::find_if(
        faults, hasErrors(faults) ? [](const Fault& each) { return each.isError(); } : isToCheck);
    if (fault == faults.end()) {
        return;
    }
    const Strings charts = ownChartIds(draft_.pack());
    std::string sheet = fault->where.table == chartIndex ? fault->where.row : fault->where.table;
    for (const std::string& chart : charts) {
        sheet = sheet == modifiersTableOf(chart) ||
                        (sheet == keyTable && std::ranges::count(charts, shownSheet_) == 0)
                    ? chart
                    : sheet;
    }
    choose(sheet);
    tell(qs(
        capitalized(join({tableTitle(draft_.pack(),
                                     fault->where.table == chartIndex ? sheet : fault->where.table),
                          fault->where.table == chartIndex ? "" : fault->where.row}) +
                    ": " + fault->message)));
}

void RulesEditor::tell(const QString& text) {
    message_->setText(text);
}

void RulesEditor::saveAs(std::string_view ending) {
    pages_->setFocus();
    if (!draft_.charts()) {
        showFirstFault();
        return;
    }
    const std::string title = draft_.charts()->info.title;
    const auto saved =
        askFileToSave(this, tr("Save the rules"), qs(fileNameFor(title)), qs(ending),
                      ending == bundleEnding ? tr("Adjutant rules") : tr("Workbooks"))
            .and_then([&](const Path& path) {
                return exportCharts(path, draft_.rules().id(), title, draft_.charts()->pack);
            });
    tell(saved ? tr("Saved. Whoever drops that file on Adjutant is offered a game of it.")
               : (saved.error().cause == Cause::Cancelled ? QString() : messageOf(saved.error())));
}

void RulesEditor::accept() {
    // What is being typed counts.
    pages_->setFocus();
    const ChartSetPtr charts = draft_.charts();
    if (!charts) {
        showFirstFault();
        return;
    }
    const Strings dropped = statsDropped(document_.game(), *charts);
    if (!dropped.empty() &&
        !confirm(this,
                 tr("The game has values of %1 that these rules no longer hold, as a stat or one "
                    "of its words is gone or has another name. Those values are lost, and the "
                    "starting value takes their place. Go on?")
                     .arg(qs(listed(dropped))),
                 tr("Go on"))) {
        return;
    }
    if (const auto done = changeCharts(document_, charts, {}, Dropping::Agreed); !done) {
        tell(messageOf(done.error()));
        return;
    }
    if (keep_->isChecked() && !draft_.undoStack().isClean()) {
        document_.report(
            changeOwnSet(document_.game(), [&](const Pack& /*former*/) { return charts->pack; }));
    }
    if (!roster_.empty()) {
        showRosterPreview(document_, roster_, parentWidget());
    }
    QDialog::accept();
}

void RulesEditor::reject() {
    pages_->setFocus();
    if (draft_.undoStack().isClean() ||
        confirm(this, tr("Leave the rules as they were, without your changes?"), tr("Leave"))) {
        QDialog::reject();
    }
}

} // namespace adjutant::ui
