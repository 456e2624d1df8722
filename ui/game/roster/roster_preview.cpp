#include "ui/game/roster/roster_preview.h"

#include "core/game/commands.h"
#include "core/game/ledger/roster_update.h"
#include "core/game/rosters.h"
#include "ui/game/curtain.h"
#include "ui/game/roster/roster_model.h"
#include "ui/widgets/dialogs/encoding_box.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QTableView>

namespace adjutant::ui {
namespace {

/// Offers a field's choices as they are typed.
class ChoiceCompleter : public QStyledItemDelegate {
public:
    explicit ChoiceCompleter(RosterModel* model) : QStyledItemDelegate(model), model_(*model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        QStringList labels;
        for (const std::string& id : model_.fieldAt(index.column()).choices) {
            labels << model_.labelOf(id);
        }
        auto* editor = new QLineEdit(parent);
        editor->setCompleter(new QCompleter(labels, editor));
        editor->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        editor->completer()->setCompletionMode(QCompleter::InlineCompletion);
        return editor;
    }

private:
    const RosterModel& model_;
};

class RosterPreview : public FormDialog {
public:
    RosterPreview(GameDocument& document, std::string bytes, QWidget* parent)
        : FormDialog(QObject::tr("Import units"), QObject::tr("Import"), parent),
          document_(document), rosters_(*document.game().rules().rosters()),
          bytes_(std::move(bytes)), fields_(rosters_.fields(*document.game().charts())),
          model_(new RosterModel(fields_, document.game().charts()->labels, this)) {
        resize(QSize(em(this) * 72, em(this) * 40).boundedTo(screen()->availableSize() * 0.94));
        layOut();
        recall();
        updates_->setChecked(document.game().hasUmpire() &&
                             !document.game().board().unitIds().empty() &&
                             !readUpdate(document.game(), bytes_, choices_).known.empty());
        form().setRowVisible(updates_, updates_->isChecked());
        read();
        addColumnBoxes();
        form().setRowVisible(encoding_, model_->table().encodingInDoubt);
        std::ranges::for_each(model_->table().tabs,
                              [this](const std::string& tab) { tab_->addItem(qs(tab)); });
        tab_->setCurrentText(qs(model_->table().tab));
        form().setRowVisible(tab_, tab_->count() > 1);
        // Queued, as the editor or box that asked may go with the old reading.
        const auto reread = [this] {
            QMetaObject::invokeMethod(this, [this] { read(); }, Qt::QueuedConnection);
        };
        connect(model_, &RosterModel::mended, this,
                [this, reread](int line, const FieldId& field, const std::string& text) {
                    choices_.mended[{line, field}] = text;
                    reread();
                });
        connect(encoding_, &QComboBox::currentIndexChanged, this, &RosterPreview::read);
        connect(tab_, &QComboBox::currentTextChanged, this, [this](const QString& tab) {
            // What was mended belongs to the lines of the other tab.
            choices_.file.tab = tab.toStdString();
            choices_.mended.clear();
            choices_.leftOut.clear();
            read();
            addColumnBoxes();
        });
        connect(fillDown_, &QCheckBox::toggled, this, &RosterPreview::read);
        connect(updates_, &QCheckBox::toggled, this, &RosterPreview::read);
        connect(start_, &QLineEdit::textChanged, this, &RosterPreview::read);
        connect(faults_, &QListWidget::currentRowChanged, this, &RosterPreview::goToFault);
    }

    Result<> submit() {
        read();
        ADJ_CHECK(model_->table().check());
        if (model_->table().needsStart) {
            return badInput("say at what time turn 1 is");
        }
        std::vector<Command> commands;
        if (const Options options = scenarioAsked(); options.has("start") || options.has("title")) {
            ADJ_CHECK(scenarioEntry(document_.game(), options));
            commands.emplace_back(
                [options](const Game& game) { return scenarioEntry(game, options); });
        }
        commands.emplace_back([&rosters = rosters_, bytes = bytes_, choices = choices_,
                               updates = updates_->isChecked(),
                               hidden = hidden_->isChecked()](const Game& game) {
            const Roster roster = updates ? readUpdate(game, bytes, choices).roster
                                          : rosters.read(game, bytes, choices);
            return roster.check().and_then([&] { return roster.join(game, hidden); });
        });
        ADJ_CHECK(document_.submitTogether(commands));
        remember();
        return {};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // Enter ends the typing in a cell or a box; it must not also import.
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            FormDialog::keyPressEvent(event);
        } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
            accept();
        }
    }

private:
    static QListWidget* sentenceList(const QString& name) {
        auto* list = new QListWidget;
        list->setAccessibleName(name);
        list->setWordWrap(true);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setFixedHeight(em(list) * 13 / 2);
        return list;
    }

    void layOut() {
        form().addRow(summary_);
        add(QObject::tr("Encoding"), encoding_);
        add(QObject::tr("Tab"), tab_);
        new FlowLayout(columns_, 8);
        new FlowLayout(questions_, 8);
        form().addRow(QObject::tr("Columns"), columns_);
        form().addRow(QObject::tr("To settle"), questions_);
        add(QObject::tr("Turn 1 is at"), start_)
            ->setPlaceholderText(
                QObject::tr("Such as 10:00. It turns the times of arrival into turns"));
        form().setRowVisible(start_, false);
        form().addRow(fillDown_);
        form().addRow(updates_);
        form().addRow(units_);
        form().addRow(QString(), bringBack_);
        bringBack_->setAutoDefault(false);
        auto* lists = new QHBoxLayout;
        lists->addWidget(faults_);
        lists->addWidget(changes_);
        lists->addWidget(notices_);
        form().addRow(lists);
        form().addRow(hidden_);
        form().setRowVisible(hidden_, rosters_.canHideUnits());
        units_->setAccessibleName(QObject::tr("Units read"));
        units_->setModel(model_);
        units_->setItemDelegate(new ChoiceCompleter(model_));
        units_->setTabKeyNavigation(false);
        units_->setWordWrap(false);
        units_->horizontalHeader()->setMaximumSectionSize(em(this) * 14);
        units_->horizontalHeader()->setResizeContentsPrecision(100);
        units_->verticalHeader()->setDefaultSectionSize(em(this) + 6);
        units_->setContextMenuPolicy(Qt::ActionsContextMenu);
        QAction* leaveOut = units_->addAction(
            QObject::tr("&Leave out this line"), QKeySequence::Delete, this, [this] {
                for (const QModelIndex& index : units_->selectionModel()->selectedIndexes()) {
                    choices_.leftOut.insert(model_->table().rows.at(index.row()).line);
                }
                read();
            });
        leaveOut->setShortcutContext(Qt::WidgetShortcut);
        connect(bringBack_, &QPushButton::clicked, this, [this] {
            choices_.leftOut.clear();
            read();
        });
    }

    QString settingsKey(const char* what) const {
        return QString("roster/%1/%2").arg(qs(document_.game().rules().id()), what);
    }

    void recall() {
        const QVariantMap columns = QSettings().value(settingsKey("columns")).toMap();
        const QVariantMap words = QSettings().value(settingsKey("words")).toMap();
        for (auto column = columns.begin(); column != columns.end(); ++column) {
            choices_.columns[column.key().toStdString()] = {column->toString().toStdString()};
        }
        for (auto word = words.begin(); word != words.end(); ++word) {
            choices_.words[word.key().toStdString()] = word->toString().toStdString();
        }
    }

    void remember() const {
        QVariantMap columns;
        QVariantMap words;
        for (const auto& [heading, field] : choices_.columns) {
            columns[qs(heading)] = qs(field.text);
        }
        for (const auto& [word, id] : choices_.words) {
            words[qs(word)] = qs(id);
        }
        QSettings().setValue(settingsKey("columns"), columns);
        QSettings().setValue(settingsKey("words"), words);
    }

    /// The start that was typed, and the file's title for a game that has none.
    Options scenarioAsked() const {
        Options options;
        if (!start_->text().trimmed().isEmpty()) {
            options.add("start", start_->text().toStdString());
        }
        const std::string& title = model_->table().title;
        if (document_.game().scenario().title.empty() && !oneLine(title).empty() &&
            charactersIn(title) <= longestTitle) {
            options.add("title", title);
        }
        return options;
    }

    static QComboBox* addBox(QWidget* holder, const QString& caption, const QString& name) {
        auto* pair = new QWidget;
        auto* row = new QHBoxLayout(pair);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(3);
        row->addWidget(plainLabel(caption));
        auto* box = new QComboBox;
        box->setAccessibleName(name);
        row->addWidget(box);
        holder->layout()->addWidget(pair);
        return box;
    }

    void addColumnBoxes() {
        constexpr std::size_t mostBoxes = 30;
        for (const QComboBox* former : std::exchange(columnBoxes_, {})) {
            delete former->parentWidget();
        }
        const auto& columns = model_->table().columns;
        for (const auto& column : std::span(columns).first(std::min(columns.size(), mostBoxes))) {
            const QString heading = qs(inQuotes(column.first));
            QComboBox* box =
                columnBoxes_.emplace_back(addBox(columns_, QObject::tr("%1 is").arg(heading),
                                                 QObject::tr("Column %1").arg(heading)));
            for (const RosterField& field : fields_) {
                box->addItem(qs(asWords(field.id.text)), qs(field.id.text));
            }
            box->setCurrentIndex(box->findData(qs(column.second.text)));
            connect(box, &QComboBox::currentIndexChanged, this,
                    [this, box, key = matchKey(column.first)] {
                        const FieldId field{chosenIn(box)};
                        // The column that held the field gives it up.
                        for (const auto& [other, held] : model_->table().columns) {
                            if (held == field) {
                                choices_.columns.erase(matchKey(other));
                            }
                        }
                        choices_.columns[key] = field;
                        read();
                    });
        }
        form().setRowVisible(columns_, !columns.empty());
    }

    /// A box for each field that is missing, and each word that is not known. They stay once
    /// answered.
    void ask(const RosterFault& fault) {
        constexpr std::size_t mostQuestions = 12;
        const auto field = std::ranges::find(fields_, fault.field, &RosterField::id);
        const QString caption = fault.isMissing
                                    ? QObject::tr("Missing %1").arg(qs(fault.field.text))
                                    : QObject::tr("%1 means").arg(qs(inQuotes(fault.word)));
        if ((!fault.isMissing && fault.word.empty()) || fault.field.text == "name" ||
            field == fields_.end() || asked_.size() == mostQuestions ||
            !asked_.insert(caption).second) {
            return;
        }
        QComboBox* box = addBox(questions_, caption, caption);
        box->addItem({});
        for (const std::string& id : field->choices) {
            box->addItem(model_->labelOf(id), qs(id));
        }
        if (field->choices.empty()) {
            for (const std::string& side :
                 fault.field.text == "side" ? document_.game().board().sides() : Strings{}) {
                box->addItem(qs(side));
            }
            box->setEditable(true);
            box->setMinimumContentsLength(12);
        }
        connect(box, &QComboBox::currentTextChanged, this, [this, box, fault] {
            if (const std::string answer = chosenIn(box); fault.isMissing) {
                choices_.values[fault.field] = answer;
            } else if (answer.empty()) {
                choices_.words.erase(matchKey(fault.word));
            } else {
                choices_.words[matchKey(fault.word)] = answer;
            }
            read();
        });
    }

    void read() {
        choices_.file.encoding = encoding_->chosen();
        choices_.fillDown = fillDown_->isChecked();
        const Game& game = document_.game();
        const auto timed = scenarioEntry(game, {{"start", start_->text().toStdString()}});
        const QModelIndex current = units_->currentIndex();
        const Game then = timed && !start_->text().trimmed().isEmpty() ? game.with(*timed) : game;
        const RosterUpdate roster = updates_->isChecked()
                                        ? readUpdate(then, bytes_, choices_)
                                        : RosterUpdate{rosters_.read(then, bytes_, choices_)};
        fill(changes_, roster.changes);
        model_->present(roster.roster);
        units_->resizeColumnsToContents();
        units_->setCurrentIndex(
            model_->index(std::min(current.row(), model_->rowCount() - 1), current.column()));
        const RosterTable& table = model_->table();
        for (const RosterRow& row : table.rows) {
            std::ranges::for_each(row.faults, [this](const RosterFault& fault) { ask(fault); });
        }
        for (std::size_t i = 0; i < std::min(columnBoxes_.size(), table.columns.size()); ++i) {
            const QSignalBlocker quiet(columnBoxes_[i]);
            columnBoxes_[i]->setCurrentIndex(
                columnBoxes_[i]->findData(qs(table.columns[i].second.text)));
        }
        form().setRowVisible(questions_, !asked_.empty());
        form().setRowVisible(start_,
                             table.needsStart || !start_->text().isEmpty() || start_->hasFocus());
        form().setRowVisible(fillDown_, table.offersFillDown || fillDown_->isChecked());
        form().setRowVisible(bringBack_, !choices_.leftOut.empty());
        showError({});
        fill(faults_, table.faults);
        fill(notices_, table.notices);
        const std::string leftOut =
            choices_.leftOut.empty()
                ? ""
                : ", " + counted(static_cast<int>(choices_.leftOut.size()), "line") + " left out";
        summary_->setText(
            table.faults.empty()
                ? QObject::tr(
                      "%1 read%2. Type over any cell. Nothing joins the game until you import.")
                      .arg(qs(counted(model_->rowCount(), "unit")), qs(leftOut))
                : QObject::tr(
                      "%1 to mend. Type over a marked cell, or press Delete to leave out its line.")
                      .arg(qs(counted(static_cast<int>(table.faults.size()), "fault"))));
        if (!roster.known.empty() && table.faults.empty()) {
            summary_->setText(QObject::tr("The game has %1 of these, %2. New units: %3. Nothing "
                                          "changes until you import.")
                                  .arg(QString::number(roster.known.size()),
                                       roster.changes.empty()
                                           ? QObject::tr("with these very figures")
                                           : QObject::tr("which would change as listed below"),
                                       QString::number(table.rows.size() - roster.known.size())));
        }
        if (table.needsStart && table.faults.empty()) {
            summary_->setText(
                QObject::tr("Some units arrive at a time of day. Say when turn 1 is."));
        }
        buttons()
            .button(QDialogButtonBox::Ok)
            ->setEnabled(table.faults.empty() && !table.needsStart);
    }

    static void fill(QListWidget* list, const Strings& sentences) {
        constexpr std::size_t mostListed = 200;
        const QSignalBlocker quiet(list);
        list->clear();
        for (const std::string& sentence :
             std::span(sentences).first(std::min(sentences.size(), mostListed))) {
            list->addItem(qs(capitalized(sentence)));
        }
        list->setVisible(!sentences.empty());
    }

    void goToFault(int number) {
        const auto& rows = model_->table().rows;
        for (std::size_t row = 0; row < rows.size() && number >= 0; ++row) {
            if (number < std::ssize(rows[row].faults)) {
                units_->setCurrentIndex(model_->indexOf(row, rows[row].faults[number].field));
            }
            number -= static_cast<int>(rows[row].faults.size());
        }
    }

    GameDocument& document_;
    const Rosters& rosters_;
    std::string bytes_;
    std::vector<RosterField> fields_;
    RosterChoices choices_;
    RosterModel* model_;
    std::set<QString> asked_;
    std::vector<QComboBox*> columnBoxes_;
    QLabel* summary_ = plainLabel();
    EncodingBox* encoding_ = new EncodingBox;
    QComboBox* tab_ = new QComboBox;
    QWidget* columns_ = new QWidget;
    QWidget* questions_ = new QWidget;
    QLineEdit* start_ = new QLineEdit;
    QCheckBox* fillDown_ =
        new QCheckBox(QObject::tr("Fill down: an empty formation is the one above"));
    QCheckBox* updates_ =
        new QCheckBox(QObject::tr("Rows for units that exist change those units"));
    QListWidget* changes_ = sentenceList(QObject::tr("What would change"));
    QPushButton* bringBack_ = new QPushButton(QObject::tr("&Bring back the lines left out"));
    QTableView* units_ = new QTableView;
    QListWidget* faults_ = sentenceList(QObject::tr("Faults"));
    QListWidget* notices_ = sentenceList(QObject::tr("Notices"));
    QCheckBox* hidden_ = new QCheckBox(QObject::tr("Hidden from the enemy until revealed"));
};

} // namespace

void showRosterPreview(GameDocument& document, std::string bytes, QWidget* parent) {
    auto* preview = new RosterPreview(document, std::move(bytes), parent);
    if (!document.game().hasUmpire()) {
        drawCurtain(preview);
    }
    preview->run([preview] { return preview->submit(); });
}

} // namespace adjutant::ui
