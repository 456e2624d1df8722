#include "core/charts/own/sheet/stats.h"

#include "core/base/numbers.h"
#include "core/base/options.h"
#include "core/tables/cell_format.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

constexpr int largestStat = 999'999;
constexpr std::size_t longestStatName = 40;

void refuse(Faults& faults, const CellRef& cell, std::string message) {
    faults.push_back({Severity::Error, cell, std::move(message)});
}

/// The place of the cell's word among these, or of the first for an empty cell.
std::size_t wordAmong(const Sourced<std::string>& cell, const Strings& words, Faults& faults) {
    const auto found = std::ranges::find(words, matchKey(cell.value), matchKey);
    if (found == words.end() && !cell.value.empty()) {
        Strings named = words;
        std::erase(named, "");
        refuse(faults, cell.ref,
               fmt::format("cannot read {}; write {}", inQuotes(cell.value), listed(named, "or")));
    }
    return found == words.end() ? 0 : found - words.begin();
}

void readWords(Stat& stat, const Sourced<std::string>& cell, Faults& faults) {
    const Strings labels = split(cell.value, cell.value.find(';') == std::string::npos ? "," : ";");
    for (const std::string& label : labels) {
        if (std::ranges::count(labels, matchKey(label), matchKey) > 1) {
            refuse(faults, cell.ref, fmt::format("{} is listed twice", inQuotes(label)));
            break;
        }
        stat.words.push_back({asId(label), label});
    }
    if (labels.empty()) {
        refuse(faults, cell.ref, "list its words, such as Raw; Regular; Veteran");
    }
    if (stat.words.empty()) {
        stat.words.emplace_back();
    }
}

void addStat(Rulebook& book, const Table& table, std::size_t row, Faults& faults) {
    const auto cell = [&](const char* column) { return cellOr(table, row, column); };
    Stat stat{.id = {asId(cell("stat").value)}, .name = cell("stat").value, .most = largestStat};
    stat.kind = static_cast<Stat::Kind>(
        wordAmong(cell("kind"), {"number", "word", "ladder", "marker"}, faults));
    stat.of = static_cast<Stat::Holder>(wordAmong(cell("of"), {"unit", "side", "game"}, faults));
    stat.seenByAll =
        wordAmong(cell("seen"), {"", "all", "own"}, faults) == 1 || stat.of == Stat::Holder::Game;
    stat.is = cell("is").value;
    StatRule rule{.isClubs = true,
                  .until =
                      static_cast<Until>(wordAmong(cell("until"), {"", "phase", "turn"}, faults))};
    if (stat.kind == Stat::Kind::Word || stat.kind == Stat::Kind::Ladder) {
        readWords(stat, cell("values"), faults);
    }
    if (const auto start = readValue(stat, cell("start").value); !cell("start").value.empty()) {
        rule.start = start.value_or(0);
        if (!start) {
            refuse(faults, cell("start").ref, start.error().message);
        }
    }
    const auto known = std::ranges::find(book.stats, matchKey(stat.name),
                                         [](const Stat& other) { return matchKey(other.name); });
    if (known != book.stats.end() && known->id == lostStat().id && book.rules[book.lost].isClubs) {
        known->is = stat.is;
        if (stat.of != Stat::Holder::Unit ||
            (stat.kind != Stat::Kind::Flag && !cell("kind").value.empty())) {
            refuse(faults, cell("kind").ref, "Lost is a marker that every unit has");
        }
    } else if (known != book.stats.end() || book.placeOf(stat.id)) {
        refuse(faults, cell("stat").ref, "the game has a stat of this name already");
    } else if (stat.id.text == "name" || stat.id.text == "side" || stat.id.text == "notes") {
        refuse(faults, cell("stat").ref,
               "the order of battle has a column of this name already; choose another");
    } else if (charactersIn(stat.name) > longestStatName || stat.id.text.empty() ||
               parseDecimal(stat.name) || DiceCode::looksLikeOne(stat.name)) {
        refuse(faults, cell("stat").ref,
               fmt::format("a stat's name is words, of at most {} characters", longestStatName));
    } else {
        book.stats.push_back(std::move(stat));
        book.rules.push_back(std::move(rule));
    }
}

Result<Formula> formulaOf(const Rulebook& book, const Stat& stat) {
    Formula formula;
    if (stat.kind == Stat::Kind::Flag) {
        ADJ_TRY(formula.condition, readCondition(book.vocabulary, stat.is, Parser::Reach::Unit));
    } else {
        ADJ_TRY(formula, stat.kind == Stat::Kind::Number
                             ? readFormula(book.vocabulary, stat.is)
                             : badInput("only a number or a marker can be worked out"));
    }
    for (const StatOf& read : formula.stats()) {
        if (book.stats[read.stat].of < stat.of) {
            return badInput("{} cannot be worked out from {}, of which there are many", stat.name,
                            book.stats[read.stat].name);
        }
    }
    return formula;
}

/// Follows formulas down to the stats that are kept.
class FormulaWalk {
public:
    explicit FormulaWalk(Rulebook& book) : book_(book), costs_(book.stats.size()) {}

    /// How many stats must be read to work it out.
    Result<int> costOf(std::size_t place) {
        constexpr int mostSteps = 2000;
        StatRule& rule = book_.rules[place];
        if (!rule.formula || costs_[place] > 0) {
            return std::max(1, costs_[place]);
        }
        if (std::exchange(costs_[place], -1) < 0) {
            return badInput("{} is worked out from itself", book_.stats[place].name);
        }
        int cost = 1;
        std::set<std::size_t> reads;
        for (const auto& [stat, owner] : rule.formula->stats()) {
            ADJ_TRY(const int more, costOf(stat));
            if (cost += more; cost > mostSteps) {
                return fail(Cause::TooLarge, "it takes more than the limit of {} steps to work out",
                            mostSteps);
            }
            reads.insert(book_.rules[stat].reads.begin(), book_.rules[stat].reads.end());
            if (!book_.rules[stat].formula || stat == book_.lost) {
                reads.insert(stat);
            }
        }
        rule.reads.assign(reads.begin(), reads.end());
        return costs_[place] = cost;
    }

private:
    Rulebook& book_;
    /// Below 0 while it is being followed.
    std::vector<int> costs_;
};

void readFormulas(Rulebook& book, Faults& faults) {
    for (std::size_t place = 0; place < book.stats.size(); ++place) {
        if (const Stat& stat = book.stats[place]; !stat.is.empty()) {
            if (auto formula = formulaOf(book, stat)) {
                book.rules[place].formula = std::move(*formula);
            } else {
                refuse(faults, {statsTable, stat.name, "is"}, formula.error().message);
            }
        }
    }
    FormulaWalk walk(book);
    for (std::size_t place = 0; place < book.stats.size(); ++place) {
        if (const auto cost = walk.costOf(place); !cost) {
            refuse(faults, {statsTable, book.stats[place].name, "is"}, cost.error().message);
            return;
        }
    }
}

/// One of the user's that a unit keeps.
Result<std::size_t> keptStat(const Rulebook& book, const std::string& name) {
    ADJ_TRY(const Stat* stat, pickStat(book.stats, name));
    const std::size_t place = stat - book.stats.data();
    if (!book.rules[place].isClubs || stat->of != Stat::Holder::Unit || !stat->is.empty()) {
        return badInput("{} is not typed for each unit", stat->name);
    }
    return place;
}

void readTypes(Rulebook& book, const Table& table, Faults& faults) {
    const auto type = keptStat(book, table.headings.front().text);
    if (!type || book.stats[*type].words.empty()) {
        refuse(faults, table.headingRef(0),
               type ? "head the first column with a stat that is a word, such as Type"
                    : type.error().message);
        return;
    }
    book.typeStat = *type;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const auto stat = keptStat(book, table.headings[column].text);
        if (!stat) {
            refuse(faults, table.headingRef(column), stat.error().message);
        }
        for (std::size_t row = 0; stat && row < table.rows.size(); ++row) {
            const std::string& text = table.rows[row][column].text;
            if (const auto value = readValue(book.stats[*stat], text); !value && !text.empty()) {
                refuse(faults, table.refAt(row, column), value.error().message);
            } else if (const auto word = readValue(book.stats[*type], table.rows[row][0].text);
                       word && column > 0 && !text.empty()) {
                book.types[{*word, *stat}] = *value;
            }
        }
    }
}

void readStrength(Rulebook& book, const Pack& pack, Faults& faults) {
    const CellRef setting{"settings", "strength", "value"};
    const Cell* cell = pack.find(setting);
    if (cell == nullptr || cell->text.empty()) {
        return;
    }
    const auto stat = pickStat(book.stats, cell->text);
    if (stat && (*stat)->kind == Stat::Kind::Number && (*stat)->of == Stat::Holder::Unit) {
        book.strength = *stat - book.stats.data();
        book.stats[*book.strength].goesWithoutSaying = true;
    } else {
        faults.push_back({book.hasStats ? Severity::Error : Severity::Warning, setting,
                          stat ? "name a number that units have" : stat.error().message});
    }
}

} // namespace

Result<int> readValue(const Stat& stat, std::string_view typed) {
    if (isDash(typed) && stat.words.empty()) {
        return 0;
    }
    if (const auto number = parseInteger(typed);
        stat.kind == Stat::Kind::Number && number < 0 && number >= -stat.most) {
        return *number;
    }
    auto value = readStatValue(stat, {}, typed, false);
    for (const std::string& form :
         {std::string(typed) + "s",
          std::string(typed.substr(0, typed.size() - (typed.ends_with('s') ? 1 : 0)))}) {
        if (const auto word =
                value || stat.words.empty() ? value : readStatValue(stat, {}, form, false)) {
            value = word;
        }
    }
    return value.map([&](const StatValue& read) { return stat.numberOf(read).value_or(0); });
}

void readStats(Rulebook& book, const Pack& pack, Faults& faults) {
    book.rules.resize(book.stats.size());
    if (!book.placeOf(lostStat().id)) {
        book.stats.push_back(lostStat());
        book.rules.push_back({.isClubs = true});
    }
    book.lost = book.placeOf(lostStat().id).value();
    if (const Table* table = gameTable(pack, statsTable);
        table != nullptr && table->rows.size() > mostStats) {
        refuse(faults, {statsTable},
               fmt::format("it lists more than the limit of {} stats", mostStats));
    } else {
        for (std::size_t row = 0; table != nullptr && row < table->rows.size(); ++row) {
            addStat(book, *table, row, faults);
        }
    }
    if (std::ranges::none_of(book.stats, [&](const Stat& stat) {
            return matchKey(stat.name).starts_with("victorypoint") ||
                   (stat.of == Stat::Holder::Side &&
                    !book.rules[&stat - book.stats.data()].isClubs);
        })) {
        book.stats.push_back(victoryPointsStat());
        book.rules.push_back({.isClubs = true});
    }
    readStrength(book, pack, faults);
    // A rule set's charts alone have no use for names, and open the sooner without them.
    if (!book.hasStats && !pack.tables.contains(chartIndex) &&
        std::ranges::none_of(pack.tables, [](const auto& each) {
            return each.first == "modifiers" && each.second.findColumn("when");
        })) {
        return;
    }
    book.vocabulary = Vocabulary(book.stats);
    readFormulas(book, faults);
    if (const Table* types = gameTable(pack, typesTable)) {
        readTypes(book, *types, faults);
    }
}

} // namespace adjutant::own
