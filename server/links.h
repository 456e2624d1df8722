#pragma once

#include "core/base/files/files.h"
#include "core/view/entry_view.h"
#include "core/view/seat.h"

namespace adjutant::server {

using Tokens = std::map<Seat, std::string>;

/// The tokens of one game. They are kept in a file of their own that only the user can read, so
/// that links outlast a restart while the game file can be passed around.
class Links {
public:
    Links(const Path& folder, const Path& gamePath, Timestamp began);

    /// The tokens of these seats, made at their first use.
    Result<Tokens> tokensFor(const std::vector<Seat>& seats);
    /// The seat's next token is a new one.
    Result<> revoke(const Seat& seat);

    /// Also of seats that the game does not have at present.
    Result<> revokeAll() const { return write({}); }

    /// Takes over the tokens of the same game at its former path.
    Result<> inherit(const Links& former) const;

private:
    Result<Tokens> read() const;
    Result<> write(const Tokens& tokens) const;

    Path file_;
};

} // namespace adjutant::server
