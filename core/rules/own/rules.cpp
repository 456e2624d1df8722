#include "core/rules/own/rules.h"

#include "core/game/game.h"
#include "core/game/views/storyteller.h"
#include "core/rules/own/board.h"
#include "core/rules/own/rosters.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

const Strings turnHeadings{"phase", "when", "charts"};

/// A list of phases is enough: each is then played by each side in turn.
void completeTurnSequence(Table& table) {
    table = withHeadings(table, turnHeadings);
    table.verbatim = false;
    for (Row& row : table.rows) {
        row[1].text = row[1].text.empty() ? nameOf(PhaseTime::PlayerTurn) : row[1].text;
    }
}

void checkSides(const Pack& pack, Faults& faults) {
    constexpr std::size_t mostSides = 12;
    const Strings sides = sidesIn(pack);
    const bool repeats = std::ranges::any_of(sides, [&](const std::string& side) {
        return std::ranges::count(sides, matchKey(side), matchKey) > 1;
    });
    if (sides.empty() || sides.size() > mostSides || repeats) {
        faults.push_back(
            {Severity::Error,
             {"settings", "sides", "value"},
             fmt::format("write 1 to {} different sides, such as French; Allies", mostSides)});
    }
}

class OwnStoryteller : public Storyteller {
public:
    std::optional<Description> describe(const Game& game, const Entry& entry,
                                        const Viewer& viewer) const override {
        constexpr std::size_t mostNamed = 8;
        const auto* muster = dynamic_cast<const Muster*>(entry.detail.get());
        const UnitIds ids = muster == nullptr ? UnitIds{} : muster->unitsChanged();
        // Under fog the enemy sees a unit come and go, and no more.
        const bool isPlain =
            muster != nullptr && (muster->deed.starts_with("join") || muster->deed.empty() ||
                                  muster->deed == "is revealed" || muster->deed == "is removed" ||
                                  muster->deed == "arrives");
        Strings names;
        bool whole = true;
        for (const UnitId id : ids) {
            const auto line = std::ranges::find(muster->units, id, &Profile::id);
            const BoardUnit then = line == muster->units.end()
                                       ? BoardUnit{.hidden = true}
                                       : BoardUnit{.side = line->side,
                                                   .name = line->name,
                                                   .hidden = line->hidden,
                                                   .awaited = line->awaited};
            const BoardUnit unit = game.board().unit(id).value_or(then);
            const Sight sight = sightOf(game, viewer, unit);
            whole = whole && sight == Sight::Full;
            if (sight == Sight::Full || (sight != Sight::None && isPlain)) {
                names.push_back(unit.name);
            }
        }
        if (names.empty()) {
            return std::nullopt;
        }
        const std::size_t count = names.size();
        if (count > mostNamed + 1) {
            names.resize(mostNamed);
            names.push_back(fmt::format("{} more", count - mostNamed));
        }
        const std::string verb = muster->deed.starts_with("join") ? "join" : "arrive";
        return Description{listed(names) + " " +
                               (muster->deed.empty() || verb == "join"
                                    ? verb + (count == 1 ? "s" : "")
                                    : muster->deed),
                           whole};
    }

    Episode tell(const Game& game, std::span<const EntryView> views,
                 const Viewer& viewer) const override {
        const Entry& entry = game.entry(views.back().number);
        const auto arrivals =
            entry.kind == EntryKind::NextPhase ? describe(game, entry, viewer) : std::nullopt;
        return arrivals ? Episode{.weight = Episode::Weight::Major, .lead = arrivals->sentence}
                        : Storyteller::tell(game, views, viewer);
    }
};

class OwnRules : public RuleSet {
public:
    OwnRules() : RuleSet("own", DieSize::D6) {}

    Shapes shapes() const override {
        Shape turn = turnSequenceShape;
        turn.optionalHeadings = turnHeadings;
        return {{"labels", labelsShape}, {"turn-sequence", turn}};
    }

    Reference reference(const ChartSetPtr& charts) const override {
        return charts->phases.empty() ? Reference{}
                                      : Reference{{"Turn sequence", {turnSequenceText(*charts)}}};
    }

    Result<DetailPtr> readDetail(std::string_view json) const override { return readMuster(json); }

    std::string strengthNoun(const ChartSet& charts) const override {
        const Rulebook& book = *charts.rulebook;
        return book.strength ? lowercase(book.stats[*book.strength].name) : "units";
    }

    const Rosters* rosters() const override { return &own::rosters(); }

    const Storyteller& storyteller() const override {
        static const OwnStoryteller teller;
        return teller;
    }

    DetailPtr unitsAfresh(const Game& /*game*/, const AbstractBoard& beforePlay) const override {
        auto muster = std::make_shared<Muster>();
        std::ranges::copy_if(boardOf(beforePlay).profiles(), std::back_inserter(muster->units),
                             std::not_fn(&Profile::removed));
        // What was put right by hand before play is part of the scenario.
        for (Profile& unit : muster->units) {
            for (const Stat& stat : beforePlay.rulebook()->stats) {
                if (const Figure figure{stat.id, unit.id};
                    stat.is.empty() && beforePlay.stat(figure) != beforePlay.startingStat(figure)) {
                    unit.stats[stat.id] = beforePlay.stat(figure).value();
                }
            }
        }
        return muster->units.empty() ? nullptr : muster;
    }

    DetailPtr phaseChange(const Game& game, const Moment& next) const override {
        auto muster = std::make_shared<Muster>();
        const Strings sides =
            inOrder(game.board().sides(),
                    next.turn == game.moment().turn ? Strings{} : game.scenario().order);
        for (const Profile& unit : boardOf(game.board()).profiles()) {
            if (unit.awaited && !unit.removed && unit.arrives &&
                !isStillToCome(unit.arrives->turnBy(game.clock()), unit.side, sides, next)) {
                muster->arrived.push_back(unit.id);
            }
        }
        return muster->arrived.empty() ? nullptr : muster;
    }

    std::unique_ptr<AbstractBoard> emptyBoard() const override { return std::make_unique<Board>(); }

private:
    std::shared_ptr<ChartSet> compileTables(Pack pack, Faults& faults) const override {
        auto charts = std::make_shared<ChartSet>();
        charts->readCommonTables(std::move(pack), faults);
        if (const auto turn = charts->pack.tables.find("turn-sequence");
            turn != charts->pack.tables.end()) {
            completeTurnSequence(turn->second);
            charts->readTurnSequence({}, faults);
        }
        checkSides(charts->pack, faults);
        checkNames(charts->pack, faults);
        return hasErrors(faults) ? nullptr : charts;
    }
};

} // namespace

const RuleSet& rules() {
    static const OwnRules own;
    return own;
}

Pack withOutline(Pack pack, const std::string& title, const std::string& sides,
                 const Strings& phases) {
    *pack.find({"settings", "title", "value"}) = Cell::fromMarked(title);
    *pack.find({"settings", "sides", "value"}) = Cell::fromMarked(sides);
    Table turn = blankTable("turn-sequence", turnHeadings);
    Table& labels = pack.tables.at("labels");
    const auto former = pack.tables.extract(turn.name);
    for (const std::string& phase : phases) {
        const std::string label = Cell::fromMarked(phase).text;
        Cell id{label};
        spellAsId(id);
        for (const std::string& old : former ? former.mapped().rowIds() : Strings{}) {
            id.text = matchKey(labelIn(pack, old)) == matchKey(label) ? old : id.text;
        }
        const auto kept = former ? former.mapped().findRow(id.text) : std::nullopt;
        turn.rows.emplace_back(kept ? former.mapped().rows[*kept] : Row{id})
            .resize(turnHeadings.size());
        if (asWords(id.text) != capitalized(label) && !labels.findRow(id.text)) {
            labels.rows.emplace_back(Row{id, {label}}).resize(labels.headings.size());
        }
    }
    if (!phases.empty()) {
        pack.tables[turn.name] = turn;
    }
    return pack;
}

} // namespace adjutant::own
