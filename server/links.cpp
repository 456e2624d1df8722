#include "server/links.h"

#include "core/base/json_reader.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace adjutant::server {
namespace {
/// 128 bits from the system's cryptographic source.
std::string newToken() {
    return fmt::format("{:016x}{:016x}", QRandomGenerator::system()->generate64(),
                       QRandomGenerator::system()->generate64());
}

struct StoredLink {
    Seat seat;
    std::string token;
};

void fields(auto& io, StoredLink& link) {
    io("side", link.seat.side);
    io("player", link.seat.player);
    io("token", link.token);
}
} // namespace

Links::Links(const Path& folder, const Path& gamePath, Timestamp began) {
    // The time of the set-up tells apart a new game at an old game's path.
    std::error_code error;
    const std::string identity =
        fmt::format("{}\n{}", textOf(std::filesystem::weakly_canonical(gamePath, error)),
                    began.time_since_epoch().count());
    file_ = folder / (QCryptographicHash::hash(QByteArray::fromStdString(identity),
                                               QCryptographicHash::Sha256)
                          .toHex()
                          .left(32)
                          .toStdString() +
                      ".json");
}

Result<Tokens> Links::read() const {
    const auto stored = readFile(file_, Megabytes{10});
    // Taken for no links, a file that cannot be read just now would be written over.
    if (!stored && stored.error().cause == Cause::Io) {
        return Failure(stored.error());
    }
    Tokens tokens;
    for (const StoredLink& link :
         stored.and_then(parseJson<std::vector<StoredLink>>).value_or(std::vector<StoredLink>{})) {
        if (link.token.size() == newToken().size()) {
            tokens[link.seat] = link.token;
        }
    }
    return tokens;
}

Result<> Links::write(const Tokens& tokens) const {
    std::vector<StoredLink> links;
    for (const auto& [seat, token] : tokens) {
        links.push_back({seat, token});
    }
    std::error_code error;
    std::filesystem::create_directories(file_.parent_path(), error);
    std::filesystem::permissions(file_.parent_path(), std::filesystem::perms::owner_all, error);
    return writeFile(file_, jsonText(toJson(links)));
}

Result<Tokens> Links::tokensFor(const std::vector<Seat>& seats) {
    ADJ_TRY(Tokens kept, read());
    const std::size_t known = kept.size();
    Tokens wanted;
    for (const Seat& seat : seats) {
        wanted[seat] = kept.try_emplace(seat, newToken()).first->second;
    }
    if (kept.size() != known) {
        ADJ_CHECK(write(kept));
    }
    return wanted;
}

Result<> Links::inherit(const Links& former) const {
    ADJ_TRY(const Tokens tokens, former.read());
    return write(tokens);
}

Result<> Links::revoke(const Seat& seat) {
    ADJ_TRY(Tokens kept, read());
    kept.erase(seat);
    return write(kept);
}

} // namespace adjutant::server
