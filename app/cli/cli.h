#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace adjutant::cli {

/// Runs one command line, without the program's name, and returns the exit status.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

} // namespace adjutant::cli
