#include "core/rules/republic/tables/cell_formats.h"

#include "core/base/numbers.h"
#include "core/tables/band.h"

namespace adjutant::republic {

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

CellFormat<int> numberCell() {
    return wholeNumber(-99, 99);
}

CellFormat<int> neededCell() {
    return atLeastCell(-99, 99);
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

} // namespace adjutant::republic
