#pragma once

#include "app/cli/command.h"

namespace adjutant::cli {

/// A line on stderr that is written over as long work goes on, and wiped when it ends. Only a
/// terminal gets it, so a script's stderr stays clean.
class ProgressLine {
public:
    explicit ProgressLine(const Call& call);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    ~ProgressLine() { show(""); }

    void show(const std::string& text);

private:
    std::ostream* terminal_;
    std::size_t width_ = 0;
};

} // namespace adjutant::cli
