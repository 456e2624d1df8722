#include "core/republic/play/unit_commands.h"

#include "core/game/commands.h"

namespace adjutant::republic {
namespace {

/// Undone entries count too, so that an id never comes to mean another unit.
int highestUnitId(const Game& game) {
    int highest = 0;
    for (int number = 0; number <= game.size(); ++number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (entry.kind != EntryKind::Change || recordOf(entry) == nullptr) {
            continue;
        }
        for (const Effect& change : recordOf(entry)->effects) {
            highest = std::max(highest, toInt(unitOf(change).value_or(UnitId{})));
        }
    }
    return highest;
}

Muster musterOf(const Game& game, std::optional<UnitId> except) {
    Muster muster(chartsOf(game.charts()));
    for (const Unit& unit : boardOf(game).units()) {
        if (!unit.removed && unit.id != except) {
            muster.remember(unit.profile, "in the game");
        }
    }
    return muster;
}

Result<Profile> readProfile(const Muster& muster, const RosterLine& line) {
    Strings faults;
    Profile profile = muster.read(line, faults);
    if (!faults.empty()) {
        return badInput("{}", join(faults, "; "));
    }
    return profile;
}

Result<const Unit*> unitInGame(const Game& game, UnitId id) {
    const Unit* unit = boardOf(game).find(id);
    if (unit == nullptr || unit->removed) {
        return badInput("that unit is not in the game");
    }
    return unit;
}

Entry changeEntry(const Unit& unit, Effect change) {
    auto record = std::make_shared<Record>();
    record->effects.push_back(std::move(change));
    record->names.actor = unit.profile.name;
    return {.kind = EntryKind::Change, .detail = std::move(record)};
}

} // namespace

DetailPtr startingUnits(const std::vector<Profile>& profiles) {
    auto record = std::make_shared<Record>();
    int id = 0;
    for (const Profile& profile : profiles) {
        record->effects.emplace_back(effect::Join{UnitId{++id}, profile});
    }
    return record;
}

Result<Entry> joinEntry(const Game& game, const std::vector<RosterLine>& lines, bool hidden) {
    if (lines.empty()) {
        return badInput("there are no units to add");
    }
    if (boardOf(game).units().size() + lines.size() > mostUnits) {
        return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
    }
    Muster muster = musterOf(game, std::nullopt);
    auto record = std::make_shared<Record>();
    int id = highestUnitId(game);
    for (const RosterLine& line : lines) {
        ADJ_TRY(const Profile profile, readProfile(muster, line));
        muster.remember(profile, "among the new units");
        record->effects.emplace_back(effect::Join{UnitId{++id}, profile, hidden});
    }
    return Entry{.kind = EntryKind::Change, .detail = std::move(record)};
}

Result<Entry> editUnitEntry(const Game& game, UnitId id, const RosterLine& line) {
    ADJ_TRY(const Unit* unit, unitInGame(game, id));
    ADJ_TRY(const Profile profile, readProfile(musterOf(game, id), line));
    if (profile == unit->profile) {
        return badInput("that changes nothing about {}", profile.name);
    }
    return changeEntry(*unit, effect::Edit{id, unit->profile, profile});
}

Result<Entry> setStateEntry(const Game& game, UnitId id,
                            const std::function<void(Condition&)>& change,
                            std::string_view reason) {
    ADJ_TRY(const Unit* unit, unitInGame(game, id));
    const Condition& was = unit->condition;
    Condition now = was;
    change(now);
    const Profile& profile = unit->profile;
    if (now == was) {
        return badInput("that changes nothing about {}", profile.name);
    }
    for (const auto board : {&Condition::bases, &Condition::damage, &Condition::panicHits}) {
        if (now.*board != was.*board && (now.*board < 0 || now.*board > mostBases)) {
            return badInput("bases, damage and panic hits run from 0 to {}, not {}", mostBases,
                            now.*board);
        }
    }
    if (!profile.isArtillery() && (now.damage > was.damage || (now.savedFire && !was.savedFire))) {
        return badInput("{} is not artillery, so it has no damage or saved fire", profile.name);
    }
    if (profile.isLeader() &&
        (now.morale != was.morale || now.bases != was.bases || now.panicHits != was.panicHits)) {
        return badInput("{} is a leader, with no morale or bases", profile.name);
    }
    if (!profile.isLeader() && now.leaderLost && !was.leaderLost) {
        return badInput("{} is not a leader; set its bases to 0 to destroy it", profile.name);
    }
    Entry entry = changeEntry(*unit, effect::SetState{id, was, now});
    ADJ_TRY(entry.text, checkedReason(reason));
    return entry;
}

Result<Entry> removeUnitEntry(const Game& game, UnitId id) {
    ADJ_TRY(const Unit* unit, unitInGame(game, id));
    return changeEntry(*unit, effect::Remove{id});
}

} // namespace adjutant::republic
