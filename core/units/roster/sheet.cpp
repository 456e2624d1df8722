#include "core/units/roster/sheet.h"

#include "core/base/files/markdown_table.h"

#include <QRegularExpression>

namespace adjutant {
namespace {

constexpr CsvLimits sheetLimits{mostUnits, 200};
constexpr std::size_t mostLinesAboveHeader = 20;

/// "Strength (men)", "Div." and "Arrives:" are known by their first part.
std::string headingKey(const std::string& heading) {
    return matchKey(heading.substr(0, heading.find_first_of("(.:[*#", 1)));
}

std::set<std::string> knownHeadings(const std::vector<RosterField>& fields,
                                    const RosterChoices& choices) {
    std::set<std::string> known;
    for (const RosterField& field : fields) {
        known.insert(matchKey(field.id.text));
        std::ranges::transform(field.headings, std::inserter(known, known.end()), matchKey);
    }
    for (const auto& column : choices.columns) {
        known.insert(column.first);
    }
    return known;
}

std::size_t knownAmong(const Strings& cells, const std::set<std::string>& known) {
    std::set<std::string> found;
    for (const std::string& cell : cells) {
        if (known.contains(matchKey(cell)) || known.contains(headingKey(cell))) {
            found.insert(matchKey(cell));
        }
    }
    return found.size();
}

Strings earlyLines(std::string_view text) {
    return split(text.substr(0, 16384), "\r\n");
}

Result<CsvRows> readSheetRows(const Worksheet& file, const std::set<std::string>& known,
                              Strings& notices) {
    if (file.kind == Worksheet::Kind::Text && !holdsMarkdownTable(file.text)) {
        return readCsv(file.text, {known.begin(), known.end()}, sheetLimits, Author::User, notices);
    }
    if (static_cast<std::size_t>(std::ranges::count(file.text, '\n')) > 2 * mostUnits) {
        return fail(Cause::TooLarge, "it has more than the limit of {} rows", mostUnits);
    }
    CsvRows rows = file.kind == Worksheet::Kind::Text
                       ? readMarkdownRows(file.text, sheetLimits.columns)
                       : file.rows;
    // A page has words of all sorts around its tables. The last line above may be the title.
    const auto isOfTable = [](const CsvRow& row) { return row.cells.size() > 1; };
    if (file.kind != Worksheet::Kind::Tab && std::ranges::any_of(rows, isOfTable)) {
        const auto end = std::ranges::find_if(rows.rbegin(), rows.rend(), isOfTable).base();
        if (end != rows.end()) {
            notices.push_back(fmt::format(
                "line {}: what stands below the table is no unit, and was left out", end->line));
        }
        rows.erase(end, rows.end());
        const auto first = std::ranges::find_if(rows, isOfTable);
        rows.erase(rows.begin(), first - rows.begin() > 3 ? first - 1 : rows.begin());
    }
    for (CsvRow& row : rows) {
        for (std::string& cell : row.cells) {
            cell = withoutFootnoteMark(cell);
        }
        while (row.cells.size() > 1 && row.cells.back().empty()) {
            row.cells.pop_back();
        }
    }
    return rows;
}

/// How many of the fields' headings the likeliest of the early rows has.
std::size_t headingsIn(const Worksheet& sheet, const std::set<std::string>& known) {
    std::size_t most = 0;
    for (const CsvRow& row :
         std::span(sheet.rows).first(std::min(sheet.rows.size(), mostLinesAboveHeader))) {
        most = std::max(most, knownAmong(row.cells, known));
    }
    return most;
}

/// The user's choice comes first, then a field's own name, and then its usual headings.
std::vector<FieldId> layoutOf(const Strings& headings, const std::vector<RosterField>& fields,
                              const RosterChoices& choices) {
    std::vector<FieldId> layout(headings.size());
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (const auto chosen = choices.columns.find(matchKey(headings[i]));
            chosen != choices.columns.end()) {
            layout[i] = chosen->second;
        }
    }
    const auto claim = [&](const RosterField& field, const std::string& name, bool exactly) {
        const bool taken = std::ranges::count(layout, field.id) > 0;
        for (std::size_t i = 0; i < headings.size() && !taken; ++i) {
            if (layout[i].text.empty() &&
                (exactly ? matchKey(headings[i]) : headingKey(headings[i])) == matchKey(name)) {
                layout[i] = field.id;
                if (!exactly) {
                    return;
                }
            }
        }
    };
    for (const RosterField& field : fields) {
        claim(field, field.id.text, true);
    }
    for (const RosterField& field : fields) {
        claim(field, field.id.text, false);
        for (const std::string& usual : field.headings) {
            claim(field, usual, false);
        }
    }
    std::ranges::replace(layout, FieldId{}, notesField);
    return layout;
}

} // namespace

RosterRow RosterSheet::fieldsOf(const CsvRow& row) const {
    RosterRow read{row.line};
    for (std::size_t i = 0; i < std::min(row.cells.size(), layout.size()); ++i) {
        // "7th Alabama" may have its colonel on the line below.
        std::string text = row.cells[i];
        if (const auto end = text.find('\n'); end != std::string::npos && layout[i] != notesField &&
                                              startsWithRank(text.substr(end + 1))) {
            read.cells[notesField] =
                join({read.cells[notesField], oneLine(text.substr(end + 1))}, "; ");
            text = trimmed(text.substr(0, end));
        }
        if (!text.empty()) {
            read.cells[layout[i]] = join({read.cells[layout[i]], text}, "; ");
        }
    }
    if (row.cells.size() > layout.size()) {
        read.faults.push_back({notesField, "it has more cells than the header; put a name that "
                                           "holds a comma in quotation marks"});
    }
    return read;
}

Result<Worksheet> readRosterFile(std::string_view bytes, const std::vector<RosterField>& fields,
                                 const RosterChoices& choices, RosterTable& table) {
    if (bytes.size() > bytesIn(largestRoster)) {
        return fail(Cause::TooLarge, "the order of battle is larger than the limit of {} MB",
                    toInt(largestRoster));
    }
    ADJ_TRY(Workbook book, readWorkbook(bytes, choices.file));
    table.encodingInDoubt = !book.encodingNotice.empty();
    if (table.encodingInDoubt) {
        table.notices.push_back(book.encodingNotice);
    }
    const auto known = knownHeadings(fields, choices);
    Worksheet& sheet = *std::ranges::max_element(
        book.sheets, {}, [&](const Worksheet& each) { return headingsIn(each, known); });
    table.tab = sheet.name;
    table.tabs = book.tabs;
    if (book.sheets.size() > 1) {
        std::erase(book.tabs, sheet.name);
        table.notices.push_back(fmt::format("the tab {} was read, and not {}", inQuotes(sheet.name),
                                            listed(book.tabs, "or")));
    }
    table.notices.insert(table.notices.end(), sheet.notices.begin(), sheet.notices.end());
    return std::move(sheet);
}

bool namesUnits(const Worksheet& sheet, const std::vector<RosterField>& fields) {
    RosterTable unheard;
    const auto read = readRosterSheet(sheet, fields, {}, unheard);
    return read && read->has({"name"}) &&
           std::ranges::count(read->layout, notesField) + 2 <= std::ssize(read->layout);
}

bool hasHeadings(std::string_view text, const std::vector<RosterField>& fields,
                 const RosterChoices& choices) {
    const auto known = knownHeadings(fields, choices);
    const Strings lines = earlyLines(text);
    return std::ranges::any_of(
        std::span(lines).first(std::min(lines.size(), 2 * mostLinesAboveHeader)),
        [&](const std::string& line) { return knownAmong(split(line, ",;\t|\"*"), known) > 1; });
}

Result<RosterSheet> readRosterSheet(const Worksheet& file, const std::vector<RosterField>& fields,
                                    const RosterChoices& choices, RosterTable& table) {
    const auto known = knownHeadings(fields, choices);
    ADJ_TRY(auto rows, readSheetRows(file, known, table.notices));
    if (rows.empty()) {
        return badInput("the order of battle is empty");
    }
    const auto header = std::ranges::max_element(
        std::span(rows).first(std::min(mostLinesAboveHeader, rows.size())), {},
        [&](const CsvRow& row) {
            return std::pair(knownAmong(row.cells, known), row.cells.size() > 1);
        });
    LineNotices notices;
    for (const CsvRow& above : std::span(rows.data(), &*header)) {
        if (const std::string line = join(above.cells); !line.starts_with("sep=")) {
            table.title = table.title.empty() ? std::string(trimmed(line.substr(std::min(
                                                    line.find_first_not_of('#'), line.size()))))
                                              : table.title;
            notices.add(above.line, "what stands above the headings is no unit, and was left out");
        }
    }
    notices.appendTo(table.notices);
    RosterSheet sheet{*header};
    std::ranges::copy_if(std::span(rows).subspan(&*header - rows.data() + 1),
                         std::back_inserter(sheet.rows),
                         [&](const CsvRow& row) { return row.cells != header->cells; });
    if (sheet.rows.size() > mostUnits) {
        return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
    }
    fillDittos(sheet.rows, table.notices);
    Strings& headings = sheet.header.cells;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        headings[i] = headings[i].empty() ? fmt::format("Column {}", i + 1) : oneLine(headings[i]);
    }
    sheet.layout = layoutOf(headings, fields, choices);
    return sheet;
}

Result<> settleLayout(const RosterSheet& sheet, const RosterChoices& choices, RosterTable& table) {
    Strings guessed;
    Strings noted;
    for (std::size_t i = 0; i < sheet.layout.size(); ++i) {
        const auto& [heading, field] =
            table.columns.emplace_back(sheet.header.cells[i], sheet.layout[i]);
        const bool isUsed = std::ranges::any_of(sheet.rows, [&](const CsvRow& row) {
            return i < row.cells.size() && !row.cells[i].empty();
        });
        if (isUsed && matchKey(heading) != matchKey(field.text) &&
            !choices.columns.contains(matchKey(heading))) {
            (field == notesField ? noted : guessed)
                .push_back(inQuotes(heading) + (field == notesField ? "" : " as " + field.text));
        }
    }
    if (!guessed.empty()) {
        table.notices.push_back("the headings were read so: " + join(guessed));
    }
    if (!noted.empty()) {
        table.notices.push_back(fmt::format("the {} {} kept only as notes",
                                            noted.size() == 1 ? "column" : "columns",
                                            listed(noted) + (noted.size() == 1 ? " is" : " are")));
    }
    for (const FieldId& field : sheet.layout) {
        if (field != notesField && std::ranges::count(sheet.layout, field) > 1) {
            return badInput("line {}: the header has two '{}' columns", sheet.header.line,
                            field.text);
        }
    }
    if (!sheet.has({"name"})) {
        return badInput("line {}: the header has no 'name' column; say which column holds the "
                        "names, or add a row of headings",
                        sheet.header.line);
    }
    if (sheet.rows.empty()) {
        return badInput("the order of battle has a header but no units");
    }
    return {};
}

void mend(RosterRow& row, const RosterChoices& choices) {
    for (auto cell = choices.mended.lower_bound({row.line, {}});
         cell != choices.mended.end() && cell->first.first == row.line; ++cell) {
        row.cells[cell->first.second] = cell->second;
        // Whoever retypes a row with a cell too many has seen where its cells fell.
        row.faults.clear();
    }
}

bool startsWithRank(const std::string& text) {
    static const QRegularExpression rank(
        R"(^[\s(]*(?:(?:lt|lieut|maj|brig|bvt|vice|rear|field|lieutenant|major|brigadier)[-. ]*)*(?:gen|general|général|col|colonel|maj|major|capt|cpt|captain|lt|ltc|lieut|lieutenant|[bm]g|ltg|adm|admiral|commodore|marshal|oberst)\b[. ]+(?!.*(?:['’]s |brigade|battery|regiment|division|corps|fleet|squadron))\S)");
    return QString::fromStdString(lowercase(text)).contains(rank);
}

std::optional<Guns> parseGuns(std::string_view text) {
    static const QRegularExpression section(
        R"(\G(\d{1,3}) ?[xX×] ?(?=.*\p{L})(.+?)(?: guns)?(?:(?:[,;+&]| and|) *(?<![\d.])(?=\d{1,3} ?[xX×])|$))");
    Guns guns;
    int most = 0;
    for (const auto& found :
         section.globalMatch(QString::fromStdString(oneLine(text.substr(0, 200))))) {
        const int count = found.captured(1).toInt();
        guns = {guns.count + count,
                count > most ? found.captured(2).trimmed().toStdString() : guns.kind};
        most = std::max(most, count);
    }
    return guns.count > 0 ? std::optional(guns) : std::nullopt;
}

std::optional<int> parseCount(std::string_view text) {
    static const QRegularExpression form(
        R"(^(?:ca?\.?|about|approx\.?|~|≈)? ?(\d{1,3}(?:[,.' ’]\d{3}){1,2}|\d{1,7})(?:[.,]0{1,2})? ?(?:\[\w+\]|[*†?+])*$)");
    static const QRegularExpression gaps(R"(\D)");
    const auto parts = form.match(QString::fromStdString(lowercase(oneLine(text))));
    return parts.hasMatch() ? std::optional(parts.captured(1).remove(gaps).toInt()) : std::nullopt;
}

} // namespace adjutant
