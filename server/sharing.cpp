#include "server/sharing.h"

namespace adjutant::server {

Result<Sharing> Sharing::start(const SharedGamePtr& game, const Path& file, const Address& address,
                               const Path& linkFolder, TableServer::OnMove onMove) {
    ADJ_TRY(auto server, TableServer::start(address, std::move(onMove)));
    Sharing sharing(game->began(), Links(linkFolder, file, game->began()), std::move(server));
    ADJ_CHECK(sharing.follow(game));
    return sharing;
}

Result<> Sharing::seat(std::vector<Seat> seats) {
    ADJ_TRY(tokens_, links_.tokensFor(seats));
    seats_ = std::move(seats);
    server_->setTokens(tokens_);
    return {};
}

Result<> Sharing::follow(const SharedGamePtr& game) {
    server_->publish(game);
    auto seats = game->seats();
    return seats == seats_ ? Result<>() : seat(std::move(seats));
}

Result<> Sharing::followMove(const Path& file, const Path& linkFolder) {
    const Links moved(linkFolder, file, began_);
    ADJ_CHECK(moved.inherit(links_));
    links_ = moved;
    return {};
}

Result<> Sharing::revoke(const Seat& revoked) {
    // The old token dies even if a new one cannot be stored.
    Tokens rest = tokens_;
    rest.erase(revoked);
    server_->setTokens(rest);
    ADJ_CHECK(links_.revoke(revoked));
    return seat(seats_);
}

} // namespace adjutant::server
