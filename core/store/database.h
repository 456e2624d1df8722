#pragma once

#include "core/base/files/files.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace adjutant {

inline constexpr std::string_view journalEnding = "-journal";

using SqlValue = std::variant<std::nullptr_t, std::int64_t, double, std::string>;

class Database;

/// The rows of a query, one at a time.
class Statement {
public:
    /// Whether there is another row.
    Result<bool> next();
    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    /// Valid until the next row.
    std::string_view text(int column) const;

private:
    friend class Database;
    Statement(const Database& database, sqlite3_stmt* statement);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// A SQLite connection whose errors name the real cause.
class Database {
public:
    /// Refuses a path that SQLite, or its journal, would have no room for.
    static Result<> checkLength(const Path& path);
    /// `shownAs` is the file's name in messages.
    static Result<Database> open(const Path& path, const Path& shownAs, bool create);

    Result<Statement> query(std::string_view sql, const std::vector<SqlValue>& values = {}) const;
    Result<> run(std::string_view sql, const std::vector<SqlValue>& values = {}) const;
    Result<std::int64_t> number(std::string_view sql) const;

    void waitWhenBusy(bool wait);
    /// SQLite trusts its cache while the file's count of commits is the same, which it may also be
    /// in another copy that is written over the file.
    void forgetPages();
    /// Fails once the file, or its folder, has been moved or deleted.
    Result<> checkInPlace() const;
    Failure lastError() const;

private:
    Database(sqlite3* handle, Path path, Path shownAs);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    Path path_;
    Path shownAs_;
};

/// Holds the write lock, and rolls back unless committed.
class Transaction {
public:
    static Result<Transaction> begin(const Database& database);

    Transaction(Transaction&& other) noexcept
        : database_(std::exchange(other.database_, nullptr)) {}

    Transaction& operator=(Transaction&&) = delete;
    ~Transaction();

    Result<> commit();

private:
    explicit Transaction(const Database& database) : database_(&database) {}

    const Database* database_;
};

} // namespace adjutant
