#include "app/cli/progress_line.h"

#include "core/base/files/system.h"

#include <iostream>

namespace adjutant::cli {

ProgressLine::ProgressLine(const Call& call)
    : terminal_(&call.err == &std::cerr && errorsGoToATerminal() ? &call.err : nullptr) {}

void ProgressLine::show(const std::string& text) {
    if (terminal_ != nullptr && (width_ > 0 || !text.empty())) {
        *terminal_ << '\r' << std::string(width_, ' ') << '\r' << text << std::flush;
    }
    width_ = text.size();
}

} // namespace adjutant::cli
