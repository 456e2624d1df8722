#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace adjutant {

enum class Cause {
    BadInput,
    /// A player asked for what is not theirs to do.
    Forbidden,
    /// An undo would take away what a player has since rolled on.
    RestedOn,
    BadCharts,
    TooLarge,
    Cancelled,
    Missing,
    Exists,
    NotAGame,
    NewerFormat,
    Damaged,
    /// The file now holds another history than the open game.
    Replaced,
    DiskFull,
    ReadOnly,
    Busy,
    Io
};

/// The message is one line for the user: what went wrong and, where it helps, what would do.
struct Error {
    Cause cause = Cause::BadInput;
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

template <class... Args>
Failure fail(Cause cause, fmt::format_string<Args...> format, Args&&... args) {
    return Failure(Error{cause, fmt::format(format, std::forward<Args>(args)...)});
}

template <class... Args>
Failure forbidden(fmt::format_string<Args...> format, Args&&... args) {
    return fail(Cause::Forbidden, format, std::forward<Args>(args)...);
}

template <class... Args>
Failure badInput(fmt::format_string<Args...> format, Args&&... args) {
    return fail(Cause::BadInput, format, std::forward<Args>(args)...);
}

} // namespace adjutant

/// Returns the error of a failed Result from the enclosing function.
#define ADJ_CHECK(...)                                                                             \
    do {                                                                                           \
        if (auto checked = (__VA_ARGS__); !checked) {                                              \
            return ::adjutant::Failure(std::move(checked.error()));                                \
        }                                                                                          \
    } while (false)

/// ADJ_TRY(auto x, f()) binds the value of a Result, or returns its error.
#define ADJ_TRY(target, ...) ADJ_TRY_AS(ADJ_PASTE(tried, __COUNTER__), target, __VA_ARGS__)
#define ADJ_TRY_AS(name, target, ...)                                                              \
    auto name = (__VA_ARGS__);                                                                     \
    if (!name) {                                                                                   \
        return ::adjutant::Failure(std::move(name.error()));                                       \
    }                                                                                              \
    target = std::move(*name)
#define ADJ_PASTE(a, b) ADJ_PASTE_NOW(a, b)
#define ADJ_PASTE_NOW(a, b) a##b
