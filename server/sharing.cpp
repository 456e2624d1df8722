#include "server/sharing.h"

namespace adjutant::server {

Result<Sharing> Sharing::start(const Session& session, const Address& address,
                               const Path& linkFolder, TableServer::OnCommand onCommand) {
    ADJ_TRY(auto server, TableServer::start(address, std::move(onCommand)));
    Sharing sharing(Links(linkFolder, session.path(), session.game()), std::move(server));
    sharing.server_->publish(session.game());
    ADJ_CHECK(sharing.seat(seatsOf(session.game())));
    return sharing;
}

Result<> Sharing::seat(std::vector<Seat> seats) {
    ADJ_TRY(tokens_, links_.tokensFor(seats));
    seats_ = std::move(seats);
    server_->setTokens(tokens_);
    return {};
}

Result<> Sharing::follow(const Game& game, EntryNumber first) {
    server_->publish(game);
    // Listing the players of a large game takes too long to do after every die.
    bool onlyDice = true;
    for (int number = toInt(first); number <= game.size(); ++number) {
        onlyDice = onlyDice && !game.entry(EntryNumber{number}).dice.empty();
    }
    if (onlyDice) {
        return {};
    }
    auto seats = seatsOf(game);
    return seats == seats_ ? Result<>() : seat(std::move(seats));
}

Result<> Sharing::followMove(const Session& session, const Path& linkFolder) {
    const Links moved(linkFolder, session.path(), session.game());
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
