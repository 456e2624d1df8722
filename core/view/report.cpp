#include "core/view/report.h"

#include <cmath>
#include <numeric>

namespace adjutant {

int DiceRun::rolls() const {
    return std::reduce(counts.begin(), counts.end());
}

double DiceRun::mean() const {
    double sum = 0;
    for (int face = 1; face <= std::ssize(counts); ++face) {
        sum += face * counts[face - 1];
    }
    return sum / std::max(1, rolls());
}

std::string DiceRun::verdict() const {
    constexpr int fewestToJudge = 10;
    if (rolls() < fewestToJudge) {
        return "too few rolls to judge";
    }
    const auto faces = static_cast<double>(counts.size());
    const double deviations =
        (mean() - (faces + 1) / 2) / std::sqrt((faces * faces - 1) / 12 / rolls());
    if (std::abs(deviations) < 1.96) {
        return "within the usual run of a fair die";
    }
    return fmt::format("{}: a fair die strays this far less than 1 time in 20",
                       deviations > 0 ? "high" : "low");
}

std::string readersOf(const Viewer& viewer) {
    switch (viewer.role) {
    case Viewer::Role::Umpire:
        return "For the umpire only: holds every secret";
    case Viewer::Role::Side:
        return fmt::format("For {} only: holds its secrets", viewer.side);
    case Viewer::Role::Spectator:
        break;
    }
    return {};
}

std::vector<std::vector<UnitView>> groupedBy(const std::vector<UnitView>& units,
                                             std::string UnitView::* key) {
    std::vector<std::vector<UnitView>> groups;
    for (const UnitView& unit : units) {
        const auto own = std::ranges::find(groups, unit.*key,
                                           [&](const auto& group) { return group.front().*key; });
        (own == groups.end() ? groups.emplace_back() : *own).push_back(unit);
    }
    return groups;
}

} // namespace adjutant
