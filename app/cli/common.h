#pragma once

#include "app/cli/readers.h"
#include "core/session/session.h"

// What several commands share.
namespace adjutant::cli {

inline const OptionSpec gameOption{"game",
                                   "Use this game's charts and units, and log the result in it"};
inline const OptionSpec diceOption{"dice", "The dice in the order rolled, such as 9,3"};
inline const OptionSpec seedOption{"seed", "Roll repeatably"};
inline const OptionSpec oddsOption{"odds", "Every result with its exact probability, and no roll",
                                   OptionKind::Flag};
inline const OptionSpec reasonOption{"reason", "Why, for the log"};

/// Where a result is worked out: the game of --game, or else an empty one that is not kept.
class GameTarget {
public:
    enum class Use { Play, Odds };

    /// With --game, null stands for any rules.
    static Result<GameTarget> open(const Call& call, const RuleSet* rules, Use use = Use::Play);

    const Game& game() const { return session_.game(); }

    bool isKept() const { return session_.isKept(); }

    Result<EntryNumber> append(const Command& command);

    /// All or none. Returns the last number.
    Result<EntryNumber> appendTogether(std::span<const Command> commands) {
        return session_.appendTogether(commands);
    }

private:
    explicit GameTarget(Session session) : session_(std::move(session)) {}

    Session session_;
};

/// The dice of --dice, or else a roller, seeded by --seed.
struct DiceSource {
    std::optional<Dice> given;
    Roller roller;
};

/// Refuses --dice, --seed and --odds beside each other.
Result<Roller> rollerFor(const Call& call);
Result<DiceSource> diceFor(const Call& call, DieSize size);

Result<Session> openGame(const Call& call, const std::string& argument = "GAME");
Result<> requireRules(const Game& game, const RuleSet& rules);
Result<EntryNumber> entryArgument(const Call& call);
/// The umpire, unless --side names a side or "spectator".
Result<Viewer> viewerFor(const Call& call, const Game& game);

/// Appends, and on a failed write says what was not logged.
Result<EntryNumber> appendOrTell(Session& session, const Command& command);
/// Repeats on stderr the reasons that are warnings.
void tellWarnings(const Call& call, const Strings& steps);
/// Appends to the game named by GAME, and prints the new entry.
Result<> appendAndPrint(const Call& call, const Command& command);
Result<> appendAndPrint(const Call& call, Session& session, const Command& command);
Result<> printEntry(const Call& call, const Game& game, EntryNumber number);

using Drafter = std::function<Result<Entry>(const Call&, const Game&)>;
/// A command that logs one entry in a game of these rules.
std::function<Result<>(const Call&)> logging(const RuleSet& rules, const Drafter& draft);
/// Prints a result in the envelope that all charts share.
Result<> printResult(const Call& call, const Game& game, EntryNumber number, const Json& result,
                     bool kept, const Strings& after = {});

} // namespace adjutant::cli
