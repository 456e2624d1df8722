#include "core/tables/modifier_menu.h"

#include "core/base/numbers.h"

namespace adjutant {

namespace {

bool exclude(const ChartModifier& one, const ChartModifier& other) {
    return one.id != other.id && !one.group.empty() && one.group == other.group;
}

Result<const ChartModifier*> findModifier(const ModifierMenu& menu, const std::string& typed) {
    const auto found = itemsNamed(menu.offered, typed, [](const ChartModifier* one) {
        return Strings{one->id.text, one->label};
    });
    if (!found.empty()) {
        return *found.front();
    }
    if (!typed.empty() && matchKey(typed) == matchKey(menu.automatic.text)) {
        return badInput("{} is never picked: it follows from the unit's state",
                        menu.automatic.text);
    }
    Strings ids;
    for (const ChartModifier* one : menu.offered) {
        ids.push_back(one->id.text);
    }
    return badInput("unknown modifier {}; {}", inQuotes(typed),
                    ids.empty() ? "the " + menu.chart.text + " chart has none"
                                : "choose from " + join(ids));
}

} // namespace

Result<> ModifierMenu::check(const Picks& picks) const {
    std::vector<const ChartModifier*> picked;
    for (const auto& [id, count] : picks) {
        const auto found = std::ranges::find(offered, id, &ChartModifier::id);
        if (found == offered.end()) {
            return badInput("the {} chart has no modifier {}", chart.text, inQuotes(id.text));
        }
        if (count < 1 || count > (*found)->most) {
            return badInput("{} counts from 0 to at most {}, not {}", id.text, (*found)->most,
                            count);
        }
        for (const ChartModifier* earlier : picked) {
            if (exclude(*earlier, **found)) {
                return badInput("{} and {} exclude each other (group {}); choose one",
                                earlier->id.text, id.text, earlier->group);
            }
        }
        picked.push_back(*found);
    }
    return {};
}

void ModifierMenu::pick(Picks& picks, const ChartModifier& picked, int count) const {
    for (const ChartModifier* other : offered) {
        if (count > 0 && exclude(picked, *other)) {
            picks.erase(other->id);
        }
    }
    setCount(picks, picked.id, count);
}

void ModifierMenu::follow(Picks& picks, Picks& filled, Picks fresh) const {
    dropUnknown(fresh);
    const Picks before = picks;
    for (const ChartModifier* one : offered) {
        const bool isOverruled = std::ranges::any_of(offered, [&](const ChartModifier* other) {
            return exclude(*one, *other) && countOf(before, other->id) > countOf(filled, other->id);
        });
        if (countOf(before, one->id) == countOf(filled, one->id) && !isOverruled) {
            pick(picks, *one, countOf(fresh, one->id));
        }
    }
    filled = std::move(fresh);
}

void ModifierMenu::dropUnknown(Picks& picks) const {
    const Picks wanted = std::exchange(picks, {});
    for (const ChartModifier* one : offered) {
        pick(picks, *one, std::clamp(countOf(wanted, one->id), 0, one->most));
    }
}

Result<> ModifierMenu::read(const Strings& typed, Picks& picks, const Picks& usual) const {
    std::map<const ChartModifier*, int> counts;
    Picks given;
    for (const auto& text : typed) {
        const auto equals = text.rfind('=');
        ADJ_TRY(const ChartModifier* picked, findModifier(*this, text.substr(0, equals)));
        const int untyped = usual.contains(picked->id) ? usual.at(picked->id) : 1;
        const auto count =
            equals == std::string::npos ? untyped : parseInteger(text.substr(equals + 1));
        if (!count || *count < 0) {
            return badInput("the count in {} must be a whole number from 0 to {}", inQuotes(text),
                            picked->most);
        }
        setCount(given, picked->id, counts[picked] += *count);
        ADJ_CHECK(check(given));
    }
    for (const auto& [picked, count] : counts) {
        pick(picks, *picked, count);
    }
    return {};
}

std::string valueText(const ChartModifier& modifier, int count) {
    return nameOr(modifier.formula, signedText(count * modifier.value.value));
}

Cell modifierCaption(const ChartModifier& modifier) {
    return {join({modifier.label, valueText(modifier), modifier.unit}, " "),
            modifier.value.standIn};
}

std::string modifierText(const ChartModifier& modifier, int count) {
    return fmt::format("{}{} {}", modifier.label,
                       modifier.most > 1 ? fmt::format(" ×{}", count) : "",
                       valueText(modifier, count));
}

} // namespace adjutant
