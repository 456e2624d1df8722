#pragma once

#include <QString>

#include <vector>

namespace adjutant::ui {

struct LocalAddress {
    QString ip;
    QString interfaceName;
    bool wireless = false;
};

/// The IPv4 addresses at which others may reach this computer, those on Wi-Fi first.
std::vector<LocalAddress> localAddresses();

} // namespace adjutant::ui
