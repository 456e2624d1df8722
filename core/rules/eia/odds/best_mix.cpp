#include "core/rules/eia/odds/best_mix.h"

#include <algorithm>
#include <numeric>

// The simplex method on: maximise sum(y) where (scores + lift) y <= 1. Scaled to add up to 1, y is
// the defender's mix and the dual solution the attacker's. Bland's rule keeps it from cycling.
namespace adjutant::eia {
namespace {
constexpr double negligible = 1e-12;
/// Makes every score positive.
constexpr double lift = 2;

void pivot(Scores& tableau, std::size_t row, std::size_t column) {
    const double divisor = tableau[row][column];
    for (double& cell : tableau[row]) {
        cell /= divisor;
    }
    for (std::size_t other = 0; other < tableau.size(); ++other) {
        const double factor = other == row ? 0 : tableau[other][column];
        for (std::size_t i = 0; i < tableau[other].size(); ++i) {
            tableau[other][i] -= factor * tableau[row][i];
        }
    }
}

std::optional<std::size_t> leavingRow(const Scores& tableau, const std::vector<std::size_t>& basis,
                                      std::size_t column) {
    std::optional<std::size_t> best;
    const auto ratio = [&](std::size_t row) { return tableau[row].back() / tableau[row][column]; };
    for (std::size_t row = 0; row < basis.size(); ++row) {
        if (tableau[row][column] <= 1e3 * negligible) {
            continue;
        }
        if (!best || ratio(row) < ratio(*best) - negligible ||
            (ratio(row) <= ratio(*best) + negligible && basis[row] < basis[*best])) {
            best = row;
        }
    }
    return best;
}
} // namespace

BestMix solveZeroSum(const Scores& scores) {
    const std::size_t rows = scores.size();
    const std::size_t columns = scores.front().size();
    Scores tableau(rows + 1, std::vector<double>(columns + rows + 1));
    std::vector<std::size_t> basis(rows);
    std::iota(basis.begin(), basis.end(), columns);
    for (std::size_t row = 0; row < rows; ++row) {
        std::ranges::transform(scores[row], tableau[row].begin(),
                               [](double score) { return score + lift; });
        tableau[row][columns + row] = tableau[row].back() = 1;
    }
    std::vector<double>& objective = tableau.back();
    std::fill_n(objective.begin(), columns, -1);

    while (true) {
        const auto column =
            static_cast<std::size_t>(std::find_if(objective.begin(), objective.end() - 1,
                                                  [](double cost) { return cost < -negligible; }) -
                                     objective.begin());
        const auto row =
            column + 1 < objective.size() ? leavingRow(tableau, basis, column) : std::nullopt;
        if (!row) {
            break;
        }
        pivot(tableau, *row, column);
        basis[*row] = column;
    }

    const double total = objective.back();
    BestMix mix{{std::vector<double>(rows), std::vector<double>(columns)}, 1 / total - lift};
    for (std::size_t row = 0; row < rows; ++row) {
        mix.shares.attacker[row] = std::max(0.0, objective[columns + row] / total);
        if (basis[row] < columns) {
            mix.shares.defender[basis[row]] = std::max(0.0, tableau[row].back() / total);
        }
    }
    return mix;
}

} // namespace adjutant::eia
