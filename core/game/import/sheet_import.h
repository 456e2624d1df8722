#pragma once

#include "core/charts/own/proposal.h"
#include "core/game/rule_set.h"
#include "core/tables/import/sheet_parts.h"

#include <variant>

namespace adjutant {

/// A table, a list of modifiers or a key on its way into the rules.
struct Piece {
    SheetPart part;
    /// Of a table: how it is to be read, and how it was guessed to be.
    own::Proposal proposal;
    own::Proposal guessed;
    /// Of a list or a key: a table of the same sheet by its place, or a chart that the rules have.
    std::variant<ChartId, std::size_t> owner;
    /// The user has seen what is in doubt, and says that it is right.
    bool isConfirmed = false;
    /// What the chart's id is made of, in place of its name.
    std::string id;

    bool isTable() const { return part.kind == SheetPart::Kind::Table; }

    /// After its cells have changed. The user's answers stay while the guess does.
    void guessAgain();
    /// The headings that run this way are the roll, and so the others are not.
    void markDie(own::Direction way);
    /// Its empty cells take what the chart that was made of it has there.
    void fillFrom(const Table& table);
    bool operator==(const Piece&) const = default;
};

struct SheetImport {
    /// It names rules that have no name yet.
    std::string title;
    std::vector<Piece> pieces;

    bool operator==(const SheetImport&) const = default;
};

/// All that the workbook holds, but for orders of battle. `name` is for a table that has no title,
/// and `inSight` is the chart that a list or a key with no table is for.
Result<SheetImport> readSheets(const RuleSet& rules, const Pack& pack, const Workbook& book,
                               const std::string& name = {}, const ChartId& inSight = {});
/// The piece's rows from this one on become a new piece, whose place is returned.
std::size_t cutPiece(SheetImport& sheet, std::size_t place, std::size_t row);
/// Whether it has a list of modifiers, a key, or a table with a roll.
bool holdsRules(const SheetImport& sheet);
/// Whether the sheet has the headings of an order of battle.
bool holdsUnits(const RuleSet& rules, const Worksheet& sheet);

/// How one piece was taken.
struct Finding {
    /// That it is, or belongs to.
    ChartId chart;
    /// Why it cannot be taken.
    std::string fault;
    /// Why the user must look at its cells first.
    std::string doubt;
    /// What the user must still say about its rows or columns.
    std::string question;
    Strings notices;

    bool isSettled() const { return fault.empty() && doubt.empty() && question.empty(); }
};

struct ImportTrial {
    /// With every piece that has no fault.
    Pack pack;
    /// Null if the pack had errors before.
    ChartSetPtr charts;
    /// One for each piece.
    std::vector<Finding> findings;

    /// The pack, once every piece is settled.
    Result<Pack> whole() const;
};

ImportTrial tryImport(const RuleSet& rules, const Pack& pack, const SheetImport& sheet);

} // namespace adjutant
