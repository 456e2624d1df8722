#include "core/store/game_file.h"

#include "core/store/format.h"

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
    ADJ_TRY(Query row, database.query("SELECT rules FROM game"));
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
    const Path folder = fs::absolute(path, ignored).parent_path();
    if (!path.has_filename() || !fs::is_directory(folder, ignored)) {
        return fail(Cause::Missing, "cannot make the game {}: its folder does not exist",
                    inQuotes(textOf(path)));
    }
    const Path draft = folder / fmt::format(".adjutant-{:x}.tmp", std::random_device()());
    auto written = writeWholeGame(draft, path, game).and_then([&] {
        // SQLite would roll the journal of an earlier game of this name into the new one.
        fs::remove(Path(path) += "-journal", ignored);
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
    std::vector<Entry> entries;
    ADJ_CHECK(rows_.read(*database_, 0, entries));
    return assemble(std::move(entries));
}

Result<Game> GameFile::salvage(const Path& path, const RuleSetFinder& findRules) {
    ADJ_CHECK(checkGameHeader(path));
    ADJ_TRY(Database database, Database::open(path, path, false));
    // This makes SQLite read a file that is shorter than its header says.
    ADJ_CHECK(database.run("PRAGMA writable_schema = ON"));
    ADJ_TRY(const RuleSet* rules, readRules(database, findRules));
    GameFile file(path, std::move(database), *rules);
    std::vector<Entry> entries;
    if (auto read = file.rows_.read(*file.database_, 0, entries);
        !read && read.error().cause != Cause::Damaged) {
        return Failure(read.error());
    }
    return file.assemble(std::move(entries));
}

Result<> GameFile::catchUp(Game& game) {
    ADJ_CHECK(database_->checkInPlace());
    ADJ_TRY(const std::int64_t version, database_->number("PRAGMA data_version"));
    if (version == dataVersion_) {
        return {};
    }
    // A backup copied over the open file: appending to it would leave a gap.
    ADJ_TRY(const std::int64_t last, database_->number("SELECT max(number) FROM entries"));
    if (last < game.size()) {
        return fail(Cause::Missing, "{} has been replaced by an older copy", textOf(path_));
    }
    std::vector<Entry> entries;
    ADJ_CHECK(rows_.read(*database_, game.size() + 1, entries));
    game.add(std::move(entries));
    dataVersion_ = version;
    return {};
}

Result<> GameFile::poll(Game& game) {
    database_->waitWhenBusy(false);
    auto caughtUp = catchUp(game);
    database_->waitWhenBusy(true);
    return caughtUp;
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
    } else {
        rows_.rolledBack();
    }
    return written;
}

} // namespace adjutant
