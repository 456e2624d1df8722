#include "core/charts/own/wording.h"

#include "core/charts/own/sheet/key.h"
#include "core/charts/own/table_chart.h"

namespace adjutant::own {

namespace {

std::string scaleText(const Scale& scale) {
    switch (scale.kind) {
    case ScaleKind::Roll:
        return "the " + scale.noun() + " of the total";
    case ScaleKind::Choice:
        return "the " + scale.noun() + " that applies";
    case ScaleKind::UpTo:
        return "the first " + scale.noun() + " at or above your number";
    case ScaleKind::AtLeast:
        return "the last " + scale.noun() + " at or below your number";
    case ScaleKind::Odds:
        return "the " + scale.noun() + " of the highest odds reached";
    case ScaleKind::Band:
        return "the " + scale.noun() + " that holds your number";
    case ScaleKind::Result:
        return "the " + scale.noun() + " whose cell holds the total";
    case ScaleKind::WholeRow:
        break;
    }
    return {};
}

} // namespace

namespace {

std::string axisText(const Rulebook& book, const Axis& axis) {
    Strings sums;
    std::ranges::transform(axis.from.sums, std::back_inserter(sums), &Sum::text);
    const std::string from = axis.from.word ? book.nameOf(*axis.from.word) : join(sums, " : ");
    return join({scaleText(axis), from.empty() ? "" : "(" + from + ")"}, " ");
}

std::string subjectText(Subject subject) {
    constexpr std::array names{"the unit that rolls", "the target", "each", "the winner",
                               "the loser"};
    return names.at(toInt(subject));
}

std::string deedText(const Rulebook& book, const Clause& clause) {
    using Kind = Clause::Kind;
    const std::string who = subjectText(clause.subject);
    if (clause.kind == Kind::RollsOn) {
        return join({"ask " + who + " for",
                     clause.amount ? clause.amount->text + " dice on" : "a roll on",
                     book.charts[clause.place].label, clause.plus ? "at " + clause.plus->text : ""},
                    " ");
    }
    const Stat& stat = book.stats[clause.place];
    const std::string whose = stat.of == Stat::Holder::Game
                                  ? "the game"
                                  : (stat.of == Stat::Holder::Side ? "the side of " + who : who);
    if (clause.kind == Kind::Loses || clause.kind == Kind::Gains) {
        const bool loses = clause.kind == Kind::Loses;
        if (stat.kind == Stat::Kind::Ladder) {
            return fmt::format("move {} {} {} {}", whose, clause.amount->text,
                               loses ? "down" : "up", stat.name);
        }
        return fmt::format("{} {} {} {} {}", loses ? "take" : "add",
                           clause.amount->text == "a" ? "1" : clause.amount->text, stat.name,
                           loses ? "off" : "to", whose);
    }
    const std::string word = stat.words.empty() ? stat.name : stat.words.at(clause.value).label;
    if (clause.kind == Kind::NoLonger) {
        return fmt::format("take {} off {}", word, whose);
    }
    if (stat.kind == Stat::Kind::Flag) {
        return fmt::format("mark {} {}", whose, word);
    }
    return fmt::format("set {} of {} to {}", stat.name, whose,
                       stat.words.empty() ? clause.amount->text : word);
}

void addKey(const Rulebook& book, const Definition& chart, ReferenceSection& section) {
    std::set<const KeyLine*> used;
    for (const Sourced<std::string>& result :
         book.key.empty() ? std::vector<Sourced<std::string>>{} : chart.results()) {
        for (const auto& [line, meaning] : codesIn(book, chart.id, result.value).known) {
            used.insert(line);
        }
    }
    for (const KeyLine* line : used) {
        section.notes.push_back(line->code + ": " + line->meaning.mark(line->meaning.value));
    }
}

} // namespace

std::string planOf(const Rulebook& book, const Meaning& meaning) {
    using Kind = Clause::Kind;
    Strings deeds;
    std::string lead;
    for (const Clause& clause : meaning.clauses) {
        if (clause.kind == Kind::If || clause.kind == Kind::Otherwise) {
            lead += clause.kind == Kind::If ? "if " + clause.condition.text + ", " : "otherwise ";
        } else if (clause.kind == Kind::Eliminated) {
            deeds.push_back(std::exchange(lead, "") + "strike " + subjectText(clause.subject) +
                            " out");
        } else if (clause.kind == Kind::RollsAgain) {
            deeds.push_back(std::exchange(lead, "") + "ask for the roll again");
        } else if (clause.kind != Kind::Told && clause.kind != Kind::End) {
            deeds.push_back(std::exchange(lead, "") + deedText(book, clause));
        } else if (clause.kind == Kind::Told && !clause.isHeading &&
                   (deeds.empty() || deeds.back() != "tell the players" || !lead.empty())) {
            deeds.push_back(std::exchange(lead, "") + "tell the players");
        }
    }
    return deeds.empty() ? "tell the players" : join(deeds, "; ");
}

std::string readingText(const Reading& reading) {
    if (reading.text) {
        return isDash(Cell::verbatim(*reading.text).text) ? "no effect" : *reading.text;
    }
    return reading.row ? "not entered" : std::to_string(reading.total.value_or(0));
}

std::string methodOf(const Definition& chart) {
    return join({chart.dice ? "Roll " + chart.dice->text + "." : "",
                 "Read " +
                     (chart.book == nullptr ? ""
                                            : listed({axisText(*chart.book, chart.rows),
                                                      axisText(*chart.book, chart.columns)})) +
                     "."},
                " ");
}

Reference referenceOf(const ChartSet& charts) {
    Reference sheet;
    for (const auto& each : charts.ownCharts) {
        const Definition* chart = each->definition();
        ReferenceSection& section = sheet.emplace_back(ReferenceSection{
            chart->label, {methodOf(*chart)}, {displayTable(charts, chart->id.text)}});
        for (const auto& [applies, heading] :
             {std::pair(Applies::Die, "To the roll"),
              {Applies::Column, "Columns to the right"},
              {Applies::Row, "Rows down"},
              {Applies::EachDie, "To either score"},
              {Applies::TargetsDie, "To the target's score"},
              {Applies::Dice, "To the number of dice"},
              {Applies::Strength, "To the strength"},
              {Applies::TargetsStrength, "To the target's strength"}}) {
            std::vector<const ChartModifier*> those;
            for (const Modifier& modifier : chart->modifiers) {
                if (modifier.applies.value == applies) {
                    those.push_back(&modifier);
                }
            }
            addModifiers(section, heading, those);
        }
        addKey(*chart->book, *chart, section);
    }
    return sheet;
}

} // namespace adjutant::own
