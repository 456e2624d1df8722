#pragma once

#include "core/base/files/stay_awake.h"
#include "server/table_server.h"

namespace adjutant::server {

/// A game on offer to phones: the server, and a link for each seat. The game's thread owns it.
class Sharing {
public:
    static Result<Sharing> start(const SharedGamePtr& game, const Path& file,
                                 const Address& address, const Path& linkFolder,
                                 TableServer::OnMove onMove);

    const Address& address() const { return server_->address(); }

    const std::vector<Seat>& seats() const { return seats_; }

    std::string linkOf(const Seat& seat) const { return address().link(tokens_.at(seat)); }

    /// Call when the game has grown.
    Result<> follow(const SharedGamePtr& game);
    Result<> revoke(const Seat& revoked);

    void setPlayersRoll(bool on) { server_->setPlayersRoll(on); }

    /// Call when the game goes on in another file, so that the links outlast a restart.
    Result<> followMove(const Path& file, const Path& linkFolder);

private:
    Sharing(Timestamp began, Links links, std::unique_ptr<TableServer> server)
        : began_(began), links_(std::move(links)), server_(std::move(server)) {}

    Result<> seat(std::vector<Seat> seats);

    Timestamp began_;
    Links links_;
    std::unique_ptr<TableServer> server_;
    std::vector<Seat> seats_;
    Tokens tokens_;
    std::unique_ptr<StayAwake> awake_ =
        std::make_unique<StayAwake>("Phones are following the game");
};

} // namespace adjutant::server
