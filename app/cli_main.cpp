#include "app/cli/cli.h"

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A file size limit is then a failed write with a message, not a crash.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    return adjutant::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
