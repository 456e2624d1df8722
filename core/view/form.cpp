#include "core/view/form.h"

namespace adjutant {

FormField choiceField(const std::string& label, const std::string& name,
                      const std::vector<std::pair<Cell, std::string>>& offers,
                      const std::string& chosen) {
    FormField field{label};
    for (const auto& [caption, value] : offers) {
        field.buttons.push_back(
            {caption, FormButton::Kind::One, name, value, value == chosen ? 1 : 0});
    }
    return field;
}

FormField modifiersField(const ModifierMenu& open, const Picks& picks, const std::string& name) {
    FormField field{"Modifiers"};
    for (const ChartModifier* modifier : open.offered) {
        field.buttons.push_back({modifierCaption(*modifier), FormButton::Kind::Count, name,
                                 modifier->id.text, countOf(picks, modifier->id), modifier->most,
                                 modifier->group});
    }
    return field;
}

} // namespace adjutant
