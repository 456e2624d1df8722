#pragma once

#include "core/store/game_file.h"

#include <span>

namespace adjutant {

struct Recovery;

/// An open game. Every entry is on disk before the game shows it.
class Session {
public:
    static Result<Session> create(const Path& path, const Game& game);
    static Result<Session> open(const Path& path);

    /// For trying charts out: it has no file, and nothing of it is kept.
    static Session inMemory(Game game) { return Session(std::move(game)); }

    /// Copies what can be read of a damaged game to a new file.
    static Result<Recovery> recover(const Path& damaged, const Path& copy);

    const Game& game() const { return game_; }

    bool isKept() const { return file_ != nullptr; }

    /// Only for one that is kept.
    const Path& path() const { return file_->path(); }

    /// A refused command changes nothing. One that could not be written waits, and no other is
    /// taken meanwhile.
    Result<EntryNumber> append(const Command& command);
    /// Logs all or none, and returns the last number. Nothing waits after a failed write.
    Result<EntryNumber> appendTogether(std::span<const Command> commands);
    /// Takes in what other programs have appended.
    Result<> refresh();

    /// Why an entry waits, if one does.
    std::optional<Error> waitingBecause() const;
    /// The waiting entry as it would be logged.
    Result<Entry> waitingEntry() const;
    Result<> retry();

    void discardWaiting() { waiting_.reset(); }

    /// Writes the game from memory to a new file, goes on there, and adds the waiting entry.
    Result<> moveTo(const Path& path);

    /// Where moveTo can keep this game beside a copy that has overwritten its file.
    Path pathBeside() const;

    Result<> saveCopy(const Path& path) const { return GameFile::create(path, game_); }

    /// Called after the game has grown, with the first new entry.
    void onEntries(std::function<void(EntryNumber first)> listener) {
        listener_ = std::move(listener);
    }

private:
    struct Waiting {
        Command command;
        Error cause;
    };

    Session(GameFile file, Game game);

    explicit Session(Game game) : game_(std::move(game)) {}

    Result<EntryNumber> write(std::span<const Command> commands, bool& refused);
    void announceSince(int size) const;

    std::unique_ptr<GameFile> file_;
    Game game_;
    std::optional<Waiting> waiting_;
    std::function<void(EntryNumber)> listener_;
};

struct Recovery {
    Session session;
    /// What was saved and what was not, for the user.
    std::string account;
    Strings replacedTables;
};

/// The scenario's title, or else the name of its file.
std::string titleOf(const Game& game, const Path& file);

} // namespace adjutant
