#include "core/view/form.h"

namespace adjutant {

FormField choiceField(const std::string& label, const Options& options, const std::string& name,
                      const std::vector<std::pair<Cell, std::string>>& offers,
                      const std::string& chosen) {
    FormField field{label};
    for (const auto& [caption, value] : offers) {
        field.buttons.push_back({caption, value == chosen, options.with(name, {value})});
    }
    return field;
}

FormField nameField(const std::string& label, const Options& options, const std::string& name,
                    const Strings& names) {
    if (const auto chosen = options.get(name)) {
        return {label, {{{*chosen}, true, options.with(name, {})}}};
    }
    FormField field{label};
    for (const std::string& each : names) {
        field.buttons.push_back({{each}, false, options.with(name, {each})});
    }
    return field;
}

FormField modifiersField(const ModifierMenu& open, const Picks& picks, const Options& options,
                         const std::string& name) {
    FormField field{"Modifiers"};
    const auto withCount = [&](const ChartModifier& modifier, int count) {
        Picks next = picks;
        open.pick(next, modifier, count);
        Strings typed;
        for (const ChartModifier* each : open.offered) {
            if (countOf(next, each->id) > 0) {
                typed.push_back(fmt::format("{}={}", each->id.text, countOf(next, each->id)));
            }
        }
        return options.with(name, typed);
    };
    for (const ChartModifier* modifier : open.offered) {
        const int count = countOf(picks, modifier->id);
        Cell caption = modifierCaption(*modifier);
        caption.text += modifier->most > 1 && count > 0 ? fmt::format(" ×{}", count) : "";
        field.buttons.push_back(
            {caption, count > 0, withCount(*modifier, count < modifier->most ? count + 1 : 0)});
        if (modifier->most > 1 && count > 0) {
            field.buttons.push_back({{"One fewer"}, false, withCount(*modifier, count - 1)});
        }
    }
    return field;
}

} // namespace adjutant
