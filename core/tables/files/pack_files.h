#pragma once

#include "core/base/files/csv.h"
#include "core/base/files/files.h"
#include "core/tables/fault.h"
#include "core/tables/shape.h"

namespace adjutant {

inline constexpr Megabytes largestPack{5};
inline constexpr std::size_t mostTableRows = 200;
inline constexpr std::size_t mostTableColumns = 200;
inline constexpr std::size_t longestCell = 2000;

/// The text of each CSV file, by file name.
using PackFiles = std::map<std::string, std::string>;

/// The tables compiled in from this folder of resources/.
Pack readResourcePack(std::string_view folder);

/// `base` with its tables replaced by those in `files`, and with the optional tables that they add.
/// Settings that the files lack stay.
Pack overlay(const Pack& base, const Shapes& shapes, const PackFiles& files, Faults& faults,
             Author author);
std::string csvOf(const Table& table);
PackFiles toFiles(const Pack& pack);

/// The files as they are, in whatever encoding.
Result<PackFiles> readPackFolder(const Path& folder);
/// Whether writePackFolder would replace a file with other content.
bool holdsOtherTables(const Pack& pack, const Path& folder);
Result<> writePackFolder(const Pack& pack, const Path& folder);

} // namespace adjutant
