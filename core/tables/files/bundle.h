#pragma once

#include "core/base/sheets/workbook.h"
#include "core/tables/files/pack_files.h"

namespace adjutant {

inline constexpr std::string_view bundleEnding = ".adjcharts";
inline constexpr int bundleFormatVersion = 1;

/// A named chart set in one file, to keep or pass around.
struct Bundle {
    /// Empty for a folder of tables, which does not say.
    std::string rules;
    std::string name;
    PackFiles files;
    /// Of the files that were not read as sound Unicode.
    Faults notices;
    Author author = Author::Adjutant;
};

std::string bundleText(const Bundle& bundle);
Result<Bundle> parseBundle(std::string_view text);
inline constexpr std::string_view workbookEnding = ".xlsx";
/// A sheet for each table.
Result<std::string> workbookBytes(const Pack& pack);
/// Whether its tabs are named as the tables of a chart set are.
bool isChartSet(const Workbook& book, const Pack& builtIn);
/// A bundle, a folder of CSV files, a workbook with a sheet for each of those, or one table.
Result<Bundle> readBundle(const Path& path, const FileChoices& choices = {});
/// As readBundle, refusing the charts of other rules.
Result<Bundle> readBundleFor(std::string_view rules, const Path& path,
                             const FileChoices& choices = {});

} // namespace adjutant
