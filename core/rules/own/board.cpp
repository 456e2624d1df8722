#include "core/rules/own/board.h"

#include "core/base/json_reader.h"
#include "core/game/views/unit_views.h"
#include "core/units/formations.h"

namespace adjutant::own {

// These names are the file format.
void fields(auto& io, Profile& v) {
    io("id", v.id);
    io("side", v.side);
    io.optional("player", v.player);
    io.optional("corps", v.corps);
    io.optional("division", v.division);
    io("name", v.name);
    io.optional("notes", v.notes);
    io.optional("arrives", v.arrives);
    io.optional("stats", v.stats);
    io.optional("awaited", v.awaited);
    io.optional("hidden", v.hidden);
    io.optional("removed", v.removed);
}

void fields(auto& io, Muster& v) {
    io("units", v.units);
    io.optional("arrived", v.arrived);
    io.optional("deed", v.deed);
}

std::string Muster::json() const {
    return jsonText(toJson(*this));
}

UnitIds Muster::unitsChanged() const {
    UnitIds ids = arrived;
    std::ranges::transform(units, std::back_inserter(ids), &Profile::id);
    return ids;
}

Result<DetailPtr> readMuster(std::string_view json) {
    ADJ_TRY(Muster muster, parseJson<Muster>(json));
    return std::make_shared<const Muster>(std::move(muster));
}

Strings sidesIn(const Pack& pack) {
    const Cell* sides = pack.find({"settings", "sides", "value"});
    return sides == nullptr ? Strings{} : split(sides->text, ";,");
}

Json profileJson(const Profile& profile) {
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"name", profile.name},
            {"side", profile.side},
            {"player", orNull(profile.player)},
            {"corps", orNull(profile.corps)},
            {"division", orNull(profile.division)},
            {"notes", orNull(profile.notes)},
            {"arrives", orNull(profile.arrives ? arrivalText(*profile.arrives) : "")}};
}

void Board::applyEffects(const Entry& entry, const Entry& version) {
    if (entry.kind == EntryKind::Charts || entry.number == EntryNumber{}) {
        sides_ = sidesIn(entry.charts->pack);
    }
    const auto* muster = dynamic_cast<const Muster*>(version.detail.get());
    if (muster == nullptr) {
        return;
    }
    auto ranks =
        std::make_shared<Ranks>(Ranks{.profiles = ranks_->profiles, .places = ranks_->places});
    for (const Profile& profile : muster->units) {
        const auto [place, isNew] = ranks->places.try_emplace(profile.id, ranks->profiles.size());
        (isNew ? ranks->profiles.emplace_back() : ranks->profiles[place->second]) = profile;
    }
    for (const UnitId id : muster->arrived) {
        if (ranks->places.contains(id)) {
            ranks->profiles[ranks->places.at(id)].awaited = false;
        }
    }
    for (const Profile& each : ranks->profiles) {
        ranks->units.push_back({.id = each.id,
                                .side = each.side,
                                .player = each.player,
                                .corps = each.corps,
                                .division = each.division,
                                .bareName = each.name,
                                .hidden = each.hidden,
                                .awaited = each.awaited,
                                .removed = each.removed});
        if (!each.removed && std::ranges::count(ranks->sides, each.side) == 0) {
            ranks->sides.push_back(each.side);
        }
    }
    tellApart(ranks->units);
    ranks_ = std::move(ranks);
}

/// Those of the rules, unless the order of battle has sides of its own.
Strings Board::listedSides() const {
    const auto isOfRules = [&](const std::string& side) {
        return std::ranges::count(sides_, side) > 0;
    };
    if (std::ranges::all_of(ranks_->sides, isOfRules)) {
        return sides_;
    }
    Strings all = ranks_->sides;
    std::ranges::stable_sort(
        all, {}, [&](const std::string& side) { return std::ranges::find(sides_, side); });
    return all;
}

const Profile* Board::find(UnitId id) const {
    const auto place = ranks_->places.find(id);
    return place == ranks_->places.end() ? nullptr : &ranks_->profiles[place->second];
}

UnitIds Board::unitIds() const {
    UnitIds ids;
    for (const Profile& profile : profiles()) {
        if (!profile.removed) {
            ids.push_back(profile.id);
        }
    }
    return ids;
}

std::optional<BoardUnit> Board::unit(UnitId id) const {
    if (find(id) == nullptr) {
        return std::nullopt;
    }
    BoardUnit found = ranks_->units[ranks_->places.at(id)];
    found.lost = stat({lostStat().id, id}) == StatValue(true);
    return found;
}

std::optional<std::string> Board::sideOf(UnitId id) const {
    return find(id) == nullptr ? std::nullopt : std::optional(find(id)->side);
}

std::optional<StatValue> Board::givenStat(const Figure& figure) const {
    const Profile* profile = find(figure.unit);
    return profile != nullptr && profile->stats.contains(figure.stat)
               ? std::optional(profile->stats.at(figure.stat))
               : std::nullopt;
}

int Board::strengthOf(UnitId id, bool atStart) const {
    if (!atStart && stat({lostStat().id, id}) == StatValue(true)) {
        return 0;
    }
    if (!rulebook()->strength) {
        return 1;
    }
    const Figure figure{rulebook()->stats[*rulebook()->strength].id, id};
    return std::get<int>((atStart ? startingStat(figure) : stat(figure)).value_or(0));
}

void Board::describe(const Game& game, Sight /*sight*/, Depth depth, UnitView& view) const {
    constexpr int mostBoxes = 30;
    const Profile& profile = *find(view.id);
    const Rulebook& book = *rulebook();
    view.acted = hasActed(view.id);
    view.size = book.strength ? strengthOf(view.id, false) : 0;
    view.strength = book.strength ? std::to_string(view.size) : "";
    view.due = profile.awaited && profile.arrives ? arrivalText(*profile.arrives) : "";
    if (depth == Depth::Board) {
        return;
    }
    view.arrival = view.due;
    view.notes = profile.notes;
    view.state = join({view.lost ? "lost" : "", profile.hidden ? "hidden" : "",
                       view.due.empty() ? "" : "arrives " + dueText(*profile.arrives)});
    if (const int boxes = std::max(strengthOf(view.id, true), strengthOf(view.id, false));
        book.strength && boxes <= mostBoxes) {
        view.tracks.push_back(
            {book.stats[*book.strength].name, boxes, boxes - strengthOf(view.id, false)});
    }
    if (depth == Depth::Data) {
        Json json = profileJson(profile);
        json.update(
            Json{{"lost", view.lost},
                 {"hidden", profile.hidden},
                 {"on_table", !profile.awaited},
                 {"arrives_turn",
                  toJson(profile.arrives ? profile.arrives->turnBy(game.clock()) : std::nullopt)}});
        view.json = jsonText(json);
    }
}

std::vector<SideTotals> Board::totals(const Game& game, const Viewer& viewer) const {
    std::vector<SideTotals> all;
    for (const std::string& side : sides()) {
        SideTotals sum{side};
        int units = 0;
        int standing = 0;
        for (const Profile& profile : profiles()) {
            // What may be known of a unit now settles whether it counts in earlier turns too.
            if (profile.side != side ||
                sightOf(game, viewer, game.board().unit(profile.id).value_or(*unit(profile.id))) !=
                    Sight::Full) {
                continue;
            }
            const std::string& name = profile.corps.empty() ? profile.division : profile.corps;
            const auto known = std::ranges::find(sum.corps, name, &CorpsTotals::name);
            CorpsTotals& corps =
                known == sum.corps.end() ? sum.corps.emplace_back(CorpsTotals{name}) : *known;
            const int now = strengthOf(profile.id, false);
            const int lost = std::max(0, strengthOf(profile.id, true) - now);
            (profile.removed ? corps.withdrawn : corps.strength) += now;
            (profile.removed ? sum.withdrawn : sum.strength) += now;
            corps.losses += lost;
            sum.losses += lost;
            ++units;
            standing += unit(profile.id)->lost ? 0 : 1;
        }
        if (units > 0) {
            sum.morale = static_cast<double>(standing) / units;
            all.push_back(std::move(sum));
        }
    }
    return all;
}

} // namespace adjutant::own
