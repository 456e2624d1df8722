#pragma once

#include "core/store/database.h"
#include "core/tables/pack.h"

// What marks a file as a game, and its tables. docs/reference/file-formats.md describes them.
namespace adjutant {

inline constexpr std::string_view gameEnding = ".adjutant";
inline constexpr int gameFormatVersion = 1;
/// An entry is stored in the lowest version that can hold it; entry_rows.cpp says what each adds.
inline constexpr int entryFormatVersion = 9;

/// Reads only the header, so that a foreign or newer file is refused untouched.
Result<> checkGameHeader(const Path& path);
/// Whether the file is a game of any format version.
bool isGameFile(const Path& path);

/// A path for a game of this title, or nearly this, at which there is no file yet.
Path freeGamePath(const Path& folder, std::string_view title);

/// As writeFile, but never over a game.
Result<> writeExport(const Path& path, std::string_view content);
/// As a workbook if the path ends so, and else as one file of a chart set.
Result<> exportCharts(const Path& path, const std::string& rules, const std::string& name,
                      const Pack& pack);
Result<> refuseIfGame(const Path& path);

Result<> createTables(const Database& database);

} // namespace adjutant
