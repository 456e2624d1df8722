#pragma once

#include "core/session/session.h"

#include <QObject>
#include <QTimer>

namespace adjutant::ui {

/// The open game, for widgets: they read it here, send it commands, and hear of what it gains.
class GameDocument : public QObject {
    Q_OBJECT

public:
    explicit GameDocument(Session session, QObject* parent = nullptr);

    const Game& game() const { return session_.game(); }

    const Session& session() const { return session_; }

    struct Attempt {
        Result<EntryNumber> number;
        /// This command, and not an earlier one, waits for the disk.
        bool waits = false;
    };

    /// For a caller that shows the error itself.
    Attempt attempt(const Command& command);

    Result<EntryNumber> append(const Command& command) { return attempt(command).number; }

    /// As append; the window shows the error.
    bool perform(const Command& command);

    /// As perform, for all of them or none.
    bool performTogether(std::span<const Command> commands) {
        return report(session_.appendTogether(commands));
    }

    /// For a form: an entry that waits for the disk has been taken, and the form may close.
    Result<> submit(const Command& command);

    Result<> submitTogether(std::span<const Command> commands) {
        return session_.appendTogether(commands).map([](EntryNumber /*last*/) {});
    }

    /// As append, but an entry that cannot be written is dropped: its sender is not here to retry.
    Result<> appendOrDrop(const Command& command);

    /// Asked before `perform` lifts the fog, which no undo can take back from those who saw.
    void askBeforeLiftingFog(std::function<bool()> mayLift) { mayLiftFog_ = std::move(mayLift); }

    /// Has the window show the error, if there is one.
    template <class T>
    bool report(const Result<T>& result) {
        if (!result) {
            refuse(result.error());
        }
        return result.has_value();
    }

    /// Whether the last entry is a player's, which must not disturb what the umpire is doing.
    bool isNewsFromPhone() const {
        return game().entry(EntryNumber{game().size()}).sender.has_value();
    }

    bool entryWaits() const { return session_.waitingBecause().has_value(); }

    Result<> retry();
    Result<> moveTo(const Path& path);
    void discardWaiting();
    /// What keeps the game from being saved, if anything does.
    std::optional<Error> trouble() const;

Q_SIGNALS:
    void grew(adjutant::EntryNumber first);
    /// Before `grew`, if the new entries gave the game other charts.
    void chartsChanged();
    /// Before `grew`, if the game has lost or gained its umpire.
    void viewerChanged();
    void troubleChanged();
    /// With its number if the waiting entry was logged.
    void waitEnded(std::optional<adjutant::EntryNumber> logged);
    void moved();
    void refused(const QString& message);
    /// In place of `refused`, where an entry from a phone rests on the one to be undone.
    void undoRefused(const QString& message);

private:
    void poll();
    Result<> afterRetry(bool waited, Result<> done);
    void refuse(const Error& error);

    Session session_;
    ChartSetPtr charts_;
    Viewer viewer_;
    QTimer pollTimer_;
    std::optional<Error> pollError_;
    std::function<bool()> mayLiftFog_;
};

} // namespace adjutant::ui
