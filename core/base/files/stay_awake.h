#pragma once

#include <memory>
#include <string>

namespace adjutant {

/// While one lives, the computer neither sleeps nor blanks its screen for want of use. Where the
/// desktop does not listen, it does nothing.
class StayAwake {
public:
    /// `reason` is what the desktop may show.
    explicit StayAwake(const std::string& reason);
    ~StayAwake();
    StayAwake(const StayAwake&) = delete;
    StayAwake& operator=(const StayAwake&) = delete;

private:
    struct Hold;
    std::unique_ptr<Hold> hold_;
};

} // namespace adjutant
