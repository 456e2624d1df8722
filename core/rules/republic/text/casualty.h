#pragma once

#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/record.h"

#include <optional>
#include <string>
#include <vector>

namespace adjutant::republic {

/// From the least to the gravest.
enum class Fate { Unhurt, Hit, Shaken, Panicked, Lost };

/// What one entry did to one unit.
struct Casualty {
    std::string name;
    Basis was;
    bool isBattery = false;
    bool isLeader = false;
    Hits hits;
    Morale morale = Morale::Formed;
    std::optional<ReactionId> reaction;
    bool lost = false;
    /// False where fog hides it, and where the entry started from a morale that has since been put
    /// right.
    bool moraleIsKnown = true;
    /// Of the enemy under fog only lost bases, damage and flight show.
    bool whole = true;

    void take(const Effect& change);

    Fate fate() const {
        if (lost || reaction) {
            return lost ? Fate::Lost : Fate::Panicked;
        }
        return morale != was.morale ? Fate::Shaken : (hits.any() ? Fate::Hit : Fate::Unhurt);
    }
};

std::vector<Casualty> casualtiesOf(const Board& board, const Record& record);
/// As far as the viewer saw the entry.
std::vector<Casualty> casualtiesSeen(const Game& game, const EntryView& view, const Viewer& viewer);

/// "back 8", facing away"; empty for a reaction that the charts lack.
std::string retreatText(const Charts& charts, const ReactionId& reaction);
/// "one base", "2 bases"
std::string basesText(int count);
std::string reactionVerb(const Charts& charts, const ReactionId& reaction);
/// Follows the name, or with `several` the names.
std::string fateText(const Charts& charts, const Casualty& unit, bool several);

} // namespace adjutant::republic
