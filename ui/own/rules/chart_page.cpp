#include "ui/own/rules/chart_page.h"

#include "core/base/numbers.h"
#include "core/charts/own/sheet/editing.h"
#include "core/charts/own/wording.h"
#include "core/tables/files/grid_text.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/import/list_tables.h"
#include "core/tables/own_tables.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace adjutant::ui {

ChartPage::ChartPage(PackDraft& draft, ChartId chart) : RulesPage(draft), chart_(std::move(chart)) {
    QHBoxLayout& top = addRow();
    scaleText(addIndexField(top, {}, tr("Name"), "label"), text_size::heading, true);
    auto* remove = new QPushButton(tr("Remove the chart"));
    remove->setAutoDefault(false);
    top.addWidget(remove);
    connect(remove, &QPushButton::clicked, this, &ChartPage::removalAsked);
    addDice();
    addAxis(own::Direction::Down);
    addAxis(own::Direction::Across);
    addRemark(tr("How it is rolled"), [this] {
        const own::Definition* read = book().chart(chart_);
        return own::remarkOn(
            faults(), chartIndex, chart_.text,
            {own::Remark::Tone::Understood, read == nullptr ? "" : own::methodOf(*read)});
    });
    addTable();
    addModifiers();
    addKey();
}

std::function<std::string()> ChartPage::getter(const std::string& column) const {
    return [this, column] {
        return cellsOf(chartIndex, pack().tables.at(chartIndex).findRow(chart_.text).value(),
                       {column})
            .front();
    };
}

std::function<void(Pack&, const std::string&)> ChartPage::setter(const std::string& column) const {
    return [this, column](Pack& changed, const std::string& text) {
        if (const own::Definition* read = book().chart(chart_);
            read != nullptr && column == "label" && !text.empty()) {
            own::renameUses(changed, book(), own::Vocabulary::Kind::Chart,
                            read - book().charts.data(), text);
        }
        if (const Strings ids = ownChartIds(changed); std::ranges::count(ids, chart_.text) > 0) {
            own::setCell(changed.tables.at(chartIndex),
                         std::ranges::find(ids, chart_.text) - ids.begin(), column, text);
        }
    };
}

QLineEdit* ChartPage::addIndexField(QHBoxLayout& row, const QString& caption, const QString& name,
                                    const std::string& column) {
    QLineEdit* field = addField(row, caption, name, getter(column), setter(column));
    if (column == "dice" || column == "owed" || column.ends_with("from")) {
        onRefresh([this, field] {
            if (field->completer() == nullptr) {
                completeNames(field, own::namesIn(book()));
            }
        });
    }
    return field;
}

void ChartPage::addDice() {
    QHBoxLayout& row = addRow();
    addIndexField(row, tr("Roll"), tr("Dice"), "dice")
        ->setPlaceholderText(tr("None, for a look-up"));
    auto* examples = new QPushButton(tr("Such as"));
    auto* menu = new QMenu(examples);
    examples->setAutoDefault(false);
    examples->setMenu(menu);
    row.addWidget(examples);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        const auto number = std::ranges::find(book().stats, Stat::Kind::Number, &Stat::kind);
        const QString stat = number == book().stats.end() ? "2" : qs(number->name);
        menu->clear();
        for (const auto& [dice, meaning] :
             {std::pair(QString("2d6"), tr("the dice added up")),
              {"d6 + " + stat, tr("with a number added")},
              {"d10 v d10", tr("one side against the other")},
              {QString("d6 + %1 v d6 + target's %1").arg(stat), tr("each with its own number")},
              {stat + " d6 at 4+", tr("so many dice; count those that reach 4")},
              {"d6 under 4", tr("as many as are called for; count those that fail")}}) {
            menu->addAction(withoutMnemonic(dice + '\t' + meaning), this,
                            [this, text = dice.toStdString()] {
                                edit([&](Pack& changed) { setter("dice")(changed, text); });
                            });
        }
    });
    addChoice(
        row, tr("for"), tr("Who takes part"),
        [] {
            return Wordings{{tr("Whoever its words name"), ""},
                            {tr("One unit"), "1"},
                            {tr("Several units"), "many"},
                            {tr("One against one"), "1 v 1"},
                            {tr("Several against one"), "many v 1"},
                            {tr("One against several"), "1 v many"},
                            {tr("Several against several"), "many v many"}};
        },
        getter("units"), setter("units"));
    QHBoxLayout& when = addRow();
    addChoice(
        when, tr("In"), tr("Phase"),
        [this] {
            Wordings phases{{tr("Any phase"), ""}};
            for (std::size_t place = 0; place < rowsOf("turn-sequence"); ++place) {
                const std::string id = pack().tables.at("turn-sequence").rowId(place);
                phases.emplace_back(tr("%1 phase").arg(qs(asWords(labelIn(pack(), id)))), id);
            }
            return phases;
        },
        getter("phase"), setter("phase"));
    addIndexField(when, tr("remind"), tr("Who must roll"), "owed")
        ->setPlaceholderText(tr("nobody. Or: once a turn, each unit, or such as Shaken"));
}

void ChartPage::addAxis(own::Direction direction) {
    const bool down = direction == own::Direction::Down;
    const std::string noun = down ? "row" : "column";
    QHBoxLayout& row = addRow();
    Wordings kinds{{tr("The roll"), "roll"},
                   {tr("A choice"), "choice"},
                   {tr("Bands of a number"), "band"},
                   {tr("Up to a number"), "up-to"},
                   {tr("At least a number"), "at-least"},
                   {tr("Odds"), "odds"},
                   {tr("The results"), "result"}};
    if (!down) {
        kinds.emplace_back(tr("All read together"), "");
    }
    addChoice(
        row, down ? tr("Rows are") : tr("Columns are"), down ? tr("Rows") : tr("Columns"),
        [kinds] { return kinds; }, getter(noun + "s"), setter(noun + "s"));
    const auto isGiven = [kind = getter(noun + "s"), from = getter(noun + "-from")] {
        return !from().empty() || (kind() != "roll" && kind() != "result" && !kind().empty());
    };
    const auto fields = std::make_shared<QWidgetList>();
    onRefresh([fields, isGiven, kind = getter(noun + "s")] {
        for (QWidget* field : *fields) {
            field->setVisible(isGiven());
        }
        qobject_cast<QLineEdit*>(fields->front())
            ->setPlaceholderText(kind() == "odds" ? tr("you. Or: Strength : target's Strength")
                                                  : tr("you. Or a stat"));
    });
    *fields << addIndexField(row, tr("given by"),
                             down ? tr("Rows given by") : tr("Columns given by"), noun + "-from");
    row.setStretch(row.count() - 1, 3);
    *fields << addIndexField(row, tr("called"), down ? tr("Rows called") : tr("Columns called"),
                             noun + "-label");
    row.addStretch();
}

void ChartPage::addTable() {
    auto* grid = new SheetList(tr("The table"), tr("Add a row…"));
    grid->showAsGrid();
    body().addWidget(grid);
    const auto change = [this](const std::function<void(Table&)>& step) {
        edit([&](Pack& changed) { step(changed.tables.at(chart_.text)); });
    };
    connect(grid, &SheetList::typed, this, [change](int row, int column, const std::string& text) {
        change([&](Table& table) { own::setGridCell(table, row, column, text); });
    });
    connect(grid, &SheetList::pasted, this,
            [this, change](int row, int column, const std::string& bytes) {
                Strings notices;
                const auto whole =
                    row == 0 && column == 0
                        ? readWorkbook(bytes).and_then([&](const Workbook& book) {
                              return readGrid(book.sheets.front(), Author::User, notices);
                          })
                        : Failure(Error{});
                Q_EMIT told(qs(capitalized(join(notices, ". "))));
                change([&](Table& table) {
                    if (whole) {
                        table.headings = whole->headings;
                        table.rows = whole->rows;
                        return;
                    }
                    for (int down = row; const CsvRow& line : pastedCells(bytes)) {
                        for (int across = column; const std::string& cell : line.cells) {
                            own::setGridCell(table, down, across++, cell);
                        }
                        ++down;
                    }
                });
            });
    // From its heading, a column is removed; from anywhere else, a row.
    connect(grid, &SheetList::removalAsked, this, [change](int row, int column) {
        change([&](Table& table) {
            if (row == 0 && column > 0 && column < std::ssize(table.headings) &&
                table.headings.size() > 2) {
                table.headings.erase(table.headings.begin() + column);
                for (Row& cells : table.rows) {
                    cells.erase(cells.begin() + column);
                }
            } else if (row > 0 && row <= std::ssize(table.rows) && table.rows.size() > 1) {
                table.rows.erase(table.rows.begin() + row - 1);
            }
        });
    });
    onRefresh([this, grid] {
        const Table& table = pack().tables.at(chart_.text);
        std::vector<SheetList::Line> lines(table.rows.size() + 1);
        for (std::size_t row = 0; row < lines.size(); ++row) {
            std::ranges::transform(row == 0 ? table.headings : table.rows[row - 1],
                                   std::back_inserter(lines[row].cells), &Cell::marked);
        }
        // The last is blank, for another to be added.
        std::vector<SheetList::Column> columns(
            table.headings.size() + 1,
            {.width = table.headings.size() == 2 ? 12 : 2, .completes = true});
        columns.front().width = 3;
        columns.back().width = 1;
        grid->present(std::move(columns), std::move(lines), own::namesIn(book()));
    });
    addRemark(tr("Remark on the table"), [this] {
        Faults errors = faults();
        // Doubts about a result stand beside it, in the key.
        std::erase_if(errors, [](const Fault& fault) {
            return !fault.isError() && !fault.where.row.empty();
        });
        return own::remarkOn(errors, chart_.text, std::nullopt, {});
    });
}

void ChartPage::addModifiers() {
    addHeading(tr("Modifiers"),
               tr("An effect is such as +1, 1L or 2R for columns, or x1/2. One ticks itself when, "
                  "say, Veteran, or target is Cavalry, or Stands < 3."));
    const std::string name = modifiersTableOf(chart_.text);
    const Strings headings{"label", "value", "applies", "when", "most", "group"};
    auto* list = new SheetList(tr("Modifiers"), tr("Add or paste…"));
    bind(
        list,
        [name, headings](Pack& changed, int row, int column, const std::string& text) {
            own::setModifierCell(own::tableToEdit(changed, name), row, headings.at(column), text);
        },
        [name](Pack& changed, int row) { own::removeRow(changed, name, row); },
        [this](Pack& changed, const SheetPart& part, const CsvRows& /*cells*/) {
            Strings notices;
            const auto added = adjutant::addModifiers(changed, chart_, part, notices);
            const bool isList = added || part.kind == SheetPart::Kind::Modifiers;
            Q_EMIT told(!added && isList ? messageOf(added.error())
                                         : qs(capitalized(join(notices, ". "))));
            return isList;
        });
    onRefresh([this, list, name, headings] {
        const own::Definition* read = book().chart(chart_);
        std::vector<SheetList::Line> lines;
        for (std::size_t row = 0; row < rowsOf(name); ++row) {
            const bool isRead = read != nullptr && row < read->modifiers.size();
            Strings cells = cellsOf(name, row, headings);
            cells[1] =
                (parseInteger(cells[1]) > 0 && !cells[1].starts_with('+') ? "+" : "") + cells[1];
            cells[2] = isRead ? nameOf(read->modifiers[row].applies.value) : cells[2];
            lines.push_back(
                {cells, own::remarkOn(faults(), name, pack().tables.at(name).rowId(row),
                                      isRead ? own::remarkOn(book(), read->modifiers[row])
                                             : own::Remark{})});
        }
        const Wordings places{
            {tr("The roll"), "die"},          {tr("The column"), "column"},
            {tr("The row"), "row"},           {tr("The target's roll"), "target's die"},
            {tr("Either roll"), "each die"},  {tr("The number of dice"), "dice"},
            {tr("The strength"), "strength"}, {tr("The target's strength"), "target's strength"}};
        list->present({{tr("Name"), {}, 4},
                       {tr("Effect"), {}, 2, true},
                       {tr("On"), places, 3},
                       {tr("By itself when"), {}, 4, true},
                       {tr("Times"), {}, 2},
                       {tr("One of"), {}, 2}},
                      std::move(lines), own::namesIn(book()));
        list->horizontalHeaderItem(4)->setToolTip(
            tr("How many times it can count; once if this is empty"));
        list->horizontalHeaderItem(5)->setToolTip(
            tr("Modifiers with the same word here, such as Ground, exclude each other"));
    });
}

void ChartPage::addKey() {
    addHeading(tr("What the results mean"),
               tr("Such as: Target loses 2 stands and is shaken. Attacker is eliminated. Target "
                  "rolls on Morale. A # stands for the number in a code."));
    auto* list = new SheetList(tr("Results"), tr("Add or paste…"));
    const auto set = [this](Pack& changed, int row, int column, const std::string& text) {
        const own::KeyRow known = row < std::ssize(keyRows_) ? keyRows_[row] : own::KeyRow{};
        if (column == 0 && !known.line && !known.result.empty()) {
            own::rewordResult(changed, *book().chart(chart_), known.result, text);
            return;
        }
        Table& key = own::tableToEdit(changed, keyTable);
        // The second cell of a pasted line goes with the first.
        const std::size_t line = known.line.value_or(
            key.rows.size() - (known.result.empty() && column == 1 && !key.rows.empty() ? 1 : 0));
        if (column == 0 || !known.result.empty()) {
            own::setCell(key, line, "result", column == 0 ? text : known.result);
        }
        if (column == 1) {
            own::setCell(key, line, "meaning", text);
        }
    };
    bind(
        list, set,
        [this](Pack& changed, int row) {
            if (row >= 0 && row < std::ssize(keyRows_) && keyRows_[row].line) {
                own::removeRow(changed, keyTable, *keyRows_[row].line);
            }
        },
        // Pasted lines go by their codes, whichever row they are pasted on.
        [this](Pack& changed, const SheetPart& part, const CsvRows& cells) {
            const bool isOneCell = cells.size() == 1 && filledCells(cells[0]).size() == 1 &&
                                   part.kind != SheetPart::Kind::Key;
            const auto added = isOneCell ? Result<>()
                                         : addMeanings(changed, chart_,
                                                       part.kind == SheetPart::Kind::Key
                                                           ? part
                                                           : SheetPart{.rows = cells});
            if (!added) {
                Q_EMIT told(messageOf(added.error()));
            }
            return !isOneCell;
        });
    connect(
        list, &SheetList::suggestionTaken, this, [this, set](int row, const std::string& mended) {
            edit([&](Pack& changed) { set(changed, row, keyRows_.at(row).line ? 1 : 0, mended); });
        });
    onRefresh([this, list] {
        const own::Definition* read = book().chart(chart_);
        keyRows_ = read == nullptr ? std::vector<own::KeyRow>{} : own::keyRowsOf(*read, pack());
        std::vector<SheetList::Line> lines;
        lines.reserve(keyRows_.size());
        for (const auto& [result, meaning, line, remark] : keyRows_) {
            lines.push_back({{result, meaning},
                             remark.tone == own::Remark::Tone::Doubt || !line
                                 ? remark
                                 : own::remarkOn(faults(), keyTable, result, remark)});
        }
        const bool areSentences = std::ranges::all_of(
            keyRows_, [](const own::KeyRow& row) { return !row.line && row.result.size() > 8; });
        list->present({{tr("Result"), {}, areSentences ? 6 : 2, true},
                       {tr("Means"), {}, areSentences ? 2 : 6, true}},
                      std::move(lines), own::namesIn(book()));
    });
}

} // namespace adjutant::ui
