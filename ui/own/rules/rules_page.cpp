#include "ui/own/rules/rules_page.h"

#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace adjutant::ui {

RulesPage::RulesPage(PackDraft& draft) : draft_(draft), body_(new QVBoxLayout) {
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(body_);
    whole->addStretch();
}

void RulesPage::present(std::shared_ptr<const own::Rulebook> book) {
    book_ = std::move(book);
    refresh();
}

void RulesPage::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

void RulesPage::edit(const Change& change) {
    Pack changed = pack();
    change(changed);
    draft_.change(tr("the change"), std::move(changed));
}

void RulesPage::addHeading(const QString& text, const QString& hint) {
    QLabel* heading = plainLabel(text);
    scaleText(heading, text_size::body, true);
    body_->addSpacing(4);
    body_->addWidget(heading);
    if (!hint.isEmpty()) {
        QLabel* said = plainLabel(hint, true);
        QPalette inked;
        inked.setColor(QPalette::WindowText, coloursFor(palette()).quiet);
        said->setPalette(inked);
        body_->addWidget(said);
    }
}

QHBoxLayout& RulesPage::addRow() {
    auto* row = new QHBoxLayout;
    body_->addLayout(row);
    return *row;
}

QLineEdit* RulesPage::addField(QHBoxLayout& row, const QString& caption, const QString& name,
                               std::function<std::string()> get,
                               const std::function<void(Pack&, const std::string&)>& set) {
    auto* field = new QLineEdit;
    QLabel* label = plainLabel(caption);
    field->setAccessibleName(name);
    field->setMaxLength(longestCell);
    label->setBuddy(field);
    row.addWidget(label);
    row.addWidget(field, 1);
    connect(field, &QLineEdit::editingFinished, this, [this, field, set] {
        if (field->isModified()) {
            field->setModified(false);
            edit([&](Pack& changed) { set(changed, oneLine(field->text().toStdString())); });
        }
    });
    onRefresh([field, label, get = std::move(get)] {
        label->setVisible(!field->isHidden());
        if (!field->isModified() && field->text() != qs(get())) {
            field->setText(qs(get()));
        }
    });
    return field;
}

QComboBox* RulesPage::addChoice(QHBoxLayout& row, const QString& caption, const QString& name,
                                std::function<Wordings()> choices, std::function<std::string()> get,
                                const std::function<void(Pack&, const std::string&)>& set) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row.addWidget(plainLabel(caption));
    row.addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, set] {
        edit([&](Pack& changed) { set(changed, box->currentData().toString().toStdString()); });
    });
    onRefresh([box, choices = std::move(choices), get = std::move(get)] {
        const QSignalBlocker isNoChoice(box);
        box->clear();
        const std::string chosen = get();
        for (const auto& [words, text] : choices()) {
            box->addItem(words, qs(text));
            if (matchKey(text) == matchKey(chosen)) {
                box->setCurrentIndex(box->count() - 1);
            }
        }
    });
    return box;
}

void RulesPage::addRemark(const QString& name, std::function<own::Remark()> remark) {
    QLabel* label = plainLabel({}, true);
    label->setAccessibleName(name);
    body_->addWidget(label);
    onRefresh([this, label, remark = std::move(remark)] {
        const auto [tone, text, mended] = remark();
        const bool isDoubt = tone == own::Remark::Tone::Doubt;
        QPalette inked;
        inked.setColor(QPalette::WindowText,
                       isDoubt ? coloursFor(palette()).warning : coloursFor(palette()).accent);
        label->setPalette(inked);
        label->setText((isDoubt ? "! " : "✓ ") + qs(capitalized(text)));
        label->setVisible(!text.empty());
    });
}

void RulesPage::bind(SheetList* list,
                     const std::function<void(Pack&, int, int, const std::string&)>& set,
                     const std::function<void(Pack&, int)>& remove, const TakesList& takesList) {
    body_->addWidget(list);
    connect(list, &SheetList::typed, this,
            [this, set](int row, int column, const std::string& text) {
                edit([&](Pack& changed) { set(changed, row, column, text); });
            });
    connect(list, &SheetList::removalAsked, this,
            [this, remove](int row) { edit([&](Pack& changed) { remove(changed, row); }); });
    connect(
        list, &SheetList::pasted, this,
        [this, list, set, takesList](int row, int first, const std::string& bytes) {
            edit([&](Pack& changed) {
                const auto cells = pastedCells(bytes);
                const auto printed = takesList && first == 0
                                         ? readWorkbook(bytes).and_then([](const Workbook& book) {
                                               return partsOf(book.sheets.front());
                                           })
                                         : Failure(Error{});
                if (printed && printed->parts.size() == 1 &&
                    takesList(changed, printed->parts[0], cells)) {
                    return;
                }
                for (const CsvRow& line : cells) {
                    if (join(line.cells).empty()) {
                        continue;
                    }
                    for (int i = 0;
                         i < std::ssize(line.cells) && first + i < list->columnCount() - 1; ++i) {
                        set(changed, row, first + i, line.cells[i]);
                    }
                    ++row;
                }
            });
        });
}

CsvRows RulesPage::pastedCells(const std::string& bytes) {
    const auto cells = readWorkbook(bytes).and_then([](const Workbook& book) {
        return adjutant::cellsOf(book.sheets.front(), {mostTableRows, mostTableColumns});
    });
    if (!cells) {
        Q_EMIT told(messageOf(cells.error()));
    }
    return cells.value_or(CsvRows{});
}

Strings RulesPage::cellsOf(const std::string& table, std::size_t row,
                           const Strings& headings) const {
    Strings cells(headings.size());
    for (std::size_t i = 0; row < rowsOf(table) && i < headings.size(); ++i) {
        const auto cell = cellOr(pack().tables.at(table), row, headings[i]);
        cells[i] = cell.mark(cell.value);
    }
    return cells;
}

std::size_t RulesPage::rowsOf(const std::string& table) const {
    return pack().tables.contains(table) ? pack().tables.at(table).rows.size() : 0;
}

} // namespace adjutant::ui
