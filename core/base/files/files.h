#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <filesystem>
#include <map>

namespace adjutant {

using Path = std::filesystem::path;

enum class Megabytes : int {};

constexpr std::size_t bytesIn(Megabytes size) {
    return static_cast<std::size_t>(size) * 1024 * 1024;
}

Path pathOf(std::string_view utf8);
std::string textOf(const Path& path);

/// The file's name without its ending: "St. Privat" with or without ".adjutant".
std::string titleOfFile(const Path& path);
/// The title as a name that every system takes, without an ending.
std::string fileNameFor(std::string_view title);

Result<std::string> readFile(const Path& path, Megabytes limit);
/// Replaces the file only once all of the new content is on disk.
Result<> writeFile(const Path& path, std::string_view content);

/// As std::filesystem::absolute, which under MinGW takes a network share for a folder of the
/// present drive.
Path absolutePath(const Path& path);
bool isFolder(const Path& path);
/// By trying, as permissions do not tell on every system.
bool canWriteIn(const Path& folder);
/// With any folders above it that are missing.
Result<> makeFolder(const Path& folder);
/// Never replaces a file.
Result<> moveFile(const Path& from, const Path& to);

/// The compiled-in files of one folder of resources/, by file name.
std::map<std::string, std::string> resourceFiles(std::string_view folder);

} // namespace adjutant
