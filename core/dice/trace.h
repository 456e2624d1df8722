#pragma once

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/tables/pack.h"

#include <algorithm>

namespace adjutant {

/// The part that a cell played in a result.
enum class Mark { Read, Start, Shift, Final };

constexpr auto namesOf(Mark /*tag*/) {
    return nameList("read", "start", "shift", "final");
}

struct PathPoint {
    Mark mark = Mark::Read;
    CellRef cell;
    bool operator==(const PathPoint&) const = default;
};

/// Why a result came out as it did.
struct Trace {
    Strings steps;
    std::vector<PathPoint> path;
    std::vector<CellRef> standIns;
    bool operator==(const Trace&) const = default;
};

/// Starts a step that tells of something which the rules forbid, and which is played anyway.
inline constexpr std::string_view warningMark = "Warning: ";

/// Writes a Trace, or nothing at all when odds are being counted.
class Tracer {
public:
    Tracer() = default;

    explicit Tracer(Trace& trace) : trace_(&trace) {}

    explicit operator bool() const { return trace_ != nullptr; }

    /// The value, noted as one that the result rests on.
    template <class T>
    const T& use(const Sourced<T>& source) const {
        if (trace_ != nullptr && source.standIn &&
            std::ranges::count(trace_->standIns, source.ref) == 0) {
            trace_->standIns.push_back(source.ref);
        }
        return source.value;
    }

    /// As use, and the cell is marked on the chart.
    template <class T>
    const T& use(const Sourced<T>& source, Mark how) const {
        mark(source.ref, how);
        return use(source);
    }

    void mark(const CellRef& cell, Mark how) const {
        if (trace_ != nullptr) {
            trace_->path.push_back({how, cell});
        }
    }

    template <class... Args>
    void say(fmt::format_string<Args...> format, Args&&... args) const {
        if (trace_ != nullptr) {
            trace_->steps.push_back(fmt::format(format, std::forward<Args>(args)...));
        }
    }

    template <class... Args>
    void warn(fmt::format_string<Args...> format, Args&&... args) const {
        if (trace_ != nullptr) {
            trace_->steps.push_back(std::string(warningMark) +
                                    fmt::format(format, std::forward<Args>(args)...));
        }
    }

private:
    Trace* trace_ = nullptr;
};

/// A step for the screen, where a link tells of the stand-ins.
inline std::string withoutMarks(const std::string& step) {
    return replaced(step, "?", "");
}

/// A number for a step, with its stand-in mark.
inline std::string shown(const Sourced<int>& number) {
    return number.mark(std::to_string(number.value));
}

void fields(auto& io, CellRef& ref) {
    io("table", ref.table);
    io("row", ref.row);
    io("column", ref.column);
}

void fields(auto& io, PathPoint& point) {
    io("mark", point.mark);
    fields(io, point.cell);
}

void fields(auto& io, Trace& trace) {
    io.optional("steps", trace.steps);
    io.optional("path", trace.path);
    io.optional("stand_ins", trace.standIns);
}

} // namespace adjutant
