#pragma once

#include "server/gate.h"
#include "server/site.h"

namespace adjutant::server {

inline constexpr int usualPort = 8642;

struct Address {
    std::string host = "127.0.0.1";
    /// 0 takes any free port.
    int port = usualPort;

    std::string text() const;

    std::string link(const std::string& token) const {
        return fmt::format("http://{}/t/{}/", text(), token);
    }
};

/// Serves the players' page from a thread of its own. No call waits for a phone.
class TableServer {
public:
    using Done = std::function<void(const Result<>&)>;
    /// Called on the server's thread. The game's owner logs the move on its own, publishes
    /// the game, and then calls Done.
    using OnMove = std::function<void(PlayersMove, Done)>;

    static Result<std::unique_ptr<TableServer>> start(const Address& address, OnMove onMove,
                                                      const Limits& limits = {});
    ~TableServer();

    const Address& address() const;
    void publish(SharedGamePtr game);
    /// Any other token stops working at once.
    void setTokens(Tokens tokens);
    void setPlayersRoll(bool on);

    class Hub;

private:
    TableServer() = default;
    std::shared_ptr<Hub> hub_;
};

} // namespace adjutant::server
