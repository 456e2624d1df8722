#include "core/charts/own/play/throws.h"

#include <cmath>
#include <numeric>

namespace adjutant::own {

namespace {

using Throws = std::vector<Chance<Throw>>;

void addDie(Throw& sum, const Handful& handful, const Counting& counting, std::size_t die,
            int face) {
    const Handful::Part& part = handful.partAt(die);
    int& score =
        handful.kind == Handful::Kind::Opposed && std::cmp_greater_equal(die, handful.ofFirst)
            ? sum.second
            : sum.first;
    if (handful.kind == Handful::Kind::Pool) {
        score += counting.at(face) ? 1 : 0;
    } else {
        score = part.isTakenOff ? score - face : part.code.with(score, {face});
    }
    if (std::cmp_less(face, sum.faces.size()) && sum.faces[face] >= 0) {
        ++sum.faces[face];
    }
}

/// The counted faces are split off one by one, and the other dice then only count or do not.
void addPool(Throws& all, Throw sum, double chance, int dice, const Counting& counting,
             std::set<int> counted, std::vector<int> open) {
    if (counted.empty()) {
        const auto hitting = std::ranges::count_if(open, [&](int face) { return counting[face]; });
        for (const double share :
             binomial(dice, open.empty() ? 0
                                         : static_cast<double>(hitting) /
                                               static_cast<double>(open.size()))) {
            if (share > 0) {
                all.push_back({sum, chance * share});
            }
            ++sum.first;
        }
        return;
    }
    const int face = counted.extract(counted.begin()).value();
    const double one = open.empty() ? 0 : 1 / static_cast<double>(open.size());
    const bool isOnDie = std::erase(open, face) > 0;
    for (int left = dice; const double share : binomial(dice, isOnDie ? one : 0)) {
        if (share > 0) {
            addPool(all, sum, chance * share, left, counting, counted, open);
        }
        sum.first += isOnDie && counting[face] ? 1 : 0;
        ++sum.faces[face];
        --left;
    }
}

} // namespace

Failure tooManyStates() {
    return fail(Cause::TooLarge, "these odds would need more than the limit of a million states");
}

std::vector<double> binomial(int dice, double chance) {
    std::vector<double> shares(dice + 1);
    // From the likelier end, where the first share cannot be too small for a double.
    const double rarer = std::min(chance, 1 - chance);
    shares[0] = std::pow(1 - rarer, dice);
    for (int count = 1; count <= dice; ++count) {
        shares[count] = shares[count - 1] * rarer / (1 - rarer) * (dice - count + 1) / count;
    }
    if (chance > rarer) {
        std::ranges::reverse(shares);
    }
    return shares;
}

Throw throwOf(const Handful& handful, const Counting& counting, const Dice& dice) {
    Throw sum{.faces = std::vector<int>(DiceCode::mostSides + 1)};
    for (std::size_t die = 0; die < dice.size(); ++die) {
        addDie(sum, handful, counting, die, dice[die].face);
    }
    return sum;
}

Result<Throws> throwsOf(const Handful& handful, const Counting& counting,
                        const std::set<int>& counted, const Dice& soFar) {
    Throw start{
        .faces = std::vector<int>(
            counted.empty() ? 0 : std::min(*counted.rbegin(), DiceCode::mostSides) + 1, -1)};
    std::set<int> faces(counted.begin(), counted.upper_bound(DiceCode::mostSides));
    for (const int face : faces) {
        start.faces[face] = 0;
    }
    for (std::size_t die = 0; die < soFar.size(); ++die) {
        addDie(start, handful, counting, die, soFar[die].face);
    }
    const int left = handful.count() - static_cast<int>(soFar.size());
    Throws all;
    if (handful.kind == Handful::Kind::Pool) {
        double ways = 1;
        for (int kinds = 1; kinds <= std::ssize(faces) + 1; ++kinds) {
            ways *= static_cast<double>(left + kinds) / kinds;
        }
        if (ways > mostStates) {
            return tooManyStates();
        }
        std::vector<int> open(counting.size() - 1);
        std::iota(open.begin(), open.end(), 1);
        addPool(all, start, 1, left, counting, std::move(faces), std::move(open));
        return all;
    }
    if (handful.parts.size() == 1 && faces.empty() && !handful.parts.front().isTakenOff) {
        for (const auto& [total, chance] : handful.parts.front().code.totals(soFar)) {
            all.push_back({{total}, chance});
        }
        return all;
    }
    std::map<Throw, double> sums{{start, 1.0}};
    for (auto die = soFar.size(); std::cmp_less(die, handful.count()); ++die) {
        const DiceCode& code = handful.partAt(die).code;
        if (sums.size() * facesOf(code.size()) > mostStates) {
            return tooManyStates();
        }
        for (const auto& [before, chance] : std::exchange(sums, {})) {
            for (int face = code.lowestFace(); face <= code.highestFace(); ++face) {
                Throw sum = before;
                addDie(sum, handful, counting, die, face);
                sums[sum] += chance / facesOf(code.size());
            }
        }
    }
    for (const auto& [sum, chance] : sums) {
        all.push_back({sum, chance});
    }
    return all;
}

} // namespace adjutant::own
