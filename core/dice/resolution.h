#pragma once

#include "core/dice/die.h"
#include "core/dice/trace.h"

#include <functional>
#include <map>
#include <span>

namespace adjutant {

/// A rule set up for one situation. Its states are plain values, so playing and counting the odds
/// drive the same two functions: what a state needs, and what a die makes of it.
template <class R>
concept Resolution =
    std::totally_ordered<typename R::State> &&
    requires(const R& rule, const typename R::State& state, Die die, Tracer tracer) {
        { rule.start() } -> std::same_as<typename R::State>;
        { rule.needs(state) } -> std::same_as<std::optional<DieRequest>>;
        { rule.advance(state, die, tracer) } -> std::same_as<typename R::State>;
        { rule.outcome(state) } -> std::same_as<typename R::Outcome>;
    };

template <class T>
struct Chance {
    T outcome;
    double probability = 0;
};

/// The state after these dice, which may still need more.
template <Resolution R>
Result<typename R::State> play(const R& rule, std::span<const Die> dice, Tracer tracer) {
    auto state = rule.start();
    for (std::size_t used = 0; used < dice.size(); ++used) {
        const auto request = rule.needs(state);
        if (!request) {
            return badInput("too many dice: this takes {}, not {}", used, dice.size());
        }
        if (dice[used].face < request->lowest || dice[used].face > request->highest()) {
            return badInput("a die shows {} to {}, not {}", request->lowest, request->highest(),
                            dice[used].face);
        }
        state = rule.advance(state, dice[used], tracer);
    }
    return state;
}

/// Every outcome that can follow from the state, once. Equal states merge after each die.
template <Resolution R>
std::vector<Chance<typename R::Outcome>> exactOdds(const R& rule, const typename R::State& from) {
    std::map<typename R::Outcome, double> outcomes;
    std::map<typename R::State, double> open{{from, 1.0}};
    while (!open.empty()) {
        for (const auto& [state, chance] : std::exchange(open, {})) {
            const auto request = rule.needs(state);
            if (!request) {
                outcomes[rule.outcome(state)] += chance;
                continue;
            }
            const int faces = facesOf(request->size);
            for (int face = request->lowest; face <= request->highest(); ++face) {
                open[rule.advance(state, Die{face}, Tracer())] += chance / faces;
            }
        }
    }
    std::vector<Chance<typename R::Outcome>> odds;
    odds.reserve(outcomes.size());
    for (const auto& [outcome, chance] : outcomes) {
        odds.push_back({outcome, chance});
    }
    return odds;
}

/// The resolution of a chart that takes a fixed number of D10 and then reads its result.
template <class T, std::size_t Count>
class FixedRoll {
public:
    using Outcome = T;
    using Faces = std::array<int, Count>;

    struct State {
        Faces faces{};
        std::size_t rolled = 0;
        std::optional<T> outcome;
        auto operator<=>(const State&) const = default;
    };

    explicit FixedRoll(std::function<T(const Faces&, Tracer)> read) : read_(std::move(read)) {}

    State start() const { return {}; }

    std::optional<DieRequest> needs(const State& state) const {
        if (state.outcome) {
            return std::nullopt;
        }
        const auto* const ordinal = state.rolled == 0 ? "the first die" : "the second die";
        return DieRequest{DieSize::D10, Count == 1 ? "the die" : ordinal};
    }

    State advance(State state, Die die, Tracer tracer) const {
        state.faces.at(state.rolled++) = die.face;
        if (state.rolled == Count) {
            state.outcome = read_(state.faces, tracer);
        }
        return state;
    }

    T outcome(const State& state) const { return *state.outcome; }

private:
    std::function<T(const Faces&, Tracer)> read_;
};

template <class T>
using OneDie = FixedRoll<T, 1>;

/// The resolution of a chart without a die.
template <class T>
struct LookUp {
    using Outcome = T;
    using State = T;
    T value;

    T start() const { return value; }

    std::optional<DieRequest> needs(const T& /*state*/) const { return std::nullopt; }

    T advance(const T& state, Die /*die*/, Tracer /*tracer*/) const { return state; }

    T outcome(const T& state) const { return state; }
};

} // namespace adjutant
