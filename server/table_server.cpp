#include "server/table_server.h"

#include "core/base/files/system.h"

#include <QtGlobal>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

#include <set>
#include <thread>

namespace adjutant::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;

class Connection;

/// All that the server's thread owns. The context comes after what its connections use, as it
/// destroys them.
class TableServer::Hub : public std::enable_shared_from_this<Hub> {
public:
    Hub(const Limits& chosen, OnMove handler)
        : limits(chosen), gate(chosen), onMove(std::move(handler)) {}

    void accept();
    void wakeWaiting();
    void run();

    Limits limits;
    Gate gate;
    Site site;
    OnMove onMove;
    Address address;
    std::set<Connection*> waiting;
    asio::io_context context{1};
    Tcp::acceptor acceptor{context};
    asio::steady_timer pause{context};
    std::thread thread;
};

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(TableServer::Hub& hub, Tcp::socket socket, std::string peer)
        : hub_(hub), stream_(std::move(socket)), timer_(hub.context), peer_(std::move(peer)),
          buffer_(hub.limits.headerBytes + hub.limits.bodyBytes) {}

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    ~Connection() {
        hub_.waiting.erase(this);
        hub_.gate.leave(peer_);
    }

    void read() {
        parser_.emplace();
        parser_->header_limit(hub_.limits.headerBytes);
        parser_->body_limit(hub_.limits.bodyBytes);
        stream_.expires_after(hub_.limits.patience);
        http::async_read(stream_, buffer_, *parser_,
                         [self = shared_from_this()](beast::error_code error, std::size_t) {
                             self->onRequest(error);
                         });
    }

    void answer() {
        const auto& request = parser_->get();
        std::visit(Overloaded{[&](const Reply& reply) { send(reply); },
                              [&](Unchanged) { waitForNews(); },
                              [&](const Errand& errand) { passOn(errand); }},
                   hub_.site.answer({std::string(request.method_string()),
                                     std::string(request.target()), request.body(),
                                     request[http::field::accept].starts_with("text/html")}));
    }

private:
    void onRequest(beast::error_code error) {
        const bool malformed =
            error.category() == http::make_error_code(http::error::bad_method).category() &&
            error != http::error::end_of_stream;
        if (error && !malformed) {
            return;
        }
        if (!hub_.gate.allowRequest(peer_, Gate::Clock::now())) {
            refuse(Status::TooMany, "Too many requests; wait a moment.");
        } else if (error == http::error::body_limit) {
            refuse(Status::TooLarge,
                   fmt::format("A request's body is limited to {} bytes.", hub_.limits.bodyBytes));
        } else if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            refuse(Status::LongHeader, fmt::format("A request's headers are limited to {} bytes.",
                                                   hub_.limits.headerBytes));
        } else if (error) {
            refuse(Status::Bad, "That is not an HTTP request.");
        } else if (parser_->get().count(http::field::content_encoding) > 0 || parser_->chunked()) {
            refuse(Status::Encoded, "A compressed or chunked body is not taken.");
        } else {
            answer();
        }
    }

    /// Holds the request until the timer runs out, or the phone hangs up.
    void hold(std::chrono::milliseconds time, Status atTheEnd) {
        held_ = true;
        timer_.expires_after(time);
        timer_.async_wait(
            [self = shared_from_this(), atTheEnd, turn = replies_](beast::error_code error) {
                if (!error && turn == self->replies_) {
                    self->send({atTheEnd});
                }
            });
        stream_.socket().async_wait(Tcp::socket::wait_read, [self = shared_from_this(),
                                                             turn = replies_](
                                                                beast::error_code error) {
            if (!error && turn == self->replies_ && self->stream_.socket().available(error) == 0) {
                self->timer_.cancel();
            }
        });
    }

    void waitForNews() {
        if (hub_.waiting.insert(this).second) {
            hold(hub_.limits.hold, Status::NoChange);
        }
    }

    void passOn(const Errand& errand) {
        hold(hub_.limits.patience, Status::Unavailable);
        hub_.onMove(errand.move, [hub = hub_.weak_from_this(), weak = weak_from_this(),
                                  turn = replies_, reply = errand.reply](const Result<>& done) {
            if (const auto alive = hub.lock()) {
                asio::post(alive->context, [weak, turn, reply, done] {
                    if (const auto self = weak.lock(); self && turn == self->replies_) {
                        self->send(reply(done));
                    }
                });
            }
        });
    }

    void refuse(Status status, std::string why) {
        send(Reply::text(status, std::move(why)), false);
    }

    void send(const Reply& reply, bool mayGoOn = true) {
        ++replies_;
        hub_.waiting.erase(this);
        if (beast::error_code ignored; std::exchange(held_, false)) {
            timer_.cancel();
            ignored = stream_.socket().cancel(ignored);
        }
        body_ = reply.body;
        response_ = {};
        response_.result(static_cast<unsigned>(reply.status));
        response_.set(http::field::content_type, reply.type);
        response_.set(http::field::cache_control, "no-store");
        response_.set("Content-Security-Policy",
                      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src "
                      "'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        response_.set("Referrer-Policy", "no-referrer");
        response_.set("X-Content-Type-Options", "nosniff");
        if (!reply.tag.empty()) {
            response_.set(reply.status == Status::Moved
                              ? "Location"
                              : (reply.status == Status::WrongMethod ? "Allow" : "X-State"),
                          reply.tag);
        }
        if (body_) {
            response_.body() = {body_->data(), body_->size()};
        }
        response_.keep_alive(mayGoOn && parser_->get().keep_alive());
        response_.prepare_payload();
        if (parser_->get().method() == http::verb::head) {
            response_.body() = {};
        }
        stream_.expires_after(hub_.limits.patience);
        http::async_write(
            stream_, response_, [self = shared_from_this()](beast::error_code error, std::size_t) {
                if (error) {
                    return;
                }
                if (self->response_.keep_alive()) {
                    self->read();
                    return;
                }
                error = self->stream_.socket().shutdown(Tcp::socket::shutdown_send, error);
                self->stream_.expires_after(std::chrono::milliseconds(500));
                self->drain();
            });
    }

    /// Closing with unread bytes would reset the connection, and the phone would never see why it
    /// was refused.
    void drain() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(buffer_.max_size()),
                                [self = shared_from_this()](beast::error_code error, std::size_t) {
                                    if (!error) {
                                        self->drain();
                                    }
                                });
    }

    TableServer::Hub& hub_;
    beast::tcp_stream stream_;
    asio::steady_timer timer_;
    std::string peer_;
    beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::span_body<const char>> response_;
    std::shared_ptr<const std::string> body_;
    /// Lets a late timer or command see that its request has been answered.
    int replies_ = 0;
    bool held_ = false;
};

void TableServer::Hub::accept() {
    acceptor.async_accept([this](beast::error_code error, Tcp::socket socket) {
        if (error) {
            // Out of file handles, most likely; trying again at once would spin.
            pause.expires_after(std::chrono::milliseconds(100));
            pause.async_wait([this](beast::error_code) { accept(); });
            return;
        }
        const std::string peer = socket.remote_endpoint(error).address().to_string();
        error = socket.set_option(Tcp::no_delay(true), error);
        if (gate.admit(peer, Gate::Clock::now())) {
            std::make_shared<Connection>(*this, std::move(socket), peer)->read();
        } else if (!socket.non_blocking(true, error)) {
            socket.write_some(
                asio::buffer(std::string_view("HTTP/1.1 503 Too many connections\r\nConnection: "
                                              "close\r\nContent-Length: 0\r\n\r\n")),
                error);
        }
        accept();
    });
}

void TableServer::Hub::wakeWaiting() {
    for (Connection* connection : std::set(waiting)) {
        connection->answer();
    }
}

/// A fault in one request drops that phone's connection, and never the umpire's program.
void TableServer::Hub::run() {
    while (!context.stopped()) {
        try {
            context.run();
        } catch (const std::exception&) {
            // Its text is left out, as it could quote a request with its token.
            qWarning("A phone's request failed");
        }
    }
}

std::string Address::text() const {
    return fmt::format("{}:{}", host.find(':') == std::string::npos ? host : "[" + host + "]",
                       port);
}

Result<std::unique_ptr<TableServer>> TableServer::start(const Address& address, OnMove onMove,
                                                        const Limits& limits) {
    if (address.port < 0 || address.port > 65535) {
        return badInput("a port is from 1 to 65535, or 0 for any free one, not {}", address.port);
    }
    beast::error_code error;
    const Tcp::endpoint endpoint(
        asio::ip::make_address(address.host == "localhost" ? "127.0.0.1" : address.host, error),
        static_cast<std::uint16_t>(address.port));
    if (error) {
        return badInput(
            "the host must be one of this computer's addresses, such as 192.168.1.20, not {}",
            inQuotes(address.host));
    }
    auto hub = std::make_shared<Hub>(limits, std::move(onMove));
    try {
        hub->acceptor.open(endpoint.protocol());
        // Lets a restart take the port again at once. On Windows it would let another program share
        // it.
        hub->acceptor.set_option(Tcp::acceptor::reuse_address(!onWindows));
        hub->acceptor.bind(endpoint);
        hub->acceptor.listen();
    } catch (const boost::system::system_error& fault) {
        if (fault.code() == asio::error::address_in_use) {
            return fail(Cause::Busy, "port {} is in use by another program; choose another port",
                        address.port);
        }
        return fail(Cause::Io, "cannot listen on {}: {}", address.text(), fault.code().message());
    }
    hub->address = {address.host, hub->acceptor.local_endpoint().port()};
    hub->accept();
    hub->thread = std::thread(&Hub::run, hub.get());
    std::unique_ptr<TableServer> server(new TableServer);
    server->hub_ = std::move(hub);
    return server;
}

TableServer::~TableServer() {
    hub_->context.stop();
    hub_->thread.join();
}

const Address& TableServer::address() const {
    return hub_->address;
}

void TableServer::publish(SharedGamePtr game) {
    asio::post(hub_->context, [&hub = *hub_, snapshot = std::move(game)] {
        hub.site.setGame(snapshot);
        hub.wakeWaiting();
    });
}

void TableServer::setTokens(Tokens tokens) {
    asio::post(hub_->context, [&hub = *hub_, tokens = std::move(tokens)] {
        hub.site.setTokens(tokens);
        hub.wakeWaiting();
    });
}

void TableServer::setPlayersRoll(bool on) {
    asio::post(hub_->context, [&hub = *hub_, on] {
        hub.site.setPlayersRoll(on);
        hub.wakeWaiting();
    });
}

} // namespace adjutant::server
