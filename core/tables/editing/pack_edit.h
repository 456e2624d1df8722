#pragma once

#include "core/base/error.h"
#include "core/tables/pack.h"
#include "core/tables/shape.h"

// Changes to a pack. Each gives a new pack, which may have faults, or else an error and no change.
namespace adjutant {

/// A cell by position, which stays meaningful while names are being changed. Row 0 holds the
/// headings.
struct Place {
    std::string table;
    int row = 0;
    int column = 0;
    bool operator==(const Place&) const = default;
};

std::optional<Place> locate(const Pack& pack, const CellRef& ref);
CellRef refOf(const Pack& pack, const Place& place);
const Cell& cellAt(const Pack& pack, const Place& place);
/// What the user sees and types over: the label of a name, or else the value. No stand-in mark.
std::string editableText(const Pack& pack, const Place& place);

std::vector<Place> standInPlaces(const Pack& pack, const std::string& table);

enum class Origin { Published, StandIn, User };
/// `builtIn` has been compiled, so that its cells are in their tidy form.
Origin originOf(const Pack& builtIn, const Pack& pack, const Place& place);

/// A name keeps its id and gets a label. A trailing "?" keeps a value a stand-in.
Result<Pack> withText(Pack pack, const Place& place, std::string_view typed);
/// A whole table, known by its headings, goes in by the names of its rows and columns. Any other
/// block of cells has its top left corner at the place.
Result<Pack> withPasted(Pack pack, const Shapes& shapes, const Place& place, std::string_view bytes,
                        Strings& notices);
Pack withConfirmed(Pack pack, const Place& place);
Pack withTableConfirmed(Pack pack, const std::string& table);

enum class Axis { Rows, Columns };
/// Adds a row or column after the place's. Its values are copies, marked as stand-ins.
Result<Pack> withAdded(Pack pack, const Shapes& shapes, Axis axis, const Place& place,
                       std::string_view name);
Result<Pack> withRemoved(Pack pack, const Shapes& shapes, Axis axis, const Place& place);
Result<Pack> withMoved(Pack pack, const Shapes& shapes, Axis axis, const Place& place, int step);

/// The results that are yet to be entered: any empty cell of the user's own chart, and elsewhere a
/// row with nothing in it.
int emptyCellsIn(const Pack& pack, const std::string& table);

/// Keeps what the sheet says in a cell that was empty.
Result<Pack> withCellFilled(Pack pack, const CellRef& cell, std::string_view text);

} // namespace adjutant
