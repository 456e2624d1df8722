#include "core/rules/republic/text/describe.h"

#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/rules/republic/play/reactions.h"

namespace adjutant::republic {
namespace {

std::string changeText(std::string_view what, const std::string& was, const std::string& now) {
    return was == now ? ""
                      : fmt::format("{} {} → {}", what, was.empty() ? "none" : was,
                                    now.empty() ? "none" : now);
}

std::string changeText(std::string_view what, int was, int now) {
    return changeText(what, std::to_string(was), std::to_string(now));
}

std::string flagText(bool was, bool now, const char* on, const char* off) {
    return was == now ? "" : (now ? on : off);
}

std::string changesText(const Charts& charts, const effect::SetState& set) {
    const auto& [unit, was, now] = set;
    return join(
        {changeText("morale", moraleText(charts, was.morale), moraleText(charts, now.morale)),
         changeText("bases", was.bases, now.bases), changeText("damage", was.damage, now.damage),
         changeText("panic hits", was.panicHits, now.panicHits),
         flagText(was.savedFire, now.savedFire, "saves its fire", "no longer has saved fire"),
         flagText(was.leaderLost, now.leaderLost, "is hors de combat", "is back in action"),
         flagText(was.hidden, now.hidden, "is hidden", "is revealed"),
         now.awaited && now.arrives && (!was.awaited || was.arrives != now.arrives)
             ? "is now due " + dueText(*now.arrives)
             : "",
         was.awaited && !now.awaited ? "comes on now" : ""});
}

std::string changesText(const Charts& charts, const effect::Edit& edit) {
    const auto& [unit, was, now] = edit;
    return join({changeText("name", was.name, now.name), changeText("side", was.side, now.side),
                 changeText("player", was.player, now.player),
                 changeText("corps", was.corps, now.corps),
                 changeText("division", was.division, now.division),
                 changeText("entry", was.entry, now.entry),
                 changeText("arrival", was.arrives ? arrivalText(*was.arrives) : "",
                            now.arrives ? arrivalText(*now.arrives) : ""),
                 changeText("starting morale", moraleText(charts, was.morale),
                            moraleText(charts, now.morale)),
                 changeText("starting damage", was.damage, now.damage),
                 changeText("type", kindText(charts, was), kindText(charts, now)),
                 changeText("full strength", was.bases, now.bases),
                 changeText("notes", was.notes, now.notes)});
}

std::string changeSentence(const Charts& charts, const Record& record) {
    if (const auto* heir =
            record.effects.empty() ? nullptr : std::get_if<effect::Join>(&record.effects.back());
        heir != nullptr && heir->replaces != UnitId{}) {
        return fmt::format("{} takes the place of {}", heir->profile.name, record.names.actor);
    }
    Strings joined;
    Strings changes;
    for (const Effect& change : record.effects) {
        std::visit(
            Overloaded{
                [&](const effect::Join& join) { joined.push_back(join.profile.name); },
                [&](const effect::Edit& edit) { changes.push_back(changesText(charts, edit)); },
                [&](const effect::SetState& set) { changes.push_back(changesText(charts, set)); },
                [&](const effect::Remove&) { changes.emplace_back("leaves the order of battle"); },
                [&](const effect::Waive&) { changes.emplace_back("struck off by the umpire"); },
                [](const auto&) {}},
            change);
    }
    constexpr std::size_t mostNamed = 5;
    if (joined.size() > mostNamed) {
        return fmt::format("{} units join the order of battle", joined.size());
    }
    if (!joined.empty()) {
        return fmt::format("{} {} the order of battle", listed(joined),
                           joined.size() == 1 ? "joins" : "join");
    }
    // The units of a formation all change alike.
    Strings distinct;
    std::ranges::copy_if(changes, std::back_inserter(distinct), [&](const std::string& one) {
        return std::ranges::count(distinct, one) == 0;
    });
    return join({record.names.actor, join(distinct)}, ": ");
}

/// "takes 1M 1P and is demoralized", with the overload counted as the chart's own verdict does.
std::string takenText(const Charts& charts, const Record& record, const effect::TakeHits& taken) {
    const auto basis = std::ranges::find(record.basis, taken.unit, &Basis::unit);
    if (basis == record.basis.end() || taken.hits.morale == 0) {
        return "takes " + hitsText(taken.hits);
    }
    const auto [morale, overload] = worsen(basis->morale, taken.hits.morale);
    return fmt::format(
        "takes {} and is {}",
        hitsText({taken.hits.morale - overload, taken.hits.bases, taken.hits.panic + overload}),
        moraleText(charts, morale));
}

/// What a roll on one of the user's charts did to its target.
std::string struckSentence(const Charts& charts, const Board& board, const Record& record) {
    Strings told;
    for (const Effect& change : record.effects) {
        std::visit(Overloaded{[&](const effect::TakeHits& taken) {
                                  told.push_back(takenText(charts, record, taken));
                              },
                              [&](const effect::Destroyed&) { told.emplace_back("is destroyed"); },
                              [&](const effect::React& reacted) {
                                  told.push_back("must " + reactionText(charts, reacted.reaction));
                              },
                              [](const auto&) {}},
                   change);
    }
    const Unit* unit = record.basis.empty() ? nullptr : board.find(record.basis.front().unit);
    return (unit == nullptr ? record.names.target : unit->label) + " " +
           (told.empty() ? "is left as it was" : join(told));
}

/// The chart speaks of each side's first unit, and of none once the hits are shared.
Verdict chartVerdict(const Charts& charts, const Board& board, const Record& record) {
    const Request& request = record.ruled->request;
    Names names = namesIn(board, record);
    for (const auto& [name, side] : {std::pair(&names.actor, &request.participants.actors),
                                     std::pair(&names.target, &request.participants.targets)}) {
        if (side->size() > 1 && board.find(side->front()) != nullptr) {
            *name = board.find(side->front())->label;
        }
    }
    Verdict said = verdictOn(charts, request, record.ruled->outcome, names);
    if (!request.sharing.isEmpty()) {
        said.detail.clear();
    }
    return said;
}

/// What the units suffered beyond what the chart's own verdict tells.
Strings aftermath(const Charts& charts, const Board& board, const Record& record) {
    const Request& request = record.ruled->request;
    const bool shared = !request.sharing.isEmpty();
    const auto inSupport = [&](UnitId id) {
        return std::ranges::any_of(
            std::array{&request.participants.actors, &request.participants.targets},
            [&](const UnitIds* side) {
                return std::ranges::count(*side, id) > 0 && side->front() != id;
            });
    };
    Strings told;
    for (const Effect& change : record.effects) {
        const Unit* unit = unitOf(change) ? board.find(*unitOf(change)) : nullptr;
        if (unit == nullptr) {
            continue;
        }
        const auto* taken = std::get_if<effect::TakeHits>(&change);
        const auto* reacted = std::get_if<effect::React>(&change);
        if (std::holds_alternative<effect::Destroyed>(change)) {
            told.push_back(unit->label + " is destroyed");
        }
        if (taken != nullptr && (shared || inSupport(unit->id))) {
            told.push_back(unit->label + " " + takenText(charts, record, *taken));
        }
        if (reacted != nullptr &&
            (shared || inSupport(unit->id) || request.participants.tandem == unit->id)) {
            told.push_back(
                fmt::format("{} must {}", unit->label, reactionText(charts, reacted->reaction)));
        }
    }
    return told;
}

} // namespace

Names namesIn(const Board& board, const Record& record) {
    if (!record.ruled) {
        return record.names;
    }
    const Participants& participants = record.ruled->request.participants;
    const bool known = std::ranges::all_of(participants.involved(),
                                           [&](UnitId id) { return board.find(id) != nullptr; });
    return known ? namesOf(board, participants) : record.names;
}

std::string fullSentence(const Board& board, const Entry& entry) {
    const Charts& charts = chartsOf(entry.charts);
    const Record& record = *recordOf(entry);
    if (!record.ruled) {
        return entry.ruling() != nullptr ? struckSentence(charts, board, record)
                                         : changeSentence(charts, record);
    }
    const Request& request = record.ruled->request;
    const Verdict said = chartVerdict(charts, board, record);
    const std::string told = actionText(charts, request, namesIn(board, record)) + ": " +
                             join({said.headline, said.detail}, "; ");
    return join({told, join(aftermath(charts, board, record), "; ")}, "; ");
}

std::string stateText(const Charts& charts, const Unit& unit) {
    if (unit.isLost()) {
        return unit.profile.isLeader() ? "hors de combat" : "destroyed";
    }
    const Condition& condition = unit.condition;
    const std::string due = condition.awaited && condition.arrives
                                ? join({"due " + dueText(*condition.arrives), unit.profile.entry})
                                : "";
    if (unit.profile.isLeader()) {
        return join({nameOr(due, "in action"), condition.hidden ? "hidden" : ""});
    }
    return join(
        {due, moraleText(charts, condition.morale),
         condition.bases >= unit.profile.bases
             ? counted(condition.bases, "base")
             : fmt::format("{} of {}", condition.bases, counted(unit.profile.bases, "base")),
         condition.damage > 0 ? fmt::format("{}B damage", condition.damage) : "",
         condition.panicHits > 0 ? fmt::format("{}P", condition.panicHits) : "",
         unit.tally.reaction ? midSentence(charts, *unit.tally.reaction) : "",
         condition.savedFire ? "saved fire" : "", unit.tally.fatigue > 0 ? "fatigue due" : "",
         condition.hidden ? "hidden" : ""});
}

std::string kindText(const Charts& charts, const Profile& profile) {
    if (profile.isLeader()) {
        return join({profile.leader == Leadership::Energetic ? "Energetic leader" : "Leader",
                     profile.rating},
                    " ");
    }
    return join({charts.labels.of(profile.grade),
                 profile.isArtillery() ? charts.labels.of(profile.gun) : "",
                 replaced(nameOf(profile.kind), "-", " ")},
                " ");
}

} // namespace adjutant::republic
