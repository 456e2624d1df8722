#include "server/site.h"

namespace adjutant::server {
namespace {

/// Takes as long wherever the two differ.
bool sameSecret(std::string_view guess, std::string_view secret) {
    unsigned difference = guess.size() == secret.size() ? 0 : 1;
    for (std::size_t i = 0; i < std::min(guess.size(), secret.size()); ++i) {
        difference |= static_cast<unsigned>(guess[i] ^ secret[i]);
    }
    return difference == 0;
}

} // namespace

Site::Site() {
    const std::map<std::string, std::string> types{
        {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}};
    for (auto& [name, content] : resourceFiles("web")) {
        Reply& file = files_[name == "index.html" ? "" : name] =
            Reply::text(Status::Ok, std::move(content));
        file.type = types.at(textOf(pathOf(name).extension())) + "; charset=utf-8";
    }
}

void Site::setGame(std::shared_ptr<const Game> game) {
    feeds_.clear();
    game_ = std::move(game);
    states_.clear();
}

const Seat* Site::seatOf(std::string_view token) const {
    const Seat* found = nullptr;
    for (const auto& [seat, secret] : tokens_) {
        found = sameSecret(token, secret) ? &seat : found;
    }
    return found;
}

const Reply& Site::stateOf(const Seat& seat, int logLength) {
    Reply& state = states_[{seat, logLength}];
    if (!state.body) {
        const Feed& feed =
            feeds_.try_emplace({seat.side, logLength}, *game_, seat.viewer(), logLength)
                .first->second;
        state = Reply::text(Status::Ok, feed.stateFor(seat));
        state.type = "application/json";
        // The tag depends only on what the seat sees, so a secret entry does not even wake its
        // phone.
        state.tag = fmt::format("{:x}", std::hash<std::string>()(*state.body));
    }
    return state;
}

std::variant<Reply, Unchanged, Command> Site::answer(const Request& request) {
    const auto mark = request.target.find('?');
    const std::string path = request.target.substr(0, mark);
    const Strings query =
        split(mark == std::string::npos ? "" : request.target.substr(mark + 1), "&");
    const Strings parts = split(path, "/");
    const Seat* seat =
        parts.size() >= 2 && parts.size() <= 3 && parts[0] == "t" ? seatOf(parts[1]) : nullptr;
    if (seat == nullptr || !game_) {
        return Reply::text(Status::NotFound,
                           "This link is not valid. Ask the umpire for a new one.");
    }

    const std::string name = parts.size() > 2 ? parts[2] : "";
    if (request.method != (name == "seal" ? "POST" : "GET")) {
        return Reply::text(Status::WrongMethod, "A phone can only seal a chit.");
    }
    if (name == "seal") {
        auto command = sealCommand(*seat, request.body);
        if (!command) {
            return Reply::text(Status::Bad, capitalized(command.error().message));
        }
        return std::move(*command);
    }
    if (name == "state") {
        const Reply& state =
            stateOf(*seat, std::ranges::count(query, "log=long") > 0 ? longestLog : usualLogLength);
        if (std::ranges::count(query, "seen=" + state.tag) > 0) {
            return Unchanged{};
        }
        return state;
    }
    if (name.empty() && !path.ends_with('/')) {
        return Reply{.status = Status::Moved, .tag = fmt::format("/t/{}/", parts[1])};
    }
    return files_.contains(name) ? files_.at(name)
                                 : Reply::text(Status::NotFound, "There is no such page.");
}

} // namespace adjutant::server
