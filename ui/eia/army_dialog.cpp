#include "ui/eia/army_dialog.h"

#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/units/army_text.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>

namespace adjutant::ui {
using namespace eia;

namespace {

class ArmyDialog : public FormDialog {
public:
    ArmyDialog(ChartSetPtr charts, const Army& army, QWidget* parent)
        : FormDialog(tr("Army"), tr("Keep"), parent), kept_(std::move(charts)),
          charts_(chartsOf(kept_)), id_(army.id) {
        name_ = addText(tr("Name"), qs(army.name));
        side_ = addText(tr("Side"), army.side == army.name ? QString() : qs(army.side));
        side_->setPlaceholderText(tr("The same as the name"));
        addCommand(army);
        troops_ = add(tr("Troops"), new QTabWidget);
        troops_->addTab(makeTotals(army), tr("Totals"));
        troops_->addTab(makeCorps(army), tr("Corps by corps"));
        troops_->setCurrentIndex(army.totals ? 0 : 1);
        addColumns(army);
        summary_ = plainLabel({}, true);
        form().addRow(summary_);
        for (auto* box : findChildren<QSpinBox*>()) {
            connect(box, &QSpinBox::valueChanged, this, [this] { summarize(); });
        }
        connect(troops_, &QTabWidget::currentChanged, this, [this] { summarize(); });
        connect(morale_, &QLineEdit::textChanged, this, [this] { summarize(); });
        resize(em(this) * 64, em(this) * 38);
        summarize();
    }

    Result<Army> army() const {
        Options words{{"name", name_->text().toStdString()}};
        if (!side_->text().trimmed().isEmpty()) {
            words.add("side", side_->text().toStdString());
        }
        for (const auto& [key, box] : {std::pair("nation", nation_), std::pair("owner", owner_)}) {
            if (!chosenIn(box).empty()) {
                words.add(key, chosenIn(box));
            }
        }
        const bool totals = troops_->currentIndex() == 0;
        for (const auto& [key, box] : totals_) {
            if (totals) {
                words.add(key, std::to_string(box->value()));
            }
        }
        if (totals) {
            words.add("morale", morale_->text().toStdString());
        }
        for (const auto& [key, box] : ratings_) {
            if (led_->isChecked() && (key != "max-corps" || box->value() > 0)) {
                words.add(key, std::to_string(box->value()));
            }
        }
        words.add(led_->isChecked() ? "cavalry-leader" : "commander",
                  !led_->isChecked() ? "none" : (cavalryLeader_->isChecked() ? "yes" : "no"));
        if (!totals && corps().empty()) {
            return badInput("give at least one corps some factors");
        }
        ADJ_TRY(Plan plan,
                readArmy(charts_, words, totals ? std::vector<Contingent>{} : corps(), columns()));
        plan.army.id = id_;
        return plan.army;
    }

private:
    struct ColumnRow {
        std::array<QSpinBox*, 4> numbers;
        QComboBox* terrain;
        QCheckBox* river;
    };

    template <class Item>
    QComboBox* choiceOf(const QString& name, const std::vector<Item>& items,
                        const std::string& chosen, const QString& none = {}) {
        auto* box = new QComboBox;
        box->setAccessibleName(name);
        if (!none.isEmpty()) {
            box->addItem(none, QString());
        }
        for (const Item& item : items) {
            box->addItem(qs(charts_.labels.of(item.id)), qs(item.id.text));
        }
        box->setCurrentIndex(std::max(0, box->findData(qs(chosen))));
        connect(box, &QComboBox::activated, this, [this] { summarize(); });
        return box;
    }

    static QSpinBox* numberIn(QBoxLayout& row, const QString& caption, int value, int most,
                              const QString& owner = {}) {
        auto* box = new QSpinBox;
        box->setAccessibleName(owner + caption);
        box->setRange(0, most);
        box->setValue(value);
        row.addWidget(plainLabel(caption));
        row.addWidget(box, 1);
        return box;
    }

    void addCommand(const Army& army) {
        const Commander commander = army.commander.value_or(Commander{});
        auto* nations = new QHBoxLayout;
        nations->addWidget(
            nation_ = choiceOf(tr("Nation"), charts_.nations, army.nation.text, tr("(any)")), 1);
        nations->addWidget(plainLabel(tr("Owner, of a minor with no commander")));
        nations->addWidget(
            owner_ = choiceOf(tr("Owner"), charts_.nations, army.owner.text, tr("(none)")), 1);
        form().addRow(tr("Nation"), nations);
        auto* row = new QHBoxLayout;
        led_ = new QCheckBox(tr("Commander"));
        led_->setChecked(army.commander || army.factors() == 0);
        ratings_["strategic"] = numberIn(*row, tr("Strategic"), commander.strategic, highestRating);
        ratings_["tactical"] = numberIn(*row, tr("Tactical"), commander.tactical, highestRating);
        ratings_["max-corps"] =
            numberIn(*row, tr("Corps limit"), commander.mostCorps.value_or(0), mostCorps);
        ratings_["max-corps"]->setSpecialValueText(tr("none"));
        row->addWidget(cavalryLeader_ = new QCheckBox(tr("Cavalry leader")));
        cavalryLeader_->setChecked(commander.leadsCavalry);
        form().addRow(led_, row);
        connect(led_, &QCheckBox::toggled, this, [this] { summarize(); });
    }

    QWidget* makeTotals(const Army& army) {
        auto* page = new QWidget;
        auto* row = new QHBoxLayout(page);
        totals_["factors"] = numberIn(*row, tr("Factors"), army.factors(), mostFactors);
        totals_["cavalry"] = numberIn(*row, tr("of which cavalry"),
                                      mountedFactors(charts_, army.contingents), mostFactors);
        totals_["guard"] = numberIn(*row, tr("guard"), army.factorsOf(troop::guard), mostFactors);
        totals_["artillery"] =
            numberIn(*row, tr("artillery"), army.factorsOf(troop::artillery), mostFactors);
        totals_["corps"] = numberIn(*row, tr("Corps"), std::max(1, army.corps()), mostCorps);
        row->addWidget(plainLabel(tr("Morale")));
        row->addWidget(morale_ = new QLineEdit(army.factors() == 0
                                                   ? QString()
                                                   : qs(tenthsText(moraleOf(charts_, army)))),
                       1);
        morale_->setAccessibleName(tr("Morale"));
        return page;
    }

    QWidget* makeCorps(const Army& army) {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        corps_ = new QTableWidget(0, static_cast<int>(charts_.troops.size()) + 2);
        corps_->setAccessibleName(tr("Corps"));
        corps_->verticalHeader()->hide();
        QStringList headings{tr("Corps"), tr("Nation")};
        for (const Troop& type : charts_.troops) {
            headings << wrapped(qs(charts_.labels.of(type.id)), 9);
        }
        corps_->setHorizontalHeaderLabels(headings);
        corps_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        corps_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
        corps_->setColumnWidth(0, em(this) * 8);

        corps_->setWordWrap(false);
        std::map<std::pair<std::string, NationId>, int> rows;
        for (const Contingent& part : army.totals ? std::vector<Contingent>{} : army.contingents) {
            const auto [known, isNew] =
                rows.try_emplace({part.corps, part.nation}, corps_->rowCount());
            if (isNew) {
                addCorps(qs(part.corps), part.nation);
            }
            QTableWidgetItem* cell = corps_->item(
                known->second,
                2 + static_cast<int>(std::ranges::find(charts_.troops, part.troop, &Troop::id) -
                                     charts_.troops.begin()));
            cell->setData(Qt::EditRole, cell->data(Qt::EditRole).toInt() + part.factors);
        }
        if (rows.empty()) {
            addCorps(tr("Corps 1"), {});
        }
        auto* more = new QPushButton(tr("Add a corps"));
        auto* fewer = new QPushButton(tr("Remove this corps"));
        connect(more, &QPushButton::clicked, this, [this] {
            int number = corps_->rowCount() + 1;
            while (!corps_->findItems(tr("Corps %1").arg(number), Qt::MatchFixedString).isEmpty()) {
                ++number;
            }
            addCorps(tr("Corps %1").arg(number), {});
            corps_->setCurrentCell(corps_->rowCount() - 1, 0);
            corps_->setFocus();
        });
        connect(fewer, &QPushButton::clicked, this, [this] {
            corps_->removeRow(corps_->currentRow());
            summarize();
        });
        connect(corps_, &QTableWidget::cellChanged, this, [this] { summarize(); });
        column->addWidget(corps_, 1);
        auto* buttons = new QHBoxLayout;
        for (QPushButton* button : {more, fewer}) {
            button->setAutoDefault(false);
            buttons->addWidget(button);
        }
        buttons->addStretch();
        column->addLayout(buttons);
        return page;
    }

    void addCorps(const QString& name, const NationId& nation) {
        const QSignalBlocker untilTheRowIsWhole(corps_);
        const int row = corps_->rowCount();
        corps_->insertRow(row);
        corps_->setItem(row, 0, new QTableWidgetItem(name));
        corps_->setCellWidget(row, 1,
                              choiceOf(tr("Nation of %1").arg(name), charts_.nations, nation.text,
                                       tr("(the army's)")));
        for (int column = 2; column < corps_->columnCount(); ++column) {
            corps_->setItem(row, column, new QTableWidgetItem);
            corps_->item(row, column)->setData(Qt::EditRole, 0);
        }
    }

    std::vector<Contingent> corps() const {
        std::vector<Contingent> parts;
        for (int row = 0; row < corps_->rowCount(); ++row) {
            for (int column = 2; column < corps_->columnCount(); ++column) {
                const int factors = corps_->item(row, column)->data(Qt::EditRole).toInt();
                if (factors != 0) {
                    parts.push_back(
                        {oneLine(corps_->item(row, 0)->text().toStdString()),
                         {chosenIn(qobject_cast<QComboBox*>(corps_->cellWidget(row, 1)))},
                         charts_.troops[column - 2].id,
                         factors});
                }
            }
        }
        return parts;
    }

    void addColumns(const Army& army) {
        form().addRow(
            plainLabel(tr("Reinforcing columns, which roll to arrive after each round:")));
        for (std::size_t i = 0; i < mostColumns; ++i) {
            const Column column = i < army.columns.size() ? army.columns[i] : Column{};
            const QString owner = tr("Column %1: ").arg(i + 1);
            auto* row = new QHBoxLayout;
            const ColumnRow& added = columns_.emplace_back(
                ColumnRow{{numberIn(*row, tr("Factors"), column.factors, mostFactors, owner),
                           numberIn(*row, tr("Cavalry"), column.cavalry, mostFactors, owner),
                           numberIn(*row, tr("Corps"), column.corps, mostCorps, owner),
                           numberIn(*row, tr("Strategic"), column.strategic, highestRating, owner)},
                          choiceOf(owner + tr("Terrain"), charts_.terrains, column.terrain.text),
                          new QCheckBox(tr("Over a river"))});
            added.river->setChecked(column.river);
            row->addWidget(plainLabel(tr("From")));
            row->addWidget(added.terrain);
            row->addWidget(added.river);
            form().addRow(tr("Column %1").arg(i + 1), row);
        }
    }

    std::vector<Column> columns() const {
        std::vector<Column> all;
        for (const auto& [numbers, terrain, river] : columns_) {
            if (numbers[0]->value() > 0) {
                all.push_back({numbers[0]->value(),
                               numbers[1]->value(),
                               numbers[2]->value(),
                               numbers[3]->value(),
                               {chosenIn(terrain)},
                               river->isChecked()});
            }
        }
        return all;
    }

    void summarize() {
        const auto read = army();
        const bool blank =
            troops_->currentIndex() == 0 ? morale_->text().isEmpty() : corps().empty();
        summary_->setText(
            read ? qs(strengthText(charts_, *read))
                 : (blank ? tr("Give the factors and morale, or enter the army corps by corps.")
                          : messageOf(read.error())));
        for (const auto& rating : ratings_) {
            rating.second->setEnabled(led_->isChecked());
        }
        showError({});
    }

    ChartSetPtr kept_;
    const Charts& charts_;
    ArmyId id_;
    QLineEdit* name_ = nullptr;
    QLineEdit* side_ = nullptr;
    QComboBox* nation_ = nullptr;
    QComboBox* owner_ = nullptr;
    QCheckBox* led_ = nullptr;
    QCheckBox* cavalryLeader_ = nullptr;
    std::map<std::string, QSpinBox*> ratings_;
    QTabWidget* troops_ = nullptr;
    std::map<std::string, QSpinBox*> totals_;
    QLineEdit* morale_ = nullptr;
    QTableWidget* corps_ = nullptr;
    std::vector<ColumnRow> columns_;
    QLabel* summary_ = nullptr;
};

} // namespace

void showArmyDialog(GameDocument& document, const Army& army, QWidget* parent, QObject* listener,
                    const std::function<void(const Army&)>& onKept) {
    auto* dialog = new ArmyDialog(document.game().charts(), army, parent->window());
    dialog->run([dialog, &document, onKept, alive = QPointer(listener)]() -> Result<> {
        ADJ_TRY(const Army read, dialog->army());
        ADJ_CHECK(document.submit([read](const Game& game) { return musterEntry(game, read); }));
        if (const auto kept = pickArmy(boardOf(document.game()), read.name); kept && alive) {
            onKept(**kept);
        }
        return {};
    });
}

} // namespace adjutant::ui
