#include "ui/eia/battle/army_form.h"

#include "core/base/numbers.h"
#include "core/rules/eia/play/commands.h"
#include "ui/eia/army_dialog.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace adjutant::ui {
using namespace eia;

namespace {
struct NumberKey {
    const char* key;
    const char* heading;
    const char* meaning;
    bool ofTotals;
};

constexpr std::array<NumberKey, 7> numberKeys{{{"factors", "Factors", "factors", true},
                                               {"cavalry", "Cavalry", "cavalry", true},
                                               {"morale", "Morale", "morale", true},
                                               {"corps", "Corps", "corps", true},
                                               {"strategic", "Strat.", "strategic rating", false},
                                               {"tactical", "Tact.", "tactical rating", false},
                                               {"max-corps", "Limit", "corps limit", false}}};
constexpr int firstNumberColumn = 3;
} // namespace

void ArmyForm::addHeadings(QGridLayout& grid) {
    grid.addWidget(plainLabel(tr("Army")), 0, 1);
    grid.addWidget(plainLabel(tr("Nation")), 0, 2);
    int column = firstNumberColumn;
    for (const NumberKey& number : numberKeys) {
        QLabel* label = plainLabel(number.heading);
        label->setToolTip(qs(capitalized(number.meaning)));
        grid.addWidget(label, 0, column++, Qt::AlignHCenter);
    }
    grid.setColumnStretch(1, 1);
}

ArmyForm::ArmyForm(GameDocument& document, Role role, QGridLayout& grid)
    : QObject(&grid), document_(document), role_(role), name_(new QComboBox),
      nation_(new QComboBox), details_(new QPushButton(tr("More…"))) {
    const Charts& charts = chartsOf(document.game().charts());
    const QString owner = qs(capitalized(nameOf(role)));
    const int row = toInt(role) + 1;
    name_->setAccessibleName(tr("%1 army").arg(owner));
    name_->setEditable(true);
    name_->setInsertPolicy(QComboBox::NoInsert);
    name_->setCompleter(nullptr);
    name_->lineEdit()->setPlaceholderText(owner);
    nation_->setAccessibleName(tr("%1 nation").arg(owner));
    nation_->addItem(tr("(any)"), QString());
    for (const Nation& nation : charts.nations) {
        nation_->addItem(qs(charts.labels.of(nation.id)), qs(nation.id.text));
    }
    for (QComboBox* box : {name_, nation_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(5);
    }
    details_->setAccessibleName(tr("%1 corps, guard and columns").arg(owner));
    details_->setToolTip(tr("Corps by corps, guard, artillery and reinforcing columns"));
    grid.addWidget(plainLabel(owner), row, 0);
    grid.addWidget(name_, row, 1);
    grid.addWidget(nation_, row, 2);
    int column = firstNumberColumn;
    for (const NumberKey& number : numberKeys) {
        auto* field = numbers_[number.key] =
            new NumberField(owner + " " + number.meaning, {}, NumberField::Width::Narrow);
        grid.addWidget(field, row, column++);
        connect(field, &QLineEdit::textEdited, this, &ArmyForm::edited);
    }
    grid.addWidget(details_, row, column);
    for (int i = 0; i <= column; ++i) {
        row_ << grid.itemAtPosition(row, i)->widget();
    }

    connect(name_, &QComboBox::activated, this, [this](int index) {
        const auto& armies = boardOf(document_.game()).armies();
        load(index == 0 ? Army{} : armies.at(index - 1));
        Q_EMIT edited();
    });
    connect(name_->lineEdit(), &QLineEdit::textEdited, this, [this] {
        // Under another name it is another army, and the kept one stays as it is.
        if (source_) {
            const QString typed = name_->currentText();
            load({});
            name_->setEditText(typed);
        }
        Q_EMIT edited();
    });
    connect(nation_, &QComboBox::activated, this, &ArmyForm::edited);
    connect(details_, &QPushButton::clicked, this, &ArmyForm::editDetails);
    load({});
}

bool ArmyForm::isBlank() const {
    return numbers_.at("factors")->text().trimmed().isEmpty();
}

Result<Plan> ArmyForm::plan(BattleKind kind) const {
    const std::string typed(trimmed(name_->currentText().toStdString()));
    const std::string nation = chosenIn(nation_);
    Options words{{"name", typed.empty() ? capitalized(nameOf(role_)) : typed}};
    for (const NumberKey& number : numberKeys) {
        const QString text = numbers_.at(number.key)->text().trimmed();
        if (!text.isEmpty() && (rest_.totals || !number.ofTotals)) {
            words.add(number.key, text.toStdString());
        }
    }
    if (!nation.empty()) {
        words.add("nation", nation);
    }
    if (!nation.empty() && !words.has("strategic") && !words.has("tactical")) {
        words.add("commander", "none");
    }
    if (!rest_.side.empty()) {
        words.add("side", rest_.side);
    }
    if (!rest_.owner.text.empty()) {
        words.add("owner", rest_.owner.text);
    }
    if (rest_.commander.value_or(Commander{}).leadsCavalry) {
        words.add("cavalry-leader", "yes");
    }
    for (const TroopId& troop : {troop::guard, troop::artillery}) {
        if (rest_.totals) {
            words.add(troop.text, std::to_string(rest_.factorsOf(troop)));
        }
    }
    return readArmy(chartsOf(document_.game().charts()), withRatingsFor(kind, words),
                    rest_.totals ? std::vector<Contingent>{} : rest_.contingents, rest_.columns);
}

void ArmyForm::load(const Army& army) {
    const Charts& charts = chartsOf(document_.game().charts());
    const bool blank = army.name.empty();
    source_ = blank ? std::nullopt : std::optional(army);
    rest_ = blank ? Army{.totals = Totals{}} : army;
    name_->setEditText(qs(army.name));
    name_->lineEdit()->setCursorPosition(0);
    nation_->setCurrentIndex(std::max(0, nation_->findData(qs(army.nation.text))));
    const auto show = [&](const char* key, std::optional<int> value) {
        numbers_.at(key)->setText(blank || !value ? QString() : QString::number(*value));
    };
    show("factors", army.factors());
    show("cavalry", mountedFactors(charts, army.contingents));
    show("corps", army.corps());
    show("strategic", army.commander ? std::optional(army.commander->strategic) : std::nullopt);
    show("tactical", army.commander ? std::optional(army.commander->tactical) : std::nullopt);
    show("max-corps", army.commander.value_or(Commander{}).mostCorps);
    Trace trace;
    const Tenths morale = moraleOf(charts, army, Tracer(trace));
    numbers_.at("morale")->setText(
        blank ? QString() : qs(Cell{tenthsText(morale), !trace.standIns.empty()}.marked()));
    enableFields();
}

void ArmyForm::followGame() {
    const Board& board = boardOf(document_.game());
    QStringList names{tr("New army")};
    for (const Army& army : board.armies()) {
        names << qs(army.name);
    }
    if (name_->property("names") != names) {
        const QString typed = name_->currentText();
        name_->setProperty("names", names);
        name_->clear();
        name_->addItems(names);
        name_->setCurrentIndex(-1);
        name_->setEditText(typed);
        name_->lineEdit()->setCursorPosition(0);
    }
    const Army* kept = source_ ? board.find(source_->id) : nullptr;
    if (kept != nullptr && *kept != *source_) {
        load(*kept);
    }
}

void ArmyForm::setShown(bool shown) {
    for (QWidget* control : row_) {
        control->setVisible(shown);
    }
}

void ArmyForm::enableFields() {
    for (const NumberKey& number : numberKeys) {
        const bool open = rest_.totals || !number.ofTotals;
        QLineEdit* field = numbers_.at(number.key);
        // Greyed text would be too faint for figures that are there to be read.
        field->setReadOnly(!open);
        field->setFrame(open);
        field->setFocusPolicy(open ? Qt::StrongFocus : Qt::NoFocus);
    }
}

void ArmyForm::editDetails() {
    Army army = plan().map(&Plan::army).value_or(rest_);
    if (army.name.empty()) {
        army.name = name_->currentText().isEmpty() ? capitalized(nameOf(role_))
                                                   : name_->currentText().toStdString();
    }
    army.nation = {chosenIn(nation_)};
    showArmyDialog(document_, army, details_, this, [this](const Army& kept) {
        load(kept);
        Q_EMIT edited();
    });
}

} // namespace adjutant::ui
