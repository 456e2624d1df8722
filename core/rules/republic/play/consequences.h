#pragma once

#include "core/dice/trace.h"
#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// Gathers what a result does to the units, as the board stands.
class Consequences {
public:
    Consequences(const Charts& charts, const Board& board, Tracer tracer)
        : charts_(charts), board_(board), tracer_(tracer) {}

    const Board& board() const { return board_; }

    Tracer tracer() const { return tracer_; }

    void add(Effect change) { effects_.push_back(std::move(change)); }

    /// The hits, and the destruction or reaction that follows. `tracer` is blank where the chart
    /// has already traced that.
    void strike(UnitId id, const Hits& hits, bool overload, Tracer tracer);

    std::vector<Effect> take() { return std::move(effects_); }

private:
    const Charts& charts_;
    const Board& board_;
    Tracer tracer_;
    std::vector<Effect> effects_;
};

} // namespace adjutant::republic
