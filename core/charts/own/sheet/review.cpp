#include "core/charts/own/sheet/review.h"

#include "core/base/numbers.h"
#include "core/charts/own/sheet/key.h"
#include "core/charts/own/wording.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

using Tone = Remark::Tone;

Remark remarkOnResult(const Definition& chart, const std::string& text) {
    const Rulebook& book = *chart.book;
    const auto meaning = readClauses(vocabularyFor(book, &chart), text, book.strength);
    if (!meaning) {
        return {Tone::Doubt, meaning.error().message};
    }
    if (!meaning->doubts.empty()) {
        const Doubt& doubt = meaning->doubts.front();
        return {Tone::Doubt,
                doubt.message + (doubt.word.empty() ? "" : ". Did you mean " + doubt.word + "?"),
                doubt.mended};
    }
    return book.readsClauses && meaning->doesAnything()
               ? Remark{Tone::Understood, planOf(book, *meaning)}
               : Remark{Tone::Plain, "tell the players"};
}

/// "DR" and "D2" are; "Holds" is not.
bool looksLikeCode(const std::string& word) {
    constexpr std::size_t longestCode = 5;
    return word.size() <= longestCode &&
           std::ranges::count_if(word, [](char letter) {
               return letter >= 'a' && letter <= 'z';
           }) <= (word.size() == 1 ? 1 : static_cast<int>(word.size() == 2 && word[0] < 'a'));
}

/// "D#" for "D2".
std::string withNumberSign(const std::string& code) {
    std::string general;
    for (const char letter : code) {
        if (letter < '0' || letter > '9') {
            general += letter;
        } else if (!general.ends_with('#')) {
            general += '#';
        }
    }
    return general;
}

} // namespace

Remark remarkOn(const Faults& faults, const std::string& table,
                const std::optional<std::string>& row, Remark otherwise) {
    for (const bool wantsError : {true, false}) {
        const auto found = std::ranges::find_if(faults, [&](const Fault& fault) {
            return fault.isError() == wantsError && fault.where.table == table &&
                   row.value_or(fault.where.row) == fault.where.row;
        });
        if (found != faults.end()) {
            return {
                Tone::Doubt,
                row ? found->message
                    : join({join({found->where.row, found->where.column}), found->message}, ": ")};
        }
    }
    return otherwise;
}

Remark remarkOn(const Rulebook& book, std::size_t stat) {
    const Stat& which = book.stats[stat];
    const StatRule& rule = book.rules[stat];
    constexpr std::array holders{"each unit", "each side", "the game"};
    if (stat == book.lost) {
        return {Tone::Understood, which.is.empty() ? "strike out a unit that is eliminated"
                                                   : "strike a unit out when " + which.is};
    }
    if (rule.formula) {
        return {Tone::Understood, fmt::format("work it out for {}", holders.at(toInt(which.of)))};
    }
    const std::string start = which.text(which.valueOf(rule.start.value_or(0)));
    return {Tone::Understood,
            fmt::format(
                "keep it for {}, from {}{}", holders.at(toInt(which.of)),
                which.kind == Stat::Kind::Flag ? (start == "yes" ? "on" : "off") : start,
                rule.until == Until::Never ? "" : ", until the " + nameOf(rule.until) + " ends")};
}

Remark remarkOn(const Rulebook& book, const Modifier& modifier) {
    constexpr std::array amounts{"the roll",
                                 "",
                                 "",
                                 "the target's score",
                                 "either score",
                                 "the number of dice",
                                 "the strength",
                                 "the target's strength"};
    const Applies applies = modifier.applies.value;
    const int value = modifier.value.value;
    std::string deed = fmt::format(
        "{} {} {}",
        modifier.factor ? "multiply"
                        : "add " + (modifier.sum ? modifier.sum->text : signedText(value)) + " to",
        amounts.at(toInt(applies)),
        modifier.factor ? "by " + modifier.formula.substr(std::string_view("×").size()) : "");
    if (applies == Applies::Column || applies == Applies::Row) {
        const bool isAcross = applies == Applies::Column;
        deed = fmt::format("shift {} {}",
                           modifier.sum ? modifier.sum->text
                                        : counted(std::abs(value), nameOf(applies)),
                           value < 0 ? (isAcross ? "left" : "up") : (isAcross ? "right" : "down"));
    }
    return {Tone::Understood,
            std::string(trimmed(deed)) +
                (book.conditionOf(modifier) != nullptr ? ", by itself" : ", when ticked")};
}

std::vector<KeyRow> keyRowsOf(const Definition& chart, const Pack& pack) {
    const Rulebook& book = *chart.book;
    const Table* key = gameTable(pack, keyTable);
    std::vector<KeyRow> rows;
    const auto add = [&](KeyRow row) {
        if (std::ranges::count(rows, row.result, &KeyRow::result) == 0) {
            rows.push_back(std::move(row));
        }
    };
    const auto addLine = [&](const KeyLine& line) {
        std::size_t place = 0;
        while (place < key->rows.size() &&
               (key->rows[place][0].text != line.code ||
                cellOr(*key, place, "meaning").value != line.meaning.value)) {
            ++place;
        }
        add({line.code, line.meaning.mark(line.meaning.value), place,
             remarkOnResult(chart, line.meaning.value)});
    };
    for (const Sourced<std::string>& cell : chart.results()) {
        const Codes codes = codesIn(book, chart.id, cell.value);
        if (!std::ranges::all_of(codes.unknown, looksLikeCode)) {
            add({cell.value, "", std::nullopt, remarkOnResult(chart, cell.value)});
            continue;
        }
        for (const auto& [line, meaning] : codes.known) {
            addLine(*line);
        }
        for (const std::string& code : codes.unknown) {
            add({withNumberSign(code), "", std::nullopt, {Tone::Plain, "show it as it is"}});
        }
    }
    std::ranges::stable_sort(
        rows, {}, [](const KeyRow& row) { return looksLikeCode(row.result) ? row.result : "~"; });
    // A line that no chart uses must be somewhere, to be mended or removed.
    std::set<const KeyLine*> used;
    for (const Definition& other : book.charts) {
        for (const Sourced<std::string>& cell : other.results()) {
            for (const auto& [line, meaning] : codesIn(book, other.id, cell.value).known) {
                used.insert(line);
            }
        }
    }
    for (const KeyLine& line : book.key) {
        if (line.chart == chart.id || (line.chart.text.empty() && !used.contains(&line))) {
            addLine(line);
        }
    }
    return rows;
}

Strings namesIn(const Rulebook& book) {
    Strings names;
    for (const Stat& stat : book.stats) {
        names.push_back(stat.name);
        std::ranges::transform(stat.words, std::back_inserter(names), &Stat::Word::label);
    }
    std::ranges::transform(book.charts, std::back_inserter(names), &Definition::label);
    return names;
}

} // namespace adjutant::own
