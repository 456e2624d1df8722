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

    /// For a caller that shows the error itself.
    Result<EntryNumber> append(const Command& command);
    /// As append; the window shows the error.
    bool perform(const Command& command);

    /// For a form: an entry that waits for the disk has been taken, and the form may close.
    Result<> submit(const Command& command);

    /// Has the window show the error, if there is one.
    template <class T>
    bool report(const Result<T>& result) {
        if (!result) {
            refuse(result.error());
        }
        return result.has_value();
    }

    Result<> retry();
    Result<> moveTo(const Path& path);
    void discardWaiting();
    /// What keeps the game from being saved, if anything does.
    std::optional<Error> trouble() const;

Q_SIGNALS:
    void grew(adjutant::EntryNumber first);
    void troubleChanged();
    void refused(const QString& message);

private:
    void poll();
    void refuse(const Error& error);

    Session session_;
    QTimer pollTimer_;
    std::optional<Error> pollError_;
};

} // namespace adjutant::ui
