#pragma once

#include "server/table_server.h"

namespace adjutant::server {

/// A game on offer to phones: the server, and a link for each seat. The game's thread owns it.
class Sharing {
public:
    static Result<Sharing> start(const Session& session, const Address& address,
                                 const Path& linkFolder, TableServer::OnCommand onCommand);

    const Address& address() const { return server_->address(); }

    const std::vector<Seat>& seats() const { return seats_; }

    std::string linkOf(const Seat& seat) const { return address().link(tokens_.at(seat)); }

    /// Call when the game has grown from `first` on.
    Result<> follow(const Game& game, EntryNumber first);
    Result<> revoke(const Seat& revoked);

    void setPlayersRoll(bool on) { server_->setPlayersRoll(on); }

    /// Call when the game goes on in another file, so that the links outlast a restart.
    Result<> followMove(const Session& session, const Path& linkFolder);

private:
    Sharing(Links links, std::unique_ptr<TableServer> server)
        : links_(std::move(links)), server_(std::move(server)) {}

    Result<> seat(std::vector<Seat> seats);

    Links links_;
    std::unique_ptr<TableServer> server_;
    std::vector<Seat> seats_;
    Tokens tokens_;
};

} // namespace adjutant::server
