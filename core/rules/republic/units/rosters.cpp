#include "core/rules/republic/units/rosters.h"

#include "core/rules/republic/play/board.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/text/summary.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/rules/republic/units/vocabulary.h"

#include <span>

namespace adjutant::republic {

namespace {

Roster::Line rosterLineOf(const Charts& charts, const Profile& profile) {
    return {
        profileJson(profile),
        fmt::format(
            "{}: {}",
            join({profile.side, profile.player, profile.corps, profile.division, profile.name},
                 " / "),
            join({kindText(charts, profile),
                  profile.isLeader() ? "" : counted(profile.bases, "base"),
                  profile.arrives ? "arrives " + dueText(*profile.arrives) : "", profile.entry}))};
}

class RepublicRosters : public Rosters {
public:
    std::vector<RosterField> fields(const ChartSet& charts) const override {
        return rosterFields(chartsOf(charts));
    }

    Roster read(const Game& game, std::string_view bytes,
                const RosterChoices& choices) const override {
        RosterReading reading = readRoster(chartsOf(game.charts()), bytes,
                                           {game.clock(), boardOf(game).units(), choices});
        const auto units = std::make_shared<const std::vector<Profile>>(std::move(reading.units));
        return {std::move(reading),
                [units](const Game& now, bool hidden) {
                    std::vector<RosterLine> lines;
                    std::ranges::transform(*units, std::back_inserter(lines), toLine);
                    return joinEntry(now, lines, hidden);
                },
                [units](const Game& empty) {
                    return startingUnits(*units, *empty.charts(), empty.scenario());
                },
                [units](const Game& now) {
                    std::vector<Roster::Line> lines;
                    for (const Profile& profile : *units) {
                        lines.push_back(rosterLineOf(chartsOf(now.charts()), profile));
                    }
                    return lines;
                }};
    }

    Result<Entry> removal(const Game& game, UnitId unit) const override {
        return removeUnitEntry(game, unit);
    }

    Result<Entry> detachment(const Game& game, UnitId like,
                             const Detachment& wanted) const override {
        return wanted.sort.empty() ? detachEntry(game, like, wanted.name)
                                   : badInput("these rules have no {}", wanted.sort);
    }

    std::optional<Result<Entry>> phrase(const Game& game, UnitId unit,
                                        const std::string& typed) const override {
        const std::string words = "replaced by ";
        return lowercase(typed).starts_with(words)
                   ? std::optional(replaceLeaderEntry(game, unit, typed.substr(words.size()),
                                                      Leadership::Ordinary))
                   : std::nullopt;
    }

    Result<> checkAlike(const Game& game, UnitId one, UnitId other) const override {
        const Unit& first = *boardOf(game).find(one);
        const Unit& second = *boardOf(game).find(other);
        const auto armOf = [](const Unit& unit) {
            return unit.profile.isArtillery() ? UnitKind::FootArtillery : unit.profile.kind;
        };
        return armOf(first) == armOf(second)
                   ? Result<>()
                   : badInput("{} and {} are of different arms", first.label, second.label);
    }

    Result<std::string> csv(const Game& game, RosterExport which) const override {
        std::vector<Unit> units = boardOf(game).units();
        for (Unit& unit : which == RosterExport::Starting ? std::span(units) : std::span<Unit>()) {
            unit.removed = !game.board().isOfStart(unit.id);
            unit.profile.bases -= game.board().movedTo({{"bases"}, unit.id});
        }
        return rosterCsv(units, which);
    }
};

} // namespace

const Rosters& rosters() {
    static const RepublicRosters all;
    return all;
}

} // namespace adjutant::republic
