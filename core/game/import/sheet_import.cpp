#include "core/game/import/sheet_import.h"

#include "core/base/numbers.h"
#include "core/charts/own/import/guess.h"
#include "core/charts/own/import/reach.h"
#include "core/charts/own/rulebook.h"
#include "core/game/rosters.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/import/list_tables.h"
#include "core/tables/import/table_shapes.h"
#include "core/tables/own_tables.h"
#include "core/units/roster/sheet.h"

#include <algorithm>
#include <set>

namespace adjutant {

namespace {

using PartKind = SheetPart::Kind;

/// The table that the list's title names, or else the one above it, or else the one below.
std::optional<std::size_t> tableFor(const std::vector<Piece>& pieces, std::size_t list) {
    std::optional<std::size_t> nearest;
    for (std::size_t place = 0; place < pieces.size(); ++place) {
        const Strings words = split(lowercase(pieces[place].proposal.label), " ()");
        const Strings said = split(lowercase(pieces[list].part.title), " ():");
        if (!pieces[place].isTable() || place == list) {
            continue;
        }
        const auto isTitled = [&](const Piece& piece) {
            return piece.isTable() &&
                   matchKey(piece.proposal.label).starts_with(matchKey(words[0]));
        };
        if (!words.empty() && std::ranges::count(said, words[0]) > 0 &&
            std::ranges::count_if(pieces, isTitled) == 1) {
            return place;
        }
        nearest = place < list || !nearest ? place : nearest;
    }
    return nearest;
}

void nameApart(std::vector<Piece>& pieces, const Pack& pack) {
    std::set<std::string> taken;
    for (const std::string& id : ownChartIds(pack)) {
        taken.insert(lowercase(tableTitle(pack, id)));
    }
    for (Piece& piece : pieces) {
        const std::string stem = piece.proposal.label;
        for (int copy = 2; piece.isTable() && !taken.insert(lowercase(piece.proposal.label)).second;
             ++copy) {
            piece.proposal.label = fmt::format("{} {}", stem, copy);
        }
    }
}

std::string doubtAboutDates(const Table& table) {
    Strings headings = table.rowIds();
    std::ranges::transform(table.headings, std::back_inserter(headings), &Cell::text);
    const auto date = std::ranges::find(headings, DateLikeness::Surely, dateLikeness);
    return date == headings.end()
               ? ""
               : fmt::format("the heading {} is a date, which a spreadsheet makes of a band or of "
                             "odds such as 3-1; type it again as text",
                             inQuotes(*date));
}

Result<> addTable(const RuleSet& rules, Pack& pack, const Piece& piece, Finding& finding) {
    finding.doubt = piece.isConfirmed ? "" : piece.part.doubt;
    ADJ_TRY(Table table, tableOf(piece.part.rows));
    finding.doubt = piece.isConfirmed ? "" : nameOr(finding.doubt, doubtAboutDates(table));
    for (const std::string& code : codesOf(table)) {
        if (dateLikeness(code) == DateLikeness::Surely) {
            finding.notices.push_back(
                fmt::format("the result {} is a date, which a spreadsheet makes of such as 1-2",
                            inQuotes(code)));
            break;
        }
    }
    own::Proposal proposal = piece.proposal;
    finding.question = proposal.question().value_or("");
    proposal.dice = proposal.isRolled() ? proposal.dice : "";
    if (piece.guessed.diceAreInDoubt && proposal.dice == piece.guessed.dice) {
        finding.notices.push_back(fmt::format(
            "no dice are named, and the bands are open at an end; {} was taken", proposal.dice));
    }
    ADJ_CHECK(own::arrange(table, proposal, finding.notices));
    ADJ_CHECK(own::addChart(pack,
                            own::freeId(pack, nameOr(piece.id, proposal.label), rules.takenIds()),
                            proposal, std::move(table)));
    finding.chart = {ownChartIds(pack).back()};
    return {};
}

Result<> addList(Pack& pack, const SheetImport& sheet, const Piece& piece,
                 std::span<Finding> findings, Finding& finding) {
    const auto* table = std::get_if<std::size_t>(&piece.owner);
    finding.chart = table == nullptr
                        ? std::get<ChartId>(piece.owner)
                        : (sheet.pieces[*table].isTable() ? findings[*table].chart : ChartId{});
    if (std::ranges::count(ownChartIds(pack), finding.chart.text) == 0) {
        // The fault of its table is enough.
        return table != nullptr && !findings[*table].fault.empty()
                   ? Result<>()
                   : badInput("this is {}, and no table: say which of your charts it is for",
                              piece.part.kind == PartKind::Key ? "a key" : "a list of modifiers");
    }
    return piece.part.kind == PartKind::Modifiers
               ? addModifiers(pack, finding.chart, piece.part, finding.notices)
               : addMeanings(pack, finding.chart, piece.part);
}

/// A sheet's only key serves each of its tables that has the codes.
void shareKey(ImportTrial& trial, const SheetImport& sheet) {
    const auto isKey = [](const Piece& piece) { return piece.part.kind == PartKind::Key; };
    const auto key = std::ranges::find_if(sheet.pieces, isKey);
    if (std::ranges::count_if(sheet.pieces, isKey) != 1) {
        return;
    }
    Finding& ofKey = trial.findings[key - sheet.pieces.begin()];
    for (std::size_t place = 0; place < sheet.pieces.size() && ofKey.fault.empty(); ++place) {
        const ChartId& chart = trial.findings[place].chart;
        if (!sheet.pieces[place].isTable() || chart == ofKey.chart ||
            !trial.findings[place].fault.empty()) {
            continue;
        }
        const Strings codes = codesOf(trial.pack.tables.at(chart.text));
        SheetPart used;
        for (const CodeLine& line :
             readCodeLines(key->part.rows).value_or(std::vector<CodeLine>{})) {
            if (std::ranges::count(codes, line.code) > 0) {
                used.rows.push_back({0, {line.code, line.meaning}});
            }
        }
        if (!used.rows.empty() && addMeanings(trial.pack, chart, used)) {
            ofKey.notices.push_back(sheet.pieces[place].proposal.label +
                                    " has some of these codes, and takes their meanings too");
        }
    }
}

/// Tables go first, so that the lists find their charts. A piece that has a fault is passed over.
void addPieces(const RuleSet& rules, const SheetImport& sheet, ImportTrial& trial) {
    for (const bool tables : {true, false}) {
        for (std::size_t place = 0; place < sheet.pieces.size(); ++place) {
            const Piece& piece = sheet.pieces[place];
            Finding& finding = trial.findings[place];
            if (piece.isTable() != tables || piece.part.kind == PartKind::LeftOut) {
                continue;
            }
            finding.chart = {};
            if (finding.fault.empty()) {
                finding.notices = piece.part.notices;
                const auto added = tables
                                       ? addTable(rules, trial.pack, piece, finding)
                                       : addList(trial.pack, sheet, piece, trial.findings, finding);
                finding.fault = added ? "" : added.error().message;
            }
        }
    }
    shareKey(trial, sheet);
    Cell* title = trial.pack.find({"settings", "title", "value"});
    if (rules.charts().empty() && !sheet.title.empty() && title != nullptr &&
        *title == rules.builtInPack().setting("title")) {
        *title = Cell::fromMarked(sheet.title);
    }
}

bool isAbout(const Fault& fault, const Piece& piece, const ChartId& chart) {
    const auto& [table, row, column] = fault.where;
    if (chart.text.empty()) {
        return false;
    }
    if (piece.isTable()) {
        return table == chart.text || (table == chartIndex && row == chart.text);
    }
    return table == (piece.part.kind == PartKind::Key ? keyTable : modifiersTableOf(chart.text));
}

/// The index and the ids are ours: the user knows only the sheet.
std::string inUsersWords(const Fault& fault, const Piece& piece) {
    if (fault.where.table == chartIndex) {
        return fault.message;
    }
    return (piece.isTable() ? placeOf({piece.proposal.label, fault.where.row, fault.where.column})
                            : asWords(fault.where.row)) +
           ": " + fault.message;
}

} // namespace

void Piece::guessAgain() {
    const auto table = tableOf(part.rows);
    own::Proposal guess = table ? own::propose(*table, part) : guessed;
    guess.label = guessed.label;
    if (guess != std::exchange(guessed, guess)) {
        guess.label = proposal.label;
        guess.phase = proposal.phase;
        proposal = guess;
    }
}

void Piece::markDie(own::Direction way) {
    const bool isDown = way == own::Direction::Down;
    auto& other = isDown ? proposal.columns : proposal.rows;
    (isDown ? proposal.rows : proposal.columns) = own::ScaleKind::Roll;
    if (other == own::ScaleKind::Roll || other == own::ScaleKind::Result) {
        other.reset();
        proposal.dice.clear();
    }
    proposal.doubtfulCorner.clear();
}

void Piece::fillFrom(const Table& table) {
    for (CsvRow& row : std::span(part.rows).subspan(1)) {
        row.cells.resize(part.rows[0].cells.size());
        const auto place = table.findRow(Cell::verbatim(row.cells[0]).text);
        for (std::size_t column = 1;
             place && column < std::min(row.cells.size(), table.headings.size()); ++column) {
            row.cells[column] = nameOr(row.cells[column], table.rows[*place][column].marked());
        }
    }
}

std::size_t cutPiece(SheetImport& sheet, std::size_t place, std::size_t row) {
    Piece cut{.owner = sheet.pieces[place].isTable() ? place : sheet.pieces[place].owner};
    CsvRows& rows = sheet.pieces[place].part.rows;
    cut.part.rows.assign(rows.begin() + static_cast<std::ptrdiff_t>(row), rows.end());
    rows.resize(row);
    dropEmptyColumns(rows);
    sheet.pieces[place].guessAgain();
    if (const auto found = partsOf({.kind = Worksheet::Kind::Tab, .rows = cut.part.rows});
        found && found->parts.size() == 1) {
        cut.part = found->parts[0];
    }
    cut.proposal.label = nameOr(cut.part.title, fmt::format("Chart {}", sheet.pieces.size() + 1));
    cut.guessAgain();
    sheet.pieces.push_back(std::move(cut));
    return sheet.pieces.size() - 1;
}

bool holdsUnits(const RuleSet& rules, const Worksheet& sheet) {
    const auto charts = loadCharts(rules);
    return rules.rosters() != nullptr && charts &&
           namesUnits(sheet, rules.rosters()->fields(**charts));
}

Result<SheetImport> readSheets(const RuleSet& rules, const Pack& pack, const Workbook& book,
                               const std::string& name, const ChartId& inSight) {
    SheetImport sheet;
    const Strings codes =
        pack.tables.contains(inSight.text) ? codesOf(pack.tables.at(inSight.text)) : Strings{};
    for (const Worksheet& tab : book.sheets) {
        if (book.sheets.size() > 1 && holdsUnits(rules, tab)) {
            continue;
        }
        auto found = partsOf(tab, codes);
        if (!found) {
            return fail(found.error().cause, "{}",
                        join({book.sheets.size() > 1 ? "the tab " + inQuotes(tab.name) : "",
                              found.error().message},
                             ": "));
        }
        sheet.title = nameOr(sheet.title, found->title);
        for (SheetPart& part : found->parts) {
            const std::string given = tab.hasOwnName() ? tab.name : name;
            const auto table = tableOf(part.rows);
            const own::Proposal guess =
                table ? own::propose(*table, part, given)
                      : own::Proposal{nameOr(part.title, nameOr(given, "House chart"))};
            part.title = part.kind == PartKind::Table ? part.title : nameOr(part.title, given);
            // A tab of remarks is no fault of the tables beside it.
            if (book.sheets.size() > 1 && part.kind == PartKind::Table &&
                std::ranges::all_of(
                    part.rows, [](const CsvRow& row) { return filledCells(row).size() < 2; })) {
                part.kind = PartKind::LeftOut;
            }
            sheet.pieces.push_back({std::move(part), guess, guess, inSight});
        }
    }
    if (sheet.pieces.empty()) {
        return badInput("it holds orders of battle, and no table");
    }
    nameApart(sheet.pieces, pack);
    for (std::size_t place = 0; place < sheet.pieces.size(); ++place) {
        if (const auto table = tableFor(sheet.pieces, place); table) {
            sheet.pieces[place].owner = *table;
        }
    }
    if (!book.encodingNotice.empty()) {
        sheet.pieces.front().part.notices.push_back(book.encodingNotice);
    }
    return sheet;
}

bool holdsRules(const SheetImport& sheet) {
    return std::ranges::any_of(sheet.pieces, [](const Piece& piece) {
        return piece.isTable()
                   ? piece.proposal.isRolled() || !piece.proposal.doubtfulCorner.empty() ||
                         !piece.part.doubt.empty()
                   : piece.part.kind != PartKind::LeftOut;
    });
}

Result<Pack> ImportTrial::whole() const {
    for (const Finding& finding : findings) {
        if (!finding.isSettled()) {
            return badInput("{}", nameOr(finding.doubt, nameOr(finding.fault, finding.question)));
        }
    }
    return pack;
}

ImportTrial tryImport(const RuleSet& rules, const Pack& pack, const SheetImport& sheet) {
    ImportTrial trial{.findings = std::vector<Finding>(sheet.pieces.size())};
    Faults before;
    rules.compile(pack, before);
    Faults faults;
    for (bool isAgain = true; std::exchange(isAgain, false);) {
        trial.pack = pack;
        addPieces(rules, sheet, trial);
        faults.clear();
        trial.charts = rules.compile(trial.pack, faults);
        std::erase_if(faults, [&](const Fault& fault) {
            return std::ranges::count(before, fault.text(), &Fault::text) > 0;
        });
        for (std::size_t place = 0; place < sheet.pieces.size(); ++place) {
            Finding& finding = trial.findings[place];
            const auto fault = std::ranges::find_if(faults, [&](const Fault& each) {
                return each.isError() && isAbout(each, sheet.pieces[place], finding.chart);
            });
            if (fault != faults.end() && finding.fault.empty()) {
                finding.fault = inUsersWords(*fault, sheet.pieces[place]);
                isAgain = true;
            }
        }
    }
    if (const auto other = firstError(faults); !other && !trial.findings.empty()) {
        trial.findings.front().fault = nameOr(trial.findings.front().fault, other.error().message);
    }
    for (std::size_t place = 0; trial.charts && place < sheet.pieces.size(); ++place) {
        Finding& finding = trial.findings[place];
        const own::Definition* chart = trial.charts->rulebook->chart(finding.chart);
        if (chart == nullptr || !sheet.pieces[place].isTable()) {
            continue;
        }
        std::ranges::move(own::remarksOnReach(*chart), std::back_inserter(finding.notices));
        for (const Fault& fault : faults) {
            if (fault.where.table == finding.chart.text && fault.where.row.empty()) {
                finding.notices.push_back(fault.message);
            }
        }
    }
    return trial;
}

} // namespace adjutant
