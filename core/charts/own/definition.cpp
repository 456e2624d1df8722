#include "core/charts/own/definition.h"

#include "core/charts/own/rulebook.h"

namespace adjutant::own {

std::vector<StatOf> Source::stats() const {
    std::vector<StatOf> read = word ? std::vector{*word} : std::vector<StatOf>{};
    for (const Sum& sum : sums) {
        std::ranges::copy(sum.stats(), std::back_inserter(read));
    }
    return read;
}

ModifierMenu Definition::menu() const {
    ModifierMenu all{id};
    for (const Modifier& modifier : modifiers) {
        all.offered.push_back(&modifier);
    }
    return all;
}

ModifierMenu Definition::targetsMenu() const {
    ModifierMenu some{id};
    for (const Modifier& modifier : modifiers) {
        if (modifier.applies.value == Applies::EachDie) {
            some.offered.push_back(&modifier);
        }
    }
    return some;
}

bool Definition::canReadWholeRow() const {
    return columns.kind == ScaleKind::Choice && columns.from.isEmpty() && resultLines.empty() &&
           (columns.headings.size() == 1 || std::ranges::none_of(meanings, [](const auto& each) {
                return each.second->doesAnything();
            }));
}

bool Definition::readsItself() const {
    const auto isKnown = [](const Axis& one) {
        return !one.from.isEmpty() || one.kind == ScaleKind::WholeRow ||
               (one.kind == ScaleKind::Choice && one.headings.size() == 1);
    };
    return !dice && isKnown(rows) && isKnown(columns);
}

std::vector<StatOf> Definition::statsRead() const {
    std::set<StatOf> read;
    const auto add = [&](const std::vector<StatOf>& stats, bool ofBoth) {
        for (const auto& [stat, owner] : stats) {
            read.insert({stat, owner == Owner::Target ? owner : Owner::Actor});
            if (ofBoth) {
                read.insert({stat, owner == Owner::Target ? Owner::Actor : Owner::Target});
            }
        }
    };
    add(dice ? dice->stats() : std::vector<StatOf>{}, false);
    add(rows.from.stats(), false);
    add(columns.from.stats(), false);
    for (const Modifier& modifier : modifiers) {
        const Condition* when = book->conditionOf(modifier);
        add(modifier.sum.value_or(Sum{}).stats(), modifier.applies.value == Applies::EachDie);
        add(when == nullptr ? std::vector<StatOf>{} : when->stats(),
            modifier.applies.value == Applies::EachDie);
    }
    return {read.begin(), read.end()};
}

std::vector<Sourced<std::string>> Definition::results() const {
    if (const Axis* named = axis(ScaleKind::Result)) {
        return named->headings;
    }
    std::vector<Sourced<std::string>> all;
    std::set<std::string_view> seen;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 1; column < table.headings.size(); ++column) {
            if (const Cell& cell = table.rows[row][column];
                !cell.text.empty() && !isDash(cell.text) && seen.insert(cell.text).second) {
                all.push_back({cell.text, table.refAt(row, column), cell.standIn});
            }
        }
    }
    return all;
}

} // namespace adjutant::own
