#include "core/dice/dice_code.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {

namespace {

QRegularExpressionMatch matchDice(std::string_view text) {
    static const QRegularExpression form(R"(^(\d*) ?d ?(0[-–]9|%|\d+)$)");
    return form.match(QString::fromStdString(lowercase(trimmed(text))));
}

int floorDivided(int number, int by) {
    return number / by - (number % by < 0 ? 1 : 0);
}

} // namespace

int d66Step(int total) {
    const int tens = floorDivided(total, 10);
    return (tens - 1) * 6 + std::min(total - tens * 10, 6) - 1;
}

int d66Total(int step) {
    const int tens = floorDivided(step, 6);
    return (tens + 1) * 10 + step - tens * 6 + 1;
}

bool DiceCode::looksLikeOne(std::string_view text) {
    return matchDice(text).hasMatch();
}

Result<DiceCode> DiceCode::parse(std::string_view text) {
    const auto match = matchDice(text);
    if (!match.hasMatch()) {
        return badInput("cannot read the dice {}; write such as 1d6, 2d6, 1d100, d66 or d0-9",
                        inQuotes(text));
    }
    DiceCode code;
    const QString sides = match.captured(2);
    code.count_ = match.captured(1).isEmpty() ? 1 : match.captured(1).toInt();
    code.size_ = DieSize{sides == "%" ? mostSides : sides.toInt()};
    if (code.count_ == 1 && facesOf(code.size_) == 66) {
        code.kind_ = Kind::D66;
        code.count_ = 2;
        code.size_ = DieSize::D6;
    } else if (code.count_ == 1 && sides.size() == 3 && !sides[1].isDigit()) {
        code.kind_ = Kind::ZeroToNine;
        code.size_ = DieSize::D10;
    }
    if (code.count_ < 1 || code.count_ > mostDice || facesOf(code.size_) < 2 ||
        facesOf(code.size_) > mostSides) {
        return badInput("the dice {} cannot be: a roll takes 1 to {} dice of 2 to {} sides",
                        inQuotes(text), mostDice, mostSides);
    }
    return code;
}

DiceCode DiceCode::of(int count, DieSize size) {
    DiceCode code;
    code.count_ = count;
    code.size_ = size;
    return code;
}

std::string DiceCode::text() const {
    if (kind_ == Kind::Added) {
        return fmt::format("{}d{}", count_, facesOf(size_));
    }
    return isD66() ? "d66" : "d0-9";
}

Result<Dice> DiceCode::read(std::string_view text) const {
    Dice dice;
    for (const auto& word : split(text, ", +")) {
        auto face = parseInteger(word);
        // These dice show their highest face as 0 or 00.
        if (face == 0 && (highestFace() == 10 || highestFace() == 100)) {
            face = highestFace();
        }
        if (!face || face < lowestFace() || face > highestFace()) {
            return badInput("a die shows {} to {}, not {}{}", lowestFace(), highestFace(),
                            inQuotes(word), count_ > 1 ? "; give each die by itself" : "");
        }
        dice.push_back({*face});
    }
    return dice;
}

Result<int> DiceCode::totalOf(const Dice& dice) const {
    if (std::ssize(dice) != count_) {
        return badInput("{} takes {}, not {}", text(), counted(count_, "die", "dice"), dice.size());
    }
    int total = 0;
    for (const Die die : dice) {
        if (die.face < lowestFace() || die.face > highestFace()) {
            return badInput("a die shows {} to {}, not {}", lowestFace(), highestFace(), die.face);
        }
        total = with(total, die);
    }
    return total;
}

Result<> DiceCode::checkTotal(int total) const {
    const int lowest = isD66() ? 11 : count_ * lowestFace();
    const int highest = isD66() ? 66 : count_ * highestFace();
    if (total < lowest || total > highest || modified(total, 0) != total) {
        return badInput("{} cannot show {}; it runs from {} to {}{}", text(), total, lowest,
                        highest, isD66() ? ", with each figure from 1 to 6" : "");
    }
    return {};
}

int DiceCode::modified(int total, int modifier) const {
    return isD66() ? d66Total(d66Step(total) + modifier) : total + modifier;
}

std::vector<Chance<int>> DiceCode::totals(const Dice& soFar) const {
    int thrown = 0;
    for (const Die die : soFar) {
        thrown = with(thrown, die);
    }
    const int left = count_ - static_cast<int>(soFar.size());
    // A whole d66 is as one die of 36 faces.
    const bool inSteps = isD66() && soFar.empty();
    const std::size_t faces = inSteps ? 36 : facesOf(size_);
    std::vector<double> chances{1};
    for (int die = 0; die < (inSteps ? 1 : left); ++die) {
        std::vector<double> next(chances.size() + faces - 1);
        for (std::size_t before = 0; before < chances.size(); ++before) {
            const double share = chances[before] / static_cast<double>(faces);
            std::for_each_n(&next[before], faces, [share](double& sum) { sum += share; });
        }
        chances = std::move(next);
    }
    const int least = left > 0 ? with(thrown, {left * lowestFace()}) : thrown;
    std::vector<Chance<int>> all;
    all.reserve(std::ssize(chances));
    for (int step = 0; step < std::ssize(chances); ++step) {
        all.push_back({inSteps ? d66Total(step) : least + step, chances[step]});
    }
    return all;
}

} // namespace adjutant
