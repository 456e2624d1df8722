#include "core/charts/own/sheet/key.h"

#include "core/tables/cell_format.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

/// The numbers that stand where the code has #, if the text is that code.
std::optional<Strings> numbersFor(std::string_view code, std::string_view text) {
    Strings numbers;
    for (const char letter : code) {
        const std::size_t taken = letter == '#'
                                      ? std::min(text.find_first_not_of("0123456789"), text.size())
                                      : (text.starts_with(letter) ? 1 : 0);
        if (taken == 0) {
            return std::nullopt;
        }
        if (letter == '#') {
            numbers.emplace_back(text.substr(0, taken));
        }
        text.remove_prefix(taken);
    }
    return text.empty() ? std::optional(numbers) : std::nullopt;
}

std::string withNumbers(const std::string& meaning, const Strings& numbers) {
    std::string filled;
    for (std::size_t next = 0; const char letter : meaning) {
        filled += letter == '#' && !numbers.empty() ? numbers[std::min(next++, numbers.size() - 1)]
                                                    : std::string(1, letter);
    }
    return filled;
}

/// A chart's own code goes first, then a literal one, and then one in the same case.
std::optional<std::pair<const KeyLine*, std::string>>
lineFor(const Rulebook& book, const ChartId& chart, const std::string& text) {
    std::optional<std::pair<const KeyLine*, std::string>> found;
    std::tuple<bool, bool, bool> best;
    const std::string small = lowercase(text);
    for (const KeyLine& line : book.key) {
        const auto exact = numbersFor(line.code, text);
        const auto numbers = exact ? exact : numbersFor(lowercase(line.code), small);
        if (!numbers || (!line.chart.text.empty() && line.chart != chart)) {
            continue;
        }
        if (const std::tuple fit(line.chart == chart, numbers->empty(), exact.has_value());
            !found || fit > best) {
            best = fit;
            found = {&line, withNumbers(line.meaning.value, *numbers)};
        }
    }
    return found;
}

Result<Meaning> readMeaning(const Definition& chart, const Vocabulary& vocabulary,
                            const std::string& cell) {
    const Codes codes = codesIn(*chart.book, chart.id, cell);
    if (codes.known.empty() || !codes.unknown.empty()) {
        ADJ_TRY(Meaning plain,
                readClauses(vocabulary, withoutFootnoteMark(cell), chart.book->strength));
        if (!codes.known.empty() && !plain.doesAnything()) {
            plain.doubts = {{fmt::format("it is only partly codes of the key, which lacks {}; so "
                                         "it is only told to the players",
                                         inQuotes(codes.unknown.front()))}};
        }
        return plain;
    }
    Meaning whole;
    for (const auto& [line, text] : codes.known) {
        ADJ_TRY(Meaning part, readClauses(vocabulary, text, chart.book->strength));
        std::ranges::move(part.clauses, std::back_inserter(whole.clauses));
        whole.clauses.insert(whole.clauses.end(), 2, {.kind = Clause::Kind::End});
        whole.ofCodes = join({whole.ofCodes, text}, "; ");
        if (line->meaning.standIn) {
            whole.standIns.push_back(line->meaning.ref);
        }
    }
    if (std::cmp_greater(std::ranges::count_if(whole.clauses,
                                               [](const Clause& clause) {
                                                   return clause.kind < Clause::Kind::Otherwise;
                                               }),
                         mostClauses)) {
        return fail(Cause::TooLarge, "it has more than the limit of {} clauses", mostClauses);
    }
    return whole;
}

void reportOn(const Result<Meaning>& meaning, const CellRef& cell, Faults& faults) {
    if (!meaning) {
        faults.push_back({Severity::Error, cell, meaning.error().message});
        return;
    }
    for (const Doubt& doubt : meaning->doubts) {
        faults.push_back(
            {Severity::Warning, cell,
             doubt.message + (doubt.word.empty() ? "" : "; did you mean " + doubt.word + "?")});
    }
}

void readKey(Rulebook& book, const Table& table, Faults& faults) {
    const Vocabulary general = vocabularyFor(book, nullptr);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const auto named = cellOr(table, row, "chart");
        const auto charts = itemsNamed(book.charts, named.value, [](const Definition& chart) {
            return Strings{chart.id.text, chart.label};
        });
        if (!named.value.empty() && charts.empty()) {
            faults.push_back({Severity::Error, named.ref,
                              fmt::format("unknown chart {}; choose from {}", inQuotes(named.value),
                                          join(idsOf(book.charts)))});
            continue;
        }
        const KeyLine& line =
            book.key.emplace_back(KeyLine{table.rows[row][0].text, cellOr(table, row, "meaning"),
                                          named.value.empty() ? ChartId{} : charts.front()->id});
        reportOn(readClauses(general, line.meaning.value, book.strength), line.meaning.ref, faults);
        if (line.meaning.value.find('#') != std::string::npos &&
            line.code.find('#') == std::string::npos) {
            faults.push_back({Severity::Error, line.meaning.ref,
                              "the meaning has a #, but its code has none to give the number"});
        }
    }
}

} // namespace

Vocabulary vocabularyFor(const Rulebook& book, const Definition* chart) {
    Vocabulary names = book.vocabulary;
    for (const Definition& each : chart == nullptr ? std::span(book.charts) : std::span(chart, 1)) {
        for (const Modifier& modifier : each.modifiers) {
            names.add(Cell::fromMarked(modifier.label).text,
                      {.kind = Vocabulary::Kind::Modifier, .id = modifier.id.text});
        }
    }
    return names;
}

Codes codesIn(const Rulebook& book, const ChartId& chart, const std::string& cell) {
    constexpr std::size_t mostWordsInCode = 4;
    const std::string bare(withoutFootnoteMark(cell));
    for (const std::string& text : {cell, bare}) {
        if (auto whole = lineFor(book, chart, text)) {
            return {{std::move(*whole)}};
        }
    }
    Codes codes;
    const Strings words = split(bare, " ,");
    for (auto word = words.begin(); word != words.end();) {
        auto end = word + std::min<std::ptrdiff_t>(mostWordsInCode, words.end() - word);
        for (; end != word; --end) {
            if (auto line = lineFor(book, chart, join({word, end}, " "))) {
                codes.known.push_back(std::move(*line));
                break;
            }
        }
        if (end == word) {
            codes.unknown.push_back(*end++);
        }
        word = end;
    }
    return codes;
}

Result<MeaningPtr> meaningOf(const Definition& chart, const std::string& result) {
    const std::string text = Cell::verbatim(result).text;
    if (const auto known = chart.meanings.find(text); known != chart.meanings.end()) {
        return known->second;
    }
    if (chart.book == nullptr || !chart.book->readsClauses || text.empty() || isDash(text) ||
        text.find(" · ") != std::string::npos) {
        return nullptr;
    }
    ADJ_TRY(Meaning meaning, readMeaning(chart, vocabularyFor(*chart.book, &chart), text));
    return std::make_shared<const Meaning>(std::move(meaning));
}

void readResults(Rulebook& book, const Pack& pack, Faults& faults) {
    if (!book.readsClauses) {
        return;
    }
    for (std::size_t place = 0; place < book.charts.size(); ++place) {
        book.vocabulary.add(Cell::fromMarked(book.charts[place].label).text,
                            {Vocabulary::Kind::Chart, place});
        book.vocabulary.add(book.charts[place].id.text, {Vocabulary::Kind::Chart, place});
    }
    if (const Table* key = gameTable(pack, keyTable)) {
        readKey(book, *key, faults);
    }
    for (Definition& chart : book.charts) {
        if (chart.columns.kind == ScaleKind::WholeRow && chart.columns.headings.size() > 1) {
            continue;
        }
        const Vocabulary vocabulary = vocabularyFor(book, &chart);
        for (const Sourced<std::string>& cell : chart.results()) {
            auto meaning = readMeaning(chart, vocabulary, cell.value);
            reportOn(meaning, cell.ref, faults);
            if (meaning) {
                chart.facesCounted.merge(meaning->facesCounted());
                chart.meanings[cell.value] = std::make_shared<const Meaning>(std::move(*meaning));
            }
        }
    }
}

} // namespace adjutant::own
