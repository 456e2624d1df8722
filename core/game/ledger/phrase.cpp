#include "core/game/ledger/phrase.h"

#include "core/base/numbers.h"
#include "core/game/commands.h"
#include "core/game/ledger/moves.h"
#include "core/game/ledger/reminders.h"
#include "core/game/rosters.h"
#include "core/game/views/view.h"

#include <algorithm>
#include <regex>

namespace adjutant {

namespace {

constexpr std::size_t longestPhrase = 300;

/// "+3 inf"
struct Quantity {
    const Stat* stat = nullptr;
    std::string sign;
    std::string digits;
};

class PhraseReader {
public:
    PhraseReader(const Game& game, Figure holder, std::string_view reason)
        : game_(game), book_(*game.charts()->rulebook), holder_(std::move(holder)),
          reason_(reason) {}

    /// The stats of this kind that the holder has, and that are not worked out.
    std::vector<const Stat*> held(Stat::Kind kind) const {
        std::vector<const Stat*> stats;
        for (const Stat& stat : book_.stats) {
            if (stat.kind == kind && stat.id != lostStat().id && stat.is.empty() && valueOf(stat)) {
                stats.push_back(&stat);
            }
        }
        return stats;
    }

    std::optional<StatValue> valueOf(const Stat& stat) const {
        return game_.board().stat(figureOf(stat));
    }

    /// The one that a number with no name is of; may be null.
    const Stat* usual() const {
        const auto numbers = held(Stat::Kind::Number);
        const auto rank = [&](const Stat* stat) {
            return std::tuple(stat->id == holder_.stat, isStrength(*stat),
                              isStrength(*stat) ? valueOf(*stat) : std::nullopt,
                              stat->goesWithoutSaying);
        };
        return numbers.empty() ? nullptr : *std::ranges::max_element(numbers, {}, rank);
    }

    Result<Entry> read(const std::string& text) const {
        static const std::regex clause(R"((.*?) (to|in|at|due) (.+))", std::regex::icase);
        std::smatch found;
        const bool isNumbers = text.find_first_of("+-0123456789") == 0;
        if (!std::regex_match(text, found, clause) ||
            (!isNumbers && lowercase(found.str(1)) != "all")) {
            ADJ_TRY(auto changes, isNumbers ? changesIn(text) : wordIn(text));
            return changesEntry(game_, std::move(changes), reason_);
        }
        if (lowercase(found.str(2)) == "to" && holder_.unit != UnitId{}) {
            return move(found.str(1), found.str(3));
        }
        ADJ_TRY(auto changes, changesIn(found.str(1)));
        return promiseEntry(game_, std::move(changes), found.str(3), reason_);
    }

private:
    Figure figureOf(const Stat& stat) const { return {stat.id, holder_.unit, holder_.side}; }

    bool isStrength(const Stat& stat) const { return book_.isStrength(&stat - book_.stats.data()); }

    std::string name() const {
        return game_.board()
            .unit(holder_.unit)
            .value_or(BoardUnit{.name = nameOr(holder_.side, "the game")})
            .name;
    }

    /// By its whole name, or by letters that start only one.
    Result<const Stat*> numberMeant(const std::string& word) const {
        std::vector<Stat> stats;
        std::vector<const Stat*> started;
        for (const Stat* stat : held(Stat::Kind::Number)) {
            stats.push_back(*stat);
            if (matchKey(stat->name).starts_with(matchKey(word))) {
                started.push_back(stat);
            }
        }
        if (stats.empty()) {
            return badInput("{} has no number to change", name());
        }
        if (word.empty() || started.size() == 1) {
            return word.empty() ? usual() : started.front();
        }
        return pickStat(stats, word).map([&](const Stat* copy) {
            return &book_.stats[book_.placeOf(copy->id).value()];
        });
    }

    std::vector<const Stat*> strengths() const {
        auto stats = held(Stat::Kind::Number);
        std::erase_if(stats, [&](const Stat* stat) {
            return !isStrength(*stat) || valueOf(*stat) == StatValue(0);
        });
        return stats;
    }

    Result<std::vector<Quantity>> quantitiesIn(const std::string& text) const {
        static const std::regex part(
            R"(^[ ,;]*([-+]?)( *)(\d{1,7}) *([^\d,;+]*?) *(?=$|[,;+]|- *\d|\d))");
        std::vector<Quantity> all;
        std::smatch found;
        for (std::string rest = text; rest.find_first_not_of(" ,;") != std::string::npos;
             rest = found.suffix()) {
            // Which of several kinds of troops a whole strength is of cannot be guessed.
            if (!std::regex_search(rest, found, part) ||
                (found.length(4) == 0 &&
                 (found.str(0) != text ||
                  (found.length(1) == 0 && strengths().size() > 1 && holder_.stat.text.empty())))) {
                return badInput("write each number before its name, not {}. {}", inQuotes(text),
                                phraseHint(game_, holder_));
            }
            ADJ_TRY(const Stat* stat, numberMeant(found.str(4)));
            if (std::ranges::count(all, stat, &Quantity::stat) > 0) {
                return badInput("{} is given twice", lowercase(stat->name));
            }
            // In "17 inf + 3 cav" the plus only parts the two.
            const bool parts = !all.empty() && all.front().sign.empty() && found.str(1) == "+" &&
                               found.length(2) > 0;
            all.push_back({stat, parts ? "" : found.str(1), found.str(3)});
        }
        return all;
    }

    Result<std::vector<StatChange>> changesIn(const std::string& text) const {
        std::vector<Quantity> quantities;
        if (text == "0" && strengths().size() > 1 && holder_.stat.text.empty()) {
            std::ranges::transform(strengths(), std::back_inserter(quantities),
                                   [](const Stat* stat) { return Quantity{stat, "", "0"}; });
        } else {
            ADJ_TRY(quantities, quantitiesIn(text));
        }
        std::vector<StatChange> changes;
        for (const auto& [stat, sign, digits] : quantities) {
            const StatValue was = valueOf(*stat).value();
            if (sign == "-" && stat->of == Stat::Holder::Unit &&
                parseInteger(digits) > std::get<int>(was)) {
                return badInput("{} has only {} {}", name(), std::get<int>(was),
                                lowercase(stat->name));
            }
            ADJ_TRY(StatValue now, readStatValue(*stat, was, sign + digits, !sign.empty()));
            if (now != was) {
                changes.push_back({figureOf(*stat), was, std::move(now), !sign.empty()});
            }
        }
        return changes;
    }

    /// A marker goes on or off, and a word of a ladder is taken.
    Result<std::vector<StatChange>> wordIn(const std::string& text) const {
        for (const Stat::Kind kind : {Stat::Kind::Flag, Stat::Kind::Ladder, Stat::Kind::Word}) {
            for (const Stat* stat : held(kind)) {
                const StatValue was = valueOf(*stat).value();
                if (kind == Stat::Kind::Flag && matchKey(stat->name) == matchKey(text)) {
                    return std::vector<StatChange>{{figureOf(*stat), was, !std::get<bool>(was)}};
                }
                if (const auto now = readStatValue(*stat, was, text, false);
                    kind != Stat::Kind::Flag && now) {
                    return *now == was ? std::vector<StatChange>{}
                                       : std::vector<StatChange>{{figureOf(*stat), was, *now}};
                }
            }
        }
        return badInput("cannot read {}. {}", inQuotes(text), phraseHint(game_, holder_));
    }

    Result<Entry> move(const std::string& what, const std::string& whither) const {
        const auto known = pickReceiver(game_, holder_.unit, whither);
        if (lowercase(what) == "all") {
            return known.and_then(
                [&](UnitId into) { return mergeEntry(game_, holder_.unit, into, reason_); });
        }
        // A number with no name is moved as it would be taken.
        ADJ_TRY(
            const auto quantities,
            quantitiesIn(parseInteger(what) && what.find_first_of("+-") != 0 ? "+" + what : what));
        Amounts amounts;
        std::ranges::transform(quantities, std::back_inserter(amounts), [](const Quantity& each) {
            return std::pair(each.stat->id, parseInteger(each.digits).value_or(0));
        });
        static const std::regex fresh(R"((?:new garrison|(new)|garrison) (.+))", std::regex::icase);
        if (std::smatch found; !known && std::regex_match(whither, found, fresh)) {
            return transferEntry(game_, holder_.unit,
                                 NewUnit{found.str(2), found[1].matched ? "" : "garrison"}, amounts,
                                 reason_);
        }
        if (!known) {
            return badInput("{}. For a new unit write {}", known.error().message,
                            inQuotes("to new " + whither));
        }
        return transferEntry(game_, holder_.unit, *known, amounts, reason_);
    }

    const Game& game_;
    const own::Rulebook& book_;
    Figure holder_;
    std::string_view reason_;
};

} // namespace

Result<Entry> phraseEntry(const Game& game, const Figure& holder, std::string_view typed,
                          std::string_view reason) {
    const std::string text =
        replaced(replaced(replaced(oneLine(trimmed(typed)), "−", "-"), "–", "-"), "·", ",");
    if (text.empty() || charactersIn(text) > longestPhrase) {
        return badInput("{}", phraseHint(game, holder));
    }
    if (holder.unit != UnitId{} &&
        game.board().unit(holder.unit).value_or(BoardUnit{.removed = true}).removed) {
        return badInput("that unit is not in the game");
    }
    if (auto own = holder.unit == UnitId{}
                       ? std::nullopt
                       : game.rules().rosters()->phrase(game, holder.unit, text)) {
        return own->and_then([&](const Entry& entry) { return withReason(entry, reason); });
    }
    return PhraseReader(game, holder, reason).read(text);
}

std::string phraseHint(const Game& game, const Figure& holder) {
    const Stat* stat = PhraseReader(game, holder, {}).usual();
    const bool isCounter = game.board().unit(holder.unit).value_or(BoardUnit{}).lossIsSecret;
    if (stat == nullptr) {
        return isCounter ? "Such as 5.5.6, or at Ulm" : "Write a marker or a word";
    }
    const std::string what = lowercase(stat->name);
    Strings examples{"-1", "+2 " + what};
    if (holder.unit != UnitId{}) {
        examples.insert(examples.end(), {"2 to (a unit)", "all to (a unit)", "2 to new Pickets"});
    }
    if (isCounter) {
        examples.insert(examples.end(), {"2 to garrison Ulm", "under (a leader)",
                                         "+2 " + dueWords(game, {game.moment().turn + 1})});
    }
    return "Such as " + join(examples, "  |  ");
}

std::string draftText(const Game& game, const Entry& draft, const Viewer& viewer) {
    const Game after = game.with(draft);
    return viewEntry(after, EntryNumber{after.size()}, viewer).value_or(EntryView{}).sentence;
}

std::vector<std::pair<std::string, bool>> markersOf(const Game& game, const Figure& holder) {
    const PhraseReader reader(game, holder, {});
    std::vector<std::pair<std::string, bool>> markers;
    for (const Stat* stat : reader.held(Stat::Kind::Flag)) {
        markers.emplace_back(stat->name, reader.valueOf(*stat) == StatValue(true));
    }
    return markers;
}

} // namespace adjutant
