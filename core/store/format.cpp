#include "core/store/format.h"

#include "core/tables/files/bundle.h"

#include <array>
#include <fstream>

namespace adjutant {
namespace {

constexpr std::uint32_t applicationId = 0x41444A54; // "ADJT"
constexpr std::size_t userVersionOffset = 60;
constexpr std::size_t applicationIdOffset = 68;

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4)) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

} // namespace

Result<> checkGameHeader(const Path& path) {
    const std::string name = textOf(path);
    std::error_code error;
    if (!std::filesystem::exists(path, error) && !error) {
        return fail(Cause::Missing, "there is no game at {}", name);
    }
    if (!error && !std::filesystem::is_regular_file(path, error)) {
        return fail(Cause::NotAGame, "{} is not an Adjutant game: it is a folder or a device",
                    name);
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail(Cause::Io, "cannot read {}: {}", name, std::generic_category().message(errno));
    }
    std::array<char, 100> buffer{};
    file.read(buffer.data(), buffer.size());
    const std::string_view header(buffer.data(), static_cast<std::size_t>(file.gcount()));
    if (file.bad()) {
        return fail(Cause::Io, "cannot read {}: {}", name, std::generic_category().message(errno));
    }
    if (header.empty()) {
        return fail(Cause::NotAGame, "{} is not an Adjutant game: it is empty", name);
    }
    if (header.size() < buffer.size() || !header.starts_with("SQLite format 3") ||
        bigEndianAt(header, applicationIdOffset) != applicationId) {
        return fail(Cause::NotAGame, "{} is not an Adjutant game", name);
    }
    if (const auto version = bigEndianAt(header, userVersionOffset); version > gameFormatVersion) {
        return fail(Cause::NewerFormat,
                    "{} was saved by a newer Adjutant (format version {}; this one reads {}); "
                    "upgrade to open it",
                    name, version, gameFormatVersion);
    }
    return {};
}

bool isGameFile(const Path& path) {
    const auto checked = checkGameHeader(path);
    return checked || checked.error().cause == Cause::NewerFormat;
}

Path freeGamePath(const Path& folder, std::string_view title) {
    std::error_code ignored;
    for (int copy = 1;; ++copy) {
        Path path =
            folder / pathOf(fmt::format("{}{}{}", title,
                                        copy == 1 ? "" : fmt::format(" ({})", copy), gameEnding));
        if (!std::filesystem::exists(path, ignored)) {
            return path;
        }
    }
}

Result<> refuseIfGame(const Path& path) {
    if (isGameFile(path)) {
        return fail(Cause::Exists,
                    "{} is a game, and an export never overwrites one; choose another name",
                    textOf(path));
    }
    return {};
}

Result<> exportCharts(const Path& path, const std::string& rules, const std::string& name,
                      const Pack& pack) {
    ADJ_TRY(const std::string bytes, lowercase(textOf(path.extension())) == workbookEnding
                                         ? workbookBytes(pack)
                                         : bundleText({rules, name, toFiles(pack)}));
    return writeExport(path, bytes);
}

Result<> writeExport(const Path& path, std::string_view content) {
    ADJ_CHECK(refuseIfGame(path));
    return writeFile(path, content);
}

Result<> createTables(const Database& database) {
    ADJ_CHECK(database.run(fmt::format("PRAGMA application_id = {}", applicationId)));
    ADJ_CHECK(database.run(fmt::format("PRAGMA user_version = {}", gameFormatVersion)));
    ADJ_CHECK(database.run("CREATE TABLE game (rules TEXT NOT NULL)"));
    ADJ_CHECK(database.run("CREATE TABLE charts (revision INTEGER NOT NULL, file TEXT NOT NULL, "
                           "content TEXT NOT NULL, PRIMARY KEY (revision, file))"));
    return database.run(
        "CREATE TABLE entries (number INTEGER PRIMARY KEY, version INTEGER NOT NULL, kind TEXT NOT "
        "NULL, "
        "time INTEGER NOT NULL, turn INTEGER NOT NULL, side TEXT NOT NULL, phase TEXT NOT NULL, "
        "audience TEXT NOT NULL, audience_side TEXT NOT NULL, charts INTEGER NOT NULL, refers_to "
        "INTEGER, "
        "chart TEXT NOT NULL, text TEXT NOT NULL, dice TEXT NOT NULL, chance REAL, detail TEXT, "
        "trace TEXT NOT NULL)");
}

} // namespace adjutant
