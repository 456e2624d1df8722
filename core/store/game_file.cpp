#include "core/store/game_file.h"

#include "core/store/format.h"

#include <QDateTime>
#include <QFileInfo>

namespace adjutant {
namespace {

Result<> writeWholeGame(const Path& draft, const Path& shownAs, const Game& game) {
    ADJ_TRY(const Database database, Database::open(draft, shownAs, true));
    // The draft is thrown away on failure, so it needs no journal.
    ADJ_CHECK(database.run("PRAGMA journal_mode = MEMORY"));
    ADJ_TRY(Transaction transaction, Transaction::begin(database));
    ADJ_CHECK(createTables(database));
    ADJ_CHECK(database.run("INSERT INTO game VALUES (?)", {game.rules().id()}));
    EntryRows rows(game.rules());
    for (int number = 0; number <= game.size(); ++number) {
        ADJ_CHECK(rows.write(database, game.entry(EntryNumber{number})));
    }
    return transaction.commit();
}

Result<const RuleSet*> readRules(const Database& database, const RuleSetFinder& findRules) {
    ADJ_TRY(Statement row, database.query("SELECT rules FROM game"));
    ADJ_TRY(const bool found, row.next());
    if (!found) {
        return fail(Cause::Damaged, "the game is damaged: it names no rules");
    }
    const auto rules = findRules(row.text(0));
    if (!rules) {
        return fail(Cause::NewerFormat, "the game uses the rules {}, which need a newer Adjutant",
                    inQuotes(row.text(0)));
    }
    return *rules;
}

} // namespace

GameFile::GameFile(Path path, Database database, const RuleSet& rules)
    : path_(std::move(path)), database_(std::make_unique<Database>(std::move(database))),
      rules_(&rules), rows_(rules) {}

Result<> GameFile::create(const Path& path, const Game& game) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
        return fail(Cause::Exists,
                    "{} already exists, and is never overwritten; choose another name",
                    textOf(path));
    }
    const Path folder = absolutePath(path).parent_path();
    if (!path.has_filename() || !isFolder(folder)) {
        return fail(Cause::Missing, "cannot make the game {}: its folder does not exist",
                    inQuotes(textOf(path)));
    }
    ADJ_CHECK(Database::checkLength(path));
    const Path draft = folder / fmt::format(".adjutant-{:x}.tmp", std::random_device()());
    auto written = writeWholeGame(draft, path, game).and_then([&] {
        // SQLite would roll the journal of an earlier game of this name into the new one.
        fs::remove(Path(path) += journalEnding, ignored);
        return moveFile(draft, path);
    });
    fs::remove(draft, ignored);
    return written;
}

Result<GameFile> GameFile::open(const Path& path, const RuleSetFinder& findRules) {
    ADJ_CHECK(checkGameHeader(path));
    ADJ_TRY(Database database, Database::open(path, path, false));
    ADJ_TRY(const RuleSet* rules, readRules(database, findRules));
    return GameFile(path, std::move(database), *rules);
}

GameFile::Stamp GameFile::stamp() const {
    const QFileInfo file(QString::fromStdString(textOf(path_)));
    return {file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch()};
}

Result<Game> GameFile::assemble(std::vector<Entry> entries) const {
    if (entries.empty()) {
        return fail(Cause::Damaged, "{} is damaged: its set-up cannot be read", textOf(path_));
    }
    Game game(*rules_, std::move(entries.front()));
    entries.erase(entries.begin());
    game.add(std::move(entries));
    return game;
}

Result<Game> GameFile::readGame() {
    agreed_ = stamp();
    std::vector<Entry> entries;
    ADJ_CHECK(rows_.read(*database_, 0, entries));
    return assemble(std::move(entries));
}

Result<Salvage> GameFile::salvage(const Path& path, const RuleSetFinder& findRules) {
    ADJ_CHECK(checkGameHeader(path));
    ADJ_TRY(Database database, Database::open(path, path, false));
    // This makes SQLite read a file that is shorter than its header says.
    ADJ_CHECK(database.run("PRAGMA writable_schema = ON"));
    ADJ_TRY(const RuleSet* rules, readRules(database, findRules));
    GameFile file(path, std::move(database), *rules);
    file.rows_.charts().mendDamage();
    std::vector<Entry> entries;
    if (auto read = file.rows_.read(*file.database_, 0, entries);
        !read && read.error().cause != Cause::Damaged) {
        return Failure(read.error());
    }
    ADJ_TRY(Game game, file.assemble(std::move(entries)));
    return Salvage{std::move(game), file.rows_.charts().mended()};
}

Result<> GameFile::reconnect() {
    ADJ_CHECK(checkGameHeader(path_));
    ADJ_TRY(*database_, Database::open(path_, path_, false));
    return {};
}

/// Sync programs either write over a file or move another into its place.
Result<> GameFile::followPath() {
    std::error_code ignored;
    const bool changed = stamp() != agreed_ || !database_->checkInPlace();
    return changed && std::filesystem::exists(path_, ignored) ? reconnect() : Result<>();
}

Result<> GameFile::catchUp(Game& game) {
    ADJ_CHECK(database_->checkInPlace());
    database_->forgetPages();
    const Stamp found = stamp();
    // The last entry is always compared, as some disks keep times only to the second.
    ADJ_TRY(const bool same,
            found == replaced_
                ? false
                : rows_.areUnchanged(*database_, found == agreed_ ? game.size() : 0, game.size()));
    if (!same) {
        replaced_ = found;
        return fail(Cause::Replaced,
                    "{} has been overwritten by another copy of the game, which lacks entries that "
                    "this one has",
                    textOf(path_));
    }
    std::vector<Entry> entries;
    ADJ_CHECK(rows_.read(*database_, game.size() + 1, entries));
    game.add(std::move(entries));
    agreed_ = found;
    return {};
}

Result<> GameFile::poll(Game& game) {
    ADJ_CHECK(followPath());
    database_->waitWhenBusy(false);
    auto caughtUp = catchUp(game);
    database_->waitWhenBusy(true);
    return caughtUp;
}

Result<Transaction> GameFile::begin(Game& game) {
    // Before the lock too, as even taking it may write to a file that is half copied.
    ADJ_CHECK(followPath());
    ADJ_CHECK(catchUp(game));
    ADJ_TRY(Transaction transaction, Transaction::begin(*database_));
    ADJ_CHECK(catchUp(game));
    return transaction;
}

Result<> GameFile::commit(Transaction transaction, const std::vector<Entry>& entries) {
    const auto written = [&]() -> Result<> {
        for (const Entry& entry : entries) {
            ADJ_CHECK(rows_.write(*database_, entry));
        }
        return transaction.commit();
    }();
    if (written) {
        rows_.committed();
        agreed_ = stamp();
    } else {
        rows_.rolledBack();
    }
    return written;
}

} // namespace adjutant
