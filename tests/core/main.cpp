#include "tests/support/games.h"

#include <QCoreApplication>

#include <iostream>

namespace {

/// Plays at random until it is killed, printing each entry once the game has acknowledged it.
int playForever(const char* path, unsigned seed) {
    using namespace adjutant;
    Session session = test::need(Session::open(pathOf(path)));
    for (std::mt19937 random(seed);;) {
        if (const auto number = session.append(test::randomCommand(session.game(), random))) {
            const Entry& entry = session.game().entry(*number);
            std::cout << toInt(*number) << ' ' << nameOf(entry.kind) << ' ' << diceText(entry.dice)
                      << '\n'
                      << std::flush;
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc == 4 && argv[1] == std::string_view("--play-forever")) {
        return playForever(argv[2], static_cast<unsigned>(std::stoul(argv[3])));
    }
    adjutant::test::isolate();
    const QCoreApplication application(argc, argv);
    return adjutant::test::runSuite(argc, argv);
}
