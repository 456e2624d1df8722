#include "app/cli/cli.h"
#include "core/base/files/system.h"

#include <iostream>

int main(int argc, char** argv) {
    adjutant::surviveFileSizeLimit();
    adjutant::useUtf8Console();
    return adjutant::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
