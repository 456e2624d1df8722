#pragma once

#include "server/feed.h"
#include "server/links.h"

namespace adjutant::server {

struct Request {
    std::string method;
    std::string target;
    std::string body;
    /// A browser asks, for a page to show.
    bool wantsPage = false;
};

enum class Status {
    Ok = 200,
    NoChange = 204,
    Moved = 308,
    Bad = 400,
    Forbidden = 403,
    NotFound = 404,
    WrongMethod = 405,
    Refused = 409,
    TooLarge = 413,
    Encoded = 415,
    TooMany = 429,
    LongHeader = 431,
    Unavailable = 503
};

struct Reply {
    Status status = Status::Ok;
    std::shared_ptr<const std::string> body;
    std::string type = "text/plain; charset=utf-8";
    /// Names this version of the state; for Status::Moved the place, and for Status::WrongMethod
    /// the right ones.
    std::string tag;

    static Reply text(Status status, std::string words) {
        return {status, std::make_shared<const std::string>(std::move(words))};
    }
};

/// The phone has the present state already.
struct Unchanged {};

/// For the game's owner to append.
struct Errand {
    PlayersMove move;
    /// To be called on the site's thread, once it has the game with the entry.
    std::function<Reply(const Result<>&)> reply;
};

/// What each address answers, apart from sockets. One thread owns it.
class Site {
public:
    Site();

    void setGame(SharedGamePtr game);

    void setTokens(Tokens tokens) { tokens_ = std::move(tokens); }

    void setPlayersRoll(bool on);

    using Answer = std::variant<Reply, Unchanged, Errand>;
    Answer answer(const Request& request);

private:
    bool playersRoll() const { return playersRoll_ || !game_->hasUmpire(); }

    const Seat* seatOf(std::string_view token) const;
    const Reply& stateOf(const Seat& seat, int logLength);
    static Answer seal(const Seat& seat, std::string_view body);
    Answer roll(const Seat& seat, std::string_view body);
    Reply form(const Seat& seat, std::string_view body) const;
    std::optional<Reply> receipt(const Seat& seat, const std::string& id) const;

    std::map<std::string, Reply> files_;
    SharedGamePtr game_;
    Tokens tokens_;
    bool playersRoll_ = false;
    /// By side and length of the log.
    std::map<std::pair<std::string, int>, Feed> feeds_;
    std::map<std::pair<Seat, int>, Reply> states_;
};

} // namespace adjutant::server
