#include "core/rules/eia/tables/cell_formats.h"

#include "core/base/numbers.h"

namespace adjutant::eia {
namespace {

std::optional<Levels> parseLevels(std::string_view text) {
    const Strings parts = split(replaced(std::string(text), "–", "-"), "-");
    const auto level = wholeNumber(1, highestLevel).parse;
    if (parts.size() != 2 || !level(parts[0]) || !level(parts[1])) {
        return std::nullopt;
    }
    return Levels{*level(parts[0]), *level(parts[1])};
}

std::optional<int> parsePercent(std::string_view text) {
    return wholeNumber(0, 200).parse(trimmed(replaced(std::string(text), "%", "")));
}

} // namespace

std::string tablesText(const std::vector<Levels>& tables) {
    Strings parts;
    std::ranges::transform(tables, std::back_inserter(parts), levelsText);
    return join(parts, "/");
}

CellFormat<Tenths> tenthsCell() {
    return {parseTenths, tenthsText,
            "a number from 0 to 9.9 with at most one decimal, such as 3.5"};
}

CellFormat<Levels> levelsCell() {
    return {parseLevels, levelsText, "two levels from 1 to 5, such as 3-1"};
}

CellFormat<std::vector<Levels>> tablesCell() {
    const auto parse = [](std::string_view text) -> std::optional<std::vector<Levels>> {
        std::vector<Levels> tables;
        for (const auto& part : split(text, "/,;")) {
            const auto levels = parseLevels(part);
            if (!levels || tables.size() == roundsInADay) {
                return std::nullopt;
            }
            tables.push_back(*levels);
        }
        return tables;
    };
    return {parse, [](const std::vector<Levels>& tables) { return tablesText(tables); },
            "a table for each round, such as 3-1/4-2/3-2"};
}

CellFormat<int> percentCell() {
    return {parsePercent, [](int percent) { return std::to_string(percent); },
            "a percentage, such as 15"};
}

CellFormat<CombatCell> combatCell() {
    const auto parse = [](std::string_view text) -> std::optional<CombatCell> {
        const Strings parts =
            split(replaced(replaced(std::string(text), "%,", "%"), "%", " "), " /;");
        if (parts.size() != 2 || !parsePercent(parts[0]) || !parseTenths(parts[1])) {
            return std::nullopt;
        }
        return CombatCell{*parsePercent(parts[0]), *parseTenths(parts[1])};
    };
    return {parse,
            [](const CombatCell& cell) {
                return fmt::format("{}% {}", cell.percent, tenthsText(cell.morale));
            },
            "a percentage and a morale loss, such as 10% 1.4"};
}

CellFormat<Withdrawal> withdrawalCell() {
    const auto parse = [](std::string_view text) -> std::optional<Withdrawal> {
        if (lowercase(text) == "automatic" || lowercase(text) == "auto") {
            return Withdrawal{true};
        }
        const auto bonus = wholeNumber(-9, 9).parse(text);
        return bonus ? std::optional(Withdrawal{false, *bonus}) : std::nullopt;
    };
    return {parse,
            [](const Withdrawal& cell) {
                return cell.automatic ? "automatic" : std::to_string(cell.bonus);
            },
            "a bonus such as 1, or automatic"};
}

CellFormat<std::vector<Note>> notesCell() {
    const auto parse = [](std::string_view text) -> std::optional<std::vector<Note>> {
        std::vector<Note> notes;
        for (const char letter : join(split(text, " ,;()"), "")) {
            const auto note = enumNamed<Note>(std::string(1, letter));
            if (!note) {
                return std::nullopt;
            }
            if (std::ranges::count(notes, *note) == 0) {
                notes.push_back(*note);
            }
        }
        return notes;
    };
    const auto show = [](const std::vector<Note>& notes) {
        Strings letters;
        std::ranges::transform(notes, std::back_inserter(letters), nameOf<Note>);
        return join(letters, " ");
    };
    return {parse, show, "letters from A to I, such as F G, or nothing"};
}

CellFormat<TroopMorale> troopMoraleCell() {
    const auto parse = [](std::string_view text) -> std::optional<TroopMorale> {
        const std::string word = lowercase(text);
        if (word == "infantry" || word == "cavalry") {
            return TroopMorale{std::nullopt, word == "cavalry"};
        }
        return parseTenths(text) ? std::optional(TroopMorale{parseTenths(text)}) : std::nullopt;
    };
    const auto show = [](const TroopMorale& morale) -> std::string {
        if (morale.own) {
            return tenthsText(*morale.own);
        }
        return morale.asCavalry ? "cavalry" : "infantry";
    };
    return {parse, show, "a morale such as 2.0, or infantry or cavalry for the nation's"};
}

} // namespace adjutant::eia
