#include "ui/game/game_document.h"

#include "core/game/commands.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

GameDocument::GameDocument(Session session, QObject* parent)
    : QObject(parent), session_(std::move(session)), charts_(session_.game().charts()),
      viewer_(session_.game().laptop()) {
    session_.onEntries([this](EntryNumber first) {
        if (std::exchange(charts_, game().charts()) != game().charts()) {
            Q_EMIT chartsChanged();
        }
        if (std::exchange(viewer_, game().laptop()) != game().laptop()) {
            Q_EMIT viewerChanged();
        }
        Q_EMIT grew(first);
    });
    connect(&pollTimer_, &QTimer::timeout, this, &GameDocument::poll);
    pollTimer_.start(std::chrono::milliseconds(300));
}

GameDocument::Attempt GameDocument::attempt(const Command& command) {
    const bool anotherWaits = entryWaits();
    const bool hadTrouble = trouble().has_value();
    auto number = session_.append(command);
    if (!number && entryWaits()) {
        qWarning("Not logged: %s", number.error().message.c_str());
    }
    if (hadTrouble || trouble()) {
        Q_EMIT troubleChanged();
    }
    return {std::move(number), !anotherWaits && entryWaits()};
}

bool GameDocument::perform(const Command& command) {
    if (game().hasFog() && mayLiftFog_) {
        if (const auto draft = command(game());
            draft && liftsFog(game(), *draft) && !mayLiftFog_()) {
            return false;
        }
    }
    return report(append(command));
}

Result<> GameDocument::submit(const Command& command) {
    const auto [number, waits] = attempt(command);
    if (number || waits) {
        return {};
    }
    return Failure(number.error());
}

Result<> GameDocument::appendOrDrop(const Command& command) {
    const auto [number, waits] = attempt(command);
    if (waits) {
        discardWaiting();
        report(number);
    }
    return number.map([](EntryNumber) {});
}

void GameDocument::refuse(const Error& error) {
    if (error.cause == Cause::RestedOn) {
        Q_EMIT undoRefused(messageOf(error));
    } else if (error.cause != Cause::Cancelled) {
        Q_EMIT refused(messageOf(error));
    }
}

Result<> GameDocument::afterRetry(bool waited, Result<> done) {
    if (waited && !entryWaits()) {
        Q_EMIT waitEnded(done ? std::optional(EntryNumber{game().size()}) : std::nullopt);
    }
    Q_EMIT troubleChanged();
    return done;
}

Result<> GameDocument::retry() {
    const bool waited = entryWaits();
    return afterRetry(waited, session_.retry());
}

Result<> GameDocument::moveTo(const Path& path) {
    const bool waited = entryWaits();
    const Path former = session_.path();
    auto done = session_.moveTo(path);
    if (session_.path() != former || done) {
        pollError_.reset();
        Q_EMIT moved();
    }
    return afterRetry(waited, std::move(done));
}

void GameDocument::discardWaiting() {
    session_.discardWaiting();
    Q_EMIT waitEnded(std::nullopt);
    Q_EMIT troubleChanged();
}

std::optional<Error> GameDocument::trouble() const {
    const auto waiting = session_.waitingBecause();
    return waiting ? waiting : pollError_;
}

void GameDocument::poll() {
    const auto read = session_.refresh();
    if (!read && read.error().cause == Cause::Busy) {
        return;
    }
    if ((read ? "" : read.error().message) != pollError_.value_or(Error{}).message) {
        pollError_ = read ? std::nullopt : std::optional(read.error());
        Q_EMIT troubleChanged();
    }
}

} // namespace adjutant::ui
