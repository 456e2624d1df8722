#include "core/republic/tables/cell_formats.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

bool readAssaultPart(const std::string& part, AssaultCell& cell) {
    const std::string key = matchKey(part);
    if (key == "again" || key == "rollagain") {
        return cell.again = true;
    }
    if (key == "breakoff") {
        return cell.breakOff = true;
    }
    if (key == "breakthrough") {
        return cell.breakthrough = true;
    }
    if (!key.starts_with('a') && !key.starts_with('d')) {
        return false;
    }
    const auto hits = parseHits(
        trimmed(std::string_view(part).substr(part.size() > 1 && part[1] == ':' ? 2 : 1)));
    if (hits) {
        (key.starts_with('a') ? cell.attacker : cell.defender) += *hits;
    }
    return hits.has_value();
}

std::optional<AssaultCell> parseAssaultCell(std::string_view text) {
    AssaultCell cell;
    if (isDash(text)) {
        return cell;
    }
    // A comma may stand between hits ("D 2P, 1B") or between parts ("D 1M, again").
    Strings parts;
    for (const auto& piece : split(text, ";,")) {
        if (!parts.empty() && piece[0] >= '0' && piece[0] <= '9') {
            parts.back() += " " + piece;
        } else {
            parts.push_back(piece);
        }
    }
    const bool read = !parts.empty() && std::ranges::all_of(parts, [&](const auto& part) {
        return readAssaultPart(part, cell);
    });
    constexpr int mostHits = 99;
    const bool fits =
        std::max({cell.attacker.morale, cell.attacker.bases, cell.attacker.panic,
                  cell.defender.morale, cell.defender.bases, cell.defender.panic}) <= mostHits;
    return read && fits && !(cell.again && cell.breakOff) ? std::optional(cell) : std::nullopt;
}

std::string assaultCellText(const AssaultCell& cell) {
    const std::string text =
        join({cell.attacker.any() ? "A " + hitsText(cell.attacker) : "",
              cell.defender.any() ? "D " + hitsText(cell.defender) : "", cell.again ? "again" : "",
              cell.breakOff ? "break-off" : "", cell.breakthrough ? "breakthrough" : ""},
             "; ");
    return text.empty() ? "-" : text;
}

} // namespace

CellFormat<Inches> inchesCell() {
    return {parseInches, [](Inches inches) { return decimalText(inches.value); },
            "inches, such as 8 or 10½"};
}

CellFormat<Hits> hitsCell() {
    return {[](std::string_view text) {
                const auto hits = parseHits(text);
                return hits && hits->panic == 0 ? hits : std::nullopt;
            },
            hitsText, "hits such as 2M or 3M 1B, or - for none"};
}

CellFormat<Hits> moraleHitsCell() {
    return {[](std::string_view text) {
                const auto hits = parseHits(text);
                return hits && hits->panic == 0 && hits->bases == 0 ? hits : std::nullopt;
            },
            hitsText, "morale hits such as 1M, or - for none"};
}

CellFormat<Threshold> thresholdCell() {
    return orWord(wholeNumber(-99, 99), "less");
}

CellFormat<RangeColumn> rangeHeading() {
    return {[](std::string_view text) -> std::optional<RangeColumn> {
                if (text.starts_with('+')) {
                    const auto shifts = wholeNumber(1, 99).parse(text);
                    return shifts ? std::optional(RangeColumn{.shifts = *shifts}) : std::nullopt;
                }
                const auto reach = parseInches(text);
                return reach ? std::optional(RangeColumn{.reach = *reach}) : std::nullopt;
            },
            [](const RangeColumn& column) {
                return column.shifts > 0 ? signedText(column.shifts)
                                         : decimalText(column.reach.value);
            },
            "a range in inches such as 12, or a shift such as +1"};
}

CellFormat<double> roughCostCell() {
    return {[](std::string_view text) {
                const auto cost = parseDecimal(text);
                return cost && *cost >= 1 && *cost <= 99 ? cost : std::nullopt;
            },
            decimalText, "what an inch costs, such as 2"};
}

CellFormat<AssaultCell> assaultCell() {
    return {parseAssaultCell, assaultCellText,
            "parts joined by ';', such as 'D 2P 1B; breakthrough' or 'A 1M; D 1M; again'"};
}

CellFormat<std::vector<ChartId>> chartListCell() {
    using ChartIds = std::vector<ChartId>;
    return {[](std::string_view text) -> std::optional<ChartIds> {
                ChartIds charts;
                for (const auto& name : split(isDash(text) ? "" : text, " ,;")) {
                    const auto chart = enumNamed<Chart>(name);
                    if (!chart) {
                        return std::nullopt;
                    }
                    charts.push_back(idOf(*chart));
                }
                return charts;
            },
            [](const ChartIds& charts) {
                Strings names;
                for (const ChartId& chart : charts) {
                    names.push_back(chart.text);
                }
                return join(names, " ");
            },
            "charts with spaces between them, from " + choicesOf<Chart>()};
}

CellFormat<ReactionId> reactionCell(const Labels& labels, const Strings& reactions) {
    return {[&labels, reactions](std::string_view text) -> std::optional<ReactionId> {
                if (const auto id = labels.match(text, reactions)) {
                    return ReactionId{*id};
                }
                const std::string key = matchKey(text);
                Strings fitting;
                std::ranges::copy_if(reactions, std::back_inserter(fitting), [&](const auto& id) {
                    return matchKey(labels.of(id)).starts_with(key);
                });
                return !key.empty() && fitting.size() == 1 ? std::optional(ReactionId{fitting[0]})
                                                           : std::nullopt;
            },
            [](const ReactionId& id) { return id.text; }, "one of " + join(reactions)};
}

CellFormat<Allowance> allowanceCell(const Labels& labels, const Strings& movers) {
    return {[&labels, movers](std::string_view text) -> std::optional<Allowance> {
                if (isDash(text)) {
                    return Allowance{};
                }
                if (const auto inches = parseInches(text)) {
                    return Allowance{.inches = inches};
                }
                const auto mover = labels.match(text, movers);
                return mover ? std::optional(Allowance{.sameAs = MoverId{*mover}}) : std::nullopt;
            },
            [](const Allowance& cell) {
                if (cell.inches) {
                    return decimalText(cell.inches->value);
                }
                return cell.sameAs ? cell.sameAs->text : std::string("-");
            },
            "inches such as 10, another mover such as foot, or - where the mode is not open"};
}

} // namespace adjutant::republic
