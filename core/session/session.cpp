#include "core/session/session.h"

#include "core/game/commands.h"
#include "core/game/players/no_umpire.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"

#include <tuple>

namespace adjutant {

Session::Session(GameFile file, Game game)
    : file_(std::make_unique<GameFile>(std::move(file))), game_(std::move(game)) {}

Result<Session> Session::create(const Path& path, const Game& game) {
    ADJ_CHECK(GameFile::create(path, game));
    return open(path);
}

Result<Session> Session::open(const Path& path) {
    ADJ_TRY(GameFile file, GameFile::open(path, findRuleSet));
    ADJ_TRY(Game game, file.readGame());
    return Session(std::move(file), std::move(game));
}

Result<Recovery> Session::recover(const Path& damaged, const Path& copy) {
    ADJ_TRY(const Salvage saved, GameFile::salvage(damaged, findRuleSet));
    ADJ_TRY(Session session, create(copy, saved.game));
    std::string account = fmt::format("Recovered {} into {}",
                                      counted(saved.game.size(), "entry", "entries"), textOf(copy));
    if (!saved.replacedTables.empty()) {
        account += fmt::format(
            ". Its charts were damaged, so it has the built-in tables, or else none, for {}; "
            "past results stay as they were",
            listed(saved.replacedTables));
    }
    return Recovery{std::move(session), std::move(account), saved.replacedTables};
}

Result<EntryNumber> Session::write(std::span<const Command> commands, bool& refused) {
    std::optional<Transaction> transaction;
    if (file_) {
        ADJ_TRY(Transaction begun, file_->begin(game_));
        transaction.emplace(std::move(begun));
    }
    std::vector<Entry> entries;
    // Only a run of commands pays for a copy of the game.
    std::optional<Game> ahead;
    const auto now = [&]() -> const Game& {
        if (entries.empty()) {
            return game_;
        }
        Game& copy = ahead ? *ahead : ahead.emplace(game_);
        copy.add({entries.begin() + (copy.size() - game_.size()), entries.end()});
        return copy;
    };
    for (const Command& command : commands) {
        auto draft = command(now()).and_then([&](Entry made) {
            return checkAllowed(now(), made).map([&] { return std::move(made); });
        });
        if (!draft) {
            refused = true;
            return Failure(draft.error());
        }
        auto followers = followersOf(now(), *draft);
        entries.push_back(now().stamp(std::move(*draft), currentTime()));
        for (Entry& follower : followers) {
            entries.push_back(now().stamp(std::move(follower), currentTime()));
        }
    }
    ADJ_CHECK(transaction ? file_->commit(std::move(*transaction), entries) : Result<>());
    game_.add(std::move(entries));
    return EntryNumber{game_.size()};
}

Result<EntryNumber> Session::appendTogether(std::span<const Command> commands) {
    const int before = game_.size();
    bool refused = false;
    auto last = write(commands, refused);
    announceSince(before);
    return last;
}

Result<EntryNumber> Session::append(const Command& command) {
    // Retrying unasked would log a die twice for a user who types it again.
    if (waiting_) {
        return fail(waiting_->cause.cause,
                    "this was not logged, as an earlier entry still waits to be saved");
    }
    const int before = game_.size();
    bool refused = false;
    // Voids may follow the command's own entry.
    auto number = write({&command, 1}, refused).map([this](EntryNumber last) {
        while (game_.entry(last).follows && toInt(last) > 1) {
            last = EntryNumber{toInt(last) - 1};
        }
        return last;
    });
    if (!number && !refused) {
        // Bad input is bad whatever the disk does, and must not wait.
        ADJ_CHECK(command(game_));
        waiting_ = Waiting{command, number.error()};
    }
    announceSince(before);
    return number;
}

Result<> Session::refresh() {
    const int before = game_.size();
    ADJ_CHECK(file_ ? file_->poll(game_) : Result<>());
    announceSince(before);
    return {};
}

std::optional<Error> Session::waitingBecause() const {
    return waiting_ ? std::optional(waiting_->cause) : std::nullopt;
}

Result<Entry> Session::waitingEntry() const {
    if (!waiting_) {
        return badInput("no entry waits");
    }
    ADJ_TRY(Entry draft, waiting_->command(game_));
    return game_.stamp(std::move(draft), currentTime());
}

Result<> Session::retry() {
    if (!waiting_) {
        return {};
    }
    const Command command = std::exchange(waiting_, std::nullopt)->command;
    // Whatever fails here fails again below, where the entry goes back to waiting.
    std::ignore = file_->reconnect();
    ADJ_CHECK(append(command));
    return {};
}

Result<> Session::moveTo(const Path& path) {
    ADJ_TRY(Session moved, create(path, game_));
    file_ = std::move(moved.file_);
    game_ = std::move(moved.game_);
    return retry();
}

Path Session::pathBeside() const {
    return freeGamePath(path().parent_path(), titleOfFile(path()) + " (this computer)");
}

void Session::announceSince(int size) const {
    if (listener_ && game_.size() > size) {
        listener_(EntryNumber{size + 1});
    }
}

std::string titleOf(const Game& game, const Path& file) {
    return game.scenario().title.empty() ? titleOfFile(file) : game.scenario().title;
}

} // namespace adjutant
