#include "core/dice/die.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace adjutant {

Result<Dice> parseDice(std::string_view text, DieSize size) {
    Dice dice;
    for (const auto& word : split(text, ", ")) {
        auto face = parseInteger(word);
        if (face == 0 && size == DieSize::D10) {
            face = facesOf(size);
        }
        if (!face || *face < 1 || *face > facesOf(size)) {
            return badInput("a die shows 1 to {}, not {}", facesOf(size), inQuotes(word));
        }
        dice.push_back({*face});
    }
    return dice;
}

std::string diceText(const Dice& dice) {
    Strings faces;
    for (const Die die : dice) {
        faces.push_back(std::to_string(die.face));
    }
    return join(faces);
}

Roller::Roller() {
    std::random_device entropy;
    std::seed_seq seeds{entropy(), entropy(), entropy(), entropy()};
    engine_.seed(seeds);
}

Die Roller::roll(DieSize size) {
    // uniform_int_distribution differs between standard libraries. The bias here is below 1e-18.
    return {static_cast<int>(engine_() % static_cast<std::uint64_t>(facesOf(size))) + 1};
}

} // namespace adjutant
