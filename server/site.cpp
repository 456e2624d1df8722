#include "server/site.h"

#include "core/base/json.h"
#include "server/page_json.h"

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

const Error switchedOff{Cause::Forbidden, "the umpire has not let players roll"};
/// A failed write names a path on the umpire's disk, which is none of the phone's business.
constexpr auto notSaved = "The game could not be saved just now. Tell the umpire.";

Reply jsonReply(std::string json) {
    Reply reply = Reply::text(Status::Ok, std::move(json));
    reply.type = "application/json";
    return reply;
}

Reply refusal(const Error& error) {
    if (error.cause != Cause::BadInput && error.cause != Cause::TooLarge &&
        error.cause != Cause::Forbidden) {
        return Reply::text(Status::Unavailable, notSaved);
    }
    return Reply::text(error.cause == Cause::Forbidden ? Status::Forbidden : Status::Bad,
                       capitalized(error.message));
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

void Site::setGame(SharedGamePtr game) {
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
            feeds_.try_emplace({seat.side, logLength}, *game_, seat, logLength).first->second;
        state = jsonReply(feed.stateFor(seat, playersRoll()));
        // The tag depends only on what the seat sees, so a secret entry does not even wake its
        // phone.
        state.tag = fmt::format("{:x}", std::hash<std::string>()(*state.body));
    }
    return state;
}

void Site::setPlayersRoll(bool on) {
    playersRoll_ = on;
    states_.clear();
}

Site::Answer Site::seal(const Seat& seat, std::string_view body) {
    const auto request = readSealRequest(body);
    if (!request) {
        return refusal(request.error());
    }
    return Errand{{seat, *request}, [](const Result<>& done) {
                      return done ? Reply::text(Status::Ok, "Sealed.")
                                  : Reply::text(Status::Refused,
                                                done.error().cause == Cause::BadInput
                                                    ? capitalized(done.error().message)
                                                    : notSaved);
                  }};
}

std::optional<Reply> Site::receipt(const Seat& seat, const std::string& id) const {
    const auto number = game_->entrySentAs(seat, id);
    return number ? std::optional(jsonReply(jsonText({{"number", toInt(*number)}}))) : std::nullopt;
}

Site::Answer Site::roll(const Seat& seat, std::string_view body) {
    const auto request = readRollRequest(body);
    if (const auto known = request ? receipt(seat, request->id) : std::nullopt) {
        return *known;
    }
    if (!playersRoll() || !request) {
        return refusal(playersRoll() ? request.error() : switchedOff);
    }
    return Errand{{seat, *request}, [this, seat, id = request->id](const Result<>& done) {
                      return receipt(seat, id).value_or(
                          refusal(done ? Error{Cause::Io} : done.error()));
                  }};
}

Reply Site::form(const Seat& seat, std::string_view body) const {
    if (!playersRoll()) {
        return refusal(switchedOff);
    }
    const auto made = readRollRequest(body).and_then(
        [&](const RollRequest& request) { return game_->form(seat, request); });
    return made ? jsonReply(jsonText(formJson(*made))) : refusal(made.error());
}

Site::Answer Site::answer(const Request& request) {
    const auto mark = request.target.find('?');
    const std::string path = request.target.substr(0, mark);
    const Strings query =
        split(mark == std::string::npos ? "" : request.target.substr(mark + 1), "&");
    const Strings parts = split(path, "/");
    const Seat* seat =
        parts.size() >= 2 && parts.size() <= 3 && parts[0] == "t" ? seatOf(parts[1]) : nullptr;
    if (seat == nullptr || !game_) {
        const std::string line = "This link is not valid. Ask the umpire for a new one.";
        if (!request.wantsPage) {
            return Reply::text(Status::NotFound, line);
        }
        // A phone shows plain text too small to read.
        Reply page = Reply::text(
            Status::NotFound,
            "<!DOCTYPE html><html lang=en><meta name=viewport content='width=device-width'>"
            "<meta name=color-scheme content='light dark'><title>Adjutant</title><h3>" +
                line + "</h3>");
        page.type = "text/html; charset=utf-8";
        return page;
    }

    const std::string name = parts.size() > 2 ? parts[2] : "";
    const bool takesPost = name == "seal" || name == "roll" || name == "form";
    if (takesPost ? request.method != "POST"
                  : request.method != "GET" && request.method != "HEAD") {
        Reply reply = Reply::text(Status::WrongMethod, "This address does not take that method.");
        reply.tag = takesPost ? "POST" : "GET, HEAD";
        return reply;
    }
    if (takesPost) {
        return name == "seal"
                   ? seal(*seat, request.body)
                   : (name == "roll" ? roll(*seat, request.body) : form(*seat, request.body));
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
