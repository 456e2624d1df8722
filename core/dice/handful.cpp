#include "core/dice/handful.h"

namespace adjutant {

int Handful::count() const {
    int dice = 0;
    for (const Part& part : parts) {
        dice += part.code.count();
    }
    return dice;
}

const Handful::Part& Handful::partAt(std::size_t die) const {
    for (const Part& part : parts) {
        if (std::cmp_less(die, part.code.count())) {
            return part;
        }
        die -= part.code.count();
    }
    return parts.back();
}

std::string Handful::text() const {
    std::string told;
    for (int before = 0; const Part& part : parts) {
        const bool turns = kind == Kind::Opposed && before == ofFirst;
        told += (told.empty() ? "" : (turns ? " v " : (part.isTakenOff ? " - " : " + "))) +
                part.code.text();
        before += part.code.count();
    }
    return told;
}

Result<Dice> Handful::read(std::string_view text, std::size_t first) const {
    Dice dice;
    for (const std::string& word : split(text, ", +")) {
        ADJ_TRY(const Dice one, partAt(first + dice.size()).code.read(word));
        dice.push_back(one.at(0));
    }
    return dice;
}

Result<> Handful::checkCount(const Dice& dice) const {
    return std::ssize(dice) == count() ? Result<>()
                                       : badInput("{} takes {}, not {}", text(),
                                                  counted(count(), "die", "dice"), dice.size());
}

Result<> Handful::checkTotal(int total) const {
    if (kind == Kind::Opposed) {
        return badInput("{} has two scores, so give each die", text());
    }
    if (kind == Kind::Added && parts.size() == 1 && !parts.front().isTakenOff) {
        return parts.front().code.checkTotal(total);
    }
    int least = 0;
    int most = kind == Kind::Pool ? count() : 0;
    for (const auto& [code, isTakenOff] : kind == Kind::Pool ? std::vector<Part>{} : parts) {
        least += code.count() * (isTakenOff ? -code.highestFace() : code.lowestFace());
        most += code.count() * (isTakenOff ? -code.lowestFace() : code.highestFace());
    }
    return total >= least && total <= most
               ? Result<>()
               : badInput("{} cannot give {}; it runs from {} to {}", text(), total, least, most);
}

} // namespace adjutant
