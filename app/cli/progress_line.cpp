#include "app/cli/progress_line.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace adjutant::cli {

ProgressLine::ProgressLine(const Call& call)
    : terminal_(&call.err == &std::cerr && isatty(fileno(stderr)) != 0 ? &call.err : nullptr) {}

void ProgressLine::show(const std::string& text) {
    if (terminal_ != nullptr && (width_ > 0 || !text.empty())) {
        *terminal_ << '\r' << std::string(width_, ' ') << '\r' << text << std::flush;
    }
    width_ = text.size();
}

} // namespace adjutant::cli
