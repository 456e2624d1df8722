#include "ui/own/rules/game_pages.h"

#include "core/charts/own/sheet/editing.h"
#include "core/rules/own/board.h"
#include "core/rules/own/rules.h"
#include "core/tables/own_tables.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace adjutant::ui {

OutlinePage::OutlinePage(PackDraft& draft) : RulesPage(draft) {
    addHeading(tr("Sides and phases"), tr("Put a semicolon between two names. Each side plays all "
                                          "the phases in its turn. A game needs no phases."));
    const auto addSetting = [this](const QString& caption, const std::string& id) {
        addField(
            addRow(), caption, caption, [this, id] { return pack().setting(id).marked(); },
            [id](Pack& changed, const std::string& text) { own::setSetting(changed, id, text); });
    };
    addSetting(tr("Name of the rules"), "title");
    addSetting(tr("Sides"), "sides");
    const auto phases = [this] {
        Strings labels;
        for (std::size_t row = 0; row < rowsOf("turn-sequence"); ++row) {
            labels.push_back(
                asWords(labelIn(pack(), pack().tables.at("turn-sequence").rowId(row))));
        }
        return join(labels, "; ");
    };
    addField(addRow(), tr("Phases of a side's turn"), tr("Phases of a side's turn"), phases,
             [this](Pack& changed, const std::string& text) {
                 changed = own::withOutline(changed, pack().setting("title").marked(),
                                            pack().setting("sides").marked(), split(text, ";,"));
             })
        ->setPlaceholderText(tr("Move; Fire; Melee"));
    addRemark(tr("Remark"), [this] {
        return own::remarkOn(faults(), "settings", "sides",
                             own::remarkOn(faults(), "turn-sequence", std::nullopt, {}));
    });
}

StatsPage::StatsPage(PackDraft& draft, bool takesUnits) : RulesPage(draft) {
    addHeading(
        tr("What units have"),
        tr("A number, such as Stands; a word, such as Quality; a ladder of words from the best to "
           "the worst, such as Steady; Shaken; Routed; or a marker that is on or off. To have a "
           "unit struck out, add the marker Lost and work it out, such as Stands = 0."));
    auto* list = new SheetList(tr("Stats"), tr("Add one…"));
    const Strings headings{"stat", "kind", "values", "start", "of", "is", "until", "seen"};
    bind(
        list,
        [this, headings](Pack& changed, int row, int column, const std::string& text) {
            if (const auto was = book().placeOf({asId(cellsOf(statsTable, row, headings)[0])});
                was && column == 0 && !text.empty() && was != book().lost) {
                own::renameUses(changed, book(), own::Vocabulary::Kind::Stat, *was, text);
            }
            Table& stats = own::tableToEdit(changed, statsTable);
            const bool isNew = std::cmp_greater_equal(row, stats.rows.size());
            const std::size_t place = std::min<std::size_t>(row, stats.rows.size());
            own::setCell(stats, place, headings.at(column), text);
            const std::string kind = cellOr(stats, place, "kind").value;
            // Words say that it is no number, and Lost is always a marker.
            if ((headings.at(column) == "values" && !text.empty() &&
                 (kind.empty() || kind == "number")) ||
                (isNew && matchKey(text) == lostStat().id.text)) {
                own::setCell(stats, place, "kind", isNew ? "marker" : "word");
            }
        },
        [](Pack& changed, int row) { own::removeRow(changed, statsTable, row); });
    onRefresh([this, list, headings] {
        std::vector<SheetList::Line> lines;
        for (std::size_t row = 0; row < rowsOf(statsTable); ++row) {
            const Strings cells = cellsOf(statsTable, row, headings);
            const auto place = book().placeOf({asId(cells[0])});
            lines.push_back(
                {cells, own::remarkOn(faults(), statsTable, cells[0],
                                      place ? own::remarkOn(book(), *place) : own::Remark{})});
        }
        list->present(
            {{tr("Name"), {}, 3},
             {tr("Is"),
              {{tr("A number"), "number"},
               {tr("A word"), "word"},
               {tr("A ladder"), "ladder"},
               {tr("A marker"), "marker"}},
              2},
             {tr("Its words"), {}, 4},
             {tr("Starts as"), {}, 2, true},
             {tr("Belongs to"),
              {{tr("A unit"), "unit"}, {tr("A side"), "side"}, {tr("The game"), "game"}},
              2},
             {tr("Worked out as"), {}, 4, true},
             {tr("Lasts"),
              {{tr("For good"), ""}, {tr("The phase"), "phase"}, {tr("The turn"), "turn"}},
              2},
             {tr("Under fog"), {{tr("Secret"), ""}, {tr("Seen by all"), "all"}}, 2}},
            std::move(lines), own::namesIn(book()));
    });
    if (!takesUnits) {
        return;
    }
    QHBoxLayout& row = addRow();
    addChoice(
        row, tr("The report counts losses in"), tr("Strength"),
        [this] {
            Wordings numbers{{tr("Whole units"), ""}};
            for (const Stat& stat : book().stats) {
                if (stat.kind == Stat::Kind::Number && stat.of == Stat::Holder::Unit) {
                    numbers.emplace_back(qs(stat.name), stat.name);
                }
            }
            return numbers;
        },
        [this] { return book().strength ? book().stats[*book().strength].name : ""; },
        [](Pack& changed, const std::string& text) { own::setSetting(changed, "strength", text); });
    auto* paste = new QPushButton(tr("&Paste units, and take their columns as stats"));
    paste->setAutoDefault(false);
    row.addStretch();
    row.addWidget(paste);
    connect(paste, &QPushButton::clicked, this, &StatsPage::pasteAsked);
    addRemark(tr("Remark"), [this] { return own::remarkOn(faults(), "settings", "strength", {}); });
}

TypesPage::TypesPage(PackDraft& draft) : RulesPage(draft) {
    addHeading(tr("Types of unit"), tr("Say once what each type has, and the order of battle need "
                                       "only name a unit's type. It takes a stat that is a word."));
    QHBoxLayout& row = addRow();
    addChoice(
        row, tr("A unit's type is its"), tr("Type"),
        [this] {
            Wordings words;
            for (std::size_t place = 0; place < book().stats.size(); ++place) {
                if (const Stat& stat = book().stats[place]; book().rules[place].isClubs &&
                                                            stat.kind == Stat::Kind::Word &&
                                                            stat.of == Stat::Holder::Unit) {
                    words.emplace_back(qs(stat.name), stat.name);
                }
            }
            return words;
        },
        [this] { return typeStat() == nullptr ? "" : typeStat()->name; },
        [this](Pack& changed, const std::string& text) {
            chosen_ = text;
            changed.tables.erase(typesTable);
            QMetaObject::invokeMethod(this, &RulesPage::refresh, Qt::QueuedConnection);
        });
    row.addStretch();
    auto* list = new SheetList(tr("Types"), {});
    list->showAsGrid();
    bind(
        list,
        [this](Pack& changed, int line, int column, const std::string& text) {
            if (const Stat* type = typeStat(); line > 0 && line <= std::ssize(type->words) &&
                                               column > 0 && column <= std::ssize(otherStats())) {
                own::setTypeCell(changed, type->name, type->words[line - 1].label,
                                 otherStats()[column - 1]->name, text);
            }
        },
        [this](Pack& changed, int line) {
            const Stat* type = typeStat();
            if (type == nullptr || line < 1 || line > std::ssize(type->words)) {
                changed.tables.erase(typesTable);
            } else if (changed.tables.contains(typesTable)) {
                const Strings words = changed.tables.at(typesTable).rowIds();
                own::removeRow(
                    changed, typesTable,
                    std::ranges::find(words, matchKey(type->words[line - 1].label), matchKey) -
                        words.begin());
            }
        });
    onRefresh([this, list] {
        const Stat* type = typeStat();
        std::vector<SheetList::Line> lines(type == nullptr ? 0 : type->words.size() + 1);
        for (int word = -1; SheetList::Line& line : lines) {
            line.cells.push_back(word < 0 ? type->name : type->words[word].label);
            for (const Stat* stat : otherStats()) {
                const auto given = book().types.find({word, stat - book().stats.data()});
                line.cells.push_back(word < 0 ? stat->name
                                              : (given == book().types.end()
                                                     ? ""
                                                     : stat->text(stat->valueOf(given->second))));
            }
            ++word;
        }
        list->present(std::vector<SheetList::Column>(otherStats().size() + 1), std::move(lines));
        list->setVisible(type != nullptr);
    });
    addRemark(tr("Remark"), [this] {
        own::Remark remark = own::remarkOn(faults(), typesTable, std::nullopt, {});
        remark.text +=
            remark.text.empty()
                ? ""
                : ". To start the types again, right-click the headings and choose Remove";
        return remark;
    });
}

const Stat* TypesPage::typeStat() const {
    const Stat* first = nullptr;
    for (std::size_t place = 0; place < book().stats.size(); ++place) {
        if (const Stat& stat = book().stats[place];
            book().rules[place].isClubs && stat.kind == Stat::Kind::Word &&
            stat.of == Stat::Holder::Unit && (first == nullptr || stat.name == chosen_)) {
            first = &stat;
        }
    }
    return book().typeStat ? &book().stats[*book().typeStat] : first;
}

std::vector<const Stat*> TypesPage::otherStats() const {
    std::vector<const Stat*> others;
    for (std::size_t place = 0; place < book().stats.size(); ++place) {
        if (const Stat& stat = book().stats[place];
            book().rules[place].isClubs && stat.of == Stat::Holder::Unit && stat.is.empty() &&
            place != book().lost && &stat != typeStat()) {
            others.push_back(&stat);
        }
    }
    return others;
}

} // namespace adjutant::ui
