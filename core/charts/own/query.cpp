#include "core/charts/own/query.h"

#include "core/base/numbers.h"

namespace adjutant::own {

Result<std::optional<int>> Choices::number(const TypedId& id) const {
    const auto found = typed.find(id);
    if (found == typed.end() || trimmed(found->second).empty()) {
        return std::nullopt;
    }
    const std::string_view text = trimmed(found->second);
    // A score is written "4+".
    const auto read = parseInteger(text.substr(0, text.size() - (text.ends_with('+') ? 1 : 0)));
    return read ? Result<std::optional<int>>(read)
                : badInput("{} takes a whole number, not {}",
                           id == otherModifier ? "the other modifier" : id.text, inQuotes(text));
}

std::vector<StatOf> statsAskedFor(const Definition& chart) {
    std::vector<StatOf> asked;
    const auto add = [&](const std::vector<StatOf>& stats, bool swapped) {
        for (const auto& [stat, owner] : stats) {
            const StatOf one{stat,
                             (owner == Owner::Target) != swapped ? Owner::Target : Owner::Actor};
            if (chart.book->stats[stat].of != Stat::Holder::Game &&
                std::ranges::count(asked, one) == 0) {
                asked.push_back(one);
            }
        }
    };
    if (chart.dice) {
        // The number of dice is asked for as such.
        DiceRule others = *chart.dice;
        if (others.pool) {
            others.pool->count.reset();
        }
        add(others.stats(), false);
    }
    for (const Modifier& modifier : chart.modifiers) {
        add(modifier.sum.value_or(Sum{}).stats(), false);
        add(modifier.sum.value_or(Sum{}).stats(), modifier.applies.value == Applies::EachDie);
    }
    return asked;
}

Result<Position> positionOf(const Definition& chart, const Query& query) {
    const Rulebook& book = *chart.book;
    Position position = query.position && &query.position->book() == &book
                            ? *query.position
                            : Position::of(book, UnitList(), {});
    for (const StatOf& stat : chart.isPlain ? std::vector<StatOf>{} : statsAskedFor(chart)) {
        if (const Party party = Viewpoint{position.roles()}.partyOf(stat.owner);
            position.isBlank(party) && !position.kept(membersOf(party).front(), stat.stat)) {
            ADJ_TRY(const auto typed, query.number({book.nameOf(stat)}));
            if (const auto value = typed ? typed : book.rules[stat.stat].start) {
                position.keep(membersOf(party).front(), stat.stat, *value);
            }
        }
    }
    return position;
}

Choices chosenIn(const Request& request) {
    const auto& query = request.situation.as<Query>();
    Choices chosen{query.row, query.column, {}, {}, query.typed};
    for (const auto& [picks, filled, changed] :
         {std::tuple(&query.picks, &request.filled, &chosen.picks),
          {&query.targetPicks, &request.targetFilled, &chosen.targetPicks}}) {
        for (const Picks* either : {picks, filled}) {
            for (const auto& [id, count] : *either) {
                if (countOf(*picks, id) != countOf(*filled, id)) {
                    (*changed)[id] = countOf(*picks, id);
                }
            }
        }
    }
    std::erase_if(chosen.typed, [](const auto& item) {
        return parseInteger(item.first.text.substr(0, item.first.text.size() - 1)).has_value();
    });
    return chosen;
}

} // namespace adjutant::own
