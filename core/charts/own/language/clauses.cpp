#include "core/charts/own/language/clauses.h"

namespace adjutant::own {

namespace {

using ClauseKind = Clause::Kind;
using Named = Vocabulary::Kind;

std::optional<Subject> takeSubject(Parser& parser) {
    const std::size_t from = parser.at();
    parser.take({"the"});
    if (parser.take({"attacker and defender", "both sides", "both units", "both", "each side"})) {
        return Subject::Both;
    }
    if (parser.take({"attacker", "attackers", "firer", "firers", "unit", "units"})) {
        return Subject::Actor;
    }
    if (parser.take({"defender", "defenders", "target", "targets"})) {
        return Subject::Target;
    }
    if (parser.take({"winner"})) {
        return Subject::Winner;
    }
    if (parser.take({"loser"})) {
        return Subject::Loser;
    }
    parser.goTo(from);
    return std::nullopt;
}

/// The token that parts this clause from the next, or the end. A name may hold an "and" or a comma.
std::size_t endOfClause(Parser parser, bool isCondition) {
    for (int depth = 0; !parser.isDone();) {
        const std::string_view key = parser.peek();
        if (depth == 0 && (key == ";" || key == "," || key == ":" || key == "." ||
                           (key == "and" && !isCondition))) {
            break;
        }
        depth += key == "(" ? 1 : (key == ")" && depth > 0 ? -1 : 0);
        std::size_t length = 1;
        for (const Named kind : {Named::Stat, Named::Word, Named::Chart, Named::Modifier}) {
            length = std::max(length, parser.vocabulary().match(parser.rest(), kind).length);
        }
        if (!parser.take({"attacker and defender"})) {
            parser.goTo(parser.at() + length);
        }
    }
    return parser.at();
}

/// Takes a word of `stat`, or with none of the only stat that has it.
bool takeWord(Parser& parser, std::optional<std::size_t> stat, Clause& clause) {
    auto names = parser.takeName(Named::Word);
    std::erase_if(names, [&](const Vocabulary::Name* name) { return stat && name->place != stat; });
    if (names.size() == 1) {
        clause.place = names.front()->place;
        clause.value = names.front()->value;
    }
    return names.size() == 1 && parser.isDone();
}

/// What follows "loses", "takes" or "gains".
bool readChange(Parser& parser, Clause& clause, bool takes) {
    clause.amount = parser.amount();
    const auto names =
        clause.amount ? parser.takeName(Named::Stat) : std::vector<const Vocabulary::Name*>{};
    if (names.empty() || !parser.isDone()) {
        return false;
    }
    clause.place = names.front()->place;
    const Stat::Kind kind = parser.vocabulary().stat(clause.place).kind;
    return kind == Stat::Kind::Number || (kind == Stat::Kind::Ladder && !takes);
}

/// What follows "rolls".
bool readCall(Parser& parser, Clause& clause) {
    if (parser.take({"again"})) {
        clause.kind = ClauseKind::RollsAgain;
        return parser.isDone();
    }
    clause.kind = ClauseKind::RollsOn;
    clause.amount = parser.amount();
    parser.take({"dice", "die"});
    if (!parser.take({"on"})) {
        return false;
    }
    if (parser.vocabulary().match(parser.rest(), Named::Chart).length == 0) {
        parser.take({"the"});
    }
    const auto charts = parser.takeName(Named::Chart);
    parser.take({"table", "chart"});
    if (parser.take({"at"})) {
        const auto plus = parser.sum();
        if (!plus) {
            return false;
        }
        clause.plus = *plus;
    }
    clause.place = charts.empty() ? 0 : charts.front()->place;
    return !charts.empty() && parser.isDone();
}

/// "is Disordered", "Disordered", "Weather becomes Rain", "is no longer Shaken"
bool readState(Parser& parser, Clause& clause) {
    const std::size_t from = parser.at();
    const auto names = parser.takeName(Named::Stat);
    std::optional<std::size_t> stat =
        names.empty() ? std::nullopt : std::optional(names.front()->place);
    if (parser.isDone()) {
        parser.goTo(from);
        stat.reset();
    }
    clause.kind = parser.take({"becomes", "become"}) ? ClauseKind::Becomes : ClauseKind::Is;
    if (clause.kind == ClauseKind::Is && !parser.take({"is", "are"}) && stat) {
        parser.goTo(from);
        stat.reset();
    }
    if (stat && parser.vocabulary().stat(*stat).kind == Stat::Kind::Number) {
        clause.place = *stat;
        const auto amount = parser.peek() == "-" ? parser.sum().value_or(Sum{}) : parser.amount();
        clause.amount = amount;
        return clause.kind == ClauseKind::Becomes && amount && !amount->terms.empty() &&
               parser.isDone();
    }
    clause.kind = parser.take({"no longer"}) ? ClauseKind::NoLonger : clause.kind;
    const std::size_t word = parser.at();
    if (takeWord(parser, stat, clause)) {
        return clause.kind != ClauseKind::NoLonger ||
               parser.vocabulary().stat(clause.place).kind != Stat::Kind::Word;
    }
    parser.goTo(word);
    const bool isGone = clause.kind != ClauseKind::NoLonger &&
                        parser.take({"eliminated", "destroyed"}) && parser.isDone();
    clause.kind = ClauseKind::Eliminated;
    return isGone;
}

class ClauseReader {
public:
    ClauseReader(const Vocabulary& vocabulary, std::string_view text,
                 std::optional<std::size_t> strength)
        : parser_(vocabulary, text, Parser::Reach::Roll), text_(text), end_(parser_.end()),
          strength_(strength) {}

    Result<Meaning> read() {
        while (next_ < end_) {
            parser_.limit(next_, end_);
            if (parser_.take({";"})) {
                meaning_.clauses.push_back({.kind = ClauseKind::End});
                isPassedOver_ = false;
            } else if (parser_.take({"otherwise", "else"})) {
                meaning_.clauses.push_back(
                    {.kind = isPassedOver_ || isInDoubt_ ? ClauseKind::Told : ClauseKind::Otherwise,
                     .subject = subject_,
                     .text = "otherwise",
                     .predicate = "otherwise"});
                isPassedOver_ = isInDoubt_;
            } else if (!parser_.take({",", ":", ".", "and"})) {
                readClause();
                if (++count_ > mostClauses) {
                    return fail(Cause::TooLarge, "it has more than the limit of {} clauses",
                                mostClauses);
                }
            }
            next_ = parser_.at();
        }
        return std::move(meaning_);
    }

private:
    void readClause() {
        const std::size_t from = parser_.at();
        const bool isCondition = parser_.peek() == "if";
        const std::size_t to = endOfClause(parser_, isCondition);
        parser_.limit(to, end_);
        const bool heads = parser_.peek() == ":";
        parser_.limit(from, to);
        Clause clause{.subject = subject_, .text = parser_.written(from, to)};
        if (isCondition) {
            readIf(clause, from, to);
        } else {
            readDeed(clause, from, to);
            clause.isHeading = heads && clause.kind == ClauseKind::Told && !clause.namesSubject;
        }
        // What hangs on a condition that cannot be read is left to the players.
        clause.kind = isPassedOver_ ? ClauseKind::Told : clause.kind;
        meaning_.clauses.push_back(std::move(clause));
        parser_.limit(to, end_);
    }

    void readIf(Clause& clause, std::size_t from, std::size_t to) {
        parser_.take({"if"});
        auto condition = parser_.condition();
        clause.predicate = clause.text;
        isInDoubt_ = !condition || !parser_.isDone();
        isPassedOver_ = isPassedOver_ || isInDoubt_;
        if (isInDoubt_) {
            doubt(fmt::format(
                      "{} cannot be tested, so what follows it is only told to the players: {}",
                      inQuotes(clause.text),
                      condition ? parser_.unexpected().value().message : condition.error().message),
                  from, to);
        } else {
            clause.kind = ClauseKind::If;
            clause.condition = std::move(*condition);
        }
    }

    void readDeed(Clause& clause, std::size_t from, std::size_t to) {
        // A stat may be called "Unit type".
        const auto subject =
            parser_.vocabulary().match(parser_.rest(), Named::Stat).length > 1 ||
                    parser_.vocabulary().match(parser_.rest(), Named::Word).length > 1
                ? std::nullopt
                : takeSubject(parser_);
        clause.namesSubject = subject.has_value();
        clause.subject = subject_ = subject.value_or(subject_);
        clause.predicate = parser_.written(parser_.at(), to);
        const std::size_t verb = parser_.at();
        const bool takes = parser_.take({"takes", "take"});
        const bool gains = takes || parser_.take({"gains", "gain"});
        const bool changes = gains || parser_.take({"loses", "lose"});
        clause.kind = gains ? ClauseKind::Gains : ClauseKind::Loses;
        bool understood = changes ? readChange(parser_, clause, takes)
                                  : parser_.take({"rolls", "roll"}) && readCall(parser_, clause);
        const bool hasAmount = changes && clause.amount;
        const bool isCall = clause.kind == ClauseKind::RollsOn &&
                            (" " + lowercase(clause.predicate)).find(" on ") != std::string::npos;
        if (!understood) {
            parser_.goTo(verb);
            understood = readState(parser_, clause);
        }
        const bool isOfStat =
            clause.kind >= ClauseKind::Loses && clause.kind <= ClauseKind::NoLonger;
        const Stat* stat =
            understood && isOfStat ? &parser_.vocabulary().stat(clause.place) : nullptr;
        if (stat != nullptr && stat->id == lostStat().id && clause.kind != ClauseKind::NoLonger) {
            clause.kind = ClauseKind::Eliminated;
        } else if (stat != nullptr && !stat->is.empty()) {
            clause.kind = ClauseKind::Told;
            meaning_.doubts.push_back(
                {fmt::format("{} is only told to the players, as {} is worked out",
                             inQuotes(clause.text), stat->name)});
        } else if (stat != nullptr && takes && clause.place == strength_) {
            meaning_.doubts.push_back({fmt::format("{} adds to {}; to take it off, write 'loses'",
                                                   inQuotes(clause.text), stat->name),
                                       withWord(verb, "loses"), "loses"});
        } else if (!understood) {
            clause.kind = ClauseKind::Told;
            parser_.goTo(from);
            const std::string named = parser_.vocabulary().firstNamedIn(parser_.rest());
            const std::string why =
                (hasAmount || isCall) && named.empty()
                    ? fmt::format("no {} has that name", isCall ? "chart" : "stat")
                    : "it is not understood, though it names " + named;
            doubt(fmt::format("{} is only told to the players: {}", inQuotes(clause.text), why),
                  from, to, hasAmount || isCall || !named.empty());
        }
    }

    std::string withWord(std::size_t token, const std::string& word) {
        Parser all = parser_;
        all.limit(token, end_);
        return text_.substr(0, all.rest().front().from) + word +
               text_.substr(all.rest().front().to);
    }

    /// Suggests the one word that would make the clause understood. A clause that names nothing is
    /// in doubt only if there is such a word.
    void doubt(std::string message, std::size_t from, std::size_t to, bool isCertain = true) {
        static const Strings keywords{"loses",  "takes",      "gains",     "becomes",  "rolls",
                                      "again",  "eliminated", "destroyed", "attacker", "defender",
                                      "target", "firer",      "winner",    "loser",    "both",
                                      "unit",   "natural"};
        constexpr std::size_t longestTried = 12;
        Doubt found{std::move(message)};
        for (std::size_t token = from;
             suggests_ && to - from <= longestTried && token < to && found.word.empty(); ++token) {
            parser_.limit(token, to);
            for (const std::string& word :
                 parser_.vocabulary().nearMisses(std::string(parser_.peek()), keywords)) {
                ClauseReader trial(parser_.vocabulary(),
                                   parser_.written(from, token) + " " + word + " " +
                                       parser_.written(token + 1, to),
                                   strength_);
                trial.suggests_ = false;
                if (const auto read = trial.read();
                    found.word.empty() && read && read->doubts.empty() &&
                    read->clauses.front().kind != ClauseKind::Told) {
                    found.mended = withWord(token, word);
                    found.word = word;
                }
            }
        }
        if (!isCertain && to - from > 1 && !found.word.empty()) {
            found.message = inQuotes(parser_.written(from, to)) + " is only told to the players";
        }
        if (isCertain || (to - from > 1 && !found.word.empty())) {
            meaning_.doubts.push_back(std::move(found));
        }
    }

    Parser parser_;
    std::string text_;
    std::size_t end_;
    std::optional<std::size_t> strength_;
    Meaning meaning_;
    std::size_t next_ = 0;
    std::size_t count_ = 0;
    Subject subject_ = Subject::Actor;
    bool isInDoubt_ = false;
    bool isPassedOver_ = false;
    bool suggests_ = true;
};

std::vector<Sum::Term> termsIn(const std::vector<Clause>& clauses) {
    std::vector<Sum::Term> terms;
    const auto add = [&](const Sum& sum) {
        std::ranges::copy(sum.terms, std::back_inserter(terms));
    };
    for (const Clause& clause : clauses) {
        add(clause.amount.value_or(Sum{}));
        add(clause.plus.value_or(Sum{}));
        for (const Condition::Test& test : clause.condition.tests) {
            add(test.left);
            add(test.right);
        }
    }
    return terms;
}

} // namespace

bool Meaning::doesAnything() const {
    return std::ranges::any_of(clauses, [](const Clause& clause) {
        return clause.kind > ClauseKind::Told && clause.kind < ClauseKind::If;
    });
}

std::set<int> Meaning::facesCounted() const {
    std::set<int> faces;
    for (const Sum::Term& term : termsIn(clauses)) {
        if (term.kind == Sum::Term::Kind::Faces) {
            faces.insert(roundedDown(term.number));
        }
    }
    return faces;
}

std::vector<StatOf> Meaning::stats() const {
    std::vector<StatOf> read = Sum{termsIn(clauses)}.stats();
    for (const Clause& clause : clauses) {
        std::ranges::copy(clause.condition.stats(), std::back_inserter(read));
    }
    return read;
}

Harm Meaning::harm(bool hasTarget) const {
    int sum = 0;
    for (const Clause& clause : clauses) {
        int weight = clause.kind == ClauseKind::Eliminated ? worstHarm : 0;
        if (clause.kind == ClauseKind::Loses ||
            (clause.kind == ClauseKind::Gains && clause.predicate.starts_with("take"))) {
            weight = 1 + std::clamp(roundedDown(clause.amount->terms.front().number), 1, 3);
        } else if (clause.kind == ClauseKind::Is || clause.kind == ClauseKind::RollsOn) {
            weight = 1;
        }
        const bool isOwn =
            hasTarget && (clause.subject == Subject::Actor || clause.subject == Subject::Winner);
        sum += clause.subject == Subject::Both ? std::min(weight, 1) : (isOwn ? -weight : weight);
    }
    return Harm{std::clamp(sum, -worstHarm, worstHarm)};
}

Result<Meaning> readClauses(const Vocabulary& vocabulary, std::string_view text,
                            std::optional<std::size_t> strength) {
    return ClauseReader(vocabulary, text, strength).read();
}

} // namespace adjutant::own
