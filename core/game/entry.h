#pragma once

#include "core/charts/detail.h"
#include "core/dice/die.h"
#include "core/dice/trace.h"
#include "core/game/arrival.h"
#include "core/game/scenario.h"
#include "core/tables/chart_set.h"
#include "core/units/stat.h"
#include "core/view/entry_view.h"

#include <chrono>

namespace adjutant {

enum class Scope { Everyone, Side, Umpire };

constexpr auto namesOf(Scope /*tag*/) {
    return nameList("everyone", "side", "umpire");
}

struct Audience {
    Scope scope = Scope::Everyone;
    std::string side;
    bool operator==(const Audience&) const = default;
};

/// Traces make up most of a game file and few are ever looked at, so they stay as JSON until asked
/// for.
class StoredTrace {
public:
    StoredTrace() = default;
    explicit StoredTrace(const Trace& trace);

    explicit StoredTrace(std::string json) : json_(std::move(json)) {}

    const std::string& json() const { return json_; }

    Trace read() const;

    bool isEmpty() const { return json_.size() <= 2; }

    bool hasWarning() const { return json_.find(warningMark) != std::string::npos; }

    bool hasStandIns() const { return json_.find(R"("stand_ins":[)") != std::string::npos; }

private:
    std::string json_;
};

// namespace own

/// What a player says that their dice really showed.
struct RightDice {
    Dice dice;
    /// Of a pool, in place of the dice.
    std::optional<int> total;

    bool operator==(const RightDice&) const = default;
};

/// The phone that an entry came from.
struct Sender {
    std::string side;
    std::string player;
    /// The phone's own, by which a roll that is sent twice is known. A chit has none.
    std::string id;
    /// What the last die's face showed on the phone, which is all that fog may let it know.
    std::string shown;
    /// The player tapped the dice, and the laptop did not roll them.
    bool byHand = false;
    /// Of a note that asks the umpire to amend the roll that it refers to.
    std::optional<RightDice> right;

    const std::string& name() const { return player.empty() ? side : player; }

    bool operator==(const Sender&) const = default;
};

struct Entry {
    EntryKind kind = EntryKind::Note;
    /// The entry that this one continues, amends, voids, undoes or redoes.
    std::optional<EntryNumber> refersTo;
    ChartId chart;
    /// A note's words, or the reason for a change.
    std::string text;
    Audience audience;
    Dice dice;
    std::optional<double> chance;
    DetailPtr detail;
    /// Applied after the effects of the detail.
    std::vector<StatChange> changes;
    StoredTrace trace;

    /// Of a set-up, or of an entry of that kind.
    std::shared_ptr<const Scenario> scenario;
    /// An amendment or void that the entry before it made necessary, and is undone with.
    bool follows = false;
    /// An undo or redo that reaches past entries from phones.
    bool passesPhones = false;
    std::optional<Sender> sender;
    /// Of a note that is owed from then on, and what is then added.
    std::optional<Arrival> due;
    std::vector<StatChange> promised;
    /// It strikes off the note that it refers to.
    bool settles = false;

    // Game::stamp fills these in. A next-phase entry brings its moment, a charts entry its charts.
    EntryNumber number{};
    Timestamp time;
    Moment moment;
    ChartSetPtr charts;

    bool replacesAnother() const { return kind == EntryKind::Amend || kind == EntryKind::Overrule; }

    const Ruled* ruling() const { return detail ? detail->ruling() : nullptr; }

    const Detail* effects() const { return detail ? detail->effects() : nullptr; }

    /// As those of Detail, but for all of the entry.
    UnitIds unitsChanged() const;
    bool concerns(UnitId unit) const;
};

} // namespace adjutant
