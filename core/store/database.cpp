#include "core/store/database.h"

#include "core/base/files/system.h"
#include "core/base/ids.h"

#include <sqlite3.h>

namespace adjutant {
namespace {

constexpr int busyTimeoutMs = 3000;

} // namespace

Statement::Statement(const Database& database, sqlite3_stmt* statement)
    : database_(&database), statement_(statement, sqlite3_finalize) {}

Result<bool> Statement::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        return database_->lastError();
    }
    return status == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(sqlite3* handle, Path path, Path shownAs)
    : handle_(handle, sqlite3_close_v2), path_(std::move(path)), shownAs_(std::move(shownAs)) {}

Result<> Database::checkLength(const Path& path) {
    constexpr std::size_t longestName = 255 - journalEnding.size();
    const std::size_t longestPath = sqlite3_vfs_find(nullptr)->mxPathname - journalEnding.size();
    std::error_code ignored;
    const Path whole = std::filesystem::weakly_canonical(absolutePath(path), ignored);
    if (textOf(path.filename()).size() > longestName) {
        return fail(Cause::TooLarge, "the name {} is too long for a game: the limit is {} bytes",
                    inQuotes(textOf(path.filename())), longestName);
    }
    if (textOf(whole).size() > longestPath) {
        return fail(Cause::TooLarge,
                    "the path of {} is too long: the limit is {} bytes, so use a folder nearer the "
                    "top of the disk",
                    inQuotes(textOf(path.filename())), longestPath);
    }
    return {};
}

Result<Database> Database::open(const Path& path, const Path& shownAs, bool create) {
    // An absolute path is never taken for a URI or for ":memory:".
    const Path absolute = absolutePath(path);
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(
        textOf(absolute).c_str(), &handle,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    Database database(handle, absolute, shownAs);
    if (status != SQLITE_OK) {
        const int systemError = sqlite3_system_errno(handle);
        ADJ_CHECK(checkLength(path));
        if (create && !isOutOfSpace(systemError) && isFolder(absolute.parent_path()) &&
            !canWriteIn(absolute.parent_path())) {
            return fail(Cause::ReadOnly, "cannot make {}: its folder is read-only",
                        textOf(shownAs));
        }
        return fail(Cause::Io, "cannot open {}: {}", textOf(shownAs),
                    systemError != 0 ? systemErrorText(systemError) : sqlite3_errstr(status));
    }
    database.waitWhenBusy(true);
    // Games are passed around, so nothing in a file gets to run.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    return database;
}

Result<Statement> Database::query(std::string_view sql, const std::vector<SqlValue>& values) const {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr) != SQLITE_OK) {
        return lastError();
    }
    Statement query(*this, statement);
    int index = 0;
    for (const SqlValue& value : values) {
        ++index;
        const int status = std::visit(
            Overloaded{
                [&](std::nullptr_t) { return sqlite3_bind_null(statement, index); },
                [&](std::int64_t number) { return sqlite3_bind_int64(statement, index, number); },
                [&](double number) { return sqlite3_bind_double(statement, index, number); },
                [&](const std::string& text) {
                    return sqlite3_bind_text64(statement, index, text.data(), text.size(),
                                               SQLITE_TRANSIENT, SQLITE_UTF8);
                }},
            value);
        if (status != SQLITE_OK) {
            return lastError();
        }
    }
    return query;
}

Result<> Database::run(std::string_view sql, const std::vector<SqlValue>& values) const {
    ADJ_TRY(Statement statement, query(sql, values));
    ADJ_CHECK(statement.next());
    return {};
}

Result<std::int64_t> Database::number(std::string_view sql) const {
    ADJ_TRY(Statement statement, query(sql));
    ADJ_CHECK(statement.next());
    return statement.integer(0);
}

void Database::waitWhenBusy(bool wait) {
    sqlite3_busy_timeout(handle_.get(), wait ? busyTimeoutMs : 0);
}

void Database::forgetPages() {
    sqlite3_db_release_memory(handle_.get());
}

Result<> Database::checkInPlace() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (!isFolder(path_.parent_path())) {
        return fail(Cause::Missing, "the folder of {} has been moved or deleted", textOf(shownAs_));
    }
    if (moved != 0) {
        return fail(Cause::Missing, "{} has been moved, replaced or deleted", textOf(shownAs_));
    }
    return {};
}

Failure Database::lastError() const {
    const int code = sqlite3_extended_errcode(handle_.get());
    const int systemError = sqlite3_system_errno(handle_.get());
    const std::string detail = oneLine(sqlite3_errmsg(handle_.get()));
    const std::string name = textOf(shownAs_);
    // SQLite calls a moved file "readonly".
    if (auto inPlace = checkInPlace(); !inPlace) {
        return Failure(inPlace.error());
    }
    // A virus scanner or a backup may hold the journal for a moment.
    if (code == SQLITE_IOERR_DELETE && canWriteIn(path_.parent_path())) {
        return fail(Cause::Busy, "another program is holding {}{}; try again in a moment", name,
                    journalEnding);
    }
    std::error_code ignored;
    if ((code == SQLITE_READONLY_ROLLBACK || code == SQLITE_IOERR_DELETE ||
         code == SQLITE_CANTOPEN) &&
        std::filesystem::exists(Path(path_).concat(journalEnding), ignored)) {
        return fail(
            Cause::ReadOnly,
            "{} was cut off while being saved, and cannot be put right where it is read-only; copy "
            "it, with the {} file beside it, to a folder that you can write to",
            name, journalEnding);
    }
    if (code == SQLITE_CANTOPEN) {
        ADJ_CHECK(checkLength(path_));
    }
    switch (code & 0xFF) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return fail(Cause::Busy, "another program is holding {}; try again in a moment", name);
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return fail(Cause::ReadOnly, "{}{} is read-only",
                    code == SQLITE_READONLY_DIRECTORY ? "the folder of " : "", name);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
        return fail(Cause::Damaged, "{} is damaged or cut short ({})", name, detail);
    default:
        break;
    }
    if ((code & 0xFF) == SQLITE_FULL || isOutOfSpace(systemError)) {
        return fail(Cause::DiskFull, "the disk that holds {} is full", name);
    }
    return fail(Cause::Io, "cannot use {}: {}", name,
                systemError != 0 ? systemErrorText(systemError) : detail);
}

Result<Transaction> Transaction::begin(const Database& database) {
    ADJ_CHECK(database.checkInPlace());
    // EXTRA also syncs the folder once the journal is gone, so a commit outlasts a power cut.
    ADJ_CHECK(database.run("PRAGMA synchronous = EXTRA"));
    ADJ_CHECK(database.run("BEGIN IMMEDIATE"));
    return Transaction(database);
}

Transaction::~Transaction() {
    if (database_ != nullptr) {
        // Fails harmlessly when SQLite has rolled back by itself.
        std::ignore = database_->run("ROLLBACK");
    }
}

Result<> Transaction::commit() {
    ADJ_CHECK(database_->run("COMMIT"));
    database_ = nullptr;
    return {};
}

} // namespace adjutant
