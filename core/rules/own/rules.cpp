#include "core/rules/own/rules.h"

#include "core/game/game.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

const Strings turnHeadings{"phase", "when", "charts"};

Strings sidesIn(const Pack& pack) {
    const Cell* sides = pack.find({"settings", "sides", "value"});
    return sides == nullptr ? Strings{} : split(sides->text, ";,");
}

class SidesBoard : public AbstractBoard {
public:
    std::unique_ptr<AbstractBoard> clone() const override {
        return std::make_unique<SidesBoard>(*this);
    }

    void applyEffects(const Entry& entry, const Entry& /*version*/) override {
        if (entry.kind == EntryKind::Charts || entry.number == EntryNumber{}) {
            sides_ = sidesIn(entry.charts->pack);
        }
    }

    Strings sides() const override { return sides_; }

private:
    Strings sides_;
};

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

    Result<DetailPtr> readDetail(std::string_view /*json*/) const override {
        return fail(Cause::NewerFormat, "units in a game of own charts");
    }

    std::unique_ptr<AbstractBoard> emptyBoard() const override {
        return std::make_unique<SidesBoard>();
    }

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
