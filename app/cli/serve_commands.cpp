#include "app/cli/common.h"
#include "core/base/files/system.h"
#include "core/base/files/user_folders.h"
#include "core/game/players/appeals.h"
#include "core/game/players/phones.h"
#include "server/sharing.h"

#include <QCoreApplication>

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>

namespace adjutant::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Carries chits and rolls from the server's thread to the one that owns the game.
class Inbox {
public:
    using Letter = std::pair<Command, server::TableServer::Done>;

    void post(Letter letter) {
        const std::scoped_lock lock(mutex_);
        letters_.push_back(std::move(letter));
        arrived_.notify_one();
    }

    std::vector<Letter> collect(std::chrono::milliseconds patience) {
        std::unique_lock lock(mutex_);
        arrived_.wait_for(lock, patience, [&] { return !letters_.empty(); });
        return std::exchange(letters_, {});
    }

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::vector<Letter> letters_;
};

void printLinks(const Call& call, const server::Sharing& sharing, std::vector<Seat>& printed) {
    Json links = Json::array();
    Strings lines;
    for (const Seat& seat : sharing.seats()) {
        if (std::ranges::count(printed, seat) > 0) {
            continue;
        }
        printed.push_back(seat);
        links.push_back(
            {{"side", seat.side}, {"player", seat.player}, {"link", sharing.linkOf(seat)}});
        lines.push_back(fmt::format("{}  {}", seat.title(), sharing.linkOf(seat)));
    }
    if (!lines.empty() &&
        call.print({{"address", sharing.address().text()}, {"links", links}}, lines)) {
        call.out.flush();
    }
}

/// Unasked, as nobody is here to ask, and Ctrl+C would lose what the file now lacks.
Result<> keepBoth(const Call& call, Session& session, server::Sharing& sharing) {
    ADJ_CHECK(session.moveTo(session.pathBeside()));
    call.err << "Both are kept: the phones' game goes on in " << oneLine(textOf(session.path()))
             << '\n';
    return sharing.followMove(session.path(), userFolder(UserFolder::Links));
}

Result<> serve(const Call& call) {
    server::Address address{call.options.get("host").value_or(server::Address{}.host)};
    ADJ_CHECK(call.options.read("port", address.port));
    ADJ_TRY(Session session, openGame(call));
    if (call.flag("new-links")) {
        ADJ_CHECK(server::Links(userFolder(UserFolder::Links), session.path(),
                                sharedGame(session.game())->began())
                      .revokeAll());
    }
    // Asking the desktop to stay awake takes an application, though not its event loop.
    int noArguments = 0;
    const auto application = QCoreApplication::instance() == nullptr
                                 ? std::make_unique<QCoreApplication>(noArguments, nullptr)
                                 : nullptr;
    Inbox inbox;
    ADJ_TRY(auto sharing,
            server::Sharing::start(sharedGame(session.game()), session.path(), address,
                                   userFolder(UserFolder::Links), [&](PlayersMove move, auto done) {
                                       inbox.post({commandFor(std::move(move)), std::move(done)});
                                   }));
    sharing.setPlayersRoll(call.flag("players-roll"));
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int) { interrupted = 1; });
    }
    call.err << "Listening on " << sharing.address().text()
             << ". The links are not encrypted. Ctrl+C stops.\n";
    if (onWindows) {
        call.err << "If the Windows firewall asks, allow both Private and Public networks.\n";
    }

    std::string lastTrouble;
    const auto tell = [&](const Result<>& done) {
        if (!done && done.error().cause != Cause::Busy &&
            std::exchange(lastTrouble, done.error().message) != lastTrouble) {
            call.err << oneLine(lastTrouble) << '\n';
        }
    };
    session.onEntries([&](EntryNumber first) {
        tell(sharing.follow(sharedGame(session.game())));
        for (const Appeal& appeal : appealsIn(session.game())) {
            if (appeal.note.value_or(appeal.roll) >= first) {
                call.err << oneLine(appeal.text) << "; 'amend' or 'overrule' settles it\n";
            }
        }
    });
    for (std::vector<Seat> printed; interrupted == 0;) {
        printLinks(call, sharing, printed);
        for (const auto& [command, done] : inbox.collect(std::chrono::milliseconds(30))) {
            const Result<> logged = session.append(command).map([](EntryNumber) {});
            // With nobody here to press Retry, the phone is told and can send it again.
            if (session.waitingBecause()) {
                tell(logged);
            }
            session.discardWaiting();
            done(logged);
        }
        const auto refreshed = session.refresh();
        tell(refreshed);
        if (!refreshed && refreshed.error().cause == Cause::Replaced &&
            !keepBoth(call, session, sharing)) {
            // The folder may be unwritable for good, and each try writes the whole game.
            std::this_thread::sleep_for(std::chrono::seconds(1));
        }
    }
    return {};
}

} // namespace

Commands serveCommands() {
    return {{"serve",
             "Serve the players' phones without the window, and print each link",
             {"GAME"},
             {{"host", "The address to listen on; 127.0.0.1 unless given"},
              {"port", fmt::format("{} unless given; 0 takes any free one", server::usualPort)},
              {"players-roll", "Let players roll for their own units", OptionKind::Flag},
              {"new-links", "Revoke every link given out before", OptionKind::Flag}},
             serve}};
}

} // namespace adjutant::cli
